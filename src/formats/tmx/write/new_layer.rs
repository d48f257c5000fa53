//! Making the XML of a new layer in a Tiled map. Its cells are written later, with those of all the
//! other layers.

use super::new_picture::{StorePicture, new_picture};
use super::objects::new_object;
use crate::formats::error::Cause;
use crate::formats::pixel_bytes::to_hex;
use crate::formats::tmx::anchors::Anchors;
use crate::formats::tmx::conventions::FRONT_PROPERTY;
use crate::formats::tmx::properties;
use crate::formats::xml::Element;
use crate::level::{Content, Depth, Layer, LayerStyle, Properties, TileGrid, Value, flags};
use crate::raster::{Color, Image};

/// Up to this many cells a layer is CSV, which people can read and version control can compare.
const MAX_CSV_CELLS: usize = 1 << 16;

/// The element for `layer`, with this `id`. If it is a picture, that is given to `store`.
pub(super) fn new_layer(layer: &Layer, id: u32, store: StorePicture<'_>) -> Result<Element, Cause> {
    let mut element = Element::new(tag_for(layer)).with("id", id).with("name", &layer.name);
    let mut style = layer.style;
    if style.depth == Depth::Front {
        let mut marked = Properties::default();
        marked.set(FRONT_PROPERTY, Value::Bool(true));
        properties::append(&mut element, &marked);
    }

    match &layer.content {
        Content::Tiles(grid) => add_empty_data(&mut element, grid),
        Content::Flags(grid) => {
            element.set("class", flags::NAME);
            add_empty_data(&mut element, grid);
            // A layer of flags, which gives cells their attributes, is only read as one if it is
            // hidden.
            style.visible = false;
        }
        Content::Picture(picture) => {
            let image = Image::from(picture.art.colors().to_bitmap());
            element.push(new_picture(&layer.name, &image, store)?);
            element = element
                .with_unless("repeatx", u8::from(picture.repeats_across), 0)
                .with_unless("repeaty", u8::from(picture.repeats_down), 0);
            style.offset += picture.position;
        }
        Content::Objects(objects) => {
            if layer.draws_in_list_order {
                element.set("draworder", "index");
            }
            for object in objects {
                element.push(new_object(object, style.offset, &Anchors::default()));
            }
        }
    }
    Ok(with_style(element, style))
}

fn tag_for(layer: &Layer) -> &'static str {
    match layer.content {
        Content::Tiles(_) | Content::Flags(_) => "layer",
        Content::Picture(_) => "imagelayer",
        Content::Objects(_) => "objectgroup",
    }
}

/// Gives `layer` the size of `grid`, and a `<data>` that says how to encode its cells.
fn add_empty_data(layer: &mut Element, grid: &TileGrid) {
    layer.set("width", grid.size().width);
    layer.set("height", grid.size().height);
    let data = Element::new("data");
    if grid.size().area() <= MAX_CSV_CELLS {
        layer.push(data.with("encoding", "csv"));
    } else {
        layer.push(data.with("encoding", "base64").with("compression", "zlib"));
    }
}

pub(super) fn with_style(layer: Element, style: LayerStyle) -> Element {
    layer
        .with_unless("visible", u8::from(style.visible), 1)
        .with_unless("opacity", opacity_of(style.tint), 1.0)
        .with_unless("tintcolor", to_hex(style.tint), to_hex(Color::WHITE))
        .with_unless("offsetx", style.offset.x, 0)
        .with_unless("offsety", style.offset.y, 0)
        .with_unless("parallaxx", style.parallax.across, 1.0)
        .with_unless("parallaxy", style.parallax.down, 1.0)
}

/// The alpha of `tint` from 0 to 1. Three decimals are enough to read the same alpha back.
fn opacity_of(tint: Color) -> f64 {
    let thousandths = f64::from(tint.alpha()) * 1000.0 / 255.0;
    thousandths.round() / 1000.0
}
