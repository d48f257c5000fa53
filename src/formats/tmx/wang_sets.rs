//! The terrain sets of a Tiled `<tileset>`, which Tiled calls Wang sets: reading and writing them.

use std::collections::HashMap;

use super::color::read_color;
use super::properties;
use crate::formats::pixel_bytes::to_hex;
use crate::formats::xml::{Element, Node};
use crate::level::terrain::{Terrain, TerrainKind, TerrainSet, TerrainTile, WangId};
use crate::level::{Properties, Tile, Value};
use crate::raster::{Color, Flip};

/// The properties of a set that hold [`TerrainSet::repeat`] and [`TerrainSet::inside_of`].
const REPEAT_PROPERTY: &str = "modex-repeat";
const INSIDE_PROPERTY: &str = "modex-inside-of";
const KINDS: [(&str, TerrainKind); 3] =
    [("corner", TerrainKind::Corner), ("edge", TerrainKind::Edge), ("mixed", TerrainKind::Mixed)];
/// The points that the four terrains of a tile are at, before Tiled 1.5.
const OLD_CORNERS: [usize; 4] = [7, 1, 5, 3];

/// The sets of a `tileset` whose tiles start at the number `first_tile`: one for each `<wangset>`, and
/// then one for any terrains of before Tiled 1.5. A tile that makes no sense is left out of its set.
pub(super) fn read(tileset: &Element, first_tile: u32) -> Vec<TerrainSet> {
    let elements: Vec<_> = tileset
        .children_named("wangsets")
        .flat_map(|list| list.children_named("wangset"))
        .collect();
    let old_terrains = tileset.child("terraintypes");
    if elements.is_empty() && old_terrains.is_none() {
        return Vec::new();
    }
    let stated =
        |tile: &Element| Some((tile.number_if_valid("id")?, tile.number_if_valid("probability")?));
    let reader = Reader {
        first_tile,
        probabilities: tileset.children_named("tile").filter_map(stated).collect(),
        flips: tileset.child("transformations").map(allowed_flips).unwrap_or_default(),
    };
    let old_set = old_terrains.map(|terrains| reader.old_set(terrains, tileset));
    elements.into_iter().map(|element| reader.set(element)).chain(old_set).collect()
}

struct Reader {
    first_tile: u32,
    /// The probability of each tile that states one, by its ID.
    probabilities: HashMap<u32, f64>,
    flips: Vec<Flip>,
}

impl Reader {
    fn set(&self, element: &Element) -> TerrainSet {
        let own = properties::read(element);
        let kind = KINDS.into_iter().find(|(name, _)| element.get("type") == Some(name));
        let tile = |entry: &Element| {
            let numbers =
                entry.get("wangid")?.split(',').map(|number| number.trim().parse::<u8>().ok());
            let points = numbers.collect::<Option<Vec<u8>>>()?.try_into().ok()?;
            Some(self.tile(entry.number_if_valid("tileid")?, WangId(points)))
        };
        TerrainSet {
            name: element.get("name").unwrap_or_default().to_owned(),
            kind: kind.map_or(TerrainKind::Mixed, |(_, kind)| kind),
            terrains: element
                .children_named("wangcolor")
                .map(|color| self.terrain(color))
                .collect(),
            tiles: element.children_named("wangtile").filter_map(tile).collect(),
            repeat: own
                .get(REPEAT_PROPERTY)
                .and_then(|value| value.to_string().parse().ok())
                .unwrap_or(1),
            inside_of: own.get(INSIDE_PROPERTY).map(Value::to_string),
            first_tile: self.first_tile,
            flips: self.flips.clone(),
        }
    }

    fn old_set(&self, terrains: &Element, tileset: &Element) -> TerrainSet {
        let tile = |entry: &Element| {
            let mut points = WangId::NONE;
            for (number, point) in entry.get("terrain")?.split(',').zip(OLD_CORNERS) {
                points.0[point] =
                    number.trim().parse().map_or(0, |index: u8| index.saturating_add(1));
            }
            Some(self.tile(entry.number_if_valid("id")?, points))
        };
        TerrainSet {
            name: "Terrains".to_owned(),
            kind: TerrainKind::Corner,
            terrains: terrains.children_named("terrain").map(|own| self.terrain(own)).collect(),
            tiles: tileset.children_named("tile").filter_map(tile).collect(),
            ..self.set(terrains)
        }
    }

    fn terrain(&self, element: &Element) -> Terrain {
        let icon =
            element.number_if_valid("tile").map(|id| Tile::new(self.first_tile.saturating_add(id)));
        Terrain {
            name: element.get("name").unwrap_or_default().to_owned(),
            color: read_color(element, "color").unwrap_or(Color::WHITE),
            icon: icon.unwrap_or(Tile::EMPTY),
        }
    }

