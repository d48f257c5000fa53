//! Fills and blits, all through one clipping routine.

use std::fmt::Debug;

use bytemuck::Pod;

use super::{Bitmap, BitmapMut, BitmapRef, Color, Flip, Kernels};
use crate::geom::{Point, Rect, Size};

/// Flipped and tinted pixels pass through a buffer of this length on the stack.
const STRIP: usize = 32;

/// What a [`Bitmap`] is made of: a palette index (`u8`) or a [`Color`].
pub trait Pixel: Pod + Eq + Debug + sealed::Keyed {
    /// Whether keyed blits skip it: index 0, or a transparent colour.
    fn is_key(self) -> bool;
}

mod sealed {
    use super::{BitmapMut, BitmapRef, Color, Kernels};

    pub trait Keyed: Sized {
        fn copy_keyed(kernels: Kernels, target: BitmapMut<'_, Self>, source: BitmapRef<'_, Self>);

        /// Lays `source`, times `tint`, over `target`. Indices can only be keyed.
        fn blend(
            kernels: Kernels,
            target: BitmapMut<'_, Self>,
            source: BitmapRef<'_, Self>,
            _tint: Color,
        ) {
            Self::copy_keyed(kernels, target, source);
        }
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
            for (target, source) in target.chunks_mut(STRIP).zip(source.chunks(STRIP)) {
                let mut tinted = [Color::TRANSPARENT; STRIP];
                tinted
                    .iter_mut()
                    .zip(source)
                    .for_each(|(tinted, color)| *tinted = color.tinted(tint));
                kernels.blend_row(target, &tinted[..source.len()]);
            }
        }
    }
}

/// How a blit treats its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blit {
    mode: Mode,
    flip: Flip,
    tint: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Mode {
    Opaque,
    Keyed,
    Blended,
}

impl Blit {
    /// Copies every pixel.
    pub const OPAQUE: Self = Self { mode: Mode::Opaque, flip: Flip::NONE, tint: Color::WHITE };
    /// Skips the [key](Pixel::is_key).
    pub const KEYED: Self = Self { mode: Mode::Keyed, ..Self::OPAQUE };
    /// Lays each colour [over](Color::over) what is there. Indices are keyed.
    pub const BLENDED: Self = Self { mode: Mode::Blended, ..Self::OPAQUE };

    /// The same, with the source laid down by `flip` instead of any earlier one.
    #[must_use]
    pub const fn flipped(self, flip: Flip) -> Self {
        Self { flip, ..self }
    }

    /// What it makes of the pixel of `source` that lands at `point`, before that meets the target.
    #[inline]
    pub(crate) fn sample(self, source: BitmapRef<'_, Color>, point: Point) -> Color {
        source.get(self.flip.source(point, source.size())).unwrap_or_default().tinted(self.tint)
    }

    pub(crate) fn blends(self) -> bool {
        self.mode == Mode::Blended
    }

    pub(crate) fn size(self, source: Size) -> Size {
        self.flip.size(source)
    }

    /// The same, with colours [tinted](Color::tinted) by this instead of any earlier tint.
    /// Any tint but white makes it blend.
    #[must_use]
    #[inline]
    pub fn tinted(self, tint: Color) -> Self {
        Self { mode: if tint == Color::WHITE { self.mode } else { Mode::Blended }, tint, ..self }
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
    pub fn blit(&mut self, source: BitmapRef<'_, P>, at: Point, style: Blit) {
        self.blit_with(source, at, style, Kernels::default());
    }

    /// The same, with these kernels.
    #[inline]
    pub fn blit_with(
        &mut self,
        source: BitmapRef<'_, P>,
        at: Point,
        style: Blit,
        kernels: Kernels,
    ) {
        if style.flip != Flip::NONE {
            return self.blit_flipped(source, at, style, kernels);
        }
        if style.mode == Mode::Opaque {
            return self.copy_from(source, at);
        }
        let (target_area, source_area) = clip(self.bounds(), Rect::at(at, source.size()));
        let (target, source) = (self.crop_mut(target_area), source.crop(source_area));
        match style.mode {
            Mode::Blended => P::blend(kernels, target, source, style.tint),
            _ => P::copy_keyed(kernels, target, source),
        }
    }

    /// Turns the source a square at a time, and draws each as an ordinary blit.
    fn blit_flipped(&mut self, source: BitmapRef<'_, P>, at: Point, style: Blit, kernels: Kernels) {
        let (flip, size) = (style.flip, Size::new(STRIP as u32, STRIP as u32));
        let (_, visible) = clip(self.bounds(), Rect::at(at, flip.size(source.size())));
        let mut pixels = [P::zeroed(); STRIP * STRIP];
        for part in visible.cells(size).points().map(|square| square.area(size).intersect(visible))
        {
            let pixels = &mut pixels[..part.size().area()];
            for (row, y) in pixels.chunks_mut(part.size().width as usize).zip(part.top..) {
                let from = |x| flip.source(Point::new(x, y), source.size());
                let first = from(part.left);
                if flip.contains(Flip::DIAGONAL) {
                    row.iter_mut()
                        .zip(part.left..)
                        .for_each(|(pixel, x)| *pixel = source.row(from(x).y)[first.x as usize]);
                } else if flip.contains(Flip::HORIZONTAL) {
                    let backward = source.row(first.y)[..=first.x as usize].iter().rev();
                    row.iter_mut().zip(backward).for_each(|(pixel, &source)| *pixel = source);
                } else {
                    row.copy_from_slice(&source.row(first.y)[first.x as usize..][..row.len()]);
                }
            }
            let turned =
                BitmapRef::from_pixels(pixels, part.size()).expect("it was cut to that size");
            self.blit_with(turned, at + part.origin(), style.flipped(Flip::NONE), kernels);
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
        32 => copy(32),
        _ => copy(width),
    }
}

impl<M: AsRef<[Color]> + AsMut<[Color]>> Bitmap<Color, M> {
    /// Blacks out the pixels outside `area`.
    pub(crate) fn clear_around(&mut self, area: Rect, kernels: Kernels) {
        let Rect { right, bottom, .. } = self.bounds();
        for bar in [
            Rect::from_edges(0, 0, right, area.top),
            Rect::from_edges(0, area.bottom, right, bottom),
            Rect::from_edges(0, area.top, area.left, area.bottom),
            Rect::from_edges(area.right, area.top, right, area.bottom),
        ] {
            kernels.fill(self.crop_mut(bar), Color::BLACK);
        }
    }

    /// For pixels that were painted on a transparent ground, where those still clear are zero.
    pub(crate) fn premultiply(&mut self) {
        for row in self.rows_mut() {
            let is_translucent = |color: &Color| color.alpha().wrapping_sub(1) < 254;
            if row.iter().fold(false, |any, color| any | is_translucent(color)) {
                row.iter_mut().for_each(|color| *color = color.premultiplied());
            }
        }
    }
}
