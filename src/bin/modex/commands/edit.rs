//! `modex edit`: opens a level, or starts one, and runs the editor on it.

use std::path::{Path, PathBuf};

use clap::Args;
use modex::files::{self, EditableLevel, FileError, LevelFile, LevelFormat, Storage};
use modex::inspect::Inspector;
use modex::platform::{self, RunOptions, Script};
use modex::raster::Kernels;
use modex::screen::ScreenOptions;

use super::cut_options::CutOptions;
use super::options::{SheetOption, check_strategy, project_around};
use super::output::{Outcome, report};
use super::overwriting::Destination;
use crate::editor::{Edition, Editor, EditorOptions, Novelty, document};
use crate::project::{new_level, opening};

/// The level that opens when none is named, as in the 1994 editor that this one follows.
const DEFAULT_LEVEL: &str = "RIPPER.LEV";
/// A copy of the bundled level is named after this.
const COPY_NAME: &str = "highlands.tmx";

/// Edit a level, as in 1994 or in the modern view
#[derive(Args)]
#[command(after_help = "Examples:
  modex edit my-game --mode modern
  modex edit level.tmx --tiles sheet.png --tile-size 18
  modex edit CASTLE.LEV --bare
  modex edit NEW.LEV --tiles TILES.PCX")]
#[command(mut_arg("mode", |mode| mode.help("Which renderer draws [default: that of --strategy; else classic]")))]
pub struct Edit {
    /// A game's folder, a LEV, a Tiled map, an LDtk project, a PML or a picture; a new name starts a new one [default: RIPPER.LEV, else a copy of the bundled level]
    #[arg(value_name = "LEVEL|GAME")]
    level: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetOption,
    #[command(flatten)]
    screen: ScreenOptions,
    /// Show only the level and the cursor, as in 1994
    #[arg(long)]
    bare: bool,
    #[command(flatten)]
    run: RunOptions,
    #[command(flatten)]
    cut: CutOptions,
}

impl Edit {
    pub fn run(mut self, kernels: Kernels) -> Outcome {
        let script = self.run.open_script()?;
        let edition =
            Edition::of_script_version(script.as_ref().map_or(Script::VERSION, Script::version));
        let Opened { given, level } = self.open(edition)?;
        for destination in Destination::of_run(&self.run) {
            destination.refuse_to_replace_level_or_its_game(level.file())?;
        }
        report(&given, level.file().notices());
        check_strategy(self.screen.strategy, level.file())?;

        self.screen.kernels = kernels;
        let options = EditorOptions {
            screen: self.screen,
            bare: self.bare,
            is_personal: self.run.script.is_none() && self.run.record.is_none(),
            edition,
        };
        let mut editor = Editor::new(level, &options, self.run.size);
        platform::run_with_script(&mut Inspector::new(&mut editor), &self.run, script)?;
        Ok(editor.finish()?)
    }

    fn open(&self, edition: Edition) -> Result<Opened, FileError> {
        let disk = Storage::disk();
        let path = self.level.as_deref().unwrap_or(Path::new(DEFAULT_LEVEL));
        let is_there = disk.find(path)?.is_some();
        let is_tiled = LevelFormat::of_path(path).is_some_and(LevelFormat::is_tiled);
        let is_new_map = is_tiled && !is_there;
        if !self.cut.is_empty() && !is_new_map {
            return Err(FileError::new(
                path,
                "only a new Tiled map takes options for how its sheet is cut",
            ));
        }
        if is_new_map && (edition.has(Novelty::EmptyNewMaps) || !self.cut.is_empty()) {
            return Ok(Opened { given: path.to_owned(), level: self.new_map(path)? });
        }

        let file = if !is_there && self.level.is_none() {
            LevelFile::new_tmx(&disk.unused_name(COPY_NAME)?, files::bundled_level())
        } else if !is_there {
            LevelFile::create(path, self.sheet.tiles.as_deref())?
        } else if let Some(project) = opening::named(path)? {
            // Edits that were never saved are offered only when their level is opened.
            let unfinished =
                project.all_levels().find(|level| document::has_left_overs(&level.path));
            let present = project.levels.iter().find(|level| level.path.exists());
            self.sheet.open(&unfinished.or(present).unwrap_or(&project.levels[0]).path)?
        } else {
            self.sheet.open(path)?
        };
        Ok(Opened { given: file.path().to_owned(), level: EditableLevel::new(file)? })
    }

    /// An empty map on the sheet of `--tiles`, or else on those of the game that it lies in, or else on ours.
    fn new_map(&self, path: &Path) -> Result<EditableLevel, FileError> {
        if let Some(tiles) = &self.sheet.tiles {
            return new_level::on_sheet(
                &Storage::disk(),
                path,
                new_level::USUAL_SIZE,
                &self.cut.sheet(tiles)?,
            );
        }
        let project = project_around(path)?;
        let model = project.open_level(&project.levels[0]).ok();
        match model.filter(|model| project.is_editable() && model.format().is_tiled()) {
            Some(model) => new_level::like(model, path, new_level::USUAL_SIZE),
            None => new_level::on_our_sheet(path, new_level::USUAL_SIZE),
        }
    }
}

struct Opened {
    /// The file that was read. A level that cannot be saved in its own format is edited under another name.
    given: PathBuf,
    level: EditableLevel,
}
