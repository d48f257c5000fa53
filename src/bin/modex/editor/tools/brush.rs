//! The brush tool stamps the brush, which is the current rectangle of tiles, wherever the pointer
//! goes.

use std::fmt;

use modex::geom::{Grid, Rect, Size};
use modex::input::Key;
use modex::level::Parallax;

use super::tool::{Drag, Motion, Preview, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::brush::Brush;
use crate::editor::document::{Attempt, Document, Spot, cells, rooms};
use crate::editor::selection::Selection;

pub const TOOL: ToolInfo = ToolInfo {
    name: "Brush",
    key: Key::B,
    icon: "
        ......##
        .....###
        ....###.
        ...###..
        ..#.#...
        .###....
        .###....
        ###.....",
    hint: "Space picks a tile, right drag a block",
    step_name: "the stroke",
    motion: Motion::Trail,
    subject: Subject::Brush,
    new: |_, _| Box::new(BrushTool::default()),
};

#[derive(Default)]
struct BrushTool {
    /// The cells that the last stamp of this stroke covered.
    stamped: Rect<Grid>,
}

impl Tool for BrushTool {
    fn press(&mut self, _: &mut ToolContext<'_>, _: &Drag) -> Attempt {
        self.stamped = Rect::default();
        Ok(())
    }

    fn act(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        if let Some(room) = context.brush.room() {
            // A room is put down once, wherever the drag ends.
            context.document.revert();
            return rooms::paste(context.document, room, drag.last.cell);
        }
        let block = context.brush.block();
        let area = Rect::at(drag.last.cell, block.size());
        // Anchoring each stamp at the start makes a dragged block repeat with no seam. So what the
        // last stamp covered is right already.
        let uncovered = area.around(std::mem::replace(&mut self.stamped, area));
        cells::stamp(context.document, uncovered, block, drag.start.cell)
    }

    fn describe(&self, brush: &Brush, line: &mut dyn fmt::Write) -> fmt::Result {
        if let Some(room) = brush.room() {
            return write!(line, "Room {}. ", room.size);
        }
        if brush.block().tiles().len() > 1 {
            return write!(line, "Block {}. ", brush.block().size());
        }
        match brush.tile().number() {
            Some(number) => write!(line, "Tile {number}. "),
            None => write!(line, "No tile. "),
        }
    }

    fn cursor_size(&self, brush: &Brush) -> Size<Grid> {
        brush.block().size()
    }

    fn preview(&self, document: &Document, _: &Selection, _: Spot) -> Option<Preview<'_>> {
        // A preview is a sprite, which would not line up with a layer that has parallax.
        if document.layer_style().parallax == Parallax::NONE { Some(Preview::Brush) } else { None }
    }
}
