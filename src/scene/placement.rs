//! Where a window's pixels lie on a level, in a form that rounds alike in every frame.
//!
//! A kept picture can be used again only if a move by whole window pixels leaves each pixel's
//! arithmetic as it was. So those whole pixels are an integer, which is added before any rounding.

use super::exact_point::ExactPoint;
use super::zoom::Zoom;
use crate::geom::{Point, Rect, Window, World};
use crate::raster::{Axis, floor};

/// A window pixel that an area covers less of than this does not count as touched.
const LEAST_OVERLAP: f64 = 1e-6;
/// No level reaches this many window pixels from its corner, and offsets within it cannot overflow.
const FARTHEST_OFFSET: f64 = (1 << 29) as f64;

/// The window's top left is `offset` window pixels past `anchor`, which is a place in the level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Placement {
    anchor: ExactPoint,
    offset: Point<Window>,
    zoom: Zoom,
}

impl Placement {
    /// The window's top left is exactly at `corner`.
    pub(super) fn exact(corner: ExactPoint, zoom: Zoom) -> Self {
        let is_whole = |value: f64| f64::from(value as i32) == value;
        if is_whole(zoom.factor())
            && is_whole(corner.x)
            && is_whole(corner.y)
            && let Some(snapped) = Self::snapped(corner, zoom)
        {
            return snapped;
        }
        Self { anchor: corner, offset: Point::ZERO, zoom }
    }

    /// The window's top left is the whole number of window pixels from the level's that is nearest
    /// to `corner`. There is none for a corner that is far beyond any level.
    pub(super) fn snapped(corner: ExactPoint, zoom: Zoom) -> Option<Self> {
        let x = corner.x * zoom.factor();
        let y = corner.y * zoom.factor();
        if x.abs().max(y.abs()) > FARTHEST_OFFSET {
            return None;
        }
        let offset = Point::new(floor(x + 0.5), floor(y + 0.5));
        Some(Self { anchor: ExactPoint::default(), offset, zoom })
    }

    pub(super) fn corner(self) -> ExactPoint {
        let zoom = self.zoom.factor();
        self.anchor.moved_by(f64::from(self.offset.x) / zoom, f64::from(self.offset.y) / zoom)
    }

    pub(crate) fn zoom(self) -> Zoom {
        self.zoom
    }

    /// The placement of the same window on a picture whose top left is at `place` in the level.
    pub(crate) fn on_picture_at(self, place: ExactPoint) -> Self {
        Self { anchor: self.anchor.moved_by(-place.x, -place.y), ..self }
    }

    /// The level pixel under the middle of the window's pixel `point`.
    #[inline]
    pub(crate) fn locate(self, point: Point<Window>) -> Point<World> {
        let along = |anchor: f64, offset: i32, pixel: i32| {
            floor(anchor + (f64::from(pixel) + f64::from(offset) + 0.5) / self.zoom.factor())
        };
        let x = along(self.anchor.x, self.offset.x, point.x);
        let y = along(self.anchor.y, self.offset.y, point.y);
        Point::new(x, y)
    }

    /// The window pixels whose middles are in `area`.
    pub(super) fn project(self, area: Rect<World>) -> Rect<Window> {
        let first_middle_past = |place: f64| (place - 0.5).ceil() as i32;
        self.rounded(area, first_middle_past, first_middle_past)
    }

    /// The window pixels that cover any of `area`.
    #[inline]
    pub(crate) fn touching(self, area: Rect<World>) -> Rect<Window> {
        let round_down = |place: f64| floor(place + LEAST_OVERLAP);
        let round_up = |place: f64| -floor(LEAST_OVERLAP - place);
        self.rounded(area, round_down, round_up)
    }

    /// How `area` of the window lies on the level, across and down.
    pub(crate) fn axes(self, area: Rect<Window>) -> [Axis; 2] {
        let zoom = self.zoom.factor();
        let axis = |pixels, origin| Axis { pixels, origin, zoom, inside: f64::MIN..f64::MAX };
        let area = area + self.offset;
        [axis(area.left..area.right, self.anchor.x), axis(area.top..area.bottom, self.anchor.y)]
    }

    /// `area` in window pixels, with its near and its far edges rounded in these ways.
    #[inline]
    fn rounded(
        self,
        area: Rect<World>,
        round_start: impl Fn(f64) -> i32,
        round_end: impl Fn(f64) -> i32,
    ) -> Rect<Window> {
        let scaled = |edge: i32, anchor: f64| (f64::from(edge) - anchor) * self.zoom.factor();
        let from_anchor = Rect::from_edges(
            round_start(scaled(area.left, self.anchor.x)),
            round_start(scaled(area.top, self.anchor.y)),
            round_end(scaled(area.right, self.anchor.x)),
            round_end(scaled(area.bottom, self.anchor.y)),
        );
        from_anchor - self.offset
    }
}
