//! Keys, buttons and the pointer, as one snapshot a tick.

mod key;
mod repeat;

pub use key::{Key, UnknownKey};
pub use repeat::Repeat;

use crate::geom::{Point, Size, Space, Window};

/// Something that the user did, in a window or in a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A key or button went down.
    #[non_exhaustive]
    Press {
        /// What is printed on it.
        key: Key,
        /// The key in its place on a US keyboard.
        position: Key,
    },
    /// The key or button that was pressed as this one came up.
    Release(Key),
    /// A character was typed, after the press of any key that made it.
    Text(char),
    /// The pointer moved, perhaps beyond the window during a drag.
    Move(Point<Window>),
    /// The pointer left the window.
    Leave,
    /// The window has a new size.
    Resize(Size<Window>),
    /// The user asked to close the window.
    Close,
}

impl Event {
    /// The press of a button, or of a key that is where a US keyboard has it.
    pub const fn press(key: Key) -> Self {
        Self::press_at(key, key)
    }

    /// The press of a key that is where a US keyboard has `position`.
    pub const fn press_at(key: Key, position: Key) -> Self {
        Self::Press { key, position }
    }
}

/// An event with what held at that instant, so that input faster than a tick keeps its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// What happened.
    pub event: Event,
    /// Whether Ctrl, or Cmd on macOS, was down.
    pub ctrl: bool,
    /// Whether Shift was down.
    pub shift: bool,
    /// Where the pointer was, unless it was away from the window.
    pub pointer: Option<Point<Window>>,
}

/// The state of the controls during one tick.
#[derive(Clone, Debug)]
pub struct Input {
    /// Each key that is down, with its position.
    held: Vec<(Key, Key)>,
    moments: Vec<Moment>,
    pointer: Option<Point<Window>>,
    window: Size<Window>,
}

impl Input {
    /// Nothing held, in a window of this size.
    pub fn new(window: Size<Window>) -> Self {
        // Room for any human's tick, so that running does not allocate.
        Self {
            held: Vec::with_capacity(16),
            moments: Vec::with_capacity(64),
            pointer: None,
            window,
        }
    }

    /// Adds an event to this tick. Returns `false`, and drops it, if it changes nothing, as with a
    /// keyboard's own repeats.
    pub fn apply(&mut self, event: Event) -> bool {
        match event {
            Event::Press { key, position } if !self.held(key) => self.held.push((key, position)),
            Event::Release(key) if self.held(key) => self.held.retain(|&(held, _)| held != key),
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
    }

    /// This tick's events, in order.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// Whether `key` is down.
    pub fn held(&self, key: Key) -> bool {
        self.held.iter().any(|&(held, _)| held == key)
    }

    /// Whether the key in this place on a US keyboard is down, or was for part of this tick. Use it
    /// for movement, so that W, A, S and D keep their shape on any layout.
    pub fn held_at(&self, place: Key) -> bool {
        self.held.iter().any(|&(_, position)| position == place) || self.pressed_at(place)
    }

    /// Whether the key in this place on a US keyboard went down in this tick.
    pub fn pressed_at(&self, place: Key) -> bool {
        self.events()
            .any(|event| matches!(event, Event::Press { position, .. } if position == place))
    }

    /// Whether `key` went down in this tick, even if it has come up again.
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
