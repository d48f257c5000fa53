//! A `GAME.DAT` of the 1994 book as a project: its levels in order, with our hero and our classes.

use modex::files::FileError;
use modex::formats::game_dat::{self, GameDat};

use super::files::ProjectFiles;
use super::game_project::{Origin, Project};
use super::manifest;

pub const GAME_DAT: &str = "GAME.DAT";

/// The book's hero leaps much farther than ours, and its levels need that.
const HERO: &str = "[hero]\nrun_speed = 150\njump_height = 72\nair_jumps = 1";

pub fn read(files: ProjectFiles, usual: &Project) -> Result<Project, FileError> {
    let list = GameDat::decode(&files.storage.read(&files.manifest, game_dat::MAX_BYTES)?);
    let mut levels = toml_edit::Array::new();
    for name in list.levels() {
        // The book's own game may come back to a level, and ours keeps one result for each.
        if levels.iter().all(|own| own.as_str().is_none_or(|own| !own.eq_ignore_ascii_case(name))) {
            files.path_of(name).map_err(FileError::at(&files.manifest))?;
            levels.push(name);
        }
    }
    if levels.is_empty() {
        return Err(FileError::new(&files.manifest, "it lists no level"));
    }
    let folder = std::path::absolute(files.manifest.with_file_name(".")).unwrap_or_default();
    let title = toml_edit::Value::from(
        path_clean::clean(folder).file_name().unwrap_or_default().to_string_lossy().as_ref(),
    );
    let text = format!("version = 1\ntitle = {title}\nlevels = {levels}\n{HERO}");
    Ok(Project { origin: Origin::Book, ..manifest::read_text(&text, files, Some(usual))? })
}
