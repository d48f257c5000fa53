//! Turning a real keyboard and mouse, as a window or a web page reports them, into events.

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
    /// A release goes by the source, which no change of layout affects.
    source: Source,
}

/// What can be held down. Two of them, such as both Ctrl keys, may give the same key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// The key of the keyboard that the system gives this number.
    Keyboard(u32),
    Button(Key),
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

    /// Reports the key that the system knows by `code`. Its label is what is printed on it, and its
    /// position is the key in that place on a US keyboard. Either may be unknown.
    ///
    /// A key whose label we lack, as on a Cyrillic layout, goes by its position. So does the row of
    /// digits, which on French and Czech keyboards has other signs first.
    pub(super) fn key(
        &mut self,
        code: u32,
        label: Option<Key>,
        position: Option<Key>,
        is_down: bool,
    ) {
        let digit =
            position.filter(|key| key.name().starts_with(|letter: char| letter.is_ascii_digit()));
        if !is_down {
            self.release(Source::Keyboard(code));
        } else if let Some(key) = digit.or(label).or(position) {
            self.press(Source::Keyboard(code), key, position.unwrap_or(key));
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
        if is_down {
            self.press(Source::Button(button), button, button);
        } else {
            self.release(Source::Button(button));
        }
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

    #[cfg(feature = "window")]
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

    fn press(&mut self, source: Source, key: Key, position: Key) {
        if self.down.iter().any(|down| down.source == source) {
            return;
        }
        let with_alt = self.is_down(Key::Alt);
        self.down.push(DownKey { key, source });
        let toggles_fullscreen = key == Key::F11 || (key == Key::Enter && with_alt);
        let is_the_systems = matches!(key, Key::Tab | Key::F4) && with_alt;
        if toggles_fullscreen {
            self.wants_fullscreen_toggle = !self.wants_fullscreen_toggle;
        } else if !is_the_systems {
            self.events.push(Event::press_at(key, position));
        }
    }

    fn release(&mut self, source: Source) {
        let Some(index) = self.down.iter().position(|down| down.source == source) else { return };
        let released = self.down.remove(index).key;
        if !self.is_down(released) {
            self.events.push(Event::Release(released));
        }
    }

    pub(super) fn is_down(&self, key: Key) -> bool {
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
        controls.key(17, Some(Key::Z), Some(Key::W), true);
        controls.key(17, None, Some(Key::W), false);
        let input = input_from(&mut controls);
        assert!(input.pressed(Key::Z) && input.released(Key::Z));
    }

    #[test]
    fn a_modifier_lasts_until_its_last_key_is_up() {
        let mut controls = Controls::new();
        for (code, is_down) in [(29, true), (97, true), (29, false)] {
            controls.key(code, Some(Key::Ctrl), None, is_down);
        }
        assert!(input_from(&mut controls).held(Key::Ctrl));
        controls.key(97, None, None, false);
        assert_eq!(Vec::from_iter(controls.take_events()), [Event::Release(Key::Ctrl)]);
    }

    #[test]
    fn digits_go_by_their_place() {
        let mut controls = Controls::new();
        controls.key(7, Some(Key::Minus), Some(Key::Digit6), true);
        assert_eq!(Vec::from_iter(controls.take_events()), [Event::press(Key::Digit6)]);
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
