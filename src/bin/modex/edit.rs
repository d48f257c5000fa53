//! `modex edit`.

use std::path::{Path, PathBuf};

use clap::Args;
use modex::apps::editor::{Editor, EditorOptions};
use modex::files::{self, FileError, LevelFile};
use modex::platform::{self, RunOptions};
use modex::raster::{Aspect, Kernels};

use crate::Outcome;
use crate::options::{DrawOptions, SheetOption, report_notices};

/// What the original editor opens.
const RIPPED_LEVEL: &str = "RIPPER.LEV";

/// Edit a level, as in 1994 or in the modern view
#[derive(Args)]
pub struct Edit {
    /// The level; a new name starts a new one [default: RIPPER.LEV, else a copy of the bundled level]
    level: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetOption,
    #[command(flatten)]
    draw: DrawOptions,
    /// The shape of the classic picture
    #[arg(long, value_enum, default_value_t)]
    aspect: Aspect,
    /// Show only the level and the cursor, as in 1994
    #[arg(long)]
    bare: bool,
    #[command(flatten)]
    run: RunOptions,
}

impl Edit {
    pub fn run(self, kernels: Kernels) -> Outcome {
        let file = self.open()?;
        let options = EditorOptions {
            mode: self.draw.mode().unwrap_or_default(),
            strategy: self.draw.strategy_for(&file)?,
            kernels,
            aspect: self.aspect,
            zoom: self.draw.zoom,
            bare: self.bare,
        };
        let mut editor = Editor::new(file, &options, self.run.size);
        platform::run(&mut editor, &self.run)?;
        Ok(editor.finish()?)
    }

    fn open(&self) -> Result<LevelFile, FileError> {
        let tiles = self.sheet.tiles.as_deref();
        let path = self.level.as_deref().unwrap_or(Path::new(RIPPED_LEVEL));
        match (files::find(path)?, &self.level) {
            (Some(_), _) => self.sheet.open(path),
            (None, Some(_)) => LevelFile::create(path, tiles).inspect(report_notices),
            (None, None) => LevelFile::copy_of_bundled(&unused_name()?, tiles),
        }
    }
}

/// A name in the working directory under which saving replaces nothing.
fn unused_name() -> Result<PathBuf, FileError> {
    let mut path = PathBuf::from("highlands.lev");
    for copy in 2.. {
        if files::find(&path)?.or(files::find(&path.with_extension("pcx"))?).is_none() {
            break;
        }
        path = format!("highlands-{copy}.lev").into();
    }
    Ok(path)
}
