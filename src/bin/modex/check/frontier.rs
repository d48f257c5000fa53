//! The states that a search has made, and which of them is to be tried next.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, VecDeque};

use foldhash::HashMap;
use modex::geom::Cell;

use super::distances::Distances;
use crate::game::rules::{Buttons, Player, World};

/// Trying so many states of a place makes it count as one cell farther.
const TRIES_PER_CELL: u32 = 2;
/// What is kept of a state that has been tried: its move, and its entries in the maps as those grow.
const BYTES_PER_STATE: usize = 96;

/// States in one place take turns with those of other places.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place {
    pub cell: Cell,
    pub stage: u64,
    pub health: u32,
    pub is_riding: bool,
    /// How far on the lifts and their like are. Without it, waiting for one would queue behind all else.
    pub phase: u64,
}

/// How many guides take turns to choose a state. Where one is led astray, another may not be.
pub const GUIDES: usize = 3;

/// What one guide thinks of a queue.
#[derive(Clone, Copy)]
struct Standing {
    cost: u32,
    tries: u32,
    has_turn: bool,
}

struct Queue {
    standings: [Standing; GUIDES],
    /// The states that are yet to be tried, each with its number, from the oldest.
    waiting: VecDeque<(Box<World>, u32)>,
}

/// All the states that a search has made.
#[derive(Default)]
pub struct Frontier {
    /// For each state, the number of the one before and the move from there.
    steps: Vec<Option<(u32, Buttons)>>,
    /// The most health with which each key has been seen.
    seen: HashMap<u64, u32>,
    queue_numbers: HashMap<Place, usize>,
    queues: Vec<Queue>,
    /// For each guide, the cost and the number of each queue that may have a state.
    turns: [BinaryHeap<Reverse<(u32, usize)>>; GUIDES],
    next_guide: usize,
    /// For each stage, the distances to the goal and to the keys.
    pub distances: HashMap<u64, [Distances; 2]>,
    pub bytes: usize,
}

impl Frontier {
    pub fn is_new(&mut self, key: u64, health: u32) -> bool {
        let best = self.seen.entry(key).or_insert(0);
        let is_new = health > *best;
        *best = health.max(*best);
        is_new
    }

    pub fn push(
        &mut self,
        place: Place,
        costs: [u32; GUIDES],
        world: World,
        came_by: Option<(u32, Buttons)>,
    ) {
        let number = match self.queue_numbers.entry(place) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let standings = costs.map(|cost| Standing { cost, tries: 0, has_turn: false });
                self.queues.push(Queue { standings, waiting: VecDeque::new() });
                *new.insert(self.queues.len() - 1)
            }
        };
        self.bytes += BYTES_PER_STATE + memory_of(&world);
        self.queues[number].waiting.push_back((Box::new(world), self.steps.len() as u32));
        self.steps.push(came_by);
        for guide in 0..GUIDES {
            self.give_turn(guide, number);
        }
    }

    pub fn pop(&mut self) -> Option<(Box<World>, u32)> {
        let guide = self.next_guide;
        self.next_guide = (guide + 1) % GUIDES;
        loop {
            let Reverse((_, number)) = self.turns[guide].pop()?;
            let queue = &mut self.queues[number];
            queue.standings[guide].has_turn = false;
            // Another guide may have emptied it.
            let Some((world, state)) = queue.waiting.pop_front() else { continue };
            queue.standings[guide].tries += 1;
            self.give_turn(guide, number);
            self.bytes -= memory_of(&world);
            return Some((world, state));
        }
    }

    fn give_turn(&mut self, guide: usize, number: usize) {
        let standing = &mut self.queues[number].standings[guide];
        if !standing.has_turn {
            standing.has_turn = true;
            self.turns[guide]
                .push(Reverse((standing.cost + standing.tries / TRIES_PER_CELL, number)));
        }
    }

    /// The buttons of each tick that leads to the state with this `number`.
    pub fn way_to(&self, mut number: u32, ticks_per_move: u32) -> Vec<Buttons> {
        let mut way = Vec::new();
        while let Some((before, buttons)) = self.steps[number as usize] {
            way.extend(std::iter::repeat_n(buttons, ticks_per_move as usize));
            number = before;
        }
        way.reverse();
        way
    }
}

/// The most that a copy of `world` takes. A shot doubles the room of its list of things.
fn memory_of(world: &World) -> usize {
    const SMALL_LISTS: usize = 512;
    let lists = 2 * size_of_val(world.things()) + size_of_val(world.terrain().broken_blocks());
    size_of::<World>() + size_of::<Player>() + lists + SMALL_LISTS
}
