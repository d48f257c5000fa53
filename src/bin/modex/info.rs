//! `modex info`.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use modex::files::{self, FileError, LevelFile};
use modex::formats::att;
use modex::formats::lev::Header;
use modex::formats::pcx::PcxReader;
use modex::formats::sheet::SheetKind;
use modex::level::{Depth, Level, Side, Tile, book};
use serde_json::{Value, json};

use crate::Outcome;
use crate::options::SheetOption;

/// Describe a level, a sheet, its attributes or a GAME.DAT
#[derive(Args)]
pub struct Info {
    /// A LEV, PCX, ATT or GAME.DAT file
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    sheet: SheetOption,
}

impl Info {
    pub fn run(self) -> Outcome {
        let path = &files::find(&self.file)?.unwrap_or_else(|| self.file.clone());
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let facts = match extension.to_str() {
            Some("pcx") => describe_picture(path)?,
            Some("att") => describe_attributes(path)?,
            Some("dat") => describe_game(path)?,
            _ => describe_level(&self.sheet.open(&self.file)?),
        };
        let mut output = io::stdout().lock();
        if self.json {
            return Ok(writeln!(output, "{facts}")?);
        }
        for (name, value) in facts.as_object().into_iter().flatten() {
            if let Some(value) = in_words(value) {
                writeln!(output, "{:<19} {value}", format!("{}:", name.replace('_', " ")))?;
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
    let level = file.level();
    let used: HashSet<Tile> =
        level.layers().iter().flat_map(|layer| layer.tiles()).copied().collect();
    let arts: Vec<_> = used.iter().filter_map(|&tile| level.tileset().art(tile)).collect();
    let mut colors = HashSet::new();
    for art in &arts {
        colors
            .extend(art.colors().rows().flatten().copied().filter(|color| !color.is_transparent()));
    }
    let reasons = reasons_unfit(level);
    json!({
        "format": "LEV",
        "header": match file.header() {
            Header::Bits32 => "32-bit",
            Header::Absent => "none",
            _ => "16-bit",
        },
        "columns": level.size().width,
        "rows": level.size().height,
        "tile_width": level.tile_size().width,
        "tile_height": level.tile_size().height,
        "layers": level.layers().len(),
        "tiles": arts.len(),
        "colours": colors.len(),
        "sheet": file.sheet_path().map(Path::to_string_lossy),
        "foreground_sheet": file.foreground_sheet_path().map(Path::to_string_lossy),
        "fits_1994_limits": reasons.is_empty(),
        "reasons": reasons,
    })
}

fn reasons_unfit(level: &Level) -> Vec<String> {
    let mut reasons = Vec::new();
    if !level.size().fits_in(book::LARGEST_LEVEL) {
        reasons.push(format!(
            "{} cells; the 1994 programs load {}",
            level.size(),
            book::LARGEST_LEVEL
        ));
    }
    let tiles = level.layers_at(Depth::Behind).flat_map(|layer| layer.tiles());
    let past_the_sheet = tiles.filter(|&&tile| book::place_on_sheet(tile).is_none()).count();
    if past_the_sheet > 0 {
        reasons.push(format!(
            "{past_the_sheet} cells use tiles past the sheet's {}",
            book::BACKGROUND_TILES
        ));
    }
    reasons
}

fn describe_picture(path: &Path) -> Result<Value, FileError> {
    let image = PcxReader::new(files::open(path)?)
        .and_then(PcxReader::decode)
        .map_err(FileError::at(path))?;
    let indices = image.indices();
    let colors: HashSet<_> =
        indices.rows().flatten().map(|&index| image.palette()[index]).collect();
    let kind = SheetKind::of_size(indices.size());
    Ok(json!({
        "format": "PCX",
        "width": indices.size().width,
        "height": indices.size().height,
        "colours": colors.len(),
        "tiles": kind.map(SheetKind::tiles),
        "fits_1994_limits": kind.is_some(),
        "reasons": Vec::from_iter(kind.is_none().then_some("a sheet is 320x192, 320x200 or 64x112")),
    }))
}

fn describe_attributes(path: &Path) -> Result<Value, FileError> {
    let bytes = files::read(path, book::BACKGROUND_TILES.into())?;
    let is_foreground = bytes.len() == book::FOREGROUND_TILES as usize;
    let tiles = if is_foreground { book::FOREGROUND_TILES } else { book::BACKGROUND_TILES };
    let attributes = att::decode(&bytes, tiles).map_err(FileError::at(path))?;
    let solid = attributes.iter().filter(|tile| Side::ALL.iter().any(|&side| tile.is_solid(side)));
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
