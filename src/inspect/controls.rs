//! The inspector's buttons, and their keys.

use super::layout::Layout;
use crate::geom::{Point, Rect, Screen, Window};
use crate::input::Key;
use crate::raster::Font;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Pause,
    Back,
    Call,
    Frame,
    Slow,
    SpeedOf1994,
    Planes,
    Strategy,
    Close,
}

/// Each with its label, its key as a US keyboard has it, and what it does.
const BUTTONS: [(Control, &str, &str, &str); 9] = [
    (Control::Pause, "Pause", ";", "Pause or resume"),
    (Control::Back, "Back", "[", "Take back one call"),
    (Control::Call, "Call", "]", "Make the next call"),
    (Control::Frame, "Frame", "Shift+]", "Finish this frame, or run the next"),
    (Control::Slow, "Slow", "Shift+[", "Run 4 or 16 times slower"),
    (Control::SpeedOf1994, "1994", "Shift+;", "Run as fast as an ISA card would"),
    (Control::Planes, "Planes", "Shift+F9", "Show the four planes side by side"),
    (Control::Strategy, "Strategy", "F8", "Change the blit strategy"),
    (Control::Close, "Close", "F9", "Close the inspector"),
];
/// Narrower readouts have no room for the keys.
pub(super) const ROOMY_WIDTH: u32 = 618;

impl Control {
    /// By the key's place, since other layouts lack these. The game and the editor use none of them.
    pub(super) fn of_key(place: Key, shift: bool) -> Option<Self> {
        Some(match (place, shift) {
            (Key::Semicolon, false) => Self::Pause,
            (Key::Semicolon, true) => Self::SpeedOf1994,
            (Key::LeftBracket, false) => Self::Back,
            (Key::LeftBracket, true) => Self::Slow,
            (Key::RightBracket, false) => Self::Call,
            (Key::RightBracket, true) => Self::Frame,
            (Key::F9, false) => Self::Close,
            (Key::F9, true) => Self::Planes,
            _ => return None,
        })
    }
}

pub(super) struct Button {
    pub(super) control: Control,
    pub(super) label: &'static str,
    pub(super) key: &'static str,
    pub(super) hint: &'static str,
    pub(super) area: Rect<Screen>,
}

/// On readouts of this width.
pub(super) fn buttons(width: u32) -> impl Iterator<Item = Button> {
    BUTTONS.into_iter().scan(4, move |left, (control, label, key, hint)| {
        let key_width = if width < ROOMY_WIDTH { 0 } else { Font::NARROW.width(key) + 3 };
        let area = Rect::new(*left, 4, Font::NARROW.width(label) + key_width + 7, 13);
        *left = area.right + 1;
        Some(Button { control, label, key, hint, area })
    })
}

pub(super) fn button_at(point: Point<Window>, layout: &Layout) -> Option<Button> {
    let point = layout.on_readouts(point)?;
    buttons(layout.readouts.size().width / layout.scale).find(|button| button.area.contains(point))
}
