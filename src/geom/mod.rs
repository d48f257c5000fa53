//! Points, sizes and rectangles, each tagged with the space that it is measured in.
//!
//! The module needs only `core` and `alloc`, so that a game's rules can be built for a machine without `std`.
//!
//! ```
//! use modex::geom::{Cell, Point, Rect, Size, World};
//!
//! let hero: Rect<World> = Rect::new(30, 8, 12, 24);
//! let feet = hero.bottom_middle();
//! assert_eq!(feet, Point::new(36, 32));
//! assert_eq!(feet.cell(Size::new(16, 16)), Cell::new(2, 2));
//! ```

mod cell;
mod parse;
mod point;
mod rect;
mod rect_index;
mod size;
mod space;

pub use cell::Cell;
pub use parse::ParseGeomError;
pub use point::Point;
pub use rect::Rect;
pub(crate) use rect_index::RectIndex;
pub use size::Size;
pub use space::{Grid, Local, Screen, Space, Vram, Window, World};
