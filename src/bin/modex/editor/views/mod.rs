//! The two views, and what the editor asks of each.

mod classic;
mod modern;

pub use classic::ClassicView;
pub use modern::ModernView;

use super::gesture::Spot;
use super::model::Document;
use super::state::State;
use super::widgets::Picker;
use modex::geom::{Cell, Point, Rect, Screen, Size, Window, World};
use modex::level::Level;
use modex::raster::{BitmapMut, Color};
use modex::screen::Strategy;

/// A camera on the level. It turns window pixels into cells and draws; it never edits.
pub trait View {
    /// The level's pixels that it shows.
    fn visible(&self) -> Rect<World>;

    /// Puts `origin` at its top left, as nearly as the level allows.
    fn move_to(&mut self, origin: Point<World>, level: &Level);

    /// Scrolls by a tile.
    fn step(&mut self, direction: Cell, level: &Level);

    /// Moves the level as far as the pointer has moved.
    fn pan(&mut self, from: Point<Window>, to: Point<Window>, level: &Level);

    /// Ends the camera's movement for this tick, inside a level that may have shrunk.
    fn settle(&mut self, state: &mut State);

    /// What of the level is drawn at `point`, unless that is on the bar or outside.
    fn spot(&self, point: Point<Window>, document: &Document) -> Option<Spot>;

    /// The cell of the picker's page that is drawn at `point`.
    fn picker_cell(&self, point: Point<Window>, picker: &Picker) -> Option<Cell>;

    /// The size of the canvas that panels are drawn on. The bar lies under it.
    fn canvas(&self) -> Size<Screen>;

    /// The pixel of that canvas, or of the bar, that is drawn at `point`.
    fn on_canvas(&self, point: Point<Window>) -> Option<Point<Screen>>;

    fn strategy(&self) -> Strategy;

    fn set_strategy(&mut self, strategy: Strategy);

    /// Takes in the state at the end of a tick.
    fn update(&mut self, state: &State);

    fn draw(&mut self, state: &State, frame: BitmapMut<'_, Color>);

    /// Scrolls by as many whole tiles as it shows.
    fn page(&mut self, direction: Cell, level: &Level) {
        let (visible, tile) = (self.visible(), level.tile_size());
        let whole = visible
            .size()
            .corner()
            .cell(tile)
            .area(tile)
            .origin()
            .clamp(tile.corner(), Point::new(i32::MAX, i32::MAX));
        self.move_to(
            visible.origin() + Point::new(direction.x * whole.x, direction.y * whole.y),
            level,
        );
    }

    fn centre_on(&mut self, point: Point<World>, level: &Level) {
        let size = self.visible().size().corner();
        self.move_to(point - Point::new(size.x / 2, size.y / 2), level);
    }
}
