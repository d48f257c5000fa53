//! What can stop a run.

use crate::files::FileError;
use crate::formats::ImageSizeError;

/// Why an app could not run to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// A script, a recording or a shot could not be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// No frame can have that size.
    #[error(transparent)]
    Size(#[from] ImageSizeError),
    /// There is no window to be had, for this reason.
    #[error("cannot show a window: {0}")]
    Window(String),
    /// The headless backend was given nothing to do.
    #[error("the headless backend needs a script")]
    NoScript,
}
