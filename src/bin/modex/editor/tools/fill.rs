//! The fill tool puts the brush's tiles in the joined cells that hold one tile.

use modex::input::Key;

use super::tool::{Drag, Motion, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::document::{Attempt, cells, terrains};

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
        match context.brush.terrain() {
            Some(terrain) => terrains::flood(context.document, terrain, cell, limit, drag.shift),
            None => cells::flood(context.document, cell, limit, context.brush.block()),
        }
    }

    fn lays_terrain(&self) -> bool {
        true
    }
}
