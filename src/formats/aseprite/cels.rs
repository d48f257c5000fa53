//! Unpacking a cel of an Aseprite file: what one layer has in one frame, as pixels or as tiles.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::Read;

use aseprite_loader::binary::chunks::cel::CelContent;
use flate2::read::ZlibDecoder;

use super::chunks::{Chunks, DAMAGED, Layer};
use crate::formats::error::Cause;
use crate::formats::pixel_budget::PixelBudget;
use crate::geom::{Point, Rect, Size};
use crate::raster::Flip;

/// Unpacks the cels of one file, and keeps the tilesets that they have needed.
pub(super) struct CelReader<'a> {
    file: &'a Chunks<'a>,
    pixel_bytes: usize,
    pub(super) budget: PixelBudget,
    /// The pixels of each tileset by its ID, with one tile under another.
    tilesets: HashMap<u32, Vec<u8>>,
}

impl<'a> CelReader<'a> {
    pub(super) fn new(file: &'a Chunks<'a>) -> Result<Self, Cause> {
        let pixel_bytes = file.header.color_depth.pixel_size().ok_or(DAMAGED)?;
        Ok(Self { file, pixel_bytes, budget: PixelBudget::default(), tilesets: HashMap::new() })
    }

    /// Gives `put` the place and the bytes of each pixel of a cel that is inside the picture. The
    /// cel's top left is at `origin`.
    pub(super) fn read(
        &mut self,
        content: &CelContent<'_>,
        layer: &Layer<'_>,
        origin: Point,
        mut put: impl FnMut(Point, &[u8]),
    ) -> Result<(), Cause> {
        match *content {
            CelContent::Image(ref image) => {
                let size = Size::new(image.width.into(), image.height.into());
                self.budget.spend(size.area())?;
                let pixels = unpack(image.data, image.compressed, size.area() * self.pixel_bytes)?;
                for point in self.inside(Rect::at(origin, size)).points() {
                    put(point, pixel_at(&pixels, point - origin, size, self.pixel_bytes));
                }
                Ok(())
            }
            CelContent::CompressedTilemap { .. } => self.read_tiles(content, layer, origin, put),
            _ => Err(DAMAGED.into()),
        }
    }

    fn read_tiles(
        &mut self,
        content: &CelContent<'_>,
        layer: &Layer<'_>,
        origin: Point,
        mut put: impl FnMut(Point, &[u8]),
    ) -> Result<(), Cause> {
        // The parser has the names of these two flips the wrong way round.
        let CelContent::CompressedTilemap {
            width,
            height,
            bits_per_tile: 32,
            bitmask_tile_id: number_bits,
            bitmask_y_flip: horizontal_bit,
            bitmask_x_flip: vertical_bit,
            bitmask_diagonal_flip: diagonal_bit,
            data,
        } = *content
        else {
            return Err(DAMAGED.into());
        };
        let mut tilesets = self.file.tilesets.iter();
        let tileset =
            tilesets.find(|own| Some(own.id) == layer.chunk.tileset_index).ok_or(DAMAGED)?;
        let packed = tileset.tiles.as_ref().ok_or("its tileset is in another file")?;
        let tile_size: Size = Size::new(tileset.width.into(), tileset.height.into());
        let tile_bytes = tile_size.area() * self.pixel_bytes;
        let grid: Size = Size::new(width.into(), height.into());
        let size = Size::new(grid.width * tile_size.width, grid.height * tile_size.height);
        let shown = self.inside(Rect::at(origin, size));

        self.budget.spend(grid.area().saturating_add(shown.size().area()))?;
        let cells = unpack(data, true, grid.area() * size_of::<u32>())?;
        let tiles = match self.tilesets.entry(tileset.id) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => {
                let count = tileset.number_of_tiles as usize;
                self.budget.spend(count.saturating_mul(tile_size.area()))?;
                unknown.insert(unpack(packed.data, true, count * tile_bytes)?)
            }
        };

        let flags = [
            (diagonal_bit, Flip::DIAGONAL),
            (horizontal_bit, Flip::HORIZONTAL),
            (vertical_bit, Flip::VERTICAL),
        ];
        for point in shown.points() {
            let cell = (point - origin).cell(tile_size);
            let index = cell.y as usize * grid.width as usize + cell.x as usize;
            let bits = u32::from_le_bytes(cells.as_chunks().0[index]);
            let set_flags = flags.iter().filter(|(bit, _)| bits & bit != 0);
            let flip = set_flags.fold(Flip::NONE, |all, &(_, flip)| all ^ flip);
            let inside = flip.source(point - origin - cell.area(tile_size).origin(), tile_size);
            if let Some(tile) = tiles.chunks_exact(tile_bytes).nth((bits & number_bits) as usize)
                && tile_size.bounds().contains(inside)
            {
                put(point, pixel_at(tile, inside, tile_size, self.pixel_bytes));
            }
        }
        Ok(())
    }

    fn inside(&self, area: Rect) -> Rect {
        area.intersect(self.file.size().bounds())
    }
}

fn pixel_at(pixels: &[u8], point: Point, size: Size, pixel_bytes: usize) -> &[u8] {
    let index = point.y as usize * size.width as usize + point.x as usize;
    &pixels[index * pixel_bytes..][..pixel_bytes]
}

fn unpack(packed: &[u8], is_compressed: bool, length: usize) -> Result<Vec<u8>, Cause> {
    let source: Box<dyn Read> =
        if is_compressed { Box::new(ZlibDecoder::new(packed)) } else { Box::new(packed) };
    let mut bytes = Vec::new();
    match source.take(length as u64).read_to_end(&mut bytes) {
        Ok(read) if read == length => Ok(bytes),
        _ => Err(DAMAGED.into()),
    }
}
