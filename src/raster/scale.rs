//! Nearest-neighbour scaling of a whole picture, by a different factor each way.

use super::{BitmapMut, BitmapRef, Color, Kernels};
use crate::geom::{Rect, Size};

/// Scales rows of a source out to a target. It keeps its tables, so it allocates only to grow.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scaler {
    /// For each column of the target, the source's column less the first that is shown.
    columns: Vec<u32>,
    /// For each row of the target, the source's row.
    rows: Vec<i32>,
    shown: Rect,
    pub(super) kernels: Kernels,
}

impl Scaler {
    pub(crate) fn new(kernels: Kernels) -> Self {
        Self { kernels, ..Self::default() }
    }

    /// Starts a frame in which each pixel (x, y) of `area` shows source pixel (`column(x)`,
    /// `row(y)`); neither function may decrease. `area` lies in a frame of size `frame`.
    pub(crate) fn plan(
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
    pub(crate) fn shown(&self) -> Rect {
        self.shown
    }

    /// Fills the area from the shown part of the source.
    pub(crate) fn draw(&self, mut area: BitmapMut<'_, Color>, source: BitmapRef<'_, Color>) {
        let mut above: Option<(i32, &[Color])> = None;
        for (target, &row) in area.rows_mut().zip(&self.rows) {
            match above {
                Some((repeated, pixels)) if repeated == row => target.copy_from_slice(pixels),
                _ => self.kernels.stretch(target, source.row(row - self.shown.top), &self.columns),
            }
            above = Some((row, target));
        }
    }
}
