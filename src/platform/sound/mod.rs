//! The way from a mixer to the system's sound device.

mod device;
#[cfg(feature = "window")]
mod jitter_buffer;
mod speaker;
#[cfg(feature = "window")]
mod stream;
mod tick_samples;

pub use speaker::Speaker;
#[cfg(feature = "window")]
pub(super) use stream::SoundStream;
pub(super) use tick_samples::TickSamples;
