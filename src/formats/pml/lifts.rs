//! Reading the lifts in a level of the game *Purple Martians*, as our objects with paths. In that
//! game a lift follows a list of steps, some of which are moves.

use super::layout::{LIFT_STEP_BYTES, Record, Version};
use crate::geom::{Rect, Size, World};
use crate::level::{Object, Value};

/// The field of a lift that is 0 if the lift is unused.
const IN_USE_FIELD: usize = 8;

/// The field of a step whose low bits are its type.
const STEP_TYPE_FIELD: usize = 0;
const STEP_TYPE_MASK: i32 = 0b1_1111;
/// The type of step that moves the lift. We ignore the other types.
const MOVE_STEP: i32 = 1;
/// The first of the four fields that say where a move ends, and what size the lift has there.
const STEP_AREA_FIELD: usize = 1;

/// An object for each lift in the inflated `file` that has somewhere to be.
pub(super) fn read_lifts(file: &[u8], version: Version) -> Vec<Object> {
    let mut objects = Vec::new();
    for (lift, steps) in version.lifts().records(file).zip(version.lift_steps().records(file)) {
        if lift.integer(IN_USE_FIELD) == 0 {
            continue;
        }
        let step_count = lift.integer(version.step_count_field).max(0) as usize;
        if let Some(object) = to_object(&read_stops(steps, step_count)) {
            objects.push(object);
        }
    }
    objects
}

/// The area that a lift covers after each move among its first `step_count` steps.
fn read_stops(steps: Record<'_>, step_count: usize) -> Vec<Rect<World>> {
    let mut stops = Vec::new();
    for bytes in steps.bytes.chunks(LIFT_STEP_BYTES).take(step_count) {
        let step = Record::new(bytes);
        if step.integer(STEP_TYPE_FIELD) & STEP_TYPE_MASK == MOVE_STEP {
            stops.push(step.rectangle(STEP_AREA_FIELD));
        }
    }
    stops
}

/// A lift that goes through `stops` and back to the first, unless there are none.
fn to_object(stops: &[Rect<World>]) -> Option<Object> {
    let first = stops.first()?;
    let mut object = Object::new("lift", Rect::at(first.origin(), Size::default()));
    for stop in stops.iter().chain([first]) {
        object.path.push(stop.origin() - first.origin());
    }
    object.properties.set("width", Value::Int(first.size().width.into()));
    object.properties.set("height", Value::Int(first.size().height.into()));
    Some(object)
}
