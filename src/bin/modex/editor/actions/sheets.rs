//! Adding sheets and backdrops, and marking and choosing terrains.

use std::path::{Path, PathBuf};

use modex::files::{self, NewSheet};
use modex::level::terrain::SheetPattern;
use modex::level::{Attributes, book};
use modex::raster::Layout;

use crate::editor::document::terrains::{self, TerrainId};
use crate::editor::document::{Attempt, Block, Document, properties};
use crate::editor::file_names::in_words;
use crate::editor::panels::dialogs;
use crate::editor::workspace::Workspace;

const OUTSIDE: &str =
    "Added, but it is outside the game's folder, so a copy of the game will lack it";

pub(super) fn ask_for_sheet(workspace: &mut Workspace) -> Attempt {
    properties::check_sheets(&workspace.document)?;
    pick_sheet(workspace, &folder_of_art(&workspace.document))
}

pub(super) fn ask_for_backdrop(workspace: &mut Workspace) -> Attempt {
    properties::check_sheets(&workspace.document)?;
    pick_backdrop(workspace, &folder_of_art(&workspace.document))
}

pub(super) fn pick_sheet(workspace: &mut Workspace, path: &Path) -> Attempt {
    if path.is_dir() {
        workspace.panels.open(dialogs::pick_sheet(path));
    } else if NewSheet::is_tileset(path) {
        add_sheet(workspace, &NewSheet::new(path, Layout::packed(book::TILE.cast())))?;
    } else {
        let picture = files::read_image(path).map_err(|error| in_words(&error))?;
        workspace.panels.open(dialogs::cut_sheet(path.to_owned(), picture));
    }
    Ok(())
}

pub(super) fn add_sheet(workspace: &mut Workspace, sheet: &NewSheet) -> Attempt {
    let Workspace { document, toolbox, panels, .. } = workspace;
    let first =
        document.step("the new sheet", |document| properties::add_sheet(document, sheet))?;
    toolbox.follow(document);
    toolbox.take_block(Block::single(first), document);
    panels.dock.show_sheet(document.level().tileset().sheets().len().saturating_sub(1));
    panels.picker.turn_to_tile(document, first);
    let tile_size = document.level().tileset().art(first).map(|art| art.size().cast());
    if is_outside_game(document, &sheet.path) {
        panels.notify(OUTSIDE);
    } else if let Some(size) = tile_size.filter(|&size| size != document.level().tile_size()) {
        panels.notify(format_args!(
            "Added, but its tiles are {size} and this level's cells are {}",
            document.level().tile_size()
        ));
    } else {
        panels.notify("Added. Pick a block of ground, and Shift+W makes it a terrain");
    }
    Ok(())
}

pub(super) fn pick_backdrop(workspace: &mut Workspace, path: &Path) -> Attempt {
    if path.is_dir() {
        workspace.panels.open(dialogs::pick_backdrop(path));
        return Ok(());
    }
    workspace.document.step("the backdrop", |document| properties::add_backdrop(document, path))?;
    workspace.toolbox.follow(&workspace.document);
    let is_outside = is_outside_game(&workspace.document, path);
    workspace.panels.notify(if is_outside {
        OUTSIDE
    } else {
        "Added as a layer; Ctrl+L there sets its parallax"
    });
    Ok(())
}

pub(super) fn ask_for_terrain(workspace: &mut Workspace) -> Attempt {
    let Workspace { document, toolbox, panels, .. } = workspace;
    terrains::check(document)?;
    let tileset = document.level().tileset();
    if toolbox.brush().terrain().is_some() || tileset.atlas_of(toolbox.brush().tile()).is_none() {
        return Err("First pick the terrain's block of tiles from the sheet".into());
    }
    panels.open(dialogs::mark_terrain(tileset.clone(), toolbox.brush().block()));
    Ok(())
}

pub(super) fn mark_terrain(
    workspace: &mut Workspace,
    name: &str,
    pattern: &SheetPattern,
    block: &Block,
    attributes: Option<Attributes>,
) -> Attempt {
    let mark = |document: &mut _| terrains::mark(document, name, pattern, block, attributes);
    let id = workspace.document.step("the new terrain", mark)?;
    take_terrain(workspace, id)
}

/// Takes the terrain with this `index` among all the level's.
pub(super) fn choose_terrain(workspace: &mut Workspace, index: usize) -> Attempt {
    let all = terrains::all(workspace.document.level().tileset());
    take_terrain(workspace, *all.get(index).ok_or("There is no such terrain")?)
}

/// A digit counts through the set in hand if that has several terrains, and else through them all.
pub(super) fn choose_terrain_by_digit(workspace: &mut Workspace, index: usize) -> Attempt {
    let set = workspace.toolbox.brush().terrain_id().map(|id| id.set);
    let mut of_set = terrains::all(workspace.document.level().tileset());
    of_set.retain(|id| Some(id.set) == set);
    match of_set.get(index) {
        Some(&id) if of_set.len() > 1 => take_terrain(workspace, id),
        _ => choose_terrain(workspace, index),
    }
}

fn take_terrain(workspace: &mut Workspace, id: TerrainId) -> Attempt {
    let Workspace { document, toolbox, panels, .. } = workspace;
    toolbox.take_terrain(id, document)?;
    panels.pixel_editor = None;
    panels.notify(format_args!(
        "{:.20}: drag to paint, or R or F",
        id.name(document.level().tileset())
    ));
    Ok(())
}

fn is_outside_game(document: &Document, path: &Path) -> bool {
    document.project().is_editable() && !document.project().files.contains(path)
}

/// Where the game keeps its pictures, or else the level's own folder.
fn folder_of_art(document: &Document) -> PathBuf {
    let project = document.project();
    let picture = project.pictures.iter().min().filter(|_| project.is_editable());
    picture.map_or(document.file().path(), PathBuf::as_path).with_file_name(".")
}
