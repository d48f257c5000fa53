//! Comet Crew, the bundled game. [`Game`] is the app, and `rules` is all that decides what happens.

mod app;
mod art;
mod controls;
mod frame;
mod hud;
mod interface;
mod level_run;
mod levels;
mod load;
mod menu;
mod particles;
mod profile;
mod progress;
pub mod rules;
mod settings;
mod signs;
mod sounds;
mod sprites;
mod suits;
mod time_text;
mod view;

pub use app::{Game, RunResult, Start};
pub use profile::Profile;
#[allow(unused_imports, reason = "the tests and the level solver use them")]
pub use {levels::LEVELS, load::load};
