//! The stand-in for an error that names a file.

use std::fmt::{self, Display};

pub struct FileError(String);

impl FileError {
    pub fn new(path: &[u8], cause: &dyn Display) -> Self {
        Self(format!("{}: {cause}", String::from_utf8_lossy(path)))
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
