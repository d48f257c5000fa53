//! The menus, the help, and the lists of what a tool can lay down.

use super::Purpose;
use crate::editor::command::{Command, DIGITS, LAYER_MENU, MENUS};
use crate::editor::state::State;
use crate::editor::widgets::{Answer, Panel, menu_button};
use crate::game::catalogue::{CLASSES, Class};
use modex::input::Key;
use modex::level::{Attributes, Depth};

/// For each of the game's classes.
const CLASS_KEYS: [Key; CLASSES.len()] = {
    use Key::*;
    [S, X, C, K, D, E, P, H, W, J, M, R, L, T, I, G]
};

/// What the menus cannot show, and the keys to learn first.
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

impl State {
    pub fn open_menu(&mut self, number: usize) {
        let mut panel = Panel::above(menu_button(number).left);
        if number == LAYER_MENU {
            panel = self.list_layers(panel);
        }
        for &(label, chord, command) in MENUS[number].1 {
            let is_on = match command {
                Command::Use(tool) => self.tool == tool,
                Command::Show(aid) => self.shows(aid),
                _ => false,
            };
            let key =
                (!chord.ctrl && !chord.shift && chord.key.name().len() == 1).then_some(chord.key);
            panel =
                panel.item(&marked(label, is_on), &chord.to_string(), key, Answer::Run(command));
        }
        self.show(panel, Purpose::Menu(number));
    }

    pub fn open_help(&mut self) {
        let panel = HELP
            .iter()
            .fold(Panel::new("Level editor"), |panel, (what, how)| panel.note(what, how));
        self.show(panel, Purpose::Telling);
    }

    pub fn offer_attributes(&mut self, chosen: usize) {
        let mut panel = Panel::new("A click makes a tile");
        for (number, (name, flag)) in Attributes::NAMED.into_iter().enumerate() {
            let label = marked(&name.replace('-', " at its "), self.attributes.contains(flag));
            panel =
                panel.button(&label, DIGITS[number], Answer::Run(Command::ToggleAttribute(number)));
        }
        self.show(
            panel.button("  Done", Key::Space, Answer::Cancel).choosing(chosen),
            Purpose::Attributes,
        );
    }

    pub fn offer_classes(&mut self) {
        let in_hand = Class::of(&self.object_in_hand)
            .and_then(|own| CLASSES.iter().position(|class| class.name == own.name));
        let panel = CLASSES.iter().zip(CLASS_KEYS).enumerate().fold(
            Panel::above(0),
            |panel, (number, (class, key))| {
                panel.button(class.name, key, Answer::Run(Command::TakeClass(number)))
            },
        );
        self.show(panel.choosing(in_hand.unwrap_or(0)), Purpose::Telling);
    }

    /// From the top down, with the sprites in their place.
    fn list_layers(&self, mut panel: Panel) -> Panel {
        let layers = self.document.level().layers().iter().enumerate().rev();
        for depth in [Depth::Front, Depth::Behind] {
            for (index, layer) in layers.clone().filter(|(_, layer)| layer.style.depth == depth) {
                let name = format!(
                    "{:.20}{}",
                    layer.name,
                    if layer.style.visible { "" } else { " (hidden)" }
                );
                let (label, key) = (
                    marked(&name, index == self.document.layer_index()),
                    DIGITS.get(index).copied(),
                );
                panel = panel.item(
                    &label,
                    key.map_or("", Key::name),
                    key,
                    Answer::Run(Command::Layer(index)),
                );
            }
            panel = panel.note(if depth == Depth::Front { "  (the sprites)" } else { "" }, "");
        }
        panel
    }
}

fn marked(label: &str, is_on: bool) -> String {
    format!("{} {label}", if is_on { '*' } else { ' ' })
}
