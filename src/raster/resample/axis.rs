//! Where the pixels of a window lie on a zoomed source, across or down.

use std::ops::Range;

/// How the pixels of a window lie on a source, along one axis.
#[derive(Clone, Debug, Default)]
pub(crate) struct Axis {
    /// The window's pixels that are wanted, counted from `origin`.
    pub(crate) pixels: Range<i32>,
    /// Where in the source pixel 0 starts.
    pub(crate) origin: f64,
    /// Window pixels for each source pixel.
    pub(crate) zoom: f64,
    /// The part of the source that may be sampled.
    pub(crate) inside: Range<f64>,
}

impl Axis {
    /// Whether each pixel shows the same of the source as it does in `other`.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.origin == other.origin && self.zoom == other.zoom && self.inside == other.inside
    }

    /// The part of the source that a window pixel covers.
    #[inline]
    pub(crate) fn span(&self, pixel: i32) -> Range<f64> {
        let step = self.zoom.recip();
        let edge = |at: i32| {
            (self.origin + f64::from(at) * step).clamp(self.inside.start, self.inside.end)
        };
        edge(pixel)..edge(pixel + 1)
    }
}

/// Rounds down, to a number that stays a little inside the range of an `i32`.
///
/// `f64::floor` is a library call on baseline x86-64, and a frame needs thousands.
#[inline]
pub(crate) fn floor(value: f64) -> i32 {
    /// Callers can add or subtract this much with no overflow.
    const HEADROOM: i32 = 16;
    let truncated = value as i32;
    let was_rounded_up = f64::from(truncated) > value;
    truncated.saturating_sub(was_rounded_up.into()).clamp(i32::MIN + HEADROOM, i32::MAX - HEADROOM)
}
