//! From a map's XML to a level.

use std::collections::HashSet;
use std::path::Path;

use super::cells::{self, Chunk, Encoding};
use super::objects::{self, Templates, round};
use super::tilesets::Companions;
use super::{Document, FORMAT, FRONT, Fetch, LAYER_KINDS, properties};
use crate::formats::Cause;
use crate::formats::xml::{self, Element, Node};
use crate::geom::{Cell, Grid, Point, Rect, Size, World};
use crate::level::{
    Content, Depth, Layer, LayerStyle, Level, LevelError, MAX_LAYERS, Picture, Settings, Tileset,
    Value, flags,
};
use crate::raster::{Art, Bitmap, Color};

/// Reads a map. What the user should know is added to `notices`.
pub(crate) fn read(
    bytes: &[u8],
    fetch: Fetch<'_>,
    notices: &mut Vec<String>,
) -> Result<(Level, Document), Cause> {
    let text = xml::text_of(bytes)?;
    let xml = xml::parse(&text)?;
    let map = xml.root("map")?;
    check_kind(map)?;
    let tile_size: Size<World> = Size::new(map.require("tilewidth")?, map.require("tileheight")?);
    Tileset::check_limits(tile_size.cast(), 0)?;
    let mut leaves = Vec::new();
    gather(map, Inherited::default(), &mut leaves)?;
    if leaves.len() > MAX_LAYERS {
        return Err(LevelError::TooManyLayers(leaves.len()).into());
    }
    let (bounds, chunks) = read_cells(map, &leaves, &text)?;

    let mut files = Companions::new(fetch);
    let mut level = Level::new(bounds.size(), tile_size, files.tileset(map)?)?;
    let shift = Point::ZERO - bounds.origin().area(tile_size).origin();
    level.settings = read_settings(map, shift)?;
    let (mut templates, mut layers) = (Templates::new(), Vec::new());
    for (&(element, style), chunks) in leaves.iter().zip(chunks) {
        let content = match element.name.as_str() {
            "layer" => {
                let grid = cells::assemble(chunks, bounds).map_err(in_layer(element))?;
                if is_flags(element, style) { Content::Flags(grid) } else { Content::Tiles(grid) }
            }
            "imagelayer" => Content::Picture(read_picture(element, shift, &mut files)?),
            _ => {
                let object = |object| {
                    objects::read(
                        object,
                        shift + style.offset,
                        level.tileset(),
                        &mut templates,
                        &mut files,
                    )
                };
                Content::Objects(element.all("object").map(object).collect::<Result<_, _>>()?)
            }
        };
        let id = element.number("id").ok().flatten().unwrap_or(0);
        layers.push(Layer {
            id,
            ..Layer::new(element.get("name").unwrap_or_default(), style, content)
        });
    }

    // With no layer marked either way, the player is where its start is.
    let is_marked =
        leaves.iter().any(|(element, _)| properties::read(element).get(FRONT).is_some());
    let marked = layers.iter().position(|layer| layer.style.depth == Depth::Front);
    let above_start = super::layers::above_start(&layers).filter(|_| !is_marked);
    let first_in_front = marked.or(above_start).unwrap_or(layers.len());
    layers[first_in_front..].iter_mut().for_each(|layer| layer.style.depth = Depth::Front);
    level.reserve_ids(make_ids_unique(&mut layers, map));
    layers.into_iter().try_for_each(|layer| level.add_layer(layer).map(drop))?;

    let mut used = level.drawn().filter_map(Layer::tiles).flat_map(|grid| grid.used());
    let missing = used.find(|&tile| tile.gid() != 0 && level.tileset().art(tile).is_none());
    drop(used);
    notices.extend(missing.map(|tile| {
        format!("no tileset has gid {}; such cells are kept, and not drawn", tile.gid())
    }));
    notices.append(&mut files.notices);
    let Companions { tileset_files, pictures, anchors, .. } = files;
    Ok((level, Document { xml, origin: bounds.origin(), anchors, tileset_files, pictures }))
}

