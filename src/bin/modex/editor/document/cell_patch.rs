//! The cells that one step changed in a layer, stored in no more room than a copy of them.

use std::ops::Range;

use modex::level::{Layer, Level, Tile, TileGrid};

/// Changed cells that are no more than this many apart go in one span, since a span takes the room
/// of that many cells.
const LONGEST_GAP: usize = 2;

/// Neighbours in a row. A level's sides fit 16 bits.
#[derive(Clone, Copy)]
struct Span {
    y: u16,
    left: u16,
    /// The first column after the span.
    right: u16,
    /// Whether the cells all get the same tile, which is then stored once.
    is_uniform: bool,
}

/// Tiles to put in some cells of a layer.
#[derive(Default)]
pub(super) struct CellPatch {
    spans: Vec<Span>,
    /// The tiles of each span in turn.
    tiles: Vec<Tile>,
}

impl CellPatch {
    /// The patch that takes a grid from `now` back to `before`. Both have one size.
    pub(super) fn between(now: &TileGrid, before: &TileGrid) -> Self {
        let mut patch = Self::default();
        for (y, (now, before)) in now.rows().zip(before.rows()).enumerate() {
            // Grids share the rows that neither has written.
            if !std::ptr::eq(now, before) {
                patch.add_row(y as u16, now, before);
            }
        }
        // A patch is kept for long, and growing has left it much spare room.
        patch.spans.shrink_to_fit();
        patch.tiles.shrink_to_fit();
        patch
    }

    pub(super) fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub(super) fn memory_held(&self) -> usize {
        size_of_val(&*self.spans) + size_of_val(&*self.tiles)
    }

    /// Puts the tiles in a `layer` of `level`, and returns the patch that takes that back.
    pub(super) fn apply(self, level: &mut Level, layer: usize) -> Self {
        let grid_of = |level: &Level| level.layers().get(layer).and_then(Layer::grid).cloned();
        let Some(before) = grid_of(level) else { return self };
        let mut tiles = self.tiles.as_slice();
        for span in &self.spans {
            let length = i32::from(span.right - span.left);
            let own;
            (own, tiles) = tiles.split_at(if span.is_uniform { 1 } else { length as usize });
            let mut left = i32::from(span.left);
            for run in own.chunk_by(Tile::eq) {
                let right = left + if span.is_uniform { length } else { run.len() as i32 };
                level.fill_row(layer, span.y.into(), left..right, run[0]);
                left = right;
            }
        }
        grid_of(level).map_or_else(Self::default, |now| Self::between(&now, &before))
    }

    fn add_row(&mut self, y: u16, now: &[Tile], before: &[Tile]) {
        let mut open: Option<Range<usize>> = None;
        for x in (0..now.len()).filter(|&x| now[x] != before[x]) {
            match &mut open {
                Some(span) if x - span.end <= LONGEST_GAP => span.end = x + 1,
                _ => {
                    if let Some(ended) = open.replace(x..x + 1) {
                        self.add_span(y, ended, before);
                    }
                }
            }
        }
        if let Some(last) = open {
            self.add_span(y, last, before);
        }
    }

    fn add_span(&mut self, y: u16, columns: Range<usize>, row: &[Tile]) {
        let tiles = &row[columns.clone()];
        let is_uniform = tiles.iter().all(|&tile| tile == tiles[0]);
        self.spans.push(Span {
            y,
            left: columns.start as u16,
            right: columns.end as u16,
            is_uniform,
        });
        self.tiles.extend_from_slice(if is_uniform { &tiles[..1] } else { tiles });
    }
}
