//! Music for an OPL2, the chip of the AdLib card, written as text.
//!
//! A [`Score`] is a list of timed writes to the chip's registers, so a real card can play it as the mixer
//! does. `docs/sound.md` describes the text.
//!
//! ```
//! use modex::audio::score::Score;
//!
//! let score: Score = "version 1
//!     tempo 120
//!     voice tune flute
//!     voice beat drums
//!     part A
//!     tune c5 e5 g5:2
//!     beat k h
//!     loop A A+5"
//!     .parse()?;
//! assert_eq!(score.length(), 2 * Score::TICKS_PER_SECOND);
//! # Ok::<(), modex::audio::SoundError>(())
//! ```

mod arranging;
mod instruments;
mod notation;
mod reading;
mod synthesiser;
mod timeline;

pub(super) use synthesiser::Synthesiser;
pub use timeline::{RegisterWrite, Score};
