//! The glyphs of each built-in font, made from the one drawing in `assets/font.txt` as the crate is built.

/// Bands of sixteen glyphs, a blank line apart; `#` is ink. The first six bands are U+0020 to
/// U+007F, and the other six are U+00A0 to U+00FF.
const DRAWING: &[u8] = include_bytes!("../../../assets/font.txt");
const GLYPHS_PER_BAND: usize = 16;
const GLYPH_COUNT: usize = 12 * GLYPHS_PER_BAND;
const DRAWN_WIDTH: usize = 5;
pub(super) const HEIGHT: usize = 8;

/// The glyph of U+007F is a box, which stands in for every character that the font lacks.
const FALLBACK_SLOT: usize = 0x7f - 0x20;
const FIRST_LATIN_1_SLOT: usize = FALLBACK_SLOT + 1;

/// The blank columns between two glyphs.
const GAP: u8 = 1;
pub(super) const NARROW_ADVANCE: u8 = DRAWN_WIDTH as u8 + GAP;
pub(super) const WIDE_ADVANCE: u8 = 8;
const PROPORTIONAL_SPACE_ADVANCE: u8 = 4;

pub(super) static NARROW: Glyphs = Glyphs::read_drawing();
pub(super) static WIDE: Glyphs = Glyphs::read_drawing().bold();
pub(super) static PROPORTIONAL: Glyphs = Glyphs::read_drawing().trimmed();

/// The picture of one character.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// The ink of each column from the left. Its lowest bit is the top row.
    columns: [u8; WIDE_ADVANCE as usize],
    /// The width of the cell in pixels, with the gap before the next character.
    pub(super) advance: u8,
}

impl Glyph {
    const BLANK: Self = Self { columns: [0; _], advance: NARROW_ADVANCE };

    /// The ink of each column of the cell.
    pub(super) fn columns(&self) -> &[u8] {
        &self.columns[..self.advance.into()]
    }

    /// Each stroke is a pixel wider, except where that would close a gap, as in `m` and `w`.
    const fn bold(self) -> Self {
        let mut columns = [0; _];
        let mut x = 0;
        while x < DRAWN_WIDTH {
            columns[x + 1] |= self.columns[x];
            columns[x + 2] |= self.columns[x] & !self.columns[x + 1] & !self.columns[x + 2];
            x += 1;
        }
        Self { columns, advance: WIDE_ADVANCE }
    }

    /// The glyph in a cell that has no blank column but the gap.
    const fn trimmed(self) -> Self {
        let ink = u64::from_le_bytes(self.columns);
        if ink == 0 {
            return Self { advance: PROPORTIONAL_SPACE_ADVANCE, ..self };
        }
        let ink = ink >> (ink.trailing_zeros() / u8::BITS * u8::BITS);
        let width = ink.ilog2() / u8::BITS + 1;
        Self { columns: ink.to_le_bytes(), advance: width as u8 + GAP }
    }
}

/// All the glyphs of one font, in the order of the drawing.
pub(super) struct Glyphs([Glyph; GLYPH_COUNT]);

impl Glyphs {
    const fn read_drawing() -> Self {
        let mut glyphs = [Glyph::BLANK; GLYPH_COUNT];
        let mut line = 0;
        let mut column = 0;
        let mut rest = DRAWING;
        while let [letter, after @ ..] = rest {
            rest = after;
            if *letter == b'#' {
                // One space parts each glyph of the drawing from the next.
                let slot = line / HEIGHT * GLYPHS_PER_BAND + column / (DRAWN_WIDTH + 1);
                glyphs[slot].columns[column % (DRAWN_WIDTH + 1)] |= 1 << (line % HEIGHT);
            }
            if !letter.is_ascii_control() {
                column += 1;
            } else if column > 0 {
                column = 0;
                line += 1;
            }
        }
        Self(glyphs)
    }

    const fn bold(mut self) -> Self {
        let mut slot = 0;
        while slot < GLYPH_COUNT {
            self.0[slot] = self.0[slot].bold();
            slot += 1;
        }
        self
    }

    const fn trimmed(mut self) -> Self {
        let mut slot = 0;
        while slot < GLYPH_COUNT {
            self.0[slot] = self.0[slot].trimmed();
            slot += 1;
        }
        self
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
