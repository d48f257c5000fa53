//! Changing what applies to the whole level or to a whole layer, and adding sheets and backdrops.

use std::path::Path;

use modex::files::{EditableLevel, FileError, NewSheet};
use modex::level::{LayerStyle, Settings, Tile};
use modex::raster::Color;

use super::change::Change;
use super::level_document::Document;
use super::refusal::Attempt;

/// Refuses if the format cannot store properties.
pub fn check(document: &Document) -> Attempt {
    document.require_tmx("properties")
}

/// Refuses if the format has only its own sheets.
pub fn check_sheets(document: &Document) -> Attempt {
    document.require_tmx("other sheets or backdrops")
}

pub fn set_settings(document: &mut Document, settings: Settings) -> Attempt {
    check(document)?;
    if document.level().settings == settings {
        Ok(())
    } else {
        document.apply(Change::Settings(Box::new(settings)))
    }
}

/// Sets the style of the edited layer.
pub fn set_style(document: &mut Document, style: LayerStyle) -> Attempt {
    check(document)?;
    if document.layer_style() == style {
        return Ok(());
    }
    document.apply(Change::LayerStyle { layer: document.layer_index(), style })
}

/// Adds a sheet, and returns its first tile.
pub fn add_sheet(document: &mut Document, sheet: &NewSheet) -> Attempt<Tile> {
    check_sheets(document)?;
    replace_file(document, document.editable().with_sheet(sheet))?;
    Ok(document
        .level()
        .tileset()
        .sheets()
        .last()
        .map_or(Tile::EMPTY, |sheet| Tile::new(sheet.numbers.start)))
}

pub fn add_backdrop(document: &mut Document, picture: &Path) -> Attempt {
    check_sheets(document)?;
    let edited = document.layer().map(|layer| layer.id);
    replace_file(document, document.editable().with_backdrop(picture))?;
    if let Some(index) = document.level().layers().iter().position(|layer| Some(layer.id) == edited)
    {
        document.choose_layer(index);
    }
    Ok(())
}

fn replace_file(document: &mut Document, file: Result<EditableLevel, FileError>) -> Attempt {
    let file = file.map_err(|error| error.cause().to_string())?;
    document.apply(Change::File(Box::new(file)))
}

/// `color` as six hex digits.
pub fn hex_of(color: Color) -> String {
    let [red, green, blue, _] = color.to_rgba();
    format!("{red:02x}{green:02x}{blue:02x}")
}

pub fn opacity_percent(style: LayerStyle) -> u32 {
    (u32::from(style.tint.alpha()) * 100 + 127) / 255
}
