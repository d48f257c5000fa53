//! A real keyboard and mouse, as either presenter reports them, queued until a tick.

use std::collections::VecDeque;

use crate::geom::{Point, Size, Window};
use crate::input::{Event, Input, Key};

pub(super) struct Controls {
    queue: VecDeque<Event>,
    /// What is down, as (key, position). A release goes by position, which no layout changes.
    down: Vec<(Key, Key)>,
    /// Notches that a touchpad has yet to complete.
    wheel: f64,
    wants_fullscreen_toggle: bool,
}

impl Controls {
    pub(super) fn new() -> Self {
        Self {
            queue: VecDeque::with_capacity(256),
            down: Vec::with_capacity(16),
            wheel: 0.0,
            wants_fullscreen_toggle: false,
        }
    }

    /// A key by its label and its position, as far as we know them. One whose label we lack, as on
    /// a Cyrillic layout, goes by its position.
    pub(super) fn key(&mut self, label: Option<Key>, position: Option<Key>, is_down: bool) {
        let Some((key, position)) = label.or(position).zip(position.or(label)) else {
            return;
        };
        let with_alt = self.down.iter().any(|&(key, _)| key == Key::Alt);
        match (self.down.iter().position(|&(_, held)| held == position), is_down) {
            (Some(slot), false) => self.queue.push_back(Event::Release(self.down.remove(slot).0)),
            (None, true) => {
                self.down.push((key, position));
                match (key, with_alt) {
                    (Key::F11, _) | (Key::Enter, true) => self.wants_fullscreen_toggle ^= true,
                    (Key::Tab, true) => {}
                    _ => self.queue.push_back(Event::Press { key, position }),
                }
            }
            _ => {}
        }
    }

    /// What a key types. A shortcut types nothing, but Windows reports AltGr as Ctrl with Alt.
    pub(super) fn text(&mut self, letter: char) {
        let is_down = |wanted| self.down.iter().any(|&(key, _)| key == wanted);
        if !letter.is_control() && (!is_down(Key::Ctrl) || is_down(Key::Alt)) {
            self.queue.push_back(Event::Text(letter));
        }
    }

    pub(super) fn button(&mut self, button: Key, is_down: bool) {
        self.key(Some(button), None, is_down);
    }

    /// The wheel turned away from the user by so many notches.
    pub(super) fn scroll(&mut self, notches: f64) {
        self.wheel += notches;
        let key = if self.wheel > 0.0 { Key::WheelUp } else { Key::WheelDown };
        for _ in 0..self.wheel.abs() as u8 {
            self.queue.extend([Event::press(key), Event::Release(key)]);
        }
        self.wheel = self.wheel.fract();
    }

    pub(super) fn point(&mut self, at: Option<Point<Window>>) {
        self.queue.push_back(at.map_or(Event::Leave, Event::Move));
    }

    /// A minimised window has no size, and the app need not know.
    pub(super) fn resize(&mut self, size: Size<Window>) {
        if size.area() > 0 {
            self.queue.push_back(Event::Resize(size));
        }
    }

    pub(super) fn close(&mut self) {
        self.queue.push_back(Event::Close);
    }

    /// For when the releases will go to another window.
    pub(super) fn release_all(&mut self) {
        self.queue.extend(self.down.drain(..).map(|(key, _)| Event::Release(key)));
    }

    pub(super) fn take_fullscreen_toggle(&mut self) -> bool {
        std::mem::take(&mut self.wants_fullscreen_toggle)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Moves a tick's events to `input`. Apps may take a tick's keys before its mouse, so a key
    /// that followed a click waits for the next tick.
    pub(super) fn feed(&mut self, input: &mut Input) {
        let mut clicked = false;
        while let Some(&event) = self.queue.front() {
            match event {
                Event::Press { key, .. } | Event::Release(key) if key.is_mouse() => clicked = true,
                Event::Press { .. } if clicked => break,
                _ => {}
            }
            input.apply(event);
            self.queue.pop_front();
        }
    }

    /// Empties the queue, and returns whether it held a request to close.
    pub(super) fn discard_all_but_close(&mut self) -> bool {
        self.queue.drain(..).any(|event| event == Event::Close)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next_tick(controls: &mut Controls, input: &mut Input) {
        input.end_tick();
        controls.feed(input);
    }

    fn fixture() -> (Controls, Input) {
        (Controls::new(), Input::new(Size::new(320, 200)))
    }

    #[test]
    fn alt_tab_does_nothing_and_releases_everything() {
        let (mut controls, mut input) = fixture();
        for key in [Key::Right, Key::MouseLeft, Key::Alt, Key::Tab] {
            controls.button(key, true);
        }
        controls.release_all();
        for _ in 0..2 {
            next_tick(&mut controls, &mut input);
            assert!(!input.pressed(Key::Tab));
        }
        input.end_tick();
        assert!(input.is_quiet() && controls.is_empty());
    }

    #[test]
    fn a_key_comes_up_even_if_the_layout_changed_while_it_was_down() {
        let (mut controls, mut input) = fixture();
        controls.key(Some(Key::Z), Some(Key::W), true);
        controls.key(None, Some(Key::W), false);
        next_tick(&mut controls, &mut input);
        assert!(input.pressed(Key::Z) && input.released(Key::Z));
    }

    #[test]
    fn a_key_after_a_click_waits_a_tick() {
        let (mut controls, mut input) = fixture();
        controls.button(Key::MouseLeft, true);
        controls.button(Key::Space, true);
        next_tick(&mut controls, &mut input);
        assert!(input.pressed(Key::MouseLeft) && !input.pressed(Key::Space));
        next_tick(&mut controls, &mut input);
        assert!(input.pressed(Key::Space));
    }

    #[test]
    fn small_scrolls_add_up_to_a_notch() {
        let (mut controls, mut input) = fixture();
        controls.scroll(-0.6);
        assert!(controls.is_empty());
        controls.scroll(-0.6);
        next_tick(&mut controls, &mut input);
        assert!(input.pressed(Key::WheelDown));
    }
}
