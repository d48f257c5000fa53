//! The grid along which the ripper cuts pictures into tiles. The pictures stand side by side, from
//! the left.

use super::options::RipOptions;
use crate::formats::error::Cause;
use crate::formats::plural::counted;
use crate::geom::{Cell, Grid, Point, Rect, Size};
use crate::level::Level;
use crate::raster::{Bitmap, Image, Pixel};

/// The whole cells that fit in the pictures.
pub(super) struct RipGrid {
    /// The columns and rows.
    pub(super) size: Size<Grid>,
    /// The size of a cell in the pictures' own pixels, which may be enlarged.
    pub(super) cell_size: Size,
    /// The top left of the first cell. Neither coordinate is negative.
    offset: Point,
    /// The width of all the pictures together, and the height of the tallest.
    extent: Size,
}

impl RipGrid {
    /// Lays the grid that `options` ask for over `pictures`, as far down as the shortest reaches.
    pub(super) fn new(pictures: &[Image], options: RipOptions) -> Result<Self, Cause> {
        let RipOptions { tile, offset, scale, .. } = options;
        if scale == 0 || offset.x < 0 || offset.y < 0 {
            return Err("the scale must be at least 1, and the offset at least 0,0".into());
        }
        let mut width: u32 = 0;
        for picture in pictures {
            width = width.saturating_add(picture.size().width);
        }
        let heights = pictures.iter().map(|picture| picture.size().height);
        let shortest = heights.clone().min().unwrap_or(0);
        let tallest = heights.max().unwrap_or(0);

        let cell_size =
            Size::new(tile.width.saturating_mul(scale), tile.height.saturating_mul(scale));
        let filled: Size = Size::new(width, shortest);
        let end = filled.corner();
        let usable: Rect = Rect::from_edges(offset.x, offset.y, end.x, end.y);
        let columns = usable.size().width / cell_size.width;
        let rows = usable.size().height / cell_size.height;
        if columns == 0 || rows == 0 {
            let start = format!("{},{}", offset.x, offset.y);
            return Err(
                format!("{filled} pixels hold no whole cell of {cell_size} from {start}").into()
            );
        }
        let size = Size::new(columns, rows);
        Level::check_limits(size, 1)?;
        Ok(Self { size, cell_size, offset, extent: Size::new(width, tallest) })
    }

    /// A sentence that says how much of the pictures is outside the grid, if any is.
    pub(super) fn cropping_notice(&self) -> Option<String> {
        let left = self.offset.x as u32;
        let top = self.offset.y as u32;
        let right = self.extent.width - left - self.size.width * self.cell_size.width;
        let bottom = self.extent.height - top - self.size.height * self.cell_size.height;

        let mut cropped = Vec::new();
        for (pixels, side) in [(left, "left"), (top, "top"), (right, "right"), (bottom, "bottom")] {
            if pixels > 0 {
                cropped.push(format!("{} at the {side}", counted(pixels as usize, "pixel")));
            }
        }
        if cropped.is_empty() {
            return None;
        }
        Some(format!("cropped {}", cropped.join(", ")))
    }

    /// Copies the pixels of `cell` to `target`. A cell may lie across several of the `pictures`.
    pub(super) fn copy_cell<P: Pixel>(
        &self,
        cell: Cell,
        pictures: &[Bitmap<P>],
        target: &mut Bitmap<P>,
    ) {
        let mut picture_origin = Point::ZERO - self.offset - cell.area(self.cell_size).origin();
        for picture in pictures {
            target.copy_from(picture.view(), picture_origin);
            picture_origin += Point::new(picture.bounds().right, 0);
        }
    }
}
