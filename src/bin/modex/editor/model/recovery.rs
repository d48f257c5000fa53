//! Keeping unsaved edits in a recovery file, on a thread of its own so that no frame waits.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Document;
use modex::files::{FileError, LevelFile};

/// Edits that come within this time of each other are written together.
const DELAY: Duration = Duration::from_millis(500);
/// During a stroke the level is copied this seldom.
const TICKS_BETWEEN_COPIES: u32 = 30;

/// The level to keep, or none once there is nothing unsaved.
type Job = Option<Box<LevelFile>>;

#[derive(Default)]
pub struct Recovery {
    /// The file that is ours to replace and to remove, while the writer is not running.
    own: Option<PathBuf>,
    writer: Option<Writer>,
    /// The document's revision that the writer was last given, and how long ago that was.
    revision: u64,
    ticks_since: u32,
    was_on_disk: bool,
    is_adopted: bool,
}

struct Writer {
    jobs: Sender<Job>,
    failures: Receiver<FileError>,
    thread: JoinHandle<Option<PathBuf>>,
}

impl Recovery {
    /// The newest recovery file that was left for this level.
    pub fn find(level: &Path) -> Option<PathBuf> {
        places(level)
            .filter(|place| place.is_file())
            .max_by_key(|place| place.metadata().and_then(|found| found.modified()).ok())
    }

    /// It looks after `file` from now on.
    pub fn adopting(file: PathBuf) -> Self {
        let mut recovery = Self::default();
        (recovery.own, recovery.is_adopted) = (Some(file), true);
        recovery
    }

    /// Whether its file is from an earlier run, and has not been given up.
    pub fn is_adopted(&self) -> bool {
        self.is_adopted
    }

    /// Call it every tick. It hands on the document, if that has changed.
    pub fn follow(&mut self, document: &Document) {
        self.ticks_since = self.ticks_since.saturating_add(1);
        if !document.history.is_in_a_step() || self.ticks_since >= TICKS_BETWEEN_COPIES {
            self.hand_on(document);
        }
    }

    /// Writes the file again if it has gone, as when a second editor threw the edits away.
    pub fn watch(&mut self, document: &Document) {
        let is_on_disk = document.is_modified() && Self::find(document.file().path()).is_some();
        if std::mem::replace(&mut self.was_on_disk, is_on_disk)
            && !is_on_disk
            && document.is_modified()
        {
            self.send(Some(document.file().clone().into()));
        }
    }

    /// Why edits could not be kept, once for each run of failures.
    pub fn failure(&self) -> Option<FileError> {
        self.writer.as_ref()?.failures.try_recv().ok()
    }

    /// Returns once the recovery file is up to date.
    pub fn flush(&mut self, document: &Document) {
        self.hand_on(document);
        self.wait();
    }

    /// Removes the recovery file, for edits that the user has given up.
    pub fn discard(&mut self) {
        self.is_adopted = false;
        self.send(None);
        self.wait();
    }

    fn hand_on(&mut self, document: &Document) {
        if std::mem::replace(&mut self.revision, document.revision()) != document.revision() {
            self.ticks_since = 0;
            self.send(document.is_modified().then(|| document.file().clone().into()));
        }
    }

    fn send(&mut self, job: Job) {
        if job.is_none() && self.writer.is_none() && self.own.is_none() {
            return;
        }
        let writer = self.writer.get_or_insert_with(|| {
            let ((jobs, inbox), (outbox, failures), own) =
                (mpsc::channel(), mpsc::channel(), self.own.take());
            Writer { jobs, failures, thread: thread::spawn(move || write(own, &inbox, &outbox)) }
        });
        _ = writer.jobs.send(job);
    }

    fn wait(&mut self) {
        if let Some(Writer { jobs, thread, .. }) = self.writer.take() {
            drop(jobs);
            self.own = thread.join().unwrap_or_default();
        }
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.wait();
    }
}

/// Beside the level, and for a folder that cannot be written, among the user's own data.
fn places(level: &Path) -> impl Iterator<Item = PathBuf> {
    let beside = level.with_added_extension("recovery");
    let mirrored = directories::ProjectDirs::from("", "", "modex")
        .zip(std::path::absolute(&beside).ok())
        .map(|(folders, whole)| {
            let whole = path_clean::clean(whole);
            let names = whole.components().filter(|part| matches!(part, Component::Normal(_)));
            folders.data_local_dir().join("recovery").join(names.collect::<PathBuf>())
        });
    [beside].into_iter().chain(mirrored)
}

/// Does the latest job until there are no more, and returns the file that it leaves.
fn write(
    mut own: Option<PathBuf>,
    jobs: &Receiver<Job>,
    failures: &Sender<FileError>,
) -> Option<PathBuf> {
    let mut has_failed = false;
    while let Ok(mut job) = jobs.recv() {
        let deadline = Instant::now() + DELAY;
        while job.is_some()
            && let Ok(later) = jobs.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            job = later;
            if Instant::now() >= deadline {
                break;
            }
        }
        let job = jobs.try_iter().last().unwrap_or(job);
        match job.map(|file| keep(&file)).transpose() {
            Ok(kept) => {
                has_failed = false;
                if let Some(old) =
                    std::mem::replace(&mut own, kept).filter(|old| Some(old) != own.as_ref())
                {
                    _ = fs::remove_file(old);
                }
            }
            Err(_) if has_failed => {}
            Err(error) => has_failed = failures.send(error).is_ok(),
        }
    }
    own
}

fn keep(file: &LevelFile) -> Result<PathBuf, FileError> {
    let attempt = |place: PathBuf| file.write_recovery(&place).map(|()| place);
    let mut places = places(file.path());
    attempt(places.next().expect("there is one beside the level")).or_else(|error| {
        let spare = places.find(|place| fs::create_dir_all(place.with_file_name("")).is_ok());
        spare.and_then(|place| attempt(place).ok()).ok_or(error)
    })
}
