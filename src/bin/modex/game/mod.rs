//! The player of projects. [`Game`] is the app, and `rules` is all that decides what happens.

mod act_clips;
mod app;
mod controls;
mod frame;
mod hud;
mod interface;
mod level_run;
mod load;
mod menu;
mod object_reader;
mod particles;
mod profile;
mod progress;
mod reloading;
pub mod rules;
mod run_result;
mod settings;
mod signs;
mod sounds;
mod sprites;
mod start;
mod time_text;
mod view;

pub use app::Game;
pub use load::{Loaded, load};
pub use profile::Profile;
#[cfg(target_family = "wasm")]
pub use run_result::RunResult;
pub use start::{Place, Stage, Start};
