//! What the editor asks of a view.

use super::document::Document;
use super::picker::Picker;
use super::state::State;
use crate::geom::{Cell, Point, Window, World};
use crate::level::Level;
use crate::raster::{BitmapMut, Color};

/// A camera on the level. It turns window pixels into cells and draws; it never edits.
pub(super) trait View {
    /// The level pixel at its top left.
    fn origin(&self) -> Point<World>;

    /// Puts `origin` at its top left, as nearly as the level allows.
    fn move_to(&mut self, origin: Point<World>, level: &Level);

    /// Scrolls by a tile.
    fn step(&mut self, direction: Cell, level: &Level);

    /// Ends the camera's movement for this tick, inside a level that may have shrunk.
    fn settle(&mut self, state: &mut State);

    /// The cell that is drawn at `point`, unless something else is there.
    fn level_cell(&self, point: Point<Window>, document: &Document) -> Option<Cell>;

    /// The cell of the picker's page that is drawn at `point`.
    fn picker_cell(&self, point: Point<Window>, picker: &Picker) -> Option<Cell>;

    /// Takes in the state at the end of a tick.
    fn update(&mut self, state: &State);

    fn draw(&mut self, state: &State, frame: BitmapMut<'_, Color>);
}
