//! The one transform between a level's pixels and a window's.
//!
//! Modern mode shows a view at any zoom and from any fraction of a pixel. Classic mode shows it at
//! zoom 1 and from a whole pixel, so a viewport keeps a corner for each.

use super::exact_point::ExactPoint;
use super::following::WholeEdge;
use super::placement::Placement;
use super::zoom::Zoom;
use crate::geom::{Point, Rect, Screen, Size, Window, World};

/// A view that passes an edge of the level by less than this many level pixels is inside it.
const EDGE_TOLERANCE: f64 = 1e-6;

/// Where a window's top left corner is in a level, to a fraction of a pixel, and at what zoom.
/// A window pixel shows the level pixel under its middle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    corner: ExactPoint,
    /// The corner that classic mode rounds down. Only a camera makes it differ from `corner`.
    classic_corner: ExactPoint,
    followed: Followed,
    /// The corner and the zoom, in the form that modern mode draws from.
    placement: Placement,
    is_snapped: bool,
}

/// The middle of a camera's subject, and the axes on which the classic corner keeps in step with it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Followed {
    pub(super) middle: ExactPoint,
    pub(super) across: bool,
    pub(super) down: bool,
}

impl Viewport {
    /// The view at zoom 1 whose top left is `origin`.
    pub fn at(origin: Point<World>) -> Self {
        let corner = ExactPoint::from(origin);
        Self { classic_corner: corner, ..Self::default() }.placed(corner, Zoom::ONE)
    }

    /// The view at zoom 1 that has `subject` in the middle of `screen`, or as near as keeps it inside
    /// `level`.
    pub fn following(subject: Point<World>, screen: Size<Screen>, level: Rect<World>) -> Self {
        Self::at(subject - screen.bounds().middle().cast()).clamped(level, screen.cast())
    }

    /// The view at another zoom, with the same top left.
    #[must_use]
    pub fn with_zoom(self, zoom: Zoom) -> Self {
        self.placed(self.corner, zoom)
    }

    /// The view at another zoom, with the same spot of the level under `pivot`.
    #[must_use]
    pub fn zoomed_about(self, pivot: Point<Window>, zoom: Zoom) -> Self {
        let change = 1.0 / self.zoom().factor() - 1.0 / zoom.factor();
        self.moved_by(middle(pivot.x) * change, middle(pivot.y) * change).with_zoom(zoom)
    }

    /// The view moved by so many level pixels. A distance that is not finite counts as 0.
    #[must_use]
    pub fn moved_by(self, across: f64, down: f64) -> Self {
        let classic_corner = self.classic_corner.moved_by(across, down);
        Self { classic_corner, ..self }.placed(self.corner.moved_by(across, down), self.zoom())
    }

    /// The nearest view that is a whole number of window pixels from the level's top left. Layers
    /// with parallax are then snapped too, each by itself. Classic mode shows what it did.
    ///
    /// Only between snapped views can the [`scroll`](crate::modern::ModernStrategy::Scroll)
    /// strategy keep a frame. Snap last, since a move or a zoom gives an exact view again.
    ///
    /// ```
    /// use modex::prelude::*;
    ///
    /// let view = Viewport::default().with_zoom(Zoom::new(4.0)?).moved_by(10.3, 0.0);
    /// assert_eq!(view.snapped().exact_origin(), (10.25, 0.0));
    /// # Ok::<(), modex::scene::ZoomError>(())
    /// ```
    #[must_use]
    pub fn snapped(self) -> Self {
        match Placement::snapped(self.corner, self.zoom()) {
            Some(placement) => {
                Self { corner: placement.corner(), placement, is_snapped: true, ..self }
            }
            None => self,
        }
    }

    /// A [`snapped`](Self::snapped) view that rounds back where rounding on would take a window of
    /// this size past the far edge of `level`, and so show a dark line there.
    #[must_use]
    pub fn snapped_inside(self, level: Rect<World>, window: Size<Window>) -> Self {
        let last = self.last_corner(level, window).moved_by(EDGE_TOLERANCE, EDGE_TOLERANCE);
        let nearest = self.snapped().corner;
        let pixel = self.zoom().factor().recip();
        let inside = |exact: f64, nearest: f64, last: f64| {
            if exact <= last && nearest > last { nearest - pixel } else { nearest }
        };
        let x = inside(self.corner.x, nearest.x, last.x);
        let y = inside(self.corner.y, nearest.y, last.y);
        self.placed(ExactPoint { x, y }, self.zoom()).snapped()
    }

    /// Whether the view was [`snapped`](Self::snapped), and not changed since.
    pub fn is_snapped(self) -> bool {
        self.is_snapped
    }

