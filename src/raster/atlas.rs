//! A picture cut into a grid of tiles or sprites.

use std::sync::Arc;

use super::art::Art;
use super::image::Image;
use super::layout::Layout;
use crate::geom::{Cell, Grid, Rect, Size};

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
/// let shape = 3;
/// let colour = 15;
/// assert!(players.at(Cell::new(shape, colour)).is_some_and(|art| !art.is_opaque()));
/// ```
#[derive(Clone, Debug)]
pub struct Atlas {
    image: Arc<Image>,
    layout: Layout,
    /// The cells row by row, with `None` where the picture is narrower than the layout.
    cells: Arc<[Option<Art>]>,
}

impl Atlas {
    /// Cuts up `image`.
    pub fn new(image: impl Into<Image>, layout: Layout) -> Self {
        let image = image.into();
        let places = layout.grid(image.size()).bounds().points();
        let cells = places.map(|cell| cut_cell(&image, layout, cell)).collect();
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
                *art = cut_cell(&self.image, self.layout, cell);
            }
        }
    }

    /// The whole picture.
    pub fn image(&self) -> &Image {
        &self.image
    }

    /// How the picture is cut into cells.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// How many columns and rows of cells there are.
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
        if !grid.bounds().contains(cell) {
            return None;
        }
        self.get(cell.y as u32 * grid.width + cell.x as u32)
    }

    /// Where the cell with this number is in the picture.
    pub fn area(&self, number: u32) -> Rect {
        let columns = self.grid().width.max(1);
        self.layout.area(Cell::new((number % columns) as i32, (number / columns) as i32))
    }
}

/// The art of `cell`, if all of that is inside the picture.
fn cut_cell(image: &Image, layout: Layout, cell: Cell) -> Option<Art> {
    let colors = image.colors(layout.area(cell));
    if colors.size() != layout.cell {
        return None;
    }
    Some(Art::new(colors))
}
