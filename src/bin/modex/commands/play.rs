//! `modex play`, and `modex` with no command.

use std::path::PathBuf;

use crate::game::rules::Outcome as Ending;
use crate::game::{Game, GameOptions, Profile, Sounds, Start};
use clap::Args;
use modex::inspect::Inspector;
use modex::platform::to_stderr;
use modex::platform::{self, Backend, RunOptions};
use modex::raster::Kernels;
use modex::screen::ClassicLook;
use modex::screen::Mode;

use super::options::{DrawOptions, SheetOption, report};
use crate::Outcome;

/// Play a level at once
#[derive(Args)]
#[command(after_help = "Examples:
  modex play map.tmx --zoom 3
  modex play CASTLE.LEV --mode classic --screen 320x240 --scan-lines
  modex play --backend headless --script replay.txt")]
pub struct Play {
    /// A LEV, a TMX, a PML or a picture [default: the game's first level]
    level: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetOption,
    #[command(flatten)]
    options: PlayOptions,
}

#[derive(Args)]
pub struct PlayOptions {
    #[command(flatten)]
    draw: DrawOptions,
    #[command(flatten)]
    look: ClassicLook,
    #[command(flatten)]
    run: RunOptions,
}

impl Play {
    pub fn run(self, kernels: Kernels) -> Outcome {
        let Some(path) = &self.level else {
            return self.options.run(Start::BuiltIn(0), kernels, |_| ());
        };
        let file = self.sheet.open(path)?;
        self.options.draw.strategy_for(&file)?;
        report(path, file.notices());
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let start = Start::Level(Box::new(file.level().clone()), name);
        super::options::check_recording(&self.options.run, &file)?;
        drop(file);
        self.options.run(start, kernels, |notices| report(path, notices))
    }
}

impl PlayOptions {
    pub fn run(&self, start: Start, kernels: Kernels, report: impl FnOnce(&[String])) -> Outcome {
        let Self { draw, look, run } = self;
        let (mode, strategy) =
            (draw.mode().unwrap_or(Mode::Modern), draw.strategy.unwrap_or_default());
        let options = GameOptions {
            mode,
            strategy,
            kernels,
            look: *look,
            filter: draw.filter,
            zoom: draw.zoom,
            ..GameOptions::default()
        };
        // A recording must replay as a script does, with the usual keys and no progress.
        let profile = if run.script.is_some() || run.record.is_some() {
            Profile::default()
        } else {
            Profile::of_user()
        };
        profile.notices.iter().for_each(|notice| to_stderr(format_args!("note: {notice}")));
        let sounds = (run.backend != Backend::Headless).then(Sounds::open);
        let mut notices = Vec::new();
        let mut game = Game::new(start, &options, profile, sounds, run.size, &mut notices);
        report(&notices);
        let outcome = platform::run(&mut Inspector::new(&mut game), run);
        game.save();
        outcome?;
        if run.script.is_none() {
            return Ok(());
        }
        let (ticks, ending, score) = game.result();
        let ending = match ending {
            Ending::Playing => "playing",
            Ending::Dead => "dead",
            Ending::Complete => "complete",
        };
        crate::print(format_args!(
            "{{\"ticks\": {ticks}, \"outcome\": \"{ending}\", \"score\": {score}}}\n"
        ))
    }
}
