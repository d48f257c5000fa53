//! What the mouse does.

use super::dialog::Dialog;
use super::{Editor, Mode};
use crate::geom::{Point, Window};
use crate::input::{Event, Input, Key};
use crate::raster::MAX_IMAGE_SIDE;

/// Beyond any window. It bounds the work of following a drag.
const REACH: Point<Window> = Point::new(2 * MAX_IMAGE_SIDE as i32, 2 * MAX_IMAGE_SIDE as i32);

#[derive(Default)]
pub(super) struct Mouse {
    pub(super) has_moved: bool,
    /// The button that went down on the level and is still held.
    drag: Option<Key>,
    /// Where the drag last acted.
    trail: Option<Point<Window>>,
}

impl Mouse {
    pub(super) fn end_drag(&mut self) {
        self.drag = None;
    }
}

impl Editor {
    pub(super) fn use_mouse(&mut self, input: &Input) {
        if !self.state.is_editing() {
            self.mouse.drag = None;
        }
        for moment in input.moments() {
            self.mouse.has_moved |= matches!(moment.event, Event::Move(_));
            let pointer = self.pointer_or_middle(moment.pointer, input);
            match moment.event {
                Event::Move(_) | Event::Leave => self.follow(pointer),
                Event::Press { key, .. } if key.is_mouse() => self.press_button(key, pointer),
                Event::Release(key) if self.mouse.drag == Some(key) => self.mouse.drag = None,
                _ => {}
            }
        }
        // The view may have moved under a pointer that is still.
        let pointer = self.pointer_or_middle(input.pointer(), input);
        let (state, view) = self.parts();
        view.settle(state);
        state.cursor = pointer.and_then(|pointer| view.level_cell(pointer, &state.document));
        self.drag_to(pointer);
    }

    fn follow(&mut self, pointer: Option<Point<Window>>) {
        let (state, view) = self.parts();
        if state.is_picking {
            state.picker.cursor =
                pointer.and_then(|pointer| view.picker_cell(pointer, &state.picker));
        }
        self.drag_to(pointer);
    }

    fn press_button(&mut self, button: Key, pointer: Option<Point<Window>>) {
        let state = &mut self.state;
        match button {
            Key::WheelUp | Key::WheelDown if state.is_picking => {
                state.picker.turn(button == Key::WheelDown)
            }
            Key::WheelUp | Key::WheelDown if self.mode == Mode::Modern && state.is_editing() => {
                self.modern.zoom_by_wheel(button == Key::WheelUp, pointer);
            }
            Key::MouseLeft | Key::MouseRight if state.dialog.is_some() => {
                state
                    .dialog
                    .take_if(|dialog| matches!(dialog, Dialog::Help | Dialog::SaveFailed(_)));
            }
            Key::MouseLeft | Key::MouseRight if state.is_picking => {
                if let Some(tile) = state.picker.tile() {
                    state.brush = tile;
                    state.is_picking = false;
                }
            }
            Key::MouseLeft | Key::MouseRight => {
                self.mouse.drag = Some(button);
                self.mouse.trail = None;
                self.drag_to(pointer);
            }
            _ => {}
        }
    }

    /// Acts on every cell on the way, so that a fast drag leaves no gaps.
    fn drag_to(&mut self, pointer: Option<Point<Window>>) {
        let pointer = pointer.map(|pointer| pointer.clamp(Point::ZERO - REACH, REACH));
        let from = std::mem::replace(&mut self.mouse.trail, pointer);
        let (Some(button), Some(to)) = (self.mouse.drag, pointer) else {
            return;
        };
        let (state, view) = self.parts();
        for point in from.unwrap_or(to).line_to(to) {
            match view.level_cell(point, &state.document) {
                Some(cell) if button == Key::MouseLeft => state.document.paint(cell, state.brush),
                Some(cell) => state.brush = state.document.tile(cell).unwrap_or(state.brush),
                None => {}
            }
        }
    }
}
