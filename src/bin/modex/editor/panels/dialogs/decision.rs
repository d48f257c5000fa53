//! What the answer to a dialog asks for, with all the values that it needs.

use std::path::PathBuf;

use modex::files::NewSheet;
use modex::geom::{Cell, Grid, Size};
use modex::level::terrain::SheetPattern;
use modex::level::{Attributes, LayerStyle, Line, Object, Settings};
use modex::raster::Color;

use crate::editor::command::{Command, Next};
use crate::editor::document::Block;
use crate::editor::document::lines::{Resize, Splice};
use crate::editor::document::objects::ObjectPlace;
use crate::editor::document::project_edits::Stated;

#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    /// Only closes the dialog.
    Cancel,
    Run(Command),
    /// Toggles the current tool's on-or-off option with this index in its list, and keeps the list
    /// open.
    Switch(usize),

    SaveAndLeave(Next),
    LeaveUnsaved(Next),
    /// Asks for a name to save under, with this extension if not the level's own.
    AskWhereToSave {
        extension: Option<&'static str>,
    },
    SaveAs(PathBuf),
    /// Writes the save that the document has planned, and then goes on to `next`.
    Write {
        next: Option<Next>,
    },
    /// Writes a copy in another format.
    Export(PathBuf),
    Open(PathBuf),
    /// Starts a level of this name, beside the open one.
    New {
        name: String,
        size: Size<Grid>,
    },
    /// Takes the edits in a recovery file, or throws them away.
    Restore {
        file: PathBuf,
        is_wanted: bool,
    },
    /// Quits, and leaves a recovery file as it is.
    QuitUndecided,

    /// Inserts or deletes this row or column.
    Splice(Splice, Line),
    Resize(Resize),
    GoTo(Cell),
    RenameLayer(String),
    ReplaceObject(ObjectPlace, Box<Object>),
    /// Changes the pixel editor's colour.
    SetColor(Color),
    /// Lists this folder for a sheet, or asks how this picture is cut, or adds this tileset.
    PickSheet(PathBuf),
    AddSheet(NewSheet),
    /// Lists this folder for a backdrop, or adds this picture as one.
    PickBackdrop(PathBuf),
    /// Makes a terrain of a block of tiles.
    MarkTerrain {
        name: String,
        pattern: &'static SheetPattern,
        block: Block,
        attributes: Option<Attributes>,
    },
    SetSettings(Box<Settings>),
    /// Changes the edited layer.
    SetLayer {
        name: String,
        style: LayerStyle,
    },
    /// Gives each of these keys of `game.toml` its value.
    SetManifest(Vec<(Vec<String>, Stated)>),
    /// Adds a class, whose behaviour has this place in the list of them.
    AddClass {
        name: String,
        behaviour: usize,
        sheet: String,
    },
}
