//! `modex convert`.

use std::path::{Path, PathBuf};

use clap::Args;
use modex::files::{self, FileError, LevelFile, LevelFormat};
use modex::formats::image::ImageFormat;
use modex::formats::lst;
use modex::raster::{Color, IndexedImage, Palette};

use super::options::{report, wrong_usage};
use crate::Outcome;

/// Convert a level to a level, or a picture to a picture, by extension
#[derive(Args)]
#[command(after_help = "Examples:
  modex convert CASTLE.LEV castle.tmx
  modex convert level.tmx level.h
  modex convert TILES.PCX tiles.png")]
pub struct Convert {
    /// A level (.lev, .tmx, .pml), a picture (.png, .bmp, .pcx) or a sprite list (.lst)
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A level (.lev, .tmx, .csv, .bin, .h) or a picture (.png, .bmp, .pcx)
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The sheet of a LEV or PML that is read, or a sprite list's palette; else the sheet to write
    #[arg(long, value_name = "SHEET")]
    tiles: Option<PathBuf>,
}

impl Convert {
    pub fn run(self) -> Outcome {
        let is_list =
            self.input.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lst"));
        let notices = match (LevelFormat::of_path(&self.input), ImageFormat::of_path(&self.output))
        {
            (_, Some(_)) if is_list => self.sprite_list()?,
            (Some(LevelFormat::Picture) | None, Some(_)) => {
                files::convert_image(&self.input, &self.output)?
            }
            (Some(_), Some(_)) => wrong_usage(
                "convert makes a level of a level; `modex render` makes a picture of one",
            ),
            (format, None) => {
                let reads_sheet = !matches!(format, Some(LevelFormat::Tmx | LevelFormat::Picture));
                let tiles = self.tiles.as_deref();
                let file = LevelFile::open(&self.input, tiles.filter(|_| reads_sheet))?;
                let notices = file.export(&self.output, tiles.filter(|_| !reads_sheet))?;
                report(&self.input, file.notices());
                notices
            }
        };
        report(&self.output, &notices);
        Ok(())
    }

    fn sprite_list(&self) -> Result<Vec<String>, FileError> {
        let sprites = read_list(&self.input)?;
        let sheet = lst::lay_out(&sprites).map_err(FileError::at(&self.input))?;
        let mut notices = vec![format!(
            "{} sprites, each in a cell {} pixels wide",
            sprites.len(),
            sheet.size().width / sprites.len() as u32
        )];
        let mut palette = match &self.tiles {
            Some(path) => {
                let picture = files::read_image(path).map_err(FileError::at(&self.input))?;
                let indexed =
                    picture.as_indexed().ok_or_else(|| FileError::new(path, "it has no palette"));
                indexed.map_err(FileError::at(&self.input))?.palette().clone()
            }
            None => {
                notices.push("a sprite list has no palette, so these are greys; --tiles lends that of a picture".into());
                // The game's sprites keep to the first 32 entries.
                let grey = |level: u8| Color::rgb(level, level, level);
                Palette::from_fn(|index| grey(index.rotate_left(3)))
            }
        };
        palette[0] = palette[0].with_alpha(0);
        notices
            .extend(files::write_image(&self.output, &IndexedImage::new(sheet, palette).into())?);
        Ok(notices)
    }
}

pub fn read_list(path: &Path) -> Result<Vec<lst::ListedSprite>, FileError> {
    let found = files::resolve(path)?;
    lst::decode(&files::read(&found, lst::MAX_BYTES)?).map_err(FileError::at(path))
}
