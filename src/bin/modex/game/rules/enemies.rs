//! How the walker, the flyer and the shooter move.
//!
//! Lengths are in 256ths of a pixel, and speeds are in those a tick. An enemy's home is where it
//! started.

use modex::geom::Point;
use modex::level::collision::{OneWay, PIXEL};

use super::footing::{has_fallen_out, has_strayed, player_near, stride};
use super::player::Player;
use super::surroundings::Surroundings;
use super::terrain::Terrain;
use super::thing::{Kind, Thing};
use super::tuning::Tuning;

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

/// A walker turns at walls, ledges and hazards, and at the end of its range.
pub(super) fn walk(walker: &mut Thing, terrain: &Terrain) {
    let Tuning { speed, range, .. } = walker.tuning;
    let speed = speed * walker.facing();
    let is_blocked = stride(walker, speed, terrain);
    if is_blocked || (range > 0 && has_strayed(walker, range)) {
        walker.velocity.x = -speed;
    }
    walker.is_spent = has_fallen_out(walker, terrain);
}

/// A flyer chases whoever is near its home. Turning slowly, it overshoots, and so it also hovers.
pub(super) fn swoop(flyer: &mut Thing, players: &[Player], ticks: u32, terrain: &Terrain) {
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
pub(super) fn take_aim(shooter: &mut Thing, players: &[Player], around: &mut Surroundings) {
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
