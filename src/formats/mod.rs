//! File formats, one module each: bytes in, values out. Nothing here touches the disk.
//!
//! To open and save files by their paths, with all that they name, use [`files`](crate::files).
//!
//! ```
//! use modex::formats::{Cause, image};
//!
//! let cause: Cause = image::decode(b"not a picture").unwrap_err();
//! assert_eq!(cause.to_string(), "it is not a picture in a format that we read");
//! ```

pub mod aseprite;
pub mod att;
mod bmp;
mod codec;
mod column_order;
mod error;
pub mod game_dat;
pub(crate) mod gif;
mod gif_picture;
pub(crate) mod homebrew;
pub mod image;
mod jpeg_webp;
pub(crate) mod ldtk;
pub mod lev;
pub(crate) mod linked_files;
pub mod lst;
mod pcx;
mod pixel_budget;
mod pixel_bytes;
mod plural;
pub(crate) mod pml;
pub mod png;
pub(crate) mod recovery;
pub mod rip;
mod tga;
mod tile_sheet;
pub(crate) mod tmx;
mod xml;

pub use error::{Cause, ImageSizeError};
