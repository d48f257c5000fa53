//! The tables that say which source pixels make each window pixel, and with what weights.
//!
//! A tap is one of the source pixels that go into a window pixel.

use std::ops::Range;

use super::axis::{Axis, floor};
use super::filter::Filter;
use crate::raster::kernel::{ColumnTaps, WHOLE_WEIGHT, Weight};

/// A window pixel at the least zoom touches this many source pixels along an axis.
pub(super) const MAX_TAPS: usize = 6;
/// When growing, the shares of a window pixel's two taps add up to this.
pub(super) const WHOLE_SHARE: u32 = 256;
/// A place this far before the end of the source is in its last pixel.
const JUST_INSIDE: f64 = 1e-6;
/// A window pixel counts as covering at least this much source, so that nothing divides by zero.
const LEAST_SPAN: f64 = 1e-9;

/// How a filter is carried out at some zoom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Method {
    /// A window pixel shows one source pixel.
    #[default]
    Nearest,
    /// A window pixel touches at most two source pixels each way.
    Grow,
    /// A window pixel touches up to [`MAX_TAPS`] source pixels each way.
    Shrink,
}

impl Method {
    pub(super) fn of([across, down]: &[Axis; 2], filter: Filter) -> Self {
        let is_whole = |axis: &Axis| axis.zoom.fract() == 0.0 && axis.origin.fract() == 0.0;
        match filter {
            Filter::Sharp if across.zoom < 1.0 => Self::Shrink,
            Filter::Sharp if !(is_whole(across) && is_whole(down)) => Self::Grow,
            _ => Self::Nearest,
        }
    }

    /// The first source pixel that goes into a window pixel.
    #[inline]
    fn first(self, axis: &Axis, pixel: i32) -> i32 {
        match self {
            Self::Nearest => floor(axis.origin + (f64::from(pixel) + 0.5) / axis.zoom),
            _ => floor(axis.span(pixel).start.min(axis.inside.end - JUST_INSIDE)),
        }
    }

    /// The source pixels that go into any of the window's pixels.
    pub(super) fn shown(self, axis: &Axis) -> Range<i32> {
        let start = self.first(axis, axis.pixels.start);
        let last_pixel = axis.pixels.end - 1;
        // Negating twice makes `floor` round up.
        let end = if self == Self::Nearest { start } else { -floor(-axis.span(last_pixel).end) };
        start..end.max(self.first(axis, last_pixel) + 1)
    }
}

/// Which source pixels make each window pixel, along one axis.
#[derive(Clone, Debug, Default)]
pub(super) struct Taps {
    /// Each window pixel's first tap, less `shown.start`.
    pub(super) first: Vec<u32>,
    /// For growing, each second tap's share of [`WHOLE_SHARE`].
    pub(super) shares: Vec<u32>,
    /// For shrinking, the weight of each window pixel's first tap, then of each one's second, and
    /// so on. A pixel's weights add up to [`WHOLE_WEIGHT`].
    weights: Vec<Weight>,
    zoom: f64,
    /// How many taps a window pixel has when shrinking.
    count: usize,
    /// The source pixels that go into any of the window's pixels.
    pub(super) shown: Range<i32>,
}

impl Taps {
    /// Makes room in the tables for so many window `pixels`, by any method.
    pub(super) fn make_room(&mut self, pixels: usize) {
        self.first.reserve_exact(pixels.saturating_sub(self.first.len()));
        self.shares.reserve_exact(pixels.saturating_sub(self.shares.len()));
        self.weights.reserve_exact((pixels * MAX_TAPS).saturating_sub(self.weights.len()));
    }

    /// The most taps that a window pixel has.
    #[inline]
    pub(super) fn most_per_pixel(&self, method: Method) -> usize {
        match method {
            Method::Nearest => 1,
            Method::Grow => 2,
            Method::Shrink => self.count,
        }
    }

    /// Fills the tables, and keeps room in them for `room` window pixels.
    pub(super) fn plan(&mut self, axis: &Axis, method: Method, room: usize) {
        self.first.clear();
        self.shares.clear();
        self.weights.clear();
        self.make_room(room);
        self.zoom = axis.zoom;
        self.count = ((1.0 / axis.zoom) as usize + 2).min(MAX_TAPS);
        self.shown = method.shown(axis);
        let start = self.shown.start;
        if method == Method::Nearest {
            let tap_of = |pixel| Method::Nearest.first(axis, pixel).abs_diff(start);
            self.first.extend(axis.pixels.clone().map(tap_of));
            return;
        }
        let length = axis.pixels.len();
        if method == Method::Shrink {
            self.weights.resize(length * self.count, [0; 2]);
        }
        for (place, pixel) in axis.pixels.clone().enumerate() {
            let first = method.first(axis, pixel);
            self.first.push(first.abs_diff(start));
            let span = axis.span(pixel);
            let scale = 1.0 / (span.end - span.start).max(LEAST_SPAN);
            // This is the share of the pixel that lies past its first `taps` source pixels.
            let share_past = |taps: usize, whole: u32| {
                let length = span.end - f64::from(first) - taps as f64;
                ((length * scale).clamp(0.0, 1.0) * f64::from(whole) + 0.5) as u32
            };
            if method == Method::Grow {
                self.shares.push(share_past(1, WHOLE_SHARE));
                continue;
            }
            // Rounding what remains, and not each weight, keeps the sum whole.
            let mut remaining = WHOLE_WEIGHT;
            for tap in 0..self.count {
                let is_last = tap + 1 == self.count;
                let after = if is_last { 0 } else { share_past(tap + 1, WHOLE_WEIGHT) };
                self.weights[tap * length + place] = [(remaining - after) as u16; 2];
                remaining = after;
            }
        }
    }

    /// For shrinking, each tap of the window pixel at `place` that has any weight, with that weight.
    #[inline]
    pub(super) fn weighted(&self, place: usize) -> impl Iterator<Item = (u32, u16)> {
        let weights = self.weights[place..].iter().step_by(self.first.len());
        let taps = (self.first[place]..).zip(weights.map(|weight| weight[0]));
        taps.filter(|&(_, weight)| weight > 0)
    }

    /// For shrinking, the taps of the window's columns from `place` on. `first` takes the place of
    /// the table's own first taps, so that they can be counted from another column.
    pub(super) fn columns_from<'a>(&'a self, place: usize, first: &'a [u32]) -> ColumnTaps<'a> {
        let weights = &self.weights[place..];
        ColumnTaps { first, count: self.count, weights, stride: self.first.len(), zoom: self.zoom }
    }

    /// The bytes that the tables keep.
    pub(super) fn memory_held(&self) -> usize {
        size_of::<u32>()
            * (self.first.capacity() + self.shares.capacity() + self.weights.capacity())
    }
}
