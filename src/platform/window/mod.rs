//! Running a session in a real window, shown by `pixels` or by `minifb`. The two share a `Host`,
//! and each has its own loop.

mod backends;
mod controls;
mod frame_texture;
mod gamepads;
mod gpu;
mod host;
#[cfg(not(target_os = "linux"))]
mod minifb_polled;
mod minifb_window;
#[cfg(target_os = "linux")]
mod minifb_x11;
mod pixels_window;
mod watchdog;
mod winit_input;
#[cfg(target_os = "linux")]
mod x11_keys;

pub(super) use backends::run;
