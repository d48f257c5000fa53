//! How much memory a program needs. The figure is modelled, and errs on the high side.

use std::fmt;

use modex::geom::{Point, World};

use super::format::sizes::{FRAME_BYTES, SHAPE_BYTES, THING_BYTES};
use super::format::{Chunk, GroundRecord};

/// DOS 5 leaves a little more than this free, when it is loaded high.
pub const MOST_BYTES: usize = 600 << 10;
/// A machine with its usual drivers has this much free.
pub const COMMON_FREE_BYTES: usize = 550 << 10;
/// This is for the caches of colours, for menus, and for gaps in the heap.
const WORKING_BYTES: usize = 24 << 10;
/// A world has room for shots and particles.
const EMPTY_WORLD_BYTES: usize = 10 << 10;
/// DOS's record of the program and a copy of the environment come before it.
const PROCESS_BYTES: usize = 1 << 10;
const PARAGRAPH_BYTES: usize = 16;
const PAGE_BYTES: usize = 512;

/// So many bytes, shown as DOS's `MEM` shows them.
pub struct Kilobytes(pub usize);

impl fmt::Display for Kilobytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} KB", self.0.div_ceil(1 << 10))
    }
}

/// What a user can make smaller.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Picture,
    Map,
    Objects,
    Sprites,
    Sound,
    Demo,
}

impl Part {
    fn name(self) -> &'static str {
        match self {
            Self::Picture => "its picture",
            Self::Map => "its map",
            Self::Objects => "its objects and shapes",
            Self::Sprites => "its sprites",
            Self::Sound => "its music",
            Self::Demo => "the demo",
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Picture => {
                "remove a backdrop, or use fewer different tiles, layers or animations"
            }
            Self::Map => "make the level smaller, or cut it in two",
            Self::Objects => "remove some, or cut the level in two",
            Self::Sprites => "use smaller pictures, fewer frames or fewer classes in one level",
            Self::Sound => "shorten the longest tune",
            Self::Demo => "shorten its script",
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum TooLarge {
    #[error(
        "it needs {} of memory on DOS, and the limit is {}; the most goes to {}, {}: {}",
        Kilobytes(*bytes), Kilobytes(MOST_BYTES), part.name(), Kilobytes(*part_bytes), part.advice()
    )]
    Whole { bytes: usize, part: Part, part_bytes: usize },
    #[error(
        "{} alone needs at least {} of memory on DOS, and the limit for everything is {}: {}",
        part.name(), Kilobytes(*bytes), Kilobytes(MOST_BYTES), part.advice()
    )]
    PartAlone { part: Part, bytes: usize },
    #[error(
        "on DOS one place may show {most} pictures, and the tiles at {},{} make more: give their animations one length, or make fewer of them breakable",
        at.x, at.y
    )]
    States { at: Point<World>, most: usize },
    #[error(
        "its animated and breakable tiles make {count} pictures, and the limit on DOS is 65535: use fewer"
    )]
    Changes { count: usize },
}

/// What one level needs, in bytes.
#[derive(Clone, Copy, Default)]
pub struct LevelMemory {
    /// These three are in the arena, which holds one level at a time.
    pub picture: usize,
    pub map: usize,
    pub sprites: usize,
    /// These two are on the heap, where the next level is read while the last is still there.
    pub cells: usize,
    pub objects: usize,
    /// This part of the objects is there twice while the level starts again.
    world: usize,
}

/// What a game needs besides its levels, in bytes.
#[derive(Default)]
pub struct GameMemory {
    pub project: usize,
    pub sound: usize,
    pub demo: usize,
    /// This is for the level that is left, which is still there while the next is read.
    pub level_left: usize,
}

impl LevelMemory {
    pub fn count_objects(&mut self, record: Chunk, ground: &GroundRecord, things: usize) {
        let corners: usize = ground.shapes.iter().map(|shape| shape.corners.len()).sum();
        let shapes = ground.shapes.len() * 2 * SHAPE_BYTES + corners * 2 * size_of::<Point>();
        let lists = size_of_val(&*ground.placed)
            + size_of_val(&*ground.bucket_starts)
            + size_of_val(&*ground.members);
        self.world = things * THING_BYTES + EMPTY_WORLD_BYTES;
        // The level keeps its things for a restart, and the world has its own.
        self.objects = record.length as usize + shapes + lists + things * THING_BYTES + self.world;
    }

    pub fn in_arena(&self) -> usize {
        self.picture + self.map + self.sprites
    }

    pub fn on_heap(&self) -> usize {
        self.cells + self.objects
    }

    /// The more of each kind of memory.
    pub fn or_larger(self, other: Self) -> Self {
        let arena = if self.in_arena() > other.in_arena() { self } else { other };
        let heap = if self.on_heap() > other.on_heap() { self } else { other };
        Self {
            cells: heap.cells,
            objects: heap.objects,
            world: self.world.max(other.world),
            ..arena
        }
    }
}

impl GameMemory {
    pub fn of_project(record: Chunk, frame_count: usize) -> usize {
        2 * record.length as usize + frame_count * FRAME_BYTES
    }

    /// The free memory that `runtime` needs, to play the game with `level` as its largest.
    pub fn needed(&self, runtime: &[u8], level: LevelMemory) -> Result<usize, TooLarge> {
        let parts = [
            (Part::Picture, level.picture),
            (Part::Map, level.map + level.cells),
            (Part::Objects, level.objects + self.level_left.max(level.world)),
            (Part::Sprites, level.sprites + self.project),
            (Part::Sound, self.sound),
            (Part::Demo, self.demo),
        ];
        let bytes = loaded_bytes(runtime)
            + WORKING_BYTES
            + parts.iter().map(|(_, bytes)| bytes).sum::<usize>();
        match parts.into_iter().max_by_key(|&(_, bytes)| bytes) {
            Some((part, part_bytes)) if bytes > MOST_BYTES => {
                Err(TooLarge::Whole { bytes, part, part_bytes })
            }
            _ => Ok(bytes),
        }
    }
}

/// The memory that DOS gives a program before it runs, by the fields of its MZ header.
fn loaded_bytes(runtime: &[u8]) -> usize {
    let field = |at: usize| usize::from(u16::from_le_bytes([runtime[at], runtime[at + 1]]));
    let pages = field(4);
    let extra_paragraphs = field(10);
    PROCESS_BYTES + pages * PAGE_BYTES + extra_paragraphs * PARAGRAPH_BYTES
}
