//! Polygons of any shape, filled by the even-odd rule without allocating.

use std::ops::Range;

use super::line::Line;
use super::spans::Spans;
use crate::geom::{Point, Space};
use crate::raster::kernel::set_bits;

/// A row is filled this many columns at a time, with a bit on the stack for each.
const COLUMNS_AT_A_TIME: usize = 2048;
const WORD_BITS: usize = u64::BITS as usize;

pub(super) fn outline<S: Space>(corners: &[Point<S>], spans: &mut Spans<'_>) {
    for edge in edges(corners) {
        edge.draw(spans);
    }
}

/// Adds the outline, and each pixel that has an odd number of edges to the left of its middle.
pub(super) fn fill<S: Space>(corners: &[Point<S>], spans: &mut Spans<'_>) {
    let rows = spans.visible_rows(extent(corners.iter().map(|corner| corner.y)));
    let columns = spans.visible_columns(extent(corners.iter().map(|corner| corner.x)));
    for left in columns.clone().step_by(COLUMNS_AT_A_TIME) {
        let right = columns.end.min(left + COLUMNS_AT_A_TIME as i64);
        for y in rows.clone() {
            fill_row(corners, y, left..right, spans);
        }
    }
    outline(corners, spans);
}

fn fill_row<S: Space>(corners: &[Point<S>], y: i64, columns: Range<i64>, spans: &mut Spans<'_>) {
    // A set bit is a column at which the row goes into the polygon, or out of it.
    let mut changes = [0u64; COLUMNS_AT_A_TIME / WORD_BITS];
    for edge in edges(corners) {
        if let Some(x) = edge.crossing(y)
            && x < columns.end
        {
            let bit = (x - columns.start).max(0) as usize;
            changes[bit / WORD_BITS] ^= 1 << (bit % WORD_BITS);
        }
    }

    let mut entered_at = None;
    for (word_number, word) in changes.into_iter().enumerate() {
        for place in set_bits(word) {
            let bit = word_number * WORD_BITS + place;
            let x = columns.start + bit as i64;
            match entered_at.take() {
                Some(left) => spans.add(y, left..x),
                None => entered_at = Some(x),
            }
        }
    }
    if let Some(left) = entered_at {
        spans.add(y, left..columns.end);
    }
}

/// The line from each corner to the next, and from the last back to the first.
fn edges<S: Space>(corners: &[Point<S>]) -> impl Iterator<Item = Line> {
    let next_corners = corners.iter().skip(1).chain(corners.first());
    corners.iter().zip(next_corners).map(|(from, to)| Line::between(from.cast(), to.cast()))
}

/// The smallest range that holds all of `values`.
fn extent(values: impl Iterator<Item = i32> + Clone) -> Range<i64> {
    let least = values.clone().min().unwrap_or(0);
    let greatest = values.max().unwrap_or(-1);
    i64::from(least)..i64::from(greatest) + 1
}
