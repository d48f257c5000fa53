//! What a tool of the editor is, and all that it gets to see.
//!
//! The tool "in hand" is the current one. The brush is the rectangle of tiles that the drawing
//! tools lay down. A [`Spot`] is a pixel of the level with its cell, and an [`Attempt`] is the
//! result of an edit that the document may refuse.

use std::fmt;

use modex::geom::{Grid, Point, Rect, Size, World};
use modex::input::Key;
use modex::level::{Object, Tile};

use crate::editor::brush::Brush;
use crate::editor::command::Command;
use crate::editor::document::{Attempt, Document, Spot};
use crate::editor::edition::Edition;
use crate::editor::selection::Selection;

/// How a tool shows in the interface, and how the editor drives it.
pub struct ToolInfo {
    pub name: &'static str,
    pub key: Key,
    /// Eight rows of eight pixels for its button, in which `#` is ink.
    pub icon: &'static str,
    /// How to use the tool, in one line that fits a screen 320 pixels wide.
    pub hint: &'static str,
    /// What the history calls one use, as in "Undid the stroke".
    pub step_name: &'static str,
    pub motion: Motion,
    pub subject: Subject,
    /// Makes the tool for a level that has just been opened.
    pub new: fn(&Document, Edition) -> Box<dyn Tool>,
}

/// When a tool acts, between the press of the button and its release.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    /// The tool acts once, at the press.
    Click,
    /// The tool acts in every cell on the pointer's way, however fast the pointer moves.
    Trail,
    /// The tool acts in each new cell, after its last result has been taken back. So a shape is its
    /// own preview.
    Shape,
    /// The tool acts at each new pixel.
    Fine,
    /// The tool never acts, since the drag scrolls the view.
    Scroll,
}

/// What a tool works with. It decides what some commands do, and what the view draws over the level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// The tool lays down the brush's tiles, so it stays in hand when other tiles are picked up.
    Brush,
    /// Flips apply to the selected cells, and not to the brush.
    Selection,
    /// The view shows the attributes of tiles.
    Attributes,
    /// The view outlines objects, and Delete removes one.
    Objects,
    Other,
}

/// The document, and the little else that a tool may use.
pub struct ToolContext<'a> {
    pub document: &'a mut Document,
    pub selection: &'a mut Selection,
    pub brush: &'a Brush,
    /// What the tool has to tell the user.
    pub notice: &'a mut Option<String>,
}

/// The pointer, while a button is down.
#[derive(Clone, Copy)]
pub struct Drag {
    /// Where the button went down.
    pub start: Spot,
    /// Where the pointer is.
    pub last: Spot,
    /// Whether the Shift key is held.
    pub shift: bool,
}

impl Drag {
    /// The cells from the start to the pointer, both included.
    pub fn span(&self) -> Rect<Grid> {
        Rect::spanning(self.start.cell, self.last.cell)
    }
}

/// What the left button does in the level. A tool may also answer the right button, the digits
/// and Space.
///
/// All that a tool does from a press to the release is one step of the history. If it returns a
/// refusal, the step is taken back and the user is told why.
///
/// Only [`act`](Self::act) is required.
pub trait Tool {
    /// Edits the document, at the press and then as the tool's [`Motion`] says.
    fn act(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt;

    /// Prepares for a drag, before its first `act`.
    fn press(&mut self, _context: &mut ToolContext<'_>, _drag: &Drag) -> Attempt {
        Ok(())
    }

    /// Puts back what the drag changed outside the document, when that is cancelled.
    fn cancel(&mut self, _selection: &mut Selection) {}

    /// Answers the right button. A tool that returns `false` lets that button pick up tiles for the
    /// brush.
    fn pick_up(&mut self, _context: &mut ToolContext<'_>, _spot: Spot) -> bool {
        false
    }

    /// Answers one of the keys 1 to 9. The key 1 has `index` 0.
    fn press_digit(&mut self, index: usize) -> Option<Command> {
        Some(Command::ChooseLayer(index))
    }

    /// What Space offers. A tool that has no choices of its own gets the sheet of tiles.
    fn choices(&self) -> Option<Choices> {
        None
    }

    /// Takes the choice with this place in the list of [`choices`](Self::choices).
    fn choose(&mut self, _context: &mut ToolContext<'_>, _number: usize) -> Attempt {
        Ok(())
    }

    /// Whether the tool lays a terrain, when that is the brush. Shift then has it erase.
    fn lays_terrain(&self) -> bool {
        false
    }

    /// Acts on a `tile` of a sheet that the user has clicked. A tool that returns `false` lets the tile
    /// become the brush.
    fn act_on_tile(&mut self, _context: &mut ToolContext<'_>, _tile: Tile) -> Attempt<bool> {
        Ok(false)
    }

    /// The object that a click would put down.
    fn object_in_hand(&self) -> Option<&Object> {
        None
    }

    /// Takes an object that the user has copied.
    fn hold_object(&mut self, _object: &Object) {}

    /// Drops from the tool's own choices whatever the document's format or project no longer has.
    fn follow_format(&mut self, _document: &Document) {}

    /// Says what the tool would put down, at the start of the status line.
    fn describe(&self, _brush: &Brush, _line: &mut dyn fmt::Write) -> fmt::Result {
        Ok(())
    }

    /// The cells that the cursor outlines, from the one under the pointer.
    fn cursor_size(&self, _brush: &Brush) -> Size<Grid> {
        Size::new(1, 1)
    }

    /// What a click at `spot` would put down.
    fn preview(&self, _: &Document, _: &Selection, _spot: Spot) -> Option<Preview<'_>> {
        None
    }
}

/// Something that is shown under the pointer before it is put down.
pub enum Preview<'a> {
    Brush,
    /// The object shows `offset` away from its own position.
    Object {
        object: &'a Object,
        offset: Point<World>,
    },
}

/// What a tool offers to choose from.
pub enum Choices {
    /// Exactly one is on, and choosing closes the list.
    OneOf(Vec<Choice>),
    /// Each is switched on or off by itself, and the list stays open.
    Switches { title: &'static str, switches: Vec<Choice> },
}

pub struct Choice {
    pub label: String,
    pub key: Option<Key>,
    pub is_on: bool,
}
