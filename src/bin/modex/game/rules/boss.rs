//! The boss: three phases, each a fixed round of moves that ends with it dazed.
//!
//! Only a dazed boss can be hit, and only once a round. Each move has a warning of its own, so
//! the rounds can be learnt. Lengths are in 256ths of a pixel, and speeds are in those a tick.

use modex::geom::{Point, Rect};
use modex::level::collision::{Fine, PIXEL};

use super::event::Event;
use super::footing::{fly_on, has_fallen_out, has_strayed, player_near, stand, stride};
use super::geometry::is_within;
use super::player::Player;
use super::surroundings::Surroundings;
use super::thing::{Act, Kind, Thing};
use super::tuning::Tuning;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossMove {
    /// It runs to the end of its arena, where the crash shakes droppers loose.
    Charge,
    /// It jumps at a player, and its landing sends a shot each way along the floor.
    Leap,
    /// It fires low, high and low.
    Volley,
}

const ROUNDS: [&[BossMove]; 3] = [
    &[BossMove::Charge],
    &[BossMove::Leap, BossMove::Leap],
    &[BossMove::Volley, BossMove::Leap, BossMove::Charge],
];

const WAKING_TICKS: u32 = 90;
const WARNING_TICKS: u32 = 50;
const DAZED_TICKS: u32 = 150;
const LEAP_TICKS: i32 = 48;
const VOLLEY_GAP_TICKS: u32 = 55;
/// The heights of a volley's shots above the floor. The second passes over a usual hero who stands.
const VOLLEY_HEIGHTS: [i32; 3] = [FLOOR_SHOT_HEIGHT, 30 * PIXEL, FLOOR_SHOT_HEIGHT];
const FLOOR_SHOT_HEIGHT: i32 = 5 * PIXEL;
/// An arena reaches this far above and below the boss's home.
const ARENA_HEIGHT: i32 = 160 * PIXEL;
/// A fight goes on while a player is no farther than this outside the arena.
const ARENA_MARGIN: i32 = 96 * PIXEL;
/// Droppers that a crash shakes loose rattle for this long.
const RATTLE_TICKS: u32 = 36;

impl Thing {
    /// The move that a boss is making, or warning of.
    pub fn boss_move(&self) -> BossMove {
        let round = ROUNDS[phase_of(self)];
        round[usize::from(self.step) % round.len()]
    }

    /// The stretch of floor on which a boss fights.
    pub fn arena(&self) -> Rect<Fine> {
        Rect::from_edges(-self.tuning.range, -PIXEL, self.tuning.range, 0) + self.home
    }

    pub fn is_unbeaten_boss(&self) -> bool {
        matches!(self.kind, Kind::Boss { .. }) && !self.is_spent
    }

    pub fn is_fighting_boss(&self) -> bool {
        self.is_unbeaten_boss() && self.act != Act::Idle
    }
}

/// The phase, from 0. Each takes a third of the hits.
fn phase_of(boss: &Thing) -> usize {
    let Kind::Boss { full_hits } = boss.kind else { return 0 };
    let taken = usize::from(full_hits - boss.tuning.hits);
    taken * ROUNDS.len() / usize::from(full_hits)
}

pub(super) fn tick(boss: &mut Thing, players: &[Player], around: &mut Surroundings) {
    let margin = if boss.act == Act::Idle { 0 } else { ARENA_MARGIN };
    let arena = Point::new(boss.tuning.range + margin, ARENA_HEIGHT + margin);
    let target =
        player_near(players, boss.home, arena).filter(|_| !has_fallen_out(boss, &around.terrain));
    let Some(target) = target else {
        if boss.act != Act::Idle {
            fall_asleep(boss, around);
        }
        return;
    };
    match boss.act {
        Act::Idle => {
            boss.face(target);
            boss.begin(Act::Reeling, WAKING_TICKS);
        }
        Act::Attacking => attack(boss, target, around),
        _ if boss.timer > 0 => stand(boss, &around.terrain),
        Act::Warning => start_attack(boss, target, around),
        _ => {
            boss.step = 0;
            warn(boss, target, around);
        }
    }
}

