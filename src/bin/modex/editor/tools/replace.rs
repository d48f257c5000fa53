//! The replace tool puts the brush's tiles wherever the layer holds the clicked tile.

use modex::input::Key;

use super::tool::{Drag, Motion, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::document::{Attempt, cells, terrains};

pub const TOOL: ToolInfo = ToolInfo {
    name: "Replace everywhere",
    key: Key::G,
    icon: "
        ###..#..
        ###.###.
        ###..#..
        .....#..
        ..#.....
        ..#..###
        .###.#.#
        ..#..###",
    hint: "Click a tile to replace it everywhere",
    step_name: "the replacing",
    motion: Motion::Click,
    subject: Subject::Brush,
    new: |_, _| Box::new(ReplaceTool),
};

struct ReplaceTool;

impl Tool for ReplaceTool {
    fn act(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        let cell = drag.start.cell;
        let limit = context.selection.limit_of_fill(cell, context.document);
        match context.brush.terrain() {
            Some(terrain) => {
                terrains::replace_all(context.document, terrain, cell, limit, drag.shift)
            }
            None => cells::replace_all(context.document, cell, limit, context.brush.block()),
        }
    }

    fn lays_terrain(&self) -> bool {
        true
    }
}
