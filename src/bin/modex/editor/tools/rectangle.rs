//! The rectangle tool fills the cells between two corners with the brush's tiles.

use modex::input::Key;

use super::tool::{Drag, Motion, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::document::Attempt;

pub const TOOL: ToolInfo = ToolInfo {
    name: "Rectangle",
    key: Key::R,
    icon: "
        ........
        ########
        #......#
        #.####.#
        #.####.#
        #......#
        ########
        ........",
    hint: "Drag from corner to corner",
    step_name: "the rectangle",
    motion: Motion::Shape,
    subject: Subject::Brush,
    new: |_, _| Box::new(RectangleTool),
};

struct RectangleTool;

impl Tool for RectangleTool {
    fn act(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        let area = drag.span();
        context.brush.lay(context.document, &[area], area.origin(), drag.shift)
    }

    fn lays_terrain(&self) -> bool {
        true
    }
}
