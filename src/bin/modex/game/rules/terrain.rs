//! What stops things from moving.

use std::sync::Arc;

use super::{Fine, PIXEL};
use modex::formats::lev::Header;
use modex::geom::{Cell, Point, Rect, Size};
use modex::level::{Attributes, Layer, Level, book};

/// A jump may go this many rows above the level.
const HEADROOM: i32 = 3;

/// How far the first box is from the second, in the direction that it moves.
type Gap = fn(Rect<Fine>, Rect<Fine>) -> i32;

#[derive(Clone, Debug)]
pub struct Terrain {
    level: Arc<Level>,
    /// Sorted, as (x, y).
    broken: Vec<(i32, i32)>,
    /// The doors that are shut.
    pub(super) doors: Vec<Rect<Fine>>,
    /// Whether anything at all can be stood on. If not, players fly.
    pub(super) has_ground: bool,
    /// The book's levels mark a step as a wall in the row of the floor before it, under the feet.
    has_sunken_walls: bool,
}

impl Terrain {
    pub(super) fn new(level: Arc<Level>) -> Self {
        let mut used = level.layers().iter().filter_map(Layer::grid).flat_map(|grid| grid.used());
        let has_ground =
            used.any(|tile| level.tileset().attributes(tile).intersects(Attributes::SOLID));
        drop(used);
        Self {
            has_sunken_walls: Header::of(&level).is_some(),
            level,
            broken: Vec::new(),
            doors: Vec::new(),
            has_ground,
        }
    }

    pub fn cell(&self) -> Size<Fine> {
        let tile = self.level.tile_size();
        Size::new(tile.width * PIXEL as u32, tile.height * PIXEL as u32)
    }

    pub fn bounds(&self) -> Rect<Fine> {
        let end = self.level.size().corner().area(self.cell()).origin();
        Rect::from_edges(0, 0, end.x, end.y)
    }

    pub fn broken_blocks(&self) -> usize {
        self.broken.len()
    }

    /// Speeds are tuned for the book's tiles. On larger ones they grow, up to twice.
    pub(super) fn paced(&self, velocity: Point<Fine>) -> Point<Fine> {
        let (tuned, own) = (book::TILE.height as i32, self.level.tile_size().height as i32);
        let paced = |speed: i32| speed * own.clamp(tuned, 2 * tuned) / tuned;
        Point::new(paced(velocity.x), paced(velocity.y))
    }

    /// The level's sides are walls, and its bottom is open.
    pub fn at(&self, cell: Cell) -> Attributes {
        if !(0..self.level.size().corner().x).contains(&cell.x) || cell.y < -HEADROOM {
            return Attributes::SOLID;
        }
        // A wall at the top goes on up, so that nobody walks over it.
        let cell = Cell::new(cell.x, cell.y.max(0));
        let own = self.level.attributes_at(cell);
        let is_gone = own.contains(Attributes::BREAKABLE)
            && self.broken.binary_search(&(cell.x, cell.y)).is_ok();
        if is_gone { Attributes::NONE } else { own }
    }

    /// A cell in `area` that has any of `flags`.
    pub(super) fn find(&self, area: Rect<Fine>, flags: Attributes) -> Option<Cell> {
        area.cells(self.cell()).points().find(|&cell| self.at(cell).intersects(flags))
    }

    pub(super) fn break_block(&mut self, cell: Cell) {
        if let Err(place) = self.broken.binary_search(&(cell.x, cell.y)) {
            self.broken.insert(place, (cell.x, cell.y));
        }
    }

    /// Moves `area` across and then down, as far as it can go. Returns whether it was stopped each
    /// way. With `drops` it falls through one-way platforms.
    pub(super) fn slide(
        &self,
        area: &mut Rect<Fine>,
        by: Point<Fine>,
        drops: bool,
    ) -> (bool, bool) {
        let across = self.sweep(*area, Point::new(by.x, 0), drops);
        *area = *area + across;
        let down = self.sweep(*area, Point::new(0, by.y), drops);
        *area = *area + down;
        (across.x != by.x, down.y != by.y)
    }

    /// How much of `by`, which is along one axis, `area` can move.
    fn sweep(&self, area: Rect<Fine>, by: Point<Fine>, drops: bool) -> Point<Fine> {
        let (side, gap): (_, Gap) = match (by.x, by.y) {
            (1.., _) => (Attributes::SOLID_LEFT, |own, other| other.left - own.right),
            (..=-1, _) => (Attributes::SOLID_RIGHT, |own, other| own.left - other.right),
            (_, 1..) => (Attributes::SOLID_TOP, |own, other| other.top - own.bottom),
            (_, ..=-1) => (Attributes::SOLID_BOTTOM, |own, other| own.top - other.bottom),
            _ => return by,
        };
        let path = area.union(area + by);
        let probe = path.union(path + Point::new(0, (self.has_sunken_walls && by.x != 0).into()));
        let blocks = |&cell: &Cell| {
            let own = self.at(cell);
            let is_floor =
                own.contains(Attributes::SOLID) && cell.area(self.cell()).top >= path.bottom;
            !is_floor
                && own.contains(side)
                && !(drops && by.y > 0 && !own.intersects(Attributes::SOLID.with(side, false)))
        };
        let cells =
            probe.cells(self.cell()).points().filter(blocks).map(|cell| cell.area(self.cell()));
        let doors = self.doors.iter().copied().filter(|&door| door.overlaps(path));
        // What it is inside already does not stop it, so it can never be stuck.
        let room = cells
            .chain(doors)
            .map(|other| gap(area, other))
            .filter(|&gap| gap >= 0)
            .min()
            .unwrap_or(i32::MAX);
        Point::new(by.x.clamp(-room, room), by.y.clamp(-room, room))
    }
}
