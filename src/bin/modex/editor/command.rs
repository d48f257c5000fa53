//! Everything that a key, a menu or a button can ask of the editor.
//!
//! `keymap.rs` gives each command its key and its menu, and `actions/` carries it out.

use modex::geom::Cell;
use modex::input::Key;
use modex::level::Depth;
use modex::raster::Flip;

use super::aids::Aid;
use super::document::lines::Splice;

/// The keys that choose the first nine layers, or a tool's first nine choices.
pub const DIGITS: [Key; 9] = {
    use Key::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Leaves the open level, after asking about unsaved edits.
    Leave(Next),
    Save,
    SaveAs,
    Play,

    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    SelectAll,
    Delete,
    Flip(Flip),
    TurnClockwise,
    /// Asks whether to insert or delete the row, or the column, under the pointer.
    Splice(Splice),
    Resize,
    Properties,

    /// Takes up the tool with this index in the table of tools.
    UseTool(usize),
    /// Offers what the tool can lay down: tiles, or choices of its own.
    OfferChoices,
    /// Gives the tool the choice with this index in its list.
    Choose(usize),
    TogglePixelEditor,

    ChooseLayer(usize),
    /// Chooses the layer so many places higher.
    StepLayer(isize),
    AddLayer,
    RemoveLayer,
    /// Moves the edited layer one place toward this depth.
    MoveLayer(Depth),
    ToggleLayer,
    RenameLayer,

    SwitchMode,
    NextStrategy,
    ToggleAid(Aid),
    ZoomIn,
    ZoomOut,
    /// Scrolls by a screen in this direction, which is one cell along an axis.
    Page(Cell),
    GoToCell,

    /// Opens the menu with this index on the menu bar.
    Menu(usize),
    Help,
}

/// What takes the place of the level that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Quit,
    New,
    Open,
}
