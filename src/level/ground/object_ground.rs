//! The ground that a level's objects make: rectangles, polygons and polylines, on or off the grid.

use super::layer_ground::{Part, parts_with};
use super::outlines::{add_with_ladder_top, flipped, has_extent, shape_of};
use super::role::Role;
use super::survey::{Named, Survey};
use super::words::Word;

use crate::level::collision::Shape;
use crate::level::layer::Layer;
use crate::level::level::Level;
use crate::level::object::Object;

/// Adds the shapes of the objects in `layer`, but for `start`.
pub(super) fn add_shapes(
    layer: &Layer,
    level: &Level,
    start: Option<&Object>,
    survey: &mut Survey<'_>,
    shapes: &mut Vec<Shape>,
) {
    let usual = survey.layer_role(layer);
    if usual.is_some_and(|named| named.role == Role::Open) {
        return;
    }
    let is_start = |object: &Object| start.is_some_and(|start| std::ptr::eq(start, object));
    for object in layer.objects().iter().filter(|object| has_extent(object) && !is_start(object)) {
        let mut marks = survey.marks(&object.class, &object.properties);
        // A name is a weaker sign than a class, so it counts only for an object with no class.
        let guess = |word: &Word| word.class_role().filter(|_| object.class.is_empty());
        if let Some(role) = survey.choices.role_or(&object.name, Word::of, guess) {
            marks.roles.push(Named { role, kind: "object", name: &object.name });
        }
        let tile_shapes = level.tileset().shapes(object.tile);
        if marks.roles.is_empty() && usual.is_none() {
            continue;
        }
        let corners: usize = tile_shapes.iter().map(|shape| shape.path.len().max(4)).sum();
        survey.copied_corners = survey.copied_corners.saturating_add(corners);
        let tile_shapes = if survey.has_too_many_corners() { &[] } else { tile_shapes };
        for part in parts_with(tile_shapes, &marks, usual, survey) {
            add_with_ladder_top(shape_of_part(&part, object, level), shapes);
        }
    }
}

/// The shape of a `part` of the tile of `object`, or of the whole object.
fn shape_of_part(part: &Part<'_>, object: &Object, level: &Level) -> Shape {
    let (Some(shape), Some(art)) = (part.shape, level.tileset().art(object.tile)) else {
        return shape_of(object, part.attributes, |corner| corner);
    };
    let flip = object.tile.flip();
    let size = flip.size(art.size());
    let turn = object.turn();
    shape_of(shape, part.attributes, |corner| {
        let on_tile = flipped(corner, flip, art.size());
        let across = f64::from(on_tile.x) / f64::from(size.width);
        let down = f64::from(on_tile.y) / f64::from(size.height);
        turn.apply(object.point_at(across, down)).rounded()
    })
}
