//! The name, the key and the menu of each command.

use std::fmt;
use std::sync::LazyLock;

use modex::geom::Cell;
use modex::input::Key;
use modex::level::Depth;
use modex::raster::Flip;
use modex::screen::ZoomDirection;

use super::aids::Aid;
use super::command::{Command, GameCommand, Next};
use super::document::lines::Splice;
use super::edition::{Edition, Novelty};
use super::tools::{TERRAIN_TOOL, TOOLS};

/// The place in a keymap's menus of the one that also lists the layers.
pub const LAYER_MENU: usize = 3;

/// The commands of one edition of the editor.
pub struct Keymap {
    /// The menus, in their order on the bar.
    pub menus: Vec<Menu>,
    others: Vec<Entry>,
}

static SHORT: LazyLock<Keymap> = LazyLock::new(|| {
    let mut tools = tool_entries();
    let mut others = OTHER_ENTRIES.to_vec();
    // The terrain tool's key meant nothing before, so it works though it is in no menu.
    others.push(tools.remove(TERRAIN_TOOL));
    let menus = vec![
        Menu { name: "File", entries: FILE_ENTRIES.to_vec() },
        Menu { name: "Edit", entries: EDIT_ENTRIES.to_vec() },
        Menu { name: "Tool", entries: tools },
        Menu { name: "Layer", entries: LAYER_ENTRIES.to_vec() },
        Menu { name: "View", entries: VIEW_ENTRIES.to_vec() },
    ];
    Keymap { menus, others }
});

static LONG: LazyLock<Keymap> = LazyLock::new(|| {
    let menus = vec![
        Menu { name: "File", entries: [FILE_ENTRIES, LATER_FILE_ENTRIES].concat() },
        Menu { name: "Edit", entries: EDIT_ENTRIES.to_vec() },
        Menu { name: "Tool", entries: [&tool_entries(), LATER_TOOL_ENTRIES].concat() },
        Menu { name: "Layer", entries: [LAYER_ENTRIES, LATER_LAYER_ENTRIES].concat() },
        Menu { name: "View", entries: [LATER_VIEW_ENTRIES, VIEW_ENTRIES].concat() },
        Menu { name: "Game", entries: GAME_ENTRIES.to_vec() },
    ];
    Keymap { menus, others: OTHER_ENTRIES.to_vec() }
});

const LATER_FILE_ENTRIES: &[Entry] = &[
    entry("Add a sheet of tiles...", ctrl(Key::T), Command::AddSheet),
    entry("Add a backdrop...", ctrl(Key::B), Command::AddBackdrop),
    entry("Level properties...", ctrl(Key::P), Command::LevelProperties),
    entry("Check the level", plain(Key::C), Command::Check),
];
const LATER_TOOL_ENTRIES: &[Entry] =
    &[entry("Mark a terrain...", shift(Key::W), Command::MarkTerrain)];
const LATER_LAYER_ENTRIES: &[Entry] =
    &[entry("Properties...", ctrl(Key::L), Command::LayerProperties)];
const LATER_VIEW_ENTRIES: &[Entry] = &[entry("Panels", plain(Key::U), Command::ToggleDock)];

const GAME_ENTRIES: &[Entry] = &[
    entry("Levels...", plain(Key::J), Command::Game(GameCommand::ListLevels)),
    entry("List or unlist this level", ctrl(Key::J), Command::Game(GameCommand::ToggleLevel)),
    entry("Play it earlier", shift(Key::PageUp), Command::Game(GameCommand::MoveLevel(-1))),
    entry("Play it later", shift(Key::PageDown), Command::Game(GameCommand::MoveLevel(1))),
    entry("Title and ending...", ctrl(Key::E), Command::Game(GameCommand::Settings)),
    entry("Hero...", ctrl(Key::H), Command::Game(GameCommand::Hero)),
    entry("New class of object...", ctrl(Key::K), Command::Game(GameCommand::NewClass)),
    entry("Class in hand...", plain(Key::K), Command::Game(GameCommand::ClassSettings)),
    entry("Draw a sprite...", shift(Key::T), Command::Game(GameCommand::ListSprites)),
];

const FILE_ENTRIES: &[Entry] = &[
    entry("New...", ctrl(Key::N), Command::Leave(Next::New)),
    entry("Open...", ctrl(Key::O), Command::Leave(Next::Open)),
    entry("Save", ctrl(Key::S), Command::Save),
    entry("Save as...", ctrl_shift(Key::S), Command::SaveAs),
    entry("Play from the pointer", plain(Key::P), Command::Play),
    entry("Leave", ctrl(Key::Q), Command::Leave(Next::Quit)),
];

const EDIT_ENTRIES: &[Entry] = &[
    entry("Undo", ctrl(Key::Z), Command::Undo),
    entry("Redo", ctrl(Key::Y), Command::Redo),
    entry("Cut", ctrl(Key::X), Command::Cut),
    entry("Copy", ctrl(Key::C), Command::Copy),
    entry("Paste", ctrl(Key::V), Command::Paste),
    entry("Select all", ctrl(Key::A), Command::SelectAll),
    entry("Delete", plain(Key::Delete), Command::Delete),
    entry("Flip left to right", plain(Key::X), Command::Flip(Flip::HORIZONTAL)),
    entry("Flip upside down", plain(Key::Y), Command::Flip(Flip::VERTICAL)),
    entry("Turn clockwise", plain(Key::Z), Command::TurnClockwise),
    entry("Insert row or column", plain(Key::I), Command::Splice(Splice::Insert)),
    entry("Delete row or column", plain(Key::D), Command::Splice(Splice::Delete)),
    entry("Resize the level...", ctrl(Key::R), Command::Resize),
    entry("Object properties...", plain(Key::Enter), Command::Properties),
];

