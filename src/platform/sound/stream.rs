//! Streaming a session's sound to the device.

use std::cell::OnceCell;

use super::device::Device;
use super::jitter_buffer::JitterBuffer;

#[derive(Default)]
pub(crate) struct SoundStream {
    /// The first samples open the device, so a silent app never does.
    device: OnceCell<Device<JitterBuffer>>,
}

impl SoundStream {
    /// Plays `samples` after those that came before.
    pub(crate) fn write(&mut self, samples: &[[f32; 2]]) {
        if samples.is_empty() {
            return;
        }
        let open = || Device::open(JitterBuffer::new(), JitterBuffer::read);
        self.device.get_or_init(open).source().write(samples);
    }
}
