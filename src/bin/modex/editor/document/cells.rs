//! Reading the edited layer's cells, and putting tiles in them.
//!
//! A block is a rectangle of tiles. A LEV is a level in the 1994 format, which has a background
//! layer and perhaps a foreground, each with tiles of its own, and cannot flip tiles.

use std::ops::Range;

use modex::geom::{Cell, Grid, Rect};
use modex::level::{Layer, Tile, TileGrid, book};
use modex::raster::{self, Flip};

use super::block::Block;
use super::level_document::Document;
use super::refusal::Attempt;

/// What a LEV's foreground holds where it has no tile: byte 255.
pub(super) const NO_FOREGROUND: Tile = Tile::new(book::FIRST_FOREGROUND + u8::MAX as u32);

/// The tile in `cell`, if the level has that cell.
pub fn tile_at(document: &Document, cell: Cell) -> Option<Tile> {
    let grid = document.layer()?.grid()?;
    if !grid.size().bounds().contains(cell) {
        return None;
    }
    let tile = grid.get(cell);
    Some(if document.is_lev() && tile == NO_FOREGROUND { Tile::EMPTY } else { tile })
}

/// The tiles in the part of `area` that is in the level, if any part is.
pub fn copy(document: &Document, area: Rect<Grid>) -> Option<Block> {
    let area = area.intersect(edited_grid(document).ok()?.size().bounds());
    if area.is_empty() {
        return None;
    }
    let tile = |cell| tile_at(document, area.origin() + cell).unwrap_or(Tile::EMPTY);
    Some(Block::from_fn(area.size(), tile))
}

/// The top visible layer that shows a tile in `cell`.
pub fn layer_seen_at(document: &Document, cell: Cell) -> Option<usize> {
    let level = document.level();
    let shows_tile = |layer: &Layer| {
        layer.style.visible
            && layer.tiles().is_some_and(|grid| level.tileset().art(grid.get(cell)).is_some())
    };
    level.layers().iter().rposition(shows_tile)
}

/// Refuses a block that the edited layer cannot hold.
pub fn check_block(document: &Document, block: &Block) -> Attempt {
    edited_grid(document)?;
    check_block_on(document, document.layer_index(), block)
}

/// Refuses a block that the `layer` of tiles cannot hold.
pub fn check_block_on(document: &Document, layer: usize, block: &Block) -> Attempt {
    if !document.is_lev() {
        return Ok(());
    }
    if block.tiles().iter().any(|tile| tile.flip() != Flip::NONE) {
        check_flips(document)?;
    }
    let is_foreground_layer = layer > 0;
    for number in block.tiles().iter().filter_map(|tile| tile.number()) {
        let is_foreground_tile = number >= book::FIRST_FOREGROUND;
        if is_foreground_tile != is_foreground_layer {
            return Err("Each layer of a LEV has its own tiles; Space shows them".into());
        }
    }
    Ok(())
}

/// Refuses if the format cannot store flips.
pub fn check_flips(document: &Document) -> Attempt {
    document.require_tmx("flipped or turned tiles")
}

/// Fills each of `areas` with copies of `block`, one of which starts at `anchor`.
pub fn stamp(
    document: &mut Document,
    areas: impl IntoIterator<Item = Rect<Grid>>,
    block: &Block,
    anchor: Cell,
) -> Attempt {
    let pattern = Pattern::new(document, block, anchor)?;
    let bounds = document.level().size().bounds();
    for area in areas.into_iter().map(|area| area.intersect(bounds)).filter(|area| !area.is_empty())
    {
        for y in area.top..area.bottom {
            pattern.paint_row(document, y, area.left..area.right, Flip::NONE);
        }
    }
    Ok(())
}

pub fn erase(document: &mut Document, area: Rect<Grid>) -> Attempt {
    stamp(document, [area], &Block::single(Tile::EMPTY), Cell::ZERO)
}

