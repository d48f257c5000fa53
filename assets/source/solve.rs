//! Finds a way through a level with the game's own rules, and writes it as an input script.
//!
//! `cargo run --release --example solve assets/levels/NAME.tmx demos/replays/NAME.txt`
//!
//! It goes to each key and crew member, nearest first, and then to the exit. Each leg is a greedy
//! search over short presses, led by the distance through open cells.

#[path = "../../src/bin/modex/game/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
mod game;
#[path = "../../src/bin/modex/project/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
mod project;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::rc::Rc;

use crate::game::load_world;
use crate::game::rules::{Buttons, FULL_HEALTH, Kind, Outcome, Stance, World};
use crate::project::bundled;
use modex::files::LevelFile;
use modex::geom::{Cell, Point, Rect};
use modex::level::Attributes;
use modex::level::collision::{AttributeGrid, PIXEL};

const TICKS_PER_MOVE: usize = 6;
const MOST_STATES: usize = 150_000;
/// A heart is worth a detour of this many cells.
const HEART_COST: u32 = 14;

fn main() -> Result<(), Box<dyn Error>> {
    let [level, script]: [PathBuf; 2] = std::env::args_os()
        .skip(1)
        .map(PathBuf::from)
        .collect::<Vec<_>>()
        .try_into()
        .map_err(|_| "give a level and a script")?;
    let mut notices = Vec::new();
    let level = Rc::new(LevelFile::open(&level, None)?.into_level());
    let mut world = load_world(level, &bundled::classes(), &mut notices);
    notices.iter().for_each(|notice| println!("{notice}"));
    let (mut moves, mut missed) = (Vec::new(), Vec::new());
    while world.outcome() != Outcome::Complete {
        let wanted = |&thing: &usize| !world.things()[thing].is_spent && !missed.contains(&thing);
        let rank = |thing: usize| {
            let is_last = match world.things()[thing].kind {
                Kind::Key(_) | Kind::Crew => false,
                Kind::Exit => true,
                _ => return None,
            };
            Some((is_last, Distances::to(&world, thing).at(&world)?, thing))
        };
        let (.., target) = (0..world.things().len())
            .filter(wanted)
            .filter_map(rank)
            .min()
            .ok_or("there is no way to the exit")?;
        if let Some((reached, way)) = search(&world, target) {
            world = reached;
            moves.extend(way);
        } else {
            let place = |area: modex::geom::Rect<_>| area.middle().cell(world.terrain().cell());
            println!(
                "no way from {:?} to the {:?} at {:?}",
                place(world.players[0].body.area),
                world.things()[target].kind,
                place(world.things()[target].area)
            );
            missed.push(target);
        }
    }
    println!(
        "complete in {} ticks, with {} of {} crew",
        world.ticks, world.team.crew.found, world.team.crew.all
    );
    Ok(std::fs::write(script, to_script(&moves)?)?)
}

/// Each cell's distance from a thing, through what is open or can be opened.
struct Distances {
    cells: Rect<modex::geom::Grid>,
    steps: Vec<Option<u32>>,
}

impl Distances {
    fn to(world: &World, thing: usize) -> Self {
        let (terrain, cell_size) = (world.terrain(), world.terrain().cell());
        let cells = terrain.bounds().cells(cell_size);
        let is_locked = |kind| matches!(kind, Kind::Door(color) if world.team.keys[color] == 0);
        let doors: Vec<_> = world
            .things()
            .iter()
            .filter(|door| !door.is_spent && is_locked(door.kind))
            .map(|door| door.area.cells(cell_size))
            .collect();
        let is_open = |cell: Cell| {
            let own = terrain.attributes(cell);
            (!own.contains(Attributes::SOLID) || own.contains(Attributes::BREAKABLE))
                && !doors.iter().any(|door| door.contains(cell))
        };
        let mut found = Self { cells, steps: vec![None; cells.size().area()] };
        let mut queue = VecDeque::from([(world.things()[thing].area.middle().cell(cell_size), 0)]);
        while let Some((cell, steps)) = queue.pop_front() {
            let place = found.place(cell);
            if cells.contains(cell) && found.steps[place].is_none() && is_open(cell) {
                found.steps[place] = Some(steps);
                queue.extend(
                    [(1, 0), (-1, 0), (0, 1), (0, -1)]
                        .map(|(x, y)| (cell + Cell::new(x, y), steps + 1)),
                );
            }
        }
        found
    }

    fn place(&self, cell: Cell) -> usize {
        let cell = cell.clamp(Cell::ZERO, self.cells.size().corner() - Cell::new(1, 1));
        (cell.y * self.cells.right + cell.x) as usize
    }

    fn at(&self, world: &World) -> Option<u32> {
        self.steps[self.place(world.players[0].body.area.middle().cell(world.terrain().cell()))]
    }
}

