//! Where the level, the canvas and the status bar lie in the window.
//!
//! The canvas is what an interface is drawn on. Its pixels may be larger than the window's.

use crate::classic::SCREEN;
use crate::geom::{Point, Rect, Screen, Size, Window};
use crate::raster::Letterbox;
use crate::scene::Zoom;

/// The border takes no more than one part in this many of the height, since a very small window
/// has no room to spare.
const LEAST_HEIGHT_PER_BORDER_PIXEL: u32 = 16;

/// How a program wants a window shared out in modern mode.
#[derive(Clone, Copy, Debug)]
pub(super) struct ModernRules {
    /// The canvas and the status bar are magnified as far as leaves them this much room.
    pub(super) least_canvas: Size<Screen>,
    /// The width of the border around the level, in window pixels.
    pub(super) border: u32,
    /// Whether the status bar starts on a whole row of canvas pixels, and takes the window's rows
    /// that are left over.
    pub(super) has_whole_canvas_rows: bool,
    /// The width of the panel at the right of the level, in window pixels.
    pub(super) side_width: u32,
}

impl Default for ModernRules {
    fn default() -> Self {
        Self { least_canvas: SCREEN, border: 0, has_whole_canvas_rows: false, side_width: 0 }
    }
}

/// Where the parts of a [`ScreenRenderer`](crate::screen::ScreenRenderer) lie, for one mode and one window size.
///
/// The canvas lies over the level, and the status bar lies below both. Classic mode draws them on
/// its own low-resolution picture, which is stretched afterwards. So in that mode the scale is 1,
/// and the level's area is measured in the pixels of that picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenLayout {
    window: Size<Window>,
    scale: u32,
    /// The part above the status bar, which the canvas covers.
    above_bar: Size<Window>,
    border: u32,
    /// Where the picture lies in the window, in classic mode.
    letterbox: Option<Letterbox>,
}

impl ScreenLayout {
    pub(super) fn classic(window: Size<Window>, view: Size<Screen>, letterbox: Letterbox) -> Self {
        Self { window, scale: 1, above_bar: view.cast(), border: 0, letterbox: Some(letterbox) }
    }

    pub(super) fn modern(window: Size<Window>, status_rows: u32, rules: ModernRules) -> Self {
        let scale_across = window.width / rules.least_canvas.width.max(1);
        let scale_down = window.height / rules.least_canvas.height.max(1);
        let scale = scale_across.min(scale_down).max(1);

        let mut height = window.height.saturating_sub(status_rows.saturating_mul(scale));
        if rules.has_whole_canvas_rows {
            height -= height % scale;
        }
        let border = rules.border.min(height / LEAST_HEIGHT_PER_BORDER_PIXEL);
        let width = window.width.saturating_sub(rules.side_width);
        Self { window, scale, above_bar: Size::new(width, height), border, letterbox: None }
    }

    /// The size of the window.
    pub fn window(self) -> Size<Window> {
        self.window
    }

    /// How many pixels of the level's area make a side of one pixel of the canvas.
    pub fn scale(self) -> u32 {
        self.scale
    }

    /// The zoom at which a pixel of the level is as large as a pixel of the canvas.
    pub fn fitting_zoom(self) -> Zoom {
        Zoom::saturating(self.scale.into())
    }

    /// The size of the canvas, without the status bar.
    pub fn canvas(self) -> Size<Screen> {
        let width = self.above_bar.width.div_ceil(self.scale);
        let height = self.above_bar.height.div_ceil(self.scale);
        Size::new(width, height)
    }

    /// Where the level is drawn. Its size is the one to give to a camera or a viewport.
    pub fn level_area(self) -> Rect<Window> {
        self.above_bar.bounds().inset(self.border as i32)
    }

    /// Where the [side panel](crate::screen::ScreenRenderer::set_side_width) lies. It is empty if there is none, as
    /// in classic mode.
    pub fn side_area(self) -> Rect<Window> {
        if self.letterbox.is_some() {
            Rect::default()
        } else {
            self.area_beside_canvas().intersect(self.window.bounds())
        }
    }

    /// The pixel of the canvas that is drawn at `point` of the window, if any is. The rows of the
    /// status bar count on from the last row of the canvas.
    pub fn locate(self, point: Point<Window>) -> Option<Point<Screen>> {
        if let Some(letterbox) = self.letterbox {
            return letterbox.locate(point);
        }
        if !self.window.bounds().contains(point) {
            return None;
        }
        let bar = self.bar_area();
        if point.y < bar.top {
            return Some(self.shrink(point));
        }
        let first_bar_row = Point::new(0, self.canvas().corner().y);
        Some(first_bar_row + self.shrink(point - bar.origin()))
    }

    /// The pixel of the canvas that lies over `point`, which is measured from the top left of the
    /// level's area, as [`Viewport::project`](crate::scene::Viewport::project) gives it.
    pub fn on_canvas(self, point: Point<Window>) -> Point<Screen> {
        self.shrink(point + self.level_area().origin())
    }

    fn shrink(self, point: Point<Window>) -> Point<Screen> {
        point.cell(Size::new(self.scale, self.scale)).cast()
    }

    pub(super) fn border(self) -> u32 {
        self.border
    }

    /// The level's area together with its border.
    pub(super) fn canvas_area(self) -> Rect<Window> {
        self.above_bar.bounds()
    }

    /// All that is below the canvas, in a frame of any size.
    pub(super) fn bar_area(self) -> Rect<Window> {
        Rect::from_edges(0, self.canvas_area().bottom, i32::MAX, i32::MAX)
    }

    /// All that is to the right of the canvas, in a frame that is wider than the window.
    pub(super) fn area_beside_canvas(self) -> Rect<Window> {
        let canvas = self.canvas_area();
        Rect::from_edges(canvas.right, 0, i32::MAX, canvas.bottom)
    }
}
