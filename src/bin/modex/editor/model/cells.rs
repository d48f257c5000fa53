//! Putting tiles in the cells of the edited layer.

use std::ops::Range;

use super::{Attempt, Block, Document, Refusal};
use modex::geom::{Cell, Grid, Rect};
use modex::level::{Layer, Tile, TileGrid, book};
use modex::raster::Flip;

/// What a LEV's foreground holds where it has no tile: byte 255.
pub(super) const NO_FOREGROUND: Tile = Tile::new(book::FIRST_FOREGROUND + u8::MAX as u32);
pub(super) const FLIPS: &str = "flipped or turned tiles";

/// A block that the edited layer can hold, repeated so that one copy starts at `anchor`.
struct Pattern<'a> {
    block: &'a Block,
    anchor: Cell,
    /// What its empty cells leave, if they leave anything.
    blank: Option<Tile>,
}

impl Document {
    /// The tile in `cell`, if the level has that cell.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        let grid = self.layer()?.grid().filter(|grid| grid.size().bounds().contains(cell))?;
        Some(grid.get(cell))
            .map(|tile| if self.is_lev() && tile == NO_FOREGROUND { Tile::EMPTY } else { tile })
    }

    /// The part of `area` that is in the level, if any is.
    pub fn copy(&self, area: Rect<Grid>) -> Option<Block> {
        let area = area.intersect(self.grid().ok()?.size().bounds());
        let tile = |cell| self.tile(area.origin() + cell).unwrap_or(Tile::EMPTY);
        (!area.is_empty()).then(|| Block::from_fn(area.size(), tile))
    }

    /// Whether the edited layer can hold `block`.
    pub fn check(&self, block: &Block) -> Attempt {
        self.grid()?;
        if !self.is_lev() {
            return Ok(());
        }
        let is_foreign = |tile: &Tile| {
            tile.number().is_some_and(|own| (own >= book::FIRST_FOREGROUND) != (self.layer > 0))
        };
        if block.tiles().iter().any(|tile| tile.flip() != Flip::NONE) {
            Err(Refusal::NeedsTmx(FLIPS))
        } else if block.tiles().iter().any(is_foreign) {
            Err("Each layer of a LEV has its own tiles; Space shows them".into())
        } else {
            Ok(())
        }
    }

    /// Fills each of `areas` with copies of `block`, one of which starts at `anchor`.
    pub fn stamp(
        &mut self,
        areas: impl IntoIterator<Item = Rect<Grid>>,
        block: &Block,
        anchor: Cell,
    ) -> Attempt {
        let (pattern, bounds) = (self.pattern(block, anchor)?, self.level().size().bounds());
        for area in areas.into_iter().map(|area| area.intersect(bounds)) {
            (area.top..area.bottom)
                .for_each(|y| self.stamp_row(&pattern, y, area.left..area.right, Flip::NONE));
        }
        Ok(())
    }

    pub fn erase(&mut self, area: Rect<Grid>) -> Attempt {
        self.stamp([area], &Block::single(Tile::EMPTY), Cell::ZERO)
    }

    /// Fills the cells `within` that hold the tile at `start`, and are joined to it by their sides.
    pub fn flood(&mut self, start: Cell, within: Rect<Grid>, block: &Block) -> Attempt {
        let (pattern, before) = (self.pattern(block, start)?, self.grid()?.clone());
        let within = within.intersect(before.size().bounds());
        flood(
            start,
            within,
            |cell| before.get(cell),
            |y, columns| self.stamp_row(&pattern, y, columns, Flip::NONE),
        );
        Ok(())
    }

    /// Fills every cell `within` that holds the tile at `example`. Each keeps its flips.
    pub fn replace_all(&mut self, example: Cell, within: Rect<Grid>, block: &Block) -> Attempt {
        let (pattern, before) = (self.pattern(block, example)?, self.grid()?.clone());
        let (within, old) =
            (within.intersect(before.size().bounds()), before.get(example).number());
        for y in (within.top..within.bottom).filter(|_| within.contains(example)) {
            let mut right = within.left;
            for run in
                before.row(y)[within.left as usize..within.right as usize].chunk_by(|a, b| a == b)
            {
                right += run.len() as i32;
                if run[0].number() == old {
                    self.stamp_row(&pattern, y, right - run.len() as i32..right, run[0].flip());
                }
            }
        }
        Ok(())
    }

    /// Lifts `area` out, flips it, and puts it down at `to`. Returns where it then is.
    pub fn carry(&mut self, area: Rect<Grid>, flip: Flip, to: Cell) -> Attempt<Rect<Grid>> {
        let block = self.copy(area).ok_or("There are no tiles here")?.flipped(flip);
        let target = Rect::at(to, block.size());
        self.erase(area)?;
        if !block.is_eraser() {
            self.stamp([target], &block, to)?;
        }
        Ok(target)
    }

    /// Whether the format can store flips.
    pub fn check_flips(&self) -> Attempt {
        self.require_tmx(FLIPS)
    }

    /// What the eraser leaves. A LEV's background has no empty cells.
    pub(super) fn blank(&self, layer: usize) -> Tile {
        match (self.is_lev(), layer) {
            (false, _) => Tile::EMPTY,
            (true, 0) => Tile::new(0),
            (true, _) => NO_FOREGROUND,
        }
    }

    fn grid(&self) -> Attempt<&TileGrid> {
        Ok(self
            .layer()
            .and_then(Layer::grid)
            .ok_or("This layer holds no tiles; choose one that does")?)
    }

    fn pattern<'a>(&self, block: &'a Block, anchor: Cell) -> Attempt<Pattern<'a>> {
        self.check(block)?;
        Ok(Pattern { block, anchor, blank: block.is_eraser().then(|| self.blank(self.layer)) })
    }

    fn stamp_row(&mut self, pattern: &Pattern<'_>, y: i32, columns: Range<i32>, flip: Flip) {
        let (row, mut x) = (pattern.block.row(y - pattern.anchor.y), columns.start);
        while x < columns.end {
            let rest = &row[(x - pattern.anchor.x).rem_euclid(row.len() as i32) as usize..];
            let length =
                rest.iter().take(columns.len()).take_while(|&&tile| tile == rest[0]).count();
            let end =
                if length == row.len() { columns.end } else { columns.end.min(x + length as i32) };
            let tile = Some(rest[0]).filter(|&tile| tile != Tile::EMPTY);
            if let Some(tile) =
                tile.map(|tile| tile.with_flip(tile.flip().then(flip))).or(pattern.blank)
            {
                self.paint(self.layer, y, x..end, tile);
            }
            x = end;
        }
    }
}

