//! Everything that the user can ask for, with its name, its key and its menu.

use std::fmt;

use super::model::Splice;
use modex::geom::Cell;
use modex::input::Key;
use modex::raster::Flip;

/// What the left button does in the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Eraser,
    Rectangle,
    Line,
    Fill,
    Replace,
    Select,
    Attributes,
    Objects,
    Hand,
}

/// What can be shown over the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Grid,
    Numbers,
    Attributes,
    Coordinates,
    Objects,
    Minimap,
}

/// What takes the place of the level that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Quit,
    New,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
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
    Turn,
    Splice(Splice),
    Resize,
    Properties,
    Use(Tool),
    /// Offers what the tool lays down: tiles, attributes or objects.
    Choose,
    /// One of `Attributes::NAMED`.
    ToggleAttribute(usize),
    /// One of the game's classes.
    TakeClass(usize),
    Easel,
    Layer(usize),
    NextLayer(isize),
    AddLayer,
    RemoveLayer,
    MoveLayer {
        is_upward: bool,
    },
    HideLayer,
    RenameLayer,
    SwitchMode,
    NextStrategy,
    Show(Aid),
    Zoom {
        is_inward: bool,
    },
    Page(Cell),
    GoTo,
    /// One of [`MENUS`].
    Menu(usize),
    Help,
}

/// A key with its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub ctrl: bool,
    pub shift: bool,
}

