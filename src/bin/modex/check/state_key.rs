//! When two states of play are so alike that a search need try only one of them.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;
use modex::geom::Point;
use modex::level::collision::{Fine, PIXEL};

use crate::game::rules::{Kind, Stance, Thing, World};

/// Lifts within this distance of a moving player tell two states apart.
const LIFT_RANGE_MOVING: i32 = 100 * PIXEL;
/// A player who stands still may be waiting for a lift that is far away.
const LIFT_RANGE_WAITING: i32 = 400 * PIXEL;
const ENEMY_RANGE: i32 = 48 * PIXEL;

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
            if matters {
                hash_motion(thing, 5 * PIXEL, &mut hasher);
            }
        }
        hasher.finish()
    }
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

/// A number that states share if the lifts near the player are roughly at the same places on their ways.
pub fn lift_phase(world: &World) -> u64 {
    let near = world.players[0].body.area.inset(-2 * LIFT_RANGE_MOVING);
    let mut hasher = FixedState::default().build_hasher();
    for thing in world.things() {
        if matches!(thing.kind, Kind::Lift(_)) && near.overlaps(thing.area) {
            hash_motion(thing, 32 * PIXEL, &mut hasher);
        }
    }
    hasher.finish()
}

/// A number that states share if the same keys are taken and the same doors are open.
pub fn stage_of(world: &World) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    for thing in
        world.things().iter().filter(|thing| matches!(thing.kind, Kind::Key(_) | Kind::Door(_)))
    {
        thing.is_spent.hash(&mut hasher);
    }
    hasher.finish()
}
