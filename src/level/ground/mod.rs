//! What can be stood on in a map that was made for another game, and where its player starts.
//!
//! The Tiled and LDtk editors give a map no meaning, so each game has habits of its own: a layer
//! called `collision`, a tile property `collides`, an object called `player`. [`Ground`] knows the
//! common ones, and is a grid that a [`Body`](super::collision::Body) can move through.
//!
//! ```
//! use modex::level::Depth;
//! use modex::level::collision::Body;
//! use modex::level::ground::Ground;
//! use modex::level::Tileset;
//! use modex::prelude::*;
//!
//! let mut level = Level::new(Size::new(20, 12), Size::new(16, 16), Tileset::new())?;
//! let floor = |cell: Cell| if cell.y == 10 { Tile::new(0) } else { Tile::EMPTY };
//! level.add_tiles("Collisions", Depth::Behind, floor)?;
//!
//! let ground = Ground::of(&level);
//! assert_eq!(ground.summary().as_deref(), Some("solid: layer Collisions; start: none"));
//! let mut hero = Body::new(Rect::new(40, 0, 8, 12));
//! while !hero.is_standing() {
//!     hero.fall(64, 1280);
//!     hero.step(&ground);
//! }
//! assert_eq!(hero.bounds().bottom, 160);
//! # Ok::<(), modex::level::LevelError>(())
//! ```

mod choices;
mod findings;
mod layer_ground;
mod level_ground;
mod object_ground;
mod outlines;
mod role;
mod start;
mod survey;
mod words;

pub use choices::Override;
pub(crate) use level_ground::FORMAT_PROPERTY;
pub use level_ground::Ground;
