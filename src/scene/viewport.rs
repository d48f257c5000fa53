//! The one transform between a level's pixels and a window's.

use super::Zoom;
use crate::geom::{Point, Rect, Screen, Size, Window, World};
use crate::raster::{Axis, floor};

/// Where a window's top left corner is in a level, to a fraction of a pixel, and at what zoom.
/// A window pixel shows the level pixel under its middle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    left: f64,
    top: f64,
    zoom: Zoom,
}

impl Viewport {
    /// The view at zoom 1 whose top left is `origin`.
    pub fn at(origin: Point<World>) -> Self {
        Self { left: origin.x.into(), top: origin.y.into(), zoom: Zoom::ONE }
    }

    /// The view at zoom 1 that has `subject` in the middle of `screen`, or as near as keeps it inside
    /// `level`.
    pub fn following(subject: Point<World>, screen: Size<Screen>, level: Rect<World>) -> Self {
        Self::at(subject - screen.bounds().middle().cast()).clamped(level, screen.cast())
    }

    /// The view at another zoom, with the same top left.
    #[must_use]
    pub fn with_zoom(self, zoom: Zoom) -> Self {
        Self { zoom, ..self }
    }

    /// The view at another zoom, with the same spot of the level under `pivot`.
    #[must_use]
    pub fn zoomed_about(self, pivot: Point<Window>, zoom: Zoom) -> Self {
        let change = 1.0 / self.zoom.factor() - 1.0 / zoom.factor();
        self.moved_by(middle(pivot.x) * change, middle(pivot.y) * change).with_zoom(zoom)
    }

    /// The view moved by so many level pixels. A distance that is not finite counts as 0.
    #[must_use]
    pub fn moved_by(self, across: f64, down: f64) -> Self {
        let moved = |place: f64, by: f64| {
            Some(place + by).filter(|moved| moved.is_finite()).unwrap_or(place)
        };
        Self { left: moved(self.left, across), top: moved(self.top, down), ..self }
    }

    /// The nearest view in which a window of this size shows nothing beyond `level`. A level that
    /// is smaller than the window stays at its top left.
    #[must_use]
    pub fn clamped(self, level: Rect<World>, window: Size<Window>) -> Self {
        let clamp = |place: f64, first: i32, end: i32, length: u32| {
            place.min(f64::from(end) - f64::from(length) / self.zoom.factor()).max(first.into())
        };
        Self {
            left: clamp(self.left, level.left, level.right, window.width),
            top: clamp(self.top, level.top, level.bottom, window.height),
            ..self
        }
    }

    /// The level pixel that holds the window's top left corner.
    pub fn origin(self) -> Point<World> {
        Point::new(floor(self.left), floor(self.top))
    }

    /// The x and y of the window's top left corner, in level pixels.
    pub fn exact_origin(self) -> (f64, f64) {
        (self.left, self.top)
    }

    /// Window pixels to a level pixel.
    pub fn zoom(self) -> Zoom {
        self.zoom
    }

    /// The level pixel that is shown at `point`.
    pub fn locate(self, point: Point<Window>) -> Point<World> {
        Point::new(self.column(point.x), self.row(point.y))
    }

    /// The level pixels that a window of this size reaches.
    pub fn visible(self, window: Size<Window>) -> Rect<World> {
        Rect::spanning(self.origin(), self.locate(window.corner()))
    }

    /// The window pixels that show `area`.
    pub fn project(self, area: Rect<World>) -> Rect<Window> {
        let edge = |edge: i32, origin: f64| {
            ((f64::from(edge) - origin) * self.zoom.factor() - 0.5).ceil() as i32
        };
        let Rect { left, top, right, bottom, .. } = area;
        Rect::from_edges(
            edge(left, self.left),
            edge(top, self.top),
            edge(right, self.left),
            edge(bottom, self.top),
        )
    }

    /// The pixels of a window of this size that [`locate`](Self::locate) puts inside `area`.
    pub(crate) fn showing(self, area: Rect<World>, window: Size<Window>) -> Rect<Window> {
        // The estimate can be a pixel out, where an edge falls on a pixel's very middle.
        let first = |estimate: i32, end: i32, edge: i32, sample: fn(Self, i32) -> i32| {
            (estimate.saturating_sub(1).clamp(0, end)..end)
                .find(|&at| sample(self, at) >= edge)
                .unwrap_or(end)
        };
        let (near, end) = (self.project(area), window.corner());
        Rect::from_edges(
            first(near.left, end.x, area.left, Self::column),
            first(near.top, end.y, area.top, Self::row),
            first(near.right, end.x, area.right, Self::column),
            first(near.bottom, end.y, area.bottom, Self::row),
        )
    }

    /// The window pixels that cover any of `area`.
    pub(crate) fn touching(self, area: Rect<World>) -> Rect<Window> {
        let edge = |edge: i32, origin: f64| (f64::from(edge) - origin) * self.zoom.factor();
        let (near, far) = (
            |at, origin| floor(edge(at, origin) + 1e-6),
            |at, origin| -floor(1e-6 - edge(at, origin)),
        );
        Rect::from_edges(
            near(area.left, self.left),
            near(area.top, self.top),
            far(area.right, self.left),
            far(area.bottom, self.top),
        )
    }

    /// How `area` of the window lies on the level, across and down.
    pub(crate) fn axes(self, area: Rect<Window>) -> [Axis; 2] {
        let axis = |pixels, origin| Axis {
            pixels,
            origin,
            zoom: self.zoom.factor(),
            inside: f64::MIN..f64::MAX,
        };
        [axis(area.left..area.right, self.left), axis(area.top..area.bottom, self.top)]
    }

    #[inline]
    pub(crate) fn column(self, x: i32) -> i32 {
        floor(self.left + middle(x) / self.zoom.factor())
    }

    #[inline]
    pub(crate) fn row(self, y: i32) -> i32 {
        floor(self.top + middle(y) / self.zoom.factor())
    }
}

fn middle(pixel: i32) -> f64 {
    f64::from(pixel) + 0.5
}
