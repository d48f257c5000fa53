//! Writing a level's size and cells into a Tiled map's XML, each layer in the encoding that it
//! already has.

use std::fmt::{self, Write};

use crate::formats::error::Cause;
use crate::formats::tmx::elements::{is_infinite, layers_mut};
use crate::formats::tmx::encoding::{CHUNK_SIZE, Encoding};
use crate::formats::xml::{Element, Node};
use crate::geom::{Cell, Grid, Size};
use crate::level::{Depth, Level, Tile, TileGrid};

/// Starts a line inside a `<data>`, indented as Tiled does it.
const INNER_LINE: &str = "\n   ";
/// Starts the line of the end tag of a `<data>`.
const CLOSING_LINE: &str = "\n  ";

/// Writes the size and the cells of `level` into a `map` that already has its layers. `origin` is
/// the map's cell that is the level's top left.
pub(crate) fn write_all_cells(map: &mut Element, level: &Level, origin: Cell) -> Result<(), Cause> {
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
        if !is_chunked {
            set_size(element, level.size());
        }
        clear_position(element);
        let data = data_of(element);
        let encoding = Encoding::of(data)?;
        let markup = if is_chunked {
            chunks_markup(grid, origin, encoding)?
        } else {
            rows_markup(grid.rows(), encoding)?
        };
        data.children = vec![Node::Raw(markup)];
    }
    Ok(())
}

fn set_size(element: &mut Element, size: Size<Grid>) {
    element.set("width", size.width);
    element.set("height", size.height);
}

/// Moves a `layer` that states a position to 0,0, since reading put that position into its grid.
fn clear_position(layer: &mut Element) {
    for name in ["x", "y"] {
        if layer.get(name).is_some() {
            layer.set(name, 0);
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
fn chunks_markup(grid: &TileGrid, origin: Cell, encoding: Encoding) -> Result<String, Cause> {
    let Size { width, height, .. } = CHUNK_SIZE;
    let bounds_in_map = grid.size().bounds() + origin;
    let mut markup = String::new();
    for chunk in bounds_in_map.cells(CHUNK_SIZE).points() {
        let area = chunk.area(CHUNK_SIZE);
        let tiles: Vec<Tile> = (area - origin).points().map(|cell| grid.get(cell)).collect();
        if tiles.iter().all(|&tile| tile == Tile::EMPTY) {
            continue;
        }
        let cells = rows_markup(tiles.chunks(width as usize), encoding)?;
        write!(markup, r#"{INNER_LINE}<chunk x="{}" y="{}""#, area.left, area.top)?;
        write!(markup, r#" width="{width}" height="{height}">{cells}</chunk>"#)?;
    }
    markup.push_str(CLOSING_LINE);
    Ok(markup)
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
