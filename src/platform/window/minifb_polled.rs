//! Input for a `minifb` window on Windows and macOS, as minifb gives it: keys by their position,
//! and the mouse sampled once a tick.

use std::cell::RefCell;
use std::error::Error;
use std::rc::Rc;

use minifb::{InputCallback, MouseButton, MouseMode, Window};

use crate::geom::{self, Point};
use crate::input::Key;
use crate::platform::controls::Controls;
use crate::raster::{Bitmap, Color};

pub(super) struct MinifbInput {
    strokes: StrokeQueue,

    pointer: Option<Point<geom::Window>>,
}

/// What minifb reports of the keyboard.
enum Stroke {
    Key { key: minifb::Key, is_down: bool },
    Text(char),
}

/// The window adds to one clone of this during its update, and `poll` takes from another.
#[derive(Clone, Default)]
struct StrokeQueue(Rc<RefCell<Vec<Stroke>>>);

impl StrokeQueue {
    /// On Windows, minifb never reports Alt. This asks the system how it was at the message in hand.
    #[cfg(windows)]
    #[allow(unsafe_code)]
    fn note_alt(&self) {
        const ALT: i32 = 0x12;
        // SAFETY: this is the system's signature, and the function takes any number.
        #[link(name = "user32")]
        unsafe extern "system" {
            safe fn GetKeyState(key: i32) -> i16;
        }
        self.0
            .borrow_mut()
            .push(Stroke::Key { key: minifb::Key::LeftAlt, is_down: GetKeyState(ALT) < 0 });
    }

    #[cfg(not(windows))]
    fn note_alt(&self) {}
}

impl InputCallback for StrokeQueue {
    fn add_char(&mut self, code: u32) {
        if let Some(letter) = char::from_u32(code) {
            self.note_alt();
            self.0.borrow_mut().push(Stroke::Text(letter));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        self.note_alt();
        self.0.borrow_mut().push(Stroke::Key { key, is_down });
    }
}

impl MinifbInput {
    /// minifb takes an icon only from a file here, so the window has none.
    pub(super) fn new(window: &mut Window, _: &Bitmap<Color>) -> Result<Self, Box<dyn Error>> {
        let strokes = StrokeQueue::default();
        window.set_input_callback(Box::new(strokes.clone()));
        Ok(Self { strokes, pointer: None })
    }

    /// Passes on what has happened, and returns whether the window must be drawn again. That is
    /// never so here, since these systems redraw an uncovered window themselves.
    pub(super) fn poll(
        &mut self,
        window: &mut Window,
        controls: &mut Controls,
    ) -> Result<bool, Box<dyn Error>> {
        self.strokes.note_alt();
        for stroke in self.strokes.0.take() {
            match stroke {
                Stroke::Key { key, is_down } => report_key(key, is_down, controls),
                Stroke::Text(letter) => controls.text(letter),
            }
        }
        let pointer =
            window.get_mouse_pos(MouseMode::Discard).map(|(x, y)| Point::new(x as i32, y as i32));
        if pointer != self.pointer {
            self.pointer = pointer;
            controls.point(pointer);
        }
        // On macOS `is_active` gives the opposite answer, and never changes it.
        if cfg!(windows) && !window.is_active() {
            controls.release_all();
            return Ok(false);
        }
        controls.button(Key::MouseLeft, window.get_mouse_down(MouseButton::Left));
        controls.button(Key::MouseRight, window.get_mouse_down(MouseButton::Right));
        controls.button(Key::MouseMiddle, window.get_mouse_down(MouseButton::Middle));
        if let Some((_, vertical)) = window.get_scroll_wheel() {
            controls.scroll(vertical.clamp(-1.0, 1.0).into());
        }
        Ok(false)
    }

    /// minifb has no fullscreen; the window's own maximise button is the nearest thing.
    pub(super) fn toggle_fullscreen(&mut self) -> Result<(), Box<dyn Error>> {
        Ok(())
    }
}

fn report_key(key: minifb::Key, is_down: bool, controls: &mut Controls) {
    // minifb keeps the system from seeing this.
    if key == minifb::Key::F4 && is_down && controls.is_down(Key::Alt) {
        controls.close();
    }
    controls.key(key as u32, None, our_key(key), is_down);
}

fn our_key(key: minifb::Key) -> Option<Key> {
    use minifb::Key::*;
    match key {
        LeftCtrl | RightCtrl => Some(Key::Ctrl),
        LeftSuper | RightSuper if cfg!(target_os = "macos") => Some(Key::Ctrl),
        LeftShift | RightShift => Some(Key::Shift),
        LeftAlt | RightAlt => Some(Key::Alt),
        NumPadEnter => Some(Key::Enter),
        Equal | NumPadPlus => Some(Key::Equals),
        NumPadMinus => Some(Key::Minus),
        // The rest have our names, but for `Key0` to `Key9`.
        _ => format!("{key:?}").trim_start_matches("Key").parse().ok(),
    }
}
