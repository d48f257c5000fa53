//! Playing on Windows and macOS, through `cpal`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, StreamConfig};

use super::request::Supply;
use crate::audio::Mixer;

/// A device that asks for nothing in this time is taken to be gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(2);

/// Plays until `supply` ends. Fails if there is no device, or if it goes.
pub(super) fn play(supply: &Supply) -> Result<(), String> {
    let device = cpal::default_host().default_output_device().ok_or("the system has none")?;
    let format =
        StreamConfig { channels: 2, sample_rate: Mixer::RATE, buffer_size: BufferSize::Default };
    let has_asked = Arc::new(AtomicBool::new(false));
    let own_flag = has_asked.clone();
    let own_supply = supply.clone();
    let fill = move |interleaved: &mut [f32], _: &_| {
        interleaved.fill(0.0);
        own_flag.store(true, Ordering::Relaxed);
        own_supply(interleaved.as_chunks_mut().0);
    };
    // Most errors pass, and one that does not stops the requests.
    let stream = device
        .build_output_stream(format, fill, |_| (), None)
        .map_err(|error| error.to_string())?;
    stream.play().map_err(|error| error.to_string())?;

    while supply(&mut []) {
        thread::sleep(LONGEST_SILENCE);
        if !has_asked.swap(false, Ordering::Relaxed) {
            return Err("the device has stopped".to_owned());
        }
    }
    Ok(())
}
