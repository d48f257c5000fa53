//! The glyphs of each built-in font, made from the one drawing in `assets/font.txt`.

use std::sync::LazyLock;

use crate::geom::Point;

/// Bands of sixteen glyphs, a blank line apart; `#` is ink. The first six bands are U+0020 to
/// U+007F, and the other six are U+00A0 to U+00FF.
const DRAWING: &str = include_str!("../../../assets/font.txt");
const GLYPHS_PER_BAND: usize = 16;
const DRAWN_WIDTH: usize = 5;
pub(super) const HEIGHT: usize = 8;

/// The glyph of U+007F is a box, which stands in for every character that the font lacks.
const FALLBACK_SLOT: usize = 0x7f - 0x20;
const FIRST_LATIN_1_SLOT: usize = FALLBACK_SLOT + 1;

/// The blank columns between two glyphs.
const GAP: u32 = 1;
pub(super) const NARROW_ADVANCE: u32 = DRAWN_WIDTH as u32 + GAP;
pub(super) const WIDE_ADVANCE: u32 = 8;
const PROPORTIONAL_SPACE_ADVANCE: u32 = 4;

pub(super) static NARROW: LazyLock<Glyphs> = LazyLock::new(Glyphs::read_drawing);
pub(super) static WIDE: LazyLock<Glyphs> = LazyLock::new(|| NARROW.map(Glyph::bold));
pub(super) static PROPORTIONAL: LazyLock<Glyphs> = LazyLock::new(|| NARROW.map(Glyph::trimmed));

/// The picture of one character.
pub(super) struct Glyph {
    /// The inked pixels, from the top left of the character's cell.
    pub(super) ink: Vec<Point>,
    /// The width of the cell in pixels, with the gap before the next character.
    pub(super) advance: u32,
}

impl Glyph {
    fn read(band: &[&str], place_in_band: usize) -> Self {
        // One space parts each glyph of the drawing from the next.
        let left = place_in_band * (DRAWN_WIDTH + 1);
        let mut ink = Vec::new();
        for (y, line) in band.iter().enumerate() {
            for x in 0..DRAWN_WIDTH {
                if line.as_bytes()[left + x] == b'#' {
                    ink.push(Point::new(x as i32, y as i32));
                }
            }
        }
        Self { ink, advance: NARROW_ADVANCE }
    }

    /// Each stroke is a pixel wider, except where that would close a gap, as in `m` and `w`.
    fn bold(&self) -> Self {
        let one_right = Point::new(1, 0);
        let two_right = Point::new(2, 0);
        let mut ink: Vec<Point> = self.ink.iter().map(|&at| at + one_right).collect();
        for &at in &self.ink {
            if !self.ink.contains(&(at + one_right)) && !self.ink.contains(&(at + two_right)) {
                ink.push(at + two_right);
            }
        }
        Self { ink, advance: WIDE_ADVANCE }
    }

    /// The glyph in a cell that has no blank column but the gap.
    fn trimmed(&self) -> Self {
        let columns = self.ink.iter().map(|at| at.x);
        let Some(first) = columns.clone().min() else {
            return Self { ink: Vec::new(), advance: PROPORTIONAL_SPACE_ADVANCE };
        };
        let last = columns.max().unwrap_or(first);
        let ink = self.ink.iter().map(|&at| at - Point::new(first, 0)).collect();
        Self { ink, advance: last.abs_diff(first) + 1 + GAP }
    }
}

/// All the glyphs of one font, in the order of the drawing.
pub(super) struct Glyphs(Vec<Glyph>);

impl Glyphs {
    fn read_drawing() -> Self {
        let lines: Vec<&str> = DRAWING.lines().filter(|line| !line.is_empty()).collect();
        let mut glyphs = Vec::new();
        for band in lines.chunks(HEIGHT) {
            for place_in_band in 0..GLYPHS_PER_BAND {
                glyphs.push(Glyph::read(band, place_in_band));
            }
        }
        Self(glyphs)
    }

    fn map(&self, change: impl Fn(&Glyph) -> Glyph) -> Self {
        Self(self.0.iter().map(change).collect())
    }

    #[inline]
    pub(super) fn of(&self, character: char) -> &Glyph {
        let slot = match character as usize {
            code @ 0x20..=0x7e => code - 0x20,
            code @ 0xa0..=0xff => code - 0xa0 + FIRST_LATIN_1_SLOT,
            _ => FALLBACK_SLOT,
        };
        &self.0[slot]
    }
}
