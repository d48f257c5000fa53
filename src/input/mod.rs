//! Keys, buttons and the pointer, as one snapshot a tick, and the bindings of keys to actions.
//!
//! An app reads its [`Input`] directly, or through [`Bindings`] if the player may choose the keys.
//!
//! ```
//! use modex::geom::Size;
//! use modex::input::{Bindings, Event, Input, Key};
//!
//! let keys = Bindings::new().with("jump", [Key::Space, Key::PadA]).with("fire", [Key::X]);
//!
//! // The engine makes the input. A test can make its own.
//! let mut input = Input::new(Size::new(320, 200));
//! input.apply(Event::press(Key::PadA));
//! assert!(keys.pressed(&input, "jump"));
//! assert!(!keys.held(&input, "fire"));
//! ```

mod bindings;
mod event;
mod key;
mod repeat_timer;
mod scan_code;
mod snapshot;

pub use bindings::Bindings;
pub use event::{Event, Moment};
pub use key::{Key, UnknownKey};
pub use snapshot::Input;
