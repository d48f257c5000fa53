//! The cells inside a layer's `<data>`, in every encoding.

use std::fmt::Write as _;
use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_PAD_INDIFFERENT};
use flate2::{Compression, read, write};
use quick_xml::Reader;
use quick_xml::events::Event;

use crate::formats::Cause;
use crate::formats::xml::Element;
use crate::geom::{Cell, Grid, Rect, Size};
use crate::level::{Level, MAX_CELLS, Tile, TileGrid};

/// Tiled grows an infinite map by squares of this size.
pub(super) const CHUNK: Size<Grid> = Size::new(16, 16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    Elements,
    Csv,
    Base64,
    Zlib,
    Gzip,
    Zstd,
}

/// A rectangle of cells, row by row.
pub(super) struct Chunk {
    pub(super) area: Rect<Grid>,
    pub(super) tiles: Vec<Tile>,
}

impl Encoding {
    pub(super) fn of(data: &Element) -> Result<Self, Cause> {
        let [encoding, compression] = ["encoding", "compression"]
            .map(|name| data.get(name).unwrap_or("").to_ascii_lowercase());
        Ok(match (encoding.as_str(), compression.as_str()) {
            ("", _) => Self::Elements,
            ("csv", _) => Self::Csv,
            ("base64", "") => Self::Base64,
            ("base64", "zlib") => Self::Zlib,
            ("base64", "gzip") => Self::Gzip,
            ("base64", "zstd") => Self::Zstd,
            ("base64", _) => {
                return Err(format!("we do not know the compression {compression:?}").into());
            }
            _ => return Err(format!("we do not know the encoding {encoding:?}").into()),
        })
    }

    /// Reads `markup`, which holds either chunks or the cells of `whole`. `cells_read` counts those
    /// of the whole map.
    pub(super) fn read(
        self,
        markup: &str,
        whole: Option<Rect<Grid>>,
        cells_read: &mut usize,
    ) -> Result<Vec<Chunk>, Cause> {
        let (mut reader, mut chunks) = (Reader::from_str(markup), Vec::new());
        let (mut text, mut tiles, mut area) = (String::new(), Vec::new(), None);
        loop {
            match reader.read_event()? {
                Event::Start(tag) | Event::Empty(tag) if tag.name().0 == "tile" => {
                    let gid = tag.try_get_attribute("gid")?.map(|gid| parse_gid(&gid.value));
                    tiles.push(gid.transpose()?.unwrap_or(Tile::EMPTY));
                }
                Event::Start(tag) if tag.name().0 == "chunk" => {
                    let tag = Element::of_tag(&tag)?;
                    let size = Size::new(tag.require("width")?, tag.require("height")?);
                    Level::check_limits(size, 1)?;
                    *cells_read += size.area();
                    if *cells_read > MAX_CELLS {
                        return Err(crate::level::LevelError::TooManyCells(*cells_read).into());
                    }
                    area = Some(Rect::at(Cell::new(tag.require("x")?, tag.require("y")?), size));
                    text.clear();
                }
                Event::End(tag) if tag.name().0 == "chunk" => {
                    let area = area.take().ok_or("a chunk is inside another")?;
                    chunks.push(self.finish(
                        area,
                        &std::mem::take(&mut text),
                        std::mem::take(&mut tiles),
                    )?);
                }
                Event::Text(part) if self != Self::Elements => text.push_str(&part.into_inner()),
                Event::CData(part) => text.push_str(&part.into_inner()),
                Event::Eof => break,
                _ => {}
            }
        }
        let has_loose_cells = !tiles.is_empty() || !text.trim().is_empty();
        match whole.filter(|_| has_loose_cells || chunks.is_empty()) {
            Some(area) => chunks.push(self.finish(area, &text, tiles)?),
            None if has_loose_cells => {
                return Err("the map is infinite, but these cells are in no chunk".into());
            }
            None => {}
        }
        Ok(chunks)
    }

