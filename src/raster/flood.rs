//! Finding a connected region of equal pixels or cells, a run of a row at a time.

use std::collections::HashMap;
use std::ops::Range;

use foldhash::fast::FixedState;

use crate::geom::{Point, Rect, Space};

/// Visited points are remembered in square blocks with this side, so that a block's row is one
/// `u64`.
const BLOCK_SIDE: i32 = u64::BITS as i32;

/// Visits the points `within` that have the same `value` as `start`, and are joined to it by
/// their sides.
///
/// `visit` gets the y of a row and a run of that row's columns, and gets each point once. It may
/// change the values of the points that it is given. `value` is asked only about points `within`.
/// Time and memory depend on the size of the region, and not on that of `within`.
///
/// ```
/// use modex::geom::{Cell, Rect};
/// use modex::raster::flood;
///
/// let map = [b"..#.", b".#..", b"#..."];
/// let mut room = 0;
/// flood(
///     Cell::new(0, 0),
///     Rect::new(0, 0, 4, 3),
///     |cell| map[cell.y as usize][cell.x as usize],
///     |_y, columns| room += columns.len(),
/// );
/// assert_eq!(room, 3);
/// ```
pub fn flood<S: Space, T: PartialEq>(
    start: Point<S>,
    within: Rect<S>,
    value: impl Fn(Point<S>) -> T,
    mut visit: impl FnMut(i32, Range<i32>),
) {
    if !within.contains(start) {
        return;
    }
    let wanted = value(start);
    let mut visited = Visited::default();
    let mut searches = Searches { rows: within.top..within.bottom, waiting: Vec::new() };
    let start_column = start.x..start.x + 1;
    searches.add_beside(start.y, Direction::Up, start_column.clone());
    searches.waiting.push(Search { y: start.y, columns: start_column, direction: Direction::Down });

    while let Some(Search { y, columns, direction }) = searches.waiting.pop() {
        let is_wanted = |x: i32| value(Point::new(x, y)) == wanted;
        let mut next = columns.start;
        while let Some(found) = (next..columns.end).find(|&x| is_wanted(x)) {
            // Runs are visited whole, so one point tells about all of its run.
            if visited.contains(found, y) {
                next = end_of_run(found, columns.end, is_wanted);
                continue;
            }
            let left = start_of_run(found, within.left, is_wanted);
            let right = end_of_run(found, within.right, is_wanted);
            visited.insert(left..right, y);
            visit(y, left..right);
            searches.add_beside(y, direction, left..right);
            // In the row that the search came from, only what the run overhangs is new.
            searches.add_beside(y, direction.reversed(), left..columns.start);
            searches.add_beside(y, direction.reversed(), columns.end..right);
            next = right.saturating_add(1);
        }
    }
}

/// The first column of the run that holds column `x`, or `limit` if the run reaches that.
fn start_of_run(x: i32, limit: i32, is_wanted: impl Fn(i32) -> bool) -> i32 {
    let mut start = x;
    while start > limit && is_wanted(start - 1) {
        start -= 1;
    }
    start
}

/// The column after the run that holds column `x`, or `limit` if the run reaches that.
fn end_of_run(x: i32, limit: i32, is_wanted: impl Fn(i32) -> bool) -> i32 {
    let mut end = x + 1;
    while end < limit && is_wanted(end) {
        end += 1;
    }
    end
}

#[derive(Clone, Copy)]
enum Direction {
    Up,
    Down,
}

impl Direction {
    #[inline]
    fn reversed(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }
}

/// A part of a row that lies against the region, and so may hold more of it.
struct Search {
    y: i32,
    columns: Range<i32>,
    /// The way that leads on from the part of the region that is known.
    direction: Direction,
}

/// The searches that are still to be made.
struct Searches {
    /// The rows that the region may have.
    rows: Range<i32>,
    waiting: Vec<Search>,
}

impl Searches {
    /// Plans to search `columns` of the row that is next to row `y`.
    #[inline]
    fn add_beside(&mut self, y: i32, direction: Direction, columns: Range<i32>) {
        let beside = match direction {
            Direction::Up => y.checked_sub(1),
            Direction::Down => y.checked_add(1),
        };
        if let Some(y) = beside
            && self.rows.contains(&y)
            && !columns.is_empty()
        {
            self.waiting.push(Search { y, columns, direction });
        }
    }
}

/// A set of points, with a bit for each point of every block that holds any.
#[derive(Default)]
struct Visited {
    blocks: HashMap<Point, Box<[u64; BLOCK_SIDE as usize]>, FixedState>,
}

impl Visited {
    #[inline]
    fn contains(&self, x: i32, y: i32) -> bool {
        let Some(block) = self.blocks.get(&block_of(x, y)) else { return false };
        (block[place_in_block(y)] >> place_in_block(x)) & 1 == 1
    }

    fn insert(&mut self, columns: Range<i32>, y: i32) {
        let mut x = columns.start;
        while x < columns.end {
            let first_bit = place_in_block(x);
            let count = (BLOCK_SIDE as usize - first_bit).min(columns.end.abs_diff(x) as usize);
            let bits = u64::MAX >> (BLOCK_SIDE as usize - count) << first_bit;
            let block = self.blocks.entry(block_of(x, y));
            block.or_insert_with(|| Box::new([0; _]))[place_in_block(y)] |= bits;
            x += count as i32;
        }
    }
}

#[inline]
fn block_of(x: i32, y: i32) -> Point {
    Point::new(x.div_euclid(BLOCK_SIDE), y.div_euclid(BLOCK_SIDE))
}

#[inline]
fn place_in_block(coordinate: i32) -> usize {
    coordinate.rem_euclid(BLOCK_SIDE) as usize
}
