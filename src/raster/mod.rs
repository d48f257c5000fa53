//! Pixels in system memory: bitmaps, palettes, blits, shapes, scaling and text.
//!
//! All drawing clips to its target, and cannot fail.
//!
//! ```
//! use modex::geom::{Point, Size};
//! use modex::raster::{Bitmap, Blit, Color};
//!
//! let gold = Color::rgb(255, 200, 0);
//! let mut coin = Bitmap::new(Size::new(9, 9));
//! coin.fill_circle(Point::new(4, 4), 4, gold);
//!
//! let mut picture = Bitmap::new(Size::new(32, 32));
//! picture.fill(Color::BLACK);
//! picture.blit(coin.view(), Point::new(26, 0), Blit::KEYED);
//! assert_eq!(picture.get(Point::new(30, 4)), Some(gold));
//! assert_eq!(picture.get(Point::new(26, 0)), Some(Color::BLACK));
//! ```

mod art;
mod atlas;
mod bitmap;
mod blit;
mod blit_style;
mod changes;
mod color;
mod draw;
mod fill;
mod flip;
mod flood;
mod frame_target;
mod histogram;
mod image;
mod indexed_image;
mod kept_frame;
mod kernel;
#[cfg(test)]
mod kernel_tests;
mod known_width;
mod layout;
mod letterbox;
mod matcher;
mod monitor;
mod owned;
mod palette;
mod pixel;
mod region;
mod resample;
mod scaler;
mod shapes;
mod sliding;
mod text;
mod transform;

pub use art::Art;
pub use atlas::Atlas;
pub use bitmap::{Bitmap, BitmapMut, BitmapRef};
pub use blit_style::Blit;
pub use changes::FrameChanges;
pub use color::Color;
pub use flip::Flip;
pub use flood::flood;
pub use frame_target::FrameTarget;
pub use image::{Image, MAX_IMAGE_SIDE};
pub use indexed_image::IndexedImage;
pub use kept_frame::KeptFrame;
pub use kernel::{Kernels, UnknownKernels};
pub use layout::Layout;
pub use letterbox::{Aspect, Letterbox};
pub use monitor::Monitor;
pub use owned::Owned;
pub(crate) use palette::PALETTE_ENTRIES;
pub use palette::Palette;
pub use pixel::Pixel;
pub use resample::Filter;
pub use text::Font;
pub use transform::Transform;

pub(crate) use art::unique_id;
pub(crate) use bitmap::Split;
pub(crate) use histogram::Histogram;
pub(crate) use kept_frame::Stamp;
pub(crate) use kernel::{GROUP, GroupCovers, set_bits};
pub(crate) use matcher::Matcher;
pub(crate) use region::Region;
pub(crate) use resample::{Axis, BlockScaler, Cover, Resampler, Rows, TapWindow, floor};
pub(crate) use shapes::{Ellipse, Shape};
pub(crate) use sliding::SlidingBitmap;
pub(crate) use transform::TransformedPicture;
