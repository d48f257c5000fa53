//! Finding the changes to a level that we do not write into the XML of a Tiled map that was read. A
//! save must refuse those, or they would be lost without a word.

use crate::geom::Point;
use crate::level::{Content, Layer, Level, Picture, Properties, Settings, Tileset};

/// Names, for a message, the first thing that we cannot write and that differs between `old` and
/// `new`.
pub(crate) fn unwritable_change(old: &Level, new: &Level) -> Option<&'static str> {
    if has_restyled_layer(old, new) {
        Some("a layer's tint, offset or picture")
    } else if unwritable_part(&old.settings) != unwritable_part(&new.settings) {
        Some("the level's settings")
    } else if first_tiles(old.tileset()) != first_tiles(new.tileset()) {
        Some("which sheets there are")
    } else {
        None
    }
}

fn has_restyled_layer(old: &Level, new: &Level) -> bool {
    for new_layer in new.layers() {
        for old_layer in old.layers() {
            if old_layer.id == new_layer.id && !have_same_look(old_layer, new_layer) {
                return true;
            }
        }
    }
    false
}

fn have_same_look(old: &Layer, new: &Layer) -> bool {
    old.style.tint.with_alpha(0) == new.style.tint.with_alpha(0)
        && (old.style.offset == new.style.offset || picture_of(old).is_some())
        && picture_of(old) == picture_of(new)
}

fn picture_of(layer: &Layer) -> Option<&Picture> {
    match &layer.content {
        Content::Picture(picture) => Some(picture),
        _ => None,
    }
}

fn unwritable_part(settings: &Settings) -> Settings {
    Settings {
        properties: Properties::default(),
        background: None,
        parallax_origin: Point::ZERO,
        ..settings.clone()
    }
}

/// The number of the first tile of each sheet.
fn first_tiles(tileset: &Tileset) -> Vec<u32> {
    tileset.sheets().iter().map(|sheet| sheet.numbers.start).collect()
}
