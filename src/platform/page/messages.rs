//! What the page's script and the app's host tell each other.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use serde::{Deserialize, Serialize};

use crate::geom::{Point, Size};
use crate::input::Key;
use crate::platform::controls::Controls;
use crate::platform::pads::{LEAN, PadState};

/// The files that the browser keeps for a page, each in base64 under its path.
pub(super) type KeptFiles = BTreeMap<String, String>;

/// What the script says before `main` runs.
#[derive(Deserialize)]
pub(super) struct Greeting {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) parameters: BTreeMap<String, String>,
    pub(super) files: KeptFiles,
}

/// What the script says for each frame of the display.
#[derive(Deserialize)]
pub(super) struct Turn {
    pub(super) milliseconds: f64,
    pub(super) events: Vec<PageEvent>,
    pub(super) pads: Vec<Pad>,
}

/// The host's answer to a turn. Addresses are in the module's memory.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Answer {
    pub(super) picture: Option<Picture>,
    /// Where the pairs of samples are, and how many.
    pub(super) sound: [usize; 2],
    /// These are given only when one has changed.
    pub(super) files: Option<KeptFiles>,
    pub(super) printed: Vec<String>,
    pub(super) toggles_fullscreen: bool,
    pub(super) has_quit: bool,
}

/// A frame as RGBA, and the left, top, width and height of the part that is new.
#[derive(Serialize)]
pub(super) struct Picture {
    pub(super) address: usize,
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) changed: [u32; 4],
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum PageEvent {
    /// `code` and `key` are those of the browser's event. A button on a touch screen has one of our names.
    Key {
        code: String,
        key: String,
        down: bool,
    },
    Button {
        button: usize,
        down: bool,
    },
    Wheel {
        notches: f64,
    },
    Point {
        x: i32,
        y: i32,
    },
    Leave,
    Blur,
    Resize {
        width: u32,
        height: u32,
    },
}

impl PageEvent {
    pub(super) fn report(self, controls: &mut Controls) {
        match self {
            Self::Key { code, key, down } => {
                let number = FixedState::default().hash_one(&code) as u32;
                controls.key(number, label_of(&key), position_of(&code), down);
                if let Some(letter) = key.parse().ok().filter(|_| down) {
                    controls.text(letter);
                }
            }
            Self::Button { button, down } => {
                if let Some(&button) =
                    [Key::MouseLeft, Key::MouseMiddle, Key::MouseRight].get(button)
                {
                    controls.button(button, down);
                }
            }
            Self::Wheel { notches } => controls.scroll(notches),
            Self::Point { x, y } => controls.point(Some(Point::new(x, y))),
            Self::Leave => controls.point(None),
            Self::Blur => controls.release_all(),
            Self::Resize { width, height } => controls.resize(Size::new(width, height)),
        }
    }
}

fn label_of(key: &str) -> Option<Key> {
    match key {
        "Control" | "Meta" => Some(Key::Ctrl),
        _ => match key.parse() {
            Ok(character) => Key::of_character(character),
            Err(_) => key.trim_start_matches("Arrow").parse().ok(),
        },
    }
}

fn position_of(code: &str) -> Option<Key> {
    match code {
        "Equal" => Some(Key::Equals),
        "BracketLeft" => Some(Key::LeftBracket),
        "BracketRight" => Some(Key::RightBracket),
        "Minus" | "Comma" | "Period" | "Slash" | "Semicolon" => code.parse().ok(),
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit"))?.parse().ok(),
    }
}

/// A gamepad, with its buttons and axes in the browser's standard order.
#[derive(Deserialize)]
pub(super) struct Pad {
    index: usize,
    buttons: Vec<bool>,
    axes: Vec<f32>,
}

impl Pad {
    pub(super) fn state(&self) -> PadState {
        let is_down = |button: usize| self.buttons.get(button) == Some(&true);
        let lean = |axis: usize| self.axes.get(axis).copied().unwrap_or(0.0);
        PadState {
            id: self.index,
            left: is_down(14) || lean(0) < -LEAN,
            right: is_down(15) || lean(0) > LEAN,
            up: is_down(12) || lean(1) < -LEAN,
            down: is_down(13) || lean(1) > LEAN,
            a: is_down(0),
            b: is_down(1) || is_down(2),
            start: is_down(9),
        }
    }
}
