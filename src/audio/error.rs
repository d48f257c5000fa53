//! Why a sound cannot be read.

use std::fmt::Display;

/// What is wrong with the bytes of a sound. For a score, it starts with the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SoundError(String);

impl SoundError {
    pub(super) fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }

    /// A file of this `format` that its decoder has refused.
    pub(super) fn damaged(format: &str, cause: impl Display) -> Self {
        Self(format!("the {format} is damaged, or of a kind that is not read: {cause}"))
    }
}
