//! Making the pixel rows of a window from those of a source picture, at any zoom.
//!
//! When enlarging, a source row is first stretched to the window's width, and two stretched rows
//! may then be mixed. Such rows are kept in slots, which are the rows of one small bitmap.

use super::axis::Axis;
use super::filter::Filter;
use super::rows::{Cover, Rows};
use super::taps::{MAX_TAPS, Method, Taps, WHOLE_SHARE};
use crate::geom::{Rect, Size};
use crate::raster::bitmap::{Bitmap, Split};
use crate::raster::color::Color;
use crate::raster::kernel::{Kernels, MixedRows, Sums};

/// `scaled` holds this many stretched source rows, each in the slot of its number's parity.
const STRETCHED_SLOTS: u32 = 2;
/// The slot after those holds a row that is mixed from several source rows.
const MIXED_SLOT: u32 = STRETCHED_SLOTS;

/// Scales one rectangle of a window. It keeps its tables and rows, so it allocates only to grow.
#[derive(Clone, Debug, Default)]
pub(crate) struct Resampler {
    kernels: Kernels,
    method: Method,
    /// Whether each column of the window shows one column of the source, at its own size.
    is_unscaled: bool,
    columns: Taps,
    rows: Taps,
    /// Whether the source is known to hide all that is under it.
    is_opaque: bool,
    /// Rows of the window's width, one for each slot.
    scaled: Bitmap<Color>,
    stretched: [Option<StretchedRow>; STRETCHED_SLOTS as usize],
    current: CurrentRow,
    /// For shrinking, the weighted sum of several source rows.
    sums: Sums,
}

/// The source row that a slot holds.
#[derive(Clone, Copy, Debug)]
struct StretchedRow {
    /// The number is counted from the first row that is shown.
    number: u32,
    cover: Cover,
}

/// The row that [`Resampler::update`] made last.
#[derive(Clone, Copy, Debug, Default)]
struct CurrentRow {
    slot: u32,
    cover: Cover,
    /// The window row that it was made for, if a later row may use it again.
    made_for: Option<usize>,
}

/// The one or two source rows that make a window row, unless the source is shrinking.
#[derive(Clone, Copy, PartialEq, Eq)]
struct RowMix {
    upper: u32,
    /// The share of the row below `upper`, out of [`WHOLE_SHARE`].
    lower_share: u32,
}

impl Resampler {
    pub(crate) fn new(kernels: Kernels) -> Self {
        Self { kernels, ..Self::default() }
    }

    /// Prepares to scale the rectangle that `axes` describe, in a window of size `window`. The
    /// rectangle must not be empty. Returns the part of the source that it shows.
    pub(crate) fn plan(
        &mut self,
        axes @ [across, down]: &[Axis; 2],
        filter: Filter,
        is_opaque: bool,
        window: Size,
    ) -> Rect {
        self.method = Method::of(axes, filter);
        self.columns.plan(across, self.method, window.width as usize);
        self.is_unscaled = across.zoom == 1.0 && self.columns.shown.len() == across.pixels.len();
        self.rows.plan(down, self.method, window.height as usize);
        // The first size makes room for the widest rectangle that this window can have.
        self.scaled.reshape(Size::new(window.width, MIXED_SLOT + 1));
        self.scaled.reshape(Size::new(self.columns.first.len() as u32, MIXED_SLOT + 1));
        self.sums.make_room(MAX_TAPS * (window.width as usize + 2));
        self.is_opaque = is_opaque;
        self.stretched = [None; _];
        self.current.made_for = None;
        Self::source_of(axes, filter)
    }

    /// The part of the source that a rectangle shows.
    pub(crate) fn source_of(axes @ [across, down]: &[Axis; 2], filter: Filter) -> Rect {
        let method = Method::of(axes, filter);
        let columns = method.shown(across);
        let rows = method.shown(down);
        Rect::from_edges(columns.start, rows.start, columns.end, rows.end)
    }

    /// The bytes that the tables and the rows keep.
    pub(crate) fn memory_held(&self) -> usize {
        let tables = self.columns.memory_held() + self.rows.memory_held();
        tables + self.sums.memory_held() + self.scaled.memory_held()
    }

    /// Whether row `y` of the rectangle may differ from the one above it.
    #[inline]
    pub(crate) fn changes_at(&self, y: usize) -> bool {
        y == 0 || self.method == Method::Shrink || self.mix_at(y) != self.mix_at(y - 1)
    }

    /// Fills `target` with row `y` of the rectangle. The source must be opaque.
    #[inline]
    pub(crate) fn draw(&mut self, y: usize, target: &mut [Color], source: &mut impl Rows) {
        let RowMix { upper, lower_share } = self.mix_at(y);
        if self.method == Method::Nearest && self.is_unscaled {
            source.copy_row(self.source_row(upper), target);
            return;
        }
        if self.method == Method::Grow {
            self.draw_grown(RowMix { upper, lower_share }, target, source);
            return;
        }
        if self.method == Method::Nearest {
            // The target reaches the cache while the source is composed (benchmark `modern-1.37`).
            self.kernels.prefetch(target);
            let row = source.row(self.source_row(upper));
            self.kernels.stretch(target, row, &self.columns.first);
        } else {
            self.sum_rows(y, source);
            let taps = self.columns.columns_from(0, &self.columns.first);
            self.kernels.gather_sums(target, &self.sums, taps);
        }
    }

