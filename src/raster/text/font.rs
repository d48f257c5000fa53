//! The built-in fonts: measuring a line of text, and finding the pixels that it inks.

use super::accents::shown_characters;
use super::glyphs::{self, Glyphs};
use crate::geom::Point;

/// A way of spacing the built-in glyphs, which are those of ASCII and Latin-1.
///
/// A letter of Latin Extended-A shows without its accent, and any other character as a box. A
/// combining accent joins the letter before it, and takes no room.
///
/// ```
/// use modex::raster::Font;
///
/// assert_eq!(Font::NARROW.width("¡Olé!"), 30);
/// assert_eq!(Font::NARROW.width("¡Ole\u{301}!"), 30);
/// assert_eq!(Font::PROPORTIONAL.width("¡Olé!"), 21);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    face: Face,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Face {
    Wide,
    Narrow,
    Proportional,
}

impl Font {
    /// Bold and 8 pixels a character, as text was on a VGA: 40 to a line of 320 pixels.
    pub const WIDE: Self = Self { face: Face::Wide };
    /// 6 pixels a character: 53 to a line of 320 pixels.
    pub const NARROW: Self = Self { face: Face::Narrow };
    /// The glyphs of [`NARROW`](Self::NARROW), each only as wide as its ink and a pixel's gap.
    /// All digits have one width, so a changing number stays still.
    pub const PROPORTIONAL: Self = Self { face: Face::Proportional };
    /// The height of a line, in pixels.
    pub const HEIGHT: u32 = glyphs::HEIGHT as u32;

    /// The width of a character in pixels, or in a proportional font, of the widest.
    pub const fn advance(self) -> u32 {
        match self.face {
            Face::Wide => glyphs::WIDE_ADVANCE as u32,
            Face::Narrow | Face::Proportional => glyphs::NARROW_ADVANCE as u32,
        }
    }

    /// The width of `text` in pixels, with the gap after its last character. It is the sum of the
    /// widths of its characters.
    pub fn width(self, text: &str) -> u32 {
        let glyphs = self.glyphs();
        let mut width = 0u32;
        for character in shown_characters(text) {
            width = width.saturating_add(glyphs.of(character).advance.into());
        }
        width
    }

    /// The pixels that `text` inks, from the top left of its line.
    pub fn ink(self, text: &str) -> impl Iterator<Item = Point> {
        self.columns(text).zip(0..).flat_map(|(mut ink, x)| {
            std::iter::from_fn(move || {
                let y = ink.trailing_zeros() as i32;
                ink &= ink.checked_sub(1)?;
                Some(Point::new(x, y))
            })
        })
    }

    /// The ink of each column of `text` from the left. Its lowest bit is the top row.
    pub(crate) fn columns(self, text: &str) -> impl Iterator<Item = u8> {
        let glyphs = self.glyphs();
        shown_characters(text).flat_map(|character| glyphs.of(character).columns()).copied()
    }

    fn glyphs(self) -> &'static Glyphs {
        match self.face {
            Face::Wide => &glyphs::WIDE,
            Face::Narrow => &glyphs::NARROW,
            Face::Proportional => &glyphs::PROPORTIONAL,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::Rect;

    const FONTS: [Font; 3] = [Font::WIDE, Font::NARROW, Font::PROPORTIONAL];

    fn ink(font: Font, text: &str) -> Vec<Point> {
        let mut ink: Vec<Point> = font.ink(text).collect();
        ink.sort_by_key(|at| [at.y, at.x]);
        ink
    }

    /// Every character that has a glyph. The no-break space is left out, as it repeats the space.
    fn characters() -> impl Iterator<Item = String> {
        (' '..='\x7f').chain('\u{a1}'..='\u{ff}').map(String::from)
    }

    #[test]
    fn every_printable_character_has_a_glyph_of_its_own() {
        for font in FONTS {
            assert!(ink(font, " \u{a0}").is_empty());
            let mut seen = Vec::new();
            for character in characters() {
                let glyph = ink(font, &character);
                assert!(!seen.contains(&glyph), "{character} repeats another in {font:?}");
                seen.push(glyph);
            }
        }
    }

    #[test]
    fn a_capital_with_an_accent_differs_from_its_small_letter_by_several_pixels() {
        for capital in ('À'..='Þ').filter(|letter| letter.is_uppercase()) {
            let large = ink(Font::NARROW, &capital.to_string());
            let small = ink(Font::NARROW, &capital.to_lowercase().to_string());
            let shared = large.iter().filter(|at| small.contains(at)).count();
            assert!(large.len() + small.len() - 2 * shared >= 3, "{capital}");
        }
    }

    #[test]
    fn each_glyph_is_inside_its_width_and_the_next_starts_there() {
        for font in FONTS {
            for character in characters() {
                let width = font.width(&character);
                assert!(width <= font.advance());
                let before_gap = Rect::new(0, 0, width - 1, Font::HEIGHT);
                assert!(font.ink(&character).all(|at| before_gap.contains(at)), "{character}");

                let pair = format!("{character}H");
                let moved = font.ink("H").map(|at| at + Point::new(width as i32, 0));
                assert!(font.ink(&pair).eq(font.ink(&character).chain(moved)), "{pair}");
                assert_eq!(font.width(&pair), width + font.width("H"));
            }
        }
    }

    #[test]
    fn proportional_digits_have_one_width() {
        for digit in '0'..='9' {
            assert_eq!(Font::PROPORTIONAL.width(&digit.to_string()), 6);
        }
        assert_eq!(Font::PROPORTIONAL.width("i!"), 6);
    }

    #[test]
    fn a_combining_accent_joins_its_letter_and_takes_no_room() {
        let accents = [
            ["\u{300}", "AEIOUaeiou", "ÀÈÌÒÙàèìòù"],
            ["\u{301}", "AEIOUYaeiouyz", "ÁÉÍÓÚÝáéíóúýź"],
            ["\u{302}", "AEIOUaeiou", "ÂÊÎÔÛâêîôû"],
            ["\u{303}", "ANOano", "ÃÑÕãñõ"],
            ["\u{308}", "AEIOUaeiouy", "ÄËÏÖÜäëïöüÿ"],
            ["\u{30a}", "Aau", "Ååů"],
            ["\u{327}", "Cc", "Çç"],
        ];
        for font in FONTS {
            for [mark, plain, accented] in accents {
                let apart: String = plain.chars().map(|letter| format!("{letter}{mark}")).collect();
                assert_eq!(ink(font, &apart), ink(font, accented), "{accented}");
                assert_eq!(font.width(&apart), font.width(plain), "{accented}");
            }
            assert_eq!(ink(font, "\u{301}e\u{302}\u{301}x"), ink(font, "êx"));
        }
    }

    #[test]
    fn letters_past_latin_1_lose_their_accent_and_other_characters_show_the_fallback() {
        assert_eq!(ink(Font::NARROW, "ĀŁódź Dvořák ž"), ink(Font::NARROW, "ALódz Dvorák z"));
        assert_eq!(ink(Font::NARROW, "я\n\u{9f}\u{180}"), ink(Font::NARROW, "\x7f\x7f\x7f\x7f"));
    }
}