fn tool_entries() -> Vec<Entry> {
    let mut entries = Vec::new();
    for (number, tool) in TOOLS.iter().enumerate() {
        entries.push(entry(tool.name, plain(tool.key), Command::UseTool(number)));
    }
    entries.push(entry("Pixel editor", plain(Key::T), Command::TogglePixelEditor));
    entries.push(entry("Choose what it lays...", plain(Key::Space), Command::OfferChoices));
    entries
}

const LAYER_ENTRIES: &[Entry] = &[
    entry("Next up", plain(Key::Period), Command::StepLayer(1)),
    entry("Next down", plain(Key::Comma), Command::StepLayer(-1)),
    entry("Hide or show", plain(Key::V), Command::ToggleLayer),
    entry("Add", plain(Key::N), Command::AddLayer),
    entry("Remove", ctrl(Key::D), Command::RemoveLayer),
    entry("Raise", ctrl(Key::Up), Command::MoveLayer(Depth::Front)),
    entry("Lower", ctrl(Key::Down), Command::MoveLayer(Depth::Behind)),
    entry("Rename...", shift(Key::N), Command::RenameLayer),
];

const VIEW_ENTRIES: &[Entry] = &[
    entry("Classic or modern", plain(Key::Tab), Command::SwitchMode),
    entry("Grid", plain(Key::F2), Command::ToggleAid(Aid::Grid)),
    entry("Tile numbers", plain(Key::F3), Command::ToggleAid(Aid::Numbers)),
    entry("Attributes", plain(Key::F4), Command::ToggleAid(Aid::Attributes)),
    entry("Coordinates", plain(Key::F7), Command::ToggleAid(Aid::Coordinates)),
    entry("Objects", shift(Key::O), Command::ToggleAid(Aid::Objects)),
    entry("Minimap", plain(Key::M), Command::ToggleAid(Aid::Minimap)),
    entry("Zoom out", plain(Key::F5), Command::Zoom(ZoomDirection::Out)),
    entry("Zoom in", plain(Key::F6), Command::Zoom(ZoomDirection::In)),
    entry("A screen up", plain(Key::PageUp), Command::Page(Cell::new(0, -1))),
    entry("A screen down", plain(Key::PageDown), Command::Page(Cell::new(0, 1))),
    entry("A screen left", plain(Key::Home), Command::Page(Cell::new(-1, 0))),
    entry("A screen right", plain(Key::End), Command::Page(Cell::new(1, 0))),
    entry("Go to a cell...", ctrl(Key::G), Command::GoToCell),
    entry("Next blit strategy", plain(Key::F8), Command::NextStrategy),
];

/// Commands that are in no menu, and second keys for those that are.
const OTHER_ENTRIES: &[Entry] = &[
    entry("Help", plain(Key::F1), Command::Help),
    entry("Menus", plain(Key::F10), Command::Menu(0)),
    entry("", plain(Key::Insert), Command::Splice(Splice::Insert)),
    entry("", plain(Key::Backspace), Command::Delete),
    entry("", ctrl_shift(Key::Z), Command::Redo),
    entry("", shift(Key::Up), Command::Page(Cell::new(0, -1))),
    entry("", shift(Key::Down), Command::Page(Cell::new(0, 1))),
    entry("", shift(Key::Left), Command::Page(Cell::new(-1, 0))),
    entry("", shift(Key::Right), Command::Page(Cell::new(1, 0))),
];

pub struct Menu {
    pub name: &'static str,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub label: &'static str,
    pub chord: Chord,
    pub command: Command,
}

/// A key with its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub ctrl: bool,
    pub shift: bool,
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ctrl {
            f.write_str("Ctrl+")?;
        }
        if self.shift {
            f.write_str("Shift+")?;
        }
        write!(f, "{}", self.key)
    }
}

impl Keymap {
    pub fn of(edition: Edition) -> &'static Self {
        if edition.has(Novelty::LongerMenus) { &LONG } else { &SHORT }
    }

    /// The command that `chord` gives. Shift is ignored where it makes no command of its own.
    pub fn command_of(&self, chord: Chord) -> Option<Command> {
        let find = |wanted| self.entries().find(|entry| entry.chord == wanted);
        let entry = find(chord).or_else(|| find(Chord { shift: false, ..chord }))?;
        Some(entry.command)
    }

    /// The label and the first key of `command`, if it has them.
    pub fn entry_of(&self, command: Command) -> Option<&Entry> {
        self.entries().find(|entry| entry.command == command)
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.menus.iter().flat_map(|menu| &menu.entries).chain(&self.others)
    }
}

const fn entry(label: &'static str, chord: Chord, command: Command) -> Entry {
    Entry { label, chord, command }
}

pub const fn plain(key: Key) -> Chord {
    Chord { key, ctrl: false, shift: false }
}

const fn ctrl(key: Key) -> Chord {
    Chord { key, ctrl: true, shift: false }
}

const fn shift(key: Key) -> Chord {
    Chord { key, ctrl: false, shift: true }
}

const fn ctrl_shift(key: Key) -> Chord {
    Chord { key, ctrl: true, shift: true }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A new tool that takes a key which is in use fails here.
    #[test]
    fn each_chord_gives_one_command() {
        for keymap in [&*SHORT, &*LONG] {
            for entry in keymap.entries() {
                assert_eq!(keymap.command_of(entry.chord), Some(entry.command), "{}", entry.chord);
            }
        }
    }
}
