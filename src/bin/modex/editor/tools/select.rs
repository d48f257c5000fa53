//! The select tool drags out a selection, or moves what is in one.

use std::fmt;

use modex::geom::{Grid, Rect};
use modex::input::Key;
use modex::raster::Flip;

use super::tool::{Choice, Choices, Drag, Motion, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::brush::Brush;
use crate::editor::command::DIGITS;
use crate::editor::document::Attempt;
use crate::editor::document::rooms::Scope;
use crate::editor::edition::Novelty;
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
    new: |_, edition| {
        Box::new(SelectTool {
            moving: None,
            scope: edition.has(Novelty::SelectionScopes).then_some(Scope::Layer),
        })
    },
};

const SCOPES: [(Scope, &str); 3] = [
    (Scope::Layer, "This layer"),
    (Scope::Room, "All layers and objects"),
    (Scope::Objects, "Objects"),
];

struct SelectTool {
    /// If the drag began inside the selection, the cells that were selected then.
    moving: Option<Rect<Grid>>,
    /// What the selection takes, unless there is no choice of that.
    scope: Option<Scope>,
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
                context.selection.move_contents(context.document, area, Flip::NONE, to)?
            }
        };
        context.selection.select_cells(selected, context.document);
        Ok(())
    }

    fn choices(&self) -> Option<Choices> {
        let scope = self.scope?;
        let choice = |(&(own, label), key): (&(Scope, &str), Key)| Choice {
            label: label.to_owned(),
            key: Some(key),
            is_on: own == scope,
        };
        Some(Choices::OneOf(SCOPES.iter().zip(DIGITS).map(choice).collect()))
    }

    fn choose(&mut self, context: &mut ToolContext<'_>, number: usize) -> Attempt {
        if let Some(&(scope, _)) = SCOPES.get(number) {
            self.scope = Some(scope);
            context.selection.scope = scope;
        }
        Ok(())
    }

    fn describe(&self, _: &Brush, line: &mut dyn fmt::Write) -> fmt::Result {
        match SCOPES.iter().find(|(own, _)| Some(*own) == self.scope) {
            Some((_, label)) => write!(line, "{label} (Space). "),
            None => Ok(()),
        }
    }

    fn cancel(&mut self, selection: &mut Selection) {
        if self.moving.is_some() {
            selection.cells = self.moving;
        }
    }
}