/// What makes two states alike enough to try only one.
fn likeness(world: &World) -> impl std::hash::Hash + Eq + use<> {
    let player = &world.players[0];
    let at = player.feet();
    // One who stands still may be waiting for a lift that is far away.
    let reach = if player.body.velocity == Point::ZERO { 400 } else { 100 } * PIXEL;
    let is_near = |other: Point<_>| (other.x - at.x).abs().max((other.y - at.y).abs()) < reach;
    let lifts = world
        .things()
        .iter()
        .filter(|thing| matches!(thing.kind, Kind::Lift(_)) && is_near(thing.area.bottom_middle()));
    let phase = lifts.fold(0i32, |phase, lift| {
        let place = lift.area.bottom_middle();
        phase.wrapping_mul(31).wrapping_add(
            2 * ((place.x + place.y) / PIXEL / 5)
                + i32::from(place.x + place.y > lift.previous_feet.x + lift.previous_feet.y),
        )
    });
    let (stance, grain) = match player.stance() {
        Stance::Riding(ride) => (2 + ride.fuel / 16, 12),
        other => (u32::from(other == Stance::Climbing), 6),
    };
    let shots = world
        .things()
        .iter()
        .filter(|thing| thing.kind == Kind::Shot)
        .map(|shot| shot.timer)
        .min()
        .map(|timer| timer / 6);
    let motion = (player.body.velocity.x / 300, player.body.velocity.y / 380, player.held.jump);
    (
        at.x / PIXEL / grain,
        at.y / PIXEL / grain,
        motion,
        stance,
        phase,
        shots,
        player.health,
        world.terrain().broken_blocks(),
        world.team.keys,
    )
}

fn choices(world: &World) -> Vec<Buttons> {
    let player = &world.players[0];
    let around =
        |across: i32| player.body.area.inset(-across * PIXEL).cells(world.terrain().cell());
    let has = |across, flag| {
        around(across).points().any(|cell| world.terrain().attributes(cell).contains(flag))
    };
    let is_in_the_way = |thing: &crate::game::rules::Thing| {
        thing.kind.is_enemy()
            && !thing.is_spent
            && !thing.area.intersect(player.body.area.inset(-40 * PIXEL)).is_empty()
    };
    let fire = has(28, Attributes::BREAKABLE) || world.things().iter().any(is_in_the_way);
    let steers = has(4, Attributes::LADDER) || player.is_riding();
    let mut all = Vec::new();
    for (left, right) in [(false, true), (true, false), (false, false)] {
        let plain = Buttons { left, right, fire, ..Buttons::default() };
        all.extend([plain, Buttons { jump: true, ..plain }]);
        all.extend(
            [Buttons { up: true, ..plain }, Buttons { down: true, ..plain }]
                .into_iter()
                .filter(|_| steers),
        );
    }
    all.push(Buttons { down: true, jump: true, ..Buttons::default() });
    all
}

fn search(start: &World, target: usize) -> Option<(World, Vec<Buttons>)> {
    let distances = Distances::to(start, target);
    // Each state's move, and the state that it came from.
    let (mut trail, mut worlds) =
        (vec![(Buttons::default(), 0)], vec![Some(Box::new(start.clone()))]);
    let (mut seen, mut open) = (HashSet::new(), BinaryHeap::from([Reverse((0, 0))]));
    while let Some(Reverse((_, state))) = open.pop().filter(|_| trail.len() < MOST_STATES) {
        let before = worlds[state].take()?;
        let is_safe = matches!(before.players[0].stance(), Stance::Standing | Stance::Climbing);
        if before.things()[target].is_spent && (is_safe || before.outcome() == Outcome::Complete) {
            let states = std::iter::successors(Some(state), |&state| Some(trail[state].1))
                .take_while(|&state| state > 0);
            return Some((
                *before,
                states.map(|state| trail[state].0).collect::<Vec<_>>().into_iter().rev().collect(),
            ));
        }
        for buttons in choices(&before) {
            let mut world = before.clone();
            (0..TICKS_PER_MOVE).for_each(|_| world.tick([buttons, Buttons::default()]));
            let is_there = world.things()[target].is_spent;
            let is_over_too_soon = world.outcome() == Outcome::Complete && !is_there;
            if world.outcome() != Outcome::Dead
                && !is_over_too_soon
                && seen.insert((likeness(&world), is_there))
            {
                let left = if is_there { 0 } else { 100 + distances.at(&world).unwrap_or(10_000) };
                let cost = 24 * (left + HEART_COST * (FULL_HEALTH - world.players[0].health))
                    + (world.ticks - start.ticks);
                open.push(Reverse((cost + u32::from(buttons.jump), trail.len())));
                trail.push((buttons, state));
                worlds.push(Some(world));
            }
        }
    }
    None
}

fn to_script(moves: &[Buttons]) -> Result<String, std::fmt::Error> {
    let mut script = String::from("# Found by assets/source/solve.rs.\n");
    let mut held = [false; 6];
    for run in moves.chunk_by(|first, second| first == second) {
        let Buttons { left, right, up, down, jump, fire } = run[0];
        let wanted = [left, right, up, down, jump, fire];
        for (place, key) in ["Left", "Right", "Up", "Down", "Space", "X"]
            .into_iter()
            .enumerate()
            .filter(|&(place, _)| wanted[place] != held[place])
        {
            writeln!(script, "{} {key}", if wanted[place] { "press" } else { "release" })?;
        }
        writeln!(script, "wait {}", run.len() * TICKS_PER_MOVE)?;
        held = wanted;
    }
    Ok(script)
}
