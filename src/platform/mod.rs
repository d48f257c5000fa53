//! Running an [`App`]: the session, input scripts, saved settings, and the windows and the speaker.
//!
//! Most programs implement [`App`] and call [`run`] or `launch`, which open a window and loop. In
//! a browser, `launch` runs it in its [`Page`]. A host with a loop of its own drives a [`Session`]. Tests use [`play`].
//!
//! ```
//! use modex::prelude::*;
//!
//! #[derive(Default)]
//! struct Counter {
//!     presses: u32,
//! }
//!
//! impl App for Counter {
//!     fn tick(&mut self, input: &Input) -> Flow {
//!         if input.pressed(Key::Space) {
//!             self.presses += 1;
//!         }
//!         Flow::Continue
//!     }
//!
//!     fn draw(&mut self, mut frame: BitmapMut<'_, Color>) {
//!         frame.fill(Color::BLACK);
//!     }
//! }
//!
//! let mut counter = Counter::default();
//! modex::platform::play(&mut counter, Size::new(320, 200), &"tap Space\ntap Space".parse()?)?;
//! assert_eq!(counter.presses, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod capture;
mod clock;
mod controls;
mod error;
mod event_queue;
mod film;
mod frame_size;
mod icon;
mod options;
mod pads;
mod page;
mod recorder;
mod run;
mod script;
mod session;
mod sound;
mod stderr;
mod stored;
mod tick;
#[cfg(feature = "window")]
mod window;

pub use app::App;
pub use error::RunError;
pub use options::{Backend, RunOptions};
pub use page::{Page, PageFile};
#[cfg(any(feature = "cli", target_family = "wasm"))]
pub use run::launch;
pub use run::{play, run, run_with_script};
pub use script::{Script, ScriptError};
pub use session::Session;
pub use sound::Speaker;
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub(crate) use stderr::to_stderr;
pub use stored::Stored;
pub use tick::{Flow, TICKS_PER_SECOND};
