//! What each answer to a dialog does.

use modex::geom::{Cell, Rect};
use modex::raster::Color;

use super::{commands, disk, game, leaving, saving, sheets};
use crate::editor::command::Command;
use crate::editor::document::lines::{self, Resize};
use crate::editor::document::{Attempt, Refusal, layers, objects, project_edits, properties};
use crate::editor::panels::dialogs::{self, Decision};
use crate::editor::workspace::{Exit, Retry, Workspace};

/// Closes the dialog, and acts on its answer. A form that is refused stays open, and says why.
pub fn decide(workspace: &mut Workspace, decision: Decision) {
    let Some(mut dialog) = workspace.panels.dialog.take() else { return };
    let was_lev = workspace.document.is_lev();
    match carry_out(workspace, decision.clone()) {
        Err(Refusal::Because(reason)) if dialog.is_form() => {
            dialog.show_error(&reason);
            workspace.panels.open(dialog);
        }
        outcome => {
            workspace.panels.report(outcome);
        }
    }
    workspace.retry_if_converted(Retry::Decision(decision));
    if was_lev
        && !workspace.document.is_lev()
        && let Some(retry) = workspace.retry.take()
    {
        try_again(workspace, retry);
    }
}

/// Does what was asked for when the level was a LEV.
fn try_again(workspace: &mut Workspace, retry: Retry) {
    let outcome = match retry {
        Retry::Command(command, spot) => {
            commands::run(workspace, command, spot);
            return;
        }
        Retry::Decision(decision) => carry_out(workspace, decision),
        Retry::Click { spot, shift } => {
            workspace.toolbox.press(&mut workspace.document, spot, shift)
        }
    };
    workspace.end_drag();
    workspace.panels.report(outcome);
}

/// The text that is given to `step` or `edit` names the undo step, as in "Undid the renaming".
fn carry_out(workspace: &mut Workspace, decision: Decision) -> Attempt {
    let document = &mut workspace.document;
    match decision {
        Decision::Cancel => {}
        Decision::Run(command) => commands::run(workspace, command, None),
        Decision::Switch(number) => flip_tool_switch(workspace, number),

        Decision::SaveAndLeave(next) => saving::save(workspace, Some(next)),
        Decision::LeaveUnsaved(next) => leaving::go_on(workspace, next),
        Decision::AskWhereToSave { extension } => saving::ask_where(workspace, extension),
        Decision::SaveAs(path) => saving::save_as(workspace, path)?,
        Decision::Write { next } => saving::write(workspace, next),
        Decision::Export(path) => saving::export(workspace, &path),
        Decision::Open(path) => leaving::open_level(workspace, &path)?,
        Decision::New { name, size } => leaving::start_level(workspace, &name, size)?,
        Decision::Restore { file, is_wanted } => disk::restore(workspace, file, is_wanted),
        Decision::QuitUndecided => workspace.exit = Some(Exit::Quit),

        Decision::Splice(splice, line) => {
            workspace.edit("the row or column", |document| lines::splice(document, splice, line));
            workspace.toolbox.follow(&workspace.document);
        }
        Decision::Resize(resize) => resize_level(workspace, resize)?,
        Decision::GoTo(cell) => go_to(workspace, cell),
        Decision::RenameLayer(name) => {
            document.step("the renaming", |document| layers::rename(document, &name))?;
        }
        Decision::ReplaceObject(place, object) => {
            let replace = |document: &mut _| objects::replace(document, place, *object);
            document.step("the change to an object", replace)?;
        }
        Decision::SetColor(color) => set_color(workspace, color)?,

        Decision::PickSheet(path) => sheets::pick_sheet(workspace, &path)?,
        Decision::AddSheet(sheet) => sheets::add_sheet(workspace, &sheet)?,
        Decision::PickBackdrop(path) => sheets::pick_backdrop(workspace, &path)?,
        Decision::MarkTerrain { name, pattern, block, attributes } => {
            sheets::mark_terrain(workspace, &name, pattern, &block, attributes)?
        }
        Decision::SetSettings(settings) => document.step("the level's properties", |document| {
            properties::set_settings(document, *settings)
        })?,
        Decision::SetLayer { name, style } => {
            document.step("the layer's properties", |document| {
                layers::rename(document, &name)?;
                properties::set_style(document, style)
            })?
        }
        Decision::SetManifest(values) => document
            .step("the change to the game", |document| project_edits::state(document, values))?,
        Decision::AddClass { name, behaviour, sheet } => {
            game::add_class(workspace, &name, behaviour, &sheet)?
        }
    }
    Ok(())
}

/// Toggles the current tool's on-or-off option with the index `number`, and opens the list of
/// options again, unless the toggling has opened another dialog.
fn flip_tool_switch(workspace: &mut Workspace, number: usize) {
    commands::run(workspace, Command::Choose(number), None);
    if workspace.panels.dialog.is_none()
        && let Some(choices) = workspace.toolbox.tool().choices()
    {
        workspace.panels.open(dialogs::tool_choices(choices, number));
    }
}

fn resize_level(workspace: &mut Workspace, resize: Resize) -> Attempt {
    let Workspace { document, toolbox, panels, .. } = workspace;
    let objects_before = objects::all(document).count();
    document.step("the resizing", |document| lines::resize(document, resize))?;
    let lost = objects_before - objects::all(document).count();
    if lost > 0 {
        panels.notify(format_args!("Objects cut off: {lost}. Ctrl+Z undoes it"));
    }
    toolbox.follow(document);
    Ok(())
}

/// Scrolls to `cell`, and selects it so that the user can see which one it is.
fn go_to(workspace: &mut Workspace, cell: Cell) {
    workspace.toolbox.selection.cells = Some(Rect::spanning(cell, cell));
    workspace.view.show_point(cell.area(workspace.document.level().tile_size()).origin());
}

fn set_color(workspace: &mut Workspace, color: Color) -> Attempt {
    let pixel_editor =
        workspace.panels.pixel_editor.as_mut().ok_or("The pixel editor is closed")?;
    workspace.document.step("the colour", |document| {
        pixel_editor.set_color(document, color)?;
        pixel_editor.finish(document)
    })
}
