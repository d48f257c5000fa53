//! Every test that goes through the public API or the command, in one program, which links once.

mod allocation;
mod bench;
mod camera;
mod command_line;
mod conversions;
mod corpus;
mod editor;
mod editor_art;
mod editor_files;
mod editor_history;
mod editor_objects;
mod editor_tools;
mod game;
mod images;
mod layering;
mod lev_files;
mod movement;
mod purple;
mod ripper;
mod scrolling;
mod sharp;
mod strategies;
mod support;
mod tiled_maps;
mod video_memory;
mod windows;
