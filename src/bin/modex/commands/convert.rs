//! `modex convert`: writes a level, a picture or a sprite list in another format.
//!
//! A LEV is a level of the 1994 engine that modex follows, and a PML is one of the game Purple
//! Martians. A sheet is the picture that holds a level's tiles.

use std::path::{Path, PathBuf};

use clap::Args;
use modex::files::{self, FileError, LevelFormat, Storage};
use modex::formats::image::ImageFormat;
use modex::formats::lst;
use modex::raster::{Color, IndexedImage, Palette};

use super::options::SheetOption;
use super::output::{Outcome, report, wrong_usage};

const NO_PALETTE: &str =
    "a sprite list has no palette, so these are greys; --tiles lends that of a picture";

/// Convert a level to a level, or a picture to a picture, by extension
#[derive(Args)]
#[command(after_help = "Examples:
  modex convert CASTLE.LEV castle.tmx
  modex convert level.tmx level.h
  modex convert TILES.PCX tiles.png")]
#[command(mut_arg("tiles", |tiles| tiles.help("The sheet of a LEV or PML that is read, or a sprite list's palette; else the sheet to write")))]
pub struct Convert {
    /// A level (.lev, .tmx, .tmj, .json, .ldtk, .pml), a picture (.png, .bmp, .pcx, .gif, .jpg, .tga, .webp, .aseprite) or a sprite list (.lst)
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A level (.lev, .tmx, .tmj, .csv, .bin, .h) or a picture (.png, .bmp, .pcx)
    #[arg(value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    sheet: SheetOption,
}

impl Convert {
    pub fn run(self) -> Outcome {
        let writes_picture = ImageFormat::of_path(&self.output).is_some();
        let notices = if writes_picture { self.write_picture()? } else { self.write_level()? };
        report(&self.output, &notices);
        Ok(())
    }

    /// Returns what the user should know of the level that was written.
    fn write_level(&self) -> Result<Vec<String>, FileError> {
        let mut sheet_to_read = None;
        let mut sheet_to_write = None;
        // Maps and pictures bring their own tiles, so for them `--tiles` names an output.
        match LevelFormat::of_path(&self.input) {
            Some(LevelFormat::Lev | LevelFormat::Pml) | None => {
                sheet_to_read = self.sheet.tiles.clone()
            }
            Some(_) => sheet_to_write = self.sheet.tiles.as_deref(),
        }
        let file = self.sheet.open_with_sheet(&self.input, sheet_to_read)?;
        let notices = file.export(&self.output, sheet_to_write)?;
        report(&self.input, file.notices());
        Ok(notices)
    }

    /// Returns what the user should know of the picture that was written.
    fn write_picture(&self) -> Result<Vec<String>, FileError> {
        if self.input.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lst")) {
            return self.write_sprite_sheet();
        }
        match LevelFormat::of_path(&self.input) {
            Some(LevelFormat::Picture) | None => files::convert_image(&self.input, &self.output),
            Some(_) => wrong_usage(
                "convert makes a level of a level; `modex render` makes a picture of one",
            ),
        }
    }

    fn write_sprite_sheet(&self) -> Result<Vec<String>, FileError> {
        let sprites = read_sprite_list(&self.input)?;
        let sheet = lst::lay_out(&sprites).map_err(FileError::at(&self.input))?;
        let count = sprites.len();
        let cell_width = sheet.size().width / count as u32;
        let mut notices = vec![format!("{count} sprites, each in a cell {cell_width} pixels wide")];
        let mut palette = match &self.sheet.tiles {
            Some(picture) => palette_of(picture).map_err(FileError::at(&self.input))?,
            None => {
                notices.push(NO_PALETTE.to_owned());
                grey_palette()
            }
        };
        // Sprites are clear wherever their index is 0.
        palette[0] = palette[0].with_alpha(0);
        let picture = IndexedImage::new(sheet, palette).into();
        notices.extend(files::write_image(&self.output, &picture)?);
        Ok(notices)
    }
}

/// Reads the sprites of an LST file.
pub fn read_sprite_list(path: &Path) -> Result<Vec<lst::ListedSprite>, FileError> {
    let bytes = Storage::disk().read(path, lst::MAX_BYTES)?;
    lst::decode(&bytes).map_err(FileError::at(path))
}

fn palette_of(path: &Path) -> Result<Palette, FileError> {
    match files::read_image(path)?.as_indexed() {
        Some(indexed) => Ok(indexed.palette().clone()),
        None => Err(FileError::new(path, "it has no palette")),
    }
}

/// The 1994 game's sprites keep to the first 32 entries, so those run from black to nearly white.
fn grey_palette() -> Palette {
    Palette::from_fn(|index| {
        let brightness = index.rotate_left(3);
        Color::rgb(brightness, brightness, brightness)
    })
}