/// Old maps have no IDs, and generated ones may repeat them. Returns the highest that has been used.
fn make_ids_unique(layers: &mut [Layer], map: &Element) -> u32 {
    // Far more than any map has, so that there are always some to spare.
    const HIGHEST: u32 = 1 << 30;
    let stated = ["nextlayerid", "nextobjectid"]
        .map(|name| map.number::<u32>(name).ok().flatten().unwrap_or(1).saturating_sub(1));
    let used = layers
        .iter()
        .flat_map(|layer| layer.objects().iter().map(|object| object.id).chain([layer.id]));
    let mut last = used.chain(stated).filter(|&id| id < HIGHEST).max().unwrap_or(0);
    let mut renumber = |id: &mut u32, seen: &mut HashSet<u32>| {
        if !(1..HIGHEST).contains(id) || !seen.insert(*id) {
            last += 1;
            *id = last;
        }
    };
    let (mut of_layers, mut of_objects) = Default::default();
    for layer in layers.iter_mut() {
        if let Content::Objects(objects) = &mut layer.content {
            objects.iter_mut().for_each(|object| renumber(&mut object.id, &mut of_objects));
        }
    }
    layers.iter_mut().for_each(|layer| renumber(&mut layer.id, &mut of_layers));
    last
}

fn check_kind(map: &Element) -> Result<(), Cause> {
    if let Some(orientation) =
        map.get("orientation").filter(|name| !name.eq_ignore_ascii_case("orthogonal"))
    {
        return Err(
            format!("the map is {orientation:.40}; only orthogonal maps can be opened").into()
        );
    }
    let (name, ours) = FORMAT;
    match properties::read(map).get(name).map(Value::to_string) {
        Some(theirs) if !theirs.trim().parse().is_ok_and(|theirs: i64| theirs <= ours) => {
            Err(format!("its {name} is {theirs:.40}, and this version of modex reads up to {ours}; it needs a newer one").into())
        }
        _ => Ok(()),
    }
}

/// What groups pass down to their layers, before any rounding.
#[derive(Clone, Copy)]
struct Inherited {
    style: LayerStyle,
    opacity: f64,
    offset: (f64, f64),
}

impl Default for Inherited {
    fn default() -> Self {
        Self { style: LayerStyle::default(), opacity: 1.0, offset: (0.0, 0.0) }
    }
}

/// Lists the layers in `group` from the bottom up, each with the style that it ends up with.
fn gather<'a>(
    group: &'a Element,
    above: Inherited,
    leaves: &mut Vec<(&'a Element, LayerStyle)>,
) -> Result<(), Cause> {
    for element in group
        .elements()
        .filter(|child| child.name == "group" || LAYER_KINDS.contains(&child.name.as_str()))
    {
        let number = |name, assumed: f64| Ok::<_, Cause>(element.number(name)?.unwrap_or(assumed));
        let Inherited { mut style, opacity, offset } = above;
        let opacity = opacity * number("opacity", 1.0)?.clamp(0.0, 1.0);
        let offset = (offset.0 + number("offsetx", 0.0)?, offset.1 + number("offsety", 0.0)?);
        style.visible &= element.switch("visible").unwrap_or(true);
        style.tint =
            style.tint.tinted(properties::color(element, "tintcolor")?.unwrap_or(Color::WHITE));
        // Within 64 groups, these keep the product a number.
        let speed = |name| number(name, 1.0).map(|speed| speed.clamp(-1e4, 1e4));
        style.parallax.across *= speed("parallaxx")?;
        style.parallax.down *= speed("parallaxy")?;
        if properties::read(element).get(FRONT).is_some_and(properties::is_on) {
            style.depth = Depth::Front;
        }
        if element.name == "group" {
            gather(element, Inherited { style, opacity, offset }, leaves)?;
        } else {
            style.tint =
                style.tint.with_alpha((f64::from(style.tint.alpha()) * opacity).round() as u8);
            style.offset = Point::new(round(offset.0), round(offset.1));
            leaves.push((element, style));
        }
    }
    Ok(())
}

