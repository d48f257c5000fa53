//! What the user can do: the events that a window or a script reports.

use super::key::Key;
use crate::geom::{Point, Size, Window};

/// Something that the user did, in a window or in a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A key or button went down.
    #[non_exhaustive]
    Press {
        /// What is printed on the key.
        key: Key,
        /// The key in its place on a US keyboard.
        position: Key,
    },
    /// The key or button that was pressed as this one came up.
    Release(Key),
    /// A character was typed, after the press of any key that made it.
    Text(char),
    /// The pointer moved, perhaps beyond the window during a drag.
    Move(Point<Window>),
    /// The pointer left the window.
    Leave,
    /// The window has a new size.
    Resize(Size<Window>),
    /// The user asked to close the window.
    Close,
}

impl Event {
    /// The press of a button, or of a key that is where a US keyboard has it.
    pub const fn press(key: Key) -> Self {
        Self::press_at(key, key)
    }

    /// The press of a key that is where a US keyboard has `position`.
    pub const fn press_at(key: Key, position: Key) -> Self {
        Self::Press { key, position }
    }
}

/// An event with the modifier keys and the pointer as they were at that instant, so that input
/// faster than a tick keeps its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// What happened.
    pub event: Event,
    /// Whether Ctrl, or Cmd on macOS, was down.
    pub ctrl: bool,
    /// Whether Shift was down.
    pub shift: bool,
    /// Where the pointer was, unless it was away from the window.
    pub pointer: Option<Point<Window>>,
}
