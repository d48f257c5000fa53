//! Taking in what is on the disk: unsaved edits that a recovery file has kept, and sheets or files of
//! the project that another program has changed.

use std::path::PathBuf;

use modex::files::Storage;

use crate::editor::file_names::{in_words, name_of};
use crate::editor::panels::dialogs;
use crate::editor::workspace::Workspace;

/// Checks the recovery file, and reloads any sheet that has changed. Call it about twice a second.
/// Returns whether there is anything new to show.
pub fn watch_disk(workspace: &mut Workspace) -> bool {
    let Workspace { document, recovery, toolbox, panels, .. } = workspace;
    let mut has_news = false;

    recovery.replace_if_gone(document);
    if let Some(error) = recovery.failure() {
        panels.notify(format_args!("Edits cannot be kept for recovery. {}", in_words(&error)));
        has_news = true;
    }

    // The tiles must not change under a drag.
    if !toolbox.is_dragging() && document.editable().has_stale_sheets() {
        for outcome in document.reload_sheets() {
            match outcome {
                Ok(path) => panels.notify(format_args!("Reloaded {}", name_of(&path))),
                Err(error) => panels.notify(in_words(&error)),
            }
        }
        has_news = true;
    }
    // A stroke on a sprite is not in the document yet, and would be lost.
    if workspace.pointer.held.is_none()
        && let Some(path) = document.watch_project().first()
    {
        let is_edited = document.editable().unsaved_attachments().any(|(own, _)| own == path);
        match document.take_project_failure() {
            Some(error) => panels.notify(in_words(&error)),
            None if is_edited => panels.notify(format_args!(
                "{} has changed on the disk, and you have unsaved edits to it",
                name_of(path)
            )),
            None => panels.notify(format_args!("Reloaded {}", name_of(path))),
        }
        panels.dock.invalidate();
        has_news = true;
    }
    has_news
}

/// Takes the edits in a recovery file as one step of the history.
///
/// Edits that are not wanted are restored too, and undone, so that Redo can bring them back.
pub(super) fn restore(workspace: &mut Workspace, file: PathBuf, is_wanted: bool) {
    let Workspace { document, recovery, panels, .. } = workspace;
    if let Err(refusal) = document.step("the restoring", |document| document.restore(&file)) {
        let text = format!("{}. It is kept as {}.", refusal.reason(), name_of(&set_aside(file)));
        panels.open(dialogs::message("Not restored", &text));
        return;
    }
    if !is_wanted {
        document.undo();
        panels.notify("Thrown away; Ctrl+Y brings them back");
    } else if recovery.left_over_count() > 0 {
        panels.notify("Restored; the next set is offered once you save");
    } else {
        panels.notify("Restored; Ctrl+S saves");
    }
    recovery.adopt(file);
    if !is_wanted {
        workspace.offer_next_recovery();
    }
}

/// Renames a damaged recovery file, which the next edit would write over. Returns where it is.
fn set_aside(file: PathBuf) -> PathBuf {
    let disk = Storage::disk();
    match disk.unused_name(file.with_extension("damaged")) {
        Ok(aside) if disk.rename(&file, &aside).is_ok() => aside,
        _ => file,
    }
}
