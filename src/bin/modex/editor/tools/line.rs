//! The line tool stamps the brush's tiles along a straight line.

use modex::geom::Rect;
use modex::input::Key;

use super::tool::{Drag, Motion, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::document::Attempt;

pub const TOOL: ToolInfo = ToolInfo {
    name: "Line",
    key: Key::L,
    icon: "
        ......##
        ......##
        .....#..
        ....#...
        ...#....
        ..#.....
        ##......
        ##......",
    hint: "Drag from end to end",
    step_name: "the line",
    motion: Motion::Shape,
    subject: Subject::Brush,
    new: |_, _| Box::new(LineTool),
};

struct LineTool;

impl Tool for LineTool {
    fn act(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        let block = context.brush.block();
        let start = drag.start.cell;
        // Each stamp is anchored at the start, so what the last one covered is right already.
        let mut last = Rect::default();
        let uncovered = start.line_to(drag.last.cell).flat_map(|cell| {
            let area = Rect::at(cell, block.size());
            area.around(std::mem::replace(&mut last, area))
        });
        let stamps = uncovered.filter(|area| !area.is_empty());
        context.brush.lay(context.document, &Vec::from_iter(stamps), start, drag.shift)
    }

    fn lays_terrain(&self) -> bool {
        true
    }
}