    /// Fills `target` with a mix of two stretched rows, and stretches the last of them on the way if
    /// it is new.
    fn draw_grown(&mut self, mix: RowMix, target: &mut [Color], source: &mut impl Rows) {
        // A row that is mixed with nothing is all of a lower row.
        let mut last = mix.upper;
        let mut last_share = WHOLE_SHARE;
        if mix.lower_share > 0 {
            self.stretch(mix.upper, source);
            last = mix.upper + 1;
            last_share = mix.lower_share;
        }
        let slot = slot_of(last);
        let is_stretched = self.stretched[slot as usize].is_some_and(|held| held.number == last);
        let source_y = self.source_row(last);
        let width = target.len();
        let (first_slot, later_slots) = self.scaled.pixels_mut().split_at_mut(width);
        let second_slot = &mut later_slots[..width];
        let [upper, lower] =
            if slot == 0 { [second_slot, first_slot] } else { [first_slot, second_slot] };
        if !is_stretched {
            let rows = MixedRows { upper, lower, lower_share: last_share };
            let Taps { first, shares, .. } = &self.columns;
            self.kernels.stretch_and_mix(target, rows, source.row(source_y), first, shares);
            self.stretched[slot as usize] = Some(StretchedRow { number: last, cover: Cover::All });
        } else if last_share == WHOLE_SHARE {
            target.copy_from_slice(lower);
        } else {
            self.kernels.mix_rows(target, upper, lower, last_share);
        }
    }

    /// Makes row `y` the [`current`](Self::current) one, unless it covers nothing.
    pub(crate) fn update(&mut self, y: usize, source: &mut impl Rows) -> Cover {
        if self.method == Method::Shrink {
            self.sum_rows(y, source);
            if let Some(target) = self.scaled.rows_mut().nth(MIXED_SLOT as usize) {
                let taps = self.columns.columns_from(0, &self.columns.first);
                self.kernels.gather_sums(target, &self.sums, taps);
            }
            let cover = if self.is_opaque { Cover::All } else { Cover::Part };
            self.current = CurrentRow { slot: MIXED_SLOT, cover, made_for: None };
            return cover;
        }
        let mix = self.mix_at(y);
        if self.current.made_for.is_some_and(|done| self.mix_at(done) == mix) {
            return self.current.cover;
        }
        let mut slot = slot_of(mix.upper);
        let mut cover = self.stretch(mix.upper, source);
        if mix.lower_share > 0 {
            if self.stretch(mix.upper + 1, source) != cover {
                cover = Cover::Part;
            }
            self.mix_stretched_rows(mix);
            slot = MIXED_SLOT;
        }
        self.current = CurrentRow { slot, cover, made_for: Some(y) };
        cover
    }

    /// The pixels of the row that [`update`](Self::update) made last.
    pub(crate) fn current(&self) -> &[Color] {
        self.scaled.row(self.current.slot as i32)
    }

    #[inline]
    fn mix_at(&self, y: usize) -> RowMix {
        let upper = self.rows.first[y];
        let lower_share = self.rows.shares.get(y).copied().unwrap_or(0);
        if lower_share == WHOLE_SHARE {
            return RowMix { upper: upper + 1, lower_share: 0 };
        }
        RowMix { upper, lower_share }
    }

    /// The source's own y for a row that is counted from the first one shown.
    fn source_row(&self, number: u32) -> i32 {
        self.rows.shown.start.saturating_add_unsigned(number).min(self.rows.shown.end - 1)
    }

    /// Stretches a source row into its slot, unless it is there already.
    fn stretch(&mut self, number: u32, source: &mut impl Rows) -> Cover {
        let slot = slot_of(number) as usize;
        let before = self.stretched[slot];
        if let Some(held) = before
            && held.number == number
        {
            return held.cover;
        }
        let row = source.row(self.source_row(number));
        let cover = self.cover_of(row);
        self.stretched[slot] = Some(StretchedRow { number, cover });
        let Some(target) = self.scaled.rows_mut().nth(slot) else { return cover };
        if cover == Cover::None {
            let is_clear_already = before.is_some_and(|held| held.cover == Cover::None);
            if !is_clear_already {
                target.fill(Color::TRANSPARENT);
            }
        } else if self.method == Method::Nearest {
            self.kernels.stretch(target, row, &self.columns.first);
        } else {
            self.kernels.stretch_mixed(target, row, &self.columns.first, &self.columns.shares);
        }
        cover
    }

    #[inline]
    fn cover_of(&self, row: &[Color]) -> Cover {
        if self.is_opaque {
            return Cover::All;
        }
        let [least_alpha, greatest_alpha] = self.kernels.alpha_range(row);
        if least_alpha == u8::MAX {
            Cover::All
        } else if greatest_alpha == 0 {
            Cover::None
        } else {
            Cover::Part
        }
    }

    /// Fills the mixed slot from the two stretched ones.
    #[inline]
    fn mix_stretched_rows(&mut self, mix: RowMix) {
        let Split { before: stretched, after: mut mixed } = self.scaled.split_at_row(MIXED_SLOT);
        let upper = stretched.row(slot_of(mix.upper) as i32);
        let lower = stretched.row(slot_of(mix.upper + 1) as i32);
        if let Some(target) = mixed.rows_mut().next() {
            self.kernels.mix_rows(target, upper, lower, mix.lower_share);
        }
    }

    /// Sums the source rows that shrink to row `y`. Going down first leaves the fewest rows to go
    /// across.
    fn sum_rows(&mut self, y: usize, source: &mut impl Rows) {
        for (place, (number, weight)) in self.rows.weighted(y).enumerate() {
            let row = source.row(self.source_row(number));
            self.kernels.add_weighted(&mut self.sums, row, weight, place == 0);
        }
    }
}

/// The slot in which a source row is kept once it is stretched.
#[inline]
fn slot_of(number: u32) -> u32 {
    number % STRETCHED_SLOTS
}
