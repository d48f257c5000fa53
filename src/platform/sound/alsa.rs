//! Playing through ALSA, whose library is loaded as the program runs, so that no build needs it.
//! PulseAudio and PipeWire are reached through it too.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{ptr, thread};

use libloading::Library;

use super::request::{SAMPLES_PER_REQUEST, Supply};
use crate::audio::Mixer;

const PLAYBACK: c_int = 0;
const NATIVE_16_BITS: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 50_000;
/// How far ahead of the clock a device may take samples.
const MOST_LEAD: Duration = Duration::from_millis(100);

type Handle = *mut c_void;

struct Alsa {
    open: unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Handle, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
    describe: unsafe extern "C" fn(c_int) -> *const c_char,
    /// The functions are valid for as long as this is loaded.
    _library: Library,
}

static ALSA: LazyLock<Result<Alsa, libloading::Error>> = LazyLock::new(Alsa::load);

/// An open device.
struct Pcm {
    alsa: &'static Alsa,
    handle: Handle,
}

/// Plays until `supply` ends. Fails if there is no device, or if it goes.
pub(super) fn play(supply: &Supply) -> Result<(), String> {
    let pcm = Pcm::open(ALSA.as_ref().map_err(ToString::to_string)?)?;
    // A real device paces the writes. A file or a null device does not, so they are held to just over its rate.
    let least_time =
        Duration::from_secs(SAMPLES_PER_REQUEST as u64) / (Mixer::RATE + Mixer::RATE / 500);
    let mut due = Instant::now();
    let mut request = [[0.0; 2]; SAMPLES_PER_REQUEST];
    while supply(&mut request) {
        pcm.write(&request.map(|pair| pair.map(|sample| (sample * f32::from(i16::MAX)) as i16)))?;
        let now = Instant::now();
        due = due.max(now) + least_time;
        thread::sleep(due.saturating_duration_since(now + MOST_LEAD));
    }
    Ok(())
}

/// With no card, ALSA would print many lines.
extern "C" fn ignore_message() {}

impl Alsa {
    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: The types are those of ALSA's `pcm.h` and `error.h`, whose ABI is fixed for version 2. The
        // handler reads none of its arguments, which the C calling convention leaves to the caller to remove.
        unsafe {
            let library = Library::new("libasound.so.2")?;
            let set_handler = *library.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>(
                b"snd_lib_error_set_handler\0",
            )?;
            set_handler(ignore_message);
            Ok(Self {
                open: *library.get(b"snd_pcm_open\0")?,
                set_params: *library.get(b"snd_pcm_set_params\0")?,
                write: *library.get(b"snd_pcm_writei\0")?,
                recover: *library.get(b"snd_pcm_recover\0")?,
                close: *library.get(b"snd_pcm_close\0")?,
                describe: *library.get(b"snd_strerror\0")?,
                _library: library,
            })
        }
    }

    fn check(&self, code: c_int) -> Result<(), String> {
        if code >= 0 {
            return Ok(());
        }
        // SAFETY: `snd_strerror` gives a string that ends in a zero, for any code.
        let text = unsafe { CStr::from_ptr((self.describe)(code)) };
        Err(format!("ALSA: {}", text.to_string_lossy()))
    }
}

impl Pcm {
    fn open(alsa: &'static Alsa) -> Result<Self, String> {
        let mut handle = ptr::null_mut();
        // SAFETY: Both pointers are valid for the call.
        alsa.check(unsafe { (alsa.open)(&raw mut handle, c"default".as_ptr(), PLAYBACK, 0) })?;
        let pcm = Self { alsa, handle };
        let channels = 2;
        let may_resample = 1;
        // SAFETY: The handle is open.
        alsa.check(unsafe {
            (alsa.set_params)(
                handle,
                NATIVE_16_BITS,
                INTERLEAVED,
                channels,
                Mixer::RATE,
                may_resample,
                LATENCY_MICROSECONDS,
            )
        })?;
        Ok(pcm)
    }

    fn write(&self, mut pairs: &[[i16; 2]]) -> Result<(), String> {
        // After running dry, a device needs one recovery. One that needs many in a row is gone.
        const MOST_RECOVERIES: u32 = 4;
        let mut recoveries = 0;
        while !pairs.is_empty() {
            // SAFETY: The handle is open, and `pairs` holds that many frames in the format that was set.
            let written = unsafe {
                (self.alsa.write)(self.handle, pairs.as_ptr().cast(), pairs.len() as c_ulong)
            };
            if let Ok(written) = usize::try_from(written) {
                pairs = pairs.get(written..).unwrap_or_default();
            } else if recoveries == MOST_RECOVERIES {
                return self.alsa.check(written as c_int);
            } else {
                recoveries += 1;
                // SAFETY: The handle is open.
                let code = unsafe { (self.alsa.recover)(self.handle, written as c_int, 1) };
                self.alsa.check(code)?;
            }
        }
        Ok(())
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: The handle is open, and is not used again.
        unsafe { (self.alsa.close)(self.handle) };
    }
}
