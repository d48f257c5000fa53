//! A level: layers of tiles, pictures and objects on one grid, and the tiles that they use.
//!
//! ```
//! use modex::level::Depth;
//! use modex::prelude::*;
//!
//! let tiles = modex::files::bundled_level().tileset().clone();
//! let mut level = Level::new(Size::new(40, 15), Size::new(16, 16), tiles)?;
//! level.add_tiles("Ground", Depth::Behind, |cell| Tile::new(if cell.y < 12 { 0 } else { 61 }))?;
//! assert!(level.attributes_at(Cell::new(3, 12)).contains(Attributes::SOLID_TOP));
//! level.set(0, Cell::new(3, 12), Tile::EMPTY);
//! assert_eq!(level.attributes_at(Cell::new(3, 12)), Attributes::NONE);
//! # Ok::<(), modex::level::LevelError>(())
//! ```

mod attributes;
pub mod book;
pub mod collision;
mod collision_grid;
mod fit;
pub(crate) mod flags;
mod flat;
mod flipped_sides;
mod grid;
pub mod ground;
mod layer;
#[expect(clippy::module_inception, reason = "a file is named after its type")]
mod level;
mod limits;
mod object;
mod object_index;
mod painter;
mod pieces;
mod properties;
mod settings;
mod slope;
pub mod terrain;
mod terrain_set;
mod tile;
mod tile_details;
mod tile_objects;
mod tileset;
mod turn;
mod uncompared;
mod usage;
mod wang_id;

pub use attributes::Attributes;
pub(crate) use fit::{Fit, stretched_source};
pub(crate) use flat::Flat;
pub use grid::{Line, TileGrid};
pub use layer::{Content, Depth, Layer, LayerStyle, Parallax, Picture};
pub use level::Level;
pub use limits::{
    LAYER_LIMIT, LevelError, MAX_CELLS, MAX_LAYERS, MAX_SIDE, MAX_TILE_SIDE, MAX_TILES,
};
pub(crate) use object::AsRead;
pub use object::{Object, ObjectForm};
pub(crate) use painter::Painter;
pub(crate) use pieces::Piece;
pub use properties::{Properties, Value};
pub use settings::Settings;
pub use slope::Slope;
pub use tile::Tile;
pub(crate) use tile_details::TileDetails;
pub use tileset::{Frame, Sheet, Tileset};
