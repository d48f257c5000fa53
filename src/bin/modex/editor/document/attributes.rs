//! Changing what tiles do in play: solid sides, ladders, hazards and breakable blocks.
//!
//! Attributes belong to a tile, wherever it is used. A level may also have a layer of flags: tiles
//! that are never drawn, and whose attributes replace those of the other layers in their cell.

use modex::geom::Cell;
use modex::level::{Attributes, Content, Layer, Tile};

use super::change::Change;
use super::level_document::Document;
use super::refusal::Attempt;

/// The tile whose attributes count in a cell, and the layer that holds it.
struct ActingTile {
    layer: usize,
    tile: Tile,
}

/// The attributes that [`set`] would replace in `cell`, if a tile is there.
pub fn at(document: &Document, cell: Cell) -> Option<Attributes> {
    let acting = acting_tile(document, cell)?;
    let stored = document.level().tileset().attributes(acting.tile);
    let mut named = Attributes::NONE;
    for &(_, flag) in Attributes::NAMED.iter() {
        named = named.with(flag, stored.contains(flag));
    }
    Some(named)
}

/// Refuses attributes that the format cannot store.
pub fn check(document: &Document, attributes: Attributes) -> Attempt {
    if attributes.with(Attributes::SOLID, false) == Attributes::NONE {
        return Ok(());
    }
    document.require_tmx("ladders, hazards or breakable tiles")
}

/// Gives `attributes` to the tile in `cell`, wherever that tile is used. If a layer of flags marks
/// the cell, only the cell changes.
pub fn set(document: &mut Document, cell: Cell, attributes: Attributes) -> Attempt {
    check(document, attributes)?;
    let Some(ActingTile { layer, tile }) = acting_tile(document, cell) else { return Ok(()) };
    if at(document, cell) == Some(attributes) {
        return Ok(());
    }

    if holds_flags(&document.level().layers()[layer]) {
        let flag = flag_with(document, tile, attributes).ok_or("No flag has those attributes")?;
        document.paint(layer, cell.y, cell.x..cell.x + 1, flag);
        return Ok(());
    }

    // An ATT file, the 1994 format for attributes, may set bits that have no name here, and those
    // are kept.
    let mut unnamed = document.level().tileset().attributes(tile);
    for &(_, flag) in Attributes::NAMED.iter() {
        unnamed = unnamed.with(flag, false);
    }
    document.apply(Change::Attributes { tile, attributes: unnamed | attributes })
}

/// The tile whose attributes count in `cell`: its flag if it has one, or else its tile in the
/// edited layer, or else its top tile.
fn acting_tile(document: &Document, cell: Cell) -> Option<ActingTile> {
    let level = document.level();
    let layers = level.layers();
    let flag_layers = (0..layers.len()).filter(|&layer| holds_flags(&layers[layer]));
    let from_the_top = (0..layers.len()).rev();
    for layer in flag_layers.chain([document.layer_index()]).chain(from_the_top) {
        let Some(grid) = layers.get(layer).and_then(Layer::grid) else { continue };
        let tile = grid.get(cell);
        if level.tileset().art(tile).is_some() {
            return Some(ActingTile { layer, tile });
        }
    }
    None
}

fn holds_flags(layer: &Layer) -> bool {
    matches!(layer.content, Content::Flags(_))
}

/// The flag on the same sheet as `other_flag` that stands for `attributes`.
fn flag_with(document: &Document, other_flag: Tile, attributes: Attributes) -> Option<Tile> {
    let tileset = document.level().tileset();
    let (sheet, _) = tileset.sheet_of(other_flag)?;
    sheet.numbers.clone().map(Tile::new).find(|&flag| tileset.attributes(flag) == attributes)
}
