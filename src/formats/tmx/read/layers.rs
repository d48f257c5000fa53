//! Making a level's layers from a Tiled map's, and deciding which of them are in front of the
//! sprites.

use std::path::Path;

use super::cells::assemble_grid;
use super::chunks::Chunk;
use super::groups::ListedLayer;
use super::linked_files::LinkedFiles;
use super::objects::ObjectReader;
use super::pixels::read_pixels;
use super::tilesets::TilesetDetails;
use crate::formats::error::Cause;
use crate::formats::tmx::conventions::{FRONT_PROPERTY, index_above_start};
use crate::formats::tmx::properties;
use crate::formats::xml::Element;
use crate::geom::{Grid, Point, Rect, Size, World};
use crate::level::{Content, Depth, Layer, Object, Picture, Tileset, flags};
use crate::raster::{Art, Bitmap, Color};

/// Reads the layers of one map, once its cells and its tilesets have been read.
pub(super) struct LayerReader<'a, 'fetch> {
    files: &'a mut LinkedFiles<'fetch>,
    objects: ObjectReader<'a>,
    /// The cells of the map that the level covers.
    bounds: Rect<Grid>,
    /// What to add to a place in the map to get that place in the level.
    shift: Point<World>,
}

impl<'a, 'fetch> LayerReader<'a, 'fetch> {
    pub(super) fn new(
        files: &'a mut LinkedFiles<'fetch>,
        tileset: &'a Tileset,
        details: &'a TilesetDetails,
        bounds: Rect<Grid>,
        shift: Point<World>,
    ) -> Self {
        Self { files, objects: ObjectReader::new(tileset, details), bounds, shift }
    }

    /// Reads one layer. If it is a layer of tiles, its cells are in `chunks`.
    pub(super) fn read(
        &mut self,
        listed: &ListedLayer<'_>,
        chunks: Vec<Chunk>,
    ) -> Result<Layer, Cause> {
        let element = listed.element;
        let content = match element.name.as_str() {
            "layer" => {
                let grid = assemble_grid(element, chunks, self.bounds)?;
                if is_flags_layer(listed) { Content::Flags(grid) } else { Content::Tiles(grid) }
            }
            "imagelayer" => Content::Picture(self.read_picture(element)?),
            _ => Content::Objects(self.read_objects(listed)?),
        };
        let name = element.get("name").unwrap_or_default();
        let mut layer = Layer::new(name, listed.style, content);
        layer.id = element.number_if_valid("id").unwrap_or(0);
        Ok(layer)
    }

    fn read_objects(&mut self, listed: &ListedLayer<'_>) -> Result<Vec<Object>, Cause> {
        let shift = self.shift + listed.style.offset;
        let mut objects = Vec::new();
        for element in listed.element.children_named("object") {
            objects.push(self.objects.read(element, shift, self.files)?);
        }
        Ok(objects)
    }

    fn read_picture(&mut self, layer: &Element) -> Result<Picture, Cause> {
        let colors = self.read_colors(layer)?;
        // Before layers had offsets, an image layer had a position.
        let old_position = Point::new(read_pixels(layer, "x")?, read_pixels(layer, "y")?);
        let has_offset = layer.get("offsetx").is_some();
        let position = if has_offset { Point::ZERO } else { old_position };
        Ok(Picture {
            art: Art::new(colors),
            position: position + self.shift,
            repeats_across: layer.boolean("repeatx").unwrap_or(false),
            repeats_down: layer.boolean("repeaty").unwrap_or(false),
        })
    }

    /// The pixels of an image layer. One that has no picture yet gets one transparent pixel.
    fn read_colors(&mut self, layer: &Element) -> Result<Bitmap<Color>, Cause> {
        if let Some(image) = layer.child("image")
            && (image.get_non_empty("source").is_some() || image.child("data").is_some())
        {
            let picture = self.files.read_picture(image, Path::new(""))?;
            return Ok(picture.colors(picture.size().bounds()));
        }
        Ok(Bitmap::new(Size::new(1, 1)))
    }
}

/// Whether a layer of tiles is a layer of flags, which gives cells their attributes and is never
/// drawn. Such a layer is hidden, and its class says so. Tiled before 1.9 drops a layer's class
/// when it saves, so the name of a layer with no class serves too.
fn is_flags_layer(listed: &ListedLayer<'_>) -> bool {
    let class = listed.element.get("class").or(listed.element.get("name"));
    !listed.style.visible && class.is_some_and(|class| class.eq_ignore_ascii_case(flags::NAME))
}

/// Puts every layer above the first one that is in front of the sprites in front too. With no layer
/// marked either way, the layers above the one with the player's start object are in front.
pub(super) fn settle_depths(layers: &mut [Layer], listed_layers: &[ListedLayer<'_>]) {
    let mut first_in_front = layers.iter().position(|layer| layer.style.depth == Depth::Front);
    if first_in_front.is_none() && !listed_layers.iter().any(has_front_property) {
        first_in_front = index_above_start(layers);
    }
    if let Some(first) = first_in_front {
        for layer in &mut layers[first..] {
            layer.style.depth = Depth::Front;
        }
    }
}

fn has_front_property(listed: &ListedLayer<'_>) -> bool {
    properties::read(listed.element).get(FRONT_PROPERTY).is_some()
}
