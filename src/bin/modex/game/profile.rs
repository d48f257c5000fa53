//! The user's settings and progress, and where they are kept.

use modex::files::{FileError, Storage};
use modex::platform::Stored;

use super::progress::Progress;
use super::settings::Settings;

/// The name of the files' folder, and of the program in notices about them.
const PROGRAM: &str = "modex";
/// The version of both files.
const VERSION: u32 = 1;

/// The default profile has the usual settings and no progress, and is kept nowhere.
#[derive(Default)]
pub struct Profile {
    pub(super) settings: Stored<Settings>,
    pub(super) progress: Stored<Progress>,
    /// What was wrong with the files.
    pub notices: Vec<String>,
}

impl Profile {
    /// The profile in the user's usual folder for settings.
    pub fn of_user() -> Self {
        Storage::user_settings(PROGRAM).map(Self::in_storage).unwrap_or_default()
    }

    pub fn in_storage(storage: Storage) -> Self {
        let settings = Stored::open(&storage, "settings.toml", PROGRAM, VERSION);
        let progress = Stored::open(&storage, "progress.toml", PROGRAM, VERSION);
        let notices = [settings.notice(), progress.notice()];
        let notices = notices.into_iter().flatten().map(String::from).collect();
        Self { settings, progress, notices }
    }

    /// Writes whichever file has changed. A failure with one does not keep the other from being written.
    pub(super) fn save(&mut self) -> Result<(), FileError> {
        let settings_saved = self.settings.save();
        let progress_saved = self.progress.save();
        settings_saved.and(progress_saved)
    }
}
