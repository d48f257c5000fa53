//! Reading gamepads on Windows and macOS, through `gilrs`.

use gilrs::{Axis, Button, Gilrs};

use crate::platform::pads::{LEAN, PadState};

pub(crate) struct Pads(Option<Gilrs>);

impl Pads {
    pub(crate) fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    pub(crate) fn read(&mut self, connected: &mut Vec<PadState>) {
        let Some(system) = &mut self.0 else { return };
        // Taking the events is what brings the state of each gamepad up to date.
        while system.next_event().is_some() {}
        connected.extend(system.gamepads().map(|(id, pad)| PadState {
            id: id.into(),
            left: pad.is_pressed(Button::DPadLeft) || pad.value(Axis::LeftStickX) < -LEAN,
            right: pad.is_pressed(Button::DPadRight) || pad.value(Axis::LeftStickX) > LEAN,
            up: pad.is_pressed(Button::DPadUp) || pad.value(Axis::LeftStickY) > LEAN,
            down: pad.is_pressed(Button::DPadDown) || pad.value(Axis::LeftStickY) < -LEAN,
            a: pad.is_pressed(Button::South),
            b: pad.is_pressed(Button::West) || pad.is_pressed(Button::East),
            start: pad.is_pressed(Button::Start),
        }));
    }
}
