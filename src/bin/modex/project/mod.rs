//! A project is a game's files: `game.toml`, and the levels and pictures that it names.
//!
//! The game, the editor and the checks all read it through [`Project`]. Nothing here names a level or a
//! sprite. What a project leaves unsaid comes from the bundled one.

mod audio;
mod behaviour;
mod book_game;
pub mod bundled;
mod class_reader;
mod clip_fitting;
mod ending;
mod ending_reader;
mod files;
mod game_project;
mod heading_font;
mod hero;
mod ink_profile;
mod level_order;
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
mod sprite_entry;
pub mod starter;
mod table;
mod tiling;

pub use audio::{SoundFile, USUAL_TUNES};
pub use behaviour::{Behaviour, Shape};
pub use book_game::GAME_DAT;
pub use ending::{Ending, Occasion};
pub use files::ProjectFiles;
pub use game_project::{LevelEntry, Project};
pub use heading_font::FONT_CHARACTERS;
pub use hero::{HERO_NUMBERS, Hero};
pub use look::{Look, Suit};
pub use manifest::folder_name_for;
pub use manifest_edit::ManifestEdit;
pub use nearest_name::with_suggestion;
pub use object_class::ClassVariant;
pub use object_classes::ObjectClasses;
pub use object_sprites::add_object_sprites;
pub use property::{Number, Property};
pub use sprite_entry::{ClipPlace, SpriteEntry};
pub use tiling::tile_area;
