//! Painting terrains on the edited layer, and marking a block of a sheet as one.

use modex::geom::{Cell, Grid, Rect};
use modex::level::terrain::{SheetPattern, TerrainBrush, TerrainSet};
use modex::level::{Attributes, Tile, Tileset};
use modex::raster::{self, Flip};

use super::block::Block;
use super::cells::edited_grid;
use super::change::Change;
use super::level_document::Document;
use super::refusal::Attempt;

/// One terrain of a level's tileset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerrainId {
    pub set: usize,
    /// Its number in the set, from 1.
    pub number: u8,
}

impl TerrainId {
    pub fn brush(self, tileset: &Tileset) -> Option<TerrainBrush> {
        TerrainBrush::new(tileset, self.set, self.number)
    }

    pub fn name(self, tileset: &Tileset) -> &str {
        let set = &tileset.terrain_sets()[self.set];
        let own = &set.terrains[usize::from(self.number) - 1].name;
        if own.is_empty() { &set.name } else { own }
    }

    /// The tile that stands for the terrain.
    pub fn icon(self, tileset: &Tileset) -> Tile {
        let set = &tileset.terrain_sets()[self.set];
        let own = set.terrains[usize::from(self.number) - 1].icon;
        let points_of_it =
            |points: [u8; 8]| points.into_iter().filter(|&own| own == self.number).count();
        let fullest = || {
            set.tiles
                .iter()
                .rev()
                .max_by_key(|own| points_of_it(own.points.0))
                .map_or(Tile::EMPTY, |own| own.tile)
        };
        if tileset.art(own).is_some() { own } else { fullest() }
    }
}

/// The terrains that can be chosen, set by set.
pub fn all(tileset: &Tileset) -> Vec<TerrainId> {
    let sets = tileset.terrain_sets().iter().enumerate().filter(|(_, set)| set.inside_of.is_none());
    sets.flat_map(|(index, set)| {
        (1..=u8::MAX).take(set.terrains.len()).map(move |number| TerrainId { set: index, number })
    })
    .collect()
}

/// The terrain that `tile` mostly shows.
pub fn of_tile(tileset: &Tileset, tile: Tile) -> Option<TerrainId> {
    all(tileset)
        .into_iter()
        .find(|id| id.brush(tileset).is_some_and(|brush| brush.terrain_of(tile) == Some(id.number)))
}

/// Paints `areas`, or with `erases` empties them, and mends the cells around.
pub fn lay(
    document: &mut Document,
    brush: &TerrainBrush,
    areas: &[Rect<Grid>],
    erases: bool,
) -> Attempt {
    // Rows are shared until they are written, so this copy is cheap.
    let before = edited_grid(document)?.clone();
    let layer = document.layer_index();
    let put = |cell: Cell, tile| document.paint(layer, cell.y, cell.x..cell.x + 1, tile);
    if erases {
        brush.erase(&before, areas, put);
    } else {
        brush.paint(&before, areas, put);
    }
    Ok(())
}

/// Lays the terrain on the cells `within` that are like the one at `start`, and joined to it.
pub fn flood(
    document: &mut Document,
    brush: &TerrainBrush,
    start: Cell,
    within: Rect<Grid>,
    erases: bool,
) -> Attempt {
    let grid = edited_grid(document)?;
    let own = brush_of_tile(document, grid.get(start));
    let likeness = own.as_ref().unwrap_or(brush);
    let mut rows = Vec::new();
    raster::flood(
        start,
        within.intersect(grid.size().bounds()),
        |cell| likeness.fills_as(grid.get(cell)),
        |y, columns| rows.push(Rect::from_edges(columns.start, y, columns.end, y + 1)),
    );
    lay(document, brush, &rows, erases)
}

/// Lays the terrain on all the cells `within` that are like the one at `example`.
pub fn replace_all(
    document: &mut Document,
    brush: &TerrainBrush,
    example: Cell,
    within: Rect<Grid>,
    erases: bool,
) -> Attempt {
    let grid = edited_grid(document)?;
    let within = within.intersect(grid.size().bounds());
    if !within.contains(example) {
        return Ok(());
    }
    let own = brush_of_tile(document, grid.get(example));
    let likeness = own.as_ref().unwrap_or(brush);
    let replaced = likeness.fills_as(grid.get(example));
    let mut areas: Vec<Rect<Grid>> = Vec::new();
    for cell in within.points().filter(|&cell| likeness.fills_as(grid.get(cell)) == replaced) {
        match areas.last_mut() {
            Some(run) if run.top == cell.y && run.right == cell.x => run.right += 1,
            _ => areas.push(Rect::spanning(cell, cell)),
        }
    }
    lay(document, brush, &areas, erases)
}

fn brush_of_tile(document: &Document, tile: Tile) -> Option<TerrainBrush> {
    let tileset = document.level().tileset();
    of_tile(tileset, tile)?.brush(tileset)
}

/// The set that `block` makes. If that has another size than `pattern`, only its top left tile counts, and the
/// rest are the sheet's from there.
pub fn set_of(
    name: &str,
    pattern: &SheetPattern,
    tileset: &Tileset,
    block: &Block,
) -> Attempt<TerrainSet> {
    if block.size() == pattern.size() {
        let set = TerrainSet::of_block(name, pattern, tileset, |cell| block.get(cell));
        return Ok(set.ok_or("Its tiles must be of one sheet, with none empty or flipped")?);
    }
    let first = block.get(Cell::ZERO).with_flip(Flip::NONE);
    Ok(TerrainSet::of_pattern(name, pattern, tileset, first)
        .ok_or("From that tile, the block runs off the sheet")?)
}

/// Makes a terrain of `block`, in place of any of this name on its sheet.
/// Its tiles get `attributes`, if any are given.
pub fn mark(
    document: &mut Document,
    name: &str,
    pattern: &SheetPattern,
    block: &Block,
    attributes: Option<Attributes>,
) -> Attempt<TerrainId> {
    check(document)?;
    let tileset = document.level().tileset().clone();
    let set = set_of(name, pattern, &tileset, block)?;
    for own in &set.tiles {
        if let Some(attributes) =
            attributes.filter(|&attributes| attributes != tileset.attributes(own.tile))
        {
            document.apply(Change::Attributes { tile: own.tile, attributes })?;
        }
    }
    let sheet_of =
        |set: &TerrainSet| Some(tileset.sheet_of(set.tiles.first()?.tile)?.0.numbers.start);
    let mut sets = tileset.terrain_sets().to_vec();
    sets.retain(|other| other.name != name || sheet_of(other) != sheet_of(&set));
    // A saved map lists its sets sheet by sheet, and the digits must mean the same when it is opened again.
    let index =
        sets.iter().position(|other| sheet_of(other) > sheet_of(&set)).unwrap_or(sets.len());
    sets.insert(index, set);
    document.apply(Change::Terrains(sets))?;
    Ok(TerrainId { set: index, number: 1 })
}

/// Refuses if the format cannot store terrains.
pub fn check(document: &Document) -> Attempt {
    document.require_tmx("terrains")
}
