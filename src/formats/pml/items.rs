//! Reading the items in a level of the game *Purple Martians*, such as keys and exits, as our
//! objects.

use super::layout::{ITEMS, Record, TILE_SIZE, Version};
use crate::geom::{Point, Rect};
use crate::level::{Object, Value};

// Every item has these fields.
const TYPE_FIELD: usize = 0;
const SPRITE_FIELD: usize = 1;
const X_FIELD: usize = 4;
const Y_FIELD: usize = 5;

// The later fields mean something else in each type of item.
const BONUS_KIND_FIELD: usize = 6;
const START_NUMBER_FIELD: usize = 7;
const GATE_LEVEL_FIELD: usize = 6;
const HIDER_AREA_FIELD: usize = 6;

// The game numbers its types of item like this.
const UNUSED: i32 = 0;
const BONUS: i32 = 2;
const EXIT: i32 = 3;
const KEY: i32 = 4;
const START: i32 = 5;
const MINE: i32 = 7;
const MESSAGE: i32 = 10;
const ROCKET: i32 = 11;
const SPRING: i32 = 15;
const GATE: i32 = 18;
const HIDER: i32 = 19;

/// The kind of bonus that is a coin. We take every other kind for health.
const COIN_BONUS: i32 = 3;

/// The game's four animations of a key follow one another from this sprite, in these colours.
const FIRST_KEY_SPRITE: i32 = 1039;
const KEY_COLORS: [&str; 4] = ["red", "green", "blue", "yellow"];

/// An object for each item in the inflated `file`.
pub(super) fn read_items(file: &[u8], version: Version) -> Vec<Object> {
    let mut objects = Vec::new();
    for (item, message) in ITEMS.records(file).zip(version.messages().records(file)) {
        if item.integer(TYPE_FIELD) != UNUSED {
            objects.push(to_object(item, message));
        }
    }
    objects
}

fn to_object(item: Record<'_>, message: Record<'_>) -> Object {
    let item_type = item.integer(TYPE_FIELD);
    let sprite = item.integer(SPRITE_FIELD);
    let origin = Point::new(item.integer(X_FIELD), item.integer(Y_FIELD));
    let mut object = Object::new(class_of(item), Rect::at(origin, TILE_SIZE));
    object.properties.set("purple-type", Value::Int(item_type.into()));
    object.properties.set("purple-sprite", Value::Int(sprite.into()));
    match item_type {
        KEY => object.properties.set("color", Value::Text(key_color(sprite).into())),
        GATE => {
            let level = format!("level{:03}", item.integer(GATE_LEVEL_FIELD));
            object.properties.set("level", Value::Text(level));
        }
        HIDER => object.area = item.rectangle(HIDER_AREA_FIELD),
        MESSAGE => object.properties.set("text", Value::Text(text_of(message))),
        _ => {}
    }
    object
}

fn class_of(item: Record<'_>) -> &'static str {
    match item.integer(TYPE_FIELD) {
        BONUS if item.integer(BONUS_KIND_FIELD) == COIN_BONUS => "coin",
        BONUS => "health",
        EXIT => "exit",
        KEY => "key",
        START if item.integer(START_NUMBER_FIELD) == 0 => "start",
        START => "checkpoint",
        MINE => "mine",
        MESSAGE => "message",
        ROCKET => "rocket",
        SPRING => "spring",
        GATE => "gate",
        HIDER => "hider",
        _ => "purple-item",
    }
}

fn key_color(sprite: i32) -> &'static str {
    let index = sprite.wrapping_sub(FIRST_KEY_SPRITE).rem_euclid(KEY_COLORS.len() as i32);
    KEY_COLORS[index as usize]
}

/// The text of a message, which ends at a zero byte.
fn text_of(message: Record<'_>) -> String {
    let text = message.bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    String::from_utf8_lossy(text).into_owned()
}
