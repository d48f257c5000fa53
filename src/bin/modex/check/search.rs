//! Searching for a way to an exit, by the game's own rules.
//!
//! The search tries short presses of the buttons. By turns it goes on from the place that is nearest to
//! the goal, nearest to a key, and least tried. A place counts as farther each time, so that a dead end
//! does not hold it for long.

use std::time::{Duration, Instant};

use foldhash::HashSet;
use modex::geom::Cell;
use modex::level::Attributes;
use modex::level::collision::PIXEL;

use super::distances::Distances;
use super::frontier::{Frontier, Place};
use super::state_key::{Grain, phase_of, stage_of, steps_left};
use crate::game::rules::{Buttons, Kind, Outcome, Thing, World};

/// Each key that is taken, door that is opened or hit on a boss is worth so many cells.
const STAGE_CELLS: u32 = 400;
/// A heart is worth a detour of this many cells.
const HEART_CELLS: u32 = 10;
/// The distance that is assumed from a cell with no way to a goal.
const NO_WAY_CELLS: u32 = 10_000;
/// The player fires at a breakable block or an enemy within this distance.
const FIRING_RANGE: i32 = 36 * PIXEL;
/// Up and down are tried within this distance of a ladder.
const LADDER_RANGE: i32 = 4 * PIXEL;
/// Progress is told of after trying so many states.
const STATES_BETWEEN_REPORTS: usize = 256;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub bytes: usize,
}

/// An exit or a gate to be reached.
#[derive(Clone, Copy)]
pub struct Goal(pub Thing);

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The buttons of each tick, on a way that reaches the goal.
    Found(Vec<Buttons>),
    /// There is no way even for a hero who could fly.
    WalledIn,
    /// Every move has been tried from every state, at the finest grain.
    Exhausted,
    OutOfTime,
    OutOfMemory,
}

/// One search, and all the cells that it has reached.
pub struct Search {
    pub verdict: Verdict,
    pub reached: HashSet<Cell>,
}

impl Search {
    /// Searches `world`, which has not ticked yet. `report` is told how much of the way is done, up to 1.
    pub fn run(world: &World, goal: Goal, limits: Limits, report: &mut dyn FnMut(f64)) -> Self {
        let mut start = world.clone();
        start.keep_things(|thing| {
            !matches!(
                thing.kind,
                Kind::Coin
                    | Kind::Rescue
                    | Kind::Sign(_)
                    | Kind::Gate(_)
                    | Kind::Hider
                    | Kind::Checkpoint
            )
        });
        // A game takes the key that began a level as held, so every way starts with a tick of no buttons.
        start.tick(Default::default());
        let is_walled_in =
            Distances::to(&start, [goal.0.area], &[]).of(start.players[0].body.area).is_none();
        // Where there is no way, the search only shows how far the hero gets, and that need not take long.
        let time = if is_walled_in { limits.time / 10 } else { limits.time };
        let deadline = Instant::now().checked_add(time);
        let mut reached = HashSet::default();
        let mut verdict = Verdict::Exhausted;
        for grain in [Grain::COARSE, Grain::FINE].into_iter().take(if is_walled_in { 1 } else { 2 })
        {
            let mut pass =
                Pass { goal, grain, reached: &mut reached, frontier: Frontier::default() };
            verdict = pass.run(start.clone(), deadline, limits.bytes, report);
            if verdict != Verdict::Exhausted {
                break;
            }
        }
        let is_found = matches!(verdict, Verdict::Found(_));
        Self {
            verdict: if is_walled_in && !is_found { Verdict::WalledIn } else { verdict },
            reached,
        }
    }
}

/// A search at one grain.
struct Pass<'a> {
    goal: Goal,
    grain: Grain,
    reached: &'a mut HashSet<Cell>,
    frontier: Frontier,
}

