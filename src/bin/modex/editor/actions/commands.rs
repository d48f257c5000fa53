//! What each [`Command`] does.

use std::rc::Rc;

use modex::level::Tile;
use modex::raster::Flip;
use modex::screen::Mode;

use super::{clipboard, game, layers, leaving, objects, saving, sheets};
use crate::editor::command::Command;
use crate::editor::document::lines::Splice;
use crate::editor::document::rooms::{self, Scope};
use crate::editor::document::{self, Attempt, Spot, cells, pixels, properties};
use crate::editor::edition::Novelty;
use crate::editor::panels::dialogs;
use crate::editor::panels::pixel_editor::PixelEditor;
use crate::editor::playtest;
use crate::editor::toolbox::Copied;
use crate::editor::tools::{self, Subject};
use crate::editor::workspace::{Exit, Retry, Workspace};

/// Ends any drag, and carries out `command`. `spot` is where the pointer is, if it is on the level.
pub fn run(workspace: &mut Workspace, command: Command, spot: Option<Spot>) {
    workspace.end_drag();
    let outcome = carry_out(workspace, command, spot);
    workspace.panels.report(outcome);
    workspace.retry_if_converted(Retry::Command(command, spot));
}

fn carry_out(workspace: &mut Workspace, command: Command, spot: Option<Spot>) -> Attempt {
    let Workspace { document, toolbox, panels, view, .. } = workspace;
    match command {
        Command::Leave(next) => leaving::leave(workspace, next),
        Command::Save => saving::save(workspace, None),
        Command::SaveAs => saving::ask_where(workspace, None),
        Command::Play => workspace.exit = Some(Exit::Playtest(spot)),

        Command::Undo => undo_or_redo(workspace, Direction::Undo),
        Command::Redo => undo_or_redo(workspace, Direction::Redo),
        Command::Cut => {
            if clipboard::copy(workspace) {
                delete(workspace, None);
            }
        }
        Command::Copy => {
            clipboard::copy(workspace);
        }
        Command::Paste => clipboard::paste(workspace),
        Command::SelectAll => select_all(workspace),
        Command::Delete => delete(workspace, spot),
        Command::Flip(flip) => flip_selection_or_brush(workspace, flip),
        Command::TurnClockwise => {
            flip_selection_or_brush(workspace, Flip::DIAGONAL ^ Flip::HORIZONTAL)
        }
        Command::Splice(splice) => ask_row_or_column(workspace, splice, spot),
        Command::Resize => panels.open(dialogs::resize(document.level().size())),
        Command::Properties => match &panels.pixel_editor {
            Some(pixel_editor) => panels.open(dialogs::color(pixel_editor.color(document))),
            None => objects::ask_properties(workspace, spot),
        },

        Command::UseTool(number) => use_tool(workspace, number),
        Command::OfferChoices => offer_choices(workspace),
        Command::Choose(number) => toolbox.choose(number, document)?,
        Command::TogglePixelEditor => toggle_pixel_editor(workspace),

        Command::ChooseLayer(index) => layers::choose(workspace, index),
        Command::StepLayer(step) => layers::step(workspace, step),
        Command::AddLayer => layers::edit(workspace, "the new layer", document::layers::add),
        Command::RemoveLayer => {
            layers::edit(workspace, "the removal of a layer", document::layers::remove)
        }
        Command::MoveLayer(depth) => layers::move_toward(workspace, depth),
        Command::ToggleLayer => {
            let layer = document.layer_index();
            layers::edit(workspace, "the hiding or showing", |document| {
                document::layers::toggle_visible(document, layer)
            });
        }
        Command::ToggleLayerAt(layer) => document.step("the hiding or showing", |document| {
            document::layers::toggle_visible(document, layer)
        })?,
        Command::RenameLayer => layers::ask_name(workspace),

        Command::SwitchMode => view.switch_mode(document.level()),
        Command::NextStrategy => {
            let strategy = view.screen_mut().next_strategy(document.level());
            panels.notify(format_args!("Strategy: {}", strategy.name()));
        }
        Command::ToggleAid(aid) => panels.aids.toggle(aid),
        Command::Zoom(direction) => match view.zooming_camera() {
            Some(camera) => camera.zoom_by_step(direction, None),
            None => panels.notify("The modern view zooms; Tab shows it"),
        },
        Command::Page(direction) => view.camera_mut().page(direction, document.level()),
        Command::GoToCell => panels.open(dialogs::go_to_cell(document.level().size())),

        Command::Menu(_) | Command::Help if panels.is_bare => {}
        Command::Menu(number) => {
            let aids = panels.shown_aids(toolbox);
            panels.open(dialogs::menu(number, &panels.bar, document, toolbox.current(), aids));
        }
        Command::Help => panels.open(dialogs::help(panels.edition)),

        Command::ChooseTerrainByDigit(index) => sheets::choose_terrain_by_digit(workspace, index)?,
        Command::ChooseTerrain(index) => sheets::choose_terrain(workspace, index)?,
        Command::MarkTerrain => sheets::ask_for_terrain(workspace)?,
        Command::PickTiles => panels.picker.is_open = true,
        Command::AddSheet => sheets::ask_for_sheet(workspace)?,
        Command::AddBackdrop => sheets::ask_for_backdrop(workspace)?,
        Command::LevelProperties => {
            properties::check(document)?;
            panels.open(dialogs::level_properties(&document.level().settings));
        }
        Command::LayerProperties => {
            properties::check(document)?;
            panels.open(dialogs::layer_properties(
                document.layer().ok_or("The level has no layers")?,
            ));
        }
        Command::ToggleDock if view.screen().mode() == Mode::Classic => {
            panels.notify("The modern view has the panels; Tab shows it")
        }
        Command::ToggleDock => panels.dock.toggle(),
        Command::Check => {
            let texts: Vec<_> =
                playtest::findings(document).into_iter().map(|finding| finding.text).collect();
            panels.open(dialogs::findings(&texts));
        }

        Command::ChooseClass(number) => game::choose_class(workspace, number)?,
        Command::Game(command) => game::run(workspace, command)?,
        Command::EditSprite(number) => game::edit_sprite(workspace, number)?,
        Command::Frame(command) => {
            if let Some(pixel_editor) = &mut panels.pixel_editor {
                document.step("the change of frames", |document| {
                    pixel_editor.change_frames(document, command)
                })?;
            }
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum Direction {
    Undo,
    Redo,
}

fn undo_or_redo(workspace: &mut Workspace, direction: Direction) {
    let Workspace { document, toolbox, panels, .. } = workspace;
    let was_lev = document.is_lev();
    let outcome = match direction {
        Direction::Undo => {
            document.undo().map(|step| format!("Undid {step}")).ok_or("Nothing to undo")
        }
        Direction::Redo => {
            document.redo().map(|step| format!("Redid {step}")).ok_or("Nothing to redo")
        }
    };
    match outcome {
        Ok(done) if document.is_lev() != was_lev => {
            panels.notify(format_args!("{done}: Ctrl+S now saves {}", document.name()));
        }
        Ok(done) => panels.notify(done),
        Err(nothing) => panels.notify(nothing),
    }
    toolbox.follow(document);
}

fn select_all(workspace: &mut Workspace) {
    if let Some(number) = tools::first_for(Subject::Selection) {
        use_tool(workspace, number);
    }
    workspace.toolbox.selection.cells = Some(workspace.document.level().size().bounds());
}

/// Deletes an object, or the selected tiles, or with neither a row or a column.
fn delete(workspace: &mut Workspace, spot: Option<Spot>) {
    if workspace.toolbox.works_on(Subject::Objects) {
        objects::delete(workspace, spot);
    } else if let Some(area) = workspace.toolbox.selection.cells {
        match workspace.toolbox.selection.scope_in(&workspace.document) {
            Scope::Layer => workspace.edit("the deleting", |document| cells::erase(document, area)),
            scope => workspace.edit("the deleting", |document| rooms::erase(document, area, scope)),
        };
    } else {
        ask_row_or_column(workspace, Splice::Delete, spot);
    }
}

fn flip_selection_or_brush(workspace: &mut Workspace, flip: Flip) {
    let Workspace { document, toolbox, panels, .. } = workspace;
    if panels.report(cells::check_flips(document)).is_none() {
        return;
    }
    if toolbox.works_on(Subject::Selection)
        && let Some(area) = toolbox.selection.cells
    {
        let flip_in_place =
            |document: &mut _| toolbox.selection.move_contents(document, area, flip, area.origin());
        if let Some(flipped) = panels.report(document.step("the flip", flip_in_place)) {
            toolbox.selection.cells = Some(flipped);
        }
        toolbox.follow(document);
    } else if let Some(room) = toolbox.brush().room() {
        toolbox.take_up_brush(Copied::Room(Rc::new(room.flipped(flip))), document);
    } else {
        toolbox.take_block(toolbox.brush().block().flipped(flip), document);
    }
}

/// Asks whether to insert or delete the row or the column of the cell under the pointer, or else of
/// the selection's top left cell.
fn ask_row_or_column(workspace: &mut Workspace, splice: Splice, spot: Option<Spot>) {
    let pointed = spot.map(|spot| spot.cell);
    let selected = workspace.toolbox.selection.cells.map(|area| area.origin());
    match pointed.or(selected) {
        Some(cell) => workspace.panels.open(dialogs::row_or_column(splice, cell)),
        None => workspace.panels.notify("Point at a cell and press the key, or select one"),
    }
}

fn use_tool(workspace: &mut Workspace, number: usize) {
    let Workspace { document, toolbox, panels, .. } = workspace;
    if panels.report(toolbox.take_up(number, document)).is_some() {
        panels.pixel_editor = None;
        panels.notice.clear();
    }
}

/// The pixel editor paints the brush's tile, so while it is open the choice is always of a tile.
fn offer_choices(workspace: &mut Workspace) {
    let Workspace { document, toolbox, panels, .. } = workspace;
    let is_foreground = document.layer_index() == document::layers::LEV_FOREGROUND;
    if panels.picker.is_open {
        panels.picker.is_open = false;
    } else if panels.pixel_editor.is_none() && toolbox.is_on_terrain() {
        panels.open(dialogs::terrains(document.level().tileset(), toolbox.brush().terrain_id()));
    } else if panels.pixel_editor.is_none()
        && let Some(choices) = toolbox.tool().choices()
    {
        panels.open(dialogs::tool_choices(choices, 0));
    } else if is_foreground && document::layers::lacks_foreground_sheet(document) {
        panels.notify("The foreground has no sheet; N starts a blank one");
    } else {
        panels.picker.is_open = true;
    }
}

fn toggle_pixel_editor(workspace: &mut Workspace) {
    let Workspace { document, toolbox, panels, .. } = workspace;
    let tile = toolbox.brush().tile();
    if panels.pixel_editor.is_some() {
        panels.pixel_editor = None;
    } else if tile == Tile::EMPTY {
        panels.notify("Choose a tile first, with Space");
    } else if let Err(refusal) = pixels::check_paintable(document, tile) {
        panels.notify(format_args!("It cannot be painted: {}", refusal.reason()));
    } else {
        panels.pixel_editor = Some(PixelEditor::new(panels.edition.has(Novelty::FrameStrip)));
    }
}
