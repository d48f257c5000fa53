//! When two states of play are so alike that a search need try only one of them.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;
use modex::geom::{Point, Rect};
use modex::level::collision::{Fine, PIXEL};

use crate::game::rules::{Act, Kind, Stance, Thing, World};

/// Lifts within this distance of a moving player tell two states apart.
const LIFT_RANGE_MOVING: i32 = 100 * PIXEL;
/// A player who stands still may be waiting for a lift that is far away.
const LIFT_RANGE_WAITING: i32 = 400 * PIXEL;
const ENEMY_RANGE: i32 = 48 * PIXEL;
/// What a trap or a boss is doing is told apart in steps of so many ticks, and for a place in longer ones.
const ACT_TICKS: u32 = 12;
const PLACE_ACT_TICKS: u32 = 30;

/// How finely a search looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grain {
    /// A move holds one set of buttons for so many ticks.
    pub ticks_per_move: u32,
    /// Places and speeds are rounded to what a run gives in so many ticks, and to so many parts of it.
    place_ticks: i32,
    speed_parts: i32,
    minds_enemies: bool,
}

impl Grain {
    pub const COARSE: Self =
        Self { ticks_per_move: 6, place_ticks: 3, speed_parts: 2, minds_enemies: false };
    pub const FINE: Self =
        Self { ticks_per_move: 2, place_ticks: 1, speed_parts: 4, minds_enemies: true };

    /// A number that states share if they are alike. The player's health is left out.
    pub fn key_of(self, world: &World) -> u64 {
        let player = &world.players[0];
        let movement = world.terrain().movement();
        let run = world.terrain().scale_speed(Point::new(movement.run_speed, 0)).x;
        let mut place_step = run * self.place_ticks;
        let mut hasher = FixedState::default().build_hasher();
        if let Stance::Riding(ride) = player.stance() {
            (ride.fuel / 16).hash(&mut hasher);
            place_step *= 2;
        }
        let rounded = |place: Point<Fine>| [place.x, place.y].map(|own| own.div_euclid(place_step));
        rounded(player.feet()).hash(&mut hasher);
        let velocity = player.body.velocity;
        (velocity.x * self.speed_parts / (movement.run_speed + 1)).hash(&mut hasher);
        (velocity.y * 2 * self.speed_parts / (movement.jump_speed + 1)).hash(&mut hasher);
        [
            player.held.jump,
            player.stance() == Stance::Climbing,
            player.stance() == Stance::Standing,
        ]
        .hash(&mut hasher);
        player.air_jumps_left.hash(&mut hasher);
        world.terrain().broken_blocks().len().hash(&mut hasher);
        stage_of(world).hash(&mut hasher);

        let lift_range =
            if velocity == Point::ZERO { LIFT_RANGE_WAITING } else { LIFT_RANGE_MOVING };
        for thing in world.things() {
            let feet = thing.area.bottom_middle();
            let offset = feet - player.feet();
            let distance = offset.x.abs().max(offset.y.abs());
            let matters = match thing.kind {
                Kind::Lift(_) => distance < lift_range + thing.area.size().corner().x / 2,
                Kind::Shot => true,
                kind => {
                    self.minds_enemies
                        && kind.is_enemy()
                        && distance < ENEMY_RANGE
                        && !thing.is_spent
                }
            };
            if is_waited_for(thing, player.body.area) {
                hash_act(thing, ACT_TICKS, 8 * PIXEL, &mut hasher);
            }
            if matters {
                hash_motion(thing, 5 * PIXEL, &mut hasher);
            }
        }
        hasher.finish()
    }
}

/// Whether a player in `area` may have to wait for `thing`, or to hurry because of it.
fn is_waited_for(thing: &Thing, area: Rect<Fine>) -> bool {
    let is_near = || thing.area.overlaps(area.inset(-ENEMY_RANGE));
    match thing.kind {
        Kind::Updraft | Kind::Roller => is_near(),
        Kind::Crumbler(_) => thing.act == Act::Gone && is_near(),
        _ => thing.is_fighting_boss(),
    }
}

fn hash_act(thing: &Thing, ticks: u32, step: i32, hasher: &mut impl Hasher) {
    (thing.act, thing.step, thing.timer / ticks, thing.area.left / step).hash(hasher);
}

fn hash_motion(thing: &Thing, step: i32, hasher: &mut impl Hasher) {
    if thing.kind == Kind::Shot {
        (thing.timer / 8).hash(hasher);
        return;
    }
    // The sum of the coordinates changes whether a thing goes across or up and down.
    let progress = |feet: Point<Fine>| feet.x + feet.y;
    let now = progress(thing.area.bottom_middle());
    (now / step, now > progress(thing.previous_feet)).hash(hasher);
}

/// A number that states share if the lifts, the updrafts and the boss near the player are roughly as far
/// on in their rounds.
pub fn phase_of(world: &World) -> u64 {
    let near = world.players[0].body.area.inset(-2 * LIFT_RANGE_MOVING);
    let mut hasher = FixedState::default().build_hasher();
    for thing in world.things() {
        if matches!(thing.kind, Kind::Lift(_)) && near.overlaps(thing.area) {
            hash_motion(thing, 32 * PIXEL, &mut hasher);
        } else if thing.is_fighting_boss()
            || (thing.kind == Kind::Updraft && is_waited_for(thing, world.players[0].body.area))
        {
            hash_act(thing, PLACE_ACT_TICKS, 96 * PIXEL, &mut hasher);
        }
    }
    hasher.finish()
}

/// A number that states share if the same keys are taken, the same doors are open, and a boss is as weak.
pub fn stage_of(world: &World) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    for steps in world.things().iter().filter_map(steps_left) {
        steps.hash(&mut hasher);
    }
    hasher.finish()
}

/// How many times `thing` is still to be taken, opened or hit, if it is a key, a door or a boss.
pub fn steps_left(thing: &Thing) -> Option<u32> {
    let steps = match thing.kind {
        Kind::Key(_) | Kind::Door(_) => 1,
        Kind::Boss { .. } => thing.tuning.hits.into(),
        _ => return None,
    };
    Some(if thing.is_spent { 0 } else { steps })
}
