//! `modex edit`: opens a level, or starts one, and runs the editor on it.

use std::path::{Path, PathBuf};

use clap::Args;
use modex::files::{self, EditableLevel, FileError, LevelFile, Storage};
use modex::inspect::Inspector;
use modex::platform::{self, App, RunOptions};
use modex::raster::Kernels;
use modex::screen::ScreenOptions;

use super::options::{SheetOption, check_recording, check_strategy};
use super::output::{Outcome, report};
use crate::editor::{Editor, EditorOptions};

/// The level that opens when none is named, as in the 1994 editor that this one follows.
const DEFAULT_LEVEL: &str = "RIPPER.LEV";
/// A copy of the bundled level is named after this.
const COPY_NAME: &str = "highlands.tmx";

/// Edit a level, as in 1994 or in the modern view
#[derive(Args)]
#[command(after_help = "Examples:
  modex edit level.tmx --mode modern
  modex edit CASTLE.LEV --bare
  modex edit NEW.LEV --tiles TILES.PCX")]
#[command(mut_arg("mode", |mode| mode.help("Which renderer draws [default: that of --strategy; else classic]")))]
pub struct Edit {
    /// A LEV, a Tiled map, an LDtk project, a PML or a picture; a new name starts a new one [default: RIPPER.LEV, else a copy of the bundled level]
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
}

impl Edit {
    pub fn run(mut self, kernels: Kernels) -> Outcome {
        let opened = self.open()?;
        // A level that cannot be saved in its own format is edited under another name.
        let given = opened.path().to_owned();
        let level = EditableLevel::new(opened)?;
        check_recording(&self.run, level.file())?;
        report(&given, level.file().notices());
        check_strategy(self.screen.strategy, level.file())?;

        self.screen.kernels = kernels;
        let options = EditorOptions {
            screen: self.screen,
            bare: self.bare,
            is_personal: self.run.script.is_none() && self.run.record.is_none(),
        };
        let mut editor = Editor::new(level, &options, self.run.size);
        if let Err(error) = platform::run(&mut Inspector::new(&mut editor), &self.run) {
            // Unsaved edits go to the recovery file.
            editor.ending();
            return Err(error.into());
        }
        Ok(editor.finish()?)
    }

    fn open(&self) -> Result<LevelFile, FileError> {
        let disk = Storage::disk();
        let path = self.level.as_deref().unwrap_or(Path::new(DEFAULT_LEVEL));
        if disk.find(path)?.is_some() {
            self.sheet.open(path)
        } else if self.level.is_some() {
            LevelFile::create(path, self.sheet.tiles.as_deref())
        } else {
            Ok(LevelFile::new_tmx(&disk.unused_name(COPY_NAME)?, files::bundled_level()))
        }
    }
}
