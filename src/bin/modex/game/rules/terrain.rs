//! What stops things from moving: the level's cells less the broken ones, shut doors, and lifts.

extern crate alloc;

use alloc::rc::Rc;
use alloc::vec::Vec;

use modex::geom::{Cell, Grid, Point, Rect, Size, World};
use modex::level::Attributes;
use modex::level::collision::{AttributeGrid, Fine, Obstacles, PIXEL, Platform};

use super::geometry::standing;

/// A jump may go this many rows above the level.
const HEADROOM: i32 = 3;
/// The height of the tiles that speeds are tuned for, in pixels.
const TUNED_TILE_HEIGHT: i32 = 16;
/// The room that a player needs in order to start on a floor.
const STARTING_ROOM: Size<World> = Size::new(20, 24);
/// Where a player starts in a level with no floor that has room.
const FALLBACK_START: Point<Fine> = Point::new(24 * PIXEL, 32 * PIXEL);

/// A level's cells, as they are before play.
#[derive(Clone)]
pub struct Tiles {
    /// The cells' attributes. They are shared, so that a copy of a world costs little.
    pub grid: Rc<dyn AttributeGrid>,
    pub size: Size<Grid>,
    /// Whether anything at all can be stood on. If not, players fly.
    pub has_ground: bool,
    /// See [`AttributeGrid::has_sunken_walls`].
    pub has_sunken_walls: bool,
}

#[derive(Clone)]
pub struct Terrain {
    tiles: Tiles,
    /// The cells whose blocks are broken, in the order of [`row_and_column`].
    broken: Vec<Cell>,
    shut_doors: Vec<Rect<Fine>>,
    /// The platform of each lift, by the lift's number.
    lifts: Vec<Platform>,
}

impl Terrain {
    pub(super) fn new(tiles: Tiles, shut_doors: Vec<Rect<Fine>>, lifts: Vec<Platform>) -> Self {
        Self { tiles, broken: Vec::new(), shut_doors, lifts }
    }

    pub fn obstacles(&self) -> Obstacles<'_> {
        Obstacles::new(self).with_boxes(&self.shut_doors).with_platforms(&self.lifts)
    }

    /// The size of a cell, in 256ths of a pixel.
    pub fn cell(&self) -> Size<Fine> {
        self.obstacles().cell_size()
    }

    pub fn bounds(&self) -> Rect<Fine> {
        let end = self.tiles.size.corner().area(self.cell()).origin();
        Rect::from_edges(0, 0, end.x, end.y)
    }

    #[allow(dead_code, reason = "the tests and the level solver use it")]
    pub fn broken_blocks(&self) -> usize {
        self.broken.len()
    }

    pub(super) fn has_ground(&self) -> bool {
        self.tiles.has_ground
    }

    /// Whether the cell that holds `point` has all of `flags`.
    pub(super) fn has_at(&self, point: Point<Fine>, flags: Attributes) -> bool {
        self.attributes(point.cell(self.cell())).contains(flags)
    }

    /// How far `velocity` goes in a tick. On larger tiles than those that speeds are tuned for, it
    /// goes farther, up to twice as far.
    pub(super) fn scale_speed(&self, velocity: Point<Fine>) -> Point<Fine> {
        let height = self.cell_size().corner().y.clamp(TUNED_TILE_HEIGHT, 2 * TUNED_TILE_HEIGHT);
        Point::new(velocity.x * height / TUNED_TILE_HEIGHT, velocity.y * height / TUNED_TILE_HEIGHT)
    }

    pub(super) fn break_block(&mut self, cell: Cell) {
        if let Err(place) = self.search_broken(cell) {
            self.broken.insert(place, cell);
        }
    }

    pub(super) fn open_door(&mut self, door: Rect<Fine>) {
        self.shut_doors.retain(|&shut| shut != door);
    }

    /// Moves a lift's top left to `origin`, and returns the lift's new area.
    pub(super) fn move_lift(&mut self, number: usize, origin: Point<Fine>) -> Rect<Fine> {
        let lift = &mut self.lifts[number];
        lift.move_by(origin - lift.area().origin());
        lift.area()
    }

    /// The first safe floor from the left with room to move on it, or else a place at the top left.
    pub(super) fn place_to_stand(&self) -> Point<Fine> {
        if self.tiles.has_ground {
            let end = self.tiles.size.corner();
            for x in 0..end.x {
                for y in 1..end.y {
                    if let Some(place) = self.safe_top_of(Cell::new(x, y)) {
                        return place;
                    }
                }
            }
        }
        FALLBACK_START.clamp(Point::ZERO, self.bounds().bottom_middle())
    }

    /// The middle of the top of `cell`, if a player could start there.
    fn safe_top_of(&self, cell: Cell) -> Option<Point<Fine>> {
        let attributes = self.attributes(cell);
        if !attributes.contains(Attributes::SOLID_TOP) || attributes.contains(Attributes::HAZARD) {
            return None;
        }
        let area = cell.area(self.cell());
        let place = Point::new(area.middle().x, area.top);
        let room = standing(place, STARTING_ROOM);
        let obstacle = self.obstacles().find(room, Attributes::SOLID | Attributes::HAZARD);
        if room.top >= 0 && obstacle.is_none() { Some(place) } else { None }
    }

    fn search_broken(&self, cell: Cell) -> Result<usize, usize> {
        self.broken.binary_search_by_key(&row_and_column(&cell), row_and_column)
    }
}

/// The level's sides are walls, and its bottom is open.
impl AttributeGrid for Terrain {
    fn cell_size(&self) -> Size<World> {
        self.tiles.grid.cell_size()
    }

    fn attributes(&self, cell: Cell) -> Attributes {
        let columns = 0..self.tiles.size.corner().x;
        if !columns.contains(&cell.x) || cell.y < -HEADROOM {
            return Attributes::SOLID;
        }
        let cell = within_top(cell);
        let own = self.tiles.grid.attributes(cell);
        let is_broken = own.contains(Attributes::BREAKABLE) && self.search_broken(cell).is_ok();
        if is_broken { Attributes::NONE } else { own }
    }

    fn has_sunken_walls(&self) -> bool {
        self.tiles.has_sunken_walls
    }
}

/// What is above the level is its top row again, so that nobody walks over a wall at the top.
pub(super) fn within_top(cell: Cell) -> Cell {
    Cell::new(cell.x, cell.y.max(0))
}

fn row_and_column(cell: &Cell) -> (i32, i32) {
    (cell.y, cell.x)
}