/// With nobody left to fight, a boss goes home, and its phase starts again.
fn fall_asleep(boss: &mut Thing, around: &mut Surroundings) {
    around.events.add(Event::Shatter, boss.area.middle());
    let Kind::Boss { full_hits } = boss.kind else { return };
    let taken_in_earlier_phases = (phase_of(boss) * usize::from(full_hits)).div_ceil(ROUNDS.len());
    boss.tuning.hits = full_hits - taken_in_earlier_phases as u8;
    boss.go_home();
    boss.begin(Act::Idle, 0);
}

fn warn(boss: &mut Thing, target: Point<Fine>, around: &mut Surroundings) {
    boss.face(target);
    boss.begin(Act::Warning, WARNING_TICKS);
    around.events.add(Event::Warn, boss.area.middle());
}

fn start_attack(boss: &mut Thing, target: Point<Fine>, around: &mut Surroundings) {
    boss.begin(Act::Attacking, VOLLEY_GAP_TICKS * VOLLEY_HEIGHTS.len() as u32);
    if boss.boss_move() == BossMove::Leap {
        let range = boss.tuning.range;
        let landing = target.x.clamp(boss.home.x - range, boss.home.x + range);
        let across = (landing - boss.area.middle().x) / LEAP_TICKS;
        boss.velocity = Point::new(across, -around.terrain.movement().gravity * LEAP_TICKS / 2);
        around.events.add(Event::Spring, boss.area.middle());
    }
}

fn attack(boss: &mut Thing, target: Point<Fine>, around: &mut Surroundings) {
    let is_over = match boss.boss_move() {
        BossMove::Charge => charge(boss, around),
        BossMove::Leap => leap(boss, around),
        BossMove::Volley => volley(boss, around),
    };
    if !is_over {
        return;
    }
    if usize::from(boss.step) + 1 == ROUNDS[phase_of(boss)].len() {
        boss.begin(Act::Dazed, DAZED_TICKS);
    } else {
        boss.step += 1;
        warn(boss, target, around);
    }
}

/// The result of each move's tick is whether the move is over.
fn charge(boss: &mut Thing, around: &mut Surroundings) -> bool {
    let is_blocked = stride(boss, boss.facing() * boss.tuning.speed, &around.terrain);
    if !is_blocked && !has_strayed(boss, boss.tuning.range) {
        return false;
    }
    around.events.add(Event::Slam, boss.area.bottom_middle());
    for thing in &mut around.things {
        let is_in_arena =
            is_within(thing.home, boss.home, Point::new(boss.tuning.range, ARENA_HEIGHT));
        if thing.kind == Kind::Dropper && thing.act == Act::Idle && is_in_arena {
            thing.begin(Act::Warning, RATTLE_TICKS);
        }
    }
    true
}

fn leap(boss: &mut Thing, around: &mut Surroundings) -> bool {
    if !fly_on(boss, &around.terrain) {
        return false;
    }
    around.events.add(Event::Slam, boss.area.bottom_middle());
    for facing in [-1, 1] {
        fire(boss, facing, FLOOR_SHOT_HEIGHT, around);
    }
    true
}

fn volley(boss: &mut Thing, around: &mut Surroundings) -> bool {
    if boss.timer % VOLLEY_GAP_TICKS == VOLLEY_GAP_TICKS - 1 {
        let height = VOLLEY_HEIGHTS[(boss.timer / VOLLEY_GAP_TICKS) as usize];
        fire(boss, boss.facing(), height, around);
    }
    boss.timer == 0
}

fn fire(boss: &Thing, facing: i32, height: i32, around: &mut Surroundings) {
    let Tuning { speed, range, .. } = boss.tuning;
    let from =
        boss.area.bottom_middle() + Point::new(facing * boss.area.size().corner().x / 3, -height);
    let tuning = Tuning { speed: speed * 2 / 3, range: 2 * range, points: 0, ..boss.tuning };
    around.fire(Kind::EnemyShot, from, facing, tuning);
}
