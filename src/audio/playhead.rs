//! A place in a sound that is playing, which gives its samples one after another.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::rate::to_floats;
use super::score::Synthesiser;
use super::sound::{Sound, Source};
use super::tracker::Tracker;

/// This share of the jump at a loop's seam is left after each sample, so it fades in about 5 ms.
const SEAM_DECAY: f32 = 0.98;

#[expect(clippy::large_enum_variant, reason = "a box would make starting a score allocate")]
pub(super) enum Playhead {
    Mono {
        samples: Arc<[f32]>,
        played: usize,
    },
    Recording(RecordingPlace),
    Score(Synthesiser),
    /// The mutex is never locked. It lets a mixer be shared between threads, which the player is not.
    Module(Box<Mutex<Tracker>>),
}

pub(super) struct RecordingPlace {
    pairs: Arc<Vec<[i16; 2]>>,
    played: usize,
    loops: bool,
    /// What is still added to each channel, to hide a jump from the end back to the start.
    seam: [f32; 2],
}

impl Playhead {
    pub(super) fn start(sound: &Sound, loops: bool) -> Self {
        match &sound.0 {
            Source::Recording(pairs) => Self::Recording(RecordingPlace {
                pairs: pairs.clone(),
                played: 0,
                loops,
                seam: [0.0; 2],
            }),
            Source::Score(score) => Self::Score(Synthesiser::new(score.clone(), loops)),
            Source::Module(module) => {
                Self::Module(Box::new(Mutex::new(Tracker::start(module.clone(), loops))))
            }
        }
    }

    /// The next left and right samples, unless the sound has ended.
    pub(super) fn next_pair(&mut self) -> Option<[f32; 2]> {
        match self {
            Self::Mono { samples, played } => {
                let sample = *samples.get(*played)?;
                *played += 1;
                Some([sample; 2])
            }
            Self::Recording(place) => place.next_pair(),
            Self::Score(synthesiser) => synthesiser.next_sample().map(|sample| [sample; 2]),
            Self::Module(tracker) => {
                tracker.get_mut().unwrap_or_else(PoisonError::into_inner).next_pair()
            }
        }
    }

    /// Whether it is known to have no samples left.
    pub(super) fn is_at_end(&self) -> bool {
        match self {
            Self::Mono { samples, played } => *played == samples.len(),
            Self::Recording(place) => !place.loops && place.played == place.pairs.len(),
            Self::Score(_) | Self::Module(_) => false,
        }
    }
}

impl fmt::Debug for Playhead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playhead").finish_non_exhaustive()
    }
}

impl RecordingPlace {
    fn next_pair(&mut self) -> Option<[f32; 2]> {
        if self.loops && self.played == self.pairs.len() {
            let [before, last, first] = [self.played.saturating_sub(2), self.played - 1, 0]
                .map(|place| to_floats(self.pairs[place]));
            // A loop that was made to join goes on as its slope predicts, and so is hardly touched.
            self.seam =
                [0, 1].map(|channel| 2.0 * last[channel] - before[channel] - first[channel]);
            self.played = 0;
        }
        let pair = to_floats(*self.pairs.get(self.played)?);
        self.played += 1;
        let joined = [pair[0] + self.seam[0], pair[1] + self.seam[1]];
        // Ending it keeps the arithmetic off slow subnormals.
        self.seam =
            self.seam.map(|offset| if offset.abs() < 1e-5 { 0.0 } else { offset * SEAM_DECAY });
        Some(joined)
    }
}
