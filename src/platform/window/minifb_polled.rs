//! Input for a `minifb` window on Windows and macOS, as minifb gives it: keys by their position,
//! and the mouse sampled once a tick.

use std::error::Error;
use std::sync::mpsc::{self, Receiver, Sender};

use minifb::{InputCallback, MouseButton, MouseMode, Window};

use super::controls::Controls;
use crate::geom::{self, Point};
use crate::input::Key;

pub(super) struct MinifbInput {
    keys: Receiver<Stroke>,
    /// Left and right modifiers are one key to us, and macOS reports them all at every change.
    modifiers_down: Vec<minifb::Key>,
    pointer: Option<Point<geom::Window>>,
}

enum Stroke {
    Key(minifb::Key, bool),
    Text(char),
}

struct KeySender(Sender<Stroke>);

impl InputCallback for KeySender {
    fn add_char(&mut self, code: u32) {
        _ = char::from_u32(code).map(|letter| self.0.send(Stroke::Text(letter)));
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        _ = self.0.send(Stroke::Key(key, is_down));
    }
}

impl MinifbInput {
    pub(super) fn new(window: &mut Window) -> Result<Self, Box<dyn Error>> {
        let (sender, keys) = mpsc::channel();
        window.set_input_callback(Box::new(KeySender(sender)));
        Ok(Self { keys, modifiers_down: Vec::new(), pointer: None })
    }

    /// Passes on what has happened. These systems redraw an uncovered window themselves.
    pub(super) fn poll(
        &mut self,
        window: &mut Window,
        controls: &mut Controls,
    ) -> Result<bool, Box<dyn Error>> {
        for stroke in self.keys.try_iter() {
            match stroke {
                Stroke::Key(key, is_down) if our_key(key).is_some_and(Key::is_modifier) => {
                    self.modifiers_down.retain(|&own| own != key);
                    self.modifiers_down.extend(is_down.then_some(key));
                    let is_held =
                        self.modifiers_down.iter().any(|&own| our_key(own) == our_key(key));
                    controls.key(None, our_key(key), is_held);
                }
                Stroke::Key(key, is_down) => controls.key(None, our_key(key), is_down),
                Stroke::Text(letter) => controls.text(letter),
            }
        }
        let pointer =
            window.get_mouse_pos(MouseMode::Discard).map(|(x, y)| Point::new(x as i32, y as i32));
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            controls.point(pointer);
        }
        // On macOS minifb gives the opposite answer, and never changes it.
        if cfg!(windows) && !window.is_active() {
            self.modifiers_down.clear();
            controls.release_all();
            return Ok(false);
        }
        controls.button(Key::MouseLeft, window.get_mouse_down(MouseButton::Left));
        controls.button(Key::MouseRight, window.get_mouse_down(MouseButton::Right));
        controls.button(Key::MouseMiddle, window.get_mouse_down(MouseButton::Middle));
        if let Some((_, down)) = window.get_scroll_wheel() {
            controls.scroll(down.clamp(-1.0, 1.0).into());
        }
        Ok(false)
    }

    /// minifb has no fullscreen; the window's own maximise button is the nearest thing.
    pub(super) fn toggle_fullscreen(&mut self) -> Result<(), Box<dyn Error>> {
        Ok(())
    }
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
