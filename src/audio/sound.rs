//! [`Sound`]: anything that the mixer can play.

use std::fmt;
use std::sync::Arc;

use xmrs::prelude::Module;

use super::error::SoundError;
use super::score::Score;
use super::{recording, tracker};

/// An effect or a tune. Clones share their data.
#[derive(Clone)]
pub struct Sound(pub(super) Source);

#[derive(Clone)]
pub(super) enum Source {
    Recording(Arc<Vec<[i16; 2]>>),
    Score(Arc<Score>),
    Module(Arc<Module>),
}

impl Sound {
    /// The size of the largest file that is read.
    pub const MAX_BYTES: u64 = 128 << 20;

    /// Reads a WAV, an Ogg Vorbis, a MOD, an XM, an S3M or a [score](super::score), whichever the bytes are.
    ///
    /// # Errors
    ///
    /// Fails if they are none of those, or are damaged, or if a recording is longer than ten minutes.
    pub fn decode(bytes: &[u8]) -> Result<Self, SoundError> {
        let source = if bytes.is_empty() {
            return Err(SoundError::new("the file is empty"));
        } else if bytes.starts_with(b"RIFF") {
            Source::Recording(recording::decode_wav(bytes)?.into())
        } else if bytes.starts_with(b"OggS") {
            Source::Recording(recording::decode_ogg(bytes)?.into())
        } else if let Some(module) = tracker::decode(bytes) {
            Source::Module(module?.into())
        } else {
            let (text, ..) = encoding_rs::UTF_8.decode(bytes);
            if text.contains('\0') {
                return Err(SoundError::new("it is not a WAV, OGG, MOD, XM, S3M or score"));
            }
            Source::Score(Arc::new(text.parse()?))
        };
        Ok(Self(source))
    }

    /// The score that it plays, if it is one.
    pub fn score(&self) -> Option<&Score> {
        match &self.0 {
            Source::Score(score) => Some(score),
            _ => None,
        }
    }
}

impl From<Score> for Sound {
    fn from(score: Score) -> Self {
        Self(Source::Score(Arc::new(score)))
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Source::Recording(_) => "Sound(recording)",
            Source::Score(_) => "Sound(score)",
            Source::Module(_) => "Sound(module)",
        })
    }
}
