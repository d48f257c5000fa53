//! The first two gamepads, as keys.

use gilrs::{Axis, Button, Gamepad, Gilrs};

use super::controls::Controls;
use crate::input::Key;

/// How far a stick must lean to count as its direction.
const LEAN: f32 = 0.5;

/// The keys that stand for one gamepad.
struct PadKeys {
    left: Key,
    right: Key,
    up: Key,
    down: Key,
    a: Key,
    b: Key,
    start: Key,
}

const FIRST_PAD: PadKeys = PadKeys {
    left: Key::PadLeft,
    right: Key::PadRight,
    up: Key::PadUp,
    down: Key::PadDown,
    a: Key::PadA,
    b: Key::PadB,
    start: Key::PadStart,
};
const SECOND_PAD: PadKeys = PadKeys {
    left: Key::Pad2Left,
    right: Key::Pad2Right,
    up: Key::Pad2Up,
    down: Key::Pad2Down,
    a: Key::Pad2A,
    b: Key::Pad2B,
    start: Key::Pad2Start,
};

pub(super) struct Gamepads {
    system: Option<Gilrs>,
}

impl Gamepads {
    pub(super) fn open() -> Self {
        Self { system: Gilrs::new().ok() }
    }

    pub(super) fn poll(&mut self, controls: &mut Controls) {
        let Some(system) = &mut self.system else {
            return;
        };
        // Taking the events is what brings the state of each gamepad up to date.
        while system.next_event().is_some() {}
        let mut pads = system.gamepads().map(|(_, pad)| pad);
        report_pad(pads.next(), &FIRST_PAD, controls);
        report_pad(pads.next(), &SECOND_PAD, controls);
    }
}

/// A gamepad that is not connected has all of its buttons up.
fn report_pad(pad: Option<Gamepad<'_>>, keys: &PadKeys, controls: &mut Controls) {
    let held = |button| pad.is_some_and(|pad| pad.is_pressed(button));
    let lean = |axis| pad.map_or(0.0, |pad| pad.value(axis));
    controls.button(keys.left, held(Button::DPadLeft) || lean(Axis::LeftStickX) < -LEAN);
    controls.button(keys.right, held(Button::DPadRight) || lean(Axis::LeftStickX) > LEAN);
    controls.button(keys.up, held(Button::DPadUp) || lean(Axis::LeftStickY) > LEAN);
    controls.button(keys.down, held(Button::DPadDown) || lean(Axis::LeftStickY) < -LEAN);
    controls.button(keys.a, held(Button::South));
    controls.button(keys.b, held(Button::West) || held(Button::East));
    controls.button(keys.start, held(Button::Start));
}
