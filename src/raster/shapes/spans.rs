//! The clipping that all shapes share. A span is a run of pixels in one row.

use std::ops::Range;

use crate::geom::Rect;

/// Takes the spans of a shape, and passes on their visible parts.
pub(super) struct Spans<'a> {
    clip: Rect,
    fill: &'a mut dyn FnMut(Rect),
}

impl<'a> Spans<'a> {
    /// `fill` gets rectangles that are one pixel tall, not empty, and inside `clip`.
    pub(super) fn new(clip: Rect, fill: &'a mut dyn FnMut(Rect)) -> Self {
        Self { clip, fill }
    }

    pub(super) fn visible_rows(&self, rows: Range<i64>) -> Range<i64> {
        rows.start.max(self.clip.top.into())..rows.end.min(self.clip.bottom.into())
    }

    pub(super) fn visible_columns(&self, columns: Range<i64>) -> Range<i64> {
        columns.start.max(self.clip.left.into())..columns.end.min(self.clip.right.into())
    }

    /// Fills the visible part of `columns` in row `y`, which must be a visible row.
    pub(super) fn add(&mut self, y: i64, columns: Range<i64>) {
        let visible = self.visible_columns(columns);
        if !visible.is_empty() {
            let top = y as i32;
            (self.fill)(Rect::from_edges(visible.start as i32, top, visible.end as i32, top + 1));
        }
    }
}
