//! Which keys and buttons do what, for each player.

use modex::input::{Bindings, Input, Key};
use serde::{Deserialize, Serialize};

use super::rules::{Buttons, MAX_PLAYERS};

/// Keys that the game itself needs, so that no action can have them.
const RESERVED: [Key; 8] =
    [Key::Escape, Key::Tab, Key::F8, Key::F9, Key::F12, Key::Enter, Key::PadStart, Key::Pad2Start];

/// One of the things that each player has a key for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Fire,
}

impl Control {
    /// The controls, in the order of the menu and of the settings file.
    pub(super) const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::Up, Self::Down, Self::Jump, Self::Fire];

    fn name(self) -> &'static str {
        match self {
            Self::Left => "Left",
            Self::Right => "Right",
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Jump => "Jump",
            Self::Fire => "Fire",
        }
    }

    /// The control's button on the gamepad of `player`. It cannot be changed.
    fn pad_button(self, player: usize) -> Key {
        let on_each_pad = match self {
            Self::Left => [Key::PadLeft, Key::Pad2Left],
            Self::Right => [Key::PadRight, Key::Pad2Right],
            Self::Up => [Key::PadUp, Key::Pad2Up],
            Self::Down => [Key::PadDown, Key::Pad2Down],
            Self::Jump => [Key::PadA, Key::Pad2A],
            Self::Fire => [Key::PadB, Key::Pad2B],
        };
        on_each_pad[player]
    }
}

/// Something that the user can choose a key for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// A control of the player with this number, counted from 0.
    Player(usize, Control),
    ZoomOut,
    ZoomIn,
}

impl Action {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Player(_, control) => control.name(),
            Self::ZoomOut => "Zoom out",
            Self::ZoomIn => "Zoom in",
        }
    }
}

/// The key that the user has chosen for each action, by its place on a US keyboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredKeys", into = "StoredKeys")]
pub(super) struct Controls {
    /// Every action has exactly one key here.
    chosen: Bindings<Action>,
}

impl Controls {
    pub(super) fn key(&self, action: Action) -> Key {
        self.chosen.keys(action)[0]
    }

    /// Whether no action has `key`.
    pub(super) fn is_free(&self, key: Key) -> bool {
        self.chosen.action_of(key).is_none()
    }

    /// Gives `key` to `action`, unless it is reserved or on the mouse. Whatever had the key takes
    /// the action's old one, so nothing is left without.
    pub(super) fn rebind(&mut self, action: Action, key: Key) {
        if !RESERVED.contains(&key) && !key.is_mouse() {
            self.chosen.rebind(action, 0, key);
        }
    }

    pub(super) fn held(&self, input: &Input, action: Action) -> bool {
        self.chosen.held(input, action) || self.any_fixed_key(action, |key| input.held_at(key))
    }

    pub(super) fn pressed(&self, input: &Input, action: Action) -> bool {
        self.chosen.pressed(input, action)
            || self.any_fixed_key(action, |key| input.pressed_at(key))
    }

    /// Whether any of the first so many `players` pressed `control`.
    pub(super) fn pressed_by_any(&self, input: &Input, players: usize, control: Control) -> bool {
        (0..players).any(|player| self.pressed(input, Action::Player(player, control)))
    }

    pub(super) fn buttons(&self, input: &Input, player: usize) -> Buttons {
        let held = |control| self.held(input, Action::Player(player, control));
        Buttons {
            left: held(Control::Left),
            right: held(Control::Right),
            up: held(Control::Up),
            down: held(Control::Down),
            jump: held(Control::Jump),
            fire: held(Control::Fire),
        }
    }

    /// A sign's text, with the names of the first player's keys in place of `{jump}` and the like.
    pub(super) fn fill_in(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for control in Control::ALL {
            let mark = format!("{{{}}}", control.name().to_ascii_lowercase());
            text = text.replace(&mark, self.key(Action::Player(0, control)).name());
        }
        let zoom_keys = format!("{} and {}", self.key(Action::ZoomOut), self.key(Action::ZoomIn));
        text.replace("{zoom}", &zoom_keys)
    }

    /// Tries what does `action` besides its chosen key: a gamepad's button, and any spare key that is free.
    fn any_fixed_key(&self, action: Action, is_down: impl Fn(Key) -> bool) -> bool {
        let pad_button = match action {
            Action::Player(player, control) => Some(control.pad_button(player)),
            Action::ZoomOut | Action::ZoomIn => None,
        };
        // The spare keys are beside the arrows, for when a second player needs the left of the
        // keyboard.
        let spare_key = match action {
            Action::Player(0, Control::Jump) => Some(Key::Slash),
            Action::Player(0, Control::Fire) => Some(Key::Period),
            _ => None,
        };
        pad_button.is_some_and(&is_down)
            || spare_key.is_some_and(|key| is_down(key) && self.is_free(key))
    }
}

impl Default for Controls {
    fn default() -> Self {
        StoredKeys::default().into()
    }
}

/// The keys as the settings file lists them.
#[derive(Serialize, Deserialize)]
#[serde(default)]
struct StoredKeys {
    /// Each player's keys, in the order of [`Control::ALL`].
    players: [[Key; Control::ALL.len()]; MAX_PLAYERS],
    /// The key that zooms out, and the key that zooms in.
    zoom: [Key; 2],
}

impl Default for StoredKeys {
    fn default() -> Self {
        Self {
            players: [
                [Key::Left, Key::Right, Key::Up, Key::Down, Key::Space, Key::X],
                [Key::A, Key::D, Key::W, Key::S, Key::G, Key::F],
            ],
            zoom: [Key::F5, Key::F6],
        }
    }
}

impl From<StoredKeys> for Controls {
    fn from(stored: StoredKeys) -> Self {
        let mut chosen = Bindings::new();
        for (player, keys) in stored.players.into_iter().enumerate() {
            for (control, key) in Control::ALL.into_iter().zip(keys) {
                chosen = chosen.with(Action::Player(player, control), [key]);
            }
        }
        let [zoom_out, zoom_in] = stored.zoom;
        Self { chosen: chosen.with(Action::ZoomOut, [zoom_out]).with(Action::ZoomIn, [zoom_in]) }
    }
}

impl From<Controls> for StoredKeys {
    fn from(controls: Controls) -> Self {
        let keys_of =
            |player| Control::ALL.map(|control| controls.key(Action::Player(player, control)));
        Self {
            players: std::array::from_fn(keys_of),
            zoom: [controls.key(Action::ZoomOut), controls.key(Action::ZoomIn)],
        }
    }
}
