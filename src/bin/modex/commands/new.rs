//! `modex new`: starts a project that plays at once.

use std::path::PathBuf;

use clap::Args;

use super::cut_options::CutOptions;
use super::output::{Outcome, print, report};
use crate::project::starter;

/// Start a game of your own, which plays at once
#[derive(Args)]
#[command(after_help = "Examples:
  modex new my-game
  modex new my-game --tiles sheet.png --tile-size 18 --spacing 1")]
pub struct New {
    /// The game's folder, which must be empty or absent
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// A picture or a Tiled tileset to build its levels from [default: ours]
    #[arg(long, value_name = "SHEET")]
    tiles: Option<PathBuf>,

    #[command(flatten)]
    cut: CutOptions,
}

impl New {
    pub fn run(self) -> Outcome {
        let sheet = self.tiles.as_deref().map(|path| self.cut.sheet(path)).transpose()?;
        let notices = starter::create(&self.folder, sheet.as_ref())?;
        report(self.tiles.as_ref().unwrap_or(&self.folder), &notices);
        let folder = self.folder.display();
        print(format_args!(
            "Made a game of two levels in {folder}. Its hero is art/hero.png there, which you can replace. Next:\n  \
modex play {folder}\n  modex edit {folder} --mode modern\n  modex check {folder}\n  modex export {folder} --web -o game.html\n"
        ))
    }
}
