//! A picture cut into a grid of tiles or sprites.

use std::sync::Arc;

use super::{Art, Image};
use crate::geom::{Cell, Grid, Point, Rect, Size};

/// How cells lie on a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The size of a cell.
    pub cell: Size,
    /// Pixels before the first column, and above the first row.
    pub margin: u32,
    /// Pixels between cells.
    pub spacing: u32,
    /// The cells in a row, where that is not as many as fit. It keeps their numbers when the
    /// picture changes width.
    pub columns: Option<u32>,
}

impl Layout {
    /// Cells of this size, edge to edge.
    pub const fn packed(cell: Size) -> Self {
        Self { cell, margin: 0, spacing: 0, columns: None }
    }

    /// The columns and rows that it makes of a picture of this size.
    pub fn grid(self, picture: Size) -> Size<Grid> {
        let fit = |length: u32, side: u32| {
            let room = length.saturating_sub(self.margin).saturating_add(self.spacing);
            room.checked_div(side.saturating_add(self.spacing)).filter(|_| side > 0).unwrap_or(0)
        };
        let columns = self.columns.unwrap_or(fit(picture.width, self.cell.width));
        Size::new(columns, fit(picture.height, self.cell.height))
    }

    fn cut(self, image: &Image, cell: Cell) -> Option<Art> {
        Some(image.colors(self.area(cell)))
            .filter(|colors| colors.size() == self.cell)
            .map(Art::new)
    }

    fn area(self, cell: Cell) -> Rect {
        let Size { width, height, .. } = self.cell;
        let pitch =
            Size::new(width.saturating_add(self.spacing), height.saturating_add(self.spacing));
        let first: Point = Size::new(self.margin, self.margin).corner();
        Rect::at(first + cell.area(pitch).origin(), self.cell)
    }
}

/// A sheet whose cells are found by number, or by column and row. Clones share their pixels.
///
/// ```
/// use modex::geom::{Cell, Size};
/// use modex::raster::{Atlas, Bitmap, Color, Image, Layout};
///
/// // A colour a row and a shape a column, on black.
/// let mut sheet = Image::from(Bitmap::from_fn(Size::new(480, 320), |_| Color::BLACK));
/// sheet.key_out(Color::BLACK);
/// let players = Atlas::new(sheet, Layout::packed(Size::new(20, 20)));
/// let (shape, colour) = (3, 15);
/// assert!(players.at(Cell::new(shape, colour)).is_some_and(|art| !art.is_opaque()));
/// ```
#[derive(Clone, Debug)]
pub struct Atlas {
    image: Arc<Image>,
    layout: Layout,
    /// Row by row; `None` where the picture is narrower than the layout.
    cells: Arc<[Option<Art>]>,
}

impl Atlas {
    /// Cuts up `image`.
    pub fn new(image: impl Into<Image>, layout: Layout) -> Self {
        let image = image.into();
        let cells = layout
            .grid(image.size())
            .bounds()
            .points()
            .map(|cell| layout.cut(&image, cell))
            .collect();
        Self { image: Arc::new(image), layout, cells }
    }

    /// Lets `change` alter the look of `area` of the picture. Other clones keep the old one.
    pub fn edit(&mut self, area: Rect, change: impl FnOnce(&mut Image)) {
        let size = self.image.size();
        change(Arc::make_mut(&mut self.image));
        if self.image.size() != size {
            *self = Self::new(Image::clone(&self.image), self.layout);
        }
        let places = self.grid().bounds().points();
        for (art, cell) in Arc::make_mut(&mut self.cells).iter_mut().zip(places) {
            if self.layout.area(cell).overlaps(area) {
                *art = self.layout.cut(&self.image, cell);
            }
        }
    }

    /// The whole picture.
    pub fn image(&self) -> &Image {
        &self.image
    }

    /// How it is cut.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Its columns and rows.
    pub fn grid(&self) -> Size<Grid> {
        self.layout.grid(self.image.size())
    }

    /// The cell with this number, counted from 0 along each row.
    pub fn get(&self, number: u32) -> Option<&Art> {
        self.cells.get(number as usize)?.as_ref()
    }

    /// The cell in this column and row.
    pub fn at(&self, cell: Cell) -> Option<&Art> {
        let grid = self.grid();
        grid.bounds()
            .contains(cell)
            .then(|| self.get(cell.y as u32 * grid.width + cell.x as u32))?
    }

    /// Where the cell with this number is in the picture.
    pub fn area(&self, number: u32) -> Rect {
        let columns = self.grid().width.max(1);
        self.layout.area(Cell::new((number % columns) as i32, (number / columns) as i32))
    }
}
