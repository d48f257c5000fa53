//! The one layout that classic mode has.

#[path = "../../../../src/screen/canvas/surface.rs"]
pub mod canvas;

use crate::game::STRIP_HEIGHT;
use crate::geom::{Point, Rect, Screen, Size, Window};

/// The part of the screen above the status strip.
pub const VIEW: Size<Screen> = Size::new(320, 200 - STRIP_HEIGHT);

#[derive(Clone, Copy)]
pub struct ScreenLayout;

impl ScreenLayout {
    pub fn canvas(self) -> Size<Screen> {
        VIEW
    }

    pub fn level_area(self) -> Rect<Window> {
        VIEW.bounds().cast()
    }

    /// There is no pointer to locate.
    pub fn locate(self, _: Point<Window>) -> Option<Point<Screen>> {
        None
    }

    pub fn on_canvas(self, point: Point<Window>) -> Point<Screen> {
        point.cast()
    }
}
