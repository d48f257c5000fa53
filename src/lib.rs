//! A software-rendered retro engine.

pub mod classic;
pub mod files;
pub mod formats;
pub mod geom;
pub mod input;
pub mod level;
pub mod modern;
pub mod raster;
pub mod scene;
pub mod vga;
