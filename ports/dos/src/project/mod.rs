//! A project, as far as the game needs it. It is made from the exporter's record, and not from `game.toml`.

#![allow(dead_code, reason = "the editor and the exporter use more of the shared files")]

#[path = "../../../../src/bin/modex/project/ending.rs"]
mod ending;
#[path = "../../../../src/bin/modex/project/heading_font.rs"]
mod heading_font;
#[path = "../../../../src/bin/modex/project/level_order.rs"]
mod level_order;
#[path = "../../../../src/bin/modex/project/look.rs"]
mod look;
#[path = "../../../../src/bin/modex/project/tiling.rs"]
mod tiling;

mod audio;
mod game_project;
mod reading;

pub use audio::SoundFile;
pub use ending::{Ending, Occasion};
pub use game_project::{ClassVariant, Hero, Project};
pub use look::{Look, Suit};
pub use tiling::tile_area;
