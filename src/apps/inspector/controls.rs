//! The inspector's buttons, and their keys.

use crate::geom::{Point, Rect, Screen};
use crate::input::Key;
use crate::raster::Font;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Pause,
    Back,
    Call,
    Frame,
    Slow,
    Of1994,
    Planes,
    Strategy,
    Close,
}

/// Each with its label, and its key as a US keyboard shows it.
const BUTTONS: [(Control, &str, &str); 9] = [
    (Control::Pause, "Pause", ";"),
    (Control::Back, "Back", "["),
    (Control::Call, "Call", "]"),
    (Control::Frame, "Frame", "}"),
    (Control::Slow, "Slow", "{"),
    (Control::Of1994, "1994", ":"),
    (Control::Planes, "Planes", "Shift+F9"),
    (Control::Strategy, "Strategy", "F8"),
    (Control::Close, "Close", "F9"),
];

impl Control {
    /// By the key's place, since other layouts lack these. The game and the editor use none of them.
    pub(super) fn of_key(place: Key, shift: bool) -> Option<Self> {
        Some(match (place, shift) {
            (Key::Semicolon, false) => Self::Pause,
            (Key::Semicolon, true) => Self::Of1994,
            (Key::LeftBracket, false) => Self::Back,
            (Key::LeftBracket, true) => Self::Slow,
            (Key::RightBracket, false) => Self::Call,
            (Key::RightBracket, true) => Self::Frame,
            (Key::F9, false) => Self::Close,
            (Key::F9, true) => Self::Planes,
            _ => return None,
        })
    }

    pub(super) fn at(point: Point<Screen>) -> Option<Self> {
        buttons().find(|button| button.area.contains(point)).map(|button| button.control)
    }
}

pub(super) struct Button {
    pub(super) control: Control,
    pub(super) label: &'static str,
    pub(super) key: &'static str,
    pub(super) area: Rect<Screen>,
}

pub(super) fn buttons() -> impl Iterator<Item = Button> {
    BUTTONS.into_iter().scan(4, |left, (control, label, key)| {
        let area =
            Rect::new(*left, 4, Font::NARROW.width(label) + Font::NARROW.width(key) + 11, 13);
        *left = area.right + 2;
        Some(Button { control, label, key, area })
    })
}
