//! What collision needs to know of a level.

use super::shape::Shape;
use super::units::Fine;
use crate::geom::{Cell, Point, Rect, Size, World};
use crate::level::attributes::Attributes;

/// A grid whose cells have [`Attributes`]. A `Level` is one, with walls at its left and right, and
/// with its top and bottom open.
///
/// ```
/// use modex::geom::{Cell, Rect, Size, World};
/// use modex::level::Attributes;
/// use modex::level::collision::{AttributeGrid, Body, PIXEL};
///
/// /// Level ground, without end.
/// struct Plain;
///
/// impl AttributeGrid for Plain {
///     fn cell_size(&self) -> Size<World> {
///         Size::new(16, 16)
///     }
///
///     fn attributes(&self, cell: Cell) -> Attributes {
///         if cell.y >= 10 { Attributes::SOLID } else { Attributes::NONE }
///     }
/// }
///
/// let mut stone = Body::new(Rect::new(0, 0, 4, 4));
/// stone.velocity.y = 1000 * PIXEL;
/// assert!(stone.step(&Plain).floor);
/// assert_eq!(stone.bounds().bottom, 160);
/// ```
pub trait AttributeGrid {
    /// The size of a cell, in pixels.
    fn cell_size(&self) -> Size<World>;

    /// How `cell` acts. Cells outside the level are asked for too, so this decides what its edges do.
    fn attributes(&self, cell: Cell) -> Attributes;

    /// Whether a solid side in the row just under a box also stops it, unless that cell is solid
    /// all round. The levels of the 1994 book *Action Arcade Adventure Set* mark a step up in that
    /// way: as a wall in the same row of cells as the floor before it.
    fn has_sunken_walls(&self) -> bool {
        false
    }

    /// Whether the level has any [`Shape`]s. Only then do bodies follow slopes and take small steps.
    fn has_shapes(&self) -> bool {
        false
    }

    /// Visits each shape that may overlap `area`, with the place that its corners are measured from.
    fn visit_shapes(&self, area: Rect<Fine>, visit: &mut dyn FnMut(&Shape, Point<Fine>)) {
        _ = (area, visit);
    }
}
