//! The tile ripper, which cuts pictures into cells on a grid, keeps each distinct tile once, and
//! makes a level of those tiles that looks like the pictures.
//!
//! ```
//! use modex::formats::rip::{RipOptions, rip};
//! use modex::geom::Size;
//! use modex::raster::{Bitmap, Color, Image};
//!
//! // A picture of four cells by two: sky above, and grass below.
//! let sky = Color::rgb(90, 160, 255);
//! let grass = Color::rgb(40, 160, 60);
//! let picture = Bitmap::from_fn(Size::new(64, 32), |at| if at.y < 16 { sky } else { grass });
//!
//! let (level, report) = rip(&[Image::from(picture)], RipOptions::default())?;
//! assert_eq!(level.size(), Size::new(4, 2));
//! assert_eq!(report.to_string(), "2 tiles in 4x2 cells");
//! # Ok::<(), modex::formats::Cause>(())
//! ```

mod distinct_tiles;
mod grid;
mod options;
mod palettes;
mod ripper;

pub use options::RipOptions;
pub use ripper::{RipReport, rip};
