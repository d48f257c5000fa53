//! Playing on Windows and macOS, through `tinyaudio`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{mem, thread};

use super::request::{SAMPLES_PER_REQUEST, Supply};
use crate::audio::Mixer;

/// A device that asks for nothing in this time is taken to be gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(2);

/// Plays until `supply` ends. Fails if there is no device, or if it goes.
pub(super) fn play(supply: &Supply) -> Result<(), String> {
    let format = tinyaudio::OutputDeviceParameters {
        sample_rate: Mixer::RATE as usize,
        channels_count: 2,
        channel_sample_count: SAMPLES_PER_REQUEST,
    };
    // Once this function has returned, a device that wakes again finds this gone, and plays silence.
    let has_asked = Arc::new(AtomicBool::new(false));
    let shared = Arc::downgrade(&has_asked);
    let own_supply = supply.clone();
    let device = tinyaudio::run_output_device(format, move |interleaved| {
        interleaved.fill(0.0);
        if let Some(has_asked) = shared.upgrade() {
            has_asked.store(true, Ordering::Relaxed);
            own_supply(bytemuck::cast_slice_mut(interleaved));
        }
    });
    // On Windows, dropping a device that has failed can panic or hang, so none is ever dropped.
    mem::forget(device.map_err(|error| error.to_string())?);

    while supply(&mut []) {
        thread::sleep(LONGEST_SILENCE);
        if !has_asked.swap(false, Ordering::Relaxed) {
            return Err("the device has stopped".to_owned());
        }
    }
    Ok(())
}
