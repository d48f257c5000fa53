//! The help that F1 shows.

use modex::ui::{Panel, Row};

use super::dialog::{Dialog, Role};
use crate::editor::edition::{Edition, Novelty};

/// What to do and how, for all that the menus cannot show and for the keys to learn first.
const HELP: &[(&str, &str)] = &[
    ("Use the tool", "Left button"),
    ("Pick up a tile, or a block", "Right button, drag"),
    ("Choose a tile or an object", "Space"),
    ("Scroll", "Arrows, middle drag"),
    ("Scroll by a screen", "Shift+arrows"),
    ("Insert, delete row or column", "I, D"),
    ("Undo, redo, save", "Ctrl+Z, Y, S"),
    ("Play from here, and return", "P"),
    ("Classic or modern view", "Tab"),
    ("Menus, with every other key", "F10"),
    ("Cancel, deselect, or leave", "Esc"),
    ("Choose a layer", "1 to 9"),
    ("Zoom the modern view", "Wheel, F5 F6, - +"),
    ("Zoom 1", "F5 with F6"),
    ("Fullscreen", "F11, Alt+Enter"),
    ("Inspect video memory", "F9"),
    ("Screenshot; start or end a GIF", "F12; Shift+F12"),
    ("Attributes: change what is set", "1 to 7"),
    ("Attributes: clear a tile", "Click again"),
    ("Objects: colour or kind", "1 to 4"),
    ("Objects: size a door, lead a lift", "Drag"),
    ("Objects: move by pixels", "Shift+drag"),
    ("Objects: add to a lift's path", "Shift+click"),
    ("Objects: remove one, or a corner", "Delete"),
    ("Pixels: pick up a colour", "Right button"),
    ("Pixels: fill", "Shift+click"),
    ("Pixels: type a colour", "Enter"),
    ("Pixels: another tile", "Click the level"),
];

/// What follows that, in an editor that has projects and terrains.
const LATER_HELP: &[(&str, &str)] = &[
    ("Terrain: paint, choose", "W, then Space"),
    ("Terrain: rectangle, fill", "R, F"),
    ("Terrain: erase", "Shift+drag"),
    ("Terrain: mark a block as one", "Shift+W"),
    ("Select: tiles, room or objects", "S, then Space"),
    ("Add a sheet of tiles", "Ctrl+T"),
    ("Frames: before, next", "Comma, period"),
    ("Frames: add, remove", "N, Delete"),
    ("The game's levels", "J"),
    ("Check the level", "C"),
    ("Hide or show the panels", "U"),
];

pub fn help(edition: Edition) -> Dialog {
    let later = if edition.has(Novelty::LongerMenus) { LATER_HELP } else { &[] };
    let rows = HELP.iter().chain(later).map(|(what, how)| Row::note(what).with_value(how));
    Dialog::new(Panel::new("Level editor").with_rows(rows), Role::Dismissible)
}
