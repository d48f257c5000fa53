//! Making the XML of a new tileset in a Tiled map. Each of a level's sheets, which are runs of
//! tiles from one source, becomes one tileset.

use std::collections::HashMap;

use super::new_picture::{StorePicture, new_picture};
use super::objects::new_object;
use crate::formats::error::Cause;
use crate::formats::tmx::anchors::Anchors;
use crate::formats::tmx::spelling::Spelling;
use crate::formats::tmx::{properties, tile_attributes, wang_sets};
use crate::formats::xml::Element;
use crate::geom::{Point, Size};
use crate::level::{Frame, Object, Sheet, Tile, TileDetails, Tileset};
use crate::raster::Image;

/// The `<tileset>` for one `sheet` of `tileset`. A sheet that is not cut from one picture (an
/// atlas) becomes a collection, in which each tile has a picture of its own.
pub(super) fn new_tileset(
    sheet: &Sheet,
    tileset: &Tileset,
    store: StorePicture<'_>,
) -> Result<Element, Cause> {
    let mut element = empty_tileset(sheet, tileset);
    if sheet.offset != Point::ZERO {
        let offset = Element::new("tileoffset").with("x", sheet.offset.x).with("y", sheet.offset.y);
        element.push(offset);
    }
    if let Some(atlas) = &sheet.atlas {
        element.push(new_picture(&sheet.name, atlas.image(), store)?);
    }
    let sets = wang_sets::of_sheet(tileset.terrain_sets(), sheet.numbers.start);
    let probabilities: HashMap<Tile, f64> =
        sets.iter().flat_map(|set| &set.tiles).map(|own| (own.tile, own.probability)).collect();
    for number in sheet.numbers.clone() {
        let probability = probabilities.get(&Tile::new(number)).copied().unwrap_or(1.0);
        let tile =
            new_tile(number, sheet, tileset, store)?.with_unless("probability", probability, 1.0);
        if !tile.children.is_empty() || tile.attributes().count() > 1 {
            element.push(tile);
        }
    }
    wang_sets::update(&mut element, &[], &sets);
    Ok(element)
}

/// The bytes of a tileset file that holds `sheet`. Each picture that it needs is given to `store`.
pub(crate) fn encode_new_tileset(
    sheet: &Sheet,
    tileset: &Tileset,
    spelling: Spelling,
    store: StorePicture<'_>,
) -> Result<Vec<u8>, Cause> {
    let mut element = new_tileset(sheet, tileset, store)?;
    element.unset("firstgid");
    let mut file = Element::default();
    file.push(element);
    spelling.to_bytes(&file)
}

/// The `<tileset>` with all its attributes, and nothing inside.
fn empty_tileset(sheet: &Sheet, tileset: &Tileset) -> Element {
    let mut tile_count = 0;
    let mut largest: Size = Size::new(1, 1);
    for number in sheet.numbers.clone() {
        if let Some(art) = tileset.art(Tile::new(number)) {
            tile_count += 1;
            largest.width = largest.width.max(art.size().width);
            largest.height = largest.height.max(art.size().height);
        }
    }

    if let Some(atlas) = &sheet.atlas {
        largest = atlas.layout().cell;
    }
    let mut element = Element::new("tileset")
        .with("firstgid", sheet.numbers.start + 1)
        .with("name", &sheet.name)
        .with("tilewidth", largest.width)
        .with("tileheight", largest.height);
    if let Some(fit) = sheet.fit {
        element.set("tilerendersize", "grid");
        element.set("fillmode", if fit.keeps_aspect { "preserve-aspect-fit" } else { "stretch" });
    }
    match &sheet.atlas {
        Some(atlas) => element
            .with_unless("spacing", atlas.layout().spacing, 0)
            .with_unless("margin", atlas.layout().margin, 0)
            .with("tilecount", tile_count)
            .with("columns", atlas.grid().width),
        None => element.with("tilecount", tile_count).with("columns", 0),
    }
}

/// The `<tile>` for the tile with this `number`. It has no class and no children if there is
/// nothing to say.
fn new_tile(
    number: u32,
    sheet: &Sheet,
    tileset: &Tileset,
    store: StorePicture<'_>,
) -> Result<Element, Cause> {
    let tile = Tile::new(number);
    let id = number - sheet.numbers.start;
    let no_details = TileDetails::default();
    let TileDetails { class, properties: others, shapes } =
        tileset.details(tile).unwrap_or(&no_details);
    let mut element = Element::new("tile").with("id", id).with_unless("type", class.as_str(), "");
    let all_properties = tile_attributes::to_properties(tileset.attributes(tile), others);
    properties::append(&mut element, &all_properties);
    if sheet.atlas.is_none()
        && let Some(picture) = picture_of(tile, tileset)
    {
        let name = format!("{}-{id}", sheet.name);
        element.push(new_picture(&name, &picture, store)?);
    }
    if !shapes.is_empty() {
        element.push(new_shapes(shapes));
    }
    let frames = tileset.animation(tile);
    if !frames.is_empty() {
        element.push(new_animation(frames, sheet));
    }
    Ok(element)
}

/// The picture of a collection's `tile`: the one that it was read from, if it is the whole of that.
fn picture_of(tile: Tile, tileset: &Tileset) -> Option<Image> {
    let art = tileset.art(tile)?;
    match tileset.atlas_of(tile) {
        Some((atlas, _)) => Some(atlas.image().clone()),
        None => Some(art.colors().to_bitmap().into()),
    }
}

/// The `<objectgroup>` that holds a tile's collision shapes.
pub(super) fn new_shapes(shapes: &[Object]) -> Element {
    let mut group = Element::new("objectgroup").with("draworder", "index");
    for shape in shapes {
        group.push(new_object(shape, Point::ZERO, &Anchors::default()));
    }
    group
}

/// The `<animation>` of a tile on `sheet`. A frame whose tile is before the sheet has no ID there,
/// and is left out.
pub(super) fn new_animation(frames: &[Frame], sheet: &Sheet) -> Element {
    let mut animation = Element::new("animation");
    for frame in frames {
        if let Some(number) = frame.tile.number()
            && let Some(id) = number.checked_sub(sheet.numbers.start)
        {
            let element =
                Element::new("frame").with("tileid", id).with("duration", frame.milliseconds);
            animation.push(element);
        }
    }
    animation
}
