//! Leaving the open level, for another or for good, without losing work.

use std::path::Path;

use modex::files::{EditableLevel, FileError, LevelFile, LevelFormat, Storage};
use modex::geom::{Grid, Size};

use crate::editor::command::Next;
use crate::editor::document::lines::{self, Resize, Side};
use crate::editor::document::{Attempt, Document, Refusal, project_edits};
use crate::editor::edition::Novelty;
use crate::editor::file_names::{in_words, name_of};
use crate::editor::panels::dialogs;
use crate::editor::workspace::{Exit, Workspace};
use crate::project::new_level;

/// Answers Esc, which cancels one thing at a time and at last leaves the editor.
pub fn back_out(workspace: &mut Workspace) {
    // A stroke is handed in before its pixel editor closes.
    if workspace.panels.pixel_editor.is_some() {
        workspace.end_drag();
    }
    let Workspace { document, toolbox, panels, .. } = workspace;
    if toolbox.is_dragging() {
        toolbox.cancel(document);
    } else if panels.picker.is_open {
        panels.picker.is_open = false;
    } else if panels.pixel_editor.is_some() {
        panels.pixel_editor = None;
    } else if toolbox.selection.object.is_some() {
        toolbox.selection.object = None;
    } else if toolbox.selection.cells.is_some() {
        toolbox.selection.cells = None;
    } else if panels.edition.has(Novelty::AskingBeforeLeaving)
        && !panels.is_bare
        && !document.is_modified()
    {
        panels.open(dialogs::confirm_leaving());
    } else {
        leave(workspace, Next::Quit);
    }
    workspace.end_drag();
}

/// Answers a request to close the window.
pub fn close_window(workspace: &mut Workspace) {
    workspace.end_drag();
    workspace.panels.picker.is_open = false;
    // Edits that the user has yet to restore or throw away stay in their recovery file, for the
    // next time.
    if workspace.panels.dialog.as_ref().is_some_and(|dialog| dialog.offers_recovery()) {
        workspace.exit = Some(Exit::Quit);
    } else {
        leave(workspace, Next::Quit);
    }
}

/// Goes on to `next`, but asks first if there are unsaved edits.
pub(super) fn leave(workspace: &mut Workspace, next: Next) {
    if workspace.document.is_modified() {
        workspace.panels.open(dialogs::save_first(next));
    } else {
        go_on(workspace, next);
    }
}

/// Goes on to `next`, whether or not all is saved.
pub(super) fn go_on(workspace: &mut Workspace, next: Next) {
    let folder = workspace.document.file().path().with_file_name("");
    match next {
        Next::Quit => {
            // The user has seen any failure, and has chosen to leave all the same.
            workspace.document.take_failed_save();
            workspace.recovery.discard();
            workspace.exit = Some(Exit::Quit);
        }
        Next::Level(number) => {
            let path = workspace
                .document
                .project()
                .all_levels()
                .nth(number)
                .map(|level| level.path.clone());
            let outcome = open_level(workspace, &path.unwrap_or(folder));
            workspace.panels.report(outcome);
        }
        Next::Open => workspace.panels.open(dialogs::open_file(&folder)),
        Next::New => {
            let free = Storage::disk().unused_name(folder.join("level.tmx")).unwrap_or_default();
            workspace.panels.open(dialogs::new_level(&name_of(&free)));
        }
    }
}

/// Opens the level at `path` or, if that is a folder, lists it.
pub(super) fn open_level(workspace: &mut Workspace, path: &Path) -> Attempt {
    if path.is_dir() {
        workspace.panels.open(dialogs::open_file(path));
    } else {
        workspace.open(editable(LevelFile::open(path, None))?);
    }
    Ok(())
}

/// Starts a blank level beside the open one. Nothing is written until it is saved.
pub(super) fn start_level(workspace: &mut Workspace, name: &str, size: Size<Grid>) -> Attempt {
    if name.trim().is_empty() {
        return Err("A level needs a name".into());
    }
    let mut path = workspace.document.file().path().with_file_name(name);
    if path.extension().is_none() {
        path.set_extension("tmx");
    }
    if Storage::disk().find(&path)?.is_some() {
        return Err(format!("{} is there already", name_of(&path)).into());
    }

    if workspace.has(Novelty::EmptyNewMaps)
        && LevelFormat::of_path(&path).is_some_and(LevelFormat::is_tiled)
    {
        return start_empty_map(workspace, &path, size);
    }
    // The resizing is done apart, so that it is no step of the new level's history.
    let mut blank = Document::new(editable(LevelFile::create(&path, None))?);
    let resize = Resize { size, across: Side::End, down: Side::End };
    // A size that the 1994 format, LEV, cannot have is a mistake in the form, and no reason to
    // offer Tiled's format instead.
    lines::resize(&mut blank, resize).map_err(Refusal::reason)?;
    workspace.open(blank.editable().clone());
    Ok(())
}

/// Starts a Tiled map with the sheets of the open level as that is saved, and lists it in the game.
fn start_empty_map(workspace: &mut Workspace, path: &Path, size: Size<Grid>) -> Attempt {
    let saved = LevelFile::open(workspace.document.file().path(), None).ok();
    let map = match saved.filter(|file| file.format().is_tiled()) {
        Some(model) => new_level::like(model, path, size),
        None => new_level::on_our_sheet(path, size),
    };
    workspace.open(map.map_err(|error| in_words(&error))?);
    if workspace.document.project().is_editable()
        && project_edits::place_in_game(&workspace.document).is_none()
    {
        workspace.edit("the change to the list", project_edits::toggle_level);
    }
    Ok(())
}

fn editable(opened: Result<LevelFile, FileError>) -> Attempt<EditableLevel> {
    opened.and_then(EditableLevel::new).map_err(|error| in_words(&error).into())
}
