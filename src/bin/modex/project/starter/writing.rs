//! Putting a new project together in memory, and then writing it to its folder.

use modex::formats::Cause;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use modex::files::{FileError, NewSheet, Storage};

use super::own_sheet;
use crate::project::files::{MANIFEST, ProjectFiles};
use crate::project::game_project::{Project, capitalised};
use crate::project::manifest_edit::ManifestEdit;
use crate::project::{bundled, manifest, opening};

/// Makes a project in `folder`, which must be empty or absent. Its levels are built from `sheet` if there
/// is one. Returns what the user should know.
pub fn create(folder: &Path, sheet: Option<&NewSheet>) -> Result<Vec<String>, FileError> {
    // The system finds nothing at `missing/../name`, but making its folders would lead to `name`.
    if let Some(climbing) = folder.ancestors().find(|path| path.ends_with(".."))
        && !climbing.exists()
    {
        return Err(FileError::new(folder, "the folder before its `..` is not there"));
    }
    let was_there = folder.exists();
    if was_there && fs::read_dir(folder).map_err(FileError::at(folder))?.next().is_some() {
        return Err(FileError::new(folder, "the folder is not empty"));
    }
    let template = bundled::template();
    let draft = Storage::memory();
    copy(&template, &draft)?;

    let mut edit = ManifestEdit::new(&template.files.manifest_text()?).expect(bundled::CHECKED);
    let whole_path = path_clean::clean(std::path::absolute(folder).map_err(FileError::at(folder))?);
    let name = whole_path.file_name().unwrap_or_default().to_string_lossy();
    edit.set(&["title"], title_for(&name));
    // Two people's games may well have one name.
    edit.set(
        &["id"],
        format!("{:.40}-{:08x}", manifest::folder_name_for(&name), fastrand::u32(..)),
    );
    let mut notices = Vec::new();
    if let Some(sheet) = sheet {
        notices = own_sheet::rebuild(&template, sheet, &draft, &mut edit)?;
    }
    draft.write(MANIFEST, edit.into_text().as_bytes())?;

    let project = opening::read(ProjectFiles::new(draft, Path::new(MANIFEST)))?;
    let written =
        if was_there { fill_empty_folder(folder, &project) } else { make_folder(folder, &project) };
    written.map_err(|cause| FileError::new(folder, cause))?;
    Ok(notices)
}

/// The folder gets its name only when it is whole, so that a kill leaves no half of a game in the way.
fn make_folder(folder: &Path, project: &Project) -> Result<(), Cause> {
    let parent = Path::new(".").join(folder).with_file_name(".");
    fs::create_dir_all(folder.parent().unwrap_or(&parent))?;
    let scratch = tempfile::Builder::new().prefix(".modex-").tempdir_in(parent)?;
    // The scratch folder is private, and one inside it has the usual permissions.
    let draft = scratch.path().join("game");
    copy(project, &Storage::folder(&draft)).map_err(|error| error.cause().to_string())?;
    Ok(fs::rename(draft, folder)?)
}

/// The folder may be the working one, or a mount point, so it cannot be replaced.
fn fill_empty_folder(folder: &Path, project: &Project) -> Result<(), Cause> {
    let copied = copy(project, &Storage::folder(folder));
    if copied.is_err() {
        // All that is in the folder is ours, and half a game is of no use.
        for entry in fs::read_dir(folder)?.flatten() {
            _ = fs::remove_dir_all(entry.path()).or_else(|_| fs::remove_file(entry.path()));
        }
    }
    Ok(copied?)
}

/// Copies every file that `project` uses.
fn copy(project: &Project, to: &Storage) -> Result<(), FileError> {
    let mut paths: BTreeSet<PathBuf> = project.pictures.iter().cloned().collect();

    paths.extend(project.audio.own_files().map(|file| file.path.clone()));
    for level in project.all_levels() {
        paths.insert(level.path.clone());
        paths.extend(project.open_level(level)?.sources().map(Into::into));
    }
    // Until the manifest is there, nothing takes the folder for a game.
    paths
        .iter()
        .chain([&project.files.manifest])
        .try_for_each(|path| to.write(path, &project.files.read(path)?))
}

/// `my-game` as `My Game`.
fn title_for(folder_name: &str) -> String {
    Vec::from_iter(
        folder_name.split(['-', '_', ' ']).filter(|word| !word.is_empty()).map(capitalised),
    )
    .join(" ")
}
