//! The name and the colour that the inspector gives to each [`Purpose`]: the reason for which the
//! renderer made a call to the video card.

use crate::raster::Color;
use crate::vga::{Purpose, Step};

pub(super) const PLAIN: Color = Color::rgb(150, 160, 180);
pub(super) const BLUE: Color = Color::rgb(64, 216, 255);
pub(super) const GREEN: Color = Color::rgb(88, 255, 96);
pub(super) const RED: Color = Color::rgb(255, 80, 72);
pub(super) const YELLOW: Color = Color::rgb(255, 240, 80);
const ORANGE: Color = Color::rgb(255, 150, 48);
const VIOLET: Color = Color::rgb(176, 144, 255);
const PINK: Color = Color::rgb(255, 96, 208);

/// The purposes whose calls are outlined in video memory and counted, in the order of the counts.
pub(super) const MARKED: [Purpose; 6] = [
    Purpose::PageCopy,
    Purpose::NewCell,
    Purpose::Repair,
    Purpose::ChangedCell,
    Purpose::Sprite,
    Purpose::Front,
];

/// How the calls of one purpose are shown.
pub(super) struct Legend {
    pub(super) name: &'static str,
    pub(super) color: Color,
}

impl Legend {
    pub(super) fn of_kind(step: &Step) -> Self {
        match (step.source(), step.target()) {
            (Some(_), _) => Self { name: "transfer", color: GREEN },
            (None, Some(_)) => Self { name: "draw", color: PINK },
            (None, None) => Self::of(Purpose::Other),
        }
    }

    pub(super) fn of(purpose: Purpose) -> Self {
        match purpose {
            Purpose::PageCopy => Self { name: "page copy", color: BLUE },
            Purpose::NewCell => Self { name: "new cell", color: GREEN },
            Purpose::Repair => Self { name: "repair", color: ORANGE },
            Purpose::ChangedCell => Self { name: "changed", color: VIOLET },
            Purpose::Sprite => Self { name: "sprite", color: PINK },
            Purpose::Front => Self { name: "front", color: YELLOW },
            Purpose::Interface => Self { name: "interface", color: PLAIN },
            Purpose::TileLoad => Self { name: "tile load", color: PLAIN },
            _ => Self { name: "show", color: Color::WHITE },
        }
    }
}
