//! A project is a game's files: `game.toml`, and the levels and pictures that it names.
//!
//! The game, the editor and the checks all read it through [`Project`]. Nothing here names a level or a
//! sprite. What a project leaves unsaid comes from the bundled one.

mod audio;
mod behaviour;
mod book_game;
pub mod bundled;
mod class_reader;
mod ending_reader;
mod files;
mod game_project;
mod hero;
mod look;
mod look_reader;
mod manifest;
mod manifest_edit;
mod nearest_name;
pub mod new_level;
mod object_class;
mod object_classes;
mod object_sprites;
pub mod opening;
mod property;
pub mod starter;
mod table;

pub use audio::{SoundFile, USUAL_TUNES};
pub use behaviour::{Behaviour, Shape};
pub use book_game::GAME_DAT;
pub use files::ProjectFiles;
pub use game_project::{Ending, Project};
pub use hero::{HERO_NUMBERS, Hero, Suit};
pub use look::{ClipPlace, Look, SpriteEntry};
pub use manifest::folder_name_for;
pub use manifest_edit::ManifestEdit;
pub use nearest_name::with_suggestion;
pub use object_class::ClassVariant;
pub use object_classes::ObjectClasses;
pub use object_sprites::{add_object_sprites, tile_area};
pub use property::{Number, Property};