/// Fills the cells `within` that hold the tile at `start`, and are joined to it by their sides.
pub fn flood(document: &mut Document, start: Cell, within: Rect<Grid>, block: &Block) -> Attempt {
    let pattern = Pattern::new(document, block, start)?;
    // Rows are shared until they are written, so this copy is cheap.
    let before = edited_grid(document)?.clone();
    let within = within.intersect(before.size().bounds());
    raster::flood(
        start,
        within,
        |cell| before.get(cell),
        |y, columns| pattern.paint_row(document, y, columns, Flip::NONE),
    );
    Ok(())
}

/// Fills every cell `within` that holds the tile at `example`. Each cell keeps its flips.
pub fn replace_all(
    document: &mut Document,
    example: Cell,
    within: Rect<Grid>,
    block: &Block,
) -> Attempt {
    let pattern = Pattern::new(document, block, example)?;
    let before = edited_grid(document)?.clone();
    let within = within.intersect(before.size().bounds());
    if !within.contains(example) {
        return Ok(());
    }

    let replaced = before.get(example).number();
    for y in within.top..within.bottom {
        let row = &before.row(y)[within.left as usize..within.right as usize];
        let mut left = within.left;
        for run in row.chunk_by(|first, next| first == next) {
            let right = left + run.len() as i32;
            if run[0].number() == replaced {
                pattern.paint_row(document, y, left..right, run[0].flip());
            }
            left = right;
        }
    }
    Ok(())
}

/// Lifts `area` out, flips it, and puts it down with its top left at `to`. Returns where it then is.
pub fn move_block(
    document: &mut Document,
    area: Rect<Grid>,
    flip: Flip,
    to: Cell,
) -> Attempt<Rect<Grid>> {
    let block = copy(document, area).ok_or("There are no tiles here")?.flipped(flip);
    let target = Rect::at(to, block.size());
    erase(document, area)?;
    if !block.is_eraser() {
        stamp(document, [target], &block, to)?;
    }
    Ok(target)
}

/// What the eraser leaves in `layer`. A LEV's background has no empty cells.
pub(super) fn blank_tile(document: &Document, layer: usize) -> Tile {
    if !document.is_lev() {
        Tile::EMPTY
    } else if layer == 0 {
        Tile::new(0)
    } else {
        NO_FOREGROUND
    }
}

pub(super) fn edited_grid(document: &Document) -> Attempt<&TileGrid> {
    let grid = document.layer().and_then(Layer::grid);
    Ok(grid.ok_or("This layer holds no tiles; choose one that does")?)
}

/// A block that the edited layer can hold, repeated so that one copy starts at `anchor`.
struct Pattern<'a> {
    block: &'a Block,
    anchor: Cell,
    /// What the block's empty cells leave. They leave the level alone unless the block erases.
    blank: Option<Tile>,
}

impl<'a> Pattern<'a> {
    fn new(document: &Document, block: &'a Block, anchor: Cell) -> Attempt<Self> {
        check_block(document, block)?;
        let blank = blank_tile(document, document.layer_index());
        Ok(Self { block, anchor, blank: block.is_eraser().then_some(blank) })
    }

    /// Paints a run of equal tiles at a time, so that a one-tile block fills a row in one call.
    fn paint_row(&self, document: &mut Document, y: i32, columns: Range<i32>, flip: Flip) {
        let row = self.block.row(y - self.anchor.y);
        let mut x = columns.start;
        while x < columns.end {
            let rest = &row[(x - self.anchor.x).rem_euclid(row.len() as i32) as usize..];
            let tile = rest[0];
            let length = rest.iter().take(columns.len()).take_while(|&&next| next == tile).count();
            let is_whole_row = length == row.len();
            let end = if is_whole_row { columns.end } else { columns.end.min(x + length as i32) };

            let painted = match tile {
                Tile::EMPTY => self.blank,
                tile => Some(tile.with_flip(tile.flip().then(flip))),
            };
            if let Some(painted) = painted {
                document.paint(document.layer_index(), y, x..end, painted);
            }
            x = end;
        }
    }
}
