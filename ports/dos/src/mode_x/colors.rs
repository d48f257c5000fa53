//! Matching true colours to the level's palette. A search takes long, so the answers are kept.

use std::cell::Cell;

use crate::raster::{Color, Palette};

/// There are two to the power of this many answers.
const ANSWER_BITS: u32 = 9;
/// Multiplying by this, about 2^32 over the golden ratio, spreads like colours over the answers.
const HASH_FACTOR: u32 = 0x9e37_79b1;
const TRANSLATIONS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Fill,
    /// A pixel of a sprite with no holes, which may take any index.
    Solid,
    /// A pixel of a sprite in which index 0 is a hole.
    Keyed,
}

#[derive(Clone, Copy)]
struct Answer {
    color: Color,
    purpose: Use,
    index: u8,
}

/// One bank of a group's colours, as it is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BankStyle {
    pub group: u16,
    pub bank: u8,
    pub tint: Color,
    pub purpose: Use,
}

pub struct Translation {
    style: BankStyle,
    /// The index of each colour of the bank.
    pub indices: [u8; 256],
    /// Whether the tint has left any of them too faint to show. Those have index 0.
    pub has_holes: bool,
}

pub struct Colors {
    palette: Palette,
    answers: Vec<Cell<Option<Answer>>>,
    /// These are of the banks that were drawn last.
    translations: Vec<Translation>,
    next_replaced: usize,
}

impl Colors {
    pub fn new() -> Self {
        Self {
            palette: Palette::default(),
            answers: vec![Cell::new(None); 1 << ANSWER_BITS],
            translations: Vec::with_capacity(TRANSLATIONS),
            next_replaced: 0,
        }
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    pub fn set_palette(&mut self, entries: &[Color]) {
        self.palette = Palette::starting_with(entries);
        self.answers.fill(Cell::new(None));
        self.translations.clear();
    }

    /// The colour that a fill shows for `color`.
    pub fn nearest(&self, color: Color) -> Color {
        self.palette[self.index_of(color, Use::Fill)]
    }

    pub fn index_of(&self, color: Color, purpose: Use) -> u8 {
        let hash = (bytemuck::cast::<_, u32>(color) ^ purpose as u32).wrapping_mul(HASH_FACTOR);
        // Each colour has two places, so that two which share one do not keep turning each other out.
        let place = (hash >> (u32::BITS - ANSWER_BITS)) as usize;
        let [first, second] = [&self.answers[place], &self.answers[place ^ 1]];
        for slot in [first, second] {
            if let Some(answer) = slot.get()
                && answer.color == color
                && answer.purpose == purpose
            {
                return answer.index;
            }
        }
        let index = match purpose {
            Use::Fill => self.palette.nearest(color),
            Use::Solid | Use::Keyed => self.palette.index_in_sprite(color, purpose == Use::Solid),
        };
        if let Some(older) = first.replace(Some(Answer { color, purpose, index })) {
            second.set(Some(older));
        }
        index
    }

    /// `colors` start with those of the bank.
    pub fn translation(&mut self, style: BankStyle, colors: &[Color]) -> &Translation {
        if let Some(place) = self.translations.iter().position(|own| own.style == style) {
            return &self.translations[place];
        }
        let mut translation = Translation { style, indices: [0; _], has_holes: false };
        for (index, color) in translation.indices.iter_mut().zip(colors) {
            let tinted = color.tinted(style.tint);
            // Only whether a colour shows at all depends on its alpha, so a fade needs no new search.
            if tinted.is_mostly_opaque() {
                *index = self.index_of(tinted.through_dac(), style.purpose);
            } else {
                translation.has_holes = true;
            }
        }
        let mut place = self.translations.len();
        if place < TRANSLATIONS {
            self.translations.push(translation);
        } else {
            place = self.next_replaced;
            self.next_replaced = (place + 1) % TRANSLATIONS;
            self.translations[place] = translation;
        }
        &self.translations[place]
    }
}
