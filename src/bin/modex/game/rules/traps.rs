//! The things that cannot be beaten, and come back: the roller, the dropper, the crumbler and the updraft.
//!
//! Lengths are in 256ths of a pixel, and speeds are in those a tick.

use modex::geom::Point;
use modex::level::collision::PIXEL;

use super::event::Event;
use super::footing::{fly_on, go_along, has_fallen_out, has_strayed, player_near};
use super::player::Player;
use super::surroundings::Surroundings;
use super::thing::{Act, Thing};

const ROLLER_WARNING_TICKS: u32 = 30;
const DROPPER_WARNING_TICKS: u32 = 20;
/// A dropper sees this far down.
const DROPPER_SIGHT_DEPTH: i32 = 160 * PIXEL;
const CRUMBLER_GONE_TICKS: u32 = 150;
/// An updraft that rests blows for this long in between, and stirs for a while before.
const UPDRAFT_BLOWING_TICKS: u32 = 150;
const UPDRAFT_WARNING_TICKS: u32 = 40;

/// A roller grows at its home, rolls until it meets a wall or the end of its range, and starts again.
pub(super) fn roll(roller: &mut Thing, around: &mut Surroundings) {
    match roller.act {
        Act::Attacking => {
            let range = roller.tuning.range;
            let contacts = go_along(roller, roller.facing() * roller.tuning.speed, &around.terrain);
            let is_at_end = range > 0 && has_strayed(roller, range);
            if contacts.wall() || is_at_end || has_fallen_out(roller, &around.terrain) {
                shatter(roller, around);
            }
        }
        _ if roller.timer > 0 => {}
        Act::Warning => roller.begin(Act::Attacking, 0),
        _ => roller.begin(Act::Warning, ROLLER_WARNING_TICKS),
    }
}

/// A dropper hangs until a player comes under it. It shakes, falls, and grows again.
pub(super) fn drop_down(dropper: &mut Thing, players: &[Player], around: &mut Surroundings) {
    match dropper.act {
        Act::Attacking => {
            if fly_on(dropper, &around.terrain) || has_fallen_out(dropper, &around.terrain) {
                shatter(dropper, around);
            }
        }
        _ if dropper.timer > 0 => {}
        Act::Warning => dropper.begin(Act::Attacking, 0),
        Act::Gone => dropper.begin(Act::Idle, 0),
        _ => {
            let range = dropper.tuning.range;
            let below = dropper.home + Point::new(0, DROPPER_SIGHT_DEPTH / 2);
            if range > 0
                && player_near(players, below, Point::new(range, DROPPER_SIGHT_DEPTH / 2)).is_some()
            {
                dropper.begin(Act::Warning, DROPPER_WARNING_TICKS);
                around.events.add(Event::Crack, dropper.home);
            }
        }
    }
}

/// Ends the run of a roller or a dropper, which then waits unseen at its home.
fn shatter(thing: &mut Thing, around: &mut Surroundings) {
    around.events.add(Event::Shatter, thing.area.middle());
    thing.go_home();
    thing.begin(Act::Gone, thing.tuning.delay.into());
}

/// A crumbler, whose platform has this `number`, gives way a little after a player steps on it.
pub(super) fn crumble(
    crumbler: &mut Thing,
    number: usize,
    players: &[Player],
    around: &mut Surroundings,
) {
    match crumbler.act {
        _ if crumbler.timer > 0 => {}
        Act::Warning => {
            around.terrain.set_platform(number, None);
            around.events.add(Event::Shatter, crumbler.area.middle());
            crumbler.begin(Act::Gone, CRUMBLER_GONE_TICKS);
        }
        Act::Gone => {
            around.terrain.set_platform(number, Some(crumbler.area));
            crumbler.begin(Act::Idle, 0);
        }
        _ => {
            if players
                .iter()
                .any(|player| !player.is_dead() && player.body.platform() == Some(number))
            {
                crumbler.begin(Act::Warning, crumbler.tuning.delay.into());
                around.events.add(Event::Crack, crumbler.area.middle());
            }
        }
    }
}

/// An updraft goes by the world's clock, so that those with the same rest keep in step.
pub(super) fn blow(updraft: &mut Thing, ticks: u32) {
    let cycle = UPDRAFT_BLOWING_TICKS + u32::from(updraft.tuning.delay);
    let left = cycle - ticks % cycle;
    let act = if ticks % cycle < UPDRAFT_BLOWING_TICKS {
        Act::Attacking
    } else if left <= UPDRAFT_WARNING_TICKS {
        Act::Warning
    } else {
        Act::Gone
    };
    updraft.begin(act, if updraft.tuning.delay == 0 { 0 } else { left });
}
