//! Parsing the markup inside the `<data>` of a Tiled map's layer into rectangles of cells. A cell
//! is written as a gid: the global ID of its tile, or 0 for none.

use std::mem;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::formats::error::Cause;
use crate::formats::tmx::chunk::Chunk;
use crate::formats::tmx::encoding::Encoding;
use crate::formats::xml;
use crate::geom::{Cell, Grid, Rect, Size};
use crate::level::{Level, LevelError, MAX_CELLS, Tile};

const BYTES_PER_CELL: usize = 4;

/// Parses the `markup` inside a `<data>`, which holds either chunks or all the cells of
/// `layer_area`. A layer of an infinite map has no such area.
///
/// `chunk_cells_read` counts the cells in the chunks of the whole map, which have a limit.
pub(super) fn parse_chunks(
    markup: &str,
    encoding: Encoding,
    layer_area: Option<Rect<Grid>>,
    chunk_cells_read: &mut usize,
) -> Result<Vec<Chunk>, Cause> {
    let mut reader = Reader::from_str(markup);
    let mut chunks = Vec::new();
    let mut pending = PendingCells::default();
    let mut open_chunk_area = None;
    loop {
        match reader.read_event()? {
            Event::Start(tag) | Event::Empty(tag) if tag.name().0 == "tile" => {
                pending.elements.push(tile_of_element(&tag)?);
            }
            Event::Start(tag) if tag.name().0 == "chunk" => {
                open_chunk_area = Some(read_chunk_area(&tag, chunk_cells_read)?);
                pending.text.clear();
            }
            Event::End(tag) if tag.name().0 == "chunk" => {
                let area = open_chunk_area.take().ok_or("a chunk is inside another")?;
                chunks.push(mem::take(&mut pending).into_chunk(encoding, area)?);
            }
            Event::Text(part) if encoding != Encoding::Elements => {
                pending.text.push_str(&part.into_inner());
            }
            Event::CData(part) => pending.text.push_str(&part.into_inner()),
            Event::Eof => break,
            _ => {}
        }
    }

    // Whatever is still pending was outside any chunk.
    if let Some(area) = layer_area {
        if !pending.is_empty() {
            chunks.push(pending.into_chunk(encoding, area)?);
        }
    } else if !pending.is_empty() {
        return Err("the map is infinite, but these cells are in no chunk".into());
    }
    Ok(chunks)
}

/// The area that the `tag` of a `<chunk>` states. Its cells are added to `chunk_cells_read`.
fn read_chunk_area(
    tag: &BytesStart<'_>,
    chunk_cells_read: &mut usize,
) -> Result<Rect<Grid>, Cause> {
    let chunk = xml::element_of_tag(tag)?;
    let size = Size::new(chunk.required_number("width")?, chunk.required_number("height")?);
    Level::check_limits(size, 1)?;
    *chunk_cells_read += size.area();
    if *chunk_cells_read > MAX_CELLS {
        return Err(LevelError::TooManyCells(*chunk_cells_read).into());
    }
    let origin = Cell::new(chunk.required_number("x")?, chunk.required_number("y")?);
    Ok(Rect::at(origin, size))
}

/// What has been read since the last chunk ended. The encoding says which field holds the cells.
#[derive(Default)]
struct PendingCells {
    /// The tile of each `<tile>` element.
    elements: Vec<Tile>,
    text: String,
}

impl PendingCells {
    fn is_empty(&self) -> bool {
        self.elements.is_empty() && self.text.trim().is_empty()
    }

    /// Decodes the cells. Fails unless they exactly fill `area`, though elements may stop short.
    fn into_chunk(self, encoding: Encoding, area: Rect<Grid>) -> Result<Chunk, Cause> {
        let size = area.size();
        let needed = size.area();
        let tiles = match encoding {
            _ if self.is_empty() => vec![Tile::EMPTY; needed],
            Encoding::Elements if !self.elements.is_empty() => {
                let mut tiles = self.elements;
                tiles.resize(needed.max(tiles.len()), Tile::EMPTY);
                tiles
            }
            Encoding::Elements => Vec::new(),
            Encoding::Csv => tiles_of_csv(&self.text)?,
            Encoding::Base64(compression) => {
                tiles_of_bytes(&compression.unpack(&self.text, BYTES_PER_CELL * needed)?)
            }
        };
        if tiles.len() != needed {
            return Err(format!("it has {} cells where {size} needs {needed}", tiles.len()).into());
        }
        Ok(Chunk { area, tiles })
    }
}

fn tile_of_element(tag: &BytesStart<'_>) -> Result<Tile, Cause> {
    match tag.try_get_attribute("gid")? {
        Some(gid) => parse_gid(&gid.value),
        None => Ok(Tile::EMPTY),
    }
}

fn tiles_of_csv(text: &str) -> Result<Vec<Tile>, Cause> {
    let is_separator = |character: char| character == ',' || character.is_ascii_whitespace();
    let mut tiles = Vec::new();
    for field in text.split(is_separator) {
        if !field.is_empty() {
            tiles.push(parse_gid(field)?);
        }
    }
    Ok(tiles)
}

fn tiles_of_bytes(bytes: &[u8]) -> Vec<Tile> {
    let gids = bytes.as_chunks::<BYTES_PER_CELL>().0;
    gids.iter().map(|&gid| Tile::from_gid(u32::from_le_bytes(gid))).collect()
}

fn parse_gid(text: &str) -> Result<Tile, Cause> {
    let text = text.trim();
    if let Ok(gid) = text.parse() {
        return Ok(Tile::from_gid(gid));
    }
    match text.parse::<i32>() {
        Ok(-1) => Ok(Tile::EMPTY),
        // A program with signed numbers writes a tile that is flipped across as a negative one.
        Ok(signed) => Ok(Tile::from_gid(signed as u32)),
        Err(_) if text.is_empty() => Ok(Tile::EMPTY),
        Err(_) => Err(format!("{text:.40?} is not a tile's number").into()),
    }
}
