//! Where a sheet of sprites is drawn on, which tells where its frames may be.

use modex::geom::{Rect, Size};
use modex::raster::{Color, Image};

pub(super) struct InkProfile {
    size: Size,
    /// The colour behind the drawings.
    backdrop: Color,
    /// The picture without the transparent pixels at its right and its bottom.
    pub(super) filled: Size,
    columns: Vec<Column>,
}

#[derive(Clone, Copy, Default)]
struct Column {
    has_ink: bool,
    /// Whether a drawing runs into it from the column before.
    is_joined: bool,
}

impl InkProfile {
    pub(super) fn of(picture: &Image) -> Self {
        let size = picture.size();
        let backdrop = backdrop_of(picture);
        let mut filled = Size::new(0, 0);
        let mut columns = vec![Column::default(); size.width as usize];
        for y in 0..size.height {
            let row = picture.colors(Rect::new(0, y as i32, size.width, 1));
            if let Some(last) = row.pixels().iter().rposition(|color| !color.is_transparent()) {
                filled = Size::new(filled.width.max(last as u32 + 1), y + 1);
            }
            let mut follows_ink = false;
            for (column, &color) in columns.iter_mut().zip(row.pixels()) {
                let is_ink = is_ink(color, backdrop);
                column.has_ink |= is_ink;
                column.is_joined |= is_ink && follows_ink;
                follows_ink = is_ink;
            }
        }
        Self { size, backdrop, filled, columns }
    }

    /// How many pixels in `area` of the `picture` are drawn on.
    pub(super) fn count_ink(&self, picture: &Image, area: Rect) -> usize {
        let colors = picture.colors(area.intersect(self.size.bounds()));
        colors.pixels().iter().filter(|&&color| is_ink(color, self.backdrop)).count()
    }

    /// Whether it is a row of cells with only spare pixels below, as when it is padded to a power of two.
    /// A row of squares whose drawings hover is not.
    pub(super) fn is_padded_row(&self, cell: Size) -> bool {
        (self.filled.height..self.size.height).contains(&cell.height)
            && self.count_cuts(cell.width) <= self.count_cuts(self.size.height)
    }

    /// The narrowest frames that fill it in one row, with a whole drawing in each.
    /// They are from a third to less than twice as wide as they are high.
    pub(super) fn separate_frames(&self) -> Option<Size> {
        let Size { width, height, .. } = self.size;
        let has_drawing = |frame: &[Column]| frame.iter().any(|column| column.has_ink);
        let separates = |&own: &u32| {
            width.is_multiple_of(own)
                && self.count_cuts(own) == 0
                && self.columns.chunks(own as usize).all(has_drawing)
        };
        let found = (height.div_ceil(3).max(1)..2 * height).find(separates)?;
        Some(Size::new(found, height))
    }

    /// How many of the edges between frames of this `width` run through a drawing.
    fn count_cuts(&self, width: u32) -> usize {
        self.columns.iter().step_by(width as usize).filter(|column| column.is_joined).count()
    }
}

/// The top row's first colour, unless some of that row is transparent.
fn backdrop_of(picture: &Image) -> Color {
    let colors = picture.colors(Rect::new(0, 0, picture.size().width, 1));
    let top_row = colors.pixels();
    let clear = top_row.iter().find(|color| color.is_transparent());
    clear.or(top_row.first()).copied().unwrap_or(Color::TRANSPARENT)
}

fn is_ink(color: Color, backdrop: Color) -> bool {
    !color.is_transparent() && color != backdrop
}
