//! The disk: finding a level's companion files, and saving without risk to what is there.

mod bundled;
mod companions;
mod disk;
mod error;
mod export;
mod level_file;
mod pictures;
mod saving;
mod sheet_files;
mod shelf;
mod writing;

pub use bundled::{bundled_level, embedded_level};
#[doc(hidden)]
pub use companions::read_game_dat;
#[doc(hidden)]
pub use disk::{find, is_same_file, read, resolve, unused_name};
pub use error::FileError;
pub use level_file::{LevelFile, LevelFormat};
pub use pictures::{convert_image, read_image, write_image};
pub use saving::Save;
#[doc(hidden)]
pub use writing::replace;
