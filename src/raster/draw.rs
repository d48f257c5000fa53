//! Drawing shapes, flood fills, and scaled and rotated pictures on a bitmap.
//!
//! Each `fg_` alias is the name of a like call in the Fastgraph library, for the docs' search.

use std::cell::RefCell;

use super::bitmap::{Bitmap, BitmapRef};
use super::blit_style::Blit;
use super::flip::Flip;
use super::flood::flood;
use super::pixel::Pixel;
use super::shapes::{Ellipse, Shape};
use super::transform::{Transform, TransformedPicture};
use crate::geom::{Local, Point, Rect, Size};

/// Transformed pixels pass through a buffer of this length on the stack.
const BUFFER_LENGTH: usize = 128;

/// Shapes replace the pixels that they cover. A shape has the same pixels however it is clipped,
/// and takes time only for the rows that show.
impl<P: Pixel, M: AsRef<[P]> + AsMut<[P]>> Bitmap<P, M> {
    /// Draws a line one pixel thick, with both of its ends. Their order makes no difference.
    #[doc(alias = "fg_draw", alias = "fg_drawrel")]
    pub fn draw_line(&mut self, from: Point, to: Point, pixel: P) {
        self.draw_shape(Shape::Line { from, to }, pixel);
    }

    /// Draws the outermost pixels of the circle that [`fill_circle`](Self::fill_circle) fills.
    #[doc(alias = "fg_circle")]
    pub fn draw_circle(&mut self, centre: Point, radius: u32, pixel: P) {
        self.draw_shape(Shape::EllipseOutline(Ellipse::circle(centre, radius)), pixel);
    }

    /// Fills the circle that reaches `radius` pixels to each side of the pixel `centre`. A radius
    /// of 0 is that pixel alone.
    #[doc(alias = "fg_circlef")]
    pub fn fill_circle(&mut self, centre: Point, radius: u32, pixel: P) {
        self.draw_shape(Shape::FilledEllipse(Ellipse::circle(centre, radius)), pixel);
    }

    /// Draws the outermost pixels of the ellipse that [`fill_ellipse`](Self::fill_ellipse) fills.
    #[doc(alias = "fg_ellipse")]
    pub fn draw_ellipse(&mut self, area: Rect, pixel: P) {
        self.draw_shape(Shape::EllipseOutline(Ellipse::inside(area)), pixel);
    }

    /// Fills the ellipse that just fits in `area`: each pixel whose middle is inside it, and the
    /// middle rows and columns, so that even a thin one touches all four sides.
    #[doc(alias = "fg_ellipsef")]
    pub fn fill_ellipse(&mut self, area: Rect, pixel: P) {
        self.draw_shape(Shape::FilledEllipse(Ellipse::inside(area)), pixel);
    }

    /// Draws a line from each of `corners` to the next, and from the last back to the first.
    #[doc(alias = "fg_polygon", alias = "fg_polyline")]
    pub fn draw_polygon(&mut self, corners: &[Point], pixel: P) {
        self.draw_shape(Shape::PolygonOutline(corners), pixel);
    }

    /// Fills a polygon, its [outline](Self::draw_polygon) included. It may be concave or cross itself.
    ///
    /// The rule is even-odd: a pixel is inside if a ray from its middle crosses an odd number of
    /// edges. So a five-pointed star that is drawn in one stroke has a hole.
    #[doc(alias = "fg_polyfill")]
    pub fn fill_polygon(&mut self, corners: &[Point], pixel: P) {
        self.draw_shape(Shape::FilledPolygon(corners), pixel);
    }

    fn draw_shape(&mut self, shape: Shape<'_, Local>, pixel: P) {
        shape.rasterise(self.bounds(), |span| self.fill_rect(span, pixel));
    }

    /// Sets the pixels that equal the one at `start`, and are joined to it by their sides. The fill
    /// never passes between the pixels of a shape's outline. Unlike other drawing, it allocates.
    #[doc(alias = "fg_paint", alias = "fg_flood")]
    pub fn flood_fill(&mut self, start: Point, pixel: P) {
        let bounds = self.bounds();
        // The flood reads and writes by turns, through two closures.
        let bitmap = RefCell::new(self);
        flood(
            start,
            bounds,
            |point| bitmap.borrow().get(point),
            |y, columns| {
                let span = Rect::from_edges(columns.start, y, columns.end, y + 1);
                bitmap.borrow_mut().fill_rect(span, pixel);
            },
        );
    }

    /// A [`blit`](Self::blit) that scales and rotates `source`, and puts its pivot at `at`. The
    /// flip of `style` comes first. [`Transform`] has an example.
    #[doc(alias = "fg_scale", alias = "fg_rotate", alias = "rotozoom")]
    pub fn blit_transformed(
        &mut self,
        source: BitmapRef<'_, P>,
        at: Point,
        style: Blit,
        transform: Transform,
    ) {
        let Some(picture) = TransformedPicture::new(source, style.flip(), at, transform) else {
            return;
        };
        // The picture has taken the flip, so the rows that it gives need none.
        let unflipped = style.flipped(Flip::NONE);
        let mut buffer = [P::zeroed(); BUFFER_LENGTH];
        // Each span is one row high.
        for span in picture.spans(self.bounds()) {
            for left in (span.left..span.right).step_by(BUFFER_LENGTH) {
                let length = BUFFER_LENGTH.min(span.right.abs_diff(left) as usize);
                let pixels = &mut buffer[..length];
                for (pixel, x) in pixels.iter_mut().zip(left..span.right) {
                    *pixel = picture.pixel_at(Point::new(x, span.top));
                }
                let row = BitmapRef::from_pixels(pixels, Size::new(length as u32, 1));
                let row = row.expect("the buffer was cut to that length");
                self.blit(row, Point::new(left, span.top), unflipped);
            }
        }
    }
}
