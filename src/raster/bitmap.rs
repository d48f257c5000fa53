//! A rectangle of pixels, owned or borrowed, and the views that clip it.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use super::color::Color;
use super::known_width::with_known_width;
use super::owned::Owned;
use super::pixel::Pixel;
use crate::geom::{Point, Rect, Size};

/// Pixels of type `P` in rows, held in memory `M`. Everything that draws on one clips to it.
///
/// ```
/// use modex::geom::{Point, Rect, Size};
/// use modex::raster::{Bitmap, Color};
///
/// let mut picture = Bitmap::new(Size::new(8, 8));
/// picture.fill_rect(Rect::new(6, -3, 100, 4), Color::WHITE);
/// assert_eq!(picture.get(Point::new(7, 0)), Some(Color::WHITE));
/// assert_eq!(picture.get(Point::new(8, 0)), None);
/// ```
#[derive(Clone, Copy)]
pub struct Bitmap<P, M = Owned<P>> {
    memory: M,
    size: Size,
    /// Pixels from the start of one row to the next; at least the width, and at least 1.
    stride: usize,
    pixel: PhantomData<P>,
}

/// A borrowed rectangle of pixels.
pub type BitmapRef<'a, P> = Bitmap<P, &'a [P]>;

/// A borrowed rectangle of pixels that can be drawn on.
pub type BitmapMut<'a, P> = Bitmap<P, &'a mut [P]>;

/// Two parts of one bitmap or its memory, which can be borrowed at the same time.
pub(crate) struct Split<T> {
    pub(crate) before: T,
    pub(crate) after: T,
}

/// A rectangle of a bitmap.
struct Part {
    /// The offsets from its first pixel to its last.
    memory: Range<usize>,
    size: Size,
}

impl<P: Pixel> Bitmap<P> {
    /// A bitmap of index 0, or of transparent pixels.
    pub fn new(size: Size) -> Self {
        let mut bitmap = Self::with_stride(Owned::EMPTY, Size::default(), 0);
        bitmap.reshape(size);
        bitmap
    }

    /// The bitmap whose pixel at `point` is `pixel(point)`.
    pub fn from_fn(size: Size, mut pixel: impl FnMut(Point) -> P) -> Self {
        let mut bitmap = Self::new(size);
        for (target, point) in bitmap.memory.as_mut().iter_mut().zip(size.bounds().points()) {
            *target = pixel(point);
        }
        bitmap
    }

    /// Reads the same memory as a bitmap of another size. It allocates only if that size needs more
    /// memory than any earlier one did.
    pub fn reshape(&mut self, size: Size) {
        self.memory.grow_to(size.area());
        self.size = size;
        self.stride = (size.width as usize).max(1);
    }

    /// How many bytes the bitmap keeps, which is the most that it has ever needed.
    pub(crate) fn memory_held(&self) -> usize {
        size_of_val(self.memory.as_ref())
    }

    /// The whole rows that the bitmap would have if it started so many pixels later.
    #[inline]
    pub(crate) fn skip(&self, pixels: usize) -> BitmapRef<'_, P> {
        Bitmap::with_stride(&self.memory.as_ref()[pixels..], self.size_after(pixels), self.stride)
    }

    /// A [`skip`](Self::skip) that can be drawn on.
    #[inline]
    pub(crate) fn skip_mut(&mut self, pixels: usize) -> BitmapMut<'_, P> {
        let size = self.size_after(pixels);
        Bitmap::with_stride(&mut self.memory.as_mut()[pixels..], size, self.stride)
    }

    fn size_after(&self, pixels: usize) -> Size {
        debug_assert!(pixels < self.stride);
        Size::new(self.size.width, self.size.height - u32::from(pixels > 0))
    }

    /// All pixels, row by row, to be changed.
    pub fn pixels_mut(&mut self) -> &mut [P] {
        &mut self.memory.as_mut()[..self.size.area()]
    }

    /// All pixels, row by row.
    pub fn pixels(&self) -> &[P] {
        &self.memory.as_ref()[..self.size.area()]
    }
}

impl<'a, P: Pixel> BitmapRef<'a, P> {
    /// A [`crop`](Self::crop) that borrows the pixels, and not this view of them.
    pub(crate) fn into_crop(self, area: Rect) -> Self {
        let part = self.part(area);
        Bitmap::with_stride(&self.memory[part.memory], part.size, self.stride)
    }

