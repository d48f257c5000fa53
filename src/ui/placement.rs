//! Where a box lies on a canvas of any size.

use crate::geom::{Point, Rect, Screen, Size};

/// Where a [`Panel`](super::Panel) or a [`TextBox`](super::TextBox) lies. Distances are in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Placement {
    /// In the middle. A box that is too large keeps its top left on the canvas.
    Middle,
    /// Centred across, and this far below the middle if there is room.
    BelowMiddle(i32),
    /// Centred across, and this far below the top edge.
    Top(i32),
    /// On the bottom edge, and this far from the left edge if there is room.
    BottomLeft(i32),
    /// With its top left at this point, or as near to it as keeps the box on the canvas.
    At(Point<Screen>),
}

impl Placement {
    /// The area of a box of this `size` on a canvas of the size `canvas`.
    pub fn area(self, size: Size<Screen>, canvas: Size<Screen>) -> Rect<Screen> {
        let spare = canvas.corner() - size.corner();
        let middle = Point::new(spare.x / 2, spare.y / 2);
        let on_canvas = |corner: Point<Screen>| corner.clamp(Point::ZERO, spare);
        let corner = match self {
            Self::Middle => on_canvas(middle),
            Self::BelowMiddle(drop) => {
                let lowered = on_canvas(middle + Point::new(0, drop));
                Point::new(middle.x, lowered.y)
            }
            Self::Top(top) => Point::new(middle.x, top),
            Self::BottomLeft(left) => on_canvas(Point::new(left, spare.y)),
            Self::At(corner) => on_canvas(corner),
        };
        Rect::at(corner, size)
    }
}
