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

use crate::game::load;
use crate::game::rules::{Buttons, FULL_HEALTH, KEY_COLORS, Kind, Outcome, Stance, World};
use crate::project::bundled;
use modex::files::LevelFile;
use modex::geom::{Cell, Grid, Point, Rect};
use modex::level::Attributes;
use modex::level::collision::{AttributeGrid, Fine, PIXEL};

/// A move holds one set of buttons for so many ticks.
const TICKS_PER_MOVE: usize = 6;
/// A search gives up once it has made so many states.
const MOST_STATES: usize = 150_000;

/// A cell of distance from the target costs as much as so many ticks.
const TICKS_PER_CELL: u32 = 24;
/// A heart is worth a detour of this many cells.
const HEART_CELLS: u32 = 14;
/// Reaching the target is worth so many cells more than standing next to it.
const ARRIVAL_CELLS: u32 = 100;
/// The distance that is assumed for a cell with no way to the target.
const NO_WAY_CELLS: u32 = 10_000;

/// The player fires at a breakable block within this distance.
const BLOCK_RANGE: i32 = 28 * PIXEL;
/// The player fires at an enemy within this distance.
const ENEMY_RANGE: i32 = 40 * PIXEL;
/// Up and down are tried within this distance of a ladder.
const LADDER_RANGE: i32 = 4 * PIXEL;
/// Lifts within this distance of a moving player tell two states apart.
const LIFT_RANGE_MOVING: i32 = 100 * PIXEL;
/// A player who stands still may be waiting for a lift that is far away.
const LIFT_RANGE_WAITING: i32 = 400 * PIXEL;

// A `StateKey` divides each quantity by its step, so that near values count as equal.
const PLACE_STEP: i32 = 6 * PIXEL;
const RIDING_PLACE_STEP: i32 = 12 * PIXEL;
const LIFT_PLACE_STEP: i32 = 5 * PIXEL;
const VELOCITY_STEP: Point<Fine> = Point::new(300, 380);
const FUEL_STEP_TICKS: u32 = 16;
const SHOT_STEP_TICKS: u32 = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [level_path, script_path] = paths.as_slice() else {
        return Err("give a level and a script".into());
    };
    let level = Rc::new(LevelFile::open(level_path, None)?.into_level());
    let mut notices = Vec::new();
    let mut world = load(&level, &bundled::classes(), &mut notices).world;
    for notice in &notices {
        println!("{notice}");
    }

    let mut moves = Vec::new();
    let mut missed = Vec::new();
    while world.outcome() != Outcome::Complete {
        let target = next_target(&world, &missed).ok_or("there is no way to the exit")?;
        if let Some(leg) = search(&world, target) {
            world = leg.end;
            moves.extend(leg.moves);
        } else {
            let thing = &world.things()[target];
            let from = middle_cell(&world, world.players[0].body.area);
            let to = middle_cell(&world, thing.area);
            println!("no way from {from:?} to the {:?} at {to:?}", thing.kind);
            missed.push(target);
        }
    }

    let crew = &world.team.crew;
    println!("complete in {} ticks, with {} of {} crew", world.ticks, crew.found, crew.all);
    std::fs::write(script_path, to_script(&moves)?)?;
    Ok(())
}

/// A thing to go to. The least one comes first, so the order of the fields matters.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Target {
    is_exit: bool,
    distance: u32,
    /// The thing's index in the world.
    index: usize,
}

/// The index of the nearest key or crew member that is not `missed`, or else of the nearest exit.
fn next_target(world: &World, missed: &[usize]) -> Option<usize> {
    let mut targets = Vec::new();
    for (index, thing) in world.things().iter().enumerate() {
        let is_wanted = matches!(thing.kind, Kind::Key(_) | Kind::Crew | Kind::Exit);
        if !is_wanted || thing.is_spent || missed.contains(&index) {
            continue;
        }
        if let Some(distance) = Distances::to(world, index).of_player(world) {
            targets.push(Target { is_exit: thing.kind == Kind::Exit, distance, index });
        }
    }
    Some(targets.iter().min()?.index)
}

