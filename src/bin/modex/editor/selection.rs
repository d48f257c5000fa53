//! What the user has selected in the level.

use modex::geom::{Cell, Grid, Rect};
use modex::level::{Content, Object};
use modex::raster::Flip;

use super::document::objects::{self, ObjectPlace};
use super::document::rooms::{self, Scope};
use super::document::{Attempt, Document, cells};

#[derive(Default)]
pub struct Selection {
    /// The selected cells, which are never an empty rectangle.
    pub cells: Option<Rect<Grid>>,
    /// An object stays chosen only while the object tool is in hand.
    pub object: Option<ObjectPlace>,
    /// What the user has asked the selected cells to take.
    pub scope: Scope,
}

impl Selection {
    /// Selects the part of `cells` that is in the level, or nothing if no part is.
    pub fn select_cells(&mut self, cells: Rect<Grid>, document: &Document) {
        let inside = cells.intersect(document.level().size().bounds());
        self.cells = if inside.is_empty() { None } else { Some(inside) };
    }

    /// What the selected cells take. On a layer of objects, that is never its tiles.
    pub fn scope_in(&self, document: &Document) -> Scope {
        let is_on_objects =
            document.layer().is_some_and(|layer| matches!(layer.content, Content::Objects(_)));
        if self.scope == Scope::Layer && is_on_objects { Scope::Objects } else { self.scope }
    }

    /// Flips what is selected in `area`, and moves it to `to`. Returns where it then is.
    pub fn move_contents(
        &self,
        document: &mut Document,
        area: Rect<Grid>,
        flip: Flip,
        to: Cell,
    ) -> Attempt<Rect<Grid>> {
        match self.scope_in(document) {
            Scope::Layer => cells::move_block(document, area, flip, to),
            scope => rooms::move_to(document, area, scope, flip, to),
        }
    }

    /// The selected cells, if `cell` is one of them.
    pub fn cells_around(&self, cell: Cell) -> Option<Rect<Grid>> {
        self.cells.filter(|cells| cells.contains(cell))
    }

    /// How far a fill from `cell` may go: through the selection if it starts there, else anywhere.
    pub fn limit_of_fill(&self, cell: Cell, document: &Document) -> Rect<Grid> {
        self.cells_around(cell).unwrap_or(document.level().size().bounds())
    }

    pub fn chosen_object<'a>(&self, document: &'a Document) -> Option<&'a Object> {
        objects::get(document, self.object?).ok()
    }

    /// Clips the selected cells to the level, and forgets the chosen object. Call it after an edit
    /// that may have shrunk the level, or renumbered its objects.
    pub fn follow(&mut self, document: &Document) {
        if let Some(cells) = self.cells {
            self.select_cells(cells, document);
        }
        self.object = None;
    }
}
