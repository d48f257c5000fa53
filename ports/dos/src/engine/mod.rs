//! The library, as far as the game needs it. Each module takes the library's own files by their paths,
//! and has a small stand-in of the same name for any type that needs more than a 386 has.

#![allow(dead_code, unused_imports, reason = "the rest of the library uses more of its files")]

#[path = "../../../../src/geom/mod.rs"]
pub mod geom;
#[path = "../../../../src/input/mod.rs"]
pub mod input;

pub mod audio;
pub mod files;
pub mod level;
pub mod platform;
pub mod raster;
pub mod scene;
pub mod screen;
pub mod ui;
