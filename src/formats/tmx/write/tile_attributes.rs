//! Bringing the attributes of tiles, such as their solid sides, up to date in a Tiled `<tileset>`.

use crate::formats::tmx::{properties, tile_attributes};
use crate::formats::xml::{Element, Node};
use crate::level::{Attributes, Level, Tile};

/// The global ID of the first tile on the sheet that `tile` is on.
pub(crate) fn first_gid_of_sheet(level: &Level, tile: Tile) -> Option<u32> {
    level.tileset().sheet_of(tile).map(|(sheet, _)| sheet.numbers.start + 1)
}

/// Writes the attributes in which `level` differs from `old` into a `tileset` whose tiles start at
/// `first_gid`. Returns whether there were any.
pub(crate) fn update_tile_attributes(
    tileset: &mut Element,
    first_gid: u32,
    old: &Level,
    level: &Level,
) -> bool {
    let mut has_changed = false;
    for tile in level.tileset().acting_unlike(old.tileset()) {
        if first_gid_of_sheet(level, tile) == Some(first_gid) {
            set_attributes(tileset, tile.gid() - first_gid, level.tileset().attributes(tile));
            has_changed = true;
        }
    }
    has_changed
}

/// Gives these `attributes` to the tile with this `id`, and keeps its other properties.
fn set_attributes(tileset: &mut Element, id: u32, attributes: Attributes) {
    let index = find_or_insert_tile(&mut tileset.children, id);
    if let Node::Element(tile) = &mut tileset.children[index] {
        let old = properties::read(tile);
        let new = tile_attributes::replaced_in(&old, attributes);
        properties::update(tile, &old, &new);
    }
}

/// The index of the last `<tile>` with this `id`, since the last is the one that counts on reading.
/// If there is none, one is inserted in the order of the IDs.
fn find_or_insert_tile(nodes: &mut Vec<Node>, id: u32) -> usize {
    if let Some(index) = nodes.iter().rposition(|node| tile_id(node) == Some(id)) {
        return index;
    }
    let is_later = |node: &Node| tile_id(node).is_some_and(|other| other > id);
    let index = nodes.iter().position(is_later).unwrap_or(nodes.len());
    nodes.insert(index, Node::Element(Element::new("tile").with("id", id)));
    index
}

fn tile_id(node: &Node) -> Option<u32> {
    match node {
        Node::Element(element) if element.name == "tile" => element.number_if_valid("id"),
        _ => None,
    }
}
