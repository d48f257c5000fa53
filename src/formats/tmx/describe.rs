//! Making the XML of a new map, for a level that has none.

use super::{FORMAT, FRONT, objects, properties};
use crate::formats::Cause;
use crate::formats::xml::Element;
use crate::geom::Cell;
use crate::level::{Content, Depth, Layer, Level, Properties, Sheet, Tile, Tileset, Value, flags};
use crate::raster::{Color, Image};

/// Up to this many cells a layer is CSV, which people can read and version control can compare.
const MAX_CSV_CELLS: usize = 1 << 16;

/// Finds a home for a picture with this name, and returns the path by which the map finds it.
pub(crate) type Store<'a> = &'a mut dyn FnMut(&str, &Image) -> Result<String, Cause>;

pub(crate) fn describe(level: &Level, store: Store<'_>) -> Result<Vec<u8>, Cause> {
    let settings = &level.settings;
    let order = format!(
        "{}-{}",
        if settings.draws_leftward { "left" } else { "right" },
        if settings.draws_upward { "up" } else { "down" }
    );
    let mut own = settings.properties.clone();
    own.set(FORMAT.0, Value::Int(FORMAT.1));
    let mut map = Element::new("map")
        .with("version", "1.10")
        .with("orientation", "orthogonal")
        .with("renderorder", order)
        .with("width", level.size().width)
        .with("height", level.size().height)
        .with("tilewidth", level.tile_size().width)
        .with("tileheight", level.tile_size().height)
        .with("infinite", 0)
        .with_unless("parallaxoriginx", settings.parallax_origin.x, 0)
        .with_unless("parallaxoriginy", settings.parallax_origin.y, 0)
        .with_unless(
            "backgroundcolor",
            settings.background.map(properties::hex).unwrap_or_default(),
            String::new(),
        )
        .with("nextlayerid", level.layers().len() + 1)
        .with(
            "nextobjectid",
            level.objects().map(|object| object.id).max().unwrap_or(0).saturating_add(1),
        )
        .with_children(properties::write(&own));
    for sheet in level.tileset().sheets() {
        map.push(describe_sheet(sheet, level.tileset(), store)?);
    }
    for (layer, id) in level.layers().iter().zip(1..) {
        let mut element = describe_layer(layer, id, store)?;
        // Unless some layer says otherwise, those over a start are in front.
        let is_last = id as usize == level.layers().len();
        if is_last
            && layer.style.depth == Depth::Behind
            && super::layers::above_start(level.layers()).is_some_and(|place| place < id as usize)
        {
            properties::update(
                &mut element,
                &Properties::default(),
                &[(FRONT.to_owned(), Value::Bool(false))].into_iter().collect(),
            );
        }
        map.push(element);
    }
    let mut xml = Element::default().with_children([map]);
    super::write::set_all_cells(&mut xml, level, Cell::ZERO)?;
    Ok(xml.to_file())
}

fn describe_picture(name: &str, picture: &Image, store: Store<'_>) -> Result<Element, Cause> {
    let size = picture.size();
    Ok(Element::new("image")
        .with("source", store(name, picture)?)
        .with("width", size.width)
        .with("height", size.height))
}

fn describe_sheet(sheet: &Sheet, tileset: &Tileset, store: Store<'_>) -> Result<Element, Cause> {
    let arts = sheet.numbers.clone().filter_map(|number| tileset.art(Tile::new(number)));
    let largest = arts
        .clone()
        .fold(crate::geom::Rect::default(), |all, art| all.union(art.size().bounds()))
        .size();
    let mut element = Element::new("tileset")
        .with("firstgid", sheet.numbers.start + 1)
        .with("name", &sheet.name)
        .with("tilewidth", largest.width.max(1))
        .with("tileheight", largest.height.max(1))
        .with_unless("spacing", sheet.atlas.as_ref().map_or(0, |atlas| atlas.layout().spacing), 0)
        .with_unless("margin", sheet.atlas.as_ref().map_or(0, |atlas| atlas.layout().margin), 0)
        .with("tilecount", arts.count())
        .with("columns", sheet.atlas.as_ref().map_or(0, |atlas| atlas.grid().width));
    if sheet.offset != Default::default() {
        element
            .push(Element::new("tileoffset").with("x", sheet.offset.x).with("y", sheet.offset.y));
    }
    if let Some(atlas) = &sheet.atlas {
        element.push(describe_picture(&sheet.name, atlas.image(), store)?);
    }
    for (tile, id) in sheet.numbers.clone().map(Tile::new).zip(0..) {
        let mut entry = Element::new("tile")
            .with("id", id)
            .with_children(properties::write(&properties::of_attributes(tileset.attributes(tile))));
        if let Some(art) = tileset.art(tile).filter(|_| sheet.atlas.is_none()) {
            let own = tileset.atlas_of(tile).map(|(atlas, _)| atlas.image().clone());
            entry.push(describe_picture(
                &format!("{}-{id}", sheet.name),
                &own.unwrap_or_else(|| art.colors().to_bitmap().into()),
                store,
            )?);
        }
        let frames = tileset.animation(tile).iter().filter_map(|frame| {
            let id = frame.tile.number()?.checked_sub(sheet.numbers.start)?;
            Some(Element::new("frame").with("tileid", id).with("duration", frame.milliseconds))
        });
        if !tileset.animation(tile).is_empty() {
            entry.push(Element::new("animation").with_children(frames));
        }
        if !entry.children.is_empty() {
            element.push(entry);
        }
    }
    Ok(element)
}

pub(super) fn describe_layer(layer: &Layer, id: u32, store: Store<'_>) -> Result<Element, Cause> {
    let (mut style, mut children) = (layer.style, Vec::new());
    let named = |kind| Element::new(kind).with("id", id).with("name", &layer.name);
    let element = match &layer.content {
        Content::Tiles(grid) | Content::Flags(grid) => {
            let data = Element::new("data");
            children.push(match grid.size().area() {
                ..=MAX_CSV_CELLS => data.with("encoding", "csv"),
                _ => data.with("encoding", "base64").with("compression", "zlib"),
            });
            let is_flags = layer.tiles().is_none();
            style.visible &= !is_flags;
            let element =
                named("layer").with_unless("class", if is_flags { flags::NAME } else { "" }, "");
            element.with("width", grid.size().width).with("height", grid.size().height)
        }
        Content::Picture(picture) => {
            children.push(describe_picture(
                &layer.name,
                &picture.art.colors().to_bitmap().into(),
                store,
            )?);
            style.offset += picture.position;
            named("imagelayer")
                .with_unless("repeatx", u8::from(picture.repeats_across), 0)
                .with_unless("repeaty", u8::from(picture.repeats_down), 0)
        }
        Content::Objects(list) => {
            children.extend(
                list.iter().map(|object| objects::write(object, style.offset, &Default::default())),
            );
            named("objectgroup")
        }
    };
    let front: Properties = (style.depth == Depth::Front)
        .then(|| (FRONT.to_owned(), Value::Bool(true)))
        .into_iter()
        .collect();
    Ok(element
        .with_unless("visible", u8::from(style.visible), 1)
        .with_unless("opacity", (f64::from(style.tint.alpha()) / 0.255).round() / 1000.0, 1.0)
        .with_unless("tintcolor", properties::hex(style.tint), properties::hex(Color::WHITE))
        .with_unless("offsetx", style.offset.x, 0)
        .with_unless("offsety", style.offset.y, 0)
        .with_unless("parallaxx", style.parallax.across, 1.0)
        .with_unless("parallaxy", style.parallax.down, 1.0)
        .with_children(properties::write(&front).into_iter().chain(children)))
}
