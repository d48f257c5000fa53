//! Putting the layers of one frame of an Aseprite file together.

use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::color_depth::ColorDepth;

use super::cels::CelReader;
use super::chunks::{Chunks, DAMAGED, RawFrame, times};
use crate::formats::error::Cause;
use crate::geom::Point;
use crate::raster::{Bitmap, Color, Image, IndexedImage};

pub(super) struct Composer<'a> {
    file: &'a Chunks<'a>,
    cels: CelReader<'a>,
}

impl<'a> Composer<'a> {
    /// Refuses at once if so many frames would have too many pixels.
    pub(super) fn new(file: &'a Chunks<'a>, frame_count: usize) -> Result<Self, Cause> {
        let mut cels = CelReader::new(file)?;
        cels.budget.spend(frame_count.saturating_mul(file.size().area()))?;
        Ok(Self { file, cels })
    }

    pub(super) fn compose(&mut self, frame: &RawFrame<'_>) -> Result<Image, Cause> {
        let file = self.file;
        let clear_index = file.header.transparent_index;
        let is_indexed = file.header.color_depth == ColorDepth::Indexed;
        let mut colors = Bitmap::from_fn(file.size(), |_| Color::TRANSPARENT);
        // An indexed file's picture has the index of its top layer in each pixel, if none blends.
        let mut indices = is_indexed.then(|| Bitmap::from_fn(file.size(), |_| clear_index));

        // A cel's z index moves it among the layers.
        let mut cels: Vec<_> = frame.cels.iter().collect();
        cels.sort_by_key(|cel| (i32::from(cel.layer_index) + i32::from(cel.z_index), cel.z_index));
        for cel in cels {
            let layer = file.layers.get(usize::from(cel.layer_index)).ok_or(DAMAGED)?;
            let opacity = times(layer.opacity, cel.opacity);
            if opacity == 0 {
                continue;
            }
            let origin = Point::new(cel.x.into(), cel.y.into());
            self.cels.read(self.content_of(cel)?, layer, origin, |point, bytes| {
                let color = match *bytes {
                    [index] if index == clear_index && !layer.is_background => return,
                    [index] => {
                        file.palette.get(usize::from(index)).copied().unwrap_or(Color::BLACK)
                    }
                    [grey, alpha] => Color::rgba(grey, grey, grey, alpha),
                    [red, green, blue, alpha] => Color::rgba(red, green, blue, alpha),
                    _ => return,
                };
                let under = colors.get(point).unwrap_or(Color::TRANSPARENT);
                colors.set(point, color.with_alpha(times(color.alpha(), opacity)).over(under));
                if let Some(indices) = &mut indices {
                    indices.set(point, bytes[0]);
                }
            })?;
        }
        let indexed = indices.and_then(|indices| self.indexed_like(indices, &colors));
        Ok(indexed.map_or(colors.into(), Image::from))
    }

    /// The content of `cel`, or of the cel in another frame that it is a link to.
    fn content_of<'c>(&self, cel: &'c CelChunk<'c>) -> Result<&'c CelContent<'c>, Cause>
    where
        'a: 'c,
    {
        let CelContent::LinkedCel { frame_position } = cel.content else { return Ok(&cel.content) };
        let cels = &self.file.frames.get(usize::from(frame_position)).ok_or(DAMAGED)?.cels;
        let place = cels.binary_search_by_key(&cel.layer_index, |other| other.layer_index);
        Ok(&cels[place.map_err(|_| DAMAGED)?].content)
    }

    /// The picture of `indices`, if the file's palette gives it these `colors`.
    fn indexed_like(&self, indices: Bitmap<u8>, colors: &Bitmap<Color>) -> Option<IndexedImage> {
        let mut entries = self.file.palette.clone();
        let has_background =
            self.file.layers.iter().any(|layer| layer.is_background && layer.opacity > 0);
        if let Some(clear) = entries.get_mut(usize::from(self.file.header.transparent_index))
            && !has_background
        {
            *clear = clear.with_alpha(0);
        }
        let is_right = |(&index, &color): (&u8, &Color)| {
            let entry = entries.get(usize::from(index));
            entry.is_some_and(|&own| {
                own == color || (own.is_transparent() && color.is_transparent())
            })
        };
        let is_same = indices.pixels().iter().zip(colors.pixels()).all(is_right);
        is_same.then(|| IndexedImage::with_entries(indices, &entries))
    }
}
