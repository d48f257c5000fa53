//! The current tool, called the tool in hand, and what it works with: the brush and the selection.
//!
//! The toolbox drives the tool through each drag, and records that drag as one undo step.

use std::rc::Rc;

use modex::geom::{Cell, Grid, Rect};
use modex::level::{Object, Tile, book};

use super::brush::Brush;
use super::document::rooms::Room;
use super::document::terrains::{self, TerrainId};
use super::document::{Attempt, Block, Document, Spot, cells, objects};
use super::edition::{Edition, Novelty};
use super::grips::{Grip, grip_at};
use super::selection::Selection;
use super::tools::{Drag, Motion, Subject, TERRAIN_TOOL, TOOLS, Tool, ToolContext, ToolInfo};
use crate::project::{ObjectClasses, Project};

/// The place in [`TOOLS`] of the brush tool, which is taken up when no other suits.
pub const BRUSH_TOOL: usize = 0;

const NO_TERRAIN: &str =
    "No terrain yet. Pick a block of the sheet, such as 3x3 tiles of ground, and press Shift+W";

pub struct Toolbox {
    /// One for each of [`TOOLS`], so that each keeps its state while another is in hand.
    tools: Vec<Box<dyn Tool>>,
    edition: Edition,
    current: usize,
    brush: Brush,
    gesture: Option<Gesture>,
    /// The project that the tools last followed.
    project: Rc<Project>,
    /// The terrain that was last in hand.
    last_terrain: Option<TerrainId>,
    /// What a tool has to tell the user.
    notice: Option<String>,
    pub selection: Selection,
    /// What the pointer is on, while that is the level's part of the window.
    pub cursor: Option<Spot>,
    /// What was last copied.
    pub clipboard: Option<Copied>,
}

#[derive(Clone)]
pub enum Copied {
    Tiles(Block),
    Room(Rc<Room>),
}

/// What is happening while a button is down in the level.
#[derive(Clone, Copy)]
enum Gesture {
    /// The left button works the tool.
    Use(Drag),
    /// The right button drags over tiles, which become the brush.
    PickUp(Drag),
}

impl Toolbox {
    /// A toolbox with the brush tool in hand, and `first_tile` as the brush.
    pub fn new(document: &Document, edition: Edition, first_tile: Tile) -> Self {
        let level = document.level();
        Self {
            tools: TOOLS.iter().map(|tool| (tool.new)(document, edition)).collect(),
            edition,
            current: BRUSH_TOOL,
            brush: Brush::new(Block::single(first_tile), level),
            gesture: None,
            project: document.project().clone(),
            last_terrain: None,
            notice: None,
            selection: Selection::default(),
            cursor: None,
            clipboard: None,
        }
    }

