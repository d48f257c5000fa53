//! Reading one of a project's TOML files, and saying what is wrong with it.

use std::error::Error;
use std::fmt;

use modex::files::{FileError, Storage};
use serde::de::DeserializeOwned;

const MAX_BYTES: u64 = 1 << 20;

/// A file of a project that cannot be read, or that makes no sense. The message names the file.
#[derive(Debug)]
pub struct ProjectError(String);

impl ProjectError {
    pub(super) fn new(path: &str, problem: impl fmt::Display) -> Self {
        Self(format!("{path}: {problem}"))
    }
}

impl From<FileError> for ProjectError {
    fn from(error: FileError) -> Self {
        Self(error.to_string())
    }
}

impl fmt::Display for ProjectError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for ProjectError {}

pub(super) fn read<T: DeserializeOwned>(storage: &Storage, path: &str) -> Result<T, ProjectError> {
    let text = storage.read_text(path, MAX_BYTES)?;
    toml::from_str(&text).map_err(|error| ProjectError::new(path, error.message()))
}
