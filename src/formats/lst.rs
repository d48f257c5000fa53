//! LST: the book's sprite lists. They have no palette.

use super::{Cause, ImageSizeError};
use crate::geom::{Point, Rect, Size};
use crate::raster::Bitmap;

/// The most bytes that are worth reading from a list's file before [`decode`]. It is far more than
/// a real-mode program could load.
pub const MAX_BYTES: u64 = 16 << 20;

/// One sprite of a list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ListedSprite {
    /// Its indices, from the top row. Index 0 is transparent.
    pub pixels: Bitmap<u8>,
    /// Its collision box, as the file gives it.
    pub collision_box: Rect,
}

/// Reads every sprite of a list.
pub fn decode(mut bytes: &[u8]) -> Result<Vec<ListedSprite>, Cause> {
    let [count] = numbers(&mut bytes)
        .filter(|&[count]| count > 0)
        .ok_or("it does not start with a number of sprites")?;
    let sprite = |number| {
        let cut_off = || format!("it is cut off in sprite {number} of {count}");
        let [width, height, _, _, x, y, box_width, box_height] =
            numbers(&mut bytes).ok_or_else(cut_off)?;
        let size = Size::new(width as u16 as u32, height as u16 as u32);
        ImageSizeError::check(size).map_err(|error| format!("sprite {number}: {error}"))?;
        let stored = bytes.split_off(..size.area()).ok_or_else(cut_off)?;
        let bottom_first =
            |at: Point| stored[((size.corner().y - 1 - at.y) * size.corner().x + at.x) as usize];
        let collision_box =
            Rect::new(x.into(), y.into(), box_width.max(0) as u32, box_height.max(0) as u32);
        Ok(ListedSprite { pixels: Bitmap::from_fn(size, bottom_first), collision_box })
    };
    (1..=count).map(sprite).collect()
}

/// Makes one sheet of `sprites`: a row of equal cells, with each sprite in the lower left of its own.
///
/// # Errors
///
/// Fails if there are no sprites, or if the row would be too long for a picture.
pub fn lay_out(sprites: &[ListedSprite]) -> Result<Bitmap<u8>, ImageSizeError> {
    let cell = sprites
        .iter()
        .fold(Rect::default(), |cell, sprite| cell.union(sprite.pixels.bounds()))
        .size();
    let size = Size::new(cell.width.saturating_mul(sprites.len() as u32), cell.height);
    ImageSizeError::check(size)?;
    let mut sheet = Bitmap::new(size);
    for (sprite, column) in sprites.iter().zip(0..) {
        let at =
            Point::new(column * cell.corner().x, cell.corner().y - sprite.pixels.bounds().bottom);
        sheet.copy_from(sprite.pixels.view(), at);
    }
    Ok(sheet)
}

fn numbers<const N: usize>(bytes: &mut &[u8]) -> Option<[i16; N]> {
    let pairs = bytes.split_off(..2 * N)?.as_chunks().0;
    Some(std::array::from_fn(|at| i16::from_le_bytes(pairs[at])))
}
