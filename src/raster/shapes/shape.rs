//! [`Shape`]: any line, ellipse or polygon. Bitmaps and the canvases of an interface both draw
//! shapes through it, and so get the same pixels.

use super::ellipse::Ellipse;
use super::line::Line;
use super::polygon;
use super::spans::Spans;
use crate::geom::{Point, Rect, Space};

/// Something to draw in one colour, in space `S`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape<'a, S: Space> {
    Line { from: Point<S>, to: Point<S> },
    EllipseOutline(Ellipse),
    FilledEllipse(Ellipse),
    PolygonOutline(&'a [Point<S>]),
    FilledPolygon(&'a [Point<S>]),
}

impl<S: Space> Shape<'_, S> {
    /// Calls `fill` with rectangles that cover the shape's pixels inside `clip`. Each is one pixel
    /// tall, and those of a polygon may overlap.
    pub(crate) fn rasterise(self, clip: Rect<S>, mut fill: impl FnMut(Rect<S>)) {
        let mut fill_in_space = |span: Rect| fill(span.cast());
        let mut spans = Spans::new(clip.cast(), &mut fill_in_space);
        match self {
            Self::Line { from, to } => Line::between(from.cast(), to.cast()).draw(&mut spans),
            Self::EllipseOutline(ellipse) => ellipse.outline(&mut spans),
            Self::FilledEllipse(ellipse) => ellipse.fill(&mut spans),
            Self::PolygonOutline(corners) => polygon::outline(corners, &mut spans),
            Self::FilledPolygon(corners) => polygon::fill(corners, &mut spans),
        }
    }
}
