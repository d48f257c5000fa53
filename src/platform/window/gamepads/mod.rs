//! Reading the system's gamepads.

#[cfg(target_os = "linux")]
mod evdev_pads;
#[cfg(not(target_os = "linux"))]
mod gilrs_pads;

#[cfg(target_os = "linux")]
pub(super) use evdev_pads::Pads;
#[cfg(not(target_os = "linux"))]
pub(super) use gilrs_pads::Pads;
