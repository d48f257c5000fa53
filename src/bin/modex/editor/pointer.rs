//! What the editor remembers about the mouse from one event to the next.

use modex::geom::{Point, Size, Window};
use modex::input::Key;

use super::command::Command;
use super::panels::pixel_editor;

#[derive(Default)]
pub struct Pointer {
    pub has_moved: bool,
    pub held: Option<HeldButton>,
}

impl Pointer {
    /// Where a pointer that is `reported` counts as being. Until it first moves it is in the middle
    /// of the window, as in the 1994 editor that this one follows.
    pub fn place(
        &self,
        reported: Option<Point<Window>>,
        window: Size<Window>,
    ) -> Option<Point<Window>> {
        if reported.is_some() || self.has_moved {
            return reported;
        }
        Some(Size::new(window.width + 1, window.height + 1).bounds().middle())
    }
}

/// A button that is down. All of its drag goes to the target that it was pressed on.
#[derive(Clone, Copy)]
pub struct HeldButton {
    pub button: Key,
    pub target: Target,
    /// Where the drag last acted, unless it has just begun or the pointer has been away.
    pub last_point: Option<Point<Window>>,
}

/// What the pointer can be on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// The level, for the tool in hand.
    Level,
    /// The level, to be scrolled.
    Camera,
    Picker,
    Minimap,
    Dock,
    /// The sheet in the dock, to be scrolled.
    DockSheet,
    PixelEditor(pixel_editor::Part),
    /// The button of the bar that gives this command.
    Bar(Command),
}
