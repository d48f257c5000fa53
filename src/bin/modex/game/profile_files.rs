//! Where a profile comes from: the user's folder for settings, or a script's needs.

use modex::files::Storage;
use modex::platform::{Script, Stored};

use super::profile::{Profile, VERSION};
use crate::project::Project;

/// The name of the files' folder, and of the program in notices about them.
const PROGRAM: &str = "modex";

impl Profile {
    /// The usual settings and no progress, with the menus that `script` expects.
    pub fn for_script(script: &Script) -> Self {
        Self::for_script_version(script.version())
    }

    /// The profile in the user's usual folder for settings.
    pub fn of_user(project: &Project) -> Self {
        Storage::user_settings(PROGRAM)
            .map(|storage| Self::in_storage(storage, project))
            .unwrap_or_default()
    }

    /// All games share the settings, and each keeps its own progress.
    pub fn in_storage(storage: Storage, project: &Project) -> Self {
        let folder =
            if project.is_bundled() { String::new() } else { format!("games/{}/", project.id) };
        let settings = Stored::open(&storage, "settings.toml", PROGRAM, VERSION);
        let progress = Stored::open(&storage, folder + "progress.toml", PROGRAM, VERSION);
        Self::of_files(settings, progress)
    }
}
