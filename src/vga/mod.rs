//! An emulated VGA in Mode X: video memory, the scan-out that shows it, and the work on its bus.
//!
//! Mode X is the VGA's 256-colour mode in which memory is four planes: an address holds one pixel
//! in each. A read loads all four into the card's latches, and a write can store them, so a copy
//! within video memory (a transfer) moves four pixels at a time. The scan-out is the card reading
//! its memory out to the monitor. Fastgraph is the DOS graphics library whose calls, such as
//! `fg_transfer`, this module follows.
//!
//! [`Vga`] is the card. Its methods are the Fastgraph calls, and it counts what each would cost:
//!
//! ```
//! use modex::geom::{Point, Rect};
//! use modex::vga::{ScreenMode, Vga};
//!
//! let mut vga = Vga::new(ScreenMode::Mode20);
//! let tile = Rect::new(0, 0, 16, 16);
//! vga.fill_rect(tile, 7);
//! vga.transfer(tile, Point::new(32, 15))?;
//! assert_eq!(vga.memory().get(Point::new(32, 0)), Some(7));
//! // The latches move four pixels at a time.
//! assert_eq!(vga.counts().latch_copies, 16 * 16 / 4);
//! # Ok::<(), modex::vga::VgaError>(())
//! ```

mod beam;
mod bios_palette;
mod bus;
mod call;
mod card;
mod dac;
mod draw;
mod error;
mod mode;
mod purpose;
mod scan_out;
mod step;
mod strokes;
mod surface;
mod tile;
mod trace;
mod transfer;

pub use beam::Beam;
pub use bus::BusCounts;
pub use card::Vga;
pub use error::VgaError;
pub use mode::ScreenMode;
pub use purpose::Purpose;
pub use step::Step;
pub use surface::MEMORY_BYTES;
pub use trace::Trace;

pub(crate) use surface::Skew;
