//! Changing what tiles do in play: solid sides, ladders, hazards and breakable blocks.
//!
//! Attributes belong to a tile, wherever it is used. A level may also have a layer of flags: tiles
//! that are never drawn, and whose attributes replace those of the other layers in their cell.

use modex::geom::Cell;
use modex::level::{Attributes, Content, Layer, Object, Slope, Tile, Tileset};
use modex::raster::Flip;

use super::change::Change;
use super::level_document::Document;
use super::refusal::Attempt;

/// The tile whose attributes count in a cell, and the layer that holds it.
struct ActingTile {
    layer: usize,
    tile: Tile,
}

/// What a tile does in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Collision {
    pub attributes: Attributes,
    pub slope: Option<Slope>,
}

/// Which layers a cell's tile is looked for in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    EditedLayer,
    /// The edited layer, and where that is empty, the others from the top.
    AnyLayer,
}

impl Collision {
    pub const fn of(attributes: Attributes) -> Self {
        Self { attributes, slope: None }
    }
}

/// What [`set`] would replace in `cell`, if a tile is there.
pub fn at(document: &Document, cell: Cell, reach: Reach) -> Option<Collision> {
    Some(of_tile(document.level().tileset(), acting_tile(document, cell, reach)?.tile))
}

pub fn of_tile(tileset: &Tileset, tile: Tile) -> Collision {
    let stored = tileset.attributes(tile);
    let mut attributes = Attributes::NONE;
    for &(_, flag) in Attributes::NAMED.iter() {
        attributes = attributes.with(flag, stored.contains(flag));
    }
    Collision { attributes, slope: slope_of(tileset, tile) }
}

pub fn slope_of(tileset: &Tileset, tile: Tile) -> Option<Slope> {
    let shapes = tileset.shapes(tile);
    let is_its_shape = |slope: &Slope| {
        shape_of(tileset, tile, *slope).is_some_and(|shape| {
            shapes.iter().any(|own| own.is(&shape.class) && own.path == shape.path)
        })
    };
    if shapes.is_empty() { None } else { Slope::ALL.iter().copied().find(is_its_shape) }
}

/// The shape that makes `tile`, as it is laid down, this `slope`.
fn shape_of(tileset: &Tileset, tile: Tile, slope: Slope) -> Option<Object> {
    let stored = if tile.flip().contains(Flip::HORIZONTAL) { slope.mirrored() } else { slope };
    Some(stored.shape(tileset.art(tile)?.size().cast()))
}

/// Refuses what the format cannot store.
pub fn check(document: &Document, collision: Collision) -> Attempt {
    if collision.slope.is_some() {
        return document.require_tmx("slopes");
    }
    if collision.attributes.with(Attributes::SOLID, false) == Attributes::NONE {
        return Ok(());
    }
    document.require_tmx("ladders, hazards or breakable tiles")
}

/// Gives `collision` to the tile in `cell`, wherever that tile is used, and returns the tile if that
/// changed it. If a layer of flags marks the cell, only the cell changes.
pub fn set(
    document: &mut Document,
    cell: Cell,
    reach: Reach,
    collision: Collision,
) -> Attempt<Option<Tile>> {
    check(document, collision)?;
    let Some(ActingTile { layer, tile }) = acting_tile(document, cell, reach) else {
        return Ok(None);
    };
    if at(document, cell, reach) == Some(collision) {
        return Ok(None);
    }
    if holds_flags(&document.level().layers()[layer]) {
        let flag =
            flag_with(document, tile, collision.attributes).filter(|_| collision.slope.is_none());
        document.paint(
            layer,
            cell.y,
            cell.x..cell.x + 1,
            flag.ok_or("No flag has those attributes")?,
        );
        return Ok(None);
    }
    set_for_tile(document, tile, collision)?;
    Ok(Some(tile))
}

pub fn set_for_tile(document: &mut Document, tile: Tile, collision: Collision) -> Attempt {
    check(document, collision)?;
    let tileset = document.level().tileset().clone();
    let old = of_tile(&tileset, tile);
    if old.slope != collision.slope {
        // The tile's other shapes, from Tiled, stay.
        let old_shape = old.slope.and_then(|slope| shape_of(&tileset, tile, slope));
        let mut shapes = tileset.shapes(tile).to_vec();
        shapes.retain(|shape| old_shape.as_ref().is_none_or(|slope| !shape.is(&slope.class)));
        shapes.extend(collision.slope.and_then(|slope| shape_of(&tileset, tile, slope)));
        document.apply(Change::Shapes { tile, shapes })?;
    }
    if old.attributes == collision.attributes {
        return Ok(());
    }
    // An ATT file, the 1994 format for attributes, may set bits that have no name here, and those
    // are kept.
    let unnamed = tileset.attributes(tile).with(old.attributes, false);
    document.apply(Change::Attributes { tile, attributes: unnamed | collision.attributes })
}

/// The tile whose attributes count in `cell`: its flag if it has one, or else its tile in the
/// edited layer, or else its top tile within `reach`.
fn acting_tile(document: &Document, cell: Cell, reach: Reach) -> Option<ActingTile> {
    let level = document.level();
    let layers = level.layers();
    let flag_layers = (0..layers.len()).filter(|&layer| holds_flags(&layers[layer]));
    let from_the_top = (0..layers.len()).rev().filter(|_| reach == Reach::AnyLayer);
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
