//! The colours of spacesuit that a player can wear.

use modex::raster::Color;

pub(super) struct Suit {
    pub(super) name: &'static str,
    /// The colour that stands for the suit in the interface.
    pub(super) color: Color,
}

/// The suits, in the order of the variants of the player's sheets.
pub(super) const SUITS: [Suit; 8] = [
    Suit { name: "Orange", color: Color::rgb(0xfb, 0x9a, 0x30) },
    Suit { name: "Blue", color: Color::rgb(0x49, 0x9e, 0xf7) },
    Suit { name: "Green", color: Color::rgb(0x55, 0xba, 0x45) },
    Suit { name: "Pink", color: Color::rgb(0xf3, 0x75, 0xb2) },
    Suit { name: "Violet", color: Color::rgb(0x9e, 0x61, 0xdf) },
    Suit { name: "Red", color: Color::rgb(0xf3, 0x55, 0x49) },
    Suit { name: "Teal", color: Color::rgb(0x2c, 0xbe, 0xae) },
    Suit { name: "Yellow", color: Color::rgb(0xfb, 0xdb, 0x3c) },
];
