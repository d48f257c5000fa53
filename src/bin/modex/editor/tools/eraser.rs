//! The eraser empties each cell that the pointer passes.

use modex::geom::Rect;
use modex::input::Key;

use super::tool::{Drag, Motion, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::document::{Attempt, cells};

pub const TOOL: ToolInfo = ToolInfo {
    name: "Eraser",
    key: Key::E,
    icon: "
        ....##..
        ...####.
        ..######
        .#.#####
        #...###.
        #....#..
        .#..#...
        ..######",
    hint: "Drag to erase",
    step_name: "the erasing",
    motion: Motion::Trail,
    subject: Subject::Other,
    new: |_, _| Box::new(EraserTool),
};

struct EraserTool;

impl Tool for EraserTool {
    fn act(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        cells::erase(context.document, Rect::spanning(drag.last.cell, drag.last.cell))
    }
}
