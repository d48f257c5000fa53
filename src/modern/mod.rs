//! Modern mode: the visible part of a level in true colour, scaled to a frame of any size.
//!
//! Layers that scroll together are composed in the level's own pixels, and then scaled. Smooth
//! sprites, which may lie between the level's pixels, come last, at the window's resolution.
//!
//! ```
//! use modex::modern::ModernStrategy;
//! use modex::prelude::*;
//!
//! let level = modex::files::bundled_level();
//! let scene = Scene::new(&level, Viewport::default().with_zoom(Zoom::new(2.0)?));
//! let mut frame = Bitmap::new(Size::new(640, 400));
//! let mut renderer = ModernRenderer::default();
//! assert!(renderer.draw(&scene, frame.view_mut()).copied.is_empty());
//! renderer.set_strategy(ModernStrategy::FullCopy);
//! assert_eq!(renderer.draw(&scene, frame.view_mut()).copied, level.bounds());
//! # Ok::<(), modex::scene::ZoomError>(())
//! ```

mod band;
mod buffers;
mod edges;
mod job;
mod opaque_row;
mod renderer;
mod scroll;
mod settings;
mod smooth;
mod strategy;
mod threads;
mod whole_frames;
mod work;
mod worker;

pub use buffers::{BuffersTooLarge, MAX_BUFFER_BYTES};
pub use renderer::ModernRenderer;
pub use strategy::ModernStrategy;
pub use threads::Threads;
pub use work::{FrameWork, Kept};
