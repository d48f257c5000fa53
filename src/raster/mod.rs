//! Pixels in system memory: bitmaps, palettes, blits, scaling and text.

mod art;
mod atlas;
mod bitmap;
mod blit;
mod color;
mod flip;
mod font;
mod image;
mod kernel;
mod letterbox;
mod reduce;
mod resample;
mod scale;
mod storage;

pub use art::Art;
pub use atlas::{Atlas, Layout};
pub use bitmap::{Bitmap, BitmapMut, BitmapRef};
pub use blit::{Blit, Pixel};
pub use color::{Color, Palette};
pub use flip::Flip;
pub use font::Font;
pub use image::{Image, IndexedImage};
pub use kernel::{Kernels, UnknownKernels};
pub use letterbox::{Aspect, Letterbox, Monitor};
pub use resample::Filter;
pub use storage::Owned;

pub(crate) use art::unique_id;
pub(crate) use blit::clip;
pub(crate) use reduce::{Histogram, Matcher};
pub(crate) use resample::{Axis, Cover, Resampler, Rows, floor};
pub(crate) use scale::Scaler;

/// The longest side of a picture that is read, written or drawn as a frame, in pixels.
pub const MAX_IMAGE_SIDE: u32 = 16_384;
