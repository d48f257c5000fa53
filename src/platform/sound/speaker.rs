//! Playing short sounds straight on the device.

use std::sync::Arc;

use super::device::Device;
use crate::audio::Mixer;

/// The system's sound output. While there is no device, it is silent.
///
/// It plays as soon as it is asked, outside any session. An app that hands over a
/// [mixer](crate::platform::App::mixer) instead is heard through any host, in step with its ticks.
pub struct Speaker {
    device: Device<Mixer>,
}

impl Speaker {
    /// The samples in a second.
    pub const RATE: u32 = 44_100;

    /// Opens the default device.
    pub fn open() -> Self {
        const { assert!(Self::RATE == Mixer::RATE) };
        Self { device: Device::open(Mixer::new(), Mixer::mix) }
    }

    /// Starts one channel of `samples` from -1 to 1, over whatever is playing.
    pub fn play(&self, samples: &Arc<[f32]>, volume: f32) {
        self.device.source().play(samples, volume);
    }
}
