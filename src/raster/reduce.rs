//! From any number of colours to a palette, and from a colour to its index.

use std::collections::HashMap;

use quantette::deps::palette::Srgb;
use quantette::wu::{BinnerU8x3, WuU8x3};
use quantette::{PaletteCounts, PaletteSize};

use super::{BitmapRef, Color, Palette};

/// How often each colour occurs. Alpha is ignored.
#[derive(Clone, Debug, Default)]
pub(crate) struct Histogram(HashMap<Color, u32>);

impl Histogram {
    pub(crate) fn add(&mut self, color: Color, count: usize) {
        let total = self.0.entry(color.with_alpha(u8::MAX)).or_default();
        *total = total.saturating_add(u32::try_from(count).unwrap_or(u32::MAX));
    }

    /// Adds what `shown` makes of each pixel that is not transparent.
    pub(crate) fn add_picture(
        &mut self,
        picture: BitmapRef<'_, Color>,
        shown: impl Fn(Color) -> Color,
    ) {
        for run in picture.rows().flat_map(|row| row.chunk_by(|a, b| a == b)) {
            if !run[0].is_transparent() {
                self.add(shown(run[0]), run.len());
            }
        }
    }

    pub(crate) fn without(&self, other: &Self) -> Self {
        Self(
            self.0
                .iter()
                .filter(|(color, _)| !other.0.contains_key(color))
                .map(|(&color, &count)| (color, count))
                .collect(),
        )
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// Its colours from dark to light if there are at most `most`, else the `most` that best stand
    /// for them.
    pub(crate) fn best(&self, most: usize) -> Vec<Color> {
        let mut colors =
            if self.len() <= most { self.0.keys().copied().collect() } else { self.reduced(most) };
        colors.sort_by_key(|color| (color.lightness(), color.to_rgba()));
        colors
    }

    fn reduced(&self, most: usize) -> Vec<Color> {
        const FITS: &str =
            "the square roots of at most 2^24 counts are capped to add up within 32 bits";
        let srgb = |[red, green, blue, _]: [u8; 4]| Srgb::new(red, green, blue);
        // By the root of its count, a small bright detail is not lost to a large plain sky.
        let weighed = self
            .0
            .iter()
            .map(|(color, count)| (srgb(color.to_rgba()), count.isqrt().clamp(1, 255)));
        let (colors, weights) = weighed.unzip();
        let counts = PaletteCounts::new(colors, weights).expect(FITS);
        let boxes =
            WuU8x3::run_palette_counts(&counts, BinnerU8x3::<64, 64, 64>::new()).expect(FITS);
        let palette = boxes.palette(PaletteSize::from_usize_clamped(most));
        palette.iter().map(|color| Color::rgb(color.red, color.green, color.blue)).collect()
    }
}

/// A palette that remembers the answers of [`Palette::nearest`].
#[derive(Clone, Debug)]
pub(crate) struct Matcher {
    palette: Palette,
    /// Each colour has one place here, which it takes from whatever was there.
    answers: Vec<Option<(Color, u8)>>,
}

impl Matcher {
    const PLACE_BITS: u32 = 14;

    pub(crate) fn new(palette: Palette) -> Self {
        Self { palette, answers: vec![None; 1 << Self::PLACE_BITS] }
    }

    pub(crate) fn palette(&self) -> &Palette {
        &self.palette
    }

    pub(crate) fn index_of(&mut self, color: Color) -> u8 {
        let place =
            bytemuck::cast::<_, u32>(color).wrapping_mul(0x9e37_79b1) >> (32 - Self::PLACE_BITS);
        let answer = &mut self.answers[place as usize];
        answer.take_if(|(asked, _)| *asked != color);
        answer.get_or_insert_with(|| (color, self.palette.nearest(color))).1
    }
}
