//! A software-rendered retro engine. It emulates VGA Mode X paging as 1994 side-scrollers used it,
//! and has a modern scaled-buffer path with smooth zoom. The CPU makes every pixel.
//!
//! A [`Scene`](scene::Scene) says what to show, and either renderer shows it. Most programs leave the
//! choice to a [`ScreenRenderer`](screen::ScreenRenderer), which holds both.
//!
//! ```
//! use modex::classic::ClassicRenderer;
//! use modex::geom::{Point, Size};
//! use modex::modern::ModernRenderer;
//! use modex::raster::Bitmap;
//! use modex::scene::{Scene, Viewport, Zoom};
//!
//! let level = modex::files::bundled_level();
//! let scene_at = |x| Scene::new(&level, Viewport::at(Point::new(x, 0)));
//!
//! let mut classic = ClassicRenderer::default();
//! classic.compose(&scene_at(0));
//! // Inside the page's margin, scrolling only pans.
//! assert_eq!(classic.compose(&scene_at(32)).bus.pixels_moved, 0);
//! // Past it, one copy shifts the page, and one column is drawn.
//! let step = classic.compose(&scene_at(33));
//! assert_eq!((step.page_copies, step.tiles), (1, 15));
//!
//! let mut frame = Bitmap::new(Size::new(1280, 720));
//! let zoomed = Viewport::default().with_zoom(Zoom::new(2.5)?);
//! ModernRenderer::default().draw(&Scene::new(&level, zoomed), frame.view_mut());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To show frames in a window, implement [`App`](platform::App) and call [`platform::run`].
//! The [`prelude`] has what most programs need. A search for a Fastgraph name finds its equivalent.
//!
//! # Map
//!
//! Each module uses only those above it.
//!
//! | Module | Owns |
//! |---|---|
//! | [`geom`] | Points, sizes and rectangles, by coordinate space |
//! | [`input`] | Keys and the pointer, as one snapshot a tick, and key bindings |
//! | [`raster`] | Bitmaps, palettes, blits, shapes, scaling, the font and the vector kernels |
//! | [`vga`] | Video memory, transfers, the DAC and bus counts |
//! | [`audio`] | Sounds, music and their mixer |
//! | [`level`] | Layers, tilesets, attributes, objects and collision |
//! | [`formats`] | File formats: bytes in, values out |
//! | [`files`] | Storage, opening levels, and safe saving |
//! | [`scene`] | What to show: sprites, animation, the viewport, the camera and zoom |
//! | [`classic`] | Scrolling through Mode X pages |
//! | [`modern`] | True colour at any size and zoom |
//! | [`screen`] | Both renderers, switched live, with a canvas on top |
//! | [`ui`] | Menus, forms, buttons, notices and text for both modes |
//! | [`platform`] | The session, input scripts, saved settings and windows |
//! | [`inspect`] | Stepping through a frame of video memory |
//! | `bench` | Comparing blit strategies, with the `cli` feature |
//!
//! The API only grows. The one exception is the version of `clap` whose traits the options
//! implement, which may change. Pixels implement the traits of `bytemuck` 1, and saved values those
//! of `serde` 1.
//!
//! # Features
//!
//! Two are on by default. `window` adds the `pixels`, `minifb` and `softbuffer` presenters. `cli` adds the
//! `modex` command, `bench` and `platform::launch`. Without `window` it also builds for `wasm32-unknown-unknown`,
//! where `launch` runs an app in a [web page](platform::Page).
//! `sound` and `gamepad` are still accepted, and add nothing to those.

#![warn(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a closed pipe")]

pub mod audio;
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub mod bench;
pub mod classic;
pub mod files;
pub mod formats;
pub mod geom;
pub mod input;
pub mod inspect;
pub mod level;
pub mod modern;
pub mod platform;
pub mod prelude;
pub mod raster;
pub mod scene;
pub mod screen;
pub mod ui;
pub mod vga;
