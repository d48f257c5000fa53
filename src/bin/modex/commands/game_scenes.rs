//! The benchmark's scenes in which the bundled game is played.

use modex::bench::{BenchScene, Contender, Work};
use modex::geom::{Size, Window};
use modex::modern::ModernStrategy;
use modex::platform::{Flow, Script, Session};
use modex::raster::{Bitmap, BitmapRef, Color, KeptFrame};
use modex::screen::{Mode, ScreenOptions, Strategy};

use crate::game::{Game, Profile, Start};
use crate::project::bundled;

/// A script that completes each of the bundled game's levels, by the name of its file.
const REPLAYS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/replays.rs"));
const JUMP: &str = "press Space\nwait 25\nrelease Space\nwait 25\n";
/// A lap is so many jumps to the right, and so many to the left.
const RIGHTWARD_JUMPS: usize = 4;
const LEFTWARD_JUMPS: usize = 2;
/// This is more than any turn of the benchmark gets through.
const LAPS: usize = 100;
/// Later levels are measured only by name, so that a quick run stays quick.
const USUAL_LEVELS: usize = 6;

/// How a level is played.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Play {
    /// The player jumps to and fro near the start, and the camera is often still.
    Laps,
    /// The player completes the level. Only the ticks that move the camera are drawn, since they cost
    /// `scroll` the most.
    Moving,
}

pub fn game_scenes() -> Vec<BenchScene> {
    let project = bundled::project();
    let names = || project.levels.iter().map(|level| &level.name).enumerate();
    let mut scenes = Vec::new();
    for (level, name) in names() {
        let scene = game_scene(name, level, Mode::Modern, Play::Laps);
        scenes.push(if level < USUAL_LEVELS { scene.measured_by_default() } else { scene });
    }
    scenes.push(game_scene("classic", 0, Mode::Classic, Play::Laps));
    for (level, name) in names() {
        scenes.push(game_scene(&format!("{name}-moving"), level, Mode::Modern, Play::Moving));
    }
    scenes
}

/// A scene that plays the bundled level with the index `level`.
fn game_scene(name: &str, level: usize, mode: Mode, play: Play) -> BenchScene {
    BenchScene::game(&format!("game-{name}"), mode, move |options, window| {
        let recipe = Recipe { level, play, options: *options, window };
        let is_kept = options.strategy == Some(Strategy::Modern(ModernStrategy::Scroll));
        let kept = is_kept.then(|| KeptFrame::new(window.cast()));
        PlayedGame { session: recipe.start(), recipe, frame: 0, kept }
    })
}

/// All that it takes to start a scene's game, which starts again when its script ends.
struct Recipe {
    level: usize,
    play: Play,
    options: ScreenOptions,
    window: Size<Window>,
}

impl Recipe {
    fn start(&self) -> Session<Box<Game>> {
        let game = Game::start(
            Start::bundled_level(self.level),
            &self.options,
            Profile::default(),
            self.window,
        );
        let mut session =
            Session::new(Box::new(game), self.window).expect("a scene's size is valid");
        session.play_script(self.script());
        session
    }

    fn script(&self) -> Script {
        let run =
            |key: &str, jumps: usize| format!("press {key}\n{}release {key}\n", JUMP.repeat(jumps));
        let text = match self.play {
            Play::Laps => {
                (run("Right", RIGHTWARD_JUMPS) + &run("Left", LEFTWARD_JUMPS)).repeat(LAPS)
            }
            Play::Moving => {
                let name = format!("{}.txt", bundled::project().levels[self.level].name);
                let (_, bytes) =
                    REPLAYS.iter().find(|(own, _)| *own == name).expect("each level has a replay");
                String::from_utf8_lossy(bytes).into_owned()
            }
        };
        text.parse().expect("the scenes' scripts are valid")
    }
}

struct PlayedGame {
    recipe: Recipe,
    session: Session<Box<Game>>,
    frame: u32,
    /// Only the `scroll` strategy has one.
    kept: Option<KeptFrame>,
}

impl Contender for PlayedGame {
    fn go_to(&mut self, frame: u32) {
        while self.frame < frame {
            let before = self.session.app().viewport().exact_origin();
            if !matches!(self.session.tick(), Ok(Flow::Continue)) {
                self.session = self.recipe.start();
            }
            let has_moved = self.session.app().viewport().exact_origin() != before;
            if has_moved || self.recipe.play == Play::Laps {
                self.frame += 1;
            }
        }
    }

    /// Returns `None`, since the game does not count the work that its renderer does.
    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
        match &mut self.kept {
            Some(frame) => self.session.draw(frame),
            None => self.session.draw(output.view_mut()),
        }
        None
    }

    fn kept_frame(&self) -> Option<BitmapRef<'_, Color>> {
        self.kept.as_ref().map(KeptFrame::view)
    }
}
