//! The loop around a `minifb` window, which needs no GPU.

use std::error::Error;
use std::time::{Duration, Instant};

use minifb::{ScaleMode, Window, WindowOptions};

use super::host::{Host, NO_DISPLAY};
#[cfg(not(target_os = "linux"))]
use super::minifb_polled::MinifbInput;
#[cfg(target_os = "linux")]
use super::minifb_x11::MinifbInput;
use crate::geom::Size;
use crate::platform::clock::TICK;
use crate::platform::error::RunError;
use crate::platform::tick::Flow;
use crate::raster::KeptFrame;

/// minifb cannot wait for input, so even for a resting app the window is polled this often.
const POLL_PERIOD: Duration = TICK;

pub(super) const NEEDS_X11: &str = "minifb needs X11; on Wayland, use --backend softbuffer";

/// Runs the session, and calls `opened` once there is a window.
pub(super) fn run(host: &mut Host<'_, '_>, opened: impl FnOnce()) -> Result<(), RunError> {
    let failed = |error: Box<dyn Error>| RunError::Window(error.to_string());
    let mut presenter = Presenter::open(host).map_err(failed)?;
    opened();
    loop {
        presenter.poll(host).map_err(failed)?;
        if host.advance()? == Flow::Quit {
            return Ok(());
        }
        // minifb reports only a window's first close request, so an app that declines one needs
        // a new window.
        if presenter.was_closed && !host.session.has_queued_events() {
            presenter = Presenter::open(host).map_err(failed)?;
        }
        presenter.show(host).map_err(failed)?;
        let wait = host.next_advance().saturating_duration_since(Instant::now());
        std::thread::sleep(wait.min(POLL_PERIOD));
    }
}

struct Presenter {
    input: MinifbInput,
    window: Window,
    frame: KeptFrame,
    title: String,
    /// Whether the window has lost its picture, by being new or uncovered.
    is_blank: bool,
    was_closed: bool,
}

impl Presenter {
    fn open(host: &mut Host<'_, '_>) -> Result<Self, Box<dyn Error>> {
        let Size { width, height, .. } = host.session.window();
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        // The title comes with the first frame, when the window is ready for input.
        let mut window =
            Window::new("", width as usize, height as usize, options).map_err(explain)?;
        window.set_target_fps(0);
        host.controls.release_all();
        Ok(Self {
            input: MinifbInput::new(&mut window, &host.icon())?,
            window,
            frame: KeptFrame::default(),
            title: String::new(),
            is_blank: true,
            was_closed: false,
        })
    }

    fn poll(&mut self, host: &mut Host<'_, '_>) -> Result<(), Box<dyn Error>> {
        self.window.update();
        let sides = self.window.get_size();
        let size = Size::new(sides.0 as u32, sides.1 as u32);
        if size != self.frame.size() {
            self.frame.resize(size);
            host.controls.resize(size.cast());
        }
        self.is_blank |= self.input.poll(&mut self.window, &mut host.controls)?;
        if !self.window.is_open() && !self.was_closed {
            self.was_closed = true;
            host.controls.close();
        }
        Ok(())
    }

    fn show(&mut self, host: &mut Host<'_, '_>) -> Result<(), Box<dyn Error>> {
        if host.controls.take_fullscreen_toggle() {
            self.input.toggle_fullscreen()?;
        }
        let size = self.frame.size();
        if size.area() > 0 && (self.is_blank || host.session.is_frame_stale()) {
            host.session.draw(&mut self.frame);
            if !self.frame.take_changes().is_empty() || self.is_blank {
                self.present()?;
            }
        }
        if host.update_title(&mut self.title) {
            self.window.set_title(&self.title);
        }
        Ok(())
    }

    /// minifb can only take a whole frame.
    fn present(&mut self) -> Result<(), String> {
        self.is_blank = false;
        let Size { width, height, .. } = self.frame.size();
        // minifb wants 0RGB, and an opaque window ignores the top byte.
        let words = bytemuck::cast_slice(self.frame.pixels());
        self.window.update_with_buffer(words, width as usize, height as usize).map_err(explain)
    }
}

/// minifb leaves the cause out of its messages.
fn explain(error: minifb::Error) -> String {
    match error {
        minifb::Error::WindowCreate(cause) if cause.contains("XOpenDisplay") => {
            let has_wayland =
                std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
            if has_wayland { NEEDS_X11 } else { NO_DISPLAY }.to_owned()
        }
        minifb::Error::WindowCreate(cause) | minifb::Error::UpdateFailed(cause) => cause,
        other => other.to_string(),
    }
}
