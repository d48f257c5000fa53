//! [`TerrainBrush`]: painting and erasing a terrain, and mending the cells around.

use super::catalogue::{Catalogue, Look};
use super::mending::Mender;
use super::patch::{Patch, PatchCell, sharing};
use crate::geom::{Cell, Grid, Rect};
use crate::level::grid::TileGrid;
use crate::level::tile::Tile;
use crate::level::tileset::Tileset;
use crate::level::wang_id::WangId;

/// No cell that is farther than this from those that are painted is changed.
const REACH: i32 = 6;

/// One terrain of a set, ready to be painted.
///
/// In an edge or a mixed set whose tiles border on nothing, a painted cell becomes that terrain and
/// joins its neighbours. In any other set all of a painted cell's points do, so the cells around it
/// become the border.
#[derive(Clone, Debug)]
pub struct TerrainBrush {
    catalogue: Catalogue,
    /// The set that shades the inside of this one, if one does.
    inside: Option<Catalogue>,
    terrain: u8,
}

impl TerrainBrush {
    /// The brush for the `terrain` with this number, from 1, in the `set` with this index. There is none
    /// if no tile has that terrain.
    pub fn new(tileset: &Tileset, set: usize, terrain: u8) -> Option<Self> {
        let sets = tileset.terrain_sets();
        let set = sets.get(set)?;
        let catalogue = Catalogue::new(set);
        let has_tiles =
            terrain != 0 && catalogue.all_points.iter().any(|points| points.0.contains(&terrain));
        let inside = sets.iter().find(|other| {
            other.first_tile == set.first_tile && other.inside_of.as_ref() == Some(&set.name)
        });
        has_tiles.then(|| Self { catalogue, inside: inside.map(Catalogue::new), terrain })
    }

    /// The number of the terrain that `tile` mostly shows, if it is a tile of the brush's set.
    pub fn terrain_of(&self, tile: Tile) -> Option<u8> {
        self.look_of(tile).map(Look::terrain)
    }

    /// The tile that stands for `tile` and for all that a fill should take as the same: the other tiles
    /// of its terrain, or where a cell can be of two, those with the same points.
    pub fn fills_as(&self, tile: Tile) -> Tile {
        let Some(mut look) = self.look_of(tile) else { return tile };
        if self.catalogue.is_of_cells {
            look = self.filled_with(look.terrain());
        }
        self.catalogue.choose(look, Cell::ZERO)
    }

    /// Paints `areas` of `grid`, and gives `put` each cell that is to change, with its new tile.
    pub fn paint(&self, grid: &TileGrid, areas: &[Rect<Grid>], put: impl FnMut(Cell, Tile)) {
        self.lay(self.terrain, grid, areas, put);
    }

    /// Empties `areas` of `grid`, and mends the cells around them as [`paint`](Self::paint) does.
    pub fn erase(&self, grid: &TileGrid, areas: &[Rect<Grid>], put: impl FnMut(Cell, Tile)) {
        self.lay(0, grid, areas, put);
    }

    fn lay(
        &self,
        terrain: u8,
        grid: &TileGrid,
        areas: &[Rect<Grid>],
        mut put: impl FnMut(Cell, Tile),
    ) {
        let level = grid.size().bounds();
        let areas =
            || areas.iter().map(|area| area.intersect(level)).filter(|area| !area.is_empty());
        let Some(bounds) = areas().reduce(Rect::union) else { return };
        let mut patch = Patch::new(bounds.inset(-REACH).intersect(level), level, |cell| {
            let look = self.look_of(grid.get(cell));
            let is_wild = look.is_none() && !self.catalogue.is_open;
            PatchCell { look: look.unwrap_or_default(), is_wild, ..PatchCell::default() }
        });
        for cell in areas().flat_map(Rect::points) {
            if let Some(own) = patch.get_mut(cell) {
                own.is_painted = true;
                own.is_touched = true;
                own.is_wild = terrain == 0 && !self.catalogue.is_open;
                own.is_fixed = !own.is_wild && (terrain == 0 || !self.catalogue.is_of_cells);
            }
        }
        for cell in patch.area.points() {
            self.set_points(&mut patch, cell, terrain);
        }
        Mender::new(&mut patch, &self.catalogue, terrain).mend_all();

        for cell in patch.area.points() {
            let old = grid.get(cell);
            if let Some(new) = self.tile_for(&patch, cell, old).filter(|&new| new != old) {
                put(cell, new);
            }
        }
    }

    /// Sets the points of `cell`, if it is painted.
    fn set_points(&self, patch: &mut Patch, cell: Cell, terrain: u8) {
        if patch.get(cell).is_none_or(|own| !own.is_painted || own.is_wild) {
            return;
        }
        for point in (0..8).filter(|point| self.catalogue.mask >> point & 1 == 1) {
            let joins = |(other, _)| {
                patch
                    .get_nearest(other)
                    .is_some_and(|own| own.is_painted || own.look.terrain() == terrain)
            };
            let is_joined = !self.catalogue.is_of_cells || sharing(cell, point).all(joins);
            patch.set_point(cell, point, if is_joined { terrain } else { 0 }, |_, _| {});
        }
        if let Some(own) = patch.get_mut(cell).filter(|own| own.look.points == WangId::NONE) {
            own.look.alone = terrain;
        }
    }

    /// The tile that `cell` is to have, unless it keeps the `old` one.
    fn tile_for(&self, patch: &Patch, cell: Cell, old: Tile) -> Option<Tile> {
        let own = patch.get(cell)?;
        if own.is_wild {
            return own.is_painted.then_some(Tile::EMPTY);
        }
        if let Some(inside) = &self.inside
            && own.look == self.filled_with(1)
        {
            let mut around = Rect::spanning(cell, cell).inset(-1).points();
            let is_near_change =
                around.any(|near| patch.get(near).is_some_and(|own| own.is_touched));
            let look = self.inside_look(patch, cell);
            return (is_near_change && inside.look_of(old) != Some(look))
                .then(|| inside.choose(look, cell));
        }
        let mut look = own.look;
        if !own.is_painted && !self.catalogue.has(look) {
            look.alone = 0;
        }
        // Another tile, such as a ladder, stays unless it is painted over or the terrain needs its cell.
        let old_look = self.look_of(old).or((!own.is_painted).then(Look::default));
        (own.is_touched && old_look != Some(look)).then(|| self.catalogue.choose(look, cell))
    }

    /// The look of a cell inside the terrain, to the set that shades that. Its terrain is those cells.
    fn inside_look(&self, patch: &Patch, cell: Cell) -> Look {
        let filled = self.filled_with(1);
        let is_inside = |(other, _)| patch.get_nearest(other).is_none_or(|own| own.look == filled);
        let points =
            WangId(std::array::from_fn(|point| sharing(cell, point).all(is_inside).into()));
        Look { points, alone: (points == WangId::NONE).into() }
    }

    fn look_of(&self, tile: Tile) -> Option<Look> {
        let shades_inside = || self.inside.as_ref()?.look_of(tile).map(|_| self.filled_with(1));
        self.catalogue.look_of(tile).or_else(shades_inside)
    }

    fn filled_with(&self, terrain: u8) -> Look {
        Look::of(WangId::of_mask(self.catalogue.mask, terrain))
    }
}
