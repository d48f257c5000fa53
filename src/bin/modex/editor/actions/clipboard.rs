//! Copying and pasting. What is pasted becomes the brush, and a click puts it down.

use std::rc::Rc;

use crate::editor::document::cells;
use crate::editor::document::rooms::{self, Scope};
use crate::editor::toolbox::Copied;
use crate::editor::tools::Subject;
use crate::editor::workspace::Workspace;

/// Copies the chosen object, or else what is selected. Returns whether there was either.
pub(super) fn copy(workspace: &mut Workspace) -> bool {
    let Workspace { document, toolbox, panels, .. } = workspace;
    if let Some(object) = toolbox.selection.chosen_object(document) {
        toolbox.tool_mut().hold_object(object);
        toolbox.clipboard = None;
        panels.notify("Copied; a click places another");
        return true;
    }
    let scope = toolbox.selection.scope_in(document);
    if let Some(area) = toolbox.selection.cells
        && scope != Scope::Layer
    {
        let room = rooms::copy(document, area, scope);
        panels.notify(format_args!(
            "Copied {}, objects: {}; Ctrl+V pastes",
            room.size,
            room.objects().len()
        ));
        toolbox.clipboard = Some(Copied::Room(Rc::new(room)));
        return true;
    }
    if let Some(area) = toolbox.selection.cells
        && let Some(block) = cells::copy(document, area)
    {
        panels.notify(format_args!("Copied {}; Ctrl+V pastes it", block.size()));
        toolbox.clipboard = Some(Copied::Tiles(block));
        return true;
    }
    panels.notify("Select something first, with S");
    false
}

pub(super) fn paste(workspace: &mut Workspace) {
    let Workspace { document, toolbox, panels, .. } = workspace;
    if let Some(copied) = toolbox.clipboard.clone() {
        toolbox.take_up_brush(copied, document);
    } else if !toolbox.works_on(Subject::Objects) {
        // The object tool always has an object in hand, which a click would put down.
        panels.notify("Nothing has been copied");
        return;
    }
    panels.notify("Click to put it down");
}
