//! Everything that a key, a menu or a button can ask of the editor.
//!
//! `keymap.rs` gives each command its key and its menu, and `actions/` carries it out.

use modex::geom::Cell;
use modex::input::Key;
use modex::level::Depth;
use modex::raster::Flip;
use modex::screen::ZoomDirection;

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
    Zoom(ZoomDirection),
    /// Scrolls by a screen in this direction, which is one cell along an axis.
    Page(Cell),
    GoToCell,

    /// Opens the menu with this index on the menu bar.
    Menu(usize),
    Help,
    /// Takes the terrain that a digit stands for. The key 1 has the index 0.
    ChooseTerrainByDigit(usize),
    /// Takes the terrain with this index among all the level's.
    ChooseTerrain(usize),
    MarkTerrain,
    /// Opens the tile picker, whatever the tool lays down.
    PickTiles,
    AddSheet,
    AddBackdrop,
    LevelProperties,
    LayerProperties,
    /// Hides or shows the layer with this index.
    ToggleLayerAt(usize),
    /// Takes up the object tool, with the class that has this index.
    ChooseClass(usize),
    ToggleDock,
    Check,
    Game(GameCommand),
    /// Opens the pixel editor on the project's sprite with this index.
    EditSprite(usize),
    Frame(FrameCommand),
}

/// What can be asked of the frames in the pixel editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameCommand {
    Choose(usize),
    /// Chooses the frame so many places on, round the ends.
    Step(isize),
    Add,
    Remove,
    /// Has the frames show for so many ticks more.
    Lengthen(i32),
}

/// What can be asked of the project that the level lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameCommand {
    ListLevels,
    /// Puts the open level in the game's list, or takes it out.
    ToggleLevel,
    /// Moves the open level so many places on in the list.
    MoveLevel(isize),
    Settings,
    Hero,
    NewClass,
    /// Asks for the numbers of the class in hand.
    ClassSettings,
    ListSprites,
}

/// What takes the place of the level that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Quit,
    New,
    Open,
    /// The level with this index among the hub and the levels of the project.
    Level(usize),
}