    fn finish(self, area: Rect<Grid>, text: &str, elements: Vec<Tile>) -> Result<Chunk, Cause> {
        let needed = area.size().area();
        let tiles = match self {
            Self::Elements => elements,
            Self::Csv => {
                let numbers =
                    text.split(|letter: char| letter == ',' || letter.is_ascii_whitespace());
                numbers
                    .filter(|number| !number.is_empty())
                    .map(parse_gid)
                    .collect::<Result<_, _>>()?
            }
            _ => {
                let bytes = self.unpack(text, 4 * needed)?;
                bytes
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&gid| Tile::from_gid(u32::from_le_bytes(gid)))
                    .collect()
            }
        };
        if tiles.len() != needed {
            return Err(format!(
                "it has {} cells where {} needs {needed}",
                tiles.len(),
                area.size()
            )
            .into());
        }
        Ok(Chunk { area, tiles })
    }

    /// The bytes in base64 text, which may not inflate past `most`.
    pub(super) fn unpack(self, text: &str, most: usize) -> Result<Vec<u8>, Cause> {
        let damaged = |error: &dyn std::fmt::Display| format!("its data is damaged: {error}");
        let packed = STANDARD_PAD_INDIFFERENT
            .decode(text.split_ascii_whitespace().collect::<String>())
            .map_err(|error| damaged(&error))?;
        let source: Box<dyn Read> = match self {
            Self::Zlib => Box::new(read::ZlibDecoder::new(&packed[..])),
            Self::Gzip => Box::new(read::GzDecoder::new(&packed[..])),
            Self::Zstd => Box::new(
                ruzstd::decoding::StreamingDecoder::new(&packed[..])
                    .map_err(|error| damaged(&error))?,
            ),
            _ => Box::new(&packed[..]),
        };
        let mut bytes = Vec::new();
        source.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        if bytes.len() > most {
            return Err(
                format!("its data is longer than the {most} bytes that it should have").into()
            );
        }
        Ok(bytes)
    }

    /// The markup for `grid`. With an `origin` it is in chunks, and the empty ones are left out.
    pub(super) fn write(self, grid: &TileGrid, origin: Option<Cell>) -> Result<String, Cause> {
        let Some(origin) = origin else {
            return self.write_rows(grid.rows());
        };
        let mut markup = String::new();
        for area in
            (grid.size().bounds() + origin).cells(CHUNK).points().map(|chunk| chunk.area(CHUNK))
        {
            let tiles: Vec<_> = (area - origin).points().map(|cell| grid.get(cell)).collect();
            if tiles.iter().any(|&tile| tile != Tile::EMPTY) {
                let (Rect { left, top, .. }, Size { width, height, .. }) = (area, CHUNK);
                let cells = self.write_rows(tiles.chunks(width as usize))?;
                write!(
                    markup,
                    "\n   <chunk x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\">{cells}</chunk>"
                )?;
            }
        }
        Ok(markup + "\n  ")
    }

    fn write_rows<'a>(
        self,
        rows: impl Iterator<Item = &'a [Tile]> + Clone,
    ) -> Result<String, Cause> {
        let mut markup = String::new();
        let bytes = || {
            let mut bytes = Vec::new();
            rows.clone()
                .for_each(|row| bytes.extend(row.iter().flat_map(|tile| tile.gid().to_le_bytes())));
            bytes
        };
        let packed = match self {
            Self::Elements => {
                for tile in rows.flatten() {
                    match tile.gid() {
                        0 => write!(markup, "\n   <tile/>"),
                        gid => write!(markup, "\n   <tile gid=\"{gid}\"/>"),
                    }?;
                }
                return Ok(markup + "\n  ");
            }
            Self::Csv => {
                for row in rows {
                    markup.push('\n');
                    row.iter().try_for_each(|tile| write!(markup, "{},", tile.gid()))?;
                }
                markup.pop();
                return Ok(markup + "\n");
            }
            Self::Base64 => bytes(),
            Self::Zlib => {
                let mut packer = write::ZlibEncoder::new(Vec::new(), Compression::fast());
                packer.write_all(&bytes()).and_then(|()| packer.finish())?
            }
            Self::Gzip => {
                let mut packer = write::GzEncoder::new(Vec::new(), Compression::fast());
                packer.write_all(&bytes()).and_then(|()| packer.finish())?
            }
            Self::Zstd => ruzstd::encoding::compress_to_vec(
                &bytes()[..],
                ruzstd::encoding::CompressionLevel::Fastest,
            ),
        };
        Ok(format!("\n   {}\n  ", STANDARD.encode(packed)))
    }
}

fn parse_gid(text: &str) -> Result<Tile, Cause> {
    Ok(Tile::from_gid(
        text.trim().parse().map_err(|_| format!("{text:.40?} is not a tile's number"))?,
    ))
}

/// The squares of an infinite map that hold a tile. With none, it is one square.
pub(super) fn bounds<'a>(chunks: impl Iterator<Item = &'a Chunk>) -> Rect<Grid> {
    let cells = chunks
        .flat_map(|chunk| chunk.area.points().zip(&chunk.tiles))
        .filter(|&(_, &tile)| tile != Tile::EMPTY);
    let bounds =
        cells.fold(Rect::default(), |bounds, (cell, _)| bounds.union(cell.cell(CHUNK).area(CHUNK)));
    if bounds.is_empty() { CHUNK.bounds() } else { bounds }
}

/// One layer's chunks as a grid of the cells in `bounds`.
pub(super) fn assemble(mut chunks: Vec<Chunk>, bounds: Rect<Grid>) -> Result<TileGrid, Cause> {
    let size = bounds.size();
    if let [only] = &mut chunks[..]
        && only.area == bounds
    {
        return Ok(TileGrid::from_rows(size, std::mem::take(&mut only.tiles)));
    }
    let mut tiles = vec![Tile::EMPTY; size.area()];
    let cells = chunks.iter().flat_map(|chunk| chunk.area.points().zip(&chunk.tiles));
    for (cell, &tile) in cells.filter(|&(_, &tile)| tile != Tile::EMPTY) {
        if !bounds.contains(cell) {
            return Err(format!("it has a tile at {},{}, outside the map", cell.x, cell.y).into());
        }
        let cell = cell - bounds.origin();
        tiles[cell.y as usize * size.width as usize + cell.x as usize] = tile;
    }
    Ok(TileGrid::from_rows(size, tiles))
}
