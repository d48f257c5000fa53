//! Writing a level's size and cells into a Tiled map's XML, each layer in the encoding that it
//! already has.

use std::collections::HashMap;
use std::fmt::{self, Write};
use std::iter;

use crate::formats::error::Cause;
use crate::formats::tmx::chunk::Chunk;
use crate::formats::tmx::elements::{is_infinite, layers_mut};
use crate::formats::tmx::encoding::{CHUNK_SIZE, Encoding};
use crate::formats::tmx::spelling::Spelling;
use crate::formats::xml::{Element, Node};
use crate::geom::{Cell, Grid, Rect, Size};
use crate::level::{Depth, Level, Tile, TileGrid};

/// Starts a line inside a `<data>`, indented as Tiled does it.
const INNER_LINE: &str = "\n   ";
/// Starts the line of the end tag of a `<data>`.
const CLOSING_LINE: &str = "\n  ";

/// Writes the size and the cells of `level` into a `map` that already has its layers. `origin` is
/// the map's cell that is the level's top left. `outside_tiles` are those that layers had outside
/// the map, by each layer's ID.
pub(crate) fn write_all_cells(
    map: &mut Element,
    level: &Level,
    origin: Cell,
    outside_tiles: &HashMap<u32, Vec<Chunk>>,
    spelling: Spelling,
) -> Result<(), Cause> {
    if !level.layers().is_sorted_by_key(|layer| layer.style.depth == Depth::Front) {
        return Err(
            "a map cannot have a layer that is behind the sprites after one in front".into()
        );
    }
    let is_chunked = is_infinite(map);
    if !is_chunked {
        set_size(map, level.size());
    }
    for (element, layer) in layers_mut(map).into_iter().zip(level.layers()) {
        let Some(grid) = layer.grid() else {
            continue;
        };
        let outside = outside_tiles.get(&layer.id).map_or(&[][..], Vec::as_slice);
        let area = outside.iter().fold(grid.size().bounds(), |all, chunk| all.union(chunk.area));
        Level::check_limits(area.size(), 1)?;
        if !is_chunked {
            set_size(element, area.size());
        }
        set_position(element, area.origin());

        let data = data_of(element);
        // JSON has no elements, and its list of numbers is the same as CSV.
        if spelling == Spelling::Json && Encoding::of(data)? == Encoding::Elements {
            data.set("encoding", "csv");
        }
        let encoding = Encoding::of(data)?;
        data.children = if is_chunked {
            chunk_elements(grid, origin, encoding)?
        } else if outside.is_empty() {
            vec![Node::Raw(rows_markup(grid.rows(), encoding)?)]
        } else {
            let tiles = with_outside_tiles(grid, outside, area);
            vec![Node::Raw(rows_markup(tiles.chunks(area.size().width as usize), encoding)?)]
        };
    }
    Ok(())
}

/// The cells of `area`, row by row: those of `grid` where it has a tile, and elsewhere those that
/// were `outside` the map.
fn with_outside_tiles(grid: &TileGrid, outside: &[Chunk], area: Rect<Grid>) -> Vec<Tile> {
    let tile_at = |cell| {
        let mut tiles =
            iter::once(grid.get(cell)).chain(outside.iter().map(|chunk| chunk.get(cell)));
        tiles.find(|&tile| tile != Tile::EMPTY).unwrap_or(Tile::EMPTY)
    };
    area.points().map(tile_at).collect()
}

fn set_size(element: &mut Element, size: Size<Grid>) {
    element.set("width", size.width);
    element.set("height", size.height);
}

/// Says where the cells of `layer` start. A position that it had went into its grid on reading.
fn set_position(layer: &mut Element, first: Cell) {
    for (name, value) in [("x", first.x), ("y", first.y)] {
        if value != 0 || layer.get(name).is_some() {
            layer.set(name, value);
        }
    }
}

/// The `<data>` of `layer`. If it has none, it is given one for CSV.
fn data_of(layer: &mut Element) -> &mut Element {
    if layer.child("data").is_none() {
        layer.push(Element::new("data").with("encoding", "csv"));
    }
    layer.child_mut("data").expect("the layer has just been given one")
}

/// The `<chunk>` elements for a `grid` whose top left is at `origin`. Empty chunks are left out.
fn chunk_elements(grid: &TileGrid, origin: Cell, encoding: Encoding) -> Result<Vec<Node>, Cause> {
    let bounds_in_map = grid.size().bounds() + origin;
    let mut chunks = Vec::new();
    for chunk in bounds_in_map.cells(CHUNK_SIZE).points() {
        let area = chunk.area(CHUNK_SIZE);
        let tiles: Vec<Tile> = (area - origin).points().map(|cell| grid.get(cell)).collect();
        if tiles.iter().all(|&tile| tile == Tile::EMPTY) {
            continue;
        }
        let cells = rows_markup(tiles.chunks(CHUNK_SIZE.width as usize), encoding)?;
        let mut chunk = Element::new("chunk").with("x", area.left).with("y", area.top);
        set_size(&mut chunk, CHUNK_SIZE);
        chunk.children.push(Node::Raw(cells));
        chunks.push(Node::Element(chunk));
    }
    Ok(chunks)
}

/// What goes inside a `<data>` or a `<chunk>` that holds these `rows`.
fn rows_markup<'a>(
    rows: impl Iterator<Item = &'a [Tile]>,
    encoding: Encoding,
) -> Result<String, Cause> {
    match encoding {
        Encoding::Elements => Ok(as_elements(rows)?),
        Encoding::Csv => Ok(as_csv(rows)),
        Encoding::Base64(compression) => {
            let base64 = compression.pack(as_bytes(rows))?;
            Ok([INNER_LINE, &base64, CLOSING_LINE].concat())
        }
    }
}

fn as_elements<'a>(rows: impl Iterator<Item = &'a [Tile]>) -> Result<String, fmt::Error> {
    let mut markup = String::new();
    for &tile in rows.flatten() {
        markup.push_str(INNER_LINE);
        if tile == Tile::EMPTY {
            markup.push_str("<tile/>");
        } else {
            write!(markup, r#"<tile gid="{}"/>"#, tile.gid())?;
        }
    }
    markup.push_str(CLOSING_LINE);
    Ok(markup)
}

fn as_csv<'a>(rows: impl Iterator<Item = &'a [Tile]>) -> String {
    let mut text = String::new();
    let mut digits = itoa::Buffer::new();
    for row in rows {
        text.push('\n');
        for tile in row {
            text.push_str(digits.format(tile.gid()));
            text.push(',');
        }
    }
    // No comma follows the last cell.
    text.pop();
    text.push('\n');
    text
}

fn as_bytes<'a>(rows: impl Iterator<Item = &'a [Tile]>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for row in rows {
        bytes.extend(row.iter().flat_map(|tile| tile.gid().to_le_bytes()));
    }
    bytes
}