    fn tile(&self, id: u32, points: WangId) -> TerrainTile {
        let probability = self.probabilities.get(&id).map_or(1.0, |own| own.max(0.0));
        TerrainTile { tile: Tile::new(self.first_tile.saturating_add(id)), points, probability }
    }
}

/// The flips that a tileset's `<transformations>` allow.
fn allowed_flips(element: &Element) -> Vec<Flip> {
    let quarter_turn = Flip::DIAGONAL ^ Flip::HORIZONTAL;
    let mut flips = vec![Flip::NONE];
    for (name, flip, times) in
        [("hflip", Flip::HORIZONTAL, 1), ("vflip", Flip::VERTICAL, 1), ("rotate", quarter_turn, 3)]
    {
        for _ in (0..times).filter(|_| element.boolean(name) == Some(true)) {
            let more: Vec<_> =
                flips.iter().map(|own| own.then(flip)).filter(|new| !flips.contains(new)).collect();
            flips.extend(more);
        }
    }
    flips.split_off(1)
}

/// Changes the sets of a `tileset` from `old` to `new`. Each that is the same keeps its XML.
pub(super) fn update(tileset: &mut Element, old: &[&TerrainSet], new: &[&TerrainSet]) {
    let lists = tileset.children_named("wangsets");
    let old_elements: Vec<_> = lists.flat_map(|list| list.children_named("wangset")).collect();
    let mut list = Element::new("wangsets");
    for set in new {
        match old.iter().position(|own| own == set).map(|index| old_elements.get(index)) {
            Some(Some(&element)) => list.push(element.clone()),
            // It stays as it was before Tiled 1.5.
            Some(None) => {}
            None => {
                let namesake = old.iter().zip(&old_elements).find(|(own, _)| own.name == set.name);
                list.push(
                    namesake.map_or_else(|| new_set(set), |(_, element)| changed_set(element, set)),
                );
            }
        }
    }
    let drops_old_terrains = old.get(old_elements.len()).is_some_and(|set| !new.contains(set));
    tileset.remove_children(|child| {
        child.name == "wangsets" || (drops_old_terrains && child.name == "terraintypes")
    });
    if !list.children.is_empty() {
        tileset.push(list);
    }
}

/// The `old` element of a set, with all that `set` says and whatever else it held.
fn changed_set(old: &Element, set: &TerrainSet) -> Element {
    let fresh = new_set(set);
    let mut element = old.clone().with("type", fresh.get("type").unwrap_or_default());
    element.remove_children(|child| ["wangcolor", "wangtile"].contains(&child.name.as_str()));
    for color in fresh.children_named("wangcolor") {
        let namesake =
            old.children_named("wangcolor").find(|own| own.get("name") == color.get("name"));
        let mut kept = namesake.unwrap_or(color).clone();
        for name in ["color", "tile"] {
            kept.set(name, color.get(name).unwrap_or_default());
        }
        element.push(kept);
    }
    element.children.extend(fresh.children_named("wangtile").cloned().map(Node::Element));

    let old_properties = properties::read(old);
    let mut new_properties = old_properties.clone();
    set_own_properties(&mut new_properties, set);
    properties::update(&mut element, &old_properties, &new_properties);
    element
}

fn set_own_properties(properties: &mut Properties, set: &TerrainSet) {
    match set.repeat {
        1 => properties.remove(REPEAT_PROPERTY),
        repeat => properties.set(REPEAT_PROPERTY, Value::Int(repeat.into())),
    }
    match &set.inside_of {
        None => properties.remove(INSIDE_PROPERTY),
        Some(outer) => properties.set(INSIDE_PROPERTY, Value::Text(outer.clone())),
    }
}

fn new_set(set: &TerrainSet) -> Element {
    let id_of = |tile: Tile| {
        tile.number().map_or(-1, |number| i64::from(number) - i64::from(set.first_tile))
    };
    let kind =
        KINDS.into_iter().find(|&(_, kind)| kind == set.kind).map_or("mixed", |(name, _)| name);
    let mut element =
        Element::new("wangset").with("name", &set.name).with("type", kind).with("tile", -1);
    for Terrain { name, color, icon } in &set.terrains {
        let color = Element::new("wangcolor").with("name", name).with("color", to_hex(*color));
        element.push(color.with("tile", id_of(*icon)).with("probability", 1));
    }
    for own in &set.tiles {
        let points = own.points.0.map(|terrain| terrain.to_string()).join(",");
        element
            .push(Element::new("wangtile").with("tileid", id_of(own.tile)).with("wangid", points));
    }
    let mut own = Properties::default();
    set_own_properties(&mut own, set);
    properties::append(&mut element, &own);
    element
}

/// The sets among `all` that belong to the sheet whose tiles start at `first_tile`.
pub(super) fn of_sheet(all: &[TerrainSet], first_tile: u32) -> Vec<&TerrainSet> {
    all.iter().filter(|set| set.first_tile == first_tile).collect()
}
