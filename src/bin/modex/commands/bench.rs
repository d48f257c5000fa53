//! `modex bench`: the library's benchmark, with scenes of the bundled game added to its own.

use modex::bench::{BenchError, BenchOptions, Contender, Setup, Work};
use modex::geom::{Size, Window};
use modex::input::{Event, Input, Key};
use modex::modern::ModernStrategy;
use modex::platform::App;
use modex::raster::{Bitmap, BitmapRef, Color, KeptFrame, Kernels};
use modex::screen::{Mode, ScreenOptions, Strategy};

use super::output::{Outcome, wrong_usage};
use crate::game::{Game, LEVELS, Profile, Start};

/// What a player sees on zooming out.
const SLOWEST_VIEWS: [&str; 2] = ["sharp-0.54", "sharp-0.2"];
/// The player runs right for so many ticks of each lap, and left for the rest.
const RIGHTWARD_TICKS: u32 = 200;
const LAP_TICKS: u32 = 300;
/// The player jumps this often, and holds the key for half of that time.
const JUMP_PERIOD_TICKS: u32 = 50;

pub fn run(options: BenchOptions, kernels: Kernels) -> Outcome {
    let mut scenes = Vec::new();
    for setup in Setup::all() {
        let is_slowest_view = SLOWEST_VIEWS.contains(&setup.name());
        scenes.push(if is_slowest_view { setup.measured_by_default() } else { setup });
    }
    for (level, name) in LEVELS.iter().enumerate() {
        scenes.push(game_scene(name, level, Mode::Modern, Frames::All).measured_by_default());
    }
    scenes.push(game_scene("classic", 0, Mode::Classic, Frames::All));
    for (level, name) in LEVELS.iter().enumerate() {
        scenes.push(game_scene(&format!("{name}-moving"), level, Mode::Modern, Frames::Moving));
    }

    // Peers are other libraries' blitters to compare with, and the program links none.
    match options.run(&scenes, kernels, &|_| Vec::new()) {
        Err(BenchError::Usage(message)) => wrong_usage(&message),
        outcome => Ok(outcome?),
    }
}

/// Which ticks of the game are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Frames {
    All,
    /// Only those in which the camera has moved. They cost `scroll` the most.
    Moving,
}

/// A benchmark scene that plays the bundled level with the index `level`.
fn game_scene(name: &str, level: usize, mode: Mode, frames: Frames) -> Setup {
    let start =
        move |options: &ScreenOptions, window| PlayedGame::start(level, frames, options, window);
    Setup::game(&format!("game-{name}"), mode, start)
}

/// The game with a player who runs to and fro and jumps.
struct PlayedGame {
    game: Game,
    input: Input,
    frames: Frames,
    ticks: u32,
    frame: u32,
    /// Only the `scroll` strategy has one.
    kept: Option<KeptFrame>,
}

impl PlayedGame {
    fn start(level: usize, frames: Frames, options: &ScreenOptions, window: Size<Window>) -> Self {
        let game = Game::start(Start::BuiltIn(level), options, Profile::default(), window);
        let is_kept = options.strategy == Some(Strategy::Modern(ModernStrategy::Scroll));
        let kept = is_kept.then(|| KeptFrame::new(window.cast()));
        Self { game, input: Input::new(window), frames, ticks: 0, frame: 0, kept }
    }

    fn tick(&mut self) {
        let runs_right = self.ticks % LAP_TICKS < RIGHTWARD_TICKS;
        self.hold(Key::Right, runs_right);
        self.hold(Key::Left, !runs_right);
        self.hold(Key::Space, self.ticks % JUMP_PERIOD_TICKS < JUMP_PERIOD_TICKS / 2);
        _ = self.game.tick(&self.input);
        self.input.end_tick();
        self.ticks += 1;
    }

    /// Plays until the next tick that is drawn. A camera that never moves is waited for a whole lap.
    fn play_to_next_frame(&mut self) {
        let before = self.game.viewport().exact_origin();
        for _ in 0..LAP_TICKS {
            self.tick();
            if self.frames == Frames::All || self.game.viewport().exact_origin() != before {
                break;
            }
        }
        self.frame += 1;
    }

    fn hold(&mut self, key: Key, is_down: bool) {
        self.input.apply(if is_down { Event::press(key) } else { Event::Release(key) });
    }
}

impl Contender for PlayedGame {
    fn go_to(&mut self, frame: u32) {
        while self.frame < frame {
            self.play_to_next_frame();
        }
    }

    /// Returns `None`, since the game does not count the work that its renderer does.
    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
        match &mut self.kept {
            Some(frame) => self.game.draw_on(frame.into(), 1.0),
            None => self.game.draw(output.view_mut()),
        }
        None
    }

    fn kept_frame(&self) -> Option<BitmapRef<'_, Color>> {
        self.kept.as_ref().map(KeptFrame::view)
    }
}
