//! The loop around a `minifb` window, which needs no GPU.

use std::error::Error;
use std::time::Instant;

use minifb::{ScaleMode, Window, WindowOptions};

use super::minifb_input::MinifbInput;
use super::{Session, clock};
use crate::geom::Size;
use crate::platform::{Flow, RunError};
use crate::raster::{Bitmap, Color};

/// Runs the session, and calls `opened` once there is a window.
pub(super) fn run(session: &mut Session<'_, '_>, opened: impl FnOnce()) -> Result<(), RunError> {
    let failed = |error: Box<dyn Error>| RunError::Window(error.to_string());
    let mut presenter = Presenter::open(session).map_err(failed)?;
    opened();
    loop {
        presenter.poll(session).map_err(failed)?;
        if session.advance(Instant::now())? == Flow::Quit {
            return Ok(());
        }
        // minifb reports only a window's first close request, so an app that declines one needs
        // a new window.
        if presenter.was_closed && session.controls.is_empty() {
            presenter = Presenter::open(session).map_err(failed)?;
        }
        presenter.show(session).map_err(failed)?;
        let wait = session.next_tick().map(|next| next.saturating_duration_since(Instant::now()));
        std::thread::sleep(wait.unwrap_or(clock::TICK));
    }
}

struct Presenter {
    input: MinifbInput,
    window: Window,
    frame: Bitmap<Color>,
    title: String,
    was_closed: bool,
}

impl Presenter {
    fn open(session: &mut Session<'_, '_>) -> Result<Self, Box<dyn Error>> {
        let Size { width, height, .. } = session.driver.input.window();
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        // The title comes with the first frame, when the window is ready for input.
        let mut window =
            Window::new("", width as usize, height as usize, options).map_err(explain)?;
        window.set_target_fps(0);
        session.controls.release_all();
        session.frame_is_stale = true;
        Ok(Self {
            input: MinifbInput::new(&mut window)?,
            window,
            frame: Bitmap::default(),
            title: String::new(),
            was_closed: false,
        })
    }

    fn poll(&mut self, session: &mut Session<'_, '_>) -> Result<(), Box<dyn Error>> {
        self.window.update();
        let (width, height) = self.window.get_size();
        let size = Size::new(width as u32, height as u32);
        if size != self.frame.size() {
            self.frame.reshape(size);
            session.controls.resize(size.cast());
        }
        session.frame_is_stale |= self.input.poll(&mut self.window, &mut session.controls)?;
        if !self.window.is_open() && !std::mem::replace(&mut self.was_closed, true) {
            session.controls.close();
        }
        Ok(())
    }

    fn show(&mut self, session: &mut Session<'_, '_>) -> Result<(), Box<dyn Error>> {
        if session.controls.take_fullscreen_toggle() {
            self.input.toggle_fullscreen()?;
        }
        let size = self.frame.size();
        if size.area() > 0 && std::mem::take(&mut session.frame_is_stale) {
            session.driver.app.draw(self.frame.view_mut());
            // minifb wants 0RGB, and an opaque window ignores the top byte.
            let words = bytemuck::cast_slice(self.frame.pixels());
            self.window
                .update_with_buffer(words, size.width as usize, size.height as usize)
                .map_err(explain)?;
        }
        if session.retitle(&mut self.title) {
            self.window.set_title(&self.title);
        }
        Ok(())
    }
}

/// minifb leaves the cause out of its messages.
fn explain(error: minifb::Error) -> String {
    match error {
        minifb::Error::WindowCreate(cause) if cause.contains("XOpenDisplay") => {
            "there is no display".to_owned()
        }
        minifb::Error::WindowCreate(cause) | minifb::Error::UpdateFailed(cause) => cause,
        other => other.to_string(),
    }
}
