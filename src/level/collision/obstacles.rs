//! Everything that is in a moving box's way, and how far the box gets. Lengths are in [`Fine`]
//! steps, which are 256ths of a pixel.

use core::fmt;

use super::grid::AttributeGrid;
use super::platform::Platform;
use super::units::{Fine, PIXEL};
use crate::geom::{Cell, Point, Rect, Size};
use crate::level::attributes::Attributes;

/// What a one-way floor, which is a cell that is solid only on top, does to a box that comes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OneWay {
    /// The box lands on it.
    Land,
    /// The box passes through it.
    Pass,
}

/// What cut a move short.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contacts {
    /// Whether the box ran into something on its left.
    pub left: bool,
    /// Whether the box ran into something on its right.
    pub right: bool,
    /// Whether the box rose into something.
    pub ceiling: bool,
    /// Whether the box came down on something.
    pub floor: bool,
}

impl Contacts {
    /// Whether the box ran into something on either side.
    pub fn wall(self) -> bool {
        self.left || self.right
    }
}

/// How a move ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slide {
    /// Where the box got to.
    pub area: Rect<Fine>,
    /// What stopped it.
    pub contacts: Contacts,
}

/// A level's cells, with any solid boxes and moving platforms. It only borrows them, so make one
/// for each move. A reference to a level converts into one.
#[derive(Clone, Copy)]
pub struct Obstacles<'a> {
    grid: &'a dyn AttributeGrid,
    boxes: &'a [Rect<Fine>],
    platforms: &'a [Platform],
}

impl<'a> Obstacles<'a> {
    /// The cells of `grid`, and nothing else.
    pub fn new(grid: &'a dyn AttributeGrid) -> Self {
        Self { grid, boxes: &[], platforms: &[] }
    }

    /// These obstacles, with boxes that are solid on every side, such as shut doors.
    #[must_use]
    pub fn with_boxes(self, boxes: &'a [Rect<Fine>]) -> Self {
        Self { boxes, ..self }
    }

    /// These obstacles, with moving platforms. A body remembers the one that it rides by its place
    /// in this list, so keep their order from tick to tick.
    #[must_use]
    pub fn with_platforms(self, platforms: &'a [Platform]) -> Self {
        Self { platforms, ..self }
    }

    /// The size of a cell of the grid, in fine steps.
    pub fn cell_size(&self) -> Size<Fine> {
        let pixels = self.grid.cell_size();
        Size::new(
            pixels.width.saturating_mul(PIXEL as u32),
            pixels.height.saturating_mul(PIXEL as u32),
        )
    }

    /// The first cell, row by row, that `area` touches and that has any of `flags`.
    pub fn find(&self, area: Rect<Fine>, flags: Attributes) -> Option<Cell> {
        let mut cells = area.cells(self.cell_size()).points();
        cells.find(|&cell| self.grid.attributes(cell).intersects(flags))
    }

    /// Moves `area` by `distance`, first across and then up or down, as far as the cells and the
    /// solid boxes allow. Platforms hold only a [`Body`](super::Body), and nothing stops an empty box.
    pub fn slide(&self, area: Rect<Fine>, distance: Point<Fine>, one_way: OneWay) -> Slide {
        let across = self.sweep(area, Point::new(distance.x, 0), one_way);
        let down = self.sweep(area + across, Point::new(0, distance.y), one_way);
        let contacts = Contacts {
            left: across.x > distance.x,
            right: across.x < distance.x,
            ceiling: down.y > distance.y,
            floor: down.y < distance.y,
        };
        Slide { area: area + across + down, contacts }
    }

    pub(super) fn platforms(&self) -> &'a [Platform] {
        self.platforms
    }

    /// How much of `distance`, which is along one axis, `area` can move.
    fn sweep(&self, area: Rect<Fine>, distance: Point<Fine>, one_way: OneWay) -> Point<Fine> {
        // The ends of the number range are walls, since a box that passed one would lose its size.
        let least = Point::new(i32::MIN, i32::MIN) - area.origin();
        let most = Point::new(i32::MAX, i32::MAX) - area.end();
        let distance = distance.clamp(least, most);
        let Some(direction) = Direction::of(distance) else {
            return distance;
        };
        let path = area.union(area + distance);
        let mut searched = path;
        if distance.x != 0 && self.grid.has_sunken_walls() {
            searched.bottom = searched.bottom.saturating_add(1);
        }

        let cell_size = self.cell_size();
        let mut room = None;
        for cell in searched.cells(cell_size).points() {
            let attributes = self.grid.attributes(cell);
            let cell_area = cell.area(cell_size);
            // The search for sunken walls, which are in the row of cells under the box, also meets
            // the ground that the box runs along.
            let is_ground = attributes.contains(Attributes::SOLID) && cell_area.top >= path.bottom;
            if !is_ground && direction.is_stopped_by(attributes, one_way) {
                room = nearer(room, direction.gap(area, cell_area));
            }
        }
        for &solid in self.boxes {
            if solid.overlaps(path) {
                room = nearer(room, direction.gap(area, solid));
            }
        }
        match room {
            Some(room) => distance.clamp(Point::new(-room, -room), Point::new(room, room)),
            None => distance,
        }
    }
}

impl<'a, G: AttributeGrid> From<&'a G> for Obstacles<'a> {
    fn from(grid: &'a G) -> Self {
        Self::new(grid)
    }
}

impl fmt::Debug for Obstacles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Obstacles")
            .field("boxes", &self.boxes)
            .field("platforms", &self.platforms)
            .finish_non_exhaustive()
    }
}

/// The room that is left once an obstacle is found `gap` ahead.
fn nearer(room: Option<i32>, gap: i32) -> Option<i32> {
    // What a box is already inside does not stop it, so that it can move out again.
    if gap < 0 {
        return room;
    }
    Some(room.map_or(gap, |room| room.min(gap)))
}

/// The way that a box moves along one axis.
#[derive(Clone, Copy)]
enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    fn of(distance: Point<Fine>) -> Option<Self> {
        if distance.x < 0 {
            Some(Self::Left)
        } else if distance.x > 0 {
            Some(Self::Right)
        } else if distance.y < 0 {
            Some(Self::Up)
        } else if distance.y > 0 {
            Some(Self::Down)
        } else {
            None
        }
    }

    /// Whether a cell with these attributes turns a solid side to a box that moves this way.
    fn is_stopped_by(self, attributes: Attributes, one_way: OneWay) -> bool {
        match self {
            Self::Left => attributes.contains(Attributes::SOLID_RIGHT),
            Self::Right => attributes.contains(Attributes::SOLID_LEFT),
            Self::Up => attributes.contains(Attributes::SOLID_BOTTOM),
            Self::Down => {
                let other_sides = Attributes::SOLID.with(Attributes::SOLID_TOP, false);
                let is_passed = one_way == OneWay::Pass && !attributes.intersects(other_sides);
                attributes.contains(Attributes::SOLID_TOP) && !is_passed
            }
        }
    }

    /// How far `obstacle` is ahead of `area`. It is negative once the box is past its near side.
    fn gap(self, area: Rect<Fine>, obstacle: Rect<Fine>) -> i32 {
        match self {
            Self::Left => area.left.saturating_sub(obstacle.right),
            Self::Right => obstacle.left.saturating_sub(area.right),
            Self::Up => area.top.saturating_sub(obstacle.bottom),
            Self::Down => obstacle.top.saturating_sub(area.bottom),
        }
    }
}
