//! The thread that writes recovery files, which keep unsaved edits through a crash. With it, no
//! frame waits for the disk.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use modex::files::{EditableLevel, FileError};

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
    thread: JoinHandle<Option<PathBuf>>,
}

impl RecoveryWriter {
    /// `own_file` is a recovery file that the writer may replace or remove.
    pub fn start(own_file: Option<PathBuf>) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, failures) = mpsc::channel();
        let thread = thread::spawn(move || work(own_file, &inbox, &outbox));
        Self { jobs, failures, thread }
    }

    pub fn send(&self, job: Job) {
        _ = self.jobs.send(job);
    }

    pub fn failure(&self) -> Option<FileError> {
        self.failures.try_recv().ok()
    }

    /// Waits for the last job, and returns the file that it left.
    pub fn finish(self) -> Option<PathBuf> {
        drop(self.jobs);
        self.thread.join().unwrap_or_default()
    }
}

/// Where the recovery file of `level` may be: beside it, or else among the user's own data.
pub(super) fn recovery_paths(level: &Path) -> Vec<PathBuf> {
    let mut paths = vec![path_beside(level)];
    paths.extend(spare_path(level));
    paths
}

fn path_beside(level: &Path) -> PathBuf {
    level.with_added_extension("recovery")
}

/// The recovery file's place for a level whose folder cannot be written. It holds the level's whole
/// path, so no two clash.
fn spare_path(level: &Path) -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "modex")?;
    let whole = path_clean::clean(std::path::absolute(path_beside(level)).ok()?);
    let mut path = folders.data_local_dir().join("recovery");
    path.extend(whole.components().filter(|part| matches!(part, Component::Normal(_))));
    Some(path)
}

/// Does the latest job until there are no more, and returns the file that is left.
fn work(
    mut own_file: Option<PathBuf>,
    jobs: &Receiver<Job>,
    failures: &Sender<FileError>,
) -> Option<PathBuf> {
    let mut is_failing = false;
    while let Ok(first) = jobs.recv() {
        let outcome = match latest_job(first, jobs) {
            Job::Keep(level) => write(&level).map(Some),
            Job::Remove => Ok(None),
        };
        match outcome {
            Ok(new_file) => {
                is_failing = false;
                if own_file != new_file
                    && let Some(old_file) = &own_file
                {
                    _ = fs::remove_file(old_file);
                }
                own_file = new_file;
            }
            Err(_) if is_failing => {}
            Err(error) => {
                is_failing = true;
                _ = failures.send(error);
            }
        }
    }
    own_file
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

/// Writes the recovery file, and returns its path. If neither place works, the error is about the
/// one beside the level.
fn write(level: &EditableLevel) -> Result<PathBuf, FileError> {
    let beside = path_beside(level.file().path());
    let Err(error) = level.write_recovery(&beside) else { return Ok(beside) };
    if let Some(spare) = spare_path(level.file().path())
        && fs::create_dir_all(spare.with_file_name("")).is_ok()
        && level.write_recovery(&spare).is_ok()
    {
        return Ok(spare);
    }
    Err(error)
}
