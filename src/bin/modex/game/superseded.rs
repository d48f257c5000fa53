//! The older way to start a game, for the callers that do not use [`Game::start`] yet.

use modex::geom::{Size, Window};
use modex::modern::Threads;
use modex::raster::{Filter, Kernels};
use modex::scene::Zoom;
use modex::screen::{ClassicLook, Mode, ScreenOptions, Strategy};

use super::app::{Game, Start};
use super::profile::Profile;

#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default)]
pub struct GameOptions {
    pub mode: Mode,
    pub strategy: Strategy,
    pub kernels: Kernels,
    pub threads: Threads,
    pub look: ClassicLook,
    pub filter: Filter,
    pub zoom: Option<Zoom>,
}

#[doc(hidden)]
pub struct Sounds;

impl Sounds {
    pub fn open() -> Self {
        Self
    }
}

impl Game {
    #[doc(hidden)]
    #[allow(dead_code, reason = "a test of the inspector uses it")]
    pub fn result(&self) -> (u64, super::rules::Outcome, u32) {
        let result = self.run_result();
        (result.ticks, result.outcome, result.score)
    }

    #[doc(hidden)]
    pub fn new(
        start: Start,
        old: &GameOptions,
        profile: Profile,
        _: Option<Sounds>,
        window: Size<Window>,
        notices: &mut Vec<String>,
    ) -> Self {
        let mut options = ScreenOptions::default().with_mode(old.mode).with_strategy(old.strategy);
        options.kernels = old.kernels;
        options.threads = old.threads;
        options.screen = old.look.screen;
        options.aspect = old.look.aspect;
        options.scan_lines = old.look.scan_lines;
        options.filter = old.filter;
        options.zoom = old.zoom;
        let game = Self::start(start, &options, profile, window);
        notices.extend_from_slice(game.level_notices());
        game
    }
}

#[doc(hidden)]
#[allow(dead_code, reason = "a test of the editor uses it")]
pub struct Loaded {
    pub things: Vec<super::rules::Thing>,
}

impl super::rules::World {
    #[doc(hidden)]
    #[allow(dead_code, clippy::new_ret_no_self, reason = "a test of the editor uses it")]
    pub fn new(level: std::rc::Rc<modex::level::Level>, notices: &mut Vec<String>) -> Loaded {
        let world = super::load::load_world(level, &crate::project::bundled::classes(), notices);
        Loaded { things: world.things().to_vec() }
    }
}

#[doc(hidden)]
impl std::ops::Deref for super::rules::Player {
    type Target = modex::level::collision::Body;

    fn deref(&self) -> &Self::Target {
        &self.body
    }
}
