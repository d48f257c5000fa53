//! Blits, which draw one bitmap on another: copied, keyed or blended, and flipped or tinted.
//!
//! A keyed blit skips the key, the pixel that stands for transparent: palette index 0, or a colour
//! whose alpha is 0.

use super::bitmap::{Bitmap, BitmapMut, BitmapRef};
use super::blit_style::{Blit, Mode};
use super::color::Color;
use super::flip::Flip;
use super::kernel::Kernels;
use super::known_width::with_known_width;
use super::pixel::Pixel;
use crate::geom::{Point, Rect, Size};

/// Flipped and tinted pixels pass through buffers on the stack, whose rows have this length.
const BUFFER_WIDTH: usize = 32;

impl Blit {
    /// What the style makes of the pixel of `source` that lands at `point`, before that meets the target.
    #[inline]
    pub(crate) fn sample(self, source: BitmapRef<'_, Color>, point: Point) -> Color {
        source.get(self.flip.source(point, source.size())).unwrap_or_default().tinted(self.tint)
    }
}

impl<P: Pixel, M: AsRef<[P]> + AsMut<[P]>> Bitmap<P, M> {
    /// Copies `source` so that its top left is at `at`.
    #[inline]
    pub fn copy_from(&mut self, source: BitmapRef<'_, P>, at: Point) {
        let visible = Rect::at(at, source.size()).intersect(self.bounds());
        let mut target = self.crop_mut(visible);
        let source = source.crop(visible - at);
        with_known_width(source.size().width as usize, |width| {
            for (target, source) in target.rows_mut().zip(source.rows()) {
                target[..width].copy_from_slice(&source[..width]);
            }
        });
    }

    /// Draws `source` so that its top left is at `at`.
    pub fn blit(&mut self, source: BitmapRef<'_, P>, at: Point, style: Blit) {
        self.blit_with(source, at, style, Kernels::default());
    }

    /// A [`blit`](Self::blit) whose inner loops use the vector instructions of `kernels`.
    #[inline]
    pub fn blit_with(
        &mut self,
        source: BitmapRef<'_, P>,
        at: Point,
        style: Blit,
        kernels: Kernels,
    ) {
        if style.flip != Flip::NONE {
            self.blit_flipped(source, at, style, kernels);
            return;
        }
        if style.mode == Mode::Opaque && P::IS_INDEX {
            self.copy_from(source, at);
            return;
        }
        let visible = Rect::at(at, source.size()).intersect(self.bounds());
        let target = self.crop_mut(visible);
        let source = source.crop(visible - at);
        // Indices cannot blend, so they are only keyed.
        if P::IS_INDEX {
            kernels.copy_keyed_indices(target.cast(), source.cast());
        } else if style.mode == Mode::Opaque {
            kernels.copy_colors(target.cast(), source.cast());
        } else if style.mode == Mode::Blended {
            blend(kernels, target.cast(), source.cast(), style.tint);
        } else {
            kernels.copy_keyed_colors(target.cast(), source.cast());
        }
    }

    /// Flips the source into a buffer a square at a time, and draws each square as an ordinary
    /// blit.
    fn blit_flipped(&mut self, source: BitmapRef<'_, P>, at: Point, style: Blit, kernels: Kernels) {
        let square_size = Size::new(BUFFER_WIDTH as u32, BUFFER_WIDTH as u32);
        let placed = Rect::at(at, style.size(source.size()));
        // The visible part is measured from the top left of the flipped picture.
        let visible = placed.intersect(self.bounds()) - at;
        let mut buffer = [P::zeroed(); BUFFER_WIDTH * BUFFER_WIDTH];
        for square in visible.cells(square_size).points() {
            let part = square.area(square_size).intersect(visible);
            let pixels = &mut buffer[..part.size().area()];
            for (row, y) in pixels.chunks_mut(part.size().width as usize).zip(part.top..) {
                read_flipped_row(row, source, style.flip, Point::new(part.left, y));
            }
            let turned =
                BitmapRef::from_pixels(pixels, part.size()).expect("it was cut to that size");
            self.blit_with(turned, at + part.origin(), style.flipped(Flip::NONE), kernels);
        }
    }
}

/// Fills `row` with the pixels that `source` has from `start` rightward, once it is flipped.
#[inline(always)]
fn read_flipped_row<P: Pixel>(row: &mut [P], source: BitmapRef<'_, P>, flip: Flip, start: Point) {
    let first = flip.source(start, source.size());
    if flip.contains(Flip::DIAGONAL) {
        for (pixel, x) in row.iter_mut().zip(start.x..) {
            let from = flip.source(Point::new(x, start.y), source.size());
            *pixel = source.row(from.y)[first.x as usize];
        }
    } else if flip.contains(Flip::HORIZONTAL) {
        let backward = source.row(first.y)[..=first.x as usize].iter().rev();
        for (pixel, &from) in row.iter_mut().zip(backward) {
            *pixel = from;
        }
    } else {
        row.copy_from_slice(&source.row(first.y)[first.x as usize..][..row.len()]);
    }
}

/// Lays `source`, times `tint`, over `target`.
fn blend(
    kernels: Kernels,
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    tint: Color,
) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        if tint == Color::WHITE {
            kernels.blend_row(target, source);
            continue;
        }
        for (target, source) in target.chunks_mut(BUFFER_WIDTH).zip(source.chunks(BUFFER_WIDTH)) {
            let mut tinted = [Color::TRANSPARENT; BUFFER_WIDTH];
            for (tinted, color) in tinted.iter_mut().zip(source) {
                *tinted = color.tinted(tint);
            }
            kernels.blend_row(target, &tinted[..source.len()]);
        }
    }
}
