//! Keeping a document's unsaved edits in a recovery file: when to write it, and when to remove it.

use std::path::{Path, PathBuf};

use modex::files::FileError;

use super::level_document::Document;
use super::recovery_writer::{Job, RecoveryWriter, recovery_paths};

/// During a stroke, the level is sent to be written only once in so many ticks.
const TICKS_BETWEEN_COPIES: u32 = 30;

#[derive(Default)]
pub struct Recovery {
    /// The file that is ours to replace and to remove. A running writer holds it instead.
    own_file: Option<PathBuf>,
    writer: Option<RecoveryWriter>,
    /// The document's revision that the writer was last given.
    sent_revision: u64,
    ticks_since_sent: u32,
    /// Whether the last check found unsaved edits, and a recovery file for them.
    was_on_disk: bool,
    is_adopted: bool,
}

impl Recovery {
    /// The newest recovery file that was left for the level at this path.
    pub fn find(level: &Path) -> Option<PathBuf> {
        recovery_paths(level)
            .into_iter()
            .filter(|path| path.is_file())
            .max_by_key(|path| path.metadata().and_then(|found| found.modified()).ok())
    }

    /// Looks after `file`, which an earlier run left.
    pub fn adopting(file: PathBuf) -> Self {
        let mut recovery = Self::default();
        recovery.own_file = Some(file);
        recovery.is_adopted = true;
        recovery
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

    /// Writes the file again if it has gone, as when a second editor threw the edits away.
    pub fn replace_if_gone(&mut self, document: &Document) {
        let is_on_disk = document.is_modified() && Self::find(document.file().path()).is_some();
        if self.was_on_disk && !is_on_disk && document.is_modified() {
            self.keep(document);
        }
        self.was_on_disk = is_on_disk;
    }

    /// Why edits could not be kept, once for each run of failures.
    pub fn failure(&self) -> Option<FileError> {
        self.writer.as_ref()?.failure()
    }

    /// Returns once the recovery file is up to date.
    pub fn flush(&mut self, document: &Document) {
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
