//! Making collision shapes from the outlines of objects.

use crate::geom::{Point, Rect, Size, World};
use crate::level::attributes::Attributes;
use crate::level::collision::{Fine, PIXEL, Shape};
use crate::level::object::{Object, ObjectForm};
use crate::raster::Flip;

/// Corners that are more pixels than this from the origin are brought in, so that no sum overflows.
const FARTHEST: i32 = 1 << 22;

/// Whether `object` has a length or an area that something could touch.
pub(super) fn has_extent(object: &Object) -> bool {
    object.form != ObjectForm::Text
        && (object.path.len() > 1 || object.area.size() != Size::default())
}

/// The shape of `object`, with each of its corners sent through `moved`.
pub(super) fn shape_of(
    object: &Object,
    attributes: Attributes,
    moved: impl Fn(Point<World>) -> Point<World>,
) -> Shape {
    let corners = object.outline().map(|corner| to_fine(moved(corner)));
    // A rectangle with no height is a line too.
    let is_line = if object.path.is_empty() {
        object.area.is_empty()
    } else {
        object.form != ObjectForm::Polygon
    };
    if is_line { Shape::polyline(corners, attributes) } else { Shape::polygon(corners, attributes) }
}

pub(super) fn rectangle(area: Rect<World>, attributes: Attributes) -> Shape {
    let start = to_fine(area.origin());
    let end = to_fine(area.end());
    Shape::rectangle(Rect::from_edges(start.x, start.y, end.x, end.y), attributes)
}

/// The one-way floor on top of a `ladder`, which lets it be stood on.
fn ladder_top(ladder: &Shape) -> Shape {
    let bounds = ladder.bounds().inset(1);
    Shape::polyline([bounds.origin(), Point::new(bounds.right, bounds.top)], Attributes::SOLID_TOP)
}

/// Where a corner of a shape on a tile of this `size` is, once the tile is flipped.
pub(super) fn flipped(corner: Point<World>, flip: Flip, size: Size) -> Point<World> {
    let mut corner =
        if flip.contains(Flip::DIAGONAL) { Point::new(corner.y, corner.x) } else { corner };
    let end = flip.size(size).corner();
    if flip.contains(Flip::HORIZONTAL) {
        corner.x = end.x.saturating_sub(corner.x);
    }
    if flip.contains(Flip::VERTICAL) {
        corner.y = end.y.saturating_sub(corner.y);
    }
    corner
}

pub(super) fn to_fine(point: Point<World>) -> Point<Fine> {
    point.clamp(Point::new(-FARTHEST, -FARTHEST), Point::new(FARTHEST, FARTHEST)).cast() * PIXEL
}

/// Adds `shape` to `shapes`. A ladder also gets a top to stand on.
pub(super) fn add_with_ladder_top(shape: Shape, shapes: &mut Vec<Shape>) {
    if shape.attributes().contains(Attributes::LADDER) {
        shapes.push(ladder_top(&shape));
    }
    shapes.push(shape);
}
