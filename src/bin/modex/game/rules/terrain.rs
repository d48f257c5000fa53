//! What stops things from moving: the level's cells less the broken ones, shut doors, and lifts.

extern crate alloc;

use alloc::rc::Rc;
use alloc::vec::Vec;

use modex::geom::{Cell, Grid, Point, Rect, Size, World};
use modex::level::Attributes;
use modex::level::collision::{AttributeGrid, Fine, Obstacles, OneWay, PIXEL, Platform, Shape};
use serde::{Deserialize, Serialize};

use super::geometry::standing;
use super::thing::{Kind, Thing};
use super::tuning::Movement;

/// A jump may go this many rows above the level.
const HEADROOM: i32 = 3;
/// The height of the tiles that speeds are tuned for, in pixels.
const TUNED_TILE_HEIGHT: i32 = 16;
/// A player of this height fits through a gap of one such tile.
const SHORT_PLAYER_HEIGHT: u32 = 15;
/// On the way down a slope, the ground ahead of a walker is at most this far below its box.
const SLOPE_REACH: i32 = 30 * PIXEL;

/// Where a player starts in a level with no floor that has room.
const FALLBACK_START: Point<Fine> = Point::new(24 * PIXEL, 32 * PIXEL);

/// What is known of a level's cells as a whole.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tiles {
    pub size: Size<Grid>,
    /// Whether anything at all can be stood on. If not, players fly.
    pub has_ground: bool,
    /// See [`AttributeGrid::has_sunken_walls`].
    pub has_sunken_walls: bool,
    /// Whether the level was made for another game, so that its start may be anywhere on its hero.
    pub is_foreign: bool,
    /// Whether the level is no part of the game that plays it. Players are then fitted to its tiles.
    pub is_stray: bool,
}

#[derive(Clone)]
pub struct Terrain {
    /// The cells' attributes before play. They are shared, so that a copy of a world costs little.
    grid: Rc<dyn AttributeGrid>,
    tiles: Tiles,
    movement: Movement,
    /// The cells whose blocks are broken, in the order of [`row_and_column`].
    broken: Vec<Cell>,
    shut_doors: Vec<Rect<Fine>>,
    /// The platform of each lift, by the lift's number.
    lifts: Vec<Platform>,
}

