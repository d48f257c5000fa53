//! The tables that say which source pixels make each window pixel, and with what weights.
//!
//! A tap is one of the source pixels that go into a window pixel.

use std::ops::Range;

use super::axis::{Axis, floor};
use super::filter::Filter;
use crate::raster::kernel::WHOLE_WEIGHT;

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
    /// For growing, each second tap's share of [`WHOLE_SHARE`]. For shrinking, `count` shares of
    /// [`WHOLE_WEIGHT`] for each window pixel.
    pub(super) weights: Vec<u32>,
    /// How many taps a window pixel has when shrinking.
    pub(super) count: usize,
    /// The source pixels that go into any of the window's pixels.
    pub(super) shown: Range<i32>,
}

impl Taps {
    /// Fills the tables, and keeps room in them for `room` window pixels.
    pub(super) fn plan(&mut self, axis: &Axis, method: Method, room: usize) {
        self.first.clear();
        self.weights.clear();
        self.first.reserve(room);
        self.weights.reserve(room * MAX_TAPS);
        self.count = ((1.0 / axis.zoom) as usize + 2).min(MAX_TAPS);
        self.shown = method.shown(axis);
        let start = self.shown.start;
        if method == Method::Nearest {
            let tap_of = |pixel| Method::Nearest.first(axis, pixel).abs_diff(start);
            self.first.extend(axis.pixels.clone().map(tap_of));
            return;
        }
        for pixel in axis.pixels.clone() {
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
                self.weights.push(share_past(1, WHOLE_SHARE));
                continue;
            }
            // Rounding what remains, and not each weight, keeps the sum whole.
            let mut remaining = WHOLE_WEIGHT;
            for taps in 1..self.count {
                let after = share_past(taps, WHOLE_WEIGHT);
                self.weights.push(remaining - after);
                remaining = after;
            }
            self.weights.push(remaining);
        }
    }

    /// The bytes that the tables keep.
    pub(super) fn memory_held(&self) -> usize {
        size_of::<u32>() * (self.first.capacity() + self.weights.capacity())
    }
}
