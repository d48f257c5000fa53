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

    /// The pixels that `text` inks, from the top left of its line. Some may come twice.
    pub fn ink(self, text: &str) -> impl Iterator<Item = Point> {
        let strokes = if self.bold { 1..3 } else { 0..1 };
        text.chars().zip(0i32..).flat_map(move |(character, place)| {
            let slot = (character as usize).wrapping_sub(' ' as usize).min(GLYPHS.len() - 1);
            let left = place.saturating_mul(self.advance as i32);
            let start = move |stroke| Point::new(left.saturating_add(stroke), 0);
            strokes
                .clone()
                .flat_map(move |stroke| GLYPHS[slot].iter().map(move |&at| start(stroke) + at))
        })
    }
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
    fn other_characters_show_the_fallback() {
        assert_eq!([ink('é'), ink('\n')], [ink('\x7f'), ink('\x7f')]);
    }
}
