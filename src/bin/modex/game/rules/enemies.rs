//! How the three kinds of enemy move: the walker, the flyer and the shooter.
//!
//! Lengths are in 256ths of a pixel, and speeds are in those a tick. An enemy's home is where it
//! started.

use modex::geom::Point;
use modex::level::Attributes;
use modex::level::collision::{Fine, OneWay, PIXEL};

use super::geometry::is_within;
use super::player::Player;
use super::surroundings::Surroundings;
use super::terrain::Terrain;
use super::thing::{Kind, Thing};
use super::tuning::{Movement, Tuning};

/// Enemies that are farther than this from every player wait.
const WAKING_REACH: Point<Fine> = Point::new(480 * PIXEL, 320 * PIXEL);

/// A flyer takes this many ticks to reach its speed.
const FLYER_TURN_TICKS: i32 = 32;
/// With nobody to chase, a flyer makes for a point this far to one side of its home, and this high.
const FLYER_SWAY: i32 = 12 * PIXEL;
const FLYER_HEIGHT: i32 = 6 * PIXEL;
const FLYER_SWAY_TICKS: u32 = 60;

/// A shooter sees this far up and down, or for a tall one, its own height.
const SHOOTER_SIGHT_HEIGHT: i32 = 40 * PIXEL;
/// A shooter's timer starts at this. It swells for a while before its shot, and rests after it.
const SHOOTER_CYCLE: u32 = 130;
/// The value of a shooter's timer at which it fires.
pub const SHOOTER_FIRES_AT: u32 = 95;

/// Runs a tick of `enemy`. `ticks` is the world's clock.
pub(super) fn tick(enemy: &mut Thing, players: &[Player], ticks: u32, around: &mut Surroundings) {
    if player_near(players, enemy.area.middle(), WAKING_REACH).is_none() {
        return;
    }
    match enemy.kind {
        Kind::Walker => walk(enemy, &around.terrain),
        Kind::Flyer => swoop(enemy, players, ticks, &around.terrain),
        Kind::Shooter => take_aim(enemy, players, around),
        _ => {}
    }
}

/// The middle of the first living player within `reach` of `point`.
fn player_near(players: &[Player], point: Point<Fine>, reach: Point<Fine>) -> Option<Point<Fine>> {
    let is_near = |player: &&Player| !player.is_dead() && is_within(point, player.middle(), reach);
    players.iter().find(is_near).map(Player::middle)
}

/// A walker turns at walls, ledges and hazards, and at the end of its range.
fn walk(walker: &mut Thing, terrain: &Terrain) {
    let Tuning { speed, range, .. } = walker.tuning;
    let speed = if walker.velocity.x > 0 { speed } else { -speed };
    let Movement { gravity, fall_speed, .. } = *terrain.movement();
    let is_standing = walker.velocity.y == 0;
    walker.velocity = Point::new(speed, (walker.velocity.y + gravity).min(fall_speed));
    let slide = terrain.obstacles().walk(walker.area, walker.velocity, OneWay::Land, is_standing);
    walker.area = slide.area;

    let ahead = if speed > 0 { walker.area.right } else { walker.area.left - 1 };
    let floor_ahead = Point::new(ahead, walker.area.bottom);
    let is_safe_ahead = terrain.has_floor_at(floor_ahead)
        && !terrain.has_at(floor_ahead - Point::new(0, 1), Attributes::HAZARD);
    let has_strayed =
        range > 0 && (walker.area.middle().x - walker.home.x) * speed.signum() >= range;
    if has_strayed || slide.contacts.wall() || (slide.contacts.floor && !is_safe_ahead) {
        walker.velocity.x = -speed;
    }
    if slide.contacts.floor {
        walker.velocity.y = 0;
    }
    walker.is_spent = walker.area.top > terrain.bounds().bottom;
}

/// A flyer chases whoever is near its home. Turning slowly, it overshoots, and so it also hovers.
fn swoop(flyer: &mut Thing, players: &[Player], ticks: u32, terrain: &Terrain) {
    let sways_right = (ticks / FLYER_SWAY_TICKS).is_multiple_of(2);
    let sway = if sways_right { FLYER_SWAY } else { -FLYER_SWAY };
    let hovering_place = flyer.home + Point::new(sway, -FLYER_HEIGHT);
    let Tuning { speed, range, .. } = flyer.tuning;
    let sight = Point::new(range, range / 11 * 10);
    let target = player_near(players, flyer.home, sight).unwrap_or(hovering_place);

    let toward = target - flyer.area.middle();
    flyer.velocity.x = turn(flyer.velocity.x, toward.x, speed);
    flyer.velocity.y = turn(flyer.velocity.y, toward.y, speed);
    if terrain.has_ground() {
        flyer.area = terrain.obstacles().slide(flyer.area, flyer.velocity, OneWay::Pass).area;
    }
}

/// A flyer's next speed along one axis. It loses a 64th, so that its swings die down.
fn turn(speed: i32, toward: i32, top_speed: i32) -> i32 {
    // A smaller step than two would be lost in the rounding.
    let step = (top_speed / FLYER_TURN_TICKS).max(2);
    let turned = (speed + toward.signum() * step).clamp(-top_speed, top_speed);
    turned * 63 / 64
}

/// A shooter stays put. Its velocity only says which way it faces.
fn take_aim(shooter: &mut Thing, players: &[Player], around: &mut Surroundings) {
    let height = shooter.area.size().corner().y;
    let mouth = shooter.area.bottom_middle() - Point::new(0, height * 5 / 8);
    let sight = Point::new(shooter.tuning.range, SHOOTER_SIGHT_HEIGHT.max(height));
    if shooter.timer == 0
        && let Some(player) = player_near(players, mouth, sight)
    {
        shooter.timer = SHOOTER_CYCLE;
        shooter.velocity.x = if player.x < mouth.x { -1 } else { 1 };
    }
    if shooter.timer == SHOOTER_FIRES_AT {
        around.fire(
            Kind::EnemyShot,
            mouth,
            shooter.velocity.x,
            Tuning { points: 0, ..shooter.tuning },
        );
    }
}
