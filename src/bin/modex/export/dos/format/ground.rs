//! What a level's floors and walls turned out to be, so that nothing is guessed on DOS.

use modex::geom::{Cell, Grid, Point, Rect, Size, World};
use modex::level::Attributes;
use modex::level::collision::{Fine, PIXEL};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct GroundRecord {
    pub cell_size: Size<World>,
    pub size: Size<Grid>,
    /// Each cell of the level's chunk of cells is a number in this list.
    pub kinds: Vec<Attributes>,

    pub shapes: Vec<ShapeRecord>,
    /// They are in the order in which the level visits them, which settles ties.
    pub placed: Vec<PlacedShape>,
    /// The level is cut into squares, called buckets, that each list the placed shapes in them.
    pub buckets: Size<Grid>,
    /// Where each bucket's list starts in `members`, row by row, and last where all end.
    pub bucket_starts: Vec<u32>,
    pub members: Vec<u16>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ShapeRecord {
    pub corners: Vec<Point<Fine>>,
    pub is_closed: bool,
    pub attributes: Attributes,
}

#[derive(Serialize, Deserialize)]
pub struct PlacedShape {
    pub shape: u16,
    pub origin: Point<Fine>,
}

impl GroundRecord {
    pub const BUCKET: Size<Fine> = Size::new(64 * PIXEL as u32, 64 * PIXEL as u32);

    /// Visits the number of each bucket that `area` touches. Those at the edges also hold all that is beyond.
    pub fn visit_buckets(&self, area: Rect<Fine>, mut visit: impl FnMut(usize)) {
        let last_bucket = self.buckets.corner() - Cell::new(1, 1);
        let first = area.origin().cell(Self::BUCKET).clamp(Cell::ZERO, last_bucket);
        let last = area.end().cell(Self::BUCKET).clamp(Cell::ZERO, last_bucket);
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                visit(y as usize * self.buckets.width as usize + x as usize);
            }
        }
    }
}
