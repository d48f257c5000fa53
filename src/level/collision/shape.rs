//! An obstacle that is not a whole cell: a polygon or a polyline, such as a slope or a half tile.

extern crate alloc;

use alloc::vec::Vec;

use super::edge::Edge;
use super::units::Fine;
use crate::geom::{Point, Rect};
use crate::level::attributes::Attributes;

/// A polygon or a polyline that acts on what touches it, as a cell with [`Attributes`] does.
///
/// With all of [`Attributes::SOLID`], its edges stop a box from either side. With
/// [`Attributes::SOLID_TOP`] and not all the others, they are one-way floors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    corners: Vec<Point<Fine>>,
    is_closed: bool,
    attributes: Attributes,
    bounds: Rect<Fine>,
}

impl Shape {
    /// The area inside `corners`, which may run either way round.
    pub fn polygon(corners: impl IntoIterator<Item = Point<Fine>>, attributes: Attributes) -> Self {
        Self { is_closed: true, ..Self::polyline(corners, attributes) }
    }

    /// The line through `corners`.
    pub fn polyline(
        corners: impl IntoIterator<Item = Point<Fine>>,
        attributes: Attributes,
    ) -> Self {
        let corners: Vec<_> = corners.into_iter().collect();
        let dots = corners.iter().map(|&corner| Rect::at(corner, Default::default()).inset(-1));
        let bounds = dots.fold(Rect::default(), Rect::union);
        Self { corners, is_closed: false, attributes, bounds }
    }

    /// The rectangle `area`.
    pub fn rectangle(area: Rect<Fine>, attributes: Attributes) -> Self {
        let top_right = Point::new(area.right, area.top);
        let bottom_left = Point::new(area.left, area.bottom);
        Self::polygon([area.origin(), top_right, area.end(), bottom_left], attributes)
    }

    /// The corners, in the order in which they were given.
    pub fn corners(&self) -> &[Point<Fine>] {
        &self.corners
    }

    /// Whether it is a polygon, and not a polyline.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// How the shape acts.
    pub fn attributes(&self) -> Attributes {
        self.attributes
    }

    /// A rectangle that is one step larger than the shape on every side, so that it is never empty.
    pub fn bounds(&self) -> Rect<Fine> {
        self.bounds
    }

    /// Whether some of the shape is inside `area`, or for a polygon, `area` is inside it.
    pub fn overlaps(&self, area: Rect<Fine>) -> bool {
        if !self.bounds.overlaps(area) {
            return false;
        }
        self.edges().any(|edge| edge.crosses(area)) || self.encloses(area.middle())
    }

    /// The edges that stop a box. Only the upper edges of a one-way polygon are floors.
    pub(super) fn barriers(&self) -> impl Iterator<Item = Edge> {
        let is_solid = self.attributes.contains(Attributes::SOLID);
        let is_floor = self.attributes.contains(Attributes::SOLID_TOP);
        let has_underside = self.is_closed && is_floor && !is_solid;
        let is_clockwise = has_underside && self.edges().map(Edge::area_under).sum::<i128>() < 0;
        self.edges().filter(move |edge| {
            let faces_up = !has_underside || edge.runs_right() == is_clockwise;
            is_solid || (is_floor && faces_up && !edge.is_steep())
        })
    }

    fn edges(&self) -> impl Iterator<Item = Edge> {
        let ends = self.corners.last().zip(self.corners.first()).filter(|_| self.is_closed);
        let sides = self.corners.iter().zip(self.corners.iter().skip(1));
        sides.chain(ends).map(|(&start, &end)| Edge { start, end })
    }

    /// Whether a line straight up from `point` leaves a polygon.
    fn encloses(&self, point: Point<Fine>) -> bool {
        let is_above = |edge: &Edge| edge.height_at(point.x).is_some_and(|y| y <= point.y);
        self.is_closed && self.edges().filter(is_above).count() % 2 == 1
    }
}