fn middle_cell(world: &World, area: Rect<Fine>) -> Cell {
    area.middle().cell(world.terrain().cell())
}

/// Each cell's distance from a thing, through what is open or can be opened.
struct Distances {
    cells: Rect<Grid>,
    /// The steps from each cell, row by row. A cell with no way to the thing has `None`.
    steps: Vec<Option<u32>>,
}

impl Distances {
    /// Spreads out, breadth first, from the thing with the index `target`.
    fn to(world: &World, target: usize) -> Self {
        let terrain = world.terrain();
        let cells = terrain.bounds().cells(terrain.cell());
        let locked_doors = locked_doors(world);
        let is_open = |cell: Cell| {
            let attributes = terrain.attributes(cell);
            let is_wall = attributes.contains(Attributes::SOLID)
                && !attributes.contains(Attributes::BREAKABLE);
            !is_wall && !locked_doors.iter().any(|door| door.contains(cell))
        };

        let mut distances = Self { cells, steps: vec![None; cells.size().area()] };
        let start = middle_cell(world, world.things()[target].area);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((cell, steps)) = queue.pop_front() {
            let index = distances.index_of(cell);
            if !cells.contains(cell) || distances.steps[index].is_some() || !is_open(cell) {
                continue;
            }
            distances.steps[index] = Some(steps);
            for side in [Cell::new(1, 0), Cell::new(-1, 0), Cell::new(0, 1), Cell::new(0, -1)] {
                queue.push_back((cell + side, steps + 1));
            }
        }
        distances
    }

    /// The first player's distance in cells, if there is a way.
    fn of_player(&self, world: &World) -> Option<u32> {
        let cell = middle_cell(world, world.players[0].body.area);
        self.steps[self.index_of(cell)]
    }

    /// The index in `steps` of `cell`, or of the level's nearest cell if it is outside.
    fn index_of(&self, cell: Cell) -> usize {
        let last_cell = self.cells.size().corner() - Cell::new(1, 1);
        let cell = cell.clamp(Cell::ZERO, last_cell);
        (cell.y * self.cells.right + cell.x) as usize
    }
}

/// The cells of each closed door that the team has no key for.
fn locked_doors(world: &World) -> Vec<Rect<Grid>> {
    let mut doors = Vec::new();
    for thing in world.things() {
        if let Kind::Door(color) = thing.kind
            && !thing.is_spent
            && world.team.keys[color] == 0
        {
            doors.push(thing.area.cells(world.terrain().cell()));
        }
    }
    doors
}

/// A coarse summary of a state. Of the states that have one key, only the first is tried.
#[derive(PartialEq, Eq, Hash)]
struct StateKey {
    column: i32,
    row: i32,
    speed_across: i32,
    speed_down: i32,
    holds_jump: bool,
    is_climbing: bool,
    /// The fuel that is left, while the player rides a rocket.
    fuel: Option<u32>,
    lifts: i32,
    /// The time until the first of the player's shots ends, if any is in flight.
    shot_time: Option<u32>,
    health: u32,
    broken_blocks: usize,
    keys: [u32; KEY_COLORS],
    has_arrived: bool,
}

impl StateKey {
    fn of(world: &World, target: usize) -> Self {
        let player = &world.players[0];
        let fuel = match player.stance() {
            Stance::Riding(ride) => Some(ride.fuel / FUEL_STEP_TICKS),
            _ => None,
        };
        let place_step = if fuel.is_some() { RIDING_PLACE_STEP } else { PLACE_STEP };
        let shots = world.things().iter().filter(|thing| thing.kind == Kind::Shot);
        Self {
            column: player.feet().x / place_step,
            row: player.feet().y / place_step,
            speed_across: player.body.velocity.x / VELOCITY_STEP.x,
            speed_down: player.body.velocity.y / VELOCITY_STEP.y,
            holds_jump: player.held.jump,
            is_climbing: player.stance() == Stance::Climbing,
            fuel,
            lifts: hash_of_near_lifts(world),
            shot_time: shots.map(|shot| shot.timer / SHOT_STEP_TICKS).min(),
            health: player.health,
            broken_blocks: world.terrain().broken_blocks(),
            keys: world.team.keys,
            has_arrived: world.things()[target].is_spent,
        }
    }
}

