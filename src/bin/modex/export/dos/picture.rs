//! Flattening a level into the blocks that classic mode shows, at every moment and with any cells broken.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use bytemuck::{Pod, cast_slice};
use indexmap::IndexSet;
use modex::classic::BlockPainter;
use modex::geom::Cell;
use modex::level::collision::AttributeGrid;
use modex::level::{Attributes, Level, Tile, book};
use modex::raster::Color;
use modex::scene::{Scene, Viewport};

use super::chunks::Chunks;
use super::format::{PictureRecord, Span, Switch};
use super::memory::{MOST_BYTES, Part, TooLarge};
use super::quadtree::{Quadtree, number_in};
use crate::game::{Scenery, Stage};

/// One place may show this many pictures, as its animations run and its cells break.
const MOST_STATES: usize = 4096;
/// Counting stops at this size, so that a huge level is soon refused.
const COUNTED_BYTES: usize = 2 * MOST_BYTES;

/// What shows in one place. Blocks and switches are numbered apart until all are known.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Entry {
    Block(u16),
    Switch(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cause {
    Break(u16),
    Clock(u16),
}

pub struct Flattening<'a> {
    stage: &'a Stage,
    ground: &'a dyn AttributeGrid,
    /// The level with the cells broken that are being tried.
    level: Level,
    backdrop: Color,
    painter: BlockPainter,
    tree: Quadtree,
    /// The number of the block that each of the painter's keys stands for.
    painted: HashMap<u64, u16>,
    switches: IndexSet<(Cause, Vec<Entry>)>,
    choice_count: usize,
    clocks: IndexSet<Vec<u32>>,
    breakable_cells: IndexSet<Cell>,
}

impl<'a> Flattening<'a> {
    pub fn new(
        stage: &'a Stage,
        scenery: &Scenery,
        ground: &'a dyn AttributeGrid,
        reserved: &[Color],
    ) -> Self {
        Self {
            stage,
            ground,
            level: scenery.level.clone(),
            backdrop: scenery.backdrop,
            painter: BlockPainter::new(&scene_of(&scenery.level, scenery.backdrop, 0), reserved),
            tree: Quadtree::new(),
            painted: HashMap::new(),
            switches: IndexSet::new(),
            choice_count: 0,
            clocks: IndexSet::new(),
            breakable_cells: IndexSet::new(),
        }
    }

    /// Flattens the whole level, and adds its tables to `chunks`.
    pub fn finish(
        mut self,
        chunks: &mut Chunks,
        sprite_groups: Vec<u16>,
    ) -> Result<PictureRecord, TooLarge> {
        let outside = self.block_at(Cell::new(-1, -1), 0);
        let mut map = Vec::new();
        for place in self.level.bounds().cells(book::TILE).points() {
            map.push(self.entry_at(place)?);
            let bytes = self.tree.bytes() + self.choice_count * size_of::<u16>();
            if bytes > COUNTED_BYTES {
                return Err(TooLarge::PartAlone { part: Part::Picture, bytes });
            }
        }
        if self.tree.columns.len().max(self.tree.patches.len()) > u16::MAX.into() {
            return Err(TooLarge::PartAlone { part: Part::Picture, bytes: self.tree.bytes() });
        }
        let entry_count = self.tree.blocks.len() + self.switches.len();
        if entry_count.max(self.choice_count) > u16::MAX.into() {
            return Err(TooLarge::Changes { count: entry_count.max(self.choice_count) });
        }

        let number_of = |entry: &Entry| match *entry {
            Entry::Block(number) => number,
            Entry::Switch(number) => (self.tree.blocks.len() + number) as u16,
        };
        let mut switches = Vec::new();
        let mut choices = Vec::new();
        for (cause, entries) in &self.switches {
            let cause = match *cause {
                Cause::Break(cell) => cell,
                Cause::Clock(clock) => self.breakable_cells.len() as u16 + clock,
            };
            switches.push(Switch { cause, first_choice: choices.len() as u16 });
            choices.extend(entries.iter().map(number_of));
        }
        let mut tables = Vec::new();
        Ok(PictureRecord {
            size: self.level.bounds().size(),
            outside,
            palette: add_table(&mut tables, self.painter.palette().colors().iter().copied()),
            map: add_table(&mut tables, map.iter().map(number_of)),
            switches: add_table(&mut tables, switches),
            choices: add_table(&mut tables, choices),
            blocks: add_table(&mut tables, self.tree.blocks),
            quarters: add_table(&mut tables, self.tree.quarters),
            patches: add_table(&mut tables, self.tree.patches),
            columns: add_table(&mut tables, self.tree.columns),
            front_masks: add_table(&mut tables, self.tree.front_masks),
            tables: chunks.add_bytes(&tables),
            clocks: Vec::from_iter(self.clocks),
            breakable_cells: Vec::from_iter(self.breakable_cells),
            sprite_groups,
        })
    }

