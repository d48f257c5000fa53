//! Copying and pasting. What is pasted becomes the brush, and a click puts it down.

use crate::editor::document::cells;
use crate::editor::tools::Subject;
use crate::editor::workspace::Workspace;

/// Copies the chosen object, or else the selected tiles. Returns whether there was either.
pub(super) fn copy(workspace: &mut Workspace) -> bool {
    let Workspace { document, toolbox, panels, .. } = workspace;
    if let Some(object) = toolbox.selection.chosen_object(document) {
        toolbox.tool_mut().hold_object(object);
        toolbox.clipboard = None;
        panels.notify("Copied; a click places another");
        return true;
    }
    if let Some(area) = toolbox.selection.cells
        && let Some(block) = cells::copy(document, area)
    {
        panels.notify(format_args!("Copied {}; Ctrl+V pastes it", block.size()));
        toolbox.clipboard = Some(block);
        return true;
    }
    panels.notify("Select something first, with S");
    false
}

pub(super) fn paste(workspace: &mut Workspace) {
    let Workspace { document, toolbox, panels, .. } = workspace;
    if let Some(block) = toolbox.clipboard.clone() {
        toolbox.take_up_brush(block, document);
    } else if !toolbox.works_on(Subject::Objects) {
        // The object tool always has an object in hand, which a click would put down.
        panels.notify("Nothing has been copied");
        return;
    }
    panels.notify("Click to put it down");
}
