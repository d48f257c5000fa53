//! The commands that act on the object under the pointer, or else on the chosen one.

use crate::editor::aids::Aid;
use crate::editor::document::{Spot, objects};
use crate::editor::grips::{Grip, Part};
use crate::editor::panels::dialogs;
use crate::editor::tools::{self, Subject, TOOLS};
use crate::editor::workspace::Workspace;

/// A path needs this many corners.
const LEAST_CORNERS: usize = 2;

/// Removes the object or, where the pointer is on a corner that its path can spare, that corner.
pub(super) fn delete(workspace: &mut Workspace, spot: Option<Spot>) {
    let Some(Grip { place, part }) = pointed_or_chosen(workspace, spot) else {
        workspace.panels.notify("Click an object first");
        return;
    };
    if let Part::Corner(corner) = part
        && let Ok(object) = objects::get(&workspace.document, place)
        && object.path.len() > LEAST_CORNERS
    {
        let mut shorter = object.clone();
        shorter.path.remove(corner);
        workspace.edit("the deleting", |document| objects::replace(document, place, shorter));
    } else {
        workspace.toolbox.selection.object = None;
        workspace.edit("the deleting", |document| objects::remove(document, place));
    }
}

pub(super) fn ask_properties(workspace: &mut Workspace, spot: Option<Spot>) {
    // An object that does not show cannot be pointed at.
    let are_shown = workspace.panels.shows(Aid::Objects, &workspace.toolbox);
    let grip = pointed_or_chosen(workspace, if are_shown { spot } else { None });
    let Workspace { document, toolbox, panels, .. } = workspace;
    if let Some(Grip { place, .. }) = grip
        && let Ok(object) = objects::get(document, place)
    {
        panels.open(dialogs::object(place, object, toolbox.classes(), panels.edition));
    } else if let Some(tool) = tools::first_for(Subject::Objects) {
        panels.notify(format_args!("Point at an object first; {} places them", TOOLS[tool].key));
    }
}

fn pointed_or_chosen(workspace: &Workspace, spot: Option<Spot>) -> Option<Grip> {
    let toolbox = &workspace.toolbox;
    let pointed = spot.and_then(|spot| toolbox.grip_at(spot, &workspace.document));
    let chosen = toolbox.selection.object.map(|place| Grip { place, part: Part::Whole });
    pointed.or(chosen)
}
