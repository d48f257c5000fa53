//! The select tool drags out a selection, or moves the tiles of one.

use modex::geom::{Grid, Rect};
use modex::input::Key;
use modex::raster::Flip;

use super::tool::{Drag, Motion, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::document::{Attempt, cells};
use crate::editor::selection::Selection;

pub const TOOL: ToolInfo = ToolInfo {
    name: "Select and move",
    key: Key::S,
    icon: "
        ##.##.##
        #......#
        ........
        #......#
        #......#
        ........
        #......#
        ##.##.##",
    hint: "Drag to select, then drag that to move it",
    step_name: "the move",
    motion: Motion::Shape,
    subject: Subject::Selection,
    new: |_, _| Box::new(SelectTool { moving: None }),
};

struct SelectTool {
    /// If the drag began inside the selection, the cells that were selected then.
    moving: Option<Rect<Grid>>,
}

impl Tool for SelectTool {
    fn press(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        self.moving = context.selection.cells_around(drag.start.cell);
        Ok(())
    }

    fn act(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        let selected = match self.moving {
            None => drag.span(),
            Some(area) if drag.last.cell == drag.start.cell => area,
            Some(area) => {
                let to = area.origin() + (drag.last.cell - drag.start.cell);
                cells::move_block(context.document, area, Flip::NONE, to)?
            }
        };
        context.selection.select_cells(selected, context.document);
        Ok(())
    }

    fn cancel(&mut self, selection: &mut Selection) {
        if self.moving.is_some() {
            selection.cells = self.moving;
        }
    }
}
