//! The fill tool puts the brush's tiles in the joined cells that hold one tile.

use modex::input::Key;

use super::tool::{Drag, Motion, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::document::{Attempt, cells};

pub const TOOL: ToolInfo = ToolInfo {
    name: "Fill",
    key: Key::F,
    icon: "
        ..#.....
        ...#....
        ..#.#...
        .#...#..
        #######.
        .#####.#
        ..###..#
        ...#...#",
    hint: "Click an area of one tile",
    step_name: "the fill",
    motion: Motion::Click,
    subject: Subject::Brush,
    new: |_, _| Box::new(FillTool),
};

struct FillTool;

impl Tool for FillTool {
    fn act(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        let cell = drag.start.cell;
        let limit = context.selection.limit_of_fill(cell, context.document);
        cells::flood(context.document, cell, limit, context.brush.block())
    }
}
