//! Fills and blits, all through one clipping routine.

use std::fmt::Debug;

use bytemuck::Pod;

use super::{Bitmap, BitmapMut, BitmapRef, Color, Kernels};
use crate::geom::{Point, Rect};

/// What a [`Bitmap`] is made of: a palette index (`u8`) or a [`Color`].
pub trait Pixel: Pod + Eq + Debug + sealed::Keyed {
    /// Whether keyed blits skip it: index 0, or a transparent colour.
    fn is_key(self) -> bool;
}

mod sealed {
    use super::{BitmapMut, BitmapRef, Kernels};

    pub trait Keyed: Sized {
        fn copy_keyed(kernels: Kernels, target: BitmapMut<'_, Self>, source: BitmapRef<'_, Self>);
    }
}

impl Pixel for u8 {
    fn is_key(self) -> bool {
        self == 0
    }
}

impl sealed::Keyed for u8 {
    fn copy_keyed(kernels: Kernels, target: BitmapMut<'_, u8>, source: BitmapRef<'_, u8>) {
        kernels.copy_keyed_indices(target, source);
    }
}

impl Pixel for Color {
    fn is_key(self) -> bool {
        self.is_transparent()
    }
}

impl sealed::Keyed for Color {
    fn copy_keyed(kernels: Kernels, target: BitmapMut<'_, Color>, source: BitmapRef<'_, Color>) {
        kernels.copy_keyed_colors(target, source);
    }
}

/// How a blit treats its source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blit {
    keyed: bool,
    mirrored: bool,
}

impl Blit {
    /// Copies every pixel.
    pub const OPAQUE: Self = Self { keyed: false, mirrored: false };
    /// Skips the [key](Pixel::is_key).
    pub const KEYED: Self = Self { keyed: true, mirrored: false };

    /// The same, with left and right swapped if `mirrored`.
    #[must_use]
    pub const fn mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }
}

impl<P: Pixel, M: AsRef<[P]> + AsMut<[P]>> Bitmap<P, M> {
    /// Sets every pixel.
    pub fn fill(&mut self, pixel: P) {
        self.rows_mut().for_each(|row| row.fill(pixel));
    }

    /// Sets the pixels of `area`.
    pub fn fill_rect(&mut self, area: Rect, pixel: P) {
        self.crop_mut(area).fill(pixel);
    }

    /// Copies `source` so that its top left is at `at`.
    #[inline]
    pub fn copy_from(&mut self, source: BitmapRef<'_, P>, at: Point) {
        let (target_area, source_area) = clip(self.bounds(), Rect::at(at, source.size()));
        let (mut target, source) = (self.crop_mut(target_area), source.crop(source_area));
        with_known_width(source.size().width as usize, |width| {
            for (target, source) in target.rows_mut().zip(source.rows()) {
                target[..width].copy_from_slice(&source[..width]);
            }
        });
    }

    /// Draws `source` so that its top left is at `at`.
    #[inline]
    pub fn blit(&mut self, source: BitmapRef<'_, P>, at: Point, style: Blit, kernels: Kernels) {
        if style == Blit::OPAQUE {
            return self.copy_from(source, at);
        }
        let (target_area, source_area) = clip(self.bounds(), Rect::at(at, source.size()));
        let target = self.crop_mut(target_area);
        if style.mirrored {
            let left = source.bounds().right.saturating_sub(source_area.right);
            let reflection = Rect::at(Point::new(left, source_area.top), source_area.size());
            copy_mirrored(target, source.crop(reflection), style.keyed);
        } else {
            P::copy_keyed(kernels, target, source.crop(source_area));
        }
    }
}

/// The part of `placed` inside `bounds`: where it lands, and where it is in the thing placed.
#[inline]
pub(crate) fn clip(bounds: Rect, placed: Rect) -> (Rect, Rect) {
    let visible = placed.intersect(bounds);
    (visible, visible - placed.origin())
}

/// Calls `copy` with `width`, as a constant if it is that of a common tile. A row copy of known
/// length is a few moves, where any other is a call (benchmarks `classic` and `modern-1`).
#[inline(always)]
pub(super) fn with_known_width(width: usize, mut copy: impl FnMut(usize)) {
    match width {
        16 => copy(16),
        20 => copy(20),
        _ => copy(width),
    }
}

fn copy_mirrored<P: Pixel>(mut target: BitmapMut<'_, P>, source: BitmapRef<'_, P>, keyed: bool) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        for (target, &pixel) in target.iter_mut().zip(source.iter().rev()) {
            *target = if keyed && pixel.is_key() { *target } else { pixel };
        }
    }
}
