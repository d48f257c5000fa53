//! The commands of the Game menu, which act on the project that the level lies in.

use crate::editor::command::GameCommand;
use crate::editor::document::sprites::SpriteDraft;
use crate::editor::document::{Attempt, project_edits};
use crate::editor::panels::dialogs;
use crate::editor::panels::pixel_editor::PixelEditor;
use crate::editor::tools::{self, Subject};
use crate::editor::workspace::Workspace;

pub(super) fn run(workspace: &mut Workspace, command: GameCommand) -> Attempt {
    let Workspace { document, toolbox, panels, .. } = workspace;
    project_edits::check(document)?;
    match command {
        GameCommand::ListLevels => panels.open(dialogs::levels(document)),
        GameCommand::ToggleLevel => {
            let is_listed = document.step("the change to the list", project_edits::toggle_level)?;
            panels.notify(if is_listed {
                "It is the game's last level now"
            } else {
                "The game now leaves it out"
            });
        }
        GameCommand::MoveLevel(by) => {
            let place = document.step("the change to the list", |document| {
                project_edits::move_level(document, by)
            })?;
            panels.notify(format_args!(
                "It is level {} of {}",
                place + 1,
                document.project().levels.len()
            ));
        }
        GameCommand::Settings => panels.open(dialogs::game_settings(document)?),
        GameCommand::Hero => panels.open(dialogs::hero(document)?),
        GameCommand::NewClass => panels.open(dialogs::new_class()),
        GameCommand::ClassSettings => {
            let object = toolbox.selection.chosen_object(document).or(toolbox.object_in_hand());
            panels.open(dialogs::class_settings(
                document,
                object.ok_or("Take up an object first, with O")?,
            )?);
        }
        GameCommand::ListSprites => {
            let class = toolbox.tool().object_in_hand().map(|object| object.class.as_str());
            panels.open(dialogs::sprites(document.project().clone(), class));
        }
    }
    Ok(())
}

/// Adds a class, and puts it in hand.
pub(super) fn add_class(
    workspace: &mut Workspace,
    name: &str,
    behaviour: usize,
    sheet: &str,
) -> Attempt {
    let Workspace { document, toolbox, .. } = workspace;
    document.step("the new class", |document| {
        project_edits::add_class(document, name, behaviour, sheet)
    })?;
    toolbox.refresh(document);
    let number = toolbox.classes().all().iter().position(|class| class.name == name);
    choose_class(workspace, number.unwrap_or(0))?;
    workspace.panels.notify("Click to place it. K sets it up, Shift+T draws it");
    Ok(())
}

/// Takes up the object tool, with the class that has this `number`.
pub(super) fn choose_class(workspace: &mut Workspace, number: usize) -> Attempt {
    let Workspace { document, toolbox, panels, .. } = workspace;
    if let Some(tool) = tools::first_for(Subject::Objects) {
        toolbox.take_up(tool, document)?;
    }
    panels.pixel_editor = None;
    toolbox.choose(number, document)
}

pub(super) fn edit_sprite(workspace: &mut Workspace, number: usize) -> Attempt {
    let document = &workspace.document;
    let entry = document.project().sprites.get(number).ok_or("That sprite is gone")?;
    workspace.panels.pixel_editor =
        Some(PixelEditor::of_sprite(SpriteDraft::open(document, entry)?, document));
    Ok(())
}
