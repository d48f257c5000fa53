//! Adding up the sounds that are playing into stereo samples.

use std::sync::Arc;

/// The most sounds that play at once.
const MAX_VOICES: usize = 16;

/// The sounds that are playing. Neither starting a sound nor mixing allocates.
#[derive(Debug)]
pub struct Mixer {
    voices: Vec<Voice>,
}

/// One sound that is playing.
#[derive(Debug)]
struct Voice {
    samples: Arc<[f32]>,
    /// How many of the samples have been mixed.
    played: usize,
    volume: f32,
}

impl Mixer {
    /// The samples in a second, of each sound and of each channel of the output.
    pub const RATE: u32 = 44_100;

    /// Starts with nothing playing.
    pub fn new() -> Self {
        Self { voices: Vec::with_capacity(MAX_VOICES) }
    }

    /// Starts a mono sound, whose `samples` are from -1 to 1, over whatever is playing. Each sample
    /// is multiplied by `volume`. If 16 sounds are playing already, the new one is dropped.
    pub fn play(&mut self, samples: &Arc<[f32]>, volume: f32) {
        if self.voices.len() < MAX_VOICES {
            self.voices.push(Voice { samples: Arc::clone(samples), played: 0, volume });
        }
    }

    /// Whether any sound has samples left to mix.
    pub fn is_playing(&self) -> bool {
        !self.voices.is_empty()
    }

    /// Fills `output` with the next pairs of left and right samples, each from -1 to 1.
    pub fn mix(&mut self, output: &mut [[f32; 2]]) {
        output.fill([0.0; 2]);
        for voice in &mut self.voices {
            voice.add_to(output);
        }
        self.voices.retain(|voice| voice.played < voice.samples.len());
        for sample in output.as_flattened_mut() {
            // `clamp` would let a NaN through to the device.
            *sample = if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        }
    }
}

impl Default for Mixer {
    fn default() -> Self {
        Self::new()
    }
}

impl Voice {
    fn add_to(&mut self, output: &mut [[f32; 2]]) {
        let remaining = &self.samples[self.played..];
        for ([left, right], sample) in output.iter_mut().zip(remaining) {
            *left += sample * self.volume;
            *right += sample * self.volume;
        }
        self.played += remaining.len().min(output.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_add_up_in_both_channels_and_end() {
        let mut mixer = Mixer::new();
        mixer.play(&[1.0, -1.0].into(), 0.5);
        mixer.play(&[0.75].into(), 1.0);
        let mut output = [[9.0; 2]; 3];
        mixer.mix(&mut output);
        assert_eq!(output, [[1.0, 1.0], [-0.5, -0.5], [0.0, 0.0]]);
        assert!(!mixer.is_playing());
    }

    #[test]
    fn a_sound_goes_on_where_the_last_mix_stopped() {
        let mut mixer = Mixer::new();
        mixer.play(&[0.25, 0.5, f32::NAN, 0.75].into(), 1.0);
        let mut output = [[9.0; 2]; 2];
        mixer.mix(&mut output);
        assert!(mixer.is_playing());
        mixer.mix(&mut output);
        assert_eq!(output, [[0.0, 0.0], [0.75, 0.75]]);
    }

    #[test]
    fn sounds_beyond_the_limit_are_dropped() {
        let mut mixer = Mixer::new();
        for _ in 0..2 * MAX_VOICES {
            mixer.play(&[1.0].into(), 1.0 / 64.0);
        }
        let mut output = [[9.0; 2]; 1];
        mixer.mix(&mut output);
        assert_eq!(output, [[0.25, 0.25]]);
    }
}
