//! What the keys, the wheel and the gamepads mean to a widget.

use crate::input::Key;

/// A move in an interface, whichever key or button made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Navigation {
    /// Goes up a row.
    Up,
    /// Goes down a row.
    Down,
    /// Goes left, or lowers a value.
    Left,
    /// Goes right, or raises a value.
    Right,
    /// Goes to the next control, as Tab does.
    Next,
    /// Goes to the control before, as Shift+Tab does.
    Previous,
    /// Turns back a page.
    PageUp,
    /// Turns to the next page.
    PageDown,
    /// Presses a button or submits a form, as Enter does.
    Confirm,
    /// Presses a button or changes an option, but never submits a form, as Space does.
    Activate,
    /// Backs out, as Escape does.
    Cancel,
}

impl Navigation {
    /// The usual meaning of a key, of a notch of the wheel, or of a button on either gamepad.
    /// `shift` is whether Shift is down.
    pub fn of_key(key: Key, shift: bool) -> Option<Self> {
        let navigation = match key {
            Key::Up | Key::PadUp | Key::Pad2Up => Self::Up,
            Key::Down | Key::PadDown | Key::Pad2Down => Self::Down,
            Key::Left | Key::PadLeft | Key::Pad2Left => Self::Left,
            Key::Right | Key::PadRight | Key::Pad2Right => Self::Right,
            Key::Tab if shift => Self::Previous,
            Key::Tab => Self::Next,
            Key::PageUp | Key::WheelUp => Self::PageUp,
            Key::PageDown | Key::WheelDown => Self::PageDown,
            Key::Enter | Key::PadA | Key::Pad2A | Key::PadStart | Key::Pad2Start => Self::Confirm,
            Key::Space => Self::Activate,
            Key::Escape | Key::PadB | Key::Pad2B => Self::Cancel,
            _ => return None,
        };
        Some(navigation)
    }
}
