//! Part of the window that shows part of something larger, with marks on it.

use crate::geom::{Point, Rect, Size, Space, Window};
use crate::raster::{BitmapMut, Color, Font};
use crate::ui::{Canvas, Magnified, Theme};

/// How `shown` fills the top left of a part of the window, keeping its shape.
#[derive(Clone, Copy)]
pub(super) struct Pane<S> {
    room: Rect<Window>,
    shown: Rect<S>,
    zoom: f64,
}

impl<S: Space> Pane<S> {
    pub(super) fn new(room: Rect<Window>, shown: Rect<S>) -> Self {
        let fit = |room: u32, shown: u32| f64::from(room) / f64::from(shown.max(1));
        let (outer, inner) = (room.size(), shown.size());
        let zoom = fit(outer.width, inner.width).min(fit(outer.height, inner.height));
        Self { room, shown, zoom }
    }

    pub(super) fn area(&self) -> Rect<Window> {
        self.project(self.shown).intersect(self.room)
    }

    pub(super) fn locate(&self, point: Point<Window>) -> Option<Point<S>> {
        self.area().contains(point).then(|| self.under(point - self.room.origin()))
    }

    fn under(&self, offset: Point<Window>) -> Point<S> {
        let along = |at: i32| ((f64::from(at) + 0.5) / self.zoom) as i32;
        let last = self.shown.size().corner() - Point::new(1, 1);
        self.shown.origin() + Point::new(along(offset.x), along(offset.y)).clamp(Point::ZERO, last)
    }

    /// Nothing that is there shrinks to nothing.
    fn project(&self, area: Rect<S>) -> Rect<Window> {
        let Rect { left, top, right, bottom, .. } = area - self.shown.origin();
        let [left, top, right, bottom] =
            [left, top, right, bottom].map(|edge| (f64::from(edge) * self.zoom).round() as i32);
        let least = Rect::new(left, top, 1, 1);
        Rect::from_edges(left, top, right, bottom).union(least) + self.room.origin()
    }

    pub(super) fn paint(
        &self,
        frame: &mut BitmapMut<'_, Color>,
        color: impl Fn(Point<S>) -> Color,
    ) {
        let mut target = frame.crop_mut(self.area().cast());
        let columns: Vec<_> =
            (0..target.bounds().right).map(|x| self.under(Point::new(x, 0)).x).collect();
        for (row, y) in target.rows_mut().zip(0..) {
            let y = self.under(Point::new(0, y)).y;
            row.iter_mut().zip(&columns).for_each(|(pixel, &x)| *pixel = color(Point::new(x, y)));
        }
    }

    pub(super) fn outline(
        &self,
        frame: &mut BitmapMut<'_, Color>,
        area: Rect<S>,
        color: Color,
        thickness: u32,
    ) {
        for side in
            self.project(area).outline(thickness as i32).into_iter().filter(|_| !area.is_empty())
        {
            frame.fill_rect(side.intersect(self.area()).cast(), color);
        }
    }

    /// `color` is translucent.
    pub(super) fn wash(&self, frame: &mut BitmapMut<'_, Color>, area: Rect<S>, color: Color) {
        let mut washed = frame.crop_mut(self.project(area).intersect(self.area()).cast());
        washed.rows_mut().flatten().for_each(|pixel| *pixel = color.over(*pixel));
    }

    /// A line between their middles.
    pub(super) fn join(&self, frame: &mut BitmapMut<'_, Color>, ends: [Rect<S>; 2], color: Color) {
        let [from, to] = ends.map(|end| self.project(end).middle());
        for dot in from.line_to(to) {
            frame.fill_rect(Rect::at(dot, Size::new(2, 2)).intersect(self.area()).cast(), color);
        }
    }

    /// With its top left at `at`.
    pub(super) fn label(
        &self,
        frame: &mut BitmapMut<'_, Color>,
        at: Point<S>,
        text: &str,
        color: Color,
        scale: u32,
    ) {
        let corner = self.project(Rect::spanning(at, at)).origin();
        let size = Size::new((Font::NARROW.width(text) + 3) * scale, (Font::HEIGHT + 3) * scale);
        let mut canvas = Magnified::new(
            frame.crop_mut(Rect::at(corner, size).intersect(self.room).cast()),
            scale,
        );
        canvas.fill_rect(canvas.size().bounds(), Theme::of(&canvas).paper);
        canvas.print(text, Point::new(2, 2), Font::NARROW, color);
    }
}
