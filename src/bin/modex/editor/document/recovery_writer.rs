//! The thread that writes recovery files, which keep unsaved edits through a crash. With it, no
//! frame waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use modex::files::{EditableLevel, FileError};

use super::recovery_files::{self, OwnFile};

/// Edits that come within this time of each other are written together.
const DELAY: Duration = Duration::from_millis(500);

pub(super) enum Job {
    /// Writes this level's recovery file.
    Keep(Box<EditableLevel>),
    /// Removes the file, since nothing is unsaved.
    Remove,
}

pub(super) struct RecoveryWriter {
    jobs: Sender<Job>,
    failures: Receiver<FileError>,
    /// The writer holds the lock while it works.
    own_file: Arc<Mutex<Option<OwnFile>>>,
    thread: JoinHandle<()>,
}

impl RecoveryWriter {
    /// `own_file` is a recovery file that the writer may replace or remove.
    pub fn start(own_file: Option<OwnFile>) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, failures) = mpsc::channel();
        let own_file = Arc::new(Mutex::new(own_file));
        let shared = Arc::clone(&own_file);
        let thread = thread::spawn(move || work(&shared, &inbox, &outbox));
        Self { jobs, failures, own_file, thread }
    }

    pub fn send(&self, job: Job) {
        _ = self.jobs.send(job);
    }

    pub fn failure(&self) -> Option<FileError> {
        self.failures.try_recv().ok()
    }

    /// Whether the file that was written has gone since, or become another editor's.
    pub fn has_lost_its_file(&self) -> bool {
        let Ok(mut own_file) = self.own_file.try_lock() else { return false };
        own_file.take_if(|file| !file.is_still_ours()).is_some()
    }

    /// Waits for the last job, and returns the file that it left.
    pub fn finish(self) -> Option<OwnFile> {
        drop(self.jobs);
        _ = self.thread.join();
        self.own_file.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

/// Does the latest job until there are no more.
fn work(own_file: &Mutex<Option<OwnFile>>, jobs: &Receiver<Job>, failures: &Sender<FileError>) {
    let mut is_failing = false;
    while let Ok(first) = jobs.recv() {
        let job = latest_job(first, jobs);
        let mut own_file = own_file.lock().unwrap_or_else(PoisonError::into_inner);
        let Job::Keep(level) = job else {
            is_failing = false;
            if let Some(file) = own_file.take() {
                file.remove();
            }
            continue;
        };
        match recovery_files::write(&level, own_file.as_ref()) {
            Ok(written) => {
                is_failing = false;
                *own_file = Some(written);
            }
            Err(_) if is_failing => {}
            Err(error) => {
                is_failing = true;
                _ = failures.send(error);
            }
        }
    }
}

/// Waits out the delay, in which later jobs take the place of earlier ones. A removal does not wait.
fn latest_job(mut job: Job, jobs: &Receiver<Job>) -> Job {
    let deadline = Instant::now() + DELAY;
    while let Job::Keep(_) = job
        && let Some(time_left) = deadline.checked_duration_since(Instant::now())
        && let Ok(later) = jobs.recv_timeout(time_left)
    {
        job = later;
    }
    jobs.try_iter().last().unwrap_or(job)
}
