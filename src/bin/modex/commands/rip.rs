//! `modex rip`.

use std::path::PathBuf;

use clap::Args;
use modex::files::{LevelFile, LevelFormat};
use modex::formats::rip::RipOptions;
use modex::geom::{ParseGeomError, Point, Size, World};

use super::options::{report, wrong_usage};
use crate::Outcome;

/// Cut pictures, joined left to right, into distinct tiles and a level
#[derive(Args)]
#[command(after_help = "Examples:
  modex rip LEFT.PCX RIGHT.PCX -o LEVEL.LEV
  modex rip mock-up.png -o level.tmx --scale 3 --offset 6,0 --merge-flips")]
pub struct Rip {
    /// PNG, BMP or PCX pictures
    #[arg(required = true, value_name = "IMAGE")]
    images: Vec<PathBuf>,
    /// The level to write, as .lev or .tmx; its sheet goes beside it
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Write the sheet here instead
    #[arg(long, value_name = "SHEET")]
    tiles: Option<PathBuf>,
    /// The size of a tile, after --scale is undone
    #[arg(long, value_name = "N|WxH", default_value = "16", value_parser = parse_tile_size)]
    tile_size: Size<World>,
    /// Where the grid starts, in the pictures' own pixels
    #[arg(long, value_name = "X,Y", default_value = "0,0")]
    offset: Point,
    /// How many times the pictures are enlarged
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    scale: u32,
    /// Store a flipped or turned tile only once (TMX only)
    #[arg(long)]
    merge_flips: bool,
}

impl Rip {
    pub fn run(self) -> Outcome {
        match LevelFormat::of_path(&self.output) {
            Some(LevelFormat::Lev) if self.merge_flips => {
                wrong_usage("a LEV cannot store flips; --merge-flips needs a .tmx")
            }
            Some(LevelFormat::Lev | LevelFormat::Tmx) => {}
            _ => wrong_usage(&format!("{}: rip writes a .lev or a .tmx", self.output.display())),
        }
        let mut options = RipOptions::default();
        (options.tile, options.offset, options.scale, options.merge_flips) =
            (self.tile_size, self.offset, self.scale, self.merge_flips);
        let (file, found) = LevelFile::rip(&self.images, options)?;
        let notices = file.export(&self.output, self.tiles.as_deref())?;
        report(&self.output, found.notices.iter().chain(&notices));
        crate::print(format_args!("{}: {found}\n", self.output.display()))
    }
}

fn parse_tile_size(text: &str) -> Result<Size<World>, ParseGeomError> {
    text.parse().map(|side| Size::new(side, side)).or_else(|_| text.parse())
}
