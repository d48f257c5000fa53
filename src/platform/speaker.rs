//! Playing short sounds.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};

/// The most sounds at once. Any more are dropped.
const VOICES: usize = 16;

/// The system's sound output. With no device, or in a build without sound, it is silent.
pub struct Speaker {
    voices: SyncSender<Voice>,
    _device: Option<Box<dyn std::any::Any>>,
}

struct Voice {
    samples: Arc<[f32]>,
    played: usize,
    volume: f32,
}

impl Speaker {
    /// Samples a second.
    pub const RATE: u32 = 44_100;

    /// Opens the default device.
    pub fn open() -> Self {
        let (voices, new) = mpsc::sync_channel(VOICES);
        Self { voices, _device: open_device(Mixer { new, playing: Vec::with_capacity(VOICES) }) }
    }

    /// Starts one channel of `samples` from -1 to 1, over whatever is playing.
    pub fn play(&self, samples: &Arc<[f32]>, volume: f32) {
        _ = self.voices.try_send(Voice { samples: samples.clone(), played: 0, volume });
    }
}

struct Mixer {
    new: Receiver<Voice>,
    playing: Vec<Voice>,
}

impl Mixer {
    /// Fills pairs of left and right samples.
    #[cfg_attr(not(any(test, feature = "sound", windows, target_os = "macos")), expect(dead_code))]
    fn mix(&mut self, output: &mut [f32]) {
        self.playing.extend(self.new.try_iter().take(VOICES - self.playing.len()));
        for pair in output.chunks_mut(2) {
            let next = |voice: &mut Voice| {
                voice.played += 1;
                voice.samples.get(voice.played - 1).map_or(0.0, |sample| sample * voice.volume)
            };
            pair.fill(self.playing.iter_mut().map(next).sum::<f32>().clamp(-1.0, 1.0));
        }
        self.playing.retain(|voice| voice.played < voice.samples.len());
    }
}

#[cfg(any(feature = "sound", windows, target_os = "macos"))]
fn open_device(mut mixer: Mixer) -> Option<Box<dyn std::any::Any>> {
    let format = tinyaudio::OutputDeviceParameters {
        sample_rate: Speaker::RATE as usize,
        channels_count: 2,
        channel_sample_count: 1024,
    };
    Some(Box::new(tinyaudio::run_output_device(format, move |output| mixer.mix(output)).ok()?))
}

#[cfg(not(any(feature = "sound", windows, target_os = "macos")))]
fn open_device(_: Mixer) -> Option<Box<dyn std::any::Any>> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_add_up_in_both_channels_and_end() {
        let (voices, new) = mpsc::sync_channel(VOICES);
        let (speaker, mut mixer) =
            (Speaker { voices, _device: None }, Mixer { new, playing: Vec::new() });
        speaker.play(&[1.0, -1.0].into(), 0.5);
        speaker.play(&[0.75].into(), 1.0);
        let mut output = [9.0; 6];
        mixer.mix(&mut output);
        assert_eq!((output, mixer.playing.len()), ([1.0, 1.0, -0.5, -0.5, 0.0, 0.0], 0));
    }
}
