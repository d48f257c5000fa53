//! The cells that were in view in the last frame, by which edits and animation are found.

use std::ops::Range;
use std::time::Duration;

use crate::geom::{Cell, Grid, Rect, Size, World};
use crate::level::{Layer, Level, Tile, Tileset};
use crate::scene::{Scene, Zoom};

/// Whether a tile has gone on to another frame is remembered for this many tiles at a time.
const REMEMBERED_TILES: usize = 256;

/// Its layers are the level's tile layers that are drawn, from the bottom up.
#[derive(Clone, Debug, Default)]
pub(super) struct CellRecord {
    layers: Vec<RecordedLayer>,
    /// Each layer's cells in turn, row by row. It never grows past its capacity.
    tiles: Vec<Tile>,
}

#[derive(Clone, Copy, Debug)]
struct RecordedLayer {
    cells: Rect<Grid>,
    /// Where the layer's first cell is in `tiles`.
    start: usize,
}

impl CellRecord {
    /// Makes room for what a window of this size shows of `level` at any zoom, whatever the level's
    /// size. There is room for no more cells than the window has pixels.
    pub(super) fn make_room(&mut self, level: &Level, window: Size) {
        let layers = level.drawn().filter_map(Layer::tiles).count();
        let reach = level.reach().size();
        let cells = |pixels: u32, reach: u32, tile: u32| {
            ((f64::from(pixels) / Zoom::MIN.factor() + f64::from(reach)) / f64::from(tile)) as usize
                + 4
        };
        let across = cells(window.width, reach.width, level.tile_size().width);
        let down = cells(window.height, reach.height, level.tile_size().height);
        self.clear();
        self.layers.reserve_exact(layers);
        self.tiles
            .reserve_exact(layers.saturating_mul(across).saturating_mul(down).min(window.area()));
    }

    pub(super) fn clear(&mut self) {
        self.layers.clear();
        self.tiles.clear();
    }

    /// Records the next layer's cells that show in `area`. Returns whether there was room.
    pub(super) fn push(&mut self, level: &Level, layer: &Layer, area: Rect<World>) -> bool {
        let mut cells = level.cells_reaching(area - layer.style.offset);
        if cells.is_empty() {
            cells = Rect::default();
        }
        if cells.size().area() > self.tiles.capacity() - self.tiles.len() {
            return false;
        }
        self.layers.push(RecordedLayer { cells, start: self.tiles.len() });
        for y in cells.top..cells.bottom {
            self.tiles.extend_from_slice(row_of(layer, y, cells));
        }
        true
    }

    /// Gives `changed` each run of the recorded cells that looks different in `layer`, which has the
    /// place `number` in the record. `changed` gets all that the run may cover.
    pub(super) fn find_changes(
        &self,
        number: usize,
        level: &Level,
        layer: &Layer,
        animation: &mut AnimatedTileChanges<'_>,
        mut changed: impl FnMut(Rect<World>),
    ) {
        let RecordedLayer { cells, start } = self.layers[number];
        let width = cells.size().width as usize;
        for y in cells.top..cells.bottom {
            let before = &self.tiles[start + (y - cells.top) as usize * width..][..width];
            let now = row_of(layer, y, cells);
            if !animation.has_moved_on() && is_same(before, now) {
                continue;
            }
            let mut differs = |x: usize| before[x] != now[x] || animation.changes(now[x]);
            let mut end = 0;
            while let Some(start) = (end..width).find(|&x| differs(x)) {
                end = (start + 1..width).find(|&x| !differs(x)).unwrap_or(width);
                changed(reach_of_run(level, cells.left, start..end, y) + layer.style.offset);
            }
        }
    }

    pub(super) fn memory_held(&self) -> usize {
        self.tiles.capacity() * size_of::<Tile>()
    }
}

/// Which animated tiles show another frame than they did in the last scene.
pub(super) struct AnimatedTileChanges<'a> {
    tileset: &'a Tileset,
    before: Duration,
    now: Duration,
    /// The answers for some tiles, each at a place that its number gives. Most cells share a few
    /// tiles, and finding a tile's frame takes a division.
    known: [(Tile, bool); REMEMBERED_TILES],
}

impl<'a> AnimatedTileChanges<'a> {
    pub(super) fn since(before: Duration, scene: &Scene<'a>) -> Self {
        let known = [(Tile::EMPTY, false); REMEMBERED_TILES];
        Self { tileset: scene.level.tileset(), before, now: scene.time, known }
    }

    pub(super) fn has_moved_on(&self) -> bool {
        self.tileset.is_animated() && self.before != self.now
    }

    #[inline]
    pub(super) fn changes(&mut self, tile: Tile) -> bool {
        let known = &mut self.known[tile.gid() as usize % REMEMBERED_TILES];
        if known.0 != tile {
            let before = self.tileset.frame_at(tile, self.before);
            *known = (tile, before != self.tileset.frame_at(tile, self.now));
        }
        known.1
    }
}

fn row_of(layer: &Layer, y: i32, cells: Rect<Grid>) -> &[Tile] {
    layer.tiles().map_or(&[], |grid| &grid.row(y)[cells.left as usize..cells.right as usize])
}

/// With no early exit, this comparison vectorises.
#[inline]
fn is_same(before: &[Tile], now: &[Tile]) -> bool {
    before.iter().zip(now).fold(0, |bits, (before, now)| bits | (before.gid() ^ now.gid())) == 0
}

/// All that may be covered by the tiles of row `y` at `places`, which are counted from `left`.
fn reach_of_run(level: &Level, left: i32, places: Range<usize>, y: i32) -> Rect<World> {
    let first = Cell::new(left + places.start as i32, y);
    let last = Cell::new(left + places.end as i32 - 1, y);
    level.reach_of(first).union(level.reach_of(last))
}
