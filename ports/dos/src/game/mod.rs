//! The game. All of it is built from its own files, but for how it starts and how a level is opened.

#![allow(
    dead_code,
    unused_imports,
    reason = "a window and the checks use more of the shared files"
)]

#[path = "../../../../src/bin/modex/game/act_clips.rs"]
mod act_clips;
#[path = "../../../../src/bin/modex/game/controls.rs"]
mod controls;
#[path = "../../../../src/bin/modex/game/frame.rs"]
mod frame;
#[path = "../../../../src/bin/modex/game/hud/mod.rs"]
mod hud;
#[path = "../../../../src/bin/modex/game/interface.rs"]
mod interface;
#[path = "../../../../src/bin/modex/game/level_run.rs"]
mod level_run;
#[path = "../../../../src/bin/modex/game/menu/mod.rs"]
mod menu;
#[path = "../../../../src/bin/modex/game/particles.rs"]
mod particles;
#[path = "../../../../src/bin/modex/game/place.rs"]
mod place;
#[path = "../../../../src/bin/modex/game/play.rs"]
mod play;
#[path = "../../../../src/bin/modex/game/profile.rs"]
mod profile;
#[path = "../../../../src/bin/modex/game/progress.rs"]
mod progress;
#[deny(clippy::float_arithmetic, reason = "a replay must hold on any machine")]
#[path = "../../../../src/bin/modex/game/rules/mod.rs"]
pub mod rules;
#[path = "../../../../src/bin/modex/game/run_result.rs"]
mod run_result;
#[path = "../../../../src/bin/modex/game/scenery.rs"]
mod scenery;
#[path = "../../../../src/bin/modex/game/settings.rs"]
mod settings;
#[path = "../../../../src/bin/modex/game/signs.rs"]
mod signs;
#[path = "../../../../src/bin/modex/game/sounds.rs"]
mod sounds;
#[path = "../../../../src/bin/modex/game/sprites.rs"]
mod sprites;
#[path = "../../../../src/bin/modex/game/time_text.rs"]
mod time_text;

mod app;
mod saved_lines;
mod stage;

use modex::platform::Lines;

pub use app::Game;
pub use frame::STRIP_HEIGHT;
