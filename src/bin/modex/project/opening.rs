//! Finding and opening a project: the one that a user names, or the one that a level lies in.

use std::path::{Path, PathBuf};

use modex::files::{FileError, Storage};

use super::book_game::{self, GAME_DAT};
use super::files::{MANIFEST, ProjectFiles};
use super::game_project::Project;
use super::{bundled, manifest};

/// The project that `path` names, unless that is a level: a folder, its `game.toml`, or a `GAME.DAT`.
pub fn named(path: &Path) -> Result<Option<Project>, FileError> {
    let disk = Storage::disk();
    let path = disk.find(path)?.unwrap_or_else(|| path.to_owned());
    let is_toml = path.extension().is_some_and(|own| own.eq_ignore_ascii_case("toml"));
    let manifest = if path.is_dir() {
        let found = disk.find(path.join(MANIFEST))?.or(disk.find(path.join(GAME_DAT))?);
        found.ok_or_else(|| {
            FileError::new(
                &path,
                format!("the folder has no {MANIFEST}; `modex new` starts a game"),
            )
        })?
    } else if is_toml || is_game_dat(&path) {
        path
    } else {
        return Ok(None);
    };
    read(ProjectFiles::new(disk, &manifest)).map(Some)
}

/// Reads the project in `files`, for the first time or again.
pub fn read(files: ProjectFiles) -> Result<Project, FileError> {
    if is_game_dat(&files.manifest) {
        book_game::read(files, &bundled::project())
    } else {
        manifest::read(files, Some(&bundled::project()))
    }
}

/// The files of the project whose folder holds the level at this path, if one does.
pub fn around(level: &Path) -> Option<ProjectFiles> {
    let disk = Storage::disk();
    let depth = path_clean::clean(std::path::absolute(level).ok()?).ancestors().count();
    let mut folder: PathBuf = level.with_file_name("");
    for _ in 1..depth {
        if let Ok(Some(manifest)) = disk.find(folder.join(MANIFEST)) {
            let files = ProjectFiles::new(disk.clone(), &manifest);
            // Other programs have files of that name too.
            let has_levels = |line: &str| line.trim_start().starts_with("levels");
            if files.manifest_text().is_ok_and(|text| text.lines().any(has_levels)) {
                return Some(files);
            }
        }
        folder = path_clean::clean(folder.join(".."));
    }
    None
}

fn is_game_dat(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(GAME_DAT))
}
