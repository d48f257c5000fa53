//! A rectangle of pixels, owned or borrowed, and the views that clip it.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use super::{Owned, Pixel};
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

    /// Reads the same memory as a bitmap of another size, allocating only to grow past any before.
    pub fn reshape(&mut self, size: Size) {
        self.memory.grow_to(size.area());
        self.size = size;
        self.stride = (size.width as usize).max(1);
    }

    /// The bytes that it keeps, which is the most that it has needed.
    pub(crate) fn memory_held(&self) -> usize {
        size_of_val(self.memory.as_ref())
    }

    /// Its whole rows as they would be if it started so many pixels later.
    #[inline]
    pub(crate) fn skip(&self, pixels: usize) -> BitmapRef<'_, P> {
        Bitmap::with_stride(&self.memory.as_ref()[pixels..], self.size_after(pixels), self.stride)
    }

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
        let (span, size) = self.span(area);
        Bitmap::with_stride(&self.memory[span], size, self.stride)
    }
}

impl<P: Pixel> BitmapMut<'_, P> {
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
        (pixels.as_ref().len() == size.area())
            .then(|| Self::with_stride(pixels, size, size.width as usize))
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
        self.bounds().contains(point).then(|| self.memory.as_ref()[self.offset(point)])
    }

    /// Row `y`, which is empty if it is outside.
    pub fn row(&self, y: i32) -> &[P] {
        &self.memory.as_ref()[self.span(Rect::new(0, y, self.size.width, 1)).0]
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[P]> {
        let width = self.size.width as usize;
        self.memory
            .as_ref()
            .chunks(self.stride)
            .take(self.size.height as usize)
            .map(move |row| &row[..width])
    }

    /// The whole bitmap, borrowed.
    pub fn view(&self) -> BitmapRef<'_, P> {
        Bitmap::with_stride(self.memory.as_ref(), self.size, self.stride)
    }

    /// The part of `area` that is inside.
    #[inline]
    pub fn crop(&self, area: Rect) -> BitmapRef<'_, P> {
        let (span, size) = self.span(area);
        Bitmap::with_stride(&self.memory.as_ref()[span], size, self.stride)
    }

    /// An owned copy of its pixels.
    pub fn to_bitmap(&self) -> Bitmap<P> {
        self.map(|pixel| pixel)
    }

    /// The owned bitmap with `change` applied to each pixel.
    pub fn map<Q: Pixel>(&self, mut change: impl FnMut(P) -> Q) -> Bitmap<Q> {
        let mut mapped = Bitmap::new(self.size);
        for (target, source) in mapped.rows_mut().zip(self.rows()) {
            target.iter_mut().zip(source).for_each(|(target, &pixel)| *target = change(pixel));
        }
        mapped
    }

    /// Its memory, which holds every row, and the pixels from one row's start to the next.
    #[cfg(target_arch = "x86_64")]
    pub(super) fn raw(&self) -> (&[P], usize) {
        (self.memory.as_ref(), self.stride)
    }

    /// How many pixels into its memory a point is.
    pub(crate) fn offset(&self, inside: Point) -> usize {
        inside.y as usize * self.stride + inside.x as usize
    }

    /// Clips `area`, and gives the memory from its first pixel to its last, and its size.
    #[inline]
    fn span(&self, area: Rect) -> (Range<usize>, Size) {
        let area = area.intersect(self.bounds());
        if area.is_empty() {
            return (0..0, Size::default());
        }
        let last = Point::new(area.right - 1, area.bottom - 1);
        (self.offset(area.origin())..self.offset(last) + 1, area.size())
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
        let (span, size) = self.span(area);
        Bitmap::with_stride(&mut self.memory.as_mut()[span], size, self.stride)
    }

    #[cfg(target_arch = "x86_64")]
    pub(super) fn raw_mut(&mut self) -> (&mut [P], usize) {
        (self.memory.as_mut(), self.stride)
    }

    /// The rows above `y`, and the rest.
    pub(crate) fn split_at_row(&mut self, y: u32) -> (BitmapMut<'_, P>, BitmapMut<'_, P>) {
        self.view_mut().into_split(y)
    }

    /// The memory before `point`, which must be inside, and that from it on.
    #[inline]
    pub(crate) fn split_at(&mut self, point: Point) -> (&mut [P], &mut [P]) {
        let offset = self.offset(point);
        self.memory.as_mut().split_at_mut(offset)
    }

    /// Copies a rectangle between two [offsets](Self::offset). Both must be inside, and apart.
    #[inline]
    pub(crate) fn copy_between(&mut self, from: usize, to: usize, size: Size) {
        let (Size { width, height, .. }, stride) = (size, self.stride);
        let memory = self.memory.as_mut();
        super::blit::with_known_width(width as usize, |width| {
            for row in (0..height as usize).map(|y| y * stride) {
                memory.copy_within(from + row..from + row + width, to + row);
            }
        });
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
