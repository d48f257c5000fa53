//! The first two gamepads, as keys.

use super::controls::Controls;

#[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
pub(super) struct Gamepads(Option<gilrs::Gilrs>);

#[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
impl Gamepads {
    pub(super) fn open() -> Self {
        Self(gilrs::Gilrs::new().ok())
    }

    pub(super) fn poll(&mut self, controls: &mut Controls) {
        use gilrs::{Axis, Button};
        /// How far a stick must lean to count as its direction.
        const LEAN: f32 = 0.5;

        let Some(system) = &mut self.0 else {
            return;
        };
        while system.next_event().is_some() {}
        let mut pads = system.gamepads();
        for keys in crate::input::Key::PADS {
            let pad = pads.next().map(|(_, pad)| pad);
            let held = |button| pad.is_some_and(|pad| pad.is_pressed(button));
            let lean = |axis| pad.map_or(0.0, |pad| pad.value(axis));
            let states = [
                held(Button::DPadLeft) || lean(Axis::LeftStickX) < -LEAN,
                held(Button::DPadRight) || lean(Axis::LeftStickX) > LEAN,
                held(Button::DPadUp) || lean(Axis::LeftStickY) > LEAN,
                held(Button::DPadDown) || lean(Axis::LeftStickY) < -LEAN,
                held(Button::South),
                held(Button::West) || held(Button::East),
                held(Button::Start),
            ];
            keys.into_iter().zip(states).for_each(|(key, is_down)| controls.button(key, is_down));
        }
    }
}

#[cfg(not(any(feature = "gamepad", windows, target_os = "macos")))]
pub(super) struct Gamepads;

#[cfg(not(any(feature = "gamepad", windows, target_os = "macos")))]
impl Gamepads {
    pub(super) fn open() -> Self {
        Self
    }

    pub(super) fn poll(&mut self, _: &mut Controls) {}
}
