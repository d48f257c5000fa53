//! The program's commands, each in a short file. `options` and `output` hold what they share.

pub mod bench;
pub mod check;
pub mod command_line;
pub mod completions;
pub mod convert;
mod cut_options;
pub mod edit;
pub mod export;
mod game_scenes;
mod ground_options;
pub mod info;
pub mod new;
pub mod options;
pub mod output;
mod overwriting;
pub mod play;
pub mod render;
pub mod rip;
