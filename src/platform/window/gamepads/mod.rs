//! The first two gamepads, as keys.

#[cfg(target_os = "linux")]
mod evdev_pads;
#[cfg(not(target_os = "linux"))]
mod gilrs_pads;
mod pad_state;
mod seats;

pub(super) use seats::Gamepads;
