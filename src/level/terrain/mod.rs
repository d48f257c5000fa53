//! Terrains: tiles that know how they join, and a brush that keeps them joined.
//!
//! They are the Wang sets of the Tiled map editor. Each tile of a [`TerrainSet`] says which terrain
//! is at its corners, at its edges, or at both.
//!
//! ```
//! use modex::level::terrain::{SheetPattern, TerrainBrush, TerrainSet};
//! use modex::level::{Depth, Tileset};
//! use modex::prelude::*;
//! use modex::raster::{Atlas, Layout};
//!
//! let sheet = Atlas::new(Bitmap::from_fn(Size::new(48, 48), |_| Color::WHITE), Layout::packed(Size::new(16, 16)));
//! let mut tileset = Tileset::new();
//! tileset.add_atlas("ground", 0, sheet, Point::ZERO)?;
//! let three_by_three = &SheetPattern::ALL[0];
//! let set = TerrainSet::of_pattern("Grass", three_by_three, &tileset, Tile::new(0)).unwrap();
//! tileset.terrain_sets_mut().push(set);
//!
//! let mut level = Level::new(Size::new(20, 12), Size::new(16, 16), tileset)?;
//! let layer = level.add_tiles("Ground", Depth::Behind, |_| Tile::EMPTY)?;
//! let brush = TerrainBrush::new(level.tileset(), 0, 1).unwrap();
//! let before = level.layers()[layer].tiles().unwrap().clone();
//! brush.paint(&before, &[Rect::new(2, 5, 8, 4)], |cell, tile| {
//!     level.set(layer, cell, tile);
//! });
//! assert_eq!(level.layers()[layer].tiles().unwrap().get(Cell::new(9, 5)), Tile::new(2));
//! # Ok::<(), modex::level::LevelError>(())
//! ```

mod brush;
mod catalogue;
mod mending;
mod patch;
mod pattern;

pub use brush::TerrainBrush;
pub use pattern::SheetPattern;

pub use super::terrain_set::{Terrain, TerrainKind, TerrainSet, TerrainTile};
pub use super::wang_id::WangId;
