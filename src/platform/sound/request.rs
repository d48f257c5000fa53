//! What a sound device asks for.

/// How many stereo samples the device asks for at a time, which is 23 ms of them.
#[cfg(any(feature = "window", target_os = "linux", windows, target_os = "macos"))]
pub(super) const SAMPLES_PER_REQUEST: usize = 1024;

/// Fills a request with stereo samples. It returns `false` once no more sound is wanted.
#[cfg(any(target_os = "linux", windows, target_os = "macos"))]
pub(super) type Supply = std::sync::Arc<dyn Fn(&mut [[f32; 2]]) -> bool + Send + Sync>;
