//! The disk: finding a level's companion files, and saving without risk to what is there.

mod bundled;
mod companions;
mod disk;
mod error;
mod level_file;

pub use bundled::bundled_level;
pub use companions::read_game_dat;
pub use disk::{find, open, read, replace};
pub use error::FileError;
pub use level_file::LevelFile;
