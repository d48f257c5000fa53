//! Scaling a sheet's tiles to the size of a map's cells, which a Tiled tileset may ask for.

use crate::geom::{Point, Rect, Size};
use crate::raster::{Art, Bitmap, Color};

/// The size that a sheet's tiles are drawn at.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fit {
    pub(crate) size: Size,
    /// Whether a tile keeps its proportions, and lies in the middle of that size.
    pub(crate) keeps_aspect: bool,
}

impl Fit {
    /// The part of the fitted size that a picture of size `own` fills.
    pub(crate) fn area(self, own: Size) -> Rect {
        if !self.keeps_aspect {
            return self.size.bounds();
        }
        let across = f64::from(self.size.width) / f64::from(own.width);
        let down = f64::from(self.size.height) / f64::from(own.height);
        let scaled = |side: u32| ((f64::from(side) * across.min(down)).round() as u32).max(1);
        let size: Size = Size::new(scaled(own.width), scaled(own.height));
        let spare = self.size.corner() - size.corner();
        Rect::at(Point::new(spare.x / 2, spare.y / 2), size)
    }

    pub(super) fn apply(self, art: Art) -> Art {
        if art.size() == self.size {
            return art;
        }
        let area = self.area(art.size());
        Art::new(Bitmap::from_fn(self.size, |pixel| {
            let source = stretched_source(pixel, area, art.size());
            art.colors().get(source).unwrap_or(Color::TRANSPARENT)
        }))
    }
}

/// The pixel that shows at `pixel`, of a picture of size `own` that is stretched over `area`.
pub(crate) fn stretched_source(pixel: Point, area: Rect, own: Size) -> Point {
    let along = |inside: i32, stretched: u32, own: u32| {
        let middle = 2 * i64::from(inside) + 1;
        (middle * i64::from(own)).div_euclid(2 * i64::from(stretched.max(1))) as i32
    };
    let inside = pixel - area.origin();
    let size = area.size();
    Point::new(along(inside.x, size.width, own.width), along(inside.y, size.height, own.height))
}
