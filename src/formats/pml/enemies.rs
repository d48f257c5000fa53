//! Reading the enemies in a level of the game *Purple Martians*, as our objects.

use super::layout::{ENEMY_FLOATS, ENEMY_INTEGERS, TILE_SIZE};
use crate::geom::{Point, Rect, World};
use crate::level::{Object, Value};

/// The field of an enemy's integers that holds its type.
const TYPE_FIELD: usize = 0;
// These fields of an enemy's floats hold its place, in pixels.
const X_FIELD: usize = 0;
const Y_FIELD: usize = 1;

// The game numbers its types of enemy like this. We take every other type for a walker.
const UNUSED: i32 = 0;
const SHOOTER: i32 = 2;
const FLYER: i32 = 6;
/// The game lists the members of its crew among the enemies.
const CREW: i32 = 19;

/// An object for each enemy in the inflated `file`.
pub(super) fn read_enemies(file: &[u8]) -> Vec<Object> {
    let mut objects = Vec::new();
    for (integers, floats) in ENEMY_INTEGERS.records(file).zip(ENEMY_FLOATS.records(file)) {
        let enemy_type = integers.integer(TYPE_FIELD);
        if enemy_type != UNUSED {
            let x = floats.float(X_FIELD).round() as i32;
            let y = floats.float(Y_FIELD).round() as i32;
            objects.push(to_object(enemy_type, Point::new(x, y)));
        }
    }
    objects
}

fn to_object(enemy_type: i32, origin: Point<World>) -> Object {
    let class = if enemy_type == CREW { "crew" } else { "enemy" };
    let mut object = Object::new(class, Rect::at(origin, TILE_SIZE));
    if let Some(kind) = our_kind(enemy_type) {
        object.properties.set("kind", Value::Text(kind.into()));
    }
    object.properties.set("purple-type", Value::Int(enemy_type.into()));
    object
}

/// The kind of our own enemies that is nearest to this type.
fn our_kind(enemy_type: i32) -> Option<&'static str> {
    match enemy_type {
        SHOOTER => Some("shooter"),
        FLYER => Some("flyer"),
        CREW => None,
        _ => Some("walker"),
    }
}
