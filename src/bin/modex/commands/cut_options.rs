//! The options that say how a new level's sheet is cut into tiles.

use std::path::Path;

use clap::Args;
use modex::files::{self, FileError, NewSheet};
use modex::geom::Size;
use modex::level::MAX_TILE_SIDE;
use modex::raster::{Color, Layout};

use super::output::report;

#[derive(Args)]
#[command(next_help_heading = "How --tiles is cut, for a new game or a new Tiled map")]
pub struct CutOptions {
    /// The size of a tile, in pixels [default: guessed from the picture]
    #[arg(long, value_name = "N|WxH", value_parser = parse_tile_size, requires = "tiles")]
    tile_size: Option<Size>,

    /// The pixels before the first column, and above the first row
    #[arg(long, value_name = "N", requires = "tiles")]
    margin: Option<u16>,

    /// The pixels between tiles
    #[arg(long, value_name = "N", requires = "tiles")]
    spacing: Option<u16>,

    /// The colour that is to be transparent [default: ff00ff]
    #[arg(long, alias = "key-colour", value_name = "RRGGBB", value_parser = parse_color, requires = "tiles")]
    key_color: Option<Color>,
}

impl CutOptions {
    pub fn is_empty(&self) -> bool {
        !self.has_layout() && self.key_color.is_none()
    }

    /// The sheet at `path`, cut as the options say. If they say nothing, a notice tells of the guess.
    pub fn sheet(&self, path: &Path) -> Result<NewSheet, FileError> {
        let mut layout = Layout::packed(self.tile_size.unwrap_or(Size::new(16, 16)));
        layout.margin = self.margin.unwrap_or(0).into();
        layout.spacing = self.spacing.unwrap_or(0).into();
        if NewSheet::is_tileset(path) && !self.is_empty() {
            return Err(FileError::new(path, "a tileset says for itself how it is cut"));
        }
        if NewSheet::is_tileset(path) {
            return Ok(NewSheet::new(path, layout));
        }
        let mut sheet = NewSheet::guess(path, &files::read_image(path)?);
        if self.has_layout() {
            sheet.layout = layout;
        } else {
            let Layout { cell, margin, spacing, .. } = sheet.layout;
            let guess = format!(
                "it is cut into tiles of {cell}, with margin {margin} and spacing {spacing}; --tile-size says otherwise"
            );
            report(path, &[guess]);
        }
        if self.key_color.is_some() {
            sheet.key_color = self.key_color;
        } else if sheet.key_color.is_some() {
            report(
                path,
                &["its magenta is taken to be transparent; --key-color says otherwise".to_owned()],
            );
        }
        Ok(sheet)
    }

    fn has_layout(&self) -> bool {
        self.tile_size.is_some() || self.margin.is_some() || self.spacing.is_some()
    }
}

fn parse_tile_size(text: &str) -> Result<Size, String> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_TILE_SIDE).contains(side));
    let size = side(width).zip(side(height)).map(|(width, height)| Size::new(width, height));
    size.ok_or(format!("it must be N or WxH, each from 1 to {MAX_TILE_SIDE}"))
}

fn parse_color(text: &str) -> Result<Color, &'static str> {
    Color::from_hex(text).ok_or("a colour is six hex digits, such as ff00ff")
}
