//! The error that names a file.

use std::error::Error;
use std::fmt;
use std::path::{Path, PathBuf};

/// What is wrong with a file. It reads `file: cause`, or `file: companion: cause` where another
/// file that the first one needs is at fault.
#[derive(Debug)]
pub struct FileError {
    path: PathBuf,
    cause: Box<dyn Error + Send + Sync>,
}

impl FileError {
    /// `cause` is wrong with the file at `path`. A companion's own error is a cause too.
    pub fn new(path: &Path, cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self { path: path.to_owned(), cause: cause.into() }
    }

    /// For `map_err`: blames the file at `path`.
    pub fn at<E: Into<Box<dyn Error + Send + Sync>>>(path: &Path) -> impl Fn(E) -> Self {
        move |cause| Self::new(path, cause)
    }

    /// The file that was asked for.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What is wrong with the file.
    pub fn cause(&self) -> &(dyn Error + 'static) {
        &*self.cause
    }

    /// Drops the file's name, for a caller that names the file in its own way.
    pub(super) fn into_cause(self) -> Box<dyn Error + Send + Sync> {
        self.cause
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path.display(), self.cause)
    }
}

// The message already holds the cause, so there is no `source` to print it twice.
impl Error for FileError {}
