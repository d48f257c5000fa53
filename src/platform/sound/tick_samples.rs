//! The sound of the ticks that a session has just run.

use crate::audio::Mixer;
use crate::platform::clock::MAX_TICKS_DUE;
use crate::platform::tick::TICKS_PER_SECOND;

/// The stereo samples in one tick. The division is exact, so sound never drifts from the ticks.
pub(super) const SAMPLES_PER_TICK: usize = (Mixer::RATE / TICKS_PER_SECOND) as usize;
const _: () = assert!(Mixer::RATE.is_multiple_of(TICKS_PER_SECOND));

#[derive(Default)]
pub(crate) struct TickSamples {
    samples: Vec<[f32; 2]>,
}

impl TickSamples {
    pub(crate) fn clear(&mut self) {
        self.samples.clear();
    }

    /// Appends one tick of the mixer's sound.
    pub(crate) fn mix_tick(&mut self, mixer: &mut Mixer) {
        if self.samples.is_empty() {
            // Only the first tick with sound allocates, and an app with none never does.
            self.samples.reserve(MAX_TICKS_DUE * SAMPLES_PER_TICK);
        }
        let start = self.samples.len();
        self.samples.resize(start + SAMPLES_PER_TICK, [0.0; 2]);
        mixer.mix(&mut self.samples[start..]);
    }

    pub(crate) fn as_slice(&self) -> &[[f32; 2]] {
        &self.samples
    }
}