    /// The nearest view in which a window of this size shows nothing beyond `level`. A level that
    /// is smaller than the window stays at its top left.
    #[must_use]
    pub fn clamped(self, level: Rect<World>, window: Size<Window>) -> Self {
        let first = ExactPoint::from(level.origin());
        let last = self.last_corner(level, window);
        let classic_corner = self.classic_corner.clamp(first, last);
        // A view that an edge of the level has stopped does not move in step with a subject.
        let mut followed = self.followed;
        followed.across &= first.x < self.classic_corner.x && self.classic_corner.x <= last.x;
        followed.down &= first.y < self.classic_corner.y && self.classic_corner.y <= last.y;
        Self { classic_corner, followed, ..self }
            .placed(self.corner.clamp(first, last), self.zoom())
    }

    /// The view's top left in whole pixels, as classic mode shows it.
    ///
    /// This is the level pixel that holds the window's top left corner. A [`Camera`](super::Camera)
    /// at zoom 1 may choose a neighbour of that pixel, to keep its subject steady.
    pub fn origin(self) -> Point<World> {
        self.classic_corner.pixel()
    }

    /// The x and y of the window's top left corner, in level pixels.
    pub fn exact_origin(self) -> (f64, f64) {
        (self.corner.x, self.corner.y)
    }

    /// Window pixels to a level pixel.
    pub fn zoom(self) -> Zoom {
        self.placement.zoom()
    }

    /// The level pixel that is shown at `point`.
    pub fn locate(self, point: Point<Window>) -> Point<World> {
        self.placement.locate(point)
    }

    /// The level pixels that a window of this size reaches.
    pub fn visible(self, window: Size<Window>) -> Rect<World> {
        Rect::spanning(self.corner.pixel(), self.locate(window.corner()))
    }

    /// The window pixels that show `area`.
    pub fn project(self, area: Rect<World>) -> Rect<Window> {
        self.placement.project(area)
    }

    pub(crate) fn corner(self) -> ExactPoint {
        self.corner
    }

    pub(crate) fn placement(self) -> Placement {
        self.placement
    }

    /// The same view, with the whole pixels that a camera has chosen for classic mode.
    pub(super) fn with_whole_edges(self, left: WholeEdge, top: WholeEdge) -> Self {
        let classic_corner = ExactPoint::from(Point::new(left.pixel, top.pixel));
        let middle = ExactPoint { x: left.player, y: top.player };
        let followed = Followed { middle, across: left.is_in_step, down: top.is_in_step };
        Self { classic_corner, followed, ..self }
    }

    pub(super) fn followed(self) -> Followed {
        self.followed
    }

    /// The view that classic mode shows, for which `locate` and `project` are exact in that mode.
    pub(crate) fn on_whole_pixels(self) -> Self {
        Self { followed: self.followed, ..Self::at(self.origin()) }
    }

    /// The pixels of a window of this size that [`locate`](Self::locate) puts inside `area`.
    pub(crate) fn showing(self, area: Rect<World>, window: Size<Window>) -> Rect<Window> {
        let estimate = self.project(area);
        let end = window.corner();
        let column = |x: i32| self.locate(Point::new(x, 0)).x;
        let row = |y: i32| self.locate(Point::new(0, y)).y;
        Rect::from_edges(
            first_pixel_near(estimate.left, end.x, |x| column(x) >= area.left),
            first_pixel_near(estimate.top, end.y, |y| row(y) >= area.top),
            first_pixel_near(estimate.right, end.x, |x| column(x) >= area.right),
            first_pixel_near(estimate.bottom, end.y, |y| row(y) >= area.bottom),
        )
    }

    /// The view whose top left is exactly at `corner`. Its classic corner stays.
    fn placed(self, corner: ExactPoint, zoom: Zoom) -> Self {
        Self { corner, placement: Placement::exact(corner, zoom), is_snapped: false, ..self }
    }

    /// The corner that puts the bottom right of a window of this size on that of `level`.
    fn last_corner(self, level: Rect<World>, window: Size<Window>) -> ExactPoint {
        ExactPoint {
            x: f64::from(level.right) - f64::from(window.width) / self.zoom().factor(),
            y: f64::from(level.bottom) - f64::from(window.height) / self.zoom().factor(),
        }
    }
}

/// Two viewports are equal if they show the same part of a level in both modes.
impl PartialEq for Viewport {
    fn eq(&self, other: &Self) -> bool {
        self.corner == other.corner
            && self.zoom() == other.zoom()
            && self.origin() == other.origin()
    }
}

fn middle(pixel: i32) -> f64 {
    f64::from(pixel) + 0.5
}

/// The first window pixel that `is_past` an edge, or `end` if none before that is. `estimate` can
/// be a pixel out, where the edge falls on a pixel's very middle.
fn first_pixel_near(estimate: i32, end: i32, is_past: impl Fn(i32) -> bool) -> i32 {
    let start = estimate.saturating_sub(1).clamp(0, end);
    (start..end).find(|&pixel| is_past(pixel)).unwrap_or(end)
}