    /// The place in [`TOOLS`] of the tool in hand.
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn info(&self) -> &'static ToolInfo {
        &TOOLS[self.current]
    }

    pub fn tool(&self) -> &dyn Tool {
        &*self.tools[self.current]
    }

    pub fn tool_mut(&mut self) -> &mut dyn Tool {
        &mut *self.tools[self.current]
    }

    pub fn brush(&self) -> &Brush {
        &self.brush
    }

    pub fn classes(&self) -> &ObjectClasses {
        &self.project.classes
    }

    /// The part of an object that a click at `spot` would hold.
    pub fn grip_at(&self, spot: Spot, document: &Document) -> Option<Grip> {
        grip_at(spot.point, document, &self.selection, self.classes())
    }

    pub fn works_on(&self, subject: Subject) -> bool {
        self.info().subject == subject
    }

    /// Takes up the tool with this place in [`TOOLS`], unless the format has no use for it.
    pub fn take_up(&mut self, number: usize, document: &Document) -> Attempt {
        if TOOLS[number].subject == Subject::Objects {
            objects::check(document)?;
            self.selection.cells = None;
        }
        let lays_only_tiles =
            TOOLS[number].subject == Subject::Brush && !self.tools[number].lays_terrain();
        if lays_only_tiles && self.brush.terrain().is_some() {
            self.brush = Brush::new(self.brush.block().clone(), document.level());
        }
        if number == TERRAIN_TOOL && self.brush.terrain().is_none() {
            terrains::check(document)?;
            let mut all =
                self.last_terrain.into_iter().chain(terrains::all(document.level().tileset()));
            self.brush =
                all.find_map(|id| Brush::of_terrain(id, document.level())).ok_or(NO_TERRAIN)?;
        }
        self.current = number;
        self.selection.object = None;
        Ok(())
    }

    /// Makes the terrain `id` the brush, with a tool in hand that lays it.
    pub fn take_terrain(&mut self, id: TerrainId, document: &Document) -> Attempt {
        self.brush = Brush::of_terrain(id, document.level()).ok_or("No tile has that terrain")?;
        self.last_terrain = Some(id);
        if !self.tool().lays_terrain() {
            self.current = TERRAIN_TOOL;
            self.selection.object = None;
        }
        Ok(())
    }

    /// Whether the tool in hand lays a terrain.
    pub fn is_on_terrain(&self) -> bool {
        self.brush.terrain().is_some() && self.tool().lays_terrain()
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    /// Makes `block` the brush, with a tool in hand that lays it down.
    pub fn take_block(&mut self, block: Block, document: &Document) {
        self.brush = Brush::new(block, document.level());
        if !self.works_on(Subject::Brush) {
            self.current = BRUSH_TOOL;
            self.selection.object = None;
        }
    }

    /// Makes what was `copied` the brush, with the brush tool itself in hand and nothing selected.
    pub fn take_up_brush(&mut self, copied: Copied, document: &Document) {
        self.brush = match copied {
            Copied::Tiles(block) => Brush::new(block, document.level()),
            Copied::Room(room) => Brush::of_room(room, document.level()),
        };
        self.current = BRUSH_TOOL;
        self.selection = Selection { scope: self.selection.scope, ..Selection::default() };
    }

    /// Offers the tool a `tile` of a sheet that the user has clicked. Returns whether it took it.
    pub fn act_on_tile(&mut self, tile: Tile, document: &mut Document) -> Attempt<bool> {
        let name = self.info().step_name;
        document.step(name, |document| {
            self.with_context(document, |tool, context| tool.act_on_tile(context, tile))
        })
    }

    /// The object that the object tool would put down, whichever tool is in hand.
    pub fn object_in_hand(&self) -> Option<&Object> {
        self.tools.iter().find_map(|tool| tool.object_in_hand())
    }

    /// Gives the tool the choice with this place in its list.
    pub fn choose(&mut self, number: usize, document: &mut Document) -> Attempt {
        self.with_context(document, |tool, context| tool.choose(context, number))
    }

    /// Keeps the brush and the tools up to date with the level's tiles and its project.
    pub fn refresh(&mut self, document: &Document) {
        self.brush.refresh(document.level());
        if self.current == TERRAIN_TOOL && self.brush.terrain().is_none() {
            self.current = BRUSH_TOOL;
        }
        if !Rc::ptr_eq(&self.project, document.project()) {
            self.project = document.project().clone();
            for tool in &mut self.tools {
                tool.follow_format(document);
            }
        }
    }

    /// Drops or replaces whatever no longer suits the document's size, layer or format.
    pub fn follow(&mut self, document: &Document) {
        self.selection.follow(document);
        for tool in &mut self.tools {
            tool.follow_format(document);
        }
        if self.works_on(Subject::Objects) && objects::check(document).is_err() {
            self.current = BRUSH_TOOL;
        }
        if document.is_lev() && cells::check_block(document, self.brush.block()).is_err() {
            let first_of_layer = Tile::new(document.layer_index() as u32 * book::FIRST_FOREGROUND);
            self.brush = Brush::new(Block::single(first_of_layer), document.level());
        }
    }

    /// Answers the left button.
    pub fn press(&mut self, document: &mut Document, spot: Spot, shift: bool) -> Attempt {
        let drag = Drag { start: spot, last: spot, shift };
        if let Err(refusal) =
            self.with_context(document, |tool, context| tool.press(context, &drag))
        {
            document.revert();
            return Err(refusal);
        }
        self.act(document, drag)?;
        if self.info().motion == Motion::Click {
            self.finish(document);
        }
        Ok(())
    }

    /// Answers the right button, which picks up what the tool lays down.
    pub fn pick_up(&mut self, document: &mut Document, spot: Spot) {
        let tileset = document.level().tileset();
        let terrain = || terrains::of_tile(tileset, cells::tile_at(document, spot.cell)?);
        if self.current == TERRAIN_TOOL
            && let Some(id) = terrain()
        {
            _ = self.take_terrain(id, document);
        } else if !self.with_context(document, |tool, context| tool.pick_up(context, spot)) {
            self.gesture = Some(Gesture::PickUp(Drag { start: spot, last: spot, shift: false }));
        }
    }

    /// Follows the pointer while a button is down.
    pub fn drag_to(&mut self, document: &mut Document, spot: Spot, shift: bool) -> Attempt {
        match &mut self.gesture {
            None => Ok(()),
            Some(Gesture::PickUp(drag)) => {
                drag.last = spot;
                Ok(())
            }
            &mut Some(Gesture::Use(drag)) => {
                let has_moved = match self.info().motion {
                    Motion::Fine => spot != drag.last,
                    _ => spot.cell != drag.last.cell,
                };
                if !has_moved {
                    return Ok(());
                }
                self.act(document, Drag { last: spot, shift, ..drag })
            }
        }
    }

    /// Ends the drag, and records it as one step of the history.
    pub fn finish(&mut self, document: &mut Document) {
        match self.gesture.take() {
            None => {}
            Some(Gesture::Use(_)) => document.commit(self.info().step_name),
            Some(Gesture::PickUp(drag)) => {
                if let Some(block) = cells::copy(document, drag.span()) {
                    if block.is_eraser() && self.edition.has(Novelty::Advice) {
                        self.notice = advice_on_empty_cell(document, drag.start.cell);
                    }
                    self.take_block(block, document);
                }
            }
        }
    }

    /// Ends the drag, and takes back what it did.
    pub fn cancel(&mut self, document: &mut Document) {
        if let Some(Gesture::Use(_)) = self.gesture.take() {
            document.revert();
            self.selection.object = None;
            self.tools[self.current].cancel(&mut self.selection);
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether the drag must be told of every cell on the pointer's way, and not just the last.
    pub fn leaves_a_trail(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Use(_))) && self.info().motion == Motion::Trail
    }

    /// The cells that the drag spans, unless it leaves a trail.
    pub fn dragged_span(&self) -> Option<Rect<Grid>> {
        if self.leaves_a_trail() {
            return None;
        }
        let (Gesture::Use(drag) | Gesture::PickUp(drag)) = self.gesture?;
        Some(drag.span())
    }

    /// The cells that the right button is picking up.
    pub fn picked_span(&self) -> Option<Rect<Grid>> {
        match self.gesture? {
            Gesture::PickUp(drag) => Some(drag.span()),
            Gesture::Use(_) => None,
        }
    }

    fn act(&mut self, document: &mut Document, drag: Drag) -> Attempt {
        self.gesture = Some(Gesture::Use(drag));
        if self.info().motion == Motion::Shape {
            document.revert();
        }
        let outcome = self.with_context(document, |tool, context| tool.act(context, &drag));
        if outcome.is_err() {
            self.cancel(document);
        }
        outcome
    }

    fn with_context<T>(
        &mut self,
        document: &mut Document,
        call: impl FnOnce(&mut dyn Tool, &mut ToolContext<'_>) -> T,
    ) -> T {
        let mut context = ToolContext {
            document,
            selection: &mut self.selection,
            brush: &self.brush,
            notice: &mut self.notice,
        };
        call(&mut *self.tools[self.current], &mut context)
    }
}

/// Says which layer holds what is seen in a `cell` that the edited layer leaves empty.
fn advice_on_empty_cell(document: &Document, cell: Cell) -> Option<String> {
    let index = cells::layer_seen_at(document, cell)?;
    Some(format!(
        "Empty here. That is on layer {}, {:.14}",
        index + 1,
        document.level().layers()[index].name
    ))
}
