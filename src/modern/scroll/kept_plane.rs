//! One plane at the window's scale, which knows where it is opaque, where it is clear, and where it
//! repeats the row above.
//!
//! That is known for each line: a group of pixels that starts on a cache line of the plane's memory.
//! A scroll moves no pixel in memory, so it leaves the lines as they were.

use crate::geom::{Point, Rect, Size};
use crate::raster::{BitmapMut, BitmapRef, Color, GROUP, GroupCovers, Kernels, SlidingBitmap};

/// The lines that one word of bits is for.
const WORD: usize = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct KeptPlane {
    /// The colours are premultiplied.
    pixels: SlidingBitmap,
    /// What each line covers. A line that is partly out of date may lack a bit that it should
    /// have, but never has one that is wrong for its pixels in view.
    covers: Vec<GroupCovers>,
}

impl KeptPlane {
    /// The bytes that a plane of this size needs, near enough.
    pub(super) fn bytes_for(size: Size) -> usize {
        SlidingBitmap::length_for(size) * size_of::<Color>()
    }

    /// Takes another size, with any pixels.
    pub(super) fn reshape(&mut self, size: Size) {
        self.pixels.reshape(size);
        let words = self.pixels.memory().len() / GROUP / WORD;
        // A reader looks one word ahead, and the last word may be a part.
        self.covers.resize(words + 2, GroupCovers::default());
    }

    /// Moves the view by `by`. The pixels that come into view must then be drawn.
    pub(super) fn scroll(&mut self, by: Point) {
        let Some(copy) = self.pixels.scroll(by) else { return };
        let from = copy.from / GROUP / WORD;
        let to = copy.to / GROUP / WORD;
        let words = self.covers.len() - from.max(to);
        self.covers.copy_within(from..from + words, to);
    }

    /// `area`, to draw on. It must then be [surveyed](Self::survey).
    pub(super) fn area_mut(&mut self, area: Rect) -> BitmapMut<'_, Color> {
        self.pixels.view_mut().into_crop(area)
    }

    /// Finds what the lines of `area` cover, and whether they and those just below it repeat.
    pub(super) fn survey(&mut self, area: Rect, kernels: Kernels) {
        let Size { width, height, .. } = self.pixels.size();
        let memory = self.pixels.memory();
        let lines = memory.as_chunks::<GROUP>().0;
        for y in area.top..(area.bottom + 1).min(height as i32) {
            let start = self.pixels.address(Point::new(area.left, y));
            let end = (start + area.size().width as usize).div_ceil(GROUP);
            let mut line = start / GROUP;
            while line < end {
                let count = (end - line).min(WORD - line % WORD);
                let start_above = (line * GROUP).checked_sub(width as usize);
                let above = memory[start_above.unwrap_or(0)..].as_chunks().0;
                let mut found = kernels.group_covers(&lines[line..line + count], above);
                if start_above.is_none() {
                    found.repeated = 0;
                }
                let others = !(u64::MAX >> (WORD - count) << (line % WORD));
                let word = &mut self.covers[line / WORD];
                word.opaque = word.opaque & others | found.opaque << (line % WORD);
                word.clear = word.clear & others | found.clear << (line % WORD);
                word.repeated = word.repeated & others | found.repeated << (line % WORD);
                line += count;
            }
        }
    }

    /// What the 64 groups from the pixel `start` on cover. A group may lie across two lines.
    #[inline]
    pub(super) fn covers_from(&self, start: Point) -> GroupCovers {
        let address = self.pixels.address(start);
        let line = address / GROUP;
        let straddles = !address.is_multiple_of(GROUP);
        let in_both_lines = |first_word: u64, next_word: u64| {
            let bits = (u128::from(next_word) << WORD | u128::from(first_word)) >> (line % WORD);
            (bits & bits >> u32::from(straddles)) as u64
        };
        let first = self.covers[line / WORD];
        let next = self.covers[line / WORD + 1];
        GroupCovers {
            opaque: in_both_lines(first.opaque, next.opaque),
            clear: in_both_lines(first.clear, next.clear),
            repeated: in_both_lines(first.repeated, next.repeated),
        }
    }

    /// The pixels in memory from `start` on.
    #[inline]
    pub(super) fn pixels_from(&self, start: Point) -> &[Color] {
        &self.pixels.memory()[self.pixels.address(start)..]
    }

    pub(super) fn view(&self) -> BitmapRef<'_, Color> {
        self.pixels.view()
    }

    pub(super) fn memory_held(&self) -> usize {
        self.pixels.memory_held() + size_of_val(&self.covers[..])
    }
}
