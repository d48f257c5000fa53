//! Everything that is in a moving box's way, and how far the box gets. Lengths are in [`Fine`]
//! steps, which are 256ths of a pixel.

use core::fmt;

use super::direction::Direction;
use super::edge::{Edge, STEEPEST_SLOPE};
use super::grid::AttributeGrid;
use super::platform::Platform;
use super::shape::Shape;
use super::units::{Fine, PIXEL};
use crate::geom::{Cell, Point, Rect, Size};
use crate::level::attributes::Attributes;

/// A walking box takes a step of this height in its stride. Shapes that are drawn by hand seldom
/// meet exactly.
const STEP: i32 = 2 * PIXEL;

/// What a one-way floor, which is a cell that is solid only on top, does to a box that comes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OneWay {
    /// The box lands on it.
    Land,
    /// The box passes through it.
    Pass,
}

/// Where a box is as it starts to [`walk`](Obstacles::walk).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// It stands on the ground. Unless it rises, it follows the ground down slopes and steps.
    Standing,
    /// It is in the air.
    Airborne,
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

/// A level's cells and shapes, with any solid boxes and moving platforms. It only borrows them, so make one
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
    pub fn first_cell_with(&self, area: Rect<Fine>, flags: Attributes) -> Option<Cell> {
        let mut cells = area.cells(self.cell_size()).points();
        cells.find(|&cell| self.grid.attributes(cell).intersects(flags))
    }

    /// The bounds of a cell or a shape that `area` touches, and that has any of `flags`.
    pub fn touched_bounds(&self, area: Rect<Fine>, flags: Attributes) -> Option<Rect<Fine>> {
        let mut found = self.first_cell_with(area, flags).map(|cell| cell.area(self.cell_size()));
        self.grid.visit_shapes(area, &mut |shape, origin| {
            if found.is_none()
                && shape.attributes().intersects(flags)
                && shape.overlaps(area - origin)
            {
                found = Some(shape.bounds().inset(1) + origin);
            }
        });
        found
    }

    /// Moves `area` by `distance`, first across and then up or down, as far as the cells, the shapes
    /// and the solid boxes allow. It falls or rises along an edge that is too steep to stand on.
    /// Platforms hold only a [`Body`](super::Body), and nothing stops an empty box.
    pub fn slide(&self, area: Rect<Fine>, distance: Point<Fine>, one_way: OneWay) -> Slide {
        let across = self.sweep(area, Point::new(distance.x, 0), one_way).moved;
        self.finish_slide(area + across, across.x, distance, one_way)
    }

    /// Like [`slide`](Self::slide), but the box goes up slopes, and over steps of up to two pixels.
    /// Its `stance` says whether it goes down them too.
    pub fn walk(
        &self,
        area: Rect<Fine>,
        distance: Point<Fine>,
        one_way: OneWay,
        stance: Stance,
    ) -> Slide {
        if !self.grid.has_shapes() {
            return self.slide(area, distance, one_way);
        }
        let reach = distance.x.saturating_abs().saturating_mul(STEEPEST_SLOPE).saturating_add(STEP);
        let mut moved = self.sweep(area, Point::new(distance.x, 0), one_way).moved;
        if moved.x != distance.x
            && let Some(over) = self.step_over(area, distance.x, reach, one_way)
            && over.x.unsigned_abs() > moved.x.unsigned_abs()
        {
            moved = over;
        }
        let mut slide = self.finish_slide(area + moved, moved.x, distance, one_way);
        if stance == Stance::Standing && distance.y >= 0 && !slide.contacts.floor {
            let down = self.sweep(slide.area, Point::new(0, reach), one_way);
            if down.moved.y < reach && down.steep_edge.is_none() {
                slide.area = slide.area + down.moved;
                slide.contacts.floor = true;
            }
        }
        slide
    }

    /// How far under the middle of its bottom edge the ground is, if `area` stands on a slope.
    /// A box rests on a slope by one corner, so draw its picture this much lower.
    pub fn slope_depth(&self, area: Rect<Fine>) -> i32 {
        let feet = area.bottom_middle();
        let reach = (feet.x - area.left).saturating_mul(STEEPEST_SLOPE).saturating_add(STEP);
        let probe = Rect::at(feet - Point::new(0, 1), Size::new(1, 1));
        let depth = self.sweep(probe, Point::new(0, reach), OneWay::Land).moved.y;
        let below =
            Rect::from_edges(area.left, area.bottom - 1, area.right, area.bottom + depth + 1);
        let mut is_on_slope = false;
        self.grid.visit_shapes(below, &mut |shape, origin| {
            let is_slope = |edge: &Edge| !edge.is_level() && !edge.is_steep();
            is_on_slope |=
                shape.barriers().filter(is_slope).any(|edge| edge.crosses(below - origin));
        });
        if is_on_slope && depth < reach { depth } else { 0 }
    }

    /// Ends a move by `distance` of a box that has gone `across` to `area`, with its part up or down.
    fn finish_slide(
        &self,
        mut area: Rect<Fine>,
        across: i32,
        distance: Point<Fine>,
        one_way: OneWay,
    ) -> Slide {
        let first = self.sweep(area, Point::new(0, distance.y), one_way);
        area = area + first.moved;
        let mut left_over = distance.y - first.moved.y;
        if let Some(edge) = first.steep_edge {
            let aside = self.sweep(area, Point::new(edge.sidestep(left_over), 0), one_way).moved;
            let second = self.sweep(area + aside, Point::new(0, left_over), one_way);
            area = area + aside + second.moved;
            left_over -= second.moved.y;
            // Only a box that is wedged comes to rest against a steep edge.
            if second.steep_edge.is_some() && second.moved.y != 0 {
                left_over = 0;
            }
        }
        let contacts = Contacts {
            left: across > distance.x,
            right: across < distance.x,
            ceiling: left_over < 0,
            floor: left_over > 0,
        };
        Slide { area, contacts }
    }

    /// The move of a box that rises by up to `height`, goes `across` and comes down again, unless it
    /// would come down on a steep edge.
    fn step_over(
        &self,
        area: Rect<Fine>,
        across: i32,
        height: i32,
        one_way: OneWay,
    ) -> Option<Point<Fine>> {
        let up = self.sweep(area, Point::new(0, -height), one_way).moved;
        let over = self.sweep(area + up, Point::new(across, 0), one_way).moved;
        let down = self.sweep(area + up + over, Point::new(0, -up.y), one_way);
        down.steep_edge.is_none().then_some(up + over + down.moved)
    }

    pub(super) fn platforms(&self) -> &'a [Platform] {
        self.platforms
    }

    /// How much of `distance`, which is along one axis, `area` can move.
    fn sweep(&self, area: Rect<Fine>, distance: Point<Fine>, one_way: OneWay) -> Sweep {
        // The ends of the number range are walls, since a box that passed one would lose its size.
        let least = Point::new(i32::MIN, i32::MIN) - area.origin();
        let most = Point::new(i32::MAX, i32::MAX) - area.end();
        let distance = distance.clamp(least, most);
        let Some(direction) = Direction::of(distance) else {
            return Sweep { moved: distance, steep_edge: None };
        };
        let path = area.union(area + distance);
        let mut searched = path;
        if distance.x != 0 && self.grid.has_sunken_walls() {
            searched.bottom = searched.bottom.saturating_add(1);
        }

        let cell_size = self.cell_size();
        let mut nearest = None;
        for cell in searched.cells(cell_size).points() {
            let attributes = self.grid.attributes(cell);
            let cell_area = cell.area(cell_size);
            // The search for sunken walls, which are in the row of cells under the box, also meets
            // the ground that the box runs along.
            let is_ground = attributes.contains(Attributes::SOLID) && cell_area.top >= path.bottom;
            if !is_ground && stops(attributes, direction, one_way) {
                keep_nearer(
                    &mut nearest,
                    Stop { room: direction.gap(area, cell_area), steep_edge: None },
                );
            }
        }
        for &solid in self.boxes {
            if solid.overlaps(path) {
                keep_nearer(
                    &mut nearest,
                    Stop { room: direction.gap(area, solid), steep_edge: None },
                );
            }
        }
        if !area.is_empty() {
            self.grid.visit_shapes(path, &mut |shape, origin| {
                meet_shape(shape, area - origin, direction, one_way, &mut nearest);
            });
        }
        let Some(Stop { room, steep_edge }) = nearest else {
            return Sweep { moved: distance, steep_edge: None };
        };
        let moved = distance.clamp(Point::new(-room, -room), Point::new(room, room));
        Sweep { moved, steep_edge: steep_edge.filter(|_| moved != distance) }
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

/// What a box meets first as it moves along one axis.
#[derive(Clone, Copy)]
struct Stop {
    /// How far the box can move.
    room: i32,
    /// The edge that it meets, if that is too steep to rest against, so that the box slides along it.
    steep_edge: Option<Edge>,
}

/// How a move along one axis ended.
struct Sweep {
    moved: Point<Fine>,
    /// The steep edge that cut the move short, if one did.
    steep_edge: Option<Edge>,
}

/// Makes `found` the `nearest` stop, if it is nearer, or as near and no steep edge.
fn keep_nearer(nearest: &mut Option<Stop>, found: Stop) {
    let rank = |stop: &Stop| (stop.room, stop.steep_edge.is_some());
    // What a box is already inside does not stop it, so that it can move out again.
    if found.room >= 0 && nearest.is_none_or(|nearest| rank(&found) < rank(&nearest)) {
        *nearest = Some(found);
    }
}

/// Whether a cell with these attributes turns a solid side to a box that moves this way.
fn stops(attributes: Attributes, direction: Direction, one_way: OneWay) -> bool {
    match direction {
        Direction::Left => attributes.contains(Attributes::SOLID_RIGHT),
        Direction::Right => attributes.contains(Attributes::SOLID_LEFT),
        Direction::Up => attributes.contains(Attributes::SOLID_BOTTOM),
        Direction::Down => {
            let other_sides = Attributes::SOLID.with(Attributes::SOLID_TOP, false);
            let is_passed = one_way == OneWay::Pass && !attributes.intersects(other_sides);
            attributes.contains(Attributes::SOLID_TOP) && !is_passed
        }
    }
}

/// Finds the `nearest` edge of `shape` that stops `area`, which is in the shape's own measure.
fn meet_shape(
    shape: &Shape,
    area: Rect<Fine>,
    direction: Direction,
    one_way: OneWay,
    nearest: &mut Option<Stop>,
) {
    let is_solid = shape.attributes().contains(Attributes::SOLID);
    if !is_solid && (one_way == OneWay::Pass || direction == Direction::Up) {
        return;
    }
    for edge in shape.barriers() {
        // From the side, a one-way slope stops only a box that is on top of it.
        if !is_solid && area.bottom > edge.bottom() {
            continue;
        }
        if let Some(meeting) = edge.meeting(area, direction) {
            let steep_edge = (meeting.is_at_corner && edge.is_steep()).then_some(edge);
            keep_nearer(nearest, Stop { room: meeting.gap, steep_edge });
        }
    }
}