/// A hash of roughly where each lift near the player is, and of which way it goes.
fn hash_of_near_lifts(world: &World) -> i32 {
    let player = &world.players[0];
    let is_waiting = player.body.velocity == Point::ZERO;
    let range = if is_waiting { LIFT_RANGE_WAITING } else { LIFT_RANGE_MOVING };
    let mut hash = 0i32;
    for thing in world.things() {
        if !matches!(thing.kind, Kind::Lift(_)) {
            continue;
        }
        let place = thing.area.bottom_middle();
        let offset = place - player.feet();
        if offset.x.abs().max(offset.y.abs()) >= range {
            continue;
        }
        // The sum of the coordinates changes whether a lift goes across or up and down.
        let progress = place.x + place.y;
        let is_advancing = progress > thing.previous_feet.x + thing.previous_feet.y;
        let phase = 2 * (progress / LIFT_PLACE_STEP) + i32::from(is_advancing);
        hash = hash.wrapping_mul(31).wrapping_add(phase);
    }
    hash
}

/// The moves that are worth trying from this state.
fn moves_to_try(world: &World) -> Vec<Buttons> {
    let fire = is_near_tile(world, Attributes::BREAKABLE, BLOCK_RANGE) || is_near_enemy(world);
    let can_go_up_and_down =
        is_near_tile(world, Attributes::LADDER, LADDER_RANGE) || world.players[0].is_riding();
    let stay = Buttons { fire, ..Buttons::default() };

    let mut moves = Vec::new();
    for walk in [Buttons { right: true, ..stay }, Buttons { left: true, ..stay }, stay] {
        moves.push(walk);
        moves.push(Buttons { jump: true, ..walk });
        if can_go_up_and_down {
            moves.push(Buttons { up: true, ..walk });
            moves.push(Buttons { down: true, ..walk });
        }
    }
    // Down and jump together drop through a one-way floor.
    moves.push(Buttons { down: true, jump: true, ..Buttons::default() });
    moves
}

fn is_near_tile(world: &World, attributes: Attributes, range: i32) -> bool {
    let terrain = world.terrain();
    let cells = world.players[0].body.area.inset(-range).cells(terrain.cell());
    cells.points().any(|cell| terrain.attributes(cell).contains(attributes))
}

fn is_near_enemy(world: &World) -> bool {
    let around = world.players[0].body.area.inset(-ENEMY_RANGE);
    let mut enemies = world.things().iter().filter(|thing| thing.kind.is_enemy());
    enemies.any(|enemy| !enemy.is_spent && !enemy.area.intersect(around).is_empty())
}

/// A way to one target, and the world at its end.
struct Leg {
    moves: Vec<Buttons>,
    end: World,
}

/// A state that the search has reached.
struct State {
    /// The index of the state that this one came from. The first state has none.
    parent: Option<usize>,
    /// The move that led here from the parent.
    buttons: Buttons,
    /// The world is taken out when the state's moves are tried, to save memory.
    world: Option<Box<World>>,
}

/// A state whose moves are yet to be tried. The cheapest comes first, and then the oldest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Untried {
    cost: u32,
    index: usize,
}

