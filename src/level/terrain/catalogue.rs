//! A terrain set's tiles, arranged for looking them up by their points and choosing among them.

use std::collections::HashMap;

use crate::geom::Cell;
use crate::level::terrain_set::{TerrainKind, TerrainSet};
use crate::level::tile::Tile;
use crate::level::wang_id::WangId;
use crate::raster::Flip;

/// What a cell is to a terrain set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Look {
    pub(super) points: WangId,
    /// The terrain of a cell that stands alone, and so has none at its points. Any other has 0.
    pub(super) alone: u8,
}

impl Look {
    pub(super) fn of(points: WangId) -> Self {
        Self { points, alone: 0 }
    }

    /// The terrain that the cell is of, or 0.
    pub(super) fn terrain(self) -> u8 {
        if self.points == WangId::NONE { self.alone } else { self.points.main_terrain() }
    }
}

#[derive(Clone, Copy, Debug)]
struct Variant {
    tile: Tile,
    probability: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Catalogue {
    /// The points that count, as a mask.
    pub(super) mask: u8,
    /// Whether some tiles border on nothing. If none does, an empty cell joins anything.
    pub(super) is_open: bool,
    /// Whether a cell is of a terrain or not, and its points only say which neighbours are too. So it
    /// is in the edge and mixed sets that border on nothing.
    pub(super) is_of_cells: bool,
    /// The points of the tiles, each once, in the set's order.
    pub(super) all_points: Vec<WangId>,
    variants: HashMap<Look, Vec<Variant>>,
    looks: HashMap<Tile, Look>,
    repeat: u32,
}

impl Catalogue {
    pub(super) fn new(set: &TerrainSet) -> Self {
        let mask = set.kind.mask();
        let counted = |points: WangId| {
            WangId(std::array::from_fn(|point| points.0[point] * (mask >> point & 1)))
        };
        let has_gap =
            |points: WangId| (0..8).any(|point| mask >> point & 1 == 1 && points.0[point] == 0);
        let is_open = set.tiles.iter().any(|own| has_gap(own.points));
        let mut catalogue = Self {
            mask,
            is_open,
            is_of_cells: is_open && set.kind != TerrainKind::Corner,
            all_points: Vec::new(),
            variants: HashMap::new(),
            looks: HashMap::new(),
            repeat: set.repeat,
        };
        for own in &set.tiles {
            let mut look = Look::of(counted(own.points));
            if catalogue.is_of_cells && look.points == WangId::NONE {
                let owner = set
                    .terrains
                    .iter()
                    .take(u8::MAX.into())
                    .position(|terrain| terrain.icon == own.tile);
                look.alone = owner.unwrap_or(0) as u8 + 1;
            }
            catalogue.add(look, own.tile, own.probability);
        }
        for (terrain, alone) in set.terrains.iter().zip(1..=u8::MAX) {
            if catalogue.is_of_cells
                && terrain.icon != Tile::EMPTY
                && catalogue.look_of(terrain.icon).is_none()
            {
                catalogue.add(Look { points: WangId::NONE, alone }, terrain.icon, 1.0);
            }
        }
        for &flip in &set.flips {
            for own in &set.tiles {
                let look = Look::of(counted(own.points).flipped(flip));
                if look.points != WangId::NONE && !catalogue.has(look) {
                    catalogue.add(look, own.tile.with_flip(flip), own.probability);
                }
            }
        }
        catalogue
    }

    fn add(&mut self, look: Look, tile: Tile, probability: f64) {
        let variants = self.variants.entry(look).or_default();
        if variants.is_empty() && look.points != WangId::NONE {
            self.all_points.push(look.points);
        }
        variants.push(Variant { tile, probability });
        self.looks.insert(tile, look);
    }

    /// What `tile` is, with its flips, if it is one of the set's.
    pub(super) fn look_of(&self, tile: Tile) -> Option<Look> {
        let look = self.looks.get(&tile.with_flip(Flip::NONE))?;
        Some(Look { points: look.points.flipped(tile.flip()), alone: look.alone })
    }

    /// Whether a cell can have this look, with a tile or by being empty.
    pub(super) fn has(&self, look: Look) -> bool {
        (self.is_open && look == Look::default()) || self.variants.contains_key(&look)
    }

    /// The tile for `cell`, which has this look or else the nearest that there is. The same cell always
    /// gets the same tile, so a recorded stroke repeats.
    pub(super) fn choose(&self, look: Look, cell: Cell) -> Tile {
        let nearest = || {
            let points =
                self.all_points.iter().min_by_key(|points| points.distance(look.points))?;
            self.variants.get(&Look::of(*points)).filter(|_| look != Look::default())
        };
        let Some(variants) = self.variants.get(&look).or_else(nearest) else { return Tile::EMPTY };

        let side = self.repeat as usize;
        let are_even = variants.iter().all(|own| own.probability == variants[0].probability);
        if are_even && variants.len() == side.saturating_mul(side) {
            return variants[cell.y as usize % side * side + cell.x as usize % side].tile;
        }
        let total: f64 = variants.iter().map(|own| own.probability).sum();
        let mut remaining = share_for(cell) * total;
        for variant in variants {
            if remaining < variant.probability {
                return variant.tile;
            }
            remaining -= variant.probability;
        }
        variants[0].tile
    }
}

/// A number from 0 up to 1 that has no pattern from one cell to the next.
fn share_for(cell: Cell) -> f64 {
    let mut hash = u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32);
    for _ in 0..3 {
        hash = (hash ^ hash >> 29).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    (hash >> 32) as f64 / 2f64.powi(32)
}
