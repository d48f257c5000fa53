//! The system's default sound device, which may come and go.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Fills a request of the device with stereo samples from a source.
type Fill<S> = fn(&mut S, &mut [[f32; 2]]);

/// Plays from a source of type `S`, on a thread of its own, until it is dropped. While there is no device,
/// the source is played to nowhere, so that nothing old is heard when one comes.
pub(super) struct Device<S> {
    source: Arc<Mutex<S>>,
}

impl<S: Send + 'static> Device<S> {
    pub(super) fn open(source: S, fill: Fill<S>) -> Self {
        let source = Arc::new(Mutex::new(source));
        let shared = Arc::downgrade(&source);
        start(move |request| {
            shared.upgrade().map(|source| fill(&mut lock(&source), request)).is_some()
        });
        Self { source }
    }

    /// Holds up the device's thread, so keep it only for a moment.
    pub(super) fn source(&self) -> MutexGuard<'_, S> {
        lock(&self.source)
    }
}

/// A panic on the device's thread should cost the sound, and not the app.
fn lock<S>(source: &Mutex<S>) -> MutexGuard<'_, S> {
    source.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(any(target_os = "linux", windows, target_os = "macos"))]
fn start(supply: impl Fn(&mut [[f32; 2]]) -> bool + Send + Sync + 'static) {
    use std::thread;
    use std::time::Duration;

    #[cfg(target_os = "linux")]
    use super::alsa::play;
    use super::request::{SAMPLES_PER_REQUEST, Supply};
    #[cfg(not(target_os = "linux"))]
    use super::system_output::play;
    use crate::audio::Mixer;
    use crate::platform::stderr::to_stderr;

    /// The device is tried again after so many requests, which is about a second.
    const REQUESTS_BETWEEN_TRIES: usize = 43;
    let request_time = Duration::from_secs(SAMPLES_PER_REQUEST as u64) / Mixer::RATE;

    let supply: Supply = Arc::new(supply);
    let keep_playing = move || {
        let mut has_told = false;
        while let Err(cause) = play(&supply) {
            if !std::mem::replace(&mut has_told, true) {
                to_stderr(format_args!("note: there is no sound until a device is found: {cause}"));
            }
            for _ in 0..REQUESTS_BETWEEN_TRIES {
                thread::sleep(request_time);
                if !supply(&mut [[0.0; 2]; SAMPLES_PER_REQUEST]) {
                    return;
                }
            }
        }
    };
    if let Err(error) = thread::Builder::new().name("sound".to_owned()).spawn(keep_playing) {
        to_stderr(format_args!("note: there is no sound: {error}"));
    }
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn start(_: impl Fn(&mut [[f32; 2]]) -> bool) {}
