//! The state of the keys and the pointer during one tick.

use super::event::{Event, Moment};
use super::key::Key;
use super::repeat_timer::RepeatTimer;
use crate::geom::{Point, Size, Space, Window};

/// The state of the controls during one tick.
#[derive(Clone, Debug)]
pub struct Input {
    held: Vec<HeldKey>,
    moments: Vec<Moment>,
    pointer: Option<Point<Window>>,
    window: Size<Window>,
    repeat: RepeatTimer,
}

#[derive(Clone, Copy, Debug)]
struct HeldKey {
    /// What is printed on the key.
    key: Key,
    /// The key in its place on a US keyboard.
    position: Key,
}

impl Input {
    /// Starts with nothing held, in a window of this size.
    pub fn new(window: Size<Window>) -> Self {
        // There is room for any human's tick, so that running does not allocate.
        Self {
            held: Vec::with_capacity(16),
            moments: Vec::with_capacity(64),
            pointer: None,
            window,
            repeat: RepeatTimer::new(),
        }
    }

    /// Adds an event to this tick. Returns `false`, and drops it, if it changes nothing, as with a
    /// keyboard's own repeats.
    pub fn apply(&mut self, event: Event) -> bool {
        match event {
            Event::Press { key, position } if !self.held(key) => {
                self.held.push(HeldKey { key, position });
                self.repeat.note_press(position);
            }
            Event::Release(key) if self.held(key) => self.held.retain(|held| held.key != key),
            Event::Move(to) if self.pointer != Some(to) => self.pointer = Some(to),
            Event::Leave if self.pointer.is_some() => self.pointer = None,
            Event::Resize(size) if self.window != size => self.window = size,
            Event::Text(_) | Event::Close => {}
            _ => return false,
        }
        self.moments.push(Moment {
            event,
            ctrl: self.held(Key::Ctrl),
            shift: self.held(Key::Shift),
            pointer: self.pointer,
        });
        true
    }

    /// Forgets this tick's events. What is held stays held.
    pub fn end_tick(&mut self) {
        self.moments.clear();
        self.repeat.end_tick();
    }

    /// This tick's events, in order.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// Whether `key` is down.
    pub fn held(&self, key: Key) -> bool {
        self.held.iter().any(|held| held.key == key)
    }

    /// Whether the key in this place on a US keyboard is down, or was for part of this tick. Use it
    /// for movement, so that W, A, S and D keep their shape on any layout.
    pub fn held_at(&self, place: Key) -> bool {
        self.held.iter().any(|held| held.position == place) || self.pressed_at(place)
    }

    /// Whether the key in this place on a US keyboard went down in this tick.
    pub fn pressed_at(&self, place: Key) -> bool {
        self.events()
            .any(|event| matches!(event, Event::Press { position, .. } if position == place))
    }

    /// Whether the keys in these places repeat in this tick, which they do while any is held: a
    /// quarter of a second after the last press of one, and then 30 times a second.
    ///
    /// The press itself is no repeat. The pace is counted in ticks, so it does not depend on the
    /// keyboard's settings, and a recording plays back the same.
    pub fn repeating_at(&self, places: &[Key]) -> bool {
        places.iter().any(|&place| self.held_at(place)) && self.repeat.is_due(places)
    }

    /// Whether `wanted` went down in this tick, even if it has come up again.
    pub fn pressed(&self, wanted: Key) -> bool {
        self.events().any(|event| matches!(event, Event::Press { key, .. } if key == wanted))
    }

    /// Where the arrow keys or the first gamepad point: -1, 0 or 1 each way.
    pub fn direction<S: Space>(&self) -> Point<S> {
        let held = |key, pad| i32::from(self.held_at(key) || self.held_at(pad));
        Point::new(
            held(Key::Right, Key::PadRight) - held(Key::Left, Key::PadLeft),
            held(Key::Down, Key::PadDown) - held(Key::Up, Key::PadUp),
        )
    }

    /// Whether `key` came up in this tick.
    pub fn released(&self, key: Key) -> bool {
        self.events().any(|event| event == Event::Release(key))
    }

    /// Whether the user asked in this tick to close the window.
    pub fn close_requested(&self) -> bool {
        self.events().any(|event| event == Event::Close)
    }

    /// Whether nothing happened in this tick and nothing is held.
    pub fn is_quiet(&self) -> bool {
        self.moments.is_empty() && self.held.is_empty()
    }

    /// Where the pointer is, unless it is away from the window.
    pub fn pointer(&self) -> Option<Point<Window>> {
        self.pointer
    }

    /// The window's size.
    pub fn window(&self) -> Size<Window> {
        self.window
    }

    fn events(&self) -> impl Iterator<Item = Event> {
        self.moments.iter().map(|moment| moment.event)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(events: &[Event]) -> Input {
        let mut input = Input::new(Size::new(320, 200));
        for &event in events {
            input.apply(event);
        }
        input
    }

    #[test]
    fn a_press_and_release_between_two_ticks_counts() {
        let mut input = after(&[Event::press(Key::Left), Event::Release(Key::Left)]);
        assert!(input.pressed(Key::Left) && input.released(Key::Left) && input.held_at(Key::Left));
        assert!(!input.held(Key::Left));
        input.end_tick();
        assert!(input.is_quiet());
    }

    #[test]
    fn a_keyboards_own_repeat_is_no_press() {
        let mut input = after(&[Event::press(Key::A)]);
        input.end_tick();
        assert!(!input.apply(Event::press(Key::A)));
        assert!(input.held(Key::A) && !input.pressed(Key::A));
    }

    #[test]
    fn shortcuts_follow_the_letter_and_movement_the_position() {
        let azerty = after(&[Event::Press { key: Key::Z, position: Key::W }]);
        assert!(azerty.pressed(Key::Z) && azerty.held_at(Key::W));
        assert!(!azerty.pressed(Key::W) && !azerty.held_at(Key::Z));
    }
}
