//! `modex info`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::Args;
use modex::files::{self, FileError, LevelFile};
use modex::formats::att;
use modex::formats::image::{self, ImageFormat};
use modex::formats::lev::{self, Header, SheetKind};
use modex::level::{Attributes, Layer, Tile, book};
use serde_json::{Value, json};

use super::options::{SheetOption, report};
use crate::Outcome;

/// Describe a level or a picture, and say whether it fits the 1994 limits
#[derive(Args)]
#[command(after_help = "Examples:
  modex info CASTLE.LEV
  modex info level.tmx --json")]
pub struct Info {
    /// A level, a picture, or an ATT, LST or GAME.DAT file
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    sheet: SheetOption,
}

impl Info {
    pub fn run(self) -> Outcome {
        let path = &files::resolve(&self.file)?;
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let facts = match extension.to_str() {
            _ if ImageFormat::of_path(path).is_some() => describe_picture(path)?,
            Some("att") => describe_attributes(path)?,
            Some("dat") => describe_game(path)?,
            Some("lst") => describe_sprites(path)?,
            _ => describe_level(&self.sheet.open(&self.file)?),
        };
        if self.json {
            return crate::print(format_args!("{facts}\n"));
        }
        for (name, value) in facts.as_object().into_iter().flatten() {
            if let Some(value) = in_words(value) {
                crate::print(format_args!(
                    "{:<17} {value}\n",
                    format!("{}:", name.replace('_', " "))
                ))?;
            }
        }
        Ok(())
    }
}

/// A value as people read it, unless there is nothing to say.
fn in_words(value: &Value) -> Option<String> {
    Some(match value {
        Value::Null => return None,
        Value::Bool(true) => "yes".into(),
        Value::Bool(false) => "no".into(),
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            items.iter().filter_map(in_words).reduce(|all, next| all + "; " + &next)?
        }
        other => other.to_string(),
    })
}

fn describe_level(file: &LevelFile) -> Value {
    report(file.path(), file.notices());
    let level = file.level();
    let used: HashSet<Tile> =
        level.layers().iter().filter_map(Layer::tiles).flat_map(|grid| grid.used()).collect();
    let arts: Vec<_> = used.iter().filter_map(|&tile| level.tileset().art(tile)).collect();
    let mut colors = HashSet::new();
    for art in &arts {
        colors
            .extend(art.colors().rows().flatten().copied().filter(|color| !color.is_transparent()));
    }
    let reasons = lev::reasons_unfit(level);
    json!({
        "format": file.format().name(),
        "header": Header::of(level).map(Header::name),
        "columns": level.size().width,
        "rows": level.size().height,
        "tile_width": level.tile_size().width,
        "tile_height": level.tile_size().height,
        "layers": level.layers().len(),
        "tiles": arts.len(),
        "colours": colors.len(),
        "objects": level.objects().count(),
        "files": Vec::from_iter(file.sources().map(|path| path.to_string_lossy())),
        "fits_1994_limits": reasons.is_empty(),
        "reasons": reasons,
    })
}

fn describe_picture(path: &Path) -> Result<Value, FileError> {
    let bytes = files::read(path, image::MAX_BYTES)?;
    let picture = image::decode(&bytes).map_err(FileError::at(path))?;
    let (colors, kind) = (picture.distinct_colors(), SheetKind::of_size(picture.size()));
    let reasons = [
        kind.is_none().then_some("a sheet is 320x192, 320x200 or 64x112"),
        (colors.len() > 256).then_some("a sheet has at most 256 colours"),
    ];
    let reasons: Vec<_> = reasons.into_iter().flatten().collect();
    Ok(json!({
        "format": ImageFormat::of_bytes(&bytes).map(ImageFormat::name),
        "width": picture.size().width,
        "height": picture.size().height,
        "colours": colors.len(),
        "palette_entries": picture.as_indexed().map(|indexed| indexed.entries().len()),
        "transparency": colors.iter().any(|color| color.alpha() < u8::MAX),
        "tiles": kind.map(SheetKind::tiles),
        "fits_1994_limits": reasons.is_empty(),
        "reasons": reasons,
    }))
}

fn describe_sprites(path: &Path) -> Result<Value, FileError> {
    let sizes: Vec<_> = super::convert::read_list(path)?
        .iter()
        .map(|sprite| sprite.pixels.size().to_string())
        .collect();
    Ok(json!({ "format": "LST", "sprites": sizes.len(), "sizes": sizes }))
}

fn describe_attributes(path: &Path) -> Result<Value, FileError> {
    let bytes = files::read(path, book::BACKGROUND_TILES.into())?;
    let is_foreground = bytes.len() == book::FOREGROUND_TILES as usize;
    let tiles = if is_foreground { book::FOREGROUND_TILES } else { book::BACKGROUND_TILES };
    let attributes = att::decode(&bytes, tiles).map_err(FileError::at(path))?;
    let solid = attributes.iter().filter(|tile| tile.intersects(Attributes::SOLID));
    Ok(
        json!({ "format": "ATT", "tiles": tiles, "solid_tiles": solid.count(), "fits_1994_limits": true }),
    )
}

fn describe_game(path: &Path) -> Result<Value, FileError> {
    let game = files::read_game_dat(path)?;
    let levels: Vec<_> = game.levels().collect();
    if levels.is_empty() {
        return Err(FileError::new(path, "it lists no levels, so it is not a GAME.DAT"));
    }
    Ok(json!({ "format": "GAME.DAT", "levels": levels }))
}
