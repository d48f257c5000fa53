//! A project is a game's data files. This module reads those that the game and the editor share:
//! object classes and sprite sheets.
//!
//! Both are read from TOML files in a `Storage`, so nothing here names a class or a sprite.

pub mod bundled;
mod data_file;
mod object_class;
mod object_classes;
mod object_sprites;
mod property;
mod sprite_sheets;

pub use object_class::{ObjectClass, Shape};
pub use object_classes::ObjectClasses;
pub use object_sprites::{OVERHANG, ObjectSprites, tile_area};
pub use property::Property;
pub use sprite_sheets::SpriteSheets;
