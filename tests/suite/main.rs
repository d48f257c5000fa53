//! Every test that goes through the public API or the command, in one program, which links once.

mod allocation;
mod command_line;
mod corpus;
mod editor;
mod layering;
mod lev_files;
mod scrolling;
mod strategies;
mod support;
mod video_memory;
mod windows;
