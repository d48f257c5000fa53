//! Where files come from, and how levels are opened and saved without risk to what is there.
//!
//! A [`Storage`] is a folder, files that are built into the program, or memory. A [`LevelFile`]
//! opens from any of them, in any format, and finds its own sheets and tilesets. An
//! [`EditableLevel`] adds what an editor needs.
//!
//! ```
//! use modex::files::{LevelFile, Storage};
//! use modex::prelude::*;
//!
//! let storage = Storage::memory();
//! let mut file = LevelFile::create_in(&storage, "cave.tmx", None)?;
//! file.level_mut().set(0, Cell::new(3, 4), Tile::new(61));
//! file.save()?;
//!
//! let level = LevelFile::open_in(&storage, "CAVE.TMX", None)?.into_level();
//! assert!(level.attributes_at(Cell::new(3, 4)).contains(Attributes::SOLID_TOP));
//! # Ok::<(), modex::files::FileError>(())
//! ```

mod amending;
mod backend;
mod bundled;
mod contents;
mod creating;
mod disk_draft;
mod editable_level;
mod error;
mod export;
mod folder;
mod game_list;
mod lev_export;
mod lev_sheets;
mod level_file;
mod level_format;
mod level_options;
mod links;
mod loader;
mod map_pictures;
mod memory;
mod names;
mod new_sheet;
mod open_level;
mod outputs;
mod paintable;
mod picture_files;
mod pictures;
mod recovery;
mod reloading;
mod renaming;
mod save;
mod search;
mod sheet_grid;
mod sheet_search;
mod source_files;
mod storage;
mod tileset_file;
mod tmx_export;
mod watcher;

pub use bundled::{bundled_level, embedded_level};
pub use editable_level::EditableLevel;
pub use error::FileError;
pub use level_file::LevelFile;
pub use level_format::LevelFormat;
pub use level_options::LevelOptions;
pub use new_sheet::NewSheet;
pub use paintable::Unpaintable;
pub use pictures::{convert_image, read_image, write_image};
pub use save::Save;
pub use storage::Storage;
pub use tileset_file::write_tileset;
pub use watcher::Watcher;
