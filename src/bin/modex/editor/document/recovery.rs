//! Keeping a document's unsaved edits in a recovery file: when to write it, and when to remove it.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use modex::files::FileError;

use super::level_document::Document;
use super::recovery_files::{self, OwnFile};
use super::recovery_writer::{Job, RecoveryWriter};

/// During a stroke, the level is sent to be written only once in so many ticks.
const TICKS_BETWEEN_COPIES: u32 = 30;

#[derive(Default)]
pub struct Recovery {
    /// The file that is ours to replace and to remove. A running writer holds it instead.
    own_file: Option<OwnFile>,
    writer: Option<RecoveryWriter>,
    /// The document's revision that the writer was last given.
    sent_revision: u64,
    ticks_since_sent: u32,
    /// The files of earlier runs that are yet to be offered, from the newest.
    left_over: VecDeque<PathBuf>,
    is_adopted: bool,
}

impl Recovery {
    /// Looks for the recovery files that earlier runs left for the level at this path.
    pub fn find_left_over(&mut self, level: &Path) {
        self.left_over = recovery_files::find_all(level).into();
    }

    /// The newest of those files that has not been offered yet.
    pub fn next_left_over(&mut self) -> Option<PathBuf> {
        // Another editor may have dealt with some since.
        self.left_over.retain(|file| file.is_file());
        self.left_over.pop_front()
    }

    pub fn left_over_count(&self) -> usize {
        self.left_over.len()
    }

    /// Looks after `file`, which an earlier run left, in the place of its own. That is removed, so
    /// call it only if all was saved before the file was restored.
    pub fn adopt(&mut self, file: PathBuf) {
        self.discard();
        self.own_file = Some(OwnFile::at(file));
        self.is_adopted = true;
    }

    /// Whether the file is from an earlier run, and has not been given up.
    pub fn is_adopted(&self) -> bool {
        self.is_adopted
    }

    /// Call it every tick. It sends the document to be written, if that has changed.
    pub fn tick(&mut self, document: &Document) {
        self.ticks_since_sent = self.ticks_since_sent.saturating_add(1);
        if !document.is_in_a_step() || self.ticks_since_sent >= TICKS_BETWEEN_COPIES {
            self.send_if_changed(document);
        }
    }

    /// Writes the file again if it has gone, as when a second editor took the edits or threw them away.
    pub fn replace_if_gone(&mut self, document: &Document) {
        let is_gone = match &self.writer {
            Some(writer) => writer.has_lost_its_file(),
            None => self.own_file.take_if(|file| !file.is_still_ours()).is_some(),
        };
        if is_gone && document.is_modified() {
            self.keep(document);
        }
    }

    /// Why edits could not be kept, once for each run of failures.
    pub fn failure(&self) -> Option<FileError> {
        self.writer.as_ref()?.failure()
    }

    /// Returns once the recovery file is up to date.
    pub fn flush(&mut self, document: &Document) {
        self.replace_if_gone(document);
        self.send_if_changed(document);
        self.wait_for_writer();
    }

    /// Removes the recovery file, for edits that the user has given up.
    pub fn discard(&mut self) {
        self.is_adopted = false;
        self.remove();
        self.wait_for_writer();
    }

    fn send_if_changed(&mut self, document: &Document) {
        if self.sent_revision == document.revision() {
            return;
        }
        self.sent_revision = document.revision();
        self.ticks_since_sent = 0;
        if document.is_modified() {
            self.keep(document);
        } else {
            self.remove();
        }
    }

    fn keep(&mut self, document: &Document) {
        self.send(Job::Keep(Box::new(document.editable().clone())));
    }

    fn remove(&mut self) {
        if self.writer.is_some() || self.own_file.is_some() {
            self.send(Job::Remove);
        }
    }

    fn send(&mut self, job: Job) {
        let writer = self.writer.get_or_insert_with(|| RecoveryWriter::start(self.own_file.take()));
        writer.send(job);
    }

    fn wait_for_writer(&mut self) {
        if let Some(writer) = self.writer.take() {
            self.own_file = writer.finish();
        }
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.wait_for_writer();
    }
}

/// Whether an earlier run has left unsaved edits of the level at this path.
pub fn has_left_overs(level: &Path) -> bool {
    !recovery_files::find_all(level).is_empty()
}
