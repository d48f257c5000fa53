//! Sounds, music and their mixer. Nothing here touches a device, so the same run gives the same samples anywhere.
//!
//! An app keeps a [`Mixer`], starts sounds on it as it ticks, and hands it to the engine in
//! `App::mixer`. The engine takes one tick of sound from it after each tick.
//!
//! ```
//! use std::sync::Arc;
//!
//! use modex::audio::Mixer;
//!
//! let click: Arc<[f32]> = Arc::new([1.0, -1.0]);
//! let mut mixer = Mixer::new();
//! mixer.play(&click, 0.5);
//!
//! let mut output = [[0.0; 2]; 3];
//! mixer.mix(&mut output);
//! assert_eq!(output, [[0.5, 0.5], [-0.5, -0.5], [0.0, 0.0]]);
//! assert!(!mixer.is_playing());
//! ```
//!
//! A [`Sound`] is a WAV, an OGG, a tracker's module or a [score], and can be music or an effect.
//!
//! ```
//! use std::time::Duration;
//!
//! use modex::audio::{Mixer, Sound};
//!
//! let tune = Sound::decode(b"version 1\nvoice tune flute\npart A\ntune c5 e5 g5:2\nloop A")?;
//! let mut mixer = Mixer::new();
//! mixer.set_music_volume(0.5);
//! mixer.play_music(&tune, Duration::from_millis(300));
//! assert!(mixer.is_playing());
//! # Ok::<(), modex::audio::SoundError>(())
//! ```

mod error;
mod limiter;
mod mixer;
mod playhead;
mod rate;
mod recording;
pub mod score;
mod sound;
mod tracker;

pub use error::SoundError;
pub use mixer::Mixer;
pub use sound::Sound;
