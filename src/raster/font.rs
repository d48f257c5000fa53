//! The built-in font: printable ASCII in 8x8 cells.

use std::sync::LazyLock;

use crate::geom::{Point, Size};

/// Bands of sixteen glyphs from the space on, a blank line apart; `#` is ink. The last glyph
/// stands in for every character that the font lacks.
const DRAWING: &str = include_str!("../../assets/font.txt");
const GLYPH_WIDTH: usize = 5;
const GLYPH_HEIGHT: usize = 8;
const GLYPHS_PER_BAND: usize = 16;

static GLYPHS: LazyLock<Vec<Vec<Point>>> = LazyLock::new(|| {
    let lines: Vec<&str> = DRAWING.lines().filter(|line| !line.is_empty()).collect();
    let cell = Size::new(GLYPH_WIDTH as u32, GLYPH_HEIGHT as u32).bounds();
    let ink = |band: &[&str], slot: usize| {
        let left = slot * (GLYPH_WIDTH + 1);
        cell.points()
            .filter(|at: &Point| band[at.y as usize].as_bytes()[left + at.x as usize] == b'#')
            .collect()
    };
    lines
        .chunks(GLYPH_HEIGHT)
        .flat_map(|band| (0..GLYPHS_PER_BAND).map(move |slot| ink(band, slot)))
        .collect()
});

/// Each stroke is a pixel wider, except where that would close a gap, as in `m` and `w`.
static BOLD_GLYPHS: LazyLock<Vec<Vec<Point>>> = LazyLock::new(|| {
    let right = |at: Point, by| at + Point::new(by, 0);
    let embolden = |glyph: &Vec<Point>| {
        let has_room = |at: &&Point| (1..=2).all(|by| !glyph.contains(&right(**at, by)));
        let added = glyph.iter().filter(has_room).map(|&at| right(at, 2));
        glyph.iter().map(|&at| right(at, 1)).chain(added).collect()
    };
    GLYPHS.iter().map(embolden).collect()
});

/// A way of spacing the built-in glyphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    advance: u32,
    bold: bool,
}

impl Font {
    /// Bold and 8 pixels a character, as text was on a VGA: 40 to a line.
    pub const WIDE: Self = Self { advance: 8, bold: true };
    /// 6 pixels a character: 53 to a line.
    pub const NARROW: Self = Self { advance: 6, bold: false };
    /// The height of a line, in pixels.
    pub const HEIGHT: u32 = GLYPH_HEIGHT as u32;

    /// The width of a character, in pixels.
    pub const fn advance(self) -> u32 {
        self.advance
    }

    /// The width of `text`, in pixels.
    pub fn width(self, text: &str) -> u32 {
        (text.chars().count() as u32).saturating_mul(self.advance)
    }

    /// The pixels that `text` inks, from the top left of its line.
    pub fn ink(self, text: &str) -> impl Iterator<Item = Point> {
        let glyphs = if self.bold { &*BOLD_GLYPHS } else { &*GLYPHS };
        text.chars().zip(0i32..).flat_map(move |(character, place)| {
            let slot =
                (unaccented(character) as usize).wrapping_sub(' ' as usize).min(glyphs.len() - 1);
            let start = Point::new(place.saturating_mul(self.advance as i32), 0);
            glyphs[slot].iter().map(move |&at| start + at)
        })
    }
}

/// The plain letter for one of Latin-1, so that names stay readable.
fn unaccented(character: char) -> char {
    const PLAIN: &[u8; 64] = b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
    PLAIN.get((character as usize).wrapping_sub(0xc0)).map_or(character, |&plain| plain.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ink(character: char) -> Vec<Point> {
        Font::NARROW.ink(&character.to_string()).collect()
    }

    #[test]
    fn every_printable_character_has_a_glyph_of_its_own() {
        let glyphs: Vec<_> = (' '..='\x7f').map(ink).collect();
        assert!(glyphs[0].is_empty());
        for (slot, glyph) in glyphs.iter().enumerate() {
            assert!(!glyphs[..slot].contains(glyph), "glyph {slot} repeats another");
        }
    }

    #[test]
    fn accents_are_dropped_and_other_characters_show_the_fallback() {
        assert_eq!(['é', 'Ø', 'я', '\n'].map(ink), ['e', 'O', '\x7f', '\x7f'].map(ink));
    }
}
