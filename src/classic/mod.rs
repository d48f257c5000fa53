//! Classic mode: a level scrolled through the memory of an emulated VGA card, as in the editor and
//! the game of the book *Action Arcade Adventure Set* ("the 1994 programs").
//!
//! Video memory is used as one tall picture. A page is a band of it that is a little larger than
//! the screen, and one page shows while the other is drawn. The tile page holds the tiles that are
//! copied to those two. These are the rows of pixels that each takes:
//!
//! | Rows | Use |
//! |---|---|
//! | 0-239 | One page of 22x15 tiles; the screen pans inside it |
//! | 240-479 | The other page |
//! | 480-703 | The tile page |
//!
//! A status bar takes the first rows, because a split screen shows those, and the rest move down.
//! On a [tall screen](ClassicScreen::Tall) with no bar, a page has 256 rows.
//! With [`ClassicStrategy::Drift`] the spare rows go after the pages, half to each.
//!
//! Any level can be shown. One that the 1994 programs could not show is flattened, cut on the
//! 16-pixel grid and matched to a palette of its own colours, and the tile page is then a cache.
//!
//! ```
//! use modex::prelude::*;
//!
//! let level = modex::files::bundled_level();
//! let mut renderer = ClassicRenderer::default();
//! renderer.compose(&Scene::new(&level, Viewport::at(Point::ZERO)));
//! // Inside the page's margin, scrolling draws nothing.
//! let work = renderer.compose(&Scene::new(&level, Viewport::at(Point::new(20, 0))));
//! assert_eq!(work.tiles, 0);
//! assert_eq!(renderer.scan_out().size(), SCREEN.cast());
//! ```

mod blocks;
mod cache;
mod cell_set;
mod dimensions;
mod indexed_art;
mod layout;
mod overlay;
mod page;
mod paging;
mod palette;
mod renderer;
mod sheets;
mod slots;
mod strategy;
mod tile_page;

pub use blocks::BlockPainter;
pub use layout::{ClassicScreen, SCREEN};
pub use overlay::Overlay;
pub use paging::{Paging, ScrollWork};
pub use renderer::ClassicRenderer;
pub use strategy::ClassicStrategy;
