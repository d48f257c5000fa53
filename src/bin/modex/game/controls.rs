//! Which keys do what.

use serde::{Deserialize, Serialize};

use super::rules::Buttons;
use modex::input::{Input, Key};

/// What a player's keys do, in the order of [`Key::PADS`].
pub(super) const ACTIONS: [&str; 6] = ["Left", "Right", "Up", "Down", "Jump", "Fire"];
pub(super) const UP: usize = 2;
pub(super) const JUMP: usize = 4;
const FIRE: usize = 5;
/// Keys that the game itself needs.
const RESERVED: [Key; 8] =
    [Key::Escape, Key::Tab, Key::F8, Key::F9, Key::F12, Key::Enter, Key::PadStart, Key::Pad2Start];
/// Beside the arrows, for when a second player needs the left of the keyboard.
const SPARE: [(usize, Key); 2] = [(JUMP, Key::Slash), (FIRE, Key::Period)];

/// A key, by its place on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Place(pub(super) Key);

impl TryFrom<String> for Place {
    type Error = modex::input::UnknownKey;
    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse().map(Self)
    }
}

impl From<Place> for String {
    fn from(place: Place) -> Self {
        place.0.name().to_owned()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Bindings {
    pub(super) players: [[Place; 6]; 2],
    /// Out, and in.
    pub(super) zoom: [Place; 2],
}

impl Default for Bindings {
    fn default() -> Self {
        use Key::*;
        Self {
            players: [[Left, Right, Up, Down, Space, X], [A, D, W, S, G, F]]
                .map(|keys| keys.map(Place)),
            zoom: [F5, F6].map(Place),
        }
    }
}

impl Bindings {
    /// The keys of one of [`ACTIONS`].
    fn keys(&self, player: usize, action: usize) -> impl Iterator<Item = Key> {
        let spare = SPARE.into_iter().filter(move |&(own, key)| {
            player == 0 && own == action && !self.slots().any(|place| place.0 == key)
        });
        [self.players[player][action].0, Key::PADS[player][action]]
            .into_iter()
            .chain(spare.map(|(_, key)| key))
    }

    pub(super) fn pressed(&self, input: &Input, player: usize, action: usize) -> bool {
        self.keys(player, action).any(|key| input.pressed_at(key))
    }

    pub(super) fn buttons(&self, input: &Input, player: usize) -> Buttons {
        let [left, right, up, down, jump, fire] =
            std::array::from_fn(|action| self.keys(player, action).any(|key| input.held_at(key)));
        Buttons { left, right, up, down, jump, fire }
    }

    /// Each player's keys in turn, then those of the zoom.
    pub(super) fn slots(&self) -> impl Iterator<Item = Place> {
        self.players.as_flattened().iter().chain(&self.zoom).copied()
    }

    /// Gives `key` to that slot. Whatever had it takes the slot's old key, so nothing is left without.
    pub(super) fn bind(&mut self, slot: usize, key: Key) {
        let Some(old) =
            self.slots().nth(slot).filter(|_| !RESERVED.contains(&key) && !key.is_mouse())
        else {
            return;
        };
        for (own, place) in
            self.players.as_flattened_mut().iter_mut().chain(&mut self.zoom).enumerate()
        {
            if own == slot {
                *place = Place(key);
            } else if place.0 == key {
                *place = old;
            }
        }
    }

    /// A sign's text, with the names of keys in place of `{jump}` and the like.
    pub(super) fn fill_in(&self, text: &str) -> String {
        let named = ACTIONS
            .iter()
            .zip(self.players[0])
            .map(|(action, place)| (format!("{{{}}}", action.to_lowercase()), place.0.to_string()));
        let zoom = ("{zoom}".to_owned(), format!("{} and {}", self.zoom[0].0, self.zoom[1].0));
        named.chain([zoom]).fold(text.to_owned(), |text, (mark, name)| text.replace(&mark, &name))
    }
}
