//! `modex play`, and `modex` with no command.

use std::path::PathBuf;

use clap::Args;
use modex::inspect::Inspector;
use modex::platform::{self, RunOptions};
use modex::raster::Kernels;
use modex::screen::ScreenOptions;

use super::ground_options::GroundOptions;
use super::options::{SheetOption, check_recording, check_strategy};
use super::output::{Outcome, note, print, report, wrong_usage};
use crate::game::{Game, Profile, RunResult, Start, rules};

/// Play a level at once
#[derive(Args)]
#[command(after_help = "Examples:
  modex play map.tmx --zoom 3
  modex play world.ldtk --level Cave --solid Rocks --start 40,96
  modex play CASTLE.LEV --mode classic --screen 320x240 --scan-lines
  modex play --backend headless --script replay.txt")]
pub struct Play {
    /// A LEV, a Tiled map, an LDtk project, a PML or a picture [default: the game's first level]
    level: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetOption,
    #[command(flatten)]
    options: PlayOptions,
    #[command(flatten)]
    ground: GroundOptions,
}

#[derive(Args)]
#[command(mut_arg("mode", |mode| mode.help("Which renderer draws [default: that of --strategy; else modern]")))]
pub struct PlayOptions {
    #[command(flatten)]
    screen: ScreenOptions,
    #[command(flatten)]
    run: RunOptions,
}

impl Play {
    pub fn run(self, kernels: Kernels) -> Outcome {
        let Some(path) = &self.level else {
            if !self.ground.is_empty() {
                wrong_usage("--solid, --start and their like need a LEVEL");
            }
            return self.options.run(Start::BuiltIn(0), kernels, |_| ());
        };
        let mut file = self.sheet.open(path)?;
        self.ground.apply(&mut file)?;
        check_strategy(self.options.screen.strategy, &file)?;
        report(path, file.notices());
        check_recording(&self.options.run, &file)?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let start = Start::Level(Box::new(file.into_level()), name);
        self.options.run(start, kernels, |notices| report(path, notices))
    }
}

impl PlayOptions {
    /// Plays until the user or the script ends the game. `report_level` is given what was guessed of
    /// the level, and what is wrong with its objects.
    pub fn run(
        &self,
        start: Start,
        kernels: Kernels,
        report_level: impl FnOnce(&[String]),
    ) -> Outcome {
        let is_scripted = self.run.script.is_some();
        // A recording must replay as a script does, with the usual keys and no progress.
        let is_personal = !is_scripted && self.run.record.is_none();
        let profile = if is_personal { Profile::of_user() } else { Profile::default() };
        for notice in &profile.notices {
            note(notice);
        }

        let mut screen = self.screen;
        screen.kernels = kernels;
        let mut game = Game::start(start, &screen, profile, self.run.size);
        let mut notices = Vec::from_iter(game.guess().map(str::to_owned));
        notices.extend_from_slice(game.level_notices());
        report_level(&notices);
        let outcome = platform::run(&mut Inspector::new(&mut game), &self.run);
        // The user's progress is kept even if the window failed.
        game.save();
        outcome?;
        if is_scripted {
            print_result(game.result())?;
        }
        Ok(())
    }
}

/// Prints one line of JSON.
fn print_result(result: RunResult) -> Outcome {
    let RunResult { ticks, outcome, score, feet, is_grounded } = result;
    let outcome = match outcome {
        rules::Outcome::Playing => "playing",
        rules::Outcome::Dead => "dead",
        rules::Outcome::Complete => "complete",
    };
    let player = format!(r#"{{"x": {}, "y": {}, "grounded": {is_grounded}}}"#, feet.x, feet.y);
    let facts = format!(r#""ticks": {ticks}, "outcome": "{outcome}", "score": {score}"#);
    print(format_args!("{{{facts}, \"player\": {player}}}\n"))
}