/// Visits, a piece of a row at a time, the cells `within` that are like `start` and joined to it.
pub(super) fn flood<T: PartialEq>(
    start: Cell,
    within: Rect<Grid>,
    value: impl Fn(Cell) -> T,
    mut visit: impl FnMut(i32, Range<i32>),
) {
    let (wanted, mut is_done) = (value(start), vec![false; within.size().area()]);
    let index = |x: i32, y: i32| {
        (y - within.top) as usize * within.size().width as usize + (x - within.left) as usize
    };
    let mut seeds = vec![start];
    while let Some(Cell { x, y, .. }) = seeds.pop() {
        let is_open = |x, y| {
            within.contains(Cell::new(x, y))
                && !is_done[index(x, y)]
                && value(Cell::new(x, y)) == wanted
        };
        if !is_open(x, y) {
            continue;
        }
        let left = (within.left..x).rev().take_while(|&x| is_open(x, y)).last().unwrap_or(x);
        let right = (x..within.right).find(|&x| !is_open(x, y)).unwrap_or(within.right);
        for y in [y - 1, y + 1] {
            let mut was_open = false;
            let starts = (left..right)
                .filter(|&x| !std::mem::replace(&mut was_open, is_open(x, y)) && was_open);
            seeds.extend(starts.map(|x| Cell::new(x, y)));
        }
        is_done[index(left, y)..index(right, y)].fill(true);
        visit(y, left..right);
    }
}
