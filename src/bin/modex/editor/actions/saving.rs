//! Saving and exporting, with the questions that keep them from replacing other work.

use std::path::{Path, PathBuf};

use modex::files::{LevelFormat, Storage};

use super::leaving;
use crate::editor::command::Next;
use crate::editor::document::Attempt;
use crate::editor::file_names::{in_words, name_of};
use crate::editor::panels::dialogs;
use crate::editor::workspace::Workspace;

/// Saves the level under its own name, and goes on to `next` once that has worked.
pub(super) fn save(workspace: &mut Workspace, next: Option<Next>) {
    plan_and_write(workspace, None, next);
}

/// Asks for a name. It suggests a free one, with this `extension` or else the level's own.
pub(super) fn ask_where(workspace: &mut Workspace, extension: Option<&str>) {
    let mut wanted = workspace.document.file().path().to_owned();
    if let Some(extension) = extension {
        wanted.set_extension(extension);
    }
    let folder = wanted.with_file_name("");
    let free = Storage::disk().unused_name(&wanted).unwrap_or(wanted);
    workspace.panels.open(dialogs::save_file(&folder, &name_of(&free)));
}

/// Saves under `path` or, if that is a folder, lists it. A format other than the level's own or
/// one of Tiled's is only exported, as a copy.
pub(super) fn save_as(workspace: &mut Workspace, mut path: PathBuf) -> Attempt {
    let own = workspace.document.file();
    if path.is_dir() {
        workspace.panels.open(dialogs::save_file(&path, &name_of(own.path())));
        return Ok(());
    }
    if path.extension().is_none() {
        path.set_extension(own.path().extension().unwrap_or_default());
    }

    let format = LevelFormat::of_path(&path);
    let existing = Storage::disk().find(&path)?;
    if format.is_some_and(LevelFormat::is_tiled) || format == Some(own.format()) {
        plan_and_write(workspace, Some(&existing.unwrap_or(path)), None);
    } else if let Some(existing) = existing {
        workspace.panels.open(dialogs::export_over(existing));
    } else {
        export(workspace, &path);
    }
    Ok(())
}

pub(super) fn export(workspace: &mut Workspace, path: &Path) {
    let dialog = match workspace.document.file().export(path, None) {
        Ok(mut lines) => {
            let own = workspace.document.name();
            lines.insert(0, format!("{} is a copy. You are still editing {own}.", name_of(path)));
            dialogs::message("Exported", &lines.join("\n"))
        }
        Err(error) => dialogs::message("Not exported", &in_words(&error)),
    };
    workspace.panels.open(dialog);
}

/// Writes the planned save with no further question, and goes on to `next` if that works.
pub(super) fn write(workspace: &mut Workspace, next: Option<Next>) {
    let Workspace { document, toolbox, panels, .. } = workspace;
    let was_lev = document.is_lev();
    let old_manifest = document.project().files.manifest.clone();
    if let Err(error) = document.write_planned_save() {
        panels.open(dialogs::not_saved(error));
        return;
    }
    if document.is_lev() != was_lev {
        toolbox.follow(document);
    }
    let project = document.project();
    if project.files.manifest == old_manifest {
        panels.notify(format_args!("Saved {}", document.name()));
    } else if project.is_bundled() {
        panels.notify(format_args!("Saved {}, which is in no game", document.name()));
    } else {
        panels.notify(format_args!("Saved {} in {}", document.name(), project.title));
    }
    match next {
        Some(next) => leaving::go_on(workspace, next),
        None => workspace.offer_next_recovery(),
    }
}

/// Saves, under `new_path` if one is given. It asks first if the save would replace someone else's
/// file, or write outside the level's folder.
fn plan_and_write(workspace: &mut Workspace, new_path: Option<&Path>, next: Option<Next>) {
    let project = workspace.document.project().clone();
    let planned = match workspace.document.plan_save(new_path) {
        Ok(planned) => planned,
        Err(error) => {
            workspace.panels.open(dialogs::not_saved(error));
            return;
        }
    };

    let why = match new_path {
        Some(_) => "is there already",
        None => "has been written by another program",
    };
    let mut warnings = Vec::new();
    for path in planned.overwritten() {
        warnings.push(format!("{} {why}.", name_of(path)));
    }
    let is_the_games = |path: &Path| project.is_editable() && project.files.contains(path);
    for path in planned.outside().filter(|path| !is_the_games(path)) {
        warnings.push(format!("{} is outside the level's folder.", path.display()));
    }

    if warnings.is_empty() {
        write(workspace, next);
    } else {
        workspace.panels.open(dialogs::write_over(&warnings, next));
    }
}
