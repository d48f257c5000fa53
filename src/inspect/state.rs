//! All that an open inspector shows. Its input changes this, and its drawing only reads it.

use super::controls::{self, Control};
use super::layout::Layout;
use super::lesson::Lesson;
use super::pace::Pace;
use super::recording::Recording;
use crate::geom::{Point, Window};
use crate::input::Input;
use crate::ui::{ButtonRow, Notice};

pub(super) struct InspectorState {
    pub(super) layout: Layout,
    pub(super) toolbar: ButtonRow<Control>,
    pub(super) pointer: Option<Point<Window>>,
    pub(super) pace: Pace,
    /// Whether video memory shows as Mode X's four planes side by side, each with every fourth
    /// pixel.
    pub(super) is_by_plane: bool,
    pub(super) recording: Recording,
    pub(super) lesson: Option<Lesson>,
    /// A notice that the app has not had a frame to show. It stays until the next frame.
    pub(super) notice: Notice,
}

impl InspectorState {
    pub(super) fn new(input: &Input) -> Self {
        let layout = Layout::new(input.window());
        Self {
            layout,
            toolbar: controls::toolbar(&layout),
            pointer: input.pointer(),
            pace: Pace::default(),
            is_by_plane: false,
            recording: Recording::default(),
            lesson: None,
            notice: Notice::new(|_| u32::MAX),
        }
    }

    /// Follows the window's size and the pointer.
    pub(super) fn follow(&mut self, input: &Input) {
        self.pointer = input.pointer();
        let layout = Layout::new(input.window());
        if layout != self.layout {
            self.layout = layout;
            self.toolbar = controls::toolbar(&layout);
        }
    }

    /// The control whose button is at this pixel of the window.
    pub(super) fn control_at(&self, pixel: Point<Window>) -> Option<Control> {
        let point = self.layout.on_readouts(pixel)?;
        self.toolbar.at(point).or_else(|| self.lesson_buttons().at(point))
    }

    pub(super) fn lesson_buttons(&self) -> ButtonRow<Control> {
        controls::lesson_buttons(&self.layout, self.lesson.is_some())
    }

    /// Whether the button of `control` is lit.
    pub(super) fn is_on(&self, control: Control) -> bool {
        match control {
            Control::Pause => self.pace.is_paused,
            Control::Slow => self.pace.slowdown() > 1,
            Control::SpeedOf1994 => self.pace.is_1994,
            Control::Planes => self.is_by_plane,
            _ => false,
        }
    }
}
