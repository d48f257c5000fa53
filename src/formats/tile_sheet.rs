//! Putting separate tiles together on one sheet.

use super::error::{Cause, ImageSizeError};
use crate::geom::{Grid, Size};
use crate::raster::{Bitmap, BitmapRef, Pixel};

/// A sheet of `grid` cells of `tile_size` pixels each, filled with `tiles` row by row. It fails if
/// the sheet would be larger than an image may be.
pub(super) fn lay_out<'a, P: Pixel>(
    tiles: impl IntoIterator<Item = BitmapRef<'a, P>>,
    grid: Size<Grid>,
    tile_size: Size,
) -> Result<Bitmap<P>, Cause> {
    let size = Size::new(grid.width * tile_size.width, grid.height * tile_size.height);
    if let Err(error) = ImageSizeError::check(size) {
        return Err(format!("its sheet would be too large: {error}").into());
    }
    let mut sheet = Bitmap::new(size);
    for (tile, cell) in tiles.into_iter().zip(grid.bounds().points()) {
        sheet.copy_from(tile, cell.area(tile_size).origin());
    }
    Ok(sheet)
}
