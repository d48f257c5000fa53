//! Naming files to the user. Folders are left out, since they would fill a small screen.

use std::path::Path;

use modex::files::FileError;

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Names the file, then any file that it needs and that is at fault, such as a tile sheet, and then
/// the cause.
pub fn in_words(error: &FileError) -> String {
    let cause = match error.cause().downcast_ref::<FileError>() {
        Some(companion_error) => in_words(companion_error),
        None => error.cause().to_string(),
    };
    format!("{}: {cause}", name_of(error.path()))
}
