//! Offering edits that were never saved, and noticing what happens on the disk.

use std::fs;
use std::path::{Path, PathBuf};

use super::Purpose;
use super::filing::{in_words, name_of};
use crate::editor::model::Recovery;
use crate::editor::state::State;
use crate::editor::widgets::{Answer, Panel};
use modex::files;
use modex::input::Key;

impl State {
    pub fn offer_recovery(&mut self) {
        let level = self.document.file().path();
        let Some(file) = Recovery::find(level) else { return };
        let written = |path: &Path| path.metadata().and_then(|found| found.modified()).ok();
        let warning =
            if written(level) > written(&file) { " The level has been saved since." } else { "" };
        let panel = Panel::new("Restore your edits?")
            .saying(&format!("{} has edits that were never saved.{warning}", self.document.name()))
            .button("Restore them", Key::Y, Answer::Yes)
            .button("Throw them away", Key::N, Answer::No)
            .button("Leave, and decide later", Key::Escape, Answer::Cancel);
        self.show(panel.insisting(), Purpose::Recover(file));
    }

    /// Takes in what has happened on the disk. Returns whether there is anything new to show.
    pub fn watch_disk(&mut self) -> bool {
        self.recovery.watch(&self.document);
        let failure = self.recovery.failure();
        if let Some(error) = &failure {
            self.notice
                .show(format_args!("Edits cannot be kept for recovery. {}", in_words(error)));
        }
        let is_stale = self.gesture.is_none() && self.document.file().has_stale_sheets();
        for outcome in is_stale.then(|| self.document.reload_sheets()).into_iter().flatten() {
            match outcome {
                Ok(path) => self.notice.show(format_args!("Reloaded {}", name_of(&path))),
                Err(error) => self.notice.show(format_args!("{}", in_words(&error))),
            }
        }
        is_stale || failure.is_some()
    }

    pub(super) fn recover(&mut self, file: PathBuf, answer: Answer) {
        if answer == Answer::Cancel {
            self.is_finished = true;
            return;
        }
        match self.document.step("the restoring", |document| document.restore(&file)) {
            Ok(()) if answer == Answer::Yes => {
                self.notice.show(format_args!("Restored; Ctrl+S saves"))
            }
            // A stray click must not be the end of them.
            Ok(()) => {
                self.document.undo();
                self.notice.show(format_args!("Thrown away; Ctrl+Y brings them back"));
            }
            Err(refusal) => {
                // Otherwise the next edit would write over it.
                let aside = files::unused_name(&file.with_extension("damaged"))
                    .unwrap_or_else(|_| file.clone());
                let kept = if fs::rename(&file, &aside).is_ok() { aside } else { file };
                return self.tell(
                    "Not restored",
                    &format!("{}. It is kept as {}.", refusal.reason(), name_of(&kept)),
                );
            }
        }
        self.recovery = Recovery::adopting(file);
    }
}
