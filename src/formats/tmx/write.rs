//! Bringing a map's XML up to date with its level.

use std::path::{Path, PathBuf};

use super::cells::Encoding;
use super::{Document, LAYER_KINDS, layers, properties, tilesets};
use crate::formats::Cause;
use crate::formats::xml::{Element, Node};
use crate::geom::{Cell, Point};
use crate::level::{Content, Depth, Layer, Level, Properties, Settings, Tile, Tileset};

impl Document {
    /// Whether the map itself must change to hold `level`, where it was read as `old`.
    pub(crate) fn is_outdated(&self, old: &Level, level: &Level) -> bool {
        let is_inline = |tile| {
            self.tileset_files.iter().all(|(first, ..)| Some(*first) != first_gid(level, tile))
        };
        old.size() != level.size()
            || old.layers() != level.layers()
            || old.settings != level.settings
            || unwritable_change(old, level).is_some()
            || level.tileset().acting_unlike(old.tileset()).any(is_inline)
    }

    /// The bytes of the map, changed in the ways that `level` differs from `old`.
    pub(crate) fn encode(&self, old: &Level, level: &Level) -> Result<Vec<u8>, Cause> {
        if let Some(what) = unwritable_change(old, level) {
            return Err(format!("a change to {what} cannot be saved in a map that was read").into());
        }
        let mut xml = self.xml.clone();
        let map = xml.child_mut("map").ok_or("it holds no <map>")?;
        properties::update(map, &old.settings.properties, &level.settings.properties);
        for tileset in map
            .elements_mut()
            .filter(|child| child.name == "tileset" && child.get("source").is_none())
        {
            update_attributes(tileset, tileset.require("firstgid")?, old, level);
        }
        layers::update(
            map,
            old.layers(),
            level.layers(),
            Point::ZERO - self.origin.area(level.tile_size()).origin(),
            &self.anchors,
        )?;
        set_all_cells(&mut xml, level, self.origin)?;
        Ok(xml.to_file())
    }

    /// The same for each tileset file that changes, with its path from the map's folder.
    pub(crate) fn encode_tilesets(&self, old: &Level, level: &Level) -> Vec<(PathBuf, Vec<u8>)> {
        let encode = |(first, path, xml): &(u32, PathBuf, Element)| {
            let mut xml = xml.clone();
            update_attributes(xml.child_mut("tileset")?, *first, old, level)
                .then(|| (path.clone(), xml.to_file()))
        };
        self.tileset_files.iter().filter_map(encode).collect()
    }

    /// Rewrites every path of another file, for a map that moves to another folder.
    pub(crate) fn relink(&mut self, moved: &dyn Fn(&str) -> String) {
        relink(&mut self.xml, moved);
    }

    /// Changes the paths that it keeps of its tileset files and pictures, but not its XML.
    pub(crate) fn locate_files(&mut self, locate: impl Fn(&Path) -> PathBuf) {
        let tilesets = self.tileset_files.iter_mut().map(|(_, path, _)| path);
        tilesets
            .chain(self.pictures.iter_mut().map(|link| &mut link.path))
            .for_each(|path| *path = locate(path));
    }
}

/// What has changed, of all that we do not write into XML that exists.
fn unwritable_change(old: &Level, new: &Level) -> Option<&'static str> {
    let look = |layer: &Layer| {
        let picture = if let Content::Picture(picture) = &layer.content {
            Some(picture.clone())
        } else {
            None
        };
        (layer.style.tint, layer.style.offset, layer.style.parallax, picture)
    };
    let has_new_look = |layer: &Layer| {
        old.layers().iter().any(|was| was.id == layer.id && look(was) != look(layer))
    };
    let settings =
        |level: &Level| Settings { properties: Properties::default(), ..level.settings.clone() };
    let (before, after) = (old.tileset(), new.tileset());
    let firsts = |tileset: &Tileset| {
        Vec::from_iter(tileset.sheets().iter().map(|sheet| sheet.numbers.start))
    };
    let mut tiles = after.sheets().iter().flat_map(|sheet| sheet.numbers.clone()).map(Tile::new);
    let changes = [
        (new.layers().iter().any(has_new_look), "a layer's tint, offset, parallax or picture"),
        (settings(old) != settings(new), "the level's settings"),
        (firsts(before) != firsts(after), "which sheets there are"),
        (tiles.any(|tile| before.animation(tile) != after.animation(tile)), "an animation"),
    ];
    changes.into_iter().find(|change| change.0).map(|change| change.1)
}

