//! The user's settings and progress.

use modex::files::FileError;
use modex::platform::Stored;

use super::progress::{Best, Progress};
use super::settings::Settings;
use crate::project::Project;

/// The version of both files.
pub(super) const VERSION: u32 = 1;

/// The default profile has the usual settings and no progress, and is kept nowhere.
#[derive(Default)]
pub struct Profile {
    pub(super) settings: Stored<Settings>,
    progress: Stored<Progress>,
    /// The names of the game's levels, in their order. The methods take a level by its place here.
    levels: Vec<String>,
    /// What was wrong with the files.
    pub notices: Vec<String>,
    /// Whether the menus have only the rows of the first release, as its scripts expect.
    pub has_first_menus: bool,
    /// Whether there is no other mode, so that nothing speaks of Tab or of the zoom.
    pub is_only_classic: bool,
}

impl Profile {
    pub(super) fn of_files(settings: Stored<Settings>, progress: Stored<Progress>) -> Self {
        let notices = [settings.notice(), progress.notice()];
        let notices = notices.into_iter().flatten().map(String::from).collect();
        Self { settings, progress, notices, ..Self::default() }
    }

    pub(super) fn for_script_version(version: u32) -> Self {
        Self { has_first_menus: version == 1, ..Self::default() }
    }

    pub(super) fn follow(&mut self, project: &Project) {
        self.levels = project.levels.iter().map(|level| level.name.clone()).collect();
    }

    pub(super) fn best(&self, level: usize) -> Option<Best> {
        self.progress.value().best(self.levels.get(level)?)
    }

    /// The first level is always open, and each other opens when the one before it is finished.
    pub(super) fn is_open(&self, level: usize) -> bool {
        level == 0 || self.best(level - 1).is_some()
    }

    /// The first level that is not finished, if there is one.
    pub(super) fn first_unfinished(&self) -> Option<usize> {
        (0..self.levels.len()).find(|&level| self.best(level).is_none())
    }

    /// The most that were rescued in each level, added up.
    pub(super) fn rescued(&self) -> u32 {
        let finished = (0..self.levels.len()).filter_map(|level| self.best(level));
        finished.fold(0, |total, best| total.saturating_add(best.rescued))
    }

    pub(super) fn record(&mut self, level: usize, run: Best) {
        self.progress.value_mut().record(&self.levels[level], run);
    }

    /// Writes whichever file has changed. A failure with one does not keep the other from being written.
    pub(super) fn save(&mut self) -> Result<(), FileError> {
        let settings_saved = self.settings.save();
        let progress_saved = self.progress.save();
        settings_saved.and(progress_saved)
    }
}
