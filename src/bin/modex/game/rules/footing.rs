//! What the enemies have in common: finding a player, walking, and flying through the air.
//!
//! Lengths are in 256ths of a pixel, and speeds are in those a tick.

use modex::geom::Point;
use modex::level::Attributes;
use modex::level::collision::{Contacts, Fine, OneWay, Stance};

use super::geometry::is_within;
use super::player::Player;
use super::terrain::Terrain;
use super::thing::Thing;
use super::tuning::Movement;

/// The middle of the first living player within `reach` of `point`.
pub(super) fn player_near(
    players: &[Player],
    point: Point<Fine>,
    reach: Point<Fine>,
) -> Option<Point<Fine>> {
    let is_near = |player: &&Player| !player.is_dead() && is_within(point, player.middle(), reach);
    players.iter().find(is_near).map(Player::middle)
}

/// Moves `thing` along the ground at `speed`, which is negative to the left. It falls where there is none.
pub(super) fn go_along(thing: &mut Thing, speed: i32, terrain: &Terrain) -> Contacts {
    let Movement { gravity, fall_speed, .. } = *terrain.movement();
    let stance = if thing.velocity.y == 0 { Stance::Standing } else { Stance::Airborne };
    thing.velocity = Point::new(speed, (thing.velocity.y + gravity).min(fall_speed));
    let slide = terrain.obstacles().walk(thing.area, thing.velocity, OneWay::Land, stance);
    thing.area = slide.area;
    if slide.contacts.floor {
        thing.velocity.y = 0;
    }
    slide.contacts
}

/// Like [`go_along`]. The result is whether a wall, a ledge or a hazard is next.
pub(super) fn stride(thing: &mut Thing, speed: i32, terrain: &Terrain) -> bool {
    let contacts = go_along(thing, speed, terrain);
    let ahead = if speed > 0 { thing.area.right } else { thing.area.left - 1 };
    let is_safe_ahead = is_safe_floor(Point::new(ahead, thing.area.bottom), terrain);
    contacts.wall() || (contacts.floor && !is_safe_ahead)
}

/// Lets `thing` stand or fall where it is. It still faces the same way.
pub(super) fn stand(thing: &mut Thing, terrain: &Terrain) {
    let facing = thing.facing();
    go_along(thing, 0, terrain);
    thing.velocity.x = facing;
}

/// Runs a tick of a jump, on which `thing` has been sent by its velocity. The result is whether it has landed.
pub(super) fn fly_on(thing: &mut Thing, terrain: &Terrain) -> bool {
    thing.velocity.y += terrain.movement().gravity;
    let slide = terrain.obstacles().slide(thing.area, thing.velocity, OneWay::Land);
    thing.area = slide.area;
    let has_landed = slide.contacts.floor && thing.velocity.y > 0;
    if has_landed || slide.contacts.ceiling {
        thing.velocity.y = 0;
    }
    has_landed
}

pub(super) fn is_safe_floor(point: Point<Fine>, terrain: &Terrain) -> bool {
    terrain.has_floor_at(point) && !terrain.has_at(point - Point::new(0, 1), Attributes::HAZARD)
}

/// Whether `thing` is `range` or more from its home, and is facing away from there.
pub(super) fn has_strayed(thing: &Thing, range: i32) -> bool {
    (thing.area.middle().x - thing.home.x) * thing.facing() >= range
}

pub(super) fn has_fallen_out(thing: &Thing, terrain: &Terrain) -> bool {
    thing.area.top > terrain.bounds().bottom
}
