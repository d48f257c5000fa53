//! The input events that a window or another host of the app has sent, waiting for a tick.

use std::collections::VecDeque;

use crate::formats::ImageSizeError;
use crate::input::{Event, Input};

/// There is room for any human's events between two ticks, so that running does not allocate.
const USUAL_CAPACITY: usize = 256;

pub(super) struct EventQueue {
    events: VecDeque<Event>,
}

impl EventQueue {
    pub(super) fn new() -> Self {
        Self { events: VecDeque::with_capacity(USUAL_CAPACITY) }
    }

    /// Queues `event`, unless it is one that no script could hold.
    pub(super) fn push(&mut self, event: Event) {
        match event {
            // A minimised window has no size, and the app need not know.
            Event::Resize(size) if ImageSizeError::check(size.cast()).is_err() => {}
            // Enter, Tab and Backspace reach the app as keys.
            Event::Text(letter) if letter.is_control() => {}
            _ => self.events.push_back(event),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub(super) fn has_close_request(&self) -> bool {
        self.events.contains(&Event::Close)
    }

    pub(super) fn clear(&mut self) {
        self.events.clear();
    }

    /// Moves a tick's events to `input`. Apps may take a tick's keys before its mouse, so a key
    /// that followed a click waits for the next tick.
    pub(super) fn feed(&mut self, input: &mut Input) {
        let mut clicked = false;
        while let Some(&event) = self.events.front() {
            match event {
                Event::Press { key, .. } | Event::Release(key) if key.is_mouse() => clicked = true,
                Event::Press { .. } if clicked => break,
                _ => {}
            }
            input.apply(event);
            self.events.pop_front();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::Size;
    use crate::input::Key;

    #[test]
    fn a_key_after_a_click_waits_a_tick() {
        let mut queue = EventQueue::new();
        let mut input = Input::new(Size::new(320, 200));
        queue.push(Event::press(Key::MouseLeft));
        queue.push(Event::press(Key::Space));
        queue.feed(&mut input);
        assert!(input.pressed(Key::MouseLeft) && !input.pressed(Key::Space));
        input.end_tick();
        queue.feed(&mut input);
        assert!(input.pressed(Key::Space));
    }
}
