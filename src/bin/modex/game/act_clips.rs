//! Which clip shows each act of the things that give warnings.

use super::rules::{Act, BossMove, Kind, Thing};

/// A thing that warns shakes to each side for this long.
const SHAKE_TICKS: u32 = 2;

/// The name of the clip that shows `thing`, unless it is not there.
pub(super) fn clip_of(thing: &Thing) -> Option<&'static str> {
    let [warning, attack] = match thing.kind {
        Kind::Boss { .. } => match thing.boss_move() {
            BossMove::Charge => ["warn", "attack"],
            BossMove::Leap => ["crouch", "leap"],
            BossMove::Volley => ["aim", "fire"],
        },
        _ => ["warn", "attack"],
    };
    match thing.act {
        Act::Idle => Some("idle"),
        Act::Warning => Some(warning),
        Act::Attacking => Some(attack),
        Act::Dazed => Some("dazed"),
        Act::Reeling => Some("hurt"),
        Act::Gone => None,
    }
}

/// How many pixels to the right `thing` is drawn. So a warning shows even if a class has only one picture.
pub(super) fn shake_of(thing: &Thing) -> i32 {
    if thing.act == Act::Warning { (thing.timer / SHAKE_TICKS % 2) as i32 } else { 0 }
}
