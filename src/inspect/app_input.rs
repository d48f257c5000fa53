//! The input that waits for the inspected app's next tick.

use crate::input::{Event, Input, Key};

/// With more events than this waiting, an app that is paused gets a frame to take them in.
const MOST_WAITING_EVENTS: usize = 1024;
const MOUSE_BUTTONS: [Key; 3] = [Key::MouseLeft, Key::MouseRight, Key::MouseMiddle];

pub(super) struct AppInput {
    input: Input,
    /// The pointer's last move outside a drag. Only the last one matters, so the moves of a long
    /// pause do not pile up.
    hover: Option<Event>,
}

impl AppInput {
    /// Starts with the events and the held keys of `input`.
    pub(super) fn new(input: &Input) -> Self {
        Self { input: input.clone(), hover: None }
    }

    /// Queues an event of the user's, after the move that brought the pointer to it.
    pub(super) fn push(&mut self, event: Event) {
        self.queue_hover();
        self.input.apply(event);
    }

    /// Queues an event of the inspector's own making, to which the pointer does not matter.
    pub(super) fn inject(&mut self, event: Event) {
        self.input.apply(event);
    }

    /// Notes a move of the pointer, in place of any that has not been queued.
    pub(super) fn hover(&mut self, event: Event) {
        self.hover = Some(event);
    }

    /// All that is waiting, as the input of one tick.
    pub(super) fn for_tick(&mut self) -> &Input {
        self.queue_hover();
        &self.input
    }

    pub(super) fn end_tick(&mut self) {
        self.input.end_tick();
    }

    pub(super) fn is_dragging(&self) -> bool {
        MOUSE_BUTTONS.iter().any(|&button| self.input.held(button))
    }

    pub(super) fn is_quiet(&self) -> bool {
        self.input.is_quiet() && self.hover.is_none()
    }

    pub(super) fn is_full(&self) -> bool {
        self.input.moments().len() > MOST_WAITING_EVENTS
    }

    fn queue_hover(&mut self) {
        if let Some(event) = self.hover.take() {
            self.input.apply(event);
        }
    }
}
