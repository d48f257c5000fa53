//! The eraser empties each cell that the pointer passes.

use modex::geom::Rect;
use modex::input::Key;

use super::tool::{Drag, Motion, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::document::{Attempt, cells, terrains};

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
        let area = Rect::spanning(drag.last.cell, drag.last.cell);
        let tileset = context.document.level().tileset();
        // While any terrain is in hand, the one that is erased is mended.
        let tile = cells::tile_at(context.document, drag.last.cell)
            .filter(|_| context.brush.terrain().is_some());
        match tile.and_then(|tile| terrains::of_tile(tileset, tile)?.brush(tileset)) {
            Some(terrain) => terrains::lay(context.document, &terrain, &[area], true),
            None => cells::erase(context.document, area),
        }
    }
}
