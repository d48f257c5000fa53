//! Reading the cells of all of a Tiled map's tile layers, and finding the part of the map that the
//! level covers.
//!
//! Cells are read as chunks, which are rectangles of them. A layer of an infinite map, which states
//! no size, may have many chunks.

use std::mem;

use super::chunks::parse_chunks;
use super::groups::ListedLayer;
use crate::formats::error::Cause;
use crate::formats::tmx::chunk::Chunk;
use crate::formats::tmx::elements::is_infinite;
use crate::formats::tmx::encoding::{CHUNK_SIZE, Encoding};
use crate::formats::xml::{Element, Node};
use crate::geom::{Cell, Grid, Rect, Size};
use crate::level::{Level, Tile, TileGrid};

/// The cells of a map, before they are put into grids.
pub(super) struct MapCells {
    /// The cells of the map that the level covers.
    pub(super) bounds: Rect<Grid>,
    /// The chunks of each layer in turn. A layer that is not of tiles has none.
    pub(super) chunks_by_layer: Vec<Vec<Chunk>>,
}

/// Reads the cells of `layers`. `text` is the text that `map` was parsed from.
pub(super) fn read_cells(
    map: &Element,
    layers: &[ListedLayer<'_>],
    text: &str,
) -> Result<MapCells, Cause> {
    let tile_layer_count = layers.iter().filter(|layer| layer.element.name == "layer").count();
    let mut map_size = None;
    if !is_infinite(map) {
        let size = Size::new(map.required_number("width")?, map.required_number("height")?);
        Level::check_limits(size, tile_layer_count)?;
        map_size = Some(size);
    }

    let mut reader = CellReader { text, map_size, tile_layer_count, chunk_cells_read: 0 };
    let mut chunks_by_layer = Vec::new();
    for layer in layers {
        let chunks = reader.read_layer(layer.element);
        chunks_by_layer.push(chunks.map_err(|cause| in_layer(layer.element, cause))?);
    }

    let bounds = match map_size {
        Some(size) => size.bounds(),
        None => bounds_of_infinite_map(&chunks_by_layer),
    };
    Level::check_limits(bounds.size(), tile_layer_count)?;
    Ok(MapCells { bounds, chunks_by_layer })
}

struct CellReader<'a> {
    text: &'a str,
    /// The size that the map states. An infinite map has none.
    map_size: Option<Size<Grid>>,
    tile_layer_count: usize,
    /// How many cells the chunks of all the layers so far have had.
    chunk_cells_read: usize,
}

impl CellReader<'_> {
    fn read_layer(&mut self, layer: &Element) -> Result<Vec<Chunk>, Cause> {
        if layer.name == "layer"
            && let Some(data) = layer.child("data")
        {
            // Even a layer with no cells is saved in its encoding, so that must be one that we know.
            let encoding = Encoding::of(data)?;
            let Some(contents) = data.children.first() else { return Ok(Vec::new()) };
            let area = self.stated_area(layer)?;
            let markup = match contents {
                Node::Unparsed(span) => &self.text[span.clone()],
                Node::Raw(markup) => markup,
                _ => "",
            };
            return parse_chunks(markup, encoding, area, &mut self.chunk_cells_read);
        }
        Ok(Vec::new())
    }

    /// The cells that `layer` covers, which are those of the map unless it says otherwise.
    fn stated_area(&self, layer: &Element) -> Result<Option<Rect<Grid>>, Cause> {
        let Some(map_size) = self.map_size else {
            return Ok(None);
        };
        let width = layer.number_or("width", map_size.width)?;
        let height = layer.number_or("height", map_size.height)?;
        let size = Size::new(width, height);
        Level::check_limits(size, self.tile_layer_count)?;
        let origin = Cell::new(layer.number_or("x", 0)?, layer.number_or("y", 0)?);
        Ok(Some(Rect::at(origin, size)))
    }
}

/// The smallest rectangle of Tiled's 16x16 squares that holds every tile. With no tiles, it is the
/// square at the origin.
fn bounds_of_infinite_map(chunks_by_layer: &[Vec<Chunk>]) -> Rect<Grid> {
    let mut bounds = Rect::default();
    for chunk in chunks_by_layer.iter().flatten() {
        for (cell, &tile) in chunk.area.points().zip(&chunk.tiles) {
            if tile != Tile::EMPTY {
                let square = cell.cell(CHUNK_SIZE).area(CHUNK_SIZE);
                bounds = bounds.union(square);
            }
        }
    }
    if bounds.is_empty() { CHUNK_SIZE.bounds() } else { bounds }
}

/// Puts a layer's `chunks` together into a grid of the cells in `bounds`. A layer that is larger
/// than its map may have tiles outside those, which are returned too.
pub(super) fn assemble_grid(mut chunks: Vec<Chunk>, bounds: Rect<Grid>) -> (TileGrid, Vec<Chunk>) {
    let size = bounds.size();
    // This is the usual case, and it needs no copy.
    if let [only] = &mut chunks[..]
        && only.area == bounds
    {
        return (TileGrid::from_rows(size, mem::take(&mut only.tiles)), Vec::new());
    }

    let mut tiles = vec![Tile::EMPTY; size.area()];
    for chunk in &chunks {
        for (cell, &tile) in chunk.area.points().zip(&chunk.tiles) {
            if tile != Tile::EMPTY && bounds.contains(cell) {
                let in_level = cell - bounds.origin();
                tiles[in_level.y as usize * size.width as usize + in_level.x as usize] = tile;
            }
        }
    }
    let outside = chunks.into_iter().filter_map(|chunk| chunk.outside(bounds)).collect();
    (TileGrid::from_rows(size, tiles), outside)
}

/// Adds the name of `layer` to an error.
fn in_layer(layer: &Element, cause: Cause) -> Cause {
    let name = layer.get("name").unwrap_or_default();
    format!("layer {name:?}: {cause}").into()
}
