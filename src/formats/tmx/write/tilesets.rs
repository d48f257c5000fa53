//! Bringing a Tiled `<tileset>` up to date: its tiles' attributes, shapes and frames, and its terrains.

use super::new_tileset::{new_animation, new_shapes};
use crate::formats::tmx::{properties, tile_attributes, wang_sets};
use crate::formats::xml::{Element, Node};
use crate::level::{Level, Tile, Tileset};

/// The global ID of the first tile on the sheet that `tile` is on.
pub(crate) fn first_gid_of_sheet(level: &Level, tile: Tile) -> Option<u32> {
    level.tileset().sheet_of(tile).map(|(sheet, _)| sheet.numbers.start + 1)
}

/// Writes all in which `level` differs from `old` into a `tileset` whose tiles start at `first_gid`.
/// Returns whether there was anything.
pub(crate) fn update_tileset(
    tileset: &mut Element,
    first_gid: u32,
    old: &Level,
    level: &Level,
) -> bool {
    let mut has_changed = false;
    for tile in level.tileset().acting_unlike(old.tileset()) {
        if first_gid_of_sheet(level, tile) == Some(first_gid) {
            let index = find_or_insert_tile(&mut tileset.children, tile.gid() - first_gid);
            if let Node::Element(element) = &mut tileset.children[index] {
                update_tile(element, tile, old.tileset(), level.tileset());
            }
            has_changed = true;
        }
    }
    let [old_sets, new_sets] =
        [old, level].map(|own| wang_sets::of_sheet(own.tileset().terrain_sets(), first_gid - 1));
    if old_sets != new_sets {
        wang_sets::update(tileset, &old_sets, &new_sets);
        has_changed = true;
    }
    has_changed
}

/// Writes what has changed of `tile` into its `element`, and keeps the rest.
fn update_tile(element: &mut Element, tile: Tile, old: &Tileset, new: &Tileset) {
    if old.attributes(tile) != new.attributes(tile) {
        let old_properties = properties::read(element);
        let new_properties = tile_attributes::replaced_in(&old_properties, new.attributes(tile));
        properties::update(element, &old_properties, &new_properties);
    }
    if old.shapes(tile) != new.shapes(tile) {
        element.remove_children(|child| child.name == "objectgroup");
        if !new.shapes(tile).is_empty() {
            element.push(new_shapes(new.shapes(tile)));
        }
    }
    if old.animation(tile) != new.animation(tile) {
        element.remove_children(|child| child.name == "animation");
        if let Some((sheet, _)) = new.sheet_of(tile).filter(|_| !new.animation(tile).is_empty()) {
            element.push(new_animation(new.animation(tile), sheet));
        }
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
