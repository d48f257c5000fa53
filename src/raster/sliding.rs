//! A bitmap that scrolls by moving its start, as a VGA's screen does.
//!
//! Its memory is longer than its pixels. A move of (x, y) adds `y * width + x` to the start, so a
//! pixel that stays in view is not touched, and the picture is still one slice. Only when the room
//! at one end runs out is the picture copied toward the other.

use super::bitmap::{Bitmap, BitmapMut, BitmapRef};
use super::color::Color;
use super::kernel::GROUP;
use super::owned::Owned;
use crate::geom::{Point, Size};

/// The picture is copied by a whole number of these pixels, which are the groups of one word of
/// bits. So rows keep their place in the cache lines, and a table of bits can move by whole words.
const COPY_STEP: usize = 64 * GROUP;
/// After a copy, one part in this many of the room is behind the picture, in case it turns back.
const ROOM_PARTS: usize = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct SlidingBitmap {
    memory: Owned<Color>,
    size: Size,
    /// Where the top left pixel is in `memory`.
    start: usize,
    /// The greatest that `start` can be.
    room: usize,
}

/// The pixels of a picture that ran out of room were copied from `from` in memory to `to`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Relocation {
    pub(crate) from: usize,
    pub(crate) to: usize,
}

impl SlidingBitmap {
    /// The pixels of memory that a picture of this size needs.
    pub(crate) fn length_for(size: Size) -> usize {
        size.area() + Self::room_for(size)
    }

    fn room_for(size: Size) -> usize {
        if size.area() == 0 {
            return 0;
        }
        (size.area() / 2).max(2 * ROOM_PARTS * COPY_STEP)
    }

    /// Takes another size, with any pixels. It allocates only to grow.
    pub(crate) fn reshape(&mut self, size: Size) {
        self.memory.grow_to(Self::length_for(size));
        self.size = size;
        self.room = Self::room_for(size);
        self.start = self.room / 2 / GROUP * GROUP;
    }

    /// Makes `column` start a cache line, so that no vector store straddles two. Returns whether
    /// the start moved, which leaves any colour in each pixel.
    pub(crate) fn align(&mut self, column: usize) -> bool {
        let excess = (self.start + column) % GROUP;
        if excess == 0 || self.room == 0 {
            return false;
        }
        self.start = self.start.checked_sub(excess).unwrap_or(self.start + GROUP - excess);
        true
    }

    /// Moves the view by `by`, so that the picture moves the other way. Pixels that come into view
    /// have any colour.
    pub(crate) fn scroll(&mut self, by: Point) -> Option<Relocation> {
        if !self.size.bounds().overlaps(self.size.bounds() + by) {
            return None;
        }
        let distance = by.y as isize * self.size.width as isize + by.x as isize;
        let wanted = self.start as isize + distance;
        if (0..=self.room as isize).contains(&wanted) {
            self.start = wanted as usize;
            return None;
        }

        let behind = self.room / ROOM_PARTS;
        let far_end = if distance > 0 { behind } else { self.room - behind };
        let start =
            far_end / COPY_STEP * COPY_STEP + wanted.rem_euclid(COPY_STEP as isize) as usize;
        let from = self.start + distance.max(0) as usize;
        let to = start + (-distance).max(0) as usize;
        let length = self.size.area() - distance.unsigned_abs();
        self.memory.as_mut().copy_within(from..from + length, to);
        self.start = start;
        Some(Relocation { from, to })
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Where a pixel of the picture is in [`memory`](Self::memory).
    #[inline]
    pub(crate) fn address(&self, inside: Point) -> usize {
        self.start + inside.y as usize * self.size.width as usize + inside.x as usize
    }

    /// The picture and the room around it. It is a whole number of cache lines.
    #[inline]
    pub(crate) fn memory(&self) -> &[Color] {
        self.memory.as_ref()
    }

    pub(crate) fn pixels(&self) -> &[Color] {
        &self.memory.as_ref()[self.start..self.start + self.size.area()]
    }

    #[inline]
    pub(crate) fn pixels_mut(&mut self) -> &mut [Color] {
        &mut self.memory.as_mut()[self.start..self.start + self.size.area()]
    }

    pub(crate) fn view(&self) -> BitmapRef<'_, Color> {
        Bitmap::from_pixels(self.pixels(), self.size).expect("it was cut to that size")
    }

    #[inline]
    pub(crate) fn view_mut(&mut self) -> BitmapMut<'_, Color> {
        let size = self.size;
        Bitmap::from_pixels(self.pixels_mut(), size).expect("it was cut to that size")
    }

    pub(crate) fn memory_held(&self) -> usize {
        size_of_val(self.memory())
    }
}
