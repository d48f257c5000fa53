//! The way from a mixer to the system's sound device.

#[cfg(target_os = "linux")]
mod alsa;
mod device;
#[cfg(feature = "window")]
mod jitter_buffer;
mod request;
mod sound_file;
mod speaker;
#[cfg(feature = "window")]
mod stream;
#[cfg(any(windows, target_os = "macos"))]
mod system_output;
mod tick_samples;

pub(super) use sound_file::SoundFile;
pub use speaker::Speaker;
#[cfg(feature = "window")]
pub(super) use stream::SoundStream;
pub(super) use tick_samples::TickSamples;
