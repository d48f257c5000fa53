//! Finding the changes to a level that we do not write into the XML of a Tiled map that was read. A
//! save must refuse those, or they would be lost without a word.

use crate::level::{Content, Layer, Level, Picture, Properties, Settings, Tile, Tileset};

/// Names, for a message, the first thing that we cannot write and that differs between `old` and
/// `new`.
pub(crate) fn unwritable_change(old: &Level, new: &Level) -> Option<&'static str> {
    if has_restyled_layer(old, new) {
        Some("a layer's tint, offset, parallax or picture")
    } else if without_properties(&old.settings) != without_properties(&new.settings) {
        Some("the level's settings")
    } else if first_tiles(old.tileset()) != first_tiles(new.tileset()) {
        Some("which sheets there are")
    } else if has_changed_animation(old.tileset(), new.tileset()) {
        Some("an animation")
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
    old.style.tint == new.style.tint
        && old.style.offset == new.style.offset
        && old.style.parallax == new.style.parallax
        && picture_of(old) == picture_of(new)
}

fn picture_of(layer: &Layer) -> Option<&Picture> {
    match &layer.content {
        Content::Picture(picture) => Some(picture),
        _ => None,
    }
}

fn without_properties(settings: &Settings) -> Settings {
    Settings { properties: Properties::default(), ..settings.clone() }
}

/// The number of the first tile of each sheet.
fn first_tiles(tileset: &Tileset) -> Vec<u32> {
    tileset.sheets().iter().map(|sheet| sheet.numbers.start).collect()
}

fn has_changed_animation(old: &Tileset, new: &Tileset) -> bool {
    let numbers = new.sheets().iter().flat_map(|sheet| sheet.numbers.clone());
    numbers.map(Tile::new).any(|tile| old.animation(tile) != new.animation(tile))
}
