//! The scaling tables of a view that scrolls. They reach a little past the view, so that most frames
//! use the last frame's.

use std::ops::Range;

use super::axis::Axis;
use super::filter::Filter;
use super::taps::{Method, Taps};
use crate::geom::{Rect, Size};

/// The tables reach this many window pixels past each side of the view.
const MARGIN: i32 = 256;

/// Says which source pixels make each pixel of a view, whose top left pixel is (0, 0).
#[derive(Clone, Debug, Default)]
pub(crate) struct TapWindow {
    pub(super) method: Method,
    pub(super) columns: AxisTaps,
    pub(super) rows: AxisTaps,
}

#[derive(Clone, Debug, Default)]
pub(super) struct AxisTaps {
    pub(super) taps: Taps,
    /// What the taps were planned for. Its pixels are those of the table.
    axis: Axis,
    /// The place in the table of the view's first pixel.
    view_start: usize,
}

impl TapWindow {
    /// Makes room for any view of this size, so that following it does not allocate.
    pub(crate) fn make_room(&mut self, view: Size) {
        self.columns.taps.make_room((view.width + 2 * MARGIN as u32) as usize);
        self.rows.taps.make_room((view.height + 2 * MARGIN as u32) as usize);
    }

    /// Moves on to the view whose pixels `axes` give.
    pub(crate) fn follow(&mut self, axes @ [across, down]: &[Axis; 2], filter: Filter) {
        let method = Method::of(axes, filter);
        let is_new_method = method != self.method;
        self.method = method;
        self.columns.follow(across, method, is_new_method);
        self.rows.follow(down, method, is_new_method);
    }

    /// The source pixels that go into `area` of the view, and perhaps a few more after them.
    #[inline]
    pub(crate) fn source_of(&self, area: Rect) -> Rect {
        let columns = self.columns.source_of(area.left..area.right, self.method);
        let rows = self.rows.source_of(area.top..area.bottom, self.method);
        Rect::from_edges(columns.start, rows.start, columns.end, rows.end)
    }

    /// Window pixels for each source pixel.
    pub(super) fn zoom(&self) -> f64 {
        self.columns.axis.zoom
    }

    pub(crate) fn memory_held(&self) -> usize {
        self.columns.taps.memory_held() + self.rows.taps.memory_held()
    }
}

impl AxisTaps {
    fn follow(&mut self, view: &Axis, method: Method, is_new_method: bool) {
        let table = &self.axis.pixels;
        let holds_view = table.start <= view.pixels.start && view.pixels.end <= table.end;
        if is_new_method || !holds_view || !self.axis.is_like(view) {
            let pixels = view.pixels.start - MARGIN..view.pixels.end + MARGIN;
            self.axis = Axis { pixels, ..view.clone() };
            self.taps.plan(&self.axis, method, 0);
        }
        self.view_start = (view.pixels.start - self.axis.pixels.start) as usize;
    }

    /// Where some pixels of the view are in the tables.
    #[inline]
    pub(super) fn places(&self, pixels: Range<i32>) -> Range<usize> {
        self.view_start + pixels.start as usize..self.view_start + pixels.end as usize
    }

    #[inline]
    fn source_of(&self, pixels: Range<i32>, method: Method) -> Range<i32> {
        let places = self.places(pixels);
        let source =
            |place: usize| self.taps.shown.start.saturating_add_unsigned(self.taps.first[place]);
        source(places.start)..source(places.end - 1) + self.taps.most_per_pixel(method) as i32
    }
}
