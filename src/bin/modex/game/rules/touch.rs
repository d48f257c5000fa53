//! What each kind of thing does when a player touches it.

use super::event::Event;
use super::player::{Player, Stance};
use super::surroundings::Surroundings;
use super::team::Team;
use super::thing::{Act, Kind, Thing};

/// The upward speed after landing on an enemy, in 256ths of a pixel a tick.
const STOMP_BOUNCE_SPEED: i32 = 1200;
const BOUNCE_SAFE_TICKS: u8 = 4;
const SPRING_TICKS: u32 = 16;
/// A roller throws a player half as high again as a jump does.
const ROLLER_BOUNCE_SPEED: i32 = 1650;
/// An updraft pushes this many times as hard as gravity pulls.
const UPDRAFT_GRAVITIES: i32 = 3;

/// Lets every thing that `player` touches act.
pub(super) fn touch_things(player: &mut Player, team: &mut Team, around: &mut Surroundings) {
    // A door is solid, so the player can only be beside it.
    let mut reach = player.body.area.inset(-1);
    for index in 0..around.things.len() {
        let thing = &around.things[index];
        if !thing.is_spent && thing.area.overlaps(reach) {
            touch(player, index, team, around);
            reach = player.body.area.inset(-1);
        }
    }
}

fn touch(player: &mut Player, index: usize, team: &mut Team, around: &mut Surroundings) {
    let thing = around.things[index];
    let middle = thing.area.middle();
    let hearts = u32::from(thing.tuning.hearts);
    match thing.kind {
        Kind::Exit if !around.has_boss() => {
            team.has_reached_exit = true;
            around.spend(index, Event::Complete);
        }
        Kind::Checkpoint => {
            put_out_checkpoints(&mut around.things);
            team.respawn = thing.area.bottom_middle();
            around.spend(index, Event::Checkpoint);
        }
        Kind::Coin => {
            team.coins.found += 1;
            around.spend(index, Event::Coin);
        }
        Kind::Rescue => {
            team.rescued.found += 1;
            around.spend(index, Event::Rescue);
        }
        Kind::Health if player.health < player.full_health => {
            player.health = (player.health + hearts).min(player.full_health);
            around.spend(index, Event::Collect);
        }
        Kind::Key(color) => {
            team.keys[color] += 1;
            around.spend(index, Event::Collect);
        }
        Kind::Door(color) if team.keys[color] > 0 => {
            team.keys[color] -= 1;
            around.terrain.open_door(thing.area);
            around.spend(index, Event::Unlock);
        }
        Kind::Spring { speed } if player.body.velocity.y >= 0 && player.is_on_foot() => {
            player.throw(speed);
            around.things[index].timer = SPRING_TICKS;
            around.events.add(Event::Spring, middle);
        }
        Kind::Rocket { fuel } if thing.timer == 0 && player.is_on_foot() => {
            player.mount(index, fuel);
            around.spend(index, Event::Launch);
        }
        Kind::Mine => {
            player.hurt(middle, hearts, around);
            around.spend(index, Event::Explode);
        }
        Kind::EnemyShot => {
            around.things[index].is_spent = true;
            player.hurt(middle, hearts, around);
        }
        Kind::Hider => around.things[index].is_spent = true,
        Kind::Walker | Kind::Flyer | Kind::Shooter | Kind::Hopper | Kind::Charger => {
            meet_enemy(player, index, around)
        }
        Kind::Boss { .. } => meet_boss(player, index, around),
        Kind::Roller if thing.act == Act::Attacking => meet_roller(player, &thing, around),
        Kind::Dropper if thing.act == Act::Attacking => player.hurt(middle, hearts, around),
        Kind::Updraft if thing.act == Act::Attacking && player.is_on_foot() => {
            let speed =
                -player.body.velocity.y + UPDRAFT_GRAVITIES * around.terrain.movement().gravity;
            // One who is already rising faster is not slowed.
            player.throw(speed.min(thing.tuning.speed).max(-player.body.velocity.y));
        }
        _ => {}
    }
}

/// A rocket or a stomp from above beats an enemy. Otherwise the enemy hurts.
fn meet_enemy(player: &mut Player, index: usize, around: &mut Surroundings) {
    let middle = around.things[index].area.middle();
    if player.is_riding() {
        around.spend(index, Event::Defeat);
    } else if is_stomping(player, &around.things[index]) {
        player.jump(around.terrain.movement().in_proportion(STOMP_BOUNCE_SPEED));
        around.hit(index);
        // An enemy that is still there must not hurt whoever is on the way up from it.
        if !around.things[index].is_spent {
            player.safe_ticks = player.safe_ticks.max(BOUNCE_SAFE_TICKS);
        }
    } else if around.things[index].act != Act::Dazed {
        player.hurt(middle, around.things[index].tuning.hearts.into(), around);
    }
}

/// A boss that attacks hurts even one who stomps on it. Its warning is the time to get clear.
fn meet_boss(player: &mut Player, index: usize, around: &mut Surroundings) {
    let boss = around.things[index];
    match boss.act {
        Act::Dazed if player.is_riding() => around.hit(index),
        Act::Dazed => meet_enemy(player, index, around),
        Act::Attacking => player.hurt(boss.area.middle(), boss.tuning.hearts.into(), around),
        _ => {}
    }
}

fn meet_roller(player: &mut Player, roller: &Thing, around: &mut Surroundings) {
    if is_stomping(player, roller) {
        player.throw(around.terrain.movement().in_proportion(ROLLER_BOUNCE_SPEED));
        player.safe_ticks = player.safe_ticks.max(BOUNCE_SAFE_TICKS);
        around.events.add(Event::Spring, player.feet());
    } else {
        player.hurt(roller.area.middle(), roller.tuning.hearts.into(), around);
    }
}

fn is_stomping(player: &Player, thing: &Thing) -> bool {
    let comes_from_above =
        player.body.velocity.y > 0 && player.previous_feet.y <= thing.area.middle().y;
    comes_from_above && player.stance() == Stance::Falling
}

fn put_out_checkpoints(things: &mut [Thing]) {
    for thing in things {
        if thing.kind == Kind::Checkpoint {
            thing.is_spent = false;
        }
    }
}
