//! One-colour drawings that are written as text: the toolbar's icons, and the digits in cells.

use modex::geom::{Point, Screen};

/// The inked pixels of `drawing`, which has a word for each row and `#` for ink.
pub fn ink_of(drawing: &str) -> impl Iterator<Item = Point<Screen>> {
    drawing.split_whitespace().enumerate().flat_map(|(y, row)| {
        row.match_indices('#').map(move |(x, _)| Point::new(x as i32, y as i32))
    })
}
