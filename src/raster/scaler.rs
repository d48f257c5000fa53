//! Nearest-neighbour scaling of a whole picture, by a different factor each way.

use super::bitmap::{BitmapMut, BitmapRef};
use super::color::Color;
use super::kernel::Kernels;
use crate::geom::{Rect, Size};

/// Scales rows of a source out to a target. It keeps its tables, so it allocates only to grow.
#[derive(Clone, Debug, Default)]
pub(super) struct Scaler {
    /// For each column of the target, the source's column less the first that is shown.
    columns: Vec<u32>,
    /// For each row of the target, the source's row.
    rows: Vec<i32>,
    /// The part of the source from the first pixel shown to the last.
    shown: Rect,
    pub(super) kernels: Kernels,
}

impl Scaler {
    pub(super) fn new(kernels: Kernels) -> Self {
        Self { kernels, ..Self::default() }
    }

    /// Starts a frame in which each pixel (x, y) of `area` shows source pixel (`column(x)`,
    /// `row(y)`); neither function may decrease. `area` lies in a frame of size `frame`.
    pub(super) fn plan(
        &mut self,
        area: Rect,
        frame: Size,
        column: impl Fn(i32) -> i32,
        row: impl Fn(i32) -> i32,
    ) {
        self.shown = Rect::from_edges(
            column(area.left),
            row(area.top),
            column(area.right - 1) + 1,
            row(area.bottom - 1) + 1,
        );
        self.columns.clear();
        self.columns.reserve(frame.width as usize);
        self.columns.extend((area.left..area.right).map(|x| column(x).abs_diff(self.shown.left)));
        self.rows.clear();
        self.rows.reserve(frame.height as usize);
        self.rows.extend((area.top..area.bottom).map(row));
    }

    /// The part of the source from the first pixel shown to the last.
    pub(super) fn shown(&self) -> Rect {
        self.shown
    }

    /// Fills the area from the shown part of the source.
    pub(super) fn draw(&self, mut area: BitmapMut<'_, Color>, source: BitmapRef<'_, Color>) {
        let mut row_above = None;
        let mut pixels_above: &[Color] = &[];
        for (target, &row) in area.rows_mut().zip(&self.rows) {
            if row_above == Some(row) {
                target.copy_from_slice(pixels_above);
            } else {
                self.kernels.stretch(target, source.row(row - self.shown.top), &self.columns);
            }
            row_above = Some(row);
            pixels_above = target;
        }
    }
}
