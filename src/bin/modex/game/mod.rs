//! The player of projects. [`Game`] is the app, and `rules` is all that decides what happens.
//!
//! `ports/dos/src/game/mod.rs` lists the files that are built for DOS too.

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
mod place;
mod play;
mod profile;
mod profile_files;
mod progress;
mod reloading;
pub mod rules;
mod run_result;
mod scenery;
mod settings;
mod signs;
mod sounds;
mod sprites;
mod stage;
mod start;
mod time_text;
mod view;

pub use app::Game;
pub use load::load;
pub use place::Place;
pub use profile::Profile;
#[cfg(target_family = "wasm")]
pub use run_result::RunResult;
pub use scenery::Scenery;
pub use stage::Stage;
pub use start::Start;
