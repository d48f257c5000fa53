//! `modex edit`.

use std::path::{Path, PathBuf};

use crate::editor::{Editor, EditorOptions};
use clap::Args;
use modex::files::{self, FileError, LevelFile};
use modex::inspect::Inspector;
use modex::platform::{self, App, RunOptions};
use modex::raster::Kernels;
use modex::screen::ClassicLook;

use super::options::{DrawOptions, SheetOption, check_recording, report};
use crate::Outcome;

/// What the original editor opens.
const RIPPED_LEVEL: &str = "RIPPER.LEV";

/// Edit a level, as in 1994 or in the modern view
#[derive(Args)]
#[command(after_help = "Examples:
  modex edit level.tmx --mode modern
  modex edit CASTLE.LEV --bare
  modex edit NEW.LEV --tiles TILES.PCX")]
pub struct Edit {
    /// A LEV, a TMX, a PML or a picture; a new name starts a new one [default: RIPPER.LEV, else a copy of the bundled level]
    level: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetOption,
    #[command(flatten)]
    draw: DrawOptions,
    #[command(flatten)]
    look: ClassicLook,
    /// Show only the level and the cursor, as in 1994
    #[arg(long)]
    bare: bool,
    #[command(flatten)]
    run: RunOptions,
}

impl Edit {
    pub fn run(self, kernels: Kernels) -> Outcome {
        let mut file = self.open()?;
        let given = file.path().to_owned();
        file.prepare_to_edit()?;
        check_recording(&self.run, &file)?;
        report(&given, file.notices());
        let options = EditorOptions {
            mode: self.draw.mode().unwrap_or_default(),
            strategy: self.draw.strategy_for(&file)?,
            kernels,
            look: self.look,
            filter: self.draw.filter,
            zoom: self.draw.zoom,
            bare: self.bare,
            is_personal: self.run.script.is_none() && self.run.record.is_none(),
        };
        let mut editor = Editor::new(file, &options, self.run.size);
        platform::run(&mut Inspector::new(&mut editor), &self.run)
            .inspect_err(|_| editor.ending())?;
        Ok(editor.finish()?)
    }

    fn open(&self) -> Result<LevelFile, FileError> {
        let tiles = self.sheet.tiles.as_deref();
        let path = self.level.as_deref().unwrap_or(Path::new(RIPPED_LEVEL));
        match (files::find(path)?, &self.level) {
            (Some(_), _) => self.sheet.open(path),
            (None, Some(_)) => LevelFile::create(path, tiles),
            (None, None) => Ok(LevelFile::new_tmx(
                &files::unused_name(Path::new("highlands.tmx"))?,
                files::bundled_level(),
            )),
        }
    }
}
