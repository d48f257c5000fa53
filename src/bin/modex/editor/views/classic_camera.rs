//! The editor's camera in classic mode. It moves in 16-pixel steps, as did the 1994 editor that
//! this one follows.

use modex::geom::{Cell, Point, Rect, Screen, Size, Window, World};
use modex::level::{Level, book};
use modex::screen::ScreenLayout;

use super::camera::Camera;
use crate::editor::document::{Document, Spot};

pub struct ClassicCamera {
    layout: ScreenLayout,
    /// The part of the screen that shows the level.
    extent: Size<World>,
    origin: Point<World>,
}

impl ClassicCamera {
    pub fn new(layout: ScreenLayout) -> Self {
        Self { layout, extent: layout.canvas().cast(), origin: Point::ZERO }
    }

    /// Follows the window. That moves the picture, and leaves the classic screen's own size alone.
    pub fn set_layout(&mut self, layout: ScreenLayout) {
        self.layout = layout;
    }

    /// Moves to `origin`, but not past the level's edge. So the last step is a partial one where
    /// the level's end is not a whole number of steps away.
    fn move_inside(&mut self, origin: Point<World>, level: &Level) {
        let farthest = level.bounds().size().corner() - self.extent.corner();
        self.origin = origin.clamp(Point::ZERO, farthest);
    }
}

impl Camera for ClassicCamera {
    fn visible(&self) -> Rect<World> {
        Rect::at(self.origin, self.extent)
    }

    fn move_to(&mut self, origin: Point<World>, level: &Level) {
        let nearest_step = (origin + book::TILE.bounds().middle()).cell(book::TILE);
        self.move_inside(nearest_step.area(book::TILE).origin(), level);
    }

    fn step(&mut self, direction: Cell, level: &Level) {
        let x = next_step(self.origin.x, direction.x, book::TILE.corner().x);
        let y = next_step(self.origin.y, direction.y, book::TILE.corner().y);
        self.move_inside(Point::new(x, y), level);
    }

    fn pan(&mut self, from: Point<Window>, to: Point<Window>, level: &Level) {
        if let Some(from) = self.on_canvas(from)
            && let Some(to) = self.on_canvas(to)
        {
            self.move_inside(self.origin + (from - to).cast(), level);
        }
    }

    fn settle(&mut self, level: &Level) {
        self.move_inside(self.origin, level);
    }

    fn spot(&self, point: Point<Window>, document: &Document) -> Option<Spot> {
        let point = self.origin + self.on_canvas(point)?.cast();
        if !self.visible().contains(point) {
            return None;
        }
        Some(Spot { point, cell: document.cell_at(point) })
    }

    fn on_picker_page(&self, point: Point<Window>, _: &Level) -> Option<Point<World>> {
        Some(self.on_canvas(point)?.cast())
    }

    fn canvas(&self) -> Size<Screen> {
        self.extent.cast()
    }

    fn on_canvas(&self, point: Point<Window>) -> Option<Point<Screen>> {
        self.layout.locate(point)
    }
}

/// The next multiple of `step` from `place`, by the sign of `direction`. So after a partial step, a
/// step back ends on the grid again.
fn next_step(place: i32, direction: i32, step: i32) -> i32 {
    match direction {
        0 => place,
        1.. => (place.div_euclid(step) + 1) * step,
        _ => (place - 1).div_euclid(step) * step,
    }
}
