//! What the editor asks of its camera, in classic mode and in modern mode alike.

use modex::geom::{Cell, Point, Rect, Screen, Size, Window, World};
use modex::level::Level;

use crate::editor::document::{Document, Spot};

pub trait Camera {
    /// The level's pixels that are in view.
    fn visible(&self) -> Rect<World>;

    /// Puts `origin` at the top left of the view, as nearly as the level allows.
    fn move_to(&mut self, origin: Point<World>, level: &Level);

    /// Scrolls by a tile.
    fn step(&mut self, direction: Cell, level: &Level);

    /// Moves the level as far as the pointer has moved.
    fn pan(&mut self, from: Point<Window>, to: Point<Window>, level: &Level);

    /// Ends the movement of this tick, inside a level that may have shrunk.
    fn settle(&mut self, level: &Level);

    /// What of the level is drawn at `point`, unless that is on the bar or outside the picture.
    fn spot(&self, point: Point<Window>, document: &Document) -> Option<Spot>;

    /// The pixel of the tile picker's `page` that is drawn at `point`.
    fn on_picker_page(&self, point: Point<Window>, page: &Level) -> Option<Point<World>>;

    /// The size of the canvas that panels are drawn on. The bar lies under it.
    fn canvas(&self) -> Size<Screen>;

    /// The pixel of that canvas, or of the bar, that is drawn at `point`.
    fn on_canvas(&self, point: Point<Window>) -> Option<Point<Screen>>;

    /// Scrolls by as many whole tiles as are in view, and by one at least.
    fn page(&mut self, direction: Cell, level: &Level) {
        let visible = self.visible();
        let tile = level.tile_size().corner();
        let whole_tiles = |length: u32, side: i32| (length as i32 / side).max(1) * side;
        let across = direction.x * whole_tiles(visible.size().width, tile.x);
        let down = direction.y * whole_tiles(visible.size().height, tile.y);
        self.move_to(visible.origin() + Point::new(across, down), level);
    }

    fn centre_on(&mut self, point: Point<World>, level: &Level) {
        let middle = self.visible().size().bounds().middle();
        self.move_to(point - middle, level);
    }
}
