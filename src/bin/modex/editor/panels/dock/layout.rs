//! The dock's tabs and buttons, and where its parts lie. Lengths are in pixels of its own canvas.

use modex::classic::SCREEN;
use modex::geom::{Point, Rect, Screen, Size, Window};
use modex::screen::ZoomDirection;

use crate::editor::command::Command;

pub(super) const LINE: i32 = 12;
/// A narrower dock has no room for its tabs.
const LEAST_WIDTH: u32 = 140;
/// Text is as large as leaves the dock at least this high.
const LEAST_HEIGHT: u32 = 360;
const MOST_USUAL_SCALE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tab {
    Tiles,
    Terrain,
    Objects,
    Layers,
    Properties,
    Levels,
}

/// The tabs of the upper pane and of the lower one, with their names.
pub(super) const PANES: [[(Tab, &str); 3]; 2] = [
    [(Tab::Tiles, "Tiles"), (Tab::Terrain, "Terrain"), (Tab::Objects, "Objects")],
    [(Tab::Layers, "Layers"), (Tab::Properties, "Details"), (Tab::Levels, "Game")],
];

/// What a click on a part of the dock does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Run(Command),
    Show {
        pane: usize,
        tab: Tab,
    },
    /// Shows the sheet so many places on.
    TurnSheet(isize),
    ZoomSheet(ZoomDirection),
}

pub(super) struct Hotspot {
    pub(super) area: Rect<Screen>,
    pub(super) action: Action,
    pub(super) tip: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Layout {
    /// Where the dock is in the window.
    pub(super) area: Rect<Window>,
    /// How many window pixels lie along one of the canvas.
    pub(super) scale: u32,
}

/// The dock's width in a `window` whose other panels are magnified by `scale`. It is 0 if there is no room.
pub(super) fn width_in(window: Size<Window>, scale: u32) -> u32 {
    let width = (window.width * 3 / 10).min(window.width.saturating_sub(SCREEN.width * scale));
    if width < LEAST_WIDTH { 0 } else { width }
}

impl Layout {
    pub(super) fn new(area: Rect<Window>) -> Self {
        let size = area.size();
        // A full HD window is better used for more rows than for larger letters.
        let by_height = (size.height / (LEAST_HEIGHT * 4 / 3)).max(MOST_USUAL_SCALE);
        Self { area, scale: by_height.min(size.width / LEAST_WIDTH).max(1) }
    }

    pub(super) fn canvas(self) -> Size<Screen> {
        let size = self.area.size();
        Size::new(size.width / self.scale.max(1), size.height / self.scale.max(1))
    }

    pub(super) fn locate(self, point: Point<Window>) -> Point<Screen> {
        (point - self.area.origin()).cell(Size::new(self.scale.max(1), self.scale.max(1))).cast()
    }

    /// The row of tabs of the pane with this number, and all that is under it.
    pub(super) fn pane(self, number: usize) -> Rect<Screen> {
        let end = self.canvas().corner();
        let split = end.y * 3 / 5;
        if number == 0 {
            Rect::from_edges(1, 0, end.x, split)
        } else {
            Rect::from_edges(1, split, end.x, end.y)
        }
    }

    /// The pane without its tabs.
    pub(super) fn body(self, number: usize) -> Rect<Screen> {
        let pane = self.pane(number);
        Rect::from_edges(pane.left, pane.top + LINE + 1, pane.right, pane.bottom)
    }

    /// The pixels of the dock that show the sheet, under its row of buttons.
    pub(super) fn sheet(self) -> Rect {
        let body = self.body(0);
        let scale = self.scale as i32;
        Rect::from_edges(
            body.left * scale,
            (body.top + LINE) * scale,
            body.right * scale,
            body.bottom * scale,
        )
    }
}
