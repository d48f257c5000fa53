//! LST: the sprite lists of the [1994 programs](crate::level::book). A list holds palette indices,
//! but no palette.
//!
//! A list is a count, and then for each sprite eight numbers and its pixels, bottom row first.
//! Every number is 16 bits, little-endian and signed.
//!
//! ```
//! use modex::formats::lst;
//! use modex::geom::{Rect, Size};
//!
//! // One sprite of 2x2 pixels, whose collision box is its left column.
//! let numbers: [i16; 9] = [1, 2, 2, 0, 0, 0, 0, 1, 2];
//! let mut bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
//! bytes.extend([3, 4, 1, 2]);
//!
//! let sprites = lst::decode(&bytes)?;
//! assert_eq!(sprites[0].pixels.pixels(), [1, 2, 3, 4]);
//! assert_eq!(sprites[0].collision_box, Rect::new(0, 0, 1, 2));
//! assert_eq!(lst::lay_out(&sprites)?.size(), Size::new(2, 2));
//! # Ok::<(), modex::formats::Cause>(())
//! ```

use super::error::{Cause, ImageSizeError};
use crate::geom::{Point, Rect, Size};
use crate::raster::Bitmap;

/// The most bytes that are worth reading from a list's file before [`decode`]. It is far more than
/// a real-mode DOS program could load.
pub const MAX_BYTES: u64 = 16 << 20;

/// Two numbers lie between a sprite's size and its collision box. We have no use for them.
const UNUSED_HEADER_BYTES: usize = 4;

/// One sprite of a list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ListedSprite {
    /// The sprite's palette indices, from the top row. Index 0 is transparent.
    pub pixels: Bitmap<u8>,
    /// The sprite's collision box, as the file gives it.
    pub collision_box: Rect,
}

/// The numbers that come before a sprite's pixels.
struct SpriteHeader {
    size: Size,
    collision_box: Rect,
}

impl SpriteHeader {
    /// Removes a header from the start of `bytes`, unless it is cut off.
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let width = take_number(bytes)?.cast_unsigned();
        let height = take_number(bytes)?.cast_unsigned();
        bytes.split_off(..UNUSED_HEADER_BYTES)?;
        let box_x = take_number(bytes)?;
        let box_y = take_number(bytes)?;
        let box_width = take_number(bytes)?.max(0) as u32;
        let box_height = take_number(bytes)?.max(0) as u32;
        Some(Self {
            size: Size::new(width.into(), height.into()),
            collision_box: Rect::new(box_x.into(), box_y.into(), box_width, box_height),
        })
    }
}

/// Reads every sprite of a list.
///
/// # Errors
///
/// Fails if the list has no sprites, if it is cut off, or if [`ImageSizeError::check`] refuses the
/// size of a sprite.
pub fn decode(mut bytes: &[u8]) -> Result<Vec<ListedSprite>, Cause> {
    let Some(count @ 1..) = take_number(&mut bytes) else {
        return Err("it does not start with a number of sprites".into());
    };
    let mut sprites = Vec::new();
    for number in 1..=count {
        let cut_off = || format!("it is cut off in sprite {number} of {count}");
        let header = SpriteHeader::take(&mut bytes).ok_or_else(cut_off)?;
        ImageSizeError::check(header.size).map_err(|error| format!("sprite {number}: {error}"))?;
        let pixels = take_pixels(&mut bytes, header.size).ok_or_else(cut_off)?;
        sprites.push(ListedSprite { pixels, collision_box: header.collision_box });
    }
    Ok(sprites)
}

fn take_number(bytes: &mut &[u8]) -> Option<i16> {
    let low = *bytes.split_off_first()?;
    let high = *bytes.split_off_first()?;
    Some(i16::from_le_bytes([low, high]))
}

fn take_pixels(bytes: &mut &[u8], size: Size) -> Option<Bitmap<u8>> {
    let stored = bytes.split_off(..size.area())?;
    let rows_from_the_top = stored.rchunks(size.width as usize);
    let mut pixels = Bitmap::new(size);
    for (row, stored_row) in pixels.rows_mut().zip(rows_from_the_top) {
        row.copy_from_slice(stored_row);
    }
    Some(pixels)
}

/// Makes one sheet of `sprites`: a row of equal cells, with each sprite in the lower left of its
/// own.
///
/// # Errors
///
/// Fails if there are no sprites, or if the row would be too long for a picture.
pub fn lay_out(sprites: &[ListedSprite]) -> Result<Bitmap<u8>, ImageSizeError> {
    let mut cell = Rect::default();
    for sprite in sprites {
        cell = cell.union(sprite.pixels.bounds());
    }
    let width = cell.size().width.saturating_mul(sprites.len() as u32);
    let size = Size::new(width, cell.size().height);
    ImageSizeError::check(size)?;

    let mut sheet = Bitmap::new(size);
    for (sprite, column) in sprites.iter().zip(0..) {
        let left = column * cell.right;
        let top = cell.bottom - sprite.pixels.bounds().bottom;
        sheet.copy_from(sprite.pixels.view(), Point::new(left, top));
    }
    Ok(sheet)
}
