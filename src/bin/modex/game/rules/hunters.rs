//! The two enemies that go for a player on foot, each after a warning: the hopper and the charger.
//!
//! Lengths are in 256ths of a pixel, and speeds are in those a tick.

use modex::geom::Point;
use modex::level::collision::PIXEL;

use super::event::Event;
use super::footing::{fly_on, has_fallen_out, is_safe_floor, player_near, stand, stride};
use super::player::Player;
use super::surroundings::Surroundings;
use super::terrain::Terrain;
use super::thing::{Act, Thing};

const HOP_WARNING_TICKS: u32 = 24;
const HOP_REST_TICKS: u32 = 40;
/// At the usual gravity, a hop of this long is 50 pixels high, and a player can run under it.
const HOP_TICKS: i32 = 40;
const HOPPER_SIGHT_HEIGHT: i32 = 64 * PIXEL;

const CHARGE_WARNING_TICKS: u32 = 36;
const CHARGER_DAZED_TICKS: u32 = 80;
const CHARGER_SIGHT_HEIGHT: i32 = 36 * PIXEL;
/// A charger roams at this share of its speed.
const ROAMING_DIVISOR: i32 = 8;

/// A hopper crouches, and then hops toward a player. Where it would not land safely, it hops on the spot.
pub(super) fn hop(hopper: &mut Thing, players: &[Player], terrain: &Terrain) {
    if hopper.act != Act::Attacking {
        stand(hopper, terrain);
    }
    match hopper.act {
        Act::Attacking => {
            if fly_on(hopper, terrain) {
                hopper.begin(Act::Idle, HOP_REST_TICKS);
            }
        }
        _ if hopper.timer > 0 => {}
        Act::Warning => {
            hopper.velocity = Point::new(
                hopper.tuning.speed * hopper.facing(),
                -terrain.movement().gravity * HOP_TICKS / 2,
            );
            if !would_land_safely(*hopper, terrain) {
                hopper.velocity.x = hopper.facing();
            }
            hopper.begin(Act::Attacking, 0);
        }
        _ => {
            let sight = Point::new(hopper.tuning.range, HOPPER_SIGHT_HEIGHT);
            if let Some(player) = player_near(players, hopper.area.middle(), sight) {
                hopper.face(player);
                hopper.begin(Act::Warning, HOP_WARNING_TICKS);
            }
        }
    }
    hopper.is_spent = has_fallen_out(hopper, terrain);
}

/// Tries the hop on a copy. It may end a little lower than it began.
fn would_land_safely(mut hopper: Thing, terrain: &Terrain) -> bool {
    let has_landed = (0..HOP_TICKS * 5 / 4).any(|_| fly_on(&mut hopper, terrain));
    has_landed && is_safe_floor(hopper.area.bottom_middle(), terrain)
}

/// A charger roams until it sees a player ahead. It runs past them, and is dazed when it stops.
pub(super) fn charge(charger: &mut Thing, players: &[Player], around: &mut Surroundings) {
    let terrain = &around.terrain;
    let speed = charger.tuning.speed.max(ROAMING_DIVISOR);
    let range = charger.tuning.range;
    let middle = charger.area.middle();
    match charger.act {
        Act::Idle => {
            if stride(charger, charger.facing() * speed / ROAMING_DIVISOR, terrain) {
                charger.velocity.x = -charger.velocity.x;
            }
            let ahead = middle + Point::new(charger.facing() * range / 2, 0);
            if player_near(players, ahead, Point::new(range / 2, CHARGER_SIGHT_HEIGHT)).is_some() {
                charger.begin(Act::Warning, CHARGE_WARNING_TICKS);
                around.events.add(Event::Warn, middle);
            }
        }
        Act::Attacking => {
            if stride(charger, charger.facing() * speed, terrain) || charger.timer == 0 {
                charger.begin(Act::Dazed, CHARGER_DAZED_TICKS);
                around.events.add(Event::Land, charger.area.bottom_middle());
            }
        }
        _ if charger.timer > 0 => stand(charger, terrain),
        Act::Warning => charger.begin(Act::Attacking, (range * 3 / 2 / speed) as u32),
        _ => {
            charger.velocity.x = -charger.facing();
            charger.begin(Act::Idle, 0);
        }
    }
    charger.is_spent = has_fallen_out(charger, &around.terrain);
}
