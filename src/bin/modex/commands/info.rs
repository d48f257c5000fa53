//! `modex info`: gathers the facts of a file as one JSON object, and prints that or a table of it.
//!
//! The 1994 limits are those of the book *Action Arcade Adventure Set*. Among its files, an ATT has
//! the attributes of tiles, an LST has sprites, and `GAME.DAT` lists a game's levels.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::Args;
use modex::files::{FileError, LevelFile, Storage};
use modex::formats::aseprite::{self, Animation, Tag};
use modex::formats::att;
use modex::formats::game_dat::{self, GameDat};
use modex::formats::image::{self, ImageFormat};
use modex::formats::lev::{self, Header, SheetKind};
use modex::level::ground::Ground;
use modex::level::{Attributes, Layer, Level, Tile, book};
use modex::raster::Art;
use serde_json::{Value, json};

use super::convert::read_sprite_list;
use super::ground_options::GroundOptions;
use super::options::SheetOption;
use super::output::{Outcome, print, report};

/// The columns that a fact's name is padded to.
const LABEL_WIDTH: usize = 17;
const PALETTE_ENTRIES: usize = 256;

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
    #[command(flatten)]
    ground: GroundOptions,
}

impl Info {
    pub fn run(self) -> Outcome {
        let facts = self.facts()?;
        if self.json { print(format_args!("{facts}\n")) } else { print_table(&facts) }
    }

    fn facts(&self) -> Result<Value, FileError> {
        let found = Storage::disk().find(&self.file)?;
        let path = found.as_deref().unwrap_or(&self.file);
        if ImageFormat::of_path(path).is_some() {
            return describe_picture(path);
        }
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("att") => describe_attributes(path),
            Some("dat") => describe_game(path),
            Some("lst") => describe_sprites(path),
            _ => {
                let mut file = self.sheet.open(&self.file)?;
                self.ground.apply(&mut file)?;
                report(file.path(), file.notices());
                Ok(describe_level(&file))
            }
        }
    }
}

/// Prints a line for each fact that has something to say.
fn print_table(facts: &Value) -> Outcome {
    let Some(facts) = facts.as_object() else { return Ok(()) };
    for (name, value) in facts {
        if let Some(words) = in_words(value) {
            let label = format!("{}:", name.replace('_', " "));
            print(format_args!("{label:<LABEL_WIDTH$} {words}\n"))?;
        }
    }
    Ok(())
}

/// A value as people read it, unless there is nothing to say.
fn in_words(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::Bool(true) => Some("yes".to_owned()),
        Value::Bool(false) => Some("no".to_owned()),
        Value::String(text) => Some(text.clone()),
        Value::Array(items) => {
            let words: Vec<_> = items.iter().filter_map(in_words).collect();
            if words.is_empty() { None } else { Some(words.join("; ")) }
        }
        other => Some(other.to_string()),
    }
}

fn describe_level(file: &LevelFile) -> Value {
    let level = file.level();
    let arts = art_in_use(level);
    let files: Vec<_> = file.sources().map(Path::to_string_lossy).collect();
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
        "colours": count_visible_colors(&arts),
        "objects": level.objects().count(),
        "levels": (!file.level_names().is_empty()).then(|| file.level_names()),
        "layer_names": level.layers().iter().map(|layer| &layer.name).collect::<Vec<_>>(),
        "played_as": Ground::of(level).summary(),
        "files": files,
        "fits_1994_limits": reasons.is_empty(),
        "reasons": reasons,
    })
}

/// The art of each distinct tile that some cell holds.
fn art_in_use(level: &Level) -> Vec<&Art> {
    let mut used: HashSet<Tile> = HashSet::new();
    for grid in level.layers().iter().filter_map(Layer::tiles) {
        used.extend(grid.used());
    }
    used.into_iter().filter_map(|tile| level.tileset().art(tile)).collect()
}

fn count_visible_colors(arts: &[&Art]) -> usize {
    let mut colors = HashSet::new();
    for art in arts {
        for &color in art.colors().rows().flatten() {
            if !color.is_transparent() {
                colors.insert(color);
            }
        }
    }
    colors.len()
}

fn describe_picture(path: &Path) -> Result<Value, FileError> {
    let bytes = Storage::disk().read(path, image::MAX_BYTES)?;
    let mut notices = Vec::new();
    let picture = image::decode_file(&bytes, path, &mut notices).map_err(FileError::at(path))?;
    report(path, &notices);
    let format = ImageFormat::of_file(&bytes, path);
    let mut animation = None;
    if format == Some(ImageFormat::Aseprite) {
        animation = Some(aseprite::decode(&bytes).map_err(FileError::at(path))?);
    }
    let colors = picture.distinct_colors();
    let kind = SheetKind::of_size(picture.size());
    let mut reasons = Vec::new();
    if kind.is_none() {
        reasons.push("a sheet is 320x192, 320x200 or 64x112");
    }
    if colors.len() > PALETTE_ENTRIES {
        reasons.push("a sheet has at most 256 colours");
    }
    Ok(json!({
        "format": format.map(ImageFormat::name),
        "width": picture.size().width,
        "height": picture.size().height,
        "colours": colors.len(),
        "palette_entries": picture.as_indexed().map(|indexed| indexed.entries().len()),
        "transparency": colors.iter().any(|color| color.alpha() < u8::MAX),
        "frames": animation.as_ref().map(|animation| animation.frames.len()),
        "durations_ms": animation.as_ref().map(durations_of),
        "tags": animation.as_ref().map(tags_of),
        "tiles": kind.map(SheetKind::tiles),
        "fits_1994_limits": reasons.is_empty(),
        "reasons": reasons,
    }))
}

fn durations_of(animation: &Animation) -> Vec<u32> {
    animation.frames.iter().map(|frame| frame.milliseconds).collect()
}

/// Each tag with its frames, which are counted from 1 as Aseprite shows them.
fn tags_of(animation: &Animation) -> Vec<String> {
    let describe = |tag: &Tag| format!("{} {}-{}", tag.name, tag.frames.start + 1, tag.frames.end);
    animation.tags.iter().map(describe).collect()
}

fn describe_sprites(path: &Path) -> Result<Value, FileError> {
    let sprites = read_sprite_list(path)?;
    let sizes: Vec<_> = sprites.iter().map(|sprite| sprite.pixels.size().to_string()).collect();
    Ok(json!({ "format": "LST", "sprites": sizes.len(), "sizes": sizes }))
}

fn describe_attributes(path: &Path) -> Result<Value, FileError> {
    let bytes = Storage::disk().read(path, book::BACKGROUND_TILES.into())?;
    let is_foreground = bytes.len() == book::FOREGROUND_TILES as usize;
    let tiles = if is_foreground { book::FOREGROUND_TILES } else { book::BACKGROUND_TILES };
    let attributes = att::decode(&bytes, tiles).map_err(FileError::at(path))?;
    let solid = attributes.iter().filter(|tile| tile.intersects(Attributes::SOLID));
    Ok(json!({
        "format": "ATT",
        "tiles": tiles,
        "solid_tiles": solid.count(),
        "fits_1994_limits": true,
    }))
}

fn describe_game(path: &Path) -> Result<Value, FileError> {
    let game = GameDat::decode(&Storage::disk().read(path, game_dat::MAX_BYTES)?);
    let levels: Vec<_> = game.levels().collect();
    if levels.is_empty() {
        return Err(FileError::new(path, "it lists no levels, so it is not a GAME.DAT"));
    }
    Ok(json!({ "format": "GAME.DAT", "levels": levels }))
}
