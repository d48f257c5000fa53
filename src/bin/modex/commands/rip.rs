//! `modex rip`: cuts pictures into distinct tiles, and writes the level that they make.

use std::path::PathBuf;

use clap::Args;
use modex::files::{LevelFile, LevelFormat};
use modex::formats::rip::RipOptions;
use modex::geom::{ParseGeomError, Point, Size, World};

use super::output::{Outcome, print, report, wrong_usage};

/// Cut pictures, joined left to right, into distinct tiles and a level
#[derive(Args)]
#[command(after_help = "Examples:
  modex rip LEFT.PCX RIGHT.PCX -o LEVEL.LEV
  modex rip mock-up.png -o level.tmx --scale 3 --offset 6,0 --merge-flips")]
pub struct Rip {
    /// PNG, BMP, PCX, GIF, JPEG, TGA, WebP or Aseprite pictures
    #[arg(required = true, value_name = "IMAGE")]
    images: Vec<PathBuf>,
    /// The level to write, as .lev, .tmx or .tmj; its sheet goes beside it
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
        self.check_output_format();
        let (file, ripped) = LevelFile::rip(&self.images, self.rip_options())?;
        let export_notices = file.export(&self.output, self.tiles.as_deref())?;
        report(&self.output, &ripped.notices);
        report(&self.output, &export_notices);
        print(format_args!("{}: {ripped}\n", self.output.display()))
    }

    fn check_output_format(&self) {
        match LevelFormat::of_path(&self.output) {
            Some(LevelFormat::Lev) if self.merge_flips => {
                wrong_usage("a LEV cannot store flips; --merge-flips needs a .tmx")
            }
            Some(LevelFormat::Lev | LevelFormat::Tmx | LevelFormat::Tmj) => {}
            _ => wrong_usage(&format!(
                "{}: rip writes a .lev, a .tmx or a .tmj",
                self.output.display()
            )),
        }
    }

    fn rip_options(&self) -> RipOptions {
        let mut options = RipOptions::default();
        options.tile = self.tile_size;
        options.offset = self.offset;
        options.scale = self.scale;
        options.merge_flips = self.merge_flips;
        options
    }
}

/// Reads `WxH`, or one number for a square.
fn parse_tile_size(text: &str) -> Result<Size<World>, ParseGeomError> {
    match text.parse() {
        Ok(side) => Ok(Size::new(side, side)),
        Err(_) => text.parse(),
    }
}
