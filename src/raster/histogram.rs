//! Counting colours, and choosing the few that best stand for them in a palette.

use std::collections::HashMap;

use quantette::deps::palette::Srgb;
use quantette::wu::{BinnerU8x3, WuU8x3};
use quantette::{PaletteCounts, PaletteSize};

use super::bitmap::BitmapRef;
use super::color::Color;

/// How often each colour occurs. Alpha is ignored.
#[derive(Clone, Debug, Default)]
pub(crate) struct Histogram(HashMap<Color, u32>);

impl Histogram {
    pub(crate) fn add(&mut self, color: Color, count: usize) {
        let total = self.0.entry(color.with_alpha(u8::MAX)).or_default();
        *total = total.saturating_add(u32::try_from(count).unwrap_or(u32::MAX));
    }

    /// Counts each pixel that is not transparent, as the colour that `shown` turns it into.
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

    /// The counts of the colours that `other` does not have.
    pub(crate) fn without(&self, other: &Self) -> Self {
        let mut counts = self.0.clone();
        counts.retain(|color, _| !other.0.contains_key(color));
        Self(counts)
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// The colours from dark to light if there are at most `most`, else the `most` that best stand
    /// for them.
    pub(crate) fn best(&self, most: usize) -> Vec<Color> {
        let mut colors =
            if self.len() <= most { self.0.keys().copied().collect() } else { self.reduced(most) };
        colors.sort_by_key(|color| (color.lightness(), color.to_rgba()));
        colors
    }

    /// Chooses at most `most` colours to stand for all the others, by Wu's quantiser.
    fn reduced(&self, most: usize) -> Vec<Color> {
        const FITS: &str =
            "the square roots of at most 2^24 counts are capped to add up within 32 bits";
        let mut colors = Vec::with_capacity(self.len());
        let mut weights = Vec::with_capacity(self.len());
        for (color, count) in &self.0 {
            let [red, green, blue, _] = color.to_rgba();
            colors.push(Srgb::new(red, green, blue));
            // A colour weighs the square root of its count, so that a small bright detail is not
            // lost to a large plain sky.
            weights.push(count.isqrt().clamp(1, 255));
        }
        let counts = PaletteCounts::new(colors, weights).expect(FITS);
        let boxes =
            WuU8x3::run_palette_counts(&counts, BinnerU8x3::<64, 64, 64>::new()).expect(FITS);
        let palette = boxes.palette(PaletteSize::from_usize_clamped(most));
        palette.iter().map(|color| Color::rgb(color.red, color.green, color.blue)).collect()
    }
}
