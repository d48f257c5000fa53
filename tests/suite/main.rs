//! Every test that goes through the public API or the command, in one program, which links once.

mod allocation;
mod command_line;
mod conversions;
mod corpus;
mod editor;
mod images;
mod layering;
mod lev_files;
mod purple;
mod ripper;
mod scrolling;
mod strategies;
mod support;
mod tiled_maps;
mod video_memory;
mod windows;