    /// The same pixels, named by their own type in generic code. `Q` must be `P`.
    #[inline(always)]
    pub(super) fn cast<Q: Pixel>(self) -> BitmapRef<'a, Q> {
        let Self { memory, size, stride, .. } = self;
        Bitmap { memory: bytemuck::cast_slice(memory), size, stride, pixel: PhantomData }
    }
}

impl<'a, P: Pixel> BitmapMut<'a, P> {
    /// The same pixels, named by their own type in generic code. `Q` must be `P`.
    #[inline(always)]
    pub(super) fn cast<Q: Pixel>(self) -> BitmapMut<'a, Q> {
        let Self { memory, size, stride, .. } = self;
        Bitmap { memory: bytemuck::cast_slice_mut(memory), size, stride, pixel: PhantomData }
    }

    /// A [`crop_mut`](Self::crop_mut) that borrows the pixels, and not this view of them.
    #[inline]
    pub(crate) fn into_crop(self, area: Rect) -> Self {
        let part = self.part(area);
        Bitmap::with_stride(&mut self.memory[part.memory], part.size, self.stride)
    }

    /// A [`split_at_row`](Self::split_at_row) that borrows the pixels, and not this view of them.
    pub(crate) fn into_split(self, y: u32) -> (Self, Self) {
        let Self { memory, size: Size { width, height, .. }, stride, .. } = self;
        let y = y.min(height);
        let (above, below) = memory.split_at_mut((y as usize * stride).min(memory.len()));
        (
            Bitmap::with_stride(above, Size::new(width, y), stride),
            Bitmap::with_stride(below, Size::new(width, height - y), stride),
        )
    }
}

impl<P: Pixel> Default for Bitmap<P> {
    fn default() -> Self {
        Self::new(Size::default())
    }
}

impl<P: Pixel, M: AsRef<[P]>> Bitmap<P, M> {
    /// Reads `pixels` row by row as a bitmap of `size`, if there are just enough of them.
    pub fn from_pixels(pixels: M, size: Size) -> Option<Self> {
        if pixels.as_ref().len() != size.area() {
            return None;
        }
        Some(Self::with_stride(pixels, size, size.width as usize))
    }

    fn with_stride(memory: M, size: Size, stride: usize) -> Self {
        Self { memory, size, stride: stride.max(1), pixel: PhantomData }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rectangle of all its pixels.
    pub fn bounds(&self) -> Rect {
        self.size.bounds()
    }

    /// The pixel at `point`, if that is inside.
    pub fn get(&self, point: Point) -> Option<P> {
        if !self.bounds().contains(point) {
            return None;
        }
        Some(self.memory.as_ref()[self.offset(point)])
    }

    /// Row `y`, which is empty if it is outside.
    pub fn row(&self, y: i32) -> &[P] {
        let part = self.part(Rect::new(0, y, self.size.width, 1));
        &self.memory.as_ref()[part.memory]
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[P]> {
        let width = self.size.width as usize;
        let rows = self.memory.as_ref().chunks(self.stride);
        rows.take(self.size.height as usize).map(move |row| &row[..width])
    }

    /// The whole bitmap, borrowed.
    pub fn view(&self) -> BitmapRef<'_, P> {
        Bitmap::with_stride(self.memory.as_ref(), self.size, self.stride)
    }

    /// The part of `area` that is inside.
    #[inline]
    pub fn crop(&self, area: Rect) -> BitmapRef<'_, P> {
        let part = self.part(area);
        Bitmap::with_stride(&self.memory.as_ref()[part.memory], part.size, self.stride)
    }

    /// An owned copy of its pixels.
    pub fn to_bitmap(&self) -> Bitmap<P> {
        self.map(|pixel| pixel)
    }

    /// The owned bitmap with `change` applied to each pixel.
    pub fn map<Q: Pixel>(&self, mut change: impl FnMut(P) -> Q) -> Bitmap<Q> {
        let mut mapped = Bitmap::new(self.size);
        for (target, source) in mapped.rows_mut().zip(self.rows()) {
            for (target, &pixel) in target.iter_mut().zip(source) {
                *target = change(pixel);
            }
        }
        mapped
    }