impl Pass<'_> {
    fn run(
        &mut self,
        start: World,
        deadline: Option<Instant>,
        most_bytes: usize,
        report: &mut dyn FnMut(f64),
    ) -> Verdict {
        let to_goal = Distances::to(&start, [self.goal.0.area], &[]);
        let whole_way = to_goal.of(start.players[0].body.area).unwrap_or(0).max(1);
        let mut way_left = whole_way;
        self.add(start, None);
        for tried in 0.. {
            let Some((before, number)) = self.frontier.pop() else { break };
            way_left = way_left.min(to_goal.of(before.players[0].body.area).unwrap_or(whole_way));
            if tried % STATES_BETWEEN_REPORTS == 0 {
                report(1.0 - f64::from(way_left) / f64::from(whole_way));
            }
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                return Verdict::OutOfTime;
            }
            if self.frontier.bytes > most_bytes {
                return Verdict::OutOfMemory;
            }
            for buttons in moves_to_try(&before) {
                let mut world = World::clone(&before);
                for ticks in 1..=self.grain.ticks_per_move {
                    world.tick([buttons, Buttons::default()]);
                    if self.is_reached(&world) {
                        let mut way = vec![Buttons::default()];
                        way.extend(self.frontier.way_to(number, self.grain.ticks_per_move));
                        way.extend(std::iter::repeat_n(buttons, ticks as usize));
                        return Verdict::Found(way);
                    }
                }
                if world.outcome() == Outcome::Playing {
                    self.add(world, Some((number, buttons)));
                }
            }
        }
        Verdict::Exhausted
    }

    fn is_reached(&self, world: &World) -> bool {
        let Goal(goal) = self.goal;
        if goal.kind != Kind::Exit {
            return goal.area.overlaps(world.players[0].body.area);
        }
        world.outcome() == Outcome::Complete
            && world.things().iter().any(|thing| thing.is_spent && thing.area == goal.area)
    }

    fn add(&mut self, world: World, came_by: Option<(u32, Buttons)>) {
        let player = &world.players[0];
        if !self.frontier.is_new(self.grain.key_of(&world), player.health) {
            return;
        }
        let cell = player.middle().cell(world.terrain().cell());
        self.reached.insert(cell);
        let stage = stage_of(&world);
        let distances = self.frontier.distances.entry(stage).or_insert_with(|| {
            let distances = distances_in_stage(&world, self.goal);
            self.frontier.bytes += distances.iter().map(Distances::memory_held).sum::<usize>();
            distances
        });
        let base = STAGE_CELLS * world.things().iter().filter_map(steps_left).sum::<u32>()
            + HEART_CELLS * (player.full_health - player.health);
        let [to_goal, to_keys] =
            distances.each_ref().map(|distances| distances.of(player.body.area));
        let guided = [to_goal.or(to_keys), to_keys.or(to_goal), Some(0)];
        let costs = guided.map(|steps| base + steps.unwrap_or(NO_WAY_CELLS));
        let place = Place {
            cell,
            stage,
            health: player.health,
            is_riding: player.is_riding(),
            phase: phase_of(&world),
        };
        self.frontier.push(place, costs, world, came_by);
    }
}

/// The distances to the goal and to the keys that are left, with the doors shut that have no key yet.
fn distances_in_stage(world: &World, goal: Goal) -> [Distances; 2] {
    let left = || world.things().iter().filter(|thing| !thing.is_spent);
    let is_locked = |thing: &&Thing| match thing.kind {
        Kind::Door(color) => world.team.keys[color] == 0,
        kind => matches!(kind, Kind::Seal(_)),
    };
    let doors: Vec<_> = left().filter(is_locked).map(|door| door.area).collect();
    let keys = left().filter(|thing| matches!(thing.kind, Kind::Key(_))).map(|key| key.area);
    // An exit is shut until the boss is beaten.
    let boss = left().find(|thing| thing.is_unbeaten_boss()).filter(|_| goal.0.kind == Kind::Exit);
    [
        Distances::to(world, [boss.map_or(goal.0.area, Thing::arena)], &doors),
        Distances::to(world, keys, &doors),
    ]
}

/// The moves that are worth trying from this state.
fn moves_to_try(world: &World) -> Vec<Buttons> {
    let player = &world.players[0];
    let around = |range: i32| player.body.area.inset(-range);
    let is_near = |attributes, range| {
        world.terrain().obstacles().touched_bounds(around(range), attributes).is_some()
    };
    let is_target = |thing: &Thing| {
        (thing.kind.is_enemy() || thing.kind == Kind::Mine)
            && !thing.is_spent
            && thing.area.overlaps(around(FIRING_RANGE))
    };
    let is_near_block = is_near(Attributes::BREAKABLE, FIRING_RANGE);
    let can_go_up_and_down = player.is_flying() || is_near(Attributes::LADDER, LADDER_RANGE);

    let stay = Buttons {
        fire: is_near_block || world.things().iter().any(is_target),
        ..Buttons::default()
    };
    let mut moves = Vec::new();
    for walk in [Buttons { right: true, ..stay }, Buttons { left: true, ..stay }, stay] {
        moves.push(walk);
        moves.push(Buttons { jump: true, ..walk });
        // A block or an enemy may be needed to stand on, and so must be spared.
        if stay.fire && walk != stay {
            moves.push(Buttons { fire: false, ..walk });
            moves.push(Buttons { fire: false, jump: true, ..walk });
        }
        if can_go_up_and_down {
            moves.push(Buttons { up: true, ..walk });
            moves.push(Buttons { down: true, ..walk });
        }
    }
    if player.body.is_standing() {
        // With jump, down drops through a one-way floor. With fire, it breaks a block underfoot.
        moves.push(Buttons { down: true, jump: true, ..Buttons::default() });
        moves.extend(is_near_block.then_some(Buttons { down: true, ..stay }));
    }
    moves
}
