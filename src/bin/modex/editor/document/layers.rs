//! Adding, removing, ordering, naming and hiding layers. Each acts on the edited layer.
//!
//! A LEV is a level in the 1994 format, which has only a background and perhaps a foreground, each
//! with its own sheet of tiles. Anything more needs Tiled's format, TMX.

use modex::level::{Content, Depth, Layer, LayerStyle, Level, Tile, TileGrid, book};

use super::cells::NO_FOREGROUND;
use super::change::Change;
use super::level_document::Document;
use super::refusal::Attempt;

/// A LEV has its background in layer 0, and may have a foreground in this one.
pub const LEV_FOREGROUND: usize = 1;

/// Adds an empty layer of tiles over the edited one, and chooses it.
pub fn add(document: &mut Document) -> Attempt {
    let count = document.level().layers().len();
    if document.is_lev() && (count == 1 || lacks_foreground_sheet(document)) {
        return complete_lev_foreground(document);
    }
    document.require_tmx("layers other than a background and a foreground")?;

    let level = document.level();
    let style = LayerStyle::at(document.layer_style().depth);
    let layer = Layer::new(unused_name(level), style, empty_tiles(level));
    let index = count.min(document.layer_index() + 1);
    insert(document, index, layer)?;
    document.choose_layer(index);
    Ok(())
}

pub fn lacks_foreground_sheet(document: &Document) -> bool {
    let first_tile = Tile::new(book::FIRST_FOREGROUND);
    document.is_lev() && document.level().tileset().art(first_tile).is_none()
}

pub fn remove(document: &mut Document) -> Attempt {
    let tile_layers = document.level().layers().iter().filter_map(Layer::tiles).count();
    let is_of_tiles = document.layer().is_none_or(|layer| layer.tiles().is_some());
    if is_of_tiles && tile_layers <= 1 {
        return Err("A level needs one layer of tiles".into());
    }
    let index = document.layer_index();
    if index == 0 {
        document.require_tmx("a foreground with no background")?;
    }
    document.apply(Change::RemoveLayer { index })?;
    document.choose_layer(index.saturating_sub(1));
    Ok(())
}

/// Moves the layer one place toward that depth. The sprites count as one place in the order,
/// between the layers behind them and those in front.
pub fn move_toward(document: &mut Document, depth: Depth) -> Attempt {
    document.require_tmx("its layers in another order")?;
    let mut style = edited_layer(document)?.style;
    let index = document.layer_index();
    let next = match depth {
        Depth::Front => index + 1,
        Depth::Behind => index.wrapping_sub(1),
    };

    let neighbour = document.level().layers().get(next);
    if neighbour.is_some_and(|neighbour| neighbour.style.depth == style.depth) {
        document.apply(Change::SwapLayers { lower: index.min(next) })?;
        document.choose_layer(next);
        return Ok(());
    }
    if style.depth != depth {
        style.depth = depth;
        return document.apply(Change::LayerStyle { layer: index, style });
    }
    match depth {
        Depth::Front => Err("It is the top layer".into()),
        Depth::Behind => Err("It is the bottom layer".into()),
    }
}

pub fn rename(document: &mut Document, name: &str) -> Attempt {
    check_names(document)?;
    if edited_layer(document)?.name == name {
        return Ok(());
    }
    document.apply(Change::LayerName { layer: document.layer_index(), name: name.to_owned() })
}

/// Refuses if the format cannot store the names of layers.
pub fn check_names(document: &Document) -> Attempt {
    document.require_tmx("names for its layers")
}

/// Hides a `layer`, or shows it. A LEV does not store that, so there it is no edit.
pub fn toggle_visible(document: &mut Document, layer: usize) -> Attempt {
    let mut style = document.level().layers().get(layer).ok_or("The level has no layers")?.style;
    style.visible = !style.visible;
    let change = Change::LayerStyle { layer, style };
    if document.is_lev() { document.apply_unrecorded(change) } else { document.apply(change) }
}

pub(super) fn insert(document: &mut Document, index: usize, layer: Layer) -> Attempt {
    document.apply(Change::InsertLayer { index, layer: Box::new(layer) })
}

/// Gives a LEV whichever it lacks of a foreground layer and a sheet for it.
fn complete_lev_foreground(document: &mut Document) -> Attempt {
    let level = document.level();
    let cells = level.size().bounds();
    if level.layers().len() == 1 {
        let layer = Layer::new("Foreground", LayerStyle::at(Depth::Front), empty_tiles(level));
        insert(document, LEV_FOREGROUND, layer)?;
        for y in 0..cells.bottom {
            document.paint(LEV_FOREGROUND, y, 0..cells.right, NO_FOREGROUND);
        }
    }
    if lacks_foreground_sheet(document) {
        document.apply(Change::ForegroundSheet { is_there: true })?;
    }
    document.choose_layer(LEV_FOREGROUND);
    Ok(())
}

fn empty_tiles(level: &Level) -> Content {
    Content::Tiles(TileGrid::empty(level.size()))
}

fn unused_name(level: &Level) -> String {
    let mut number = level.layers().len();
    loop {
        number += 1;
        let name = format!("Layer {number}");
        if level.layers().iter().all(|layer| layer.name != name) {
            return name;
        }
    }
}

fn edited_layer(document: &Document) -> Attempt<&Layer> {
    Ok(document.layer().ok_or("The level has no layers")?)
}
