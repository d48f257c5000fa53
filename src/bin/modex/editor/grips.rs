//! The parts of an object that the pointer can take hold of.

use modex::geom::{Point, Rect, World};
use modex::level::Object;

use super::document::Document;
use super::document::objects::{self, ObjectPlace};
use super::selection::Selection;
use crate::project::{Behaviour, ObjectClasses, Shape};

/// The side of a size handle, and the width of the edge by which a hollow area is held, in pixels.
const HANDLE: i32 = 5;
/// A corner of a path can be missed by this many pixels.
const CORNER_MARGIN: i32 = 2;

#[derive(Clone, Copy)]
pub struct Grip {
    pub place: ObjectPlace,
    pub part: Part,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    /// The handle at the bottom right of the object's area.
    Size,
    /// A corner of the object's path, other than the first.
    Corner(usize),
}

/// What a click at `point` would hold: a handle of the chosen object, or else the top object there.
pub fn grip_at(
    point: Point<World>,
    document: &Document,
    selection: &Selection,
    classes: &ObjectClasses,
) -> Option<Grip> {
    if let Some(place) = selection.object
        && let Some(chosen) = selection.chosen_object(document)
        && let Some(part) = handle_at(point, chosen, classes)
    {
        return Some(Grip { place, part });
    }
    let mut topmost = None;
    objects::visit_near(document, classes, Rect::spanning(point, point), |place, object| {
        if covers(object, point, classes) {
            topmost = Some(Grip { place, part: Part::Whole });
        }
    });
    topmost
}

/// Where the handle that resizes `object` is, if it has one.
pub fn size_handle(object: &Object, classes: &ObjectClasses) -> Option<Rect<World>> {
    let is_area =
        classes.behaviour_of(object).is_none_or(|behaviour| behaviour.shape() == Shape::Area);
    if !is_area || object.area.is_empty() || object.rotation != 0.0 {
        return None;
    }
    let end = object.area.end();
    Some(Rect::from_edges(end.x - HANDLE, end.y - HANDLE, end.x, end.y))
}

/// Where `object` would be at each corner of its path.
pub fn path_stops(object: &Object, classes: &ObjectClasses) -> impl Iterator<Item = Rect<World>> {
    let footprint = classes.footprint(object);
    object.path.iter().map(move |&corner| footprint + (corner - object.path[0]))
}

fn handle_at(point: Point<World>, object: &Object, classes: &ObjectClasses) -> Option<Part> {
    if size_handle(object, classes).is_some_and(|handle| handle.contains(point)) {
        return Some(Part::Size);
    }
    let mut topmost = None;
    for (corner, stop) in path_stops(object, classes).enumerate().skip(1) {
        if stop.inset(-CORNER_MARGIN).contains(point) {
            topmost = Some(Part::Corner(corner));
        }
    }
    topmost
}

fn covers(object: &Object, point: Point<World>, classes: &ObjectClasses) -> bool {
    if !classes.footprint(object).contains(point) {
        return false;
    }
    // Other objects are placed inside such an area, so only its edge takes a click.
    let is_held_by_edge = classes.behaviour_of(object) == Some(Behaviour::Hider);
    !(is_held_by_edge && object.area.inset(HANDLE).contains(point))
}
