//! Turning a real keyboard and mouse, as `winit` or `minifb` reports them, into events.

use crate::geom::{Point, Size, Window};
use crate::input::{Event, Key};

pub(super) struct Controls {
    /// The events that the session has yet to be sent.
    events: Vec<Event>,
    down: Vec<DownKey>,
    /// The part of a notch that a touchpad has yet to complete.
    wheel: f64,
    wants_fullscreen_toggle: bool,
}

struct DownKey {
    /// What was printed on the key when it went down.
    key: Key,
    /// A release goes by the position, which no change of layout affects.
    position: Key,
}

impl Controls {
    pub(super) fn new() -> Self {
        Self {
            events: Vec::with_capacity(256),
            down: Vec::with_capacity(16),
            wheel: 0.0,
            wants_fullscreen_toggle: false,
        }
    }

    /// Reports a key by its label, which is what is printed on it, and its position, which is the
    /// key in that place on a US keyboard. Either may be unknown. A key whose label we lack, as on
    /// a Cyrillic layout, goes by its position.
    pub(super) fn key(&mut self, label: Option<Key>, position: Option<Key>, is_down: bool) {
        let Some(key) = label.or(position) else {
            return;
        };
        let position = position.unwrap_or(key);
        if is_down {
            self.press(key, position);
        } else {
            self.release(position);
        }
    }

    /// Reports what a key types. A shortcut types nothing, but Windows has AltGr as Ctrl with Alt.
    pub(super) fn text(&mut self, letter: char) {
        let is_shortcut = self.is_down(Key::Ctrl) && !self.is_down(Key::Alt);
        if !is_shortcut {
            self.events.push(Event::Text(letter));
        }
    }

    pub(super) fn button(&mut self, button: Key, is_down: bool) {
        self.key(Some(button), None, is_down);
    }

    /// Reports that the wheel turned away from the user by so many notches.
    pub(super) fn scroll(&mut self, notches: f64) {
        self.wheel += notches;
        let key = if self.wheel > 0.0 { Key::WheelUp } else { Key::WheelDown };
        for _ in 0..self.wheel.abs() as u8 {
            self.events.push(Event::press(key));
            self.events.push(Event::Release(key));
        }
        self.wheel = self.wheel.fract();
    }

    /// Reports where the pointer is, or with `None` that it has left the window.
    pub(super) fn point(&mut self, at: Option<Point<Window>>) {
        self.events.push(at.map_or(Event::Leave, Event::Move));
    }

    pub(super) fn resize(&mut self, size: Size<Window>) {
        self.events.push(Event::Resize(size));
    }

    pub(super) fn close(&mut self) {
        self.events.push(Event::Close);
    }

    /// Releases all that is down. Call it when the real releases will go to another window.
    pub(super) fn release_all(&mut self) {
        for down in self.down.drain(..) {
            self.events.push(Event::Release(down.key));
        }
    }

    pub(super) fn take_fullscreen_toggle(&mut self) -> bool {
        std::mem::take(&mut self.wants_fullscreen_toggle)
    }

    pub(super) fn take_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    fn press(&mut self, key: Key, position: Key) {
        if self.down.iter().any(|down| down.position == position) {
            return;
        }
        let with_alt = self.is_down(Key::Alt);
        self.down.push(DownKey { key, position });
        let toggles_fullscreen = key == Key::F11 || (key == Key::Enter && with_alt);
        let switches_window = key == Key::Tab && with_alt;
        if toggles_fullscreen {
            self.wants_fullscreen_toggle = !self.wants_fullscreen_toggle;
        } else if !switches_window {
            self.events.push(Event::press_at(key, position));
        }
    }

    fn release(&mut self, position: Key) {
        if let Some(index) = self.down.iter().position(|down| down.position == position) {
            let released = self.down.remove(index);
            self.events.push(Event::Release(released.key));
        }
    }

    fn is_down(&self, key: Key) -> bool {
        self.down.iter().any(|down| down.key == key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Input;

    fn input_from(controls: &mut Controls) -> Input {
        let mut input = Input::new(Size::new(320, 200));
        for event in controls.take_events() {
            input.apply(event);
        }
        input
    }

    #[test]
    fn alt_tab_does_nothing_and_releases_everything() {
        let mut controls = Controls::new();
        for key in [Key::Right, Key::MouseLeft, Key::Alt, Key::Tab] {
            controls.button(key, true);
        }
        controls.release_all();
        let mut input = input_from(&mut controls);
        assert!(input.pressed(Key::Right) && !input.pressed(Key::Tab));
        input.end_tick();
        assert!(input.is_quiet());
    }

    #[test]
    fn a_key_comes_up_even_if_the_layout_changed_while_it_was_down() {
        let mut controls = Controls::new();
        controls.key(Some(Key::Z), Some(Key::W), true);
        controls.key(None, Some(Key::W), false);
        let input = input_from(&mut controls);
        assert!(input.pressed(Key::Z) && input.released(Key::Z));
    }

    #[test]
    fn small_scrolls_add_up_to_a_notch() {
        let mut controls = Controls::new();
        controls.scroll(-0.6);
        assert!(input_from(&mut controls).is_quiet());
        controls.scroll(-0.6);
        assert!(input_from(&mut controls).pressed(Key::WheelDown));
    }
}
