//! The grid of the video card's 256 colours, at the right of the inspector's readouts: the panel of
//! buttons and numbers under the app's picture.

use crate::geom::{Cell, Point, Rect, Screen, Size};
use crate::raster::Palette;
use crate::ui::{Canvas, Theme};

const SWATCHES_ACROSS: u8 = 16;
const RIGHT_MARGIN: i32 = 6;
/// On wide readouts the grid is large, and lies beside the list of calls.
const LARGE_SWATCH: u32 = 6;
const LARGE_TOP: i32 = 56;
/// On narrow readouts it is small, and lies beside the short lines at the top.
const SMALL_SWATCH: u32 = 2;
const SMALL_TOP: i32 = 22;

pub(super) struct PaletteView {
    area: Rect<Screen>,
    swatch: Size<Screen>,
}

impl PaletteView {
    /// The grid for readouts of this size.
    pub(super) fn new(readouts: Size<Screen>, is_large: bool) -> Self {
        let swatch = if is_large { LARGE_SWATCH } else { SMALL_SWATCH };
        let top = if is_large { LARGE_TOP } else { SMALL_TOP };
        let side = swatch * u32::from(SWATCHES_ACROSS);
        let left = readouts.corner().x - side as i32 - RIGHT_MARGIN;
        Self { area: Rect::new(left, top, side, side), swatch: Size::new(swatch, swatch) }
    }

    /// Where it lies, with its frame.
    pub(super) fn area(&self) -> Rect<Screen> {
        self.area.inset(-2)
    }

    /// The index of the colour that is drawn at `point`.
    pub(super) fn index_at(&self, point: Point<Screen>) -> Option<u8> {
        if !self.area.contains(point) {
            return None;
        }
        let cell = (point - self.area.origin()).cell(self.swatch);
        Some(cell.y as u8 * SWATCHES_ACROSS + cell.x as u8)
    }

    /// Draws the grid, with a ring around the `pointed` index.
    pub(super) fn draw(&self, canvas: &mut dyn Canvas, palette: &Palette, pointed: Option<u8>) {
        let theme = Theme::of(canvas);
        theme.draw_panel(canvas, self.area.inset(-2));
        for index in 0..=u8::MAX {
            canvas.fill_rect(self.swatch_area(index), palette[index]);
        }
        if let Some(index) = pointed {
            canvas.draw_box(self.swatch_area(index).inset(-1), theme.paper);
            canvas.draw_box(self.swatch_area(index).inset(-2), theme.ink);
        }
    }

    fn swatch_area(&self, index: u8) -> Rect<Screen> {
        let cell = Cell::new((index % SWATCHES_ACROSS).into(), (index / SWATCHES_ACROSS).into());
        cell.area(self.swatch) + self.area.origin()
    }
}
