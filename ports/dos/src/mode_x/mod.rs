//! Classic mode on a real VGA: two pages, a cache of blocks, sprites and a status strip, all in video memory.

mod arena;
mod blocks;
mod canvas;
mod colors;
mod memory_map;
mod page;
mod screen;
mod strip;
mod surface;
mod tile_cache;

pub use screen::Screen;
