//! `modex bench`: the library's benchmark, with scenes of the bundled game added to its own.

use modex::bench::{BenchError, BenchOptions, Contender, Setup, Work};
use modex::geom::{Size, Window};
use modex::input::{Event, Input, Key};
use modex::platform::App;
use modex::raster::{Bitmap, Color, Kernels};
use modex::screen::{Mode, ScreenOptions};

use super::output::{Outcome, wrong_usage};
use crate::game::{Game, LEVELS, Profile, Start};

/// The player runs right for so many ticks of each lap, and left for the rest.
const RIGHTWARD_TICKS: u32 = 200;
const LAP_TICKS: u32 = 300;
/// The player jumps this often, and holds the key for half of that time.
const JUMP_PERIOD_TICKS: u32 = 50;

pub fn run(options: BenchOptions, kernels: Kernels) -> Outcome {
    let mut scenes = Setup::all();
    for (level, name) in LEVELS.iter().enumerate() {
        scenes.push(game_scene(name, level, Mode::Modern));
    }
    scenes.push(game_scene("classic", 0, Mode::Classic));

    // Peers are other libraries' blitters to compare with, and the program links none.
    match options.run(&scenes, kernels, &|_| Vec::new()) {
        Err(BenchError::Usage(message)) => wrong_usage(&message),
        outcome => Ok(outcome?),
    }
}

/// A benchmark scene that plays the bundled level with the index `level`.
fn game_scene(name: &str, level: usize, mode: Mode) -> Setup {
    let start = move |options: &ScreenOptions, window| PlayedGame::start(level, options, window);
    Setup::game(&format!("game-{name}"), mode, start)
}

/// The game with a player who runs to and fro and jumps, so that the view keeps moving.
struct PlayedGame {
    game: Game,
    input: Input,
    ticks: u32,
}

impl PlayedGame {
    fn start(level: usize, options: &ScreenOptions, window: Size<Window>) -> Self {
        let game = Game::start(Start::BuiltIn(level), options, Profile::default(), window);
        Self { game, input: Input::new(window), ticks: 0 }
    }

    fn hold(&mut self, key: Key, is_down: bool) {
        self.input.apply(if is_down { Event::press(key) } else { Event::Release(key) });
    }
}

impl Contender for PlayedGame {
    /// Plays on to `frame`, at one tick for each frame.
    fn go_to(&mut self, frame: u32) {
        while self.ticks < frame {
            let runs_right = self.ticks % LAP_TICKS < RIGHTWARD_TICKS;
            self.hold(Key::Right, runs_right);
            self.hold(Key::Left, !runs_right);
            self.hold(Key::Space, self.ticks % JUMP_PERIOD_TICKS < JUMP_PERIOD_TICKS / 2);
            _ = self.game.tick(&self.input);
            self.input.end_tick();
            self.ticks += 1;
        }
    }

    /// Returns `None`, since the game does not count the work that its renderer does.
    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
        self.game.draw(output.view_mut());
        None
    }
}
