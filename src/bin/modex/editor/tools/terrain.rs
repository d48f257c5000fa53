//! The terrain tool paints a terrain wherever the pointer goes, and mends the cells around.

use modex::geom::{Grid, Rect};
use modex::input::Key;

use super::tool::{Drag, Motion, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::document::Attempt;

pub const TOOL: ToolInfo = ToolInfo {
    name: "Terrain",
    key: Key::W,
    icon: "
        ........
        .....###
        .....#.#
        ..####.#
        ..#....#
        ###.#..#
        #.....##
        ########",
    hint: "Shift erases; R and F lay it too",
    step_name: "the terrain",
    motion: Motion::Trail,
    subject: Subject::Other,
    new: |_, _| Box::new(TerrainTool { start_of_stroke: Vec::new() }),
};

/// A set with no tile for a lone cell grows it into more, in a direction that the stroke may not take.
/// So a stroke is laid afresh until it is this many cells long.
const SHORT_STROKE: usize = 4;

struct TerrainTool {
    start_of_stroke: Vec<Rect<Grid>>,
}

impl Tool for TerrainTool {
    fn press(&mut self, _: &mut ToolContext<'_>, _: &Drag) -> Attempt {
        self.start_of_stroke.clear();
        Ok(())
    }

    fn act(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        let cell = Rect::spanning(drag.last.cell, drag.last.cell);
        if self.start_of_stroke.len() == SHORT_STROKE {
            return context.brush.lay(context.document, &[cell], drag.start.cell, drag.shift);
        }
        self.start_of_stroke.push(cell);
        context.document.revert();
        context.brush.lay(context.document, &self.start_of_stroke, drag.start.cell, drag.shift)
    }

    fn lays_terrain(&self) -> bool {
        true
    }
}
