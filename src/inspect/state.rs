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
    /// Only an app with a screen has strategies, and pages that the lesson can point out.
    pub(super) has_screen: bool,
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
    pub(super) fn new(input: &Input, has_screen: bool) -> Self {
        let layout = Layout::new(input.window());
        Self {
            layout,
            has_screen,
            toolbar: controls::toolbar(&layout, has_screen),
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
            self.toolbar = controls::toolbar(&layout, self.has_screen);
        }
    }

    /// The control whose button is at this pixel of the window.
    pub(super) fn control_at(&self, pixel: Point<Window>) -> Option<Control> {
        let point = self.layout.on_readouts(pixel)?;
        self.toolbar.at(point).or_else(|| self.lesson_buttons().at(point))
    }

    pub(super) fn lesson_buttons(&self) -> ButtonRow<Control> {
        if !self.has_screen {
            return ButtonRow::new(Point::ZERO);
        }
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
