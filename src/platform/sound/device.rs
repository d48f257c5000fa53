//! The system's default sound device, in builds that have sound.

use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How many stereo samples the device asks for at a time, which is 23 ms of them.
#[cfg(any(feature = "window", feature = "sound", windows, target_os = "macos"))]
pub(super) const SAMPLES_PER_REQUEST: usize = 1024;

/// Fills a request of the device with stereo samples from a source.
type Fill<S> = fn(&mut S, &mut [[f32; 2]]);

/// A device that plays from a source of type `S`, on a thread of its own, until it is dropped.
pub(super) struct Device<S> {
    source: Arc<Mutex<S>>,
    _output: Box<dyn Any>,
}

impl<S: Send + 'static> Device<S> {
    /// Gives `None` if the system has no device, or the build has no sound.
    pub(super) fn open(source: S, fill: Fill<S>) -> Option<Self> {
        let source = Arc::new(Mutex::new(source));
        let shared = Arc::clone(&source);
        let output = open_output(move |request| fill(&mut lock(&shared), request))?;
        Some(Self { source, _output: output })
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

#[cfg(any(feature = "sound", windows, target_os = "macos"))]
fn open_output(mut fill: impl FnMut(&mut [[f32; 2]]) + Send + 'static) -> Option<Box<dyn Any>> {
    let format = tinyaudio::OutputDeviceParameters {
        sample_rate: crate::audio::Mixer::RATE as usize,
        channels_count: 2,
        channel_sample_count: SAMPLES_PER_REQUEST,
    };
    let output = tinyaudio::run_output_device(format, move |interleaved| {
        fill(bytemuck::cast_slice_mut(interleaved));
    });
    Some(Box::new(output.ok()?))
}

#[cfg(not(any(feature = "sound", windows, target_os = "macos")))]
fn open_output(_: impl FnMut(&mut [[f32; 2]])) -> Option<Box<dyn Any>> {
    None
}
