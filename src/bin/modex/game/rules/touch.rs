//! What each kind of thing does when a player touches it.

use super::event::Event;
use super::player::{FULL_HEALTH, Player, Stance};
use super::surroundings::Surroundings;
use super::team::Team;
use super::thing::{Kind, Thing};

/// The upward speed after landing on an enemy, in 256ths of a pixel a tick.
const STOMP_BOUNCE_SPEED: i32 = 1200;
const HEARTS_PER_PICKUP: u32 = 2;
const SPRING_TICKS: u32 = 16;

/// Lets every thing that `player` touches act.
pub(super) fn touch_things(player: &mut Player, team: &mut Team, around: &mut Surroundings) {
    for index in 0..around.things.len() {
        let thing = &around.things[index];
        // A door is solid, so the player can only be beside it.
        let reach = player.body.area.inset(-1);
        if !thing.is_spent && thing.area.overlaps(reach) {
            touch(player, index, team, around);
        }
    }
}

fn touch(player: &mut Player, index: usize, team: &mut Team, around: &mut Surroundings) {
    let thing = around.things[index];
    let middle = thing.area.middle();
    match thing.kind {
        Kind::Exit => {
            team.has_reached_exit = true;
            spend(index, Event::Complete, around);
        }
        Kind::Checkpoint => {
            put_out_checkpoints(&mut around.things);
            team.respawn = thing.area.bottom_middle();
            spend(index, Event::Checkpoint, around);
        }
        Kind::Coin => {
            team.coins.found += 1;
            spend(index, Event::Coin, around);
        }
        Kind::Crew => {
            team.crew.found += 1;
            spend(index, Event::Rescue, around);
        }
        Kind::Health if player.health < FULL_HEALTH => {
            player.health = (player.health + HEARTS_PER_PICKUP).min(FULL_HEALTH);
            spend(index, Event::Collect, around);
        }
        Kind::Key(color) => {
            team.keys[color] += 1;
            spend(index, Event::Collect, around);
        }
        Kind::Door(color) if team.keys[color] > 0 => {
            team.keys[color] -= 1;
            around.terrain.open_door(thing.area);
            spend(index, Event::Unlock, around);
        }
        Kind::Spring { speed } if player.body.velocity.y >= 0 && player.is_on_foot() => {
            player.throw(speed);
            around.things[index].timer = SPRING_TICKS;
            around.events.add(Event::Spring, middle);
        }
        Kind::Rocket { fuel } if thing.timer == 0 && player.is_on_foot() => {
            player.mount(index, fuel);
            spend(index, Event::Launch, around);
        }
        Kind::Mine => {
            player.hurt(middle, around);
            spend(index, Event::Explode, around);
        }
        Kind::EnemyShot => {
            around.things[index].is_spent = true;
            player.hurt(middle, around);
        }
        Kind::Hider => around.things[index].is_spent = true,
        Kind::Walker | Kind::Flyer | Kind::Shooter => meet_enemy(player, index, around),
        _ => {}
    }
}

/// A rocket or a stomp from above beats an enemy. Otherwise the enemy hurts.
fn meet_enemy(player: &mut Player, index: usize, around: &mut Surroundings) {
    let middle = around.things[index].area.middle();
    let comes_from_above = player.body.velocity.y > 0 && player.previous_feet.y <= middle.y;
    if player.is_riding() {
        spend(index, Event::Defeat, around);
    } else if comes_from_above && player.stance() == Stance::Falling {
        player.jump(STOMP_BOUNCE_SPEED);
        spend(index, Event::Defeat, around);
    } else {
        player.hurt(middle, around);
    }
}

/// Marks the thing at `index` as used up, with an event in its middle.
fn spend(index: usize, event: Event, around: &mut Surroundings) {
    let thing = &mut around.things[index];
    thing.is_spent = true;
    around.events.add(event, thing.area.middle());
}

fn put_out_checkpoints(things: &mut [Thing]) {
    for thing in things {
        if thing.kind == Kind::Checkpoint {
            thing.is_spent = false;
        }
    }
}