impl Terrain {
    pub(super) fn new(
        grid: Rc<dyn AttributeGrid>,
        tiles: Tiles,
        movement: Movement,
        things: &[Thing],
    ) -> Self {
        let mut shut_doors = Vec::new();
        let mut lifts = Vec::new();
        for thing in things {
            match thing.kind {
                Kind::Door(_) | Kind::Seal(_) => shut_doors.push(thing.area),
                Kind::Lift(_) | Kind::Crumbler(_) => lifts.push(Platform::new(thing.area)),
                _ => {}
            }
        }
        Self { grid, tiles, movement, broken: Vec::new(), shut_doors, lifts }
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

    pub fn movement(&self) -> &Movement {
        &self.movement
    }

    pub fn broken_blocks(&self) -> &[Cell] {
        &self.broken
    }

    pub fn has_ground(&self) -> bool {
        self.tiles.has_ground
    }

    /// The size of a player's box. In another game's level it fits through a gap of 16 pixels.
    pub(super) fn player_size(&self) -> Size<World> {
        let size = self.movement.size;
        let is_shortened =
            self.tiles.is_stray && self.tiles.is_foreign && self.cell_size().height <= size.height;
        if is_shortened { Size::new(size.width, SHORT_PLAYER_HEIGHT) } else { size }
    }

    /// The room that a player needs in order to start on a floor.
    fn starting_room(&self) -> Size<World> {
        let size = self.movement.size;
        Size::new(2 * size.width, size.height * 4 / 3)
    }

    /// Whether the cell or a shape at `point` has `flag`.
    pub(super) fn has_at(&self, point: Point<Fine>, flag: Attributes) -> bool {
        self.obstacles().touched_bounds(Rect::at(point, Size::new(1, 1)), flag).is_some()
    }

    /// Whether a walker has a floor at `point`, or on a slope just below it.
    pub(super) fn has_floor_at(&self, point: Point<Fine>) -> bool {
        if !self.has_shapes() {
            return self.has_at(point, Attributes::SOLID_TOP);
        }
        let probe = Rect::at(point - Point::new(0, 1), Size::new(1, 1));
        self.obstacles().slide(probe, Point::new(0, SLOPE_REACH), OneWay::Land).contacts.floor
    }

    /// The nearest place to `feet` where a player is clear of all that is solid, above it if there is
    /// one. Another game's hero has another size, and its start may be any point of it.
    pub(super) fn clear_place_near(&self, feet: Point<Fine>) -> Point<Fine> {
        if !self.tiles.is_foreign {
            return feet;
        }
        let size = self.player_size();
        let margin = size.corner().x * PIXEL / 2;
        let right = (self.bounds().right - margin).max(margin);
        let feet = Point::new(feet.x.clamp(margin, right), feet.y.max(0));
        let reach = (2 * self.cell_size().corner().y).max(2 * size.corner().y);
        for pixels in 0..=reach {
            for (x, y) in [(0, -1), (1, 0), (-1, 0), (0, 1)] {
                let place = feet + Point::new(x, y) * (pixels * PIXEL);
                let walls = Attributes::SOLID.with(Attributes::SOLID_TOP, false);
                if self.obstacles().touched_bounds(standing(place, size), walls).is_none() {
                    return place;
                }
            }
        }
        feet
    }

    /// How far `velocity` goes in a tick. In a stray level of larger tiles than speeds are tuned for,
    /// it goes farther: up to twice as far, or eight times in another game's level.
    pub fn scale_speed(&self, velocity: Point<Fine>) -> Point<Fine> {
        if !self.tiles.is_stray {
            return velocity;
        }
        let most = if self.tiles.is_foreign { 8 } else { 2 };
        let height = self.cell_size().corner().y.clamp(TUNED_TILE_HEIGHT, most * TUNED_TILE_HEIGHT);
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

    /// Puts a crumbler's platform in `area`, or else takes it away. Nobody is carried with it.
    pub(super) fn set_platform(&mut self, number: usize, area: Option<Rect<Fine>>) {
        // Nobody gets outside the level's sides.
        let nowhere = Rect::from_edges(-PIXEL, 0, -PIXEL, 0);
        self.lifts[number] = Platform::new(area.unwrap_or(nowhere));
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
    pub fn safe_top_of(&self, cell: Cell) -> Option<Point<Fine>> {
        let attributes = self.attributes(cell);
        let area = cell.area(self.cell());
        let mut place = Point::new(area.middle().x, area.top);
        let mut has_floor = attributes.contains(Attributes::SOLID_TOP);
        if !has_floor && self.has_shapes() {
            let drop = Point::new(0, area.size().corner().y);
            let fall =
                self.obstacles().slide(standing(place, self.starting_room()), drop, OneWay::Land);
            has_floor = fall.contacts.floor;
            place = fall.area.bottom_middle();
        }
        if !has_floor || attributes.contains(Attributes::HAZARD) {
            return None;
        }
        let room = standing(place, self.starting_room());
        let obstacle =
            self.obstacles().touched_bounds(room, Attributes::SOLID | Attributes::HAZARD);
        if room.top >= 0 && obstacle.is_none() { Some(place) } else { None }
    }

    fn search_broken(&self, cell: Cell) -> Result<usize, usize> {
        self.broken.binary_search_by_key(&row_and_column(&cell), row_and_column)
    }
}

/// The level's sides are walls, and its bottom is open.
impl AttributeGrid for Terrain {
    fn cell_size(&self) -> Size<World> {
        self.grid.cell_size()
    }

    fn attributes(&self, cell: Cell) -> Attributes {
        let columns = 0..self.tiles.size.corner().x;
        if !columns.contains(&cell.x) || cell.y < -HEADROOM {
            return Attributes::SOLID;
        }
        let cell = within_top(cell);
        let own = self.grid.attributes(cell);
        let is_broken = own.contains(Attributes::BREAKABLE) && self.search_broken(cell).is_ok();
        if is_broken { Attributes::NONE } else { own }
    }

    fn has_sunken_walls(&self) -> bool {
        self.tiles.has_sunken_walls
    }

    fn has_shapes(&self) -> bool {
        self.grid.has_shapes()
    }

    fn visit_shapes(&self, area: Rect<Fine>, visit: &mut dyn FnMut(&Shape, Point<Fine>)) {
        self.grid.visit_shapes(area, visit);
    }
}

/// What is above the level is its top row again, so that nobody walks over a wall at the top.
pub(super) fn within_top(cell: Cell) -> Cell {
    Cell::new(cell.x, cell.y.max(0))
}

fn row_and_column(cell: &Cell) -> (i32, i32) {
    (cell.y, cell.x)
}
