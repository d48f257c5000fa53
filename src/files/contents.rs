//! A path together with the bytes that are meant for it.

use std::path::PathBuf;
use std::sync::Arc;

/// A file's bytes, which the clones of an open level share.
pub(super) type Bytes = Arc<Vec<u8>>;

#[derive(Clone, Debug)]
pub(super) struct FileContents {
    pub(super) path: PathBuf,
    pub(super) bytes: Bytes,
}

impl FileContents {
    pub(super) fn new(path: impl Into<PathBuf>, bytes: impl Into<Bytes>) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }
}
