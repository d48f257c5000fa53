//! Reading a project again while it is played, when any of its files has changed.

use std::path::PathBuf;

use modex::files::{FileError, LevelFile, Watcher};
use modex::formats::image::ImageFormat;
use modex::platform::TICKS_PER_SECOND;

use super::place::Place;
use super::stage::Stage;
use crate::project::{Project, opening};

const TICKS_BETWEEN_LOOKS: u64 = TICKS_PER_SECOND as u64 / 3;
/// The file that would mend a failure may be one that is not watched, so it is tried again this often.
const TICKS_BETWEEN_RETRIES: u64 = 3 * TICKS_BETWEEN_LOOKS;

pub(super) struct Reloader {
    watcher: Watcher,
    /// Whether anything but a picture or a sound has changed since the last reload that worked.
    has_new_rules: bool,
    /// Why the last reload failed, if it did.
    failure: Option<String>,
}

pub(super) struct Reloaded {
    pub(super) project: Project,
    pub(super) stage: Stage,
    /// Whether only pictures and sounds have changed, so that the play can go on just as it is.
    pub(super) is_only_art: bool,
    pub(super) has_new_sound: bool,
}

impl Reloader {
    pub(super) fn new(project: &Project, stage: &Stage) -> Self {
        let mut reloader = Self {
            watcher: Watcher::new(&project.files.storage),
            has_new_rules: false,
            failure: None,
        };
        reloader.watch(project, stage);
        reloader
    }

    pub(super) fn watch(&mut self, project: &Project, stage: &Stage) {
        let sounds = project.audio.own_files().map(|file| &file.path);
        for path in project
            .pictures
            .iter()
            .chain(sounds)
            .chain(&stage.files)
            .chain([&project.files.manifest])
        {
            self.watcher.watch(path);
        }
    }

    /// The project and the stage as they are now, if they have changed. After a failure the caller goes
    /// on with what it has, and hears of that failure once.
    pub(super) fn tick(
        &mut self,
        ticks: u64,
        project: &Project,
        stage: &Stage,
    ) -> Option<Result<Reloaded, FileError>> {
        if !ticks.is_multiple_of(TICKS_BETWEEN_LOOKS) {
            return None;
        }
        let changed = self.watcher.take_changed();
        let is_sound = |path: &PathBuf| project.audio.own_files().any(|file| file.path == *path);
        self.has_new_rules |=
            changed.iter().any(|path| ImageFormat::of_path(path).is_none() && !is_sound(path));
        let is_retry_due = self.failure.is_some() && ticks.is_multiple_of(TICKS_BETWEEN_RETRIES);
        if changed.is_empty() && !is_retry_due {
            return None;
        }
        let outcome = self.reload(project, stage, changed.iter().any(is_sound));
        let failure = outcome.as_ref().err().map(ToString::to_string);
        let is_old_news = changed.is_empty() && failure == self.failure;
        self.failure = failure;
        (!is_old_news).then_some(outcome)
    }

    fn reload(
        &mut self,
        old: &Project,
        stage: &Stage,
        has_new_sound: bool,
    ) -> Result<Reloaded, FileError> {
        let project = opening::read(old.files.clone())?;
        let mut stage = stage.clone();
        if let Some(path) = stage.files.first() {
            // The level may have another place in the list, or none.
            let listed = project.levels.iter().position(|level| level.path == *path);
            let place = if let Place::Level(_) = stage.place {
                listed.map_or(Place::Alone, Place::Level)
            } else {
                stage.place
            };
            stage = Stage::of_file(LevelFile::open_in(&project.files.storage, path, None)?, place);
        }
        self.watch(&project, &stage);
        Ok(Reloaded {
            project,
            stage,
            has_new_sound,
            is_only_art: !std::mem::take(&mut self.has_new_rules),
        })
    }
}