/// Looks for a way to the thing with the index `target`, cheapest state first.
fn search(start: &World, target: usize) -> Option<Leg> {
    let distances = Distances::to(start, target);
    let start_world = Some(Box::new(start.clone()));
    let mut states = vec![State { parent: None, buttons: Buttons::default(), world: start_world }];
    let mut untried = BinaryHeap::from([Reverse(Untried { cost: 0, index: 0 })]);
    let mut seen = HashSet::new();

    while states.len() < MOST_STATES {
        let Reverse(Untried { index, .. }) = untried.pop()?;
        let before = states[index].world.take()?;
        if ends_leg(&before, target) {
            return Some(Leg { moves: moves_to(&states, index), end: *before });
        }
        for buttons in moves_to_try(&before) {
            let mut world = before.clone();
            for _ in 0..TICKS_PER_MOVE {
                world.tick([buttons, Buttons::default()]);
            }
            if is_dead_end(&world, target) {
                continue;
            }
            let is_new = seen.insert(StateKey::of(&world, target));
            if !is_new {
                continue;
            }
            // A jump costs one tick more, so that the player does not jump without need.
            let ticks = world.ticks - start.ticks + u32::from(buttons.jump);
            let cost = ticks + TICKS_PER_CELL * cost_in_cells(&world, target, &distances);
            untried.push(Reverse(Untried { cost, index: states.len() }));
            states.push(State { parent: Some(index), buttons, world: Some(world) });
        }
    }
    None
}

/// Whether the player has reached the target, and is in a safe place to start the next leg from.
fn ends_leg(world: &World, target: usize) -> bool {
    let is_safe = matches!(world.players[0].stance(), Stance::Standing | Stance::Climbing);
    world.things()[target].is_spent && (is_safe || world.outcome() == Outcome::Complete)
}

/// Whether the player has died, or has left the level without reaching the target.
fn is_dead_end(world: &World, target: usize) -> bool {
    let left_too_soon = world.outcome() == Outcome::Complete && !world.things()[target].is_spent;
    world.outcome() == Outcome::Dead || left_too_soon
}

/// The distance that is left to the target, and a detour for each heart that is lost.
fn cost_in_cells(world: &World, target: usize, distances: &Distances) -> u32 {
    let hearts_lost = FULL_HEALTH - world.players[0].health;
    let mut cells = HEART_CELLS * hearts_lost;
    if !world.things()[target].is_spent {
        cells += ARRIVAL_CELLS + distances.of_player(world).unwrap_or(NO_WAY_CELLS);
    }
    cells
}

/// The moves that lead from the first state to the one with the index `last`.
fn moves_to(states: &[State], last: usize) -> Vec<Buttons> {
    let mut moves = Vec::new();
    let mut state = &states[last];
    while let Some(parent) = state.parent {
        moves.push(state.buttons);
        state = &states[parent];
    }
    moves.reverse();
    moves
}

fn to_script(moves: &[Buttons]) -> Result<String, std::fmt::Error> {
    let mut script = String::from("# Found by assets/source/solve.rs.\n");
    let mut held = Buttons::default();
    for run in moves.chunk_by(|first, second| first == second) {
        let wanted = run[0];
        write_key_change(&mut script, "Left", held.left, wanted.left)?;
        write_key_change(&mut script, "Right", held.right, wanted.right)?;
        write_key_change(&mut script, "Up", held.up, wanted.up)?;
        write_key_change(&mut script, "Down", held.down, wanted.down)?;
        write_key_change(&mut script, "Space", held.jump, wanted.jump)?;
        write_key_change(&mut script, "X", held.fire, wanted.fire)?;
        writeln!(script, "wait {}", run.len() * TICKS_PER_MOVE)?;
        held = wanted;
    }
    Ok(script)
}

/// Adds a line that presses or releases `key`, unless it stays as it was.
fn write_key_change(
    script: &mut String,
    key: &str,
    was_down: bool,
    is_down: bool,
) -> std::fmt::Result {
    if is_down == was_down {
        return Ok(());
    }
    let verb = if is_down { "press" } else { "release" };
    writeln!(script, "{verb} {key}")
}
