//! Choosing classic mode's 256 colours for a level that has no palette of its own.
//!
//! Each colour goes `through_dac`, which rounds it to the six bits a channel that a VGA can show.

use crate::raster::PALETTE_ENTRIES;
use std::time::Duration;

use crate::level::Flat;
use crate::raster::{Color, Palette};
use crate::scene::Scene;

/// A level whose colours must be reduced anyway leaves two entries free: black for what is beyond
/// the level, and white for text.
const ENTRIES_WHEN_REDUCED: usize = PALETTE_ENTRIES - 2;
/// Spare entries are filled with an even spread of colours: every mix of so many shades of red,
/// green and blue, coarsest first.
const CUBE_SHADES: [u32; 4] = [2, 3, 5, 6];

/// The level's own colours, reduced only if they are too many. Any room left goes to the
/// `reserved` ones and then to an even spread, for sprites and text.
pub(super) fn palette_for(scene: &Scene<'_>, reserved: &[Color]) -> Palette {
    let at_start = Flat { time: Duration::ZERO, ..scene.flat() };
    let colors = at_start.colors(Color::through_dac);
    let room = if colors.len() > PALETTE_ENTRIES { ENTRIES_WHEN_REDUCED } else { PALETTE_ENTRIES };
    let mut entries = colors.best(room);
    for color in &mut entries {
        *color = color.through_dac();
    }
    if entries.len() < PALETTE_ENTRIES {
        // Index 0 means transparent in a sprite, so the level's colours start at 1 where there is
        // room.
        entries.insert(0, Color::BLACK);
    }

    for &color in reserved {
        add_if_new(&mut entries, color);
    }
    for shades in CUBE_SHADES {
        for number in (0..shades.pow(3)).rev() {
            add_if_new(&mut entries, cube_color(shades, number));
        }
    }
    Palette::starting_with(&entries)
}

/// Adds `color`, unless it is there already at an index other than the transparent 0.
fn add_if_new(entries: &mut Vec<Color>, color: Color) {
    let color = color.through_dac();
    if !entries[1..].contains(&color) {
        entries.push(color);
    }
}

/// A colour of a cube, numbered from black to white with red changing fastest.
fn cube_color(shades: u32, number: u32) -> Color {
    let channel = |shade: u32| (shade % shades * u32::from(u8::MAX) / (shades - 1)) as u8;
    Color::rgb(channel(number), channel(number / shades), channel(number / shades.pow(2)))
}
