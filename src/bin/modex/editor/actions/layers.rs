//! The commands of the Layer menu. Each ends by saying which layer is the edited one.

use modex::level::Depth;

use crate::editor::document::{Attempt, Document, layers};
use crate::editor::panels::dialogs;
use crate::editor::workspace::Workspace;

pub(super) fn choose(workspace: &mut Workspace, index: usize) {
    workspace.document.choose_layer(index);
    announce_layer(workspace);
}

/// Chooses the layer so many places higher, if there is one.
pub(super) fn step(workspace: &mut Workspace, step: isize) {
    choose(workspace, workspace.document.layer_index().wrapping_add_signed(step));
}

pub(super) fn move_toward(workspace: &mut Workspace, depth: Depth) {
    edit(workspace, "the move of a layer", |document| layers::move_toward(document, depth));
}

/// Makes `edit` one undo step called `step_name`, and announces the layer if that works.
pub(super) fn edit(
    workspace: &mut Workspace,
    step_name: &'static str,
    edit: impl FnOnce(&mut Document) -> Attempt,
) {
    if workspace.edit(step_name, edit).is_some() {
        announce_layer(workspace);
    }
}

pub(super) fn ask_name(workspace: &mut Workspace) {
    let Workspace { document, panels, .. } = workspace;
    if panels.report(layers::check_names(document)).is_some()
        && let Some(layer) = document.layer()
    {
        panels.open(dialogs::layer_name(&layer.name));
    }
}

fn announce_layer(workspace: &mut Workspace) {
    let Workspace { document, toolbox, panels, .. } = workspace;
    let Some(layer) = document.layer() else { return };
    let number = document.layer_index() + 1;
    let count = document.level().layers().len();
    let side = match layer.style.depth {
        Depth::Front => "in front of",
        Depth::Behind => "behind",
    };
    let hidden = if layer.style.visible { "" } else { ", hidden" };
    panels.notify(format_args!("{:.12} ({number}/{count}), {side} sprites{hidden}", layer.name));
    toolbox.follow(document);
}
