//! The inspector's buttons, and their keys.
//!
//! A call is one operation on the emulated video card, such as copying a tile.

use super::layout::Layout;
use crate::geom::{Point, Screen};
use crate::input::Key;
use crate::ui::{Button, ButtonRow};

/// The room at the bottom of the readouts for the lesson's buttons.
pub(super) const LESSON_BUTTONS_HEIGHT: i32 = 17;
const TOOLBAR_CORNER: Point<Screen> = Point::new(4, 4);

/// Something that a button or a key asks of the inspector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Pause,
    Back,
    Call,
    Frame,
    Slow,
    SpeedOf1994,
    Planes,
    Strategy,
    Close,
    /// Starts the lesson, or goes on to its next step.
    Lesson,
    EndLesson,
}

/// The words that go with a control.
struct Caption {
    label: &'static str,
    /// The control's key, as a US keyboard has it.
    key: &'static str,
    hint: &'static str,
}

impl Control {
    /// The controls of the toolbar, in its order.
    const ALL: [Self; 9] = [
        Self::Pause,
        Self::Back,
        Self::Call,
        Self::Frame,
        Self::Slow,
        Self::SpeedOf1994,
        Self::Planes,
        Self::Strategy,
        Self::Close,
    ];

    /// The control of the key in this place on a US keyboard, since other layouts lack these keys.
    /// The game and the editor use none of them. F8 is missing because the app itself takes it.
    pub(super) fn of_key(place: Key, shift: bool) -> Option<Self> {
        let control = match place {
            Key::Semicolon if shift => Self::SpeedOf1994,
            Key::Semicolon => Self::Pause,
            Key::LeftBracket if shift => Self::Slow,
            Key::LeftBracket => Self::Back,
            Key::RightBracket if shift => Self::Frame,
            Key::RightBracket => Self::Call,
            Key::Slash if shift => Self::Lesson,
            Key::F9 if shift => Self::Planes,
            Key::F9 => Self::Close,
            _ => return None,
        };
        Some(control)
    }

    /// What the control does and which key does that, for when the pointer is on its button.
    pub(super) fn hint(self) -> String {
        let caption = self.caption();
        format!("{} ({})", caption.hint, caption.key)
    }

    fn caption(self) -> Caption {
        let caption = |label, key, hint| Caption { label, key, hint };
        match self {
            Self::Pause => caption("Pause", ";", "Pause or resume"),
            Self::Back => caption("Back", "[", "Take back one call"),
            Self::Call => caption("Call", "]", "Make the next call"),
            Self::Frame => caption("Frame", "Shift+]", "Finish this frame, or run the next"),
            Self::Slow => caption("Slow", "Shift+[", "Run 4 or 16 times slower"),
            Self::SpeedOf1994 => caption("1994", "Shift+;", "Run as fast as an ISA card would"),
            Self::Planes => caption("Planes", "Shift+F9", "Show the four planes side by side"),
            Self::Strategy => caption("Strategy", "F8", "Change the blit strategy"),
            Self::Close => caption("Close", "F9", "Close the inspector"),
            Self::Lesson => caption("Lesson", "Shift+/", "Be shown how Mode X scrolls"),
            Self::EndLesson => caption("End", "Esc", "End the lesson"),
        }
    }
}

/// The buttons along the top of the readouts. They show their keys if there is room.
pub(super) fn toolbar(layout: &Layout, has_strategies: bool) -> ButtonRow<Control> {
    let mut toolbar = ButtonRow::new(TOOLBAR_CORNER);
    for control in
        Control::ALL.into_iter().filter(|&control| has_strategies || control != Control::Strategy)
    {
        let caption = control.caption();
        let key = if layout.has_wide_readouts() { caption.key } else { "" };
        toolbar = toolbar.button(Button::new(caption.label, control).with_value(key));
    }
    toolbar
}

/// The buttons at the bottom of the readouts, which start the lesson or lead through it.
pub(super) fn lesson_buttons(layout: &Layout, is_in_lesson: bool) -> ButtonRow<Control> {
    let height = (layout.readouts.size().height / layout.scale) as i32;
    let row = ButtonRow::new(Point::new(TOOLBAR_CORNER.x, height - LESSON_BUTTONS_HEIGHT));
    let button =
        |label, control: Control| Button::new(label, control).with_value(control.caption().key);
    if is_in_lesson {
        row.button(button("Next", Control::Lesson)).button(button("End", Control::EndLesson))
    } else {
        row.button(button("New to this? Take the lesson", Control::Lesson))
    }
}