    /// The memory that holds every row.
    #[cfg(target_arch = "x86_64")]
    pub(super) fn memory(&self) -> &[P] {
        self.memory.as_ref()
    }

    /// The pixels from the start of one row to the next.
    #[cfg(target_arch = "x86_64")]
    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    /// How many pixels into the bitmap's memory a point is.
    pub(crate) fn offset(&self, inside: Point) -> usize {
        inside.y as usize * self.stride + inside.x as usize
    }

    /// The part of `area` that is inside.
    #[inline]
    fn part(&self, area: Rect) -> Part {
        let area = area.intersect(self.bounds());
        if area.is_empty() {
            return Part { memory: 0..0, size: Size::default() };
        }
        let last = Point::new(area.right - 1, area.bottom - 1);
        Part { memory: self.offset(area.origin())..self.offset(last) + 1, size: area.size() }
    }
}

impl<P: Pixel, M: AsRef<[P]> + AsMut<[P]>> Bitmap<P, M> {
    /// Sets the pixel at `point`, if that is inside.
    pub fn set(&mut self, point: Point, pixel: P) {
        if self.bounds().contains(point) {
            let offset = self.offset(point);
            self.memory.as_mut()[offset] = pixel;
        }
    }

    /// The rows, from the top.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [P]> {
        let Size { width, height, .. } = self.size;
        let rows = self.memory.as_mut().chunks_mut(self.stride);
        rows.take(height as usize).map(move |row| &mut row[..width as usize])
    }

    /// The whole bitmap, borrowed to draw on.
    pub fn view_mut(&mut self) -> BitmapMut<'_, P> {
        Bitmap::with_stride(self.memory.as_mut(), self.size, self.stride)
    }

    /// The part of `area` that is inside, borrowed to draw on.
    #[inline]
    pub fn crop_mut(&mut self, area: Rect) -> BitmapMut<'_, P> {
        let part = self.part(area);
        Bitmap::with_stride(&mut self.memory.as_mut()[part.memory], part.size, self.stride)
    }

    /// The memory that holds every row, to be changed.
    #[cfg(target_arch = "x86_64")]
    pub(super) fn memory_mut(&mut self) -> &mut [P] {
        self.memory.as_mut()
    }

    /// The rows above `y`, and the rest.
    pub(crate) fn split_at_row(&mut self, y: u32) -> Split<BitmapMut<'_, P>> {
        let (before, after) = self.view_mut().into_split(y);
        Split { before, after }
    }

    /// The memory before `point`, which must be inside, and the memory from `point` on.
    #[inline]
    pub(crate) fn split_at(&mut self, point: Point) -> Split<&mut [P]> {
        let offset = self.offset(point);
        let halves = self.memory.as_mut().split_at_mut(offset);
        Split { before: halves.0, after: halves.1 }
    }

    /// Copies a rectangle between two [offsets](Self::offset). Both rectangles must be inside the
    /// bitmap, and must not overlap.
    #[inline]
    pub(crate) fn copy_between(&mut self, from: usize, to: usize, size: Size) {
        let stride = self.stride;
        let memory = self.memory.as_mut();
        with_known_width(size.width as usize, |width| {
            for y in 0..size.height as usize {
                let row = y * stride;
                memory.copy_within(from + row..from + row + width, to + row);
            }
        });
    }
}

impl<M: AsRef<[Color]> + AsMut<[Color]>> Bitmap<Color, M> {
    /// Multiplies each colour by its alpha. The pixels must have been painted on a transparent
    /// ground, so that those still clear are zero already.
    pub(crate) fn premultiply(&mut self) {
        for row in self.rows_mut() {
            // With no early exit, this test vectorises.
            let mut has_translucent = false;
            for color in row.iter() {
                has_translucent |= (1..u8::MAX).contains(&color.alpha());
            }
            if has_translucent {
                for color in row {
                    *color = color.premultiplied();
                }
            }
        }
    }
}

impl<P: Pixel, M: AsRef<[P]>, N: AsRef<[P]>> PartialEq<Bitmap<P, N>> for Bitmap<P, M> {
    fn eq(&self, other: &Bitmap<P, N>) -> bool {
        self.size == other.size && self.rows().eq(other.rows())
    }
}

impl<P, M> fmt::Debug for Bitmap<P, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bitmap({})", self.size)
    }
}