    fn entry_at(&mut self, place: Cell) -> Result<Entry, TooLarge> {
        let mut cells = Vec::new();
        let mut animated = BTreeSet::new();
        self.level.visit_tiles_in(place.area(book::TILE), |tile, cell| {
            if !self.level.tileset().animation(tile).is_empty() {
                animated.insert(tile);
            }
            let is_breakable =
                |&cell: &Cell| self.ground.attributes(cell).contains(Attributes::BREAKABLE);
            cells.extend(cell.filter(is_breakable).filter(|cell| !cells.contains(cell)));
        });
        let most_steps = MOST_STATES.checked_shr(cells.len() as u32).unwrap_or(0);
        match self.steps_of(&animated, most_steps) {
            Some(ends) => Ok(self.switch_on_cells(place, &cells, &ends)),
            None => {
                Err(TooLarge::States { at: place.area(book::TILE).origin(), most: MOST_STATES })
            }
        }
    }

    /// Each millisecond at which any of these tiles changes, until all start again together, unless
    /// those are more than `most`. Where nothing is animated, there is one step.
    fn steps_of(&self, animated: &BTreeSet<Tile>, most: usize) -> Option<Vec<u32>> {
        let mut ends = vec![1];
        let mut is_still = true;
        for &tile in animated {
            let mut own = Vec::new();
            for frame in
                self.level.tileset().animation(tile).iter().filter(|frame| frame.milliseconds > 0)
            {
                own.push(frame.milliseconds.checked_add(own.last().copied().unwrap_or(0))?);
            }
            if !own.is_empty() {
                ends = if is_still { own } else { merged(&ends, &own, most)? };
                is_still = false;
            }
        }
        (ends.len() <= most).then_some(ends)
    }

    fn switch_on_cells(&mut self, place: Cell, cells: &[Cell], ends: &[u32]) -> Entry {
        let Some((&cell, others)) = cells.split_first() else {
            return self.switch_on_time(place, ends);
        };
        let whole = self.switch_on_cells(place, others, ends);
        let layers = self.level.layers().iter();
        let tiles = Vec::from_iter(layers.map(|layer| layer.tiles().map(|grid| grid.get(cell))));
        self.stage.clear_block(&mut self.level, cell);
        let broken = self.switch_on_cells(place, others, ends);
        for (layer, tile) in tiles.into_iter().enumerate() {
            if let Some(tile) = tile {
                self.level.set(layer, cell, tile);
            }
        }
        if whole == broken {
            return whole;
        }
        let cause = Cause::Break(number_in(&mut self.breakable_cells, cell));
        self.add_switch(cause, vec![whole, broken])
    }

    fn switch_on_time(&mut self, place: Cell, ends: &[u32]) -> Entry {
        let choices =
            Vec::from_iter(ends.iter().map(|end| Entry::Block(self.block_at(place, end - 1))));
        if choices.iter().all(|&choice| choice == choices[0]) {
            return choices[0];
        }
        let cause = Cause::Clock(number_in(&mut self.clocks, ends.to_vec()));
        self.add_switch(cause, choices)
    }

    fn add_switch(&mut self, cause: Cause, choices: Vec<Entry>) -> Entry {
        let count = choices.len();
        let (number, is_new) = self.switches.insert_full((cause, choices));
        if is_new {
            self.choice_count += count;
        }
        Entry::Switch(number)
    }

    fn block_at(&mut self, place: Cell, milliseconds: u32) -> u16 {
        let scene = scene_of(&self.level, self.backdrop, milliseconds);
        *self.painted.entry(BlockPainter::fingerprint(&scene, place)).or_insert_with(|| {
            let front = self.painter.front_mask(&scene, place);
            self.tree.add(self.painter.paint(&scene, place), front)
        })
    }
}

fn scene_of(level: &Level, backdrop: Color, milliseconds: u32) -> Scene<'_> {
    let mut scene = Scene::new(level, Viewport::default());
    scene.backdrop = backdrop;
    scene.time = Duration::from_millis(milliseconds.into());
    scene
}

/// The steps of two clocks that run together, unless they are more than `most`.
fn merged(first: &[u32], second: &[u32], most: usize) -> Option<Vec<u32>> {
    let first_period = *first.last()?;
    let second_period = *second.last()?;
    let mut multiples = (1..=most as u32).map_while(|turns| first_period.checked_mul(turns));
    let period = multiples.find(|period| period.is_multiple_of(second_period))?;
    let mut ends = BTreeSet::new();
    for (clock, own_period) in [(first, first_period), (second, second_period)] {
        for start in (0..period).step_by(own_period as usize) {
            ends.extend(clock.iter().map(|end| start + end));
            if ends.len() > most {
                return None;
            }
        }
    }
    Some(Vec::from_iter(ends))
}

/// Each table starts on a multiple of four bytes, so that the runtime can use it in place.
fn add_table<T: Pod>(tables: &mut Vec<u8>, rows: impl IntoIterator<Item = T>) -> Span {
    let start = tables.len() as u32;
    tables.extend_from_slice(cast_slice(&Vec::from_iter(rows)));
    let end = tables.len() as u32;
    tables.resize(tables.len().next_multiple_of(4), 0);
    Span { start, end }
}