pub type Entry = (&'static str, Chord, Command);

const fn plain(key: Key) -> Chord {
    Chord { key, ctrl: false, shift: false }
}

const fn ctrl(key: Key) -> Chord {
    Chord { ctrl: true, ..plain(key) }
}

const fn shift(chord: Chord) -> Chord {
    Chord { shift: true, ..chord }
}

pub const LAYER_MENU: usize = 3;

pub const MENUS: [(&str, &[Entry]); 5] = [
    (
        "File",
        &[
            ("New...", ctrl(Key::N), Command::Leave(Next::New)),
            ("Open...", ctrl(Key::O), Command::Leave(Next::Open)),
            ("Save", ctrl(Key::S), Command::Save),
            ("Save as...", shift(ctrl(Key::S)), Command::SaveAs),
            ("Play from the pointer", plain(Key::P), Command::Play),
            ("Leave", ctrl(Key::Q), Command::Leave(Next::Quit)),
        ],
    ),
    (
        "Edit",
        &[
            ("Undo", ctrl(Key::Z), Command::Undo),
            ("Redo", ctrl(Key::Y), Command::Redo),
            ("Cut", ctrl(Key::X), Command::Cut),
            ("Copy", ctrl(Key::C), Command::Copy),
            ("Paste", ctrl(Key::V), Command::Paste),
            ("Select all", ctrl(Key::A), Command::SelectAll),
            ("Delete", plain(Key::Delete), Command::Delete),
            ("Flip left to right", plain(Key::X), Command::Flip(Flip::HORIZONTAL)),
            ("Flip upside down", plain(Key::Y), Command::Flip(Flip::VERTICAL)),
            ("Turn clockwise", plain(Key::Z), Command::Turn),
            ("Insert row or column", plain(Key::I), Command::Splice(Splice::Insert)),
            ("Delete row or column", plain(Key::D), Command::Splice(Splice::Delete)),
            ("Resize the level...", ctrl(Key::R), Command::Resize),
            ("Object properties...", plain(Key::Enter), Command::Properties),
        ],
    ),
    (
        "Tool",
        &[
            ("Brush", plain(Key::B), Command::Use(Tool::Brush)),
            ("Eraser", plain(Key::E), Command::Use(Tool::Eraser)),
            ("Rectangle", plain(Key::R), Command::Use(Tool::Rectangle)),
            ("Line", plain(Key::L), Command::Use(Tool::Line)),
            ("Fill", plain(Key::F), Command::Use(Tool::Fill)),
            ("Replace everywhere", plain(Key::G), Command::Use(Tool::Replace)),
            ("Select and move", plain(Key::S), Command::Use(Tool::Select)),
            ("Attributes", plain(Key::A), Command::Use(Tool::Attributes)),
            ("Objects", plain(Key::O), Command::Use(Tool::Objects)),
            ("Hand", plain(Key::H), Command::Use(Tool::Hand)),
            ("Pixel editor", plain(Key::T), Command::Easel),
            ("Choose what it lays...", plain(Key::Space), Command::Choose),
        ],
    ),
    (
        "Layer",
        &[
            ("Next up", plain(Key::Period), Command::NextLayer(1)),
            ("Next down", plain(Key::Comma), Command::NextLayer(-1)),
            ("Hide or show", plain(Key::V), Command::HideLayer),
            ("Add", plain(Key::N), Command::AddLayer),
            ("Remove", ctrl(Key::D), Command::RemoveLayer),
            ("Raise", ctrl(Key::Up), Command::MoveLayer { is_upward: true }),
            ("Lower", ctrl(Key::Down), Command::MoveLayer { is_upward: false }),
            ("Rename...", shift(plain(Key::N)), Command::RenameLayer),
        ],
    ),
    (
        "View",
        &[
            ("Classic or modern", plain(Key::Tab), Command::SwitchMode),
            ("Grid", plain(Key::F2), Command::Show(Aid::Grid)),
            ("Tile numbers", plain(Key::F3), Command::Show(Aid::Numbers)),
            ("Attributes", plain(Key::F4), Command::Show(Aid::Attributes)),
            ("Coordinates", plain(Key::F7), Command::Show(Aid::Coordinates)),
            ("Objects", shift(plain(Key::O)), Command::Show(Aid::Objects)),
            ("Minimap", plain(Key::M), Command::Show(Aid::Minimap)),
            ("Zoom out", plain(Key::F5), Command::Zoom { is_inward: false }),
            ("Zoom in", plain(Key::F6), Command::Zoom { is_inward: true }),
            ("A screen up", plain(Key::PageUp), Command::Page(Cell::new(0, -1))),
            ("A screen down", plain(Key::PageDown), Command::Page(Cell::new(0, 1))),
            ("A screen left", plain(Key::Home), Command::Page(Cell::new(-1, 0))),
            ("A screen right", plain(Key::End), Command::Page(Cell::new(1, 0))),
            ("Go to a cell...", ctrl(Key::G), Command::GoTo),
            ("Next blit strategy", plain(Key::F8), Command::NextStrategy),
        ],
    ),
];

/// Commands that are in no menu, and second keys for those that are.
const OTHERS: &[Entry] = &[
    ("Help", plain(Key::F1), Command::Help),
    ("Menus", plain(Key::F10), Command::Menu(0)),
    ("", plain(Key::Insert), Command::Splice(Splice::Insert)),
    ("", plain(Key::Backspace), Command::Delete),
    ("", shift(ctrl(Key::Z)), Command::Redo),
    ("", shift(plain(Key::Up)), Command::Page(Cell::new(0, -1))),
    ("", shift(plain(Key::Down)), Command::Page(Cell::new(0, 1))),
    ("", shift(plain(Key::Left)), Command::Page(Cell::new(-1, 0))),
    ("", shift(plain(Key::Right)), Command::Page(Cell::new(1, 0))),
];

pub const DIGITS: [Key; 9] = {
    use Key::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

fn entries() -> impl Iterator<Item = &'static Entry> {
    MENUS.iter().flat_map(|(_, entries)| *entries).chain(OTHERS)
}

impl Command {
    /// Shift is ignored where it makes no command of its own.
    pub fn of(chord: Chord) -> Option<Self> {
        let find = |chord| entries().find(|entry| entry.1 == chord).map(|entry| entry.2);
        find(chord).or_else(|| find(Chord { shift: false, ..chord }))
    }

    pub fn entry(self) -> Option<&'static Entry> {
        entries().find(|entry| entry.2 == self)
    }
}

impl Tool {
    /// How to use it, in a line of the classic screen.
    pub fn hint(self) -> &'static str {
        match self {
            Self::Brush => "Space picks a tile, right drag a block",
            Self::Eraser => "Drag to erase",
            Self::Rectangle => "Drag from corner to corner",
            Self::Line => "Drag from end to end",
            Self::Fill => "Click an area of one tile",
            Self::Replace => "Click a tile to replace it everywhere",
            Self::Select => "Drag to select, then drag that to move it",
            Self::Attributes => "Space changes it",
            Self::Objects => "Space chooses, Enter edits",
            Self::Hand => "Drag to scroll",
        }
    }

    /// Whether it lays down the brush's tiles.
    pub fn paints(self) -> bool {
        matches!(self, Self::Brush | Self::Rectangle | Self::Line | Self::Fill | Self::Replace)
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ctrl, shift) =
            (if self.ctrl { "Ctrl+" } else { "" }, if self.shift { "Shift+" } else { "" });
        write!(f, "{ctrl}{shift}{}", self.key)
    }
}
