//! [`KeptFrame`]: a window's pixels, which last from one frame to the next and know what was drawn
//! on them.

use super::art::unique_id;
use super::bitmap::{BitmapMut, BitmapRef};
use super::changes::{ChangeFinder, FrameChanges};
use super::color::Color;
use super::region::Region;
use super::sliding::SlidingBitmap;
use crate::geom::{Local, Point, Rect, Size};

/// A frame that can scroll with no copy, and that notes each part which is drawn on.
///
/// The `scroll` strategy draws only what such a frame lacks, and a host shows only its
/// [changes](Self::take_changes). It holds half as much memory again as its pixels need.
///
/// ```
/// use modex::prelude::*;
/// use modex::raster::KeptFrame;
///
/// let mut frame = KeptFrame::new(Size::new(640, 400));
/// frame.area_mut(Rect::new(10, 10, 1, 1)).fill(Color::WHITE);
/// assert!(!frame.take_changes().is_empty());
///
/// frame.area_mut(Rect::new(10, 10, 1, 1)).fill(Color::WHITE);
/// assert!(frame.take_changes().is_empty());
///
/// frame.scroll(Point::new(3, 1));
/// assert_eq!(frame.view().get(Point::new(7, 9)), Some(Color::WHITE));
/// assert_eq!(frame.take_changes().moved, Point::new(3, 1));
/// ```
#[derive(Clone, Debug, Default)]
pub struct KeptFrame {
    pixels: SlidingBitmap,
    changes: ChangeFinder,
    /// What a renderer left on the frame when it last drew, unless the frame has since scrolled or
    /// changed its size.
    stamp: Option<Stamp>,
    /// What has been drawn on since that stamp.
    overdrawn: Region<Local>,
}

/// Names one picture that a renderer drew, so that the renderer can tell whether a frame holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp(u64);

impl KeptFrame {
    /// A frame of transparent pixels.
    pub fn new(size: Size) -> Self {
        let mut frame = Self::default();
        frame.resize(size);
        frame
    }

    /// Takes another size, which leaves any colour in each pixel. The same size changes nothing.
    pub fn resize(&mut self, size: Size) {
        if size != self.size() {
            self.pixels.reshape(size);
            self.changes.restart(size);
            self.stamp = None;
        }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.pixels.size()
    }

    /// The pixels, as a bitmap.
    pub fn view(&self) -> BitmapRef<'_, Color> {
        self.pixels.view()
    }

    /// All pixels, row by row.
    pub fn pixels(&self) -> &[Color] {
        self.pixels.pixels()
    }

    /// All pixels, row by row, to draw on. All of them count as drawn on.
    pub fn pixels_mut(&mut self) -> &mut [Color] {
        self.mark_overdrawn(self.size().bounds());
        self.pixels.pixels_mut()
    }

    /// The part of `area` that is inside, to draw on. All of it counts as drawn on, so ask for no
    /// more than is needed.
    #[inline]
    pub fn area_mut(&mut self, area: Rect) -> BitmapMut<'_, Color> {
        self.mark_overdrawn(area);
        self.unmarked().into_crop(area)
    }

    /// Moves the view by `by`, so that the pixel at `by` comes to the top left. The strips that come
    /// into view have any colour. Only a scroll that uses up the spare memory copies the pixels.
    pub fn scroll(&mut self, by: Point) {
        if by != Point::ZERO {
            self.pixels.scroll(by);
            self.changes.scroll(by);
            self.stamp = None;
        }
    }

    /// How the frame differs from what it was at the last call. The first call gives all of it.
    ///
    /// A part that was drawn just as it was is no change, except in the first frame after the view
    /// has moved.
    pub fn take_changes(&mut self) -> FrameChanges<'_> {
        self.changes.take(self.pixels.view())
    }

    /// The bytes that the frame keeps.
    pub fn memory_held(&self) -> usize {
        self.pixels.memory_held() + self.changes.memory_held() + self.overdrawn.memory_held()
    }

    /// The pixels, for a caller that marks what it draws on.
    #[inline]
    pub(crate) fn unmarked(&mut self) -> BitmapMut<'_, Color> {
        self.pixels.view_mut()
    }

    /// Notes that `area` is drawn on by the renderer that is about to stamp the frame.
    #[inline]
    pub(crate) fn mark_drawn(&mut self, area: Rect) {
        self.changes.mark(area.intersect(self.size().bounds()));
    }

    /// Notes that `area` is drawn on by anything else.
    #[inline]
    pub(super) fn mark_overdrawn(&mut self, area: Rect) {
        self.mark_drawn(area);
        if self.stamp.is_some() {
            self.overdrawn.add(area.intersect(self.size().bounds()));
        }
    }

    /// Says that what is being drawn is new, which saves looking for what is not.
    pub(crate) fn expect_change(&mut self) {
        self.changes.expect_change();
    }

    /// Moves the frame's start so that `column` begins a cache line. If it moves, every pixel must be drawn again.
    pub(crate) fn align(&mut self, column: i32) {
        if self.pixels.align(column as usize) {
            self.mark_drawn(self.size().bounds());
            self.stamp = None;
        }
    }

    /// Declares that the frame holds a renderer's finished picture.
    pub(crate) fn stamp(&mut self) -> Stamp {
        self.overdrawn.clear();
        *self.stamp.insert(Stamp(unique_id()))
    }

    /// What has been drawn over the picture that has this `stamp`, if the frame still holds it.
    pub(crate) fn overdrawn_since(&self, stamp: Stamp) -> Option<&[Rect]> {
        if self.stamp == Some(stamp) { Some(self.overdrawn.rects()) } else { None }
    }
}
