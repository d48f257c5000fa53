//! The name and the colour of each reason for a call.

use crate::raster::Color;
use crate::vga::Purpose;

pub(super) const PLAIN: Color = Color::rgb(150, 160, 180);
pub(super) const BLUE: Color = Color::rgb(64, 216, 255);
pub(super) const GREEN: Color = Color::rgb(88, 255, 96);
pub(super) const RED: Color = Color::rgb(255, 80, 72);
pub(super) const YELLOW: Color = Color::rgb(255, 240, 80);

/// Those that are marked in memory.
pub(super) const MARKED: [(Purpose, &str, Color); 6] = [
    (Purpose::PageCopy, "page copy", BLUE),
    (Purpose::NewCell, "new cell", GREEN),
    (Purpose::Repair, "repair", Color::rgb(255, 150, 48)),
    (Purpose::ChangedCell, "changed", Color::rgb(176, 144, 255)),
    (Purpose::Sprite, "sprite", Color::rgb(255, 96, 208)),
    (Purpose::Front, "front", YELLOW),
];

pub(super) fn marked(purpose: Purpose) -> Option<(&'static str, Color)> {
    MARKED.iter().find(|own| own.0 == purpose).map(|&(_, name, color)| (name, color))
}

pub(super) fn of(purpose: Purpose) -> (&'static str, Color) {
    marked(purpose).unwrap_or(match purpose {
        Purpose::Interface => ("interface", PLAIN),
        Purpose::TileLoad => ("tile load", PLAIN),
        _ => ("show", Color::WHITE),
    })
}
