//! Finding the nearest palette index for many colours, with a cache of the answers.

use super::color::Color;
use super::palette::Palette;

/// The cache has two to the power of this many slots.
const SLOT_BITS: u32 = 14;
/// Multiplying by this, about 2^32 over the golden ratio, spreads like colours over the slots.
const HASH_FACTOR: u32 = 0x9e37_79b1;

/// A palette that remembers the answers of [`Palette::nearest`].
#[derive(Clone, Debug)]
pub(crate) struct Matcher {
    palette: Palette,
    /// Each colour has one slot here, which it takes from whatever was there.
    answers: Vec<Option<Answer>>,
}

#[derive(Clone, Copy, Debug)]
struct Answer {
    color: Color,
    index: u8,
}

impl Matcher {
    pub(crate) fn new(palette: Palette) -> Self {
        Self { palette, answers: vec![None; 1 << SLOT_BITS] }
    }

    pub(crate) fn palette(&self) -> &Palette {
        &self.palette
    }

    pub(crate) fn index_of(&mut self, color: Color) -> u8 {
        let hash = bytemuck::cast::<_, u32>(color).wrapping_mul(HASH_FACTOR);
        let slot = &mut self.answers[(hash >> (u32::BITS - SLOT_BITS)) as usize];
        if let Some(answer) = slot
            && answer.color == color
        {
            return answer.index;
        }
        let index = self.palette.nearest(color);
        *slot = Some(Answer { color, index });
        index
    }
}