fn first_gid(level: &Level, tile: Tile) -> Option<u32> {
    level.tileset().sheet_of(tile).map(|(sheet, _)| sheet.numbers.start + 1)
}

/// Returns whether any tile of the tileset that starts at `first` has changed.
fn update_attributes(tileset: &mut Element, first: u32, old: &Level, level: &Level) -> bool {
    let changed = level
        .tileset()
        .acting_unlike(old.tileset())
        .filter(|&tile| first_gid(level, tile) == Some(first));
    changed
        .map(|tile| {
            tilesets::set_attributes(tileset, tile.gid() - first, level.tileset().attributes(tile))
        })
        .count()
        > 0
}

/// Writes the size and the cells of `level` into XML that has its layers.
pub(super) fn set_all_cells(xml: &mut Element, level: &Level, origin: Cell) -> Result<(), Cause> {
    let map = xml.child_mut("map").ok_or("it holds no <map>")?;
    if !level.layers().is_sorted_by_key(|layer| layer.style.depth == Depth::Front) {
        return Err(
            "a map cannot have a layer that is behind the sprites after one in front".into()
        );
    }
    let is_infinite = map.switch("infinite") == Some(true);
    if !is_infinite {
        set_size(map, level);
    }
    let mut elements = Vec::new();
    leaves(map, &mut elements);
    for (layer, grid) in elements
        .into_iter()
        .zip(level.layers())
        .filter_map(|(element, layer)| Some((element, layer.grid()?)))
    {
        if !is_infinite {
            set_size(layer, level);
        }
        // The grid already has any position in it.
        layer
            .attributes
            .iter_mut()
            .filter(|(name, _)| name == "x" || name == "y")
            .for_each(|(_, value)| *value = "0".into());
        if layer.child("data").is_none() {
            layer.push(Element::new("data").with("encoding", "csv"));
        }
        let data = layer.child_mut("data").expect("it was just made");
        data.children =
            vec![Node::Raw(Encoding::of(data)?.write(grid, is_infinite.then_some(origin))?)];
    }
    Ok(())
}

fn set_size(element: &mut Element, level: &Level) {
    element.set("width", level.size().width);
    element.set("height", level.size().height);
}

pub(super) fn leaves<'a>(group: &'a mut Element, found: &mut Vec<&'a mut Element>) {
    for element in group.elements_mut() {
        if element.name == "group" {
            leaves(element, found);
        } else if LAYER_KINDS.contains(&element.name.as_str()) {
            found.push(element);
        }
    }
}

fn relink(element: &mut Element, moved: &dyn Fn(&str) -> String) {
    let link = match element.name.as_str() {
        "tileset" | "image" => Some("source"),
        "object" => Some("template"),
        "export" => Some("target"),
        "property" => (element.get("type") == Some("file")).then_some("value"),
        _ => None,
    };
    for (_, path) in element
        .attributes
        .iter_mut()
        .filter(|(name, path)| Some(name.as_str()) == link && !path.is_empty() && !is_url(path))
    {
        *path = moved(path);
    }
    element.elements_mut().for_each(|child| relink(child, moved));
}

/// A drive's letter is too short to be a scheme.
fn is_url(path: &str) -> bool {
    path.split_once(":/").is_some_and(|(scheme, _)| {
        scheme.len() > 1 && scheme.chars().all(|letter| letter.is_ascii_alphanumeric())
    })
}
