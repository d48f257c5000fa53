//! Running a session in a real window, which is `winit`'s or `minifb`'s. The two share a `Host`,
//! and each has its own loop. `pixels` or `softbuffer` presents to the first.

mod backends;

mod frame_texture;
mod gamepads;
mod gpu;
mod host;
#[cfg(not(target_os = "linux"))]
mod minifb_polled;
mod minifb_window;
#[cfg(target_os = "linux")]
mod minifb_x11;
mod presenter;
mod software;
mod watchdog;
mod winit_input;
mod winit_window;
#[cfg(target_os = "linux")]
mod x11_keys;
#[cfg(target_os = "linux")]
mod x11_pointer;

pub(super) use backends::run;
