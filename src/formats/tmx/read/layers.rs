//! Making a level's layers from a Tiled map's, and deciding which of them are in front of the
//! sprites.

use std::path::Path;

use super::cells::assemble_grid;
use super::groups::ListedLayer;
use super::objects::{ObjectReader, TilesetFacts};
use super::pictures::read_picture;
use super::pixels::read_pixels;
use crate::formats::error::Cause;
use crate::formats::linked_files::LinkedFiles;
use crate::formats::tmx::chunk::Chunk;
use crate::formats::tmx::conventions::{FRONT_PROPERTY, index_above_start};
use crate::formats::tmx::properties;
use crate::formats::xml::Element;
use crate::geom::{Grid, Point, Rect, Size, World};
use crate::level::{Content, Depth, Layer, Level, Object, Picture, flags};
use crate::raster::{Art, Bitmap};

/// Reads the layers of one map, once its cells and its tilesets have been read.
pub(super) struct LayerReader<'a, 'fetch> {
    path: &'a Path,
    files: &'a mut LinkedFiles<'fetch>,
    objects: ObjectReader<'a>,
    /// The cells of the map that the level covers.
    bounds: Rect<Grid>,
    /// What to add to a place in the map to get that place in the level.
    shift: Point<World>,
    /// The tiles that lie outside the map, for each layer that has been read.
    pub(super) outside_by_layer: Vec<Vec<Chunk>>,
}

impl<'a, 'fetch> LayerReader<'a, 'fetch> {
    /// `level` has the tilesets of the map at `path`, and covers its cells in `bounds`.
    pub(super) fn new(
        path: &'a Path,
        files: &'a mut LinkedFiles<'fetch>,
        level: &'a Level,
        facts: &'a TilesetFacts,
        bounds: Rect<Grid>,
    ) -> Self {
        let objects = ObjectReader::new(path, level.tileset(), facts);
        let shift = Point::ZERO - bounds.origin().area(level.tile_size()).origin();
        Self { path, files, objects, bounds, shift, outside_by_layer: Vec::new() }
    }

    /// Reads one layer. If it is a layer of tiles, its cells are in `chunks`.
    pub(super) fn read(
        &mut self,
        listed: &ListedLayer<'_>,
        chunks: Vec<Chunk>,
    ) -> Result<Layer, Cause> {
        let element = listed.element;
        let name = element.get("name").unwrap_or_default();
        let mut outside = Vec::new();
        let content = match element.name.as_str() {
            "layer" => {
                let (grid, left_over) = assemble_grid(chunks, self.bounds);
                outside = left_over;
                if is_flags_layer(listed) { Content::Flags(grid) } else { Content::Tiles(grid) }
            }
            "imagelayer" => Content::Picture(self.read_picture(element)?),
            _ => Content::Objects(self.read_objects(listed)?),
        };
        if !outside.is_empty() {
            let notice = format!(
                "layer {name:.40?} has tiles outside the map; they are kept, and not drawn"
            );
            self.files.notify(notice);
        }
        self.outside_by_layer.push(outside);
        if let Some(mode) = element.get_non_empty("mode").filter(|&mode| mode != "normal") {
            let notice = format!(
                "layer {name:.40?} has the blend mode {mode:.20}, and is drawn as a normal one"
            );
            self.files.notify(notice);
        }

        let mut layer = Layer::new(name, listed.style, content);
        layer.id = element.number_if_valid("id").unwrap_or(0);
        layer.draws_in_list_order = element.get("draworder") == Some("index");
        layer.labels.0.clone_from(&listed.labels);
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
        let picture = match layer.child("image") {
            Some(image) => read_picture(image, self.path, self.files)?,
            None => None,
        };
        // A layer that has no picture gets one transparent pixel, which is not worth repeating.
        let repeats = |name| picture.is_some() && layer.boolean(name) == Some(true);
        let colors = match &picture {
            Some(picture) => picture.image.colors(picture.image.size().bounds()),
            None => Bitmap::new(Size::new(1, 1)),
        };
        Ok(Picture {
            art: Art::new(colors),
            position: old_position(layer)? + self.shift,
            repeats_across: repeats("repeatx"),
            repeats_down: repeats("repeaty"),
        })
    }
}

/// The position that an image layer states, as it did before layers had offsets.
fn old_position(layer: &Element) -> Result<Point<World>, Cause> {
    if layer.name != "imagelayer" || layer.get("offsetx").is_some() {
        return Ok(Point::ZERO);
    }
    Ok(Point::new(read_pixels(layer, "x")?, read_pixels(layer, "y")?))
}

/// What Tiled makes a picture of: the level's `bounds`, with room for every layer's offset.
pub(super) fn extent_of(
    layers: &[ListedLayer<'_>],
    bounds: Rect<World>,
) -> Result<Rect<World>, Cause> {
    let mut extent = bounds;
    for layer in layers {
        extent = extent.union(bounds + layer.widest_offset + old_position(layer.element)?);
    }
    Ok(extent)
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
