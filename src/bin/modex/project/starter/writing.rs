//! Putting a new project together in memory, and then writing it to its folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use modex::files::{FileError, NewSheet, Storage};

use super::own_sheet;
use crate::project::files::{MANIFEST, ProjectFiles};
use crate::project::game_project::Project;
use crate::project::manifest_edit::ManifestEdit;
use crate::project::{bundled, manifest, opening};

/// Makes a project in `folder`, which must be empty or absent. Its levels are built from `sheet` if there
/// is one. Returns what the user should know.
pub fn create(folder: &Path, sheet: Option<&NewSheet>) -> Result<Vec<String>, FileError> {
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
    copy(&project, &Storage::folder(folder)).map_err(|error| {
        // All that is in the folder is ours, and half a game is of no use.
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            _ = fs::remove_dir_all(entry.path()).or_else(|_| fs::remove_file(entry.path()));
        }
        if !was_there {
            _ = fs::remove_dir(folder);
        }
        FileError::new(folder, error)
    })?;
    Ok(notices)
}

/// Copies every file that `project` uses.
fn copy(project: &Project, to: &Storage) -> Result<(), FileError> {
    let mut paths: BTreeSet<PathBuf> = project.pictures.iter().cloned().collect();
    paths.insert(project.files.manifest.clone());
    paths.extend(project.audio.own_files().map(|file| file.path.clone()));
    for level in project.all_levels() {
        paths.insert(level.path.clone());
        paths.extend(project.open_level(level)?.sources().map(Into::into));
    }
    paths.iter().try_for_each(|path| to.write(path, &project.files.read(path)?))
}

/// `my-game` as `My Game`.
fn title_for(folder_name: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    Vec::from_iter(
        folder_name.split(['-', '_', ' ']).filter(|word| !word.is_empty()).map(capitalised),
    )
    .join(" ")
}
