//! Nearest-neighbour scaling, a row at a time, so that the source need never exist whole.

use std::ops::Range;

use super::{BitmapMut, BitmapRef, Color, Kernels};
use crate::geom::Rect;

/// Scales rows of a source out to a target. It keeps its tables, so it allocates only to grow.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scaler {
    columns: Samples,
    rows: Samples,
    kernels: Kernels,
}

/// Which source pixel each target pixel shows, along one axis.
#[derive(Clone, Debug, Default)]
struct Samples {
    /// The target pixels that fall inside the source.
    inside: Range<i32>,
    /// The source pixels from the first shown to the last.
    shown: Range<i32>,
    /// For each of `inside`, its source pixel less `shown.start`.
    offsets: Vec<u32>,
}

impl Samples {
    fn plan(&mut self, target_length: i32, source_length: i32, sample: impl Fn(i32) -> i32) {
        self.offsets.clear();
        self.offsets.reserve(target_length as usize);
        let start = (0..target_length).find(|&at| sample(at) >= 0).unwrap_or(target_length);
        let first = sample(start);
        let samples = (start..target_length).map(&sample).take_while(|&at| at < source_length);
        self.offsets.extend(samples.map(|at| at.abs_diff(first)));
        self.inside = start..start + self.offsets.len() as i32;
        self.shown = self.offsets.last().map_or(0..0, |&last| first..first + last as i32 + 1);
    }
}

impl Scaler {
    pub(crate) fn new(kernels: Kernels) -> Self {
        Self { kernels, ..Self::default() }
    }

    /// Starts a frame in which target pixel (x, y) shows source pixel (`column(x)`, `row(y)`);
    /// neither function may decrease. Blacks out what falls outside `source`, whose top left is
    /// (0, 0), and returns the part of it that will be shown.
    pub(crate) fn begin(
        &mut self,
        target: &mut BitmapMut<'_, Color>,
        source: Rect,
        column: impl Fn(i32) -> i32,
        row: impl Fn(i32) -> i32,
    ) -> Rect {
        let Rect { right, bottom, .. } = target.bounds();
        self.columns.plan(right, source.right, column);
        self.rows.plan(bottom, source.bottom, row);
        let (across, down) = (&self.columns.inside, &self.rows.inside);
        for bar in [
            Rect::from_edges(0, 0, right, down.start),
            Rect::from_edges(0, down.end, right, bottom),
            Rect::from_edges(0, down.start, across.start, down.end),
            Rect::from_edges(across.end, down.start, right, down.end),
        ] {
            target.fill_rect(bar, Color::BLACK);
        }
        let (across, down) = (&self.columns.shown, &self.rows.shown);
        Rect::from_edges(across.start, down.start, across.end, down.end)
    }

    /// The first source row from `row` on that is shown.
    pub(crate) fn next_shown_row(&self, row: i32) -> Option<i32> {
        let offset = self.rows.offsets.get(self.first_target_row(row))?;
        Some(self.rows.shown.start + *offset as i32)
    }

    /// Draws every target row that shows a row of `band`: the shown columns of the source, from
    /// row `top` down.
    pub(crate) fn draw_band(
        &self,
        target: &mut BitmapMut<'_, Color>,
        band: BitmapRef<'_, Color>,
        top: i32,
    ) {
        let (across, rows) = (&self.columns.inside, &self.rows);
        let first = self.first_target_row(top);
        let area = Rect::from_edges(
            across.start,
            rows.inside.start + first as i32,
            across.end,
            rows.inside.end,
        );
        let mut target = target.crop_mut(area);
        let mut above: Option<(u32, &[Color])> = None;
        for (target_row, &offset) in target.rows_mut().zip(&rows.offsets[first..]) {
            match (above, band.row(rows.shown.start + offset as i32 - top)) {
                (_, []) => break,
                (Some((repeated, pixels)), _) if repeated == offset => {
                    target_row.copy_from_slice(pixels)
                }
                (_, source_row) => {
                    self.kernels.stretch(target_row, source_row, &self.columns.offsets)
                }
            }
            above = Some((offset, target_row));
        }
    }

    /// How many of the inside target rows show source rows above `row`.
    fn first_target_row(&self, row: i32) -> usize {
        self.rows.offsets.partition_point(|&offset| self.rows.shown.start + (offset as i32) < row)
    }
}
