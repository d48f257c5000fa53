//! `modex play`, and `modex` with no command.

use std::path::PathBuf;
use std::rc::Rc;

use clap::Args;
use modex::files::FileError;
use modex::inspect::Inspector;
use modex::platform::{self, RunOptions, Script};
use modex::raster::Kernels;
use modex::screen::ScreenOptions;

use super::ground_options::GroundOptions;
use super::options::{SheetOption, check_strategy, project_around};
use super::output::{Outcome, note, print, report, wrong_usage};
use super::overwriting::Destination;
use crate::export::Pack;
use crate::game::{Game, Place, Profile, Stage, Start};
use crate::project::opening;

/// Play a level at once, or a game from its title
#[derive(Args)]
#[command(after_help = "Examples:
  modex play my-game
  modex play map.tmx --zoom 3
  modex play world.ldtk --level Cave --solid Rocks --start 40,96
  modex play CASTLE.LEV --mode classic --screen 320x240 --scan-lines
  modex play --backend headless --script replay.txt")]
pub struct Play {
    /// A game's folder, game.toml or GAME.DAT; or a LEV, a Tiled map, an LDtk project, a PML or a picture [default: Comet Crew's first level]
    #[arg(value_name = "LEVEL|GAME")]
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
            return self.options.run(Start::bundled_level(0), kernels, |_| ());
        };
        if let Some(project) = opening::named(path)? {
            if !self.ground.is_empty() {
                wrong_usage("--solid, --start and their like need a LEVEL, and not a game");
            }
            report(&project.files.manifest, &project.flaws);
            for destination in Destination::of_run(&self.options.run) {
                destination.refuse_to_replace_game(&project)?;
            }
            let start = Start::title(Rc::new(project)).map_err(FileError::at(path))?;
            return self.options.run(start, kernels, |_| ());
        }
        let project = project_around(path)?;
        report(&project.files.manifest, &project.flaws);
        let mut file = self.sheet.open(path)?;
        self.ground.apply(&mut file)?;
        check_strategy(self.options.screen.strategy, &file)?;
        report(path, file.notices());
        for destination in Destination::of_run(&self.options.run) {
            destination.refuse_to_replace_level_or_its_game(&file)?;
        }
        let mut stage = Stage::of_file(file, Place::Alone);
        // Options are not in the file, so a level that they have changed cannot be read again.
        if !self.ground.is_empty() || !self.sheet.is_empty() {
            stage.files.clear();
        }
        let start = Start { reloads: !project.is_bundled(), project, stage, shows_title: false };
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
        self.play(start, self.screen, self.run.open_script()?, kernels, report_level)
    }

    /// Plays an exported game.
    pub fn run_pack(&self, pack: &Pack, kernels: Kernels) -> Outcome {
        let demo = pack.demo()?;
        self.play(
            pack.start()?,
            pack.screen(self.screen),
            self.run.open_script()?.or(demo),
            kernels,
            |_| (),
        )
    }

    fn play(
        &self,
        start: Start,
        mut screen: ScreenOptions,
        script: Option<Script>,
        kernels: Kernels,
        report_level: impl FnOnce(&[String]),
    ) -> Outcome {
        let is_scripted = script.is_some();
        let profile = match &script {
            Some(script) => Profile::for_script(script),
            // A recording must replay as a script does, with the usual keys and no progress.
            None if self.run.record.is_some() => Profile::default(),
            None => Profile::of_user(&start.project),
        };
        for notice in &profile.notices {
            note(notice);
        }

        screen.kernels = kernels;
        let mut game = Game::start(start, &screen, profile, self.run.size);
        let mut notices = Vec::from_iter(game.guess().map(str::to_owned));
        notices.extend_from_slice(game.level_notices());
        report_level(&notices);
        let outcome = platform::run_with_script(&mut Inspector::new(&mut game), &self.run, script);
        // The user's progress is kept even if the window failed.
        game.save();
        outcome?;
        if is_scripted {
            print(format_args!("{}\n", game.result()))?;
        }
        Ok(())
    }
}