/// The cells that the level covers, and each layer's chunks.
fn read_cells(
    map: &Element,
    leaves: &[(&Element, LayerStyle)],
    text: &str,
) -> Result<(Rect<Grid>, Vec<Vec<Chunk>>), Cause> {
    let grids = leaves.iter().filter(|(element, _)| element.name == "layer").count();
    let stated = match map.switch("infinite") {
        Some(true) => None,
        _ => Some(Size::new(map.require("width")?, map.require("height")?)),
    };
    stated.map(|size| Level::check_limits(size, grids)).transpose()?;

    let mut cells_read = 0;
    let mut read = |element: &Element| -> Result<_, Cause> {
        let Some(data) = element.child("data").filter(|_| element.name == "layer") else {
            return Ok(Vec::new());
        };
        let Some(Node::Unparsed(span)) = data.children.first() else {
            return Ok(Vec::new());
        };
        let mut whole = None;
        if let Some(Size { width, height, .. }) = stated {
            let size = Size::new(
                element.number("width")?.unwrap_or(width),
                element.number("height")?.unwrap_or(height),
            );
            Level::check_limits(size, grids)?;
            whole = Some(Rect::at(
                Cell::new(element.number("x")?.unwrap_or(0), element.number("y")?.unwrap_or(0)),
                size,
            ));
        }
        Encoding::of(data)?.read(&text[span.clone()], whole, &mut cells_read)
    };
    let chunks: Vec<_> = leaves
        .iter()
        .map(|(element, _)| read(element).map_err(in_layer(element)))
        .collect::<Result<_, _>>()?;
    let bounds = stated.map_or_else(|| cells::bounds(chunks.iter().flatten()), Size::bounds);
    Level::check_limits(bounds.size(), grids)?;
    Ok((bounds, chunks))
}

fn read_settings(map: &Element, shift: Point<World>) -> Result<Settings, Cause> {
    let pixels = |name| Ok::<_, Cause>(map.number(name)?.map_or(0, round));
    let order = map.get("renderorder").unwrap_or_default();
    Ok(Settings {
        background: properties::color(map, "backgroundcolor")?,
        parallax_origin: Point::new(pixels("parallaxoriginx")?, pixels("parallaxoriginy")?) + shift,
        draws_leftward: order.starts_with("left"),
        draws_upward: order.ends_with("up"),
        properties: properties::read(map),
    })
}

fn read_picture(
    layer: &Element,
    shift: Point<World>,
    files: &mut Companions<'_>,
) -> Result<Picture, Cause> {
    let has_pixels = |image: &&Element| {
        image.get("source").is_some_and(|source| !source.is_empty())
            || image.child("data").is_some()
    };
    let image = layer
        .child("image")
        .filter(has_pixels)
        .map(|image| files.picture(image, Path::new("")))
        .transpose()?;
    let colors = image
        .map_or_else(|| Bitmap::new(Size::new(1, 1)), |image| image.colors(image.size().bounds()));
    // Before layers had offsets, an image layer had a position.
    let old_place = |name| {
        Ok::<_, Cause>(
            layer.number(name)?.filter(|_| layer.get("offsetx").is_none()).map_or(0, round),
        )
    };
    Ok(Picture {
        art: Art::new(colors),
        position: Point::new(old_place("x")?, old_place("y")?) + shift,
        repeats_across: layer.switch("repeatx").unwrap_or(false),
        repeats_down: layer.switch("repeaty").unwrap_or(false),
    })
}

/// Tiled before 1.9 drops a layer's class when it saves, so a hidden layer's name serves too.
fn is_flags(layer: &Element, style: LayerStyle) -> bool {
    !style.visible
        && layer
            .get("class")
            .or(layer.get("name"))
            .is_some_and(|class| class.eq_ignore_ascii_case(flags::NAME))
}

fn in_layer(layer: &Element) -> impl Fn(Cause) -> Cause {
    |cause| format!("layer {:?}: {cause}", layer.get("name").unwrap_or_default()).into()
}
