//! Mixing sounds. Nothing here touches a device, so the same run gives the same samples anywhere.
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

mod mixer;

pub use mixer::Mixer;
