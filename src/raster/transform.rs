//! Scaling and rotating a picture: what a caller asks for, and which pixels that puts where.

use super::bitmap::BitmapRef;
use super::flip::Flip;
use super::pixel::Pixel;
use crate::geom::{Point, Rect, Size};

/// Sines and cosines are rounded to a whole number of steps, with this many in 1. That makes
/// quarter turns exact, and hides the last bit, in which maths libraries differ.
const SINE_STEPS: f64 = (1u64 << 32) as f64;
/// No two pixels are this far apart, so a longer distance is cut to it and no sum overflows.
const MAX_DISTANCE: f64 = (1u64 << 40) as f64;

/// How a picture is scaled, and then rotated, about a pivot.
///
/// Each pixel that is drawn shows the source pixel under its middle. So a whole scale repeats
/// pixels exactly, and quarter turns give the same picture as a [`Flip`]. A scale of zero draws
/// nothing, and so does any number that is not finite.
///
/// ```
/// use modex::geom::{Point, Size};
/// use modex::raster::{Bitmap, Blit, Transform};
///
/// let arrow = Bitmap::from_pixels([1u8, 2], Size::new(2, 1)).expect("two pixels");
/// let mut picture = Bitmap::new(Size::new(2, 4));
/// // Twice the size and pointing down, with its middle at the middle of the picture.
/// let transform = Transform::NONE.scaled(2.0, 2.0).rotated(90.0).about(1.0, 0.5);
/// picture.blit_transformed(arrow.view(), Point::new(1, 2), Blit::KEYED, transform);
/// assert_eq!(picture.pixels(), [1, 1, 1, 1, 2, 2, 2, 2]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    scale: Vector,
    degrees: f64,
    pivot: Vector,
}

/// A pair of scale factors, or a position in pixels that need not be whole.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Vector {
    x: f64,
    y: f64,
}

impl Transform {
    /// The picture as it is, with its top left as the pivot.
    pub const NONE: Self =
        Self { scale: Vector { x: 1.0, y: 1.0 }, degrees: 0.0, pivot: Vector { x: 0.0, y: 0.0 } };

    /// This transform with these scale factors instead of its own. A negative one mirrors.
    #[must_use]
    pub const fn scaled(self, across: f64, down: f64) -> Self {
        Self { scale: Vector { x: across, y: down }, ..self }
    }

    /// This transform with a clockwise turn of so many `degrees` instead of its own.
    #[must_use]
    pub const fn rotated(self, degrees: f64) -> Self {
        Self { degrees, ..self }
    }

    /// This transform with its pivot so many source pixels from the top left corner of the picture,
    /// once that is flipped. The middle of a picture of 16x16 is at (8, 8).
    #[must_use]
    pub const fn about(self, x: f64, y: f64) -> Self {
        Self { pivot: Vector { x, y }, ..self }
    }

    fn can_be_drawn(&self) -> bool {
        let numbers = [self.scale.x, self.scale.y, self.degrees, self.pivot.x, self.pivot.y];
        let has_area = self.scale.x != 0.0 && self.scale.y != 0.0;
        has_area && numbers.iter().all(|number| number.is_finite())
    }
}

/// The default is [`Transform::NONE`].
impl Default for Transform {
    fn default() -> Self {
        Self::NONE
    }
}

/// A flipped and transformed picture, with its pivot on the top left corner of the pixel `at`.
///
/// A pixel depends only on its distance from `at`, so clipping and moving change no pixel.
pub(crate) struct TransformedPicture<'a, P> {
    source: BitmapRef<'a, P>,
    flip: Flip,
    flipped_size: Size,
    at: Point,
    transform: Transform,
    sine: f64,
    cosine: f64,
}

impl<'a, P: Pixel> TransformedPicture<'a, P> {
    /// Gives `None` for a transform that draws nothing.
    pub(crate) fn new(
        source: BitmapRef<'a, P>,
        flip: Flip,
        at: Point,
        transform: Transform,
    ) -> Option<Self> {
        if !transform.can_be_drawn() {
            return None;
        }
        let radians = (transform.degrees % 360.0).to_radians();
        Some(Self {
            source,
            flip,
            flipped_size: flip.size(source.size()),
            at,
            transform,
            sine: (radians.sin() * SINE_STEPS).round() / SINE_STEPS,
            cosine: (radians.cos() * SINE_STEPS).round() / SINE_STEPS,
        })
    }

    /// What the picture covers inside `clip`, as at most one rectangle for each row.
    pub(crate) fn spans(&self, clip: Rect) -> impl Iterator<Item = Rect> {
        let area = self.bounding_box().intersect(clip);
        (area.top..area.bottom).filter_map(move |y| {
            // The picture is convex, so it covers everything between these two columns.
            let is_covered = |&x: &i32| self.covers(Point::new(x, y));
            let first = (area.left..area.right).find(is_covered)?;
            let last = (first..area.right).rfind(is_covered)?;
            Some(Rect::from_edges(first, y, last + 1, y + 1))
        })
    }

    /// The source pixel that shows at `point`, which should be in one of the spans.
    #[inline]
    pub(crate) fn pixel_at(&self, point: Point) -> P {
        let place = self.place_in_picture(point);
        let flipped = Point::new(place.x as i32, place.y as i32);
        self.source.get(self.flip.source(flipped, self.source.size())).unwrap_or(P::zeroed())
    }

    fn covers(&self, point: Point) -> bool {
        let place = self.place_in_picture(point);
        (0.0..f64::from(self.flipped_size.width)).contains(&place.x)
            && (0.0..f64::from(self.flipped_size.height)).contains(&place.y)
    }

    /// Where the middle of the target's pixel `point` is in the flipped picture.
    #[inline]
    fn place_in_picture(&self, point: Point) -> Vector {
        let Transform { scale, pivot, .. } = self.transform;
        let across = f64::from(point.x) - f64::from(self.at.x) + 0.5;
        let down = f64::from(point.y) - f64::from(self.at.y) + 0.5;
        // Dividing is exact for a whole scale, where multiplying by its inverse is not.
        Vector {
            x: (across * self.cosine + down * self.sine) / scale.x + pivot.x,
            y: (down * self.cosine - across * self.sine) / scale.y + pivot.y,
        }
    }

    /// A rectangle of the target that holds the picture's four corners, with a pixel to spare.
    fn bounding_box(&self) -> Rect {
        let Transform { scale, pivot, .. } = self.transform;
        let mut least = Vector { x: f64::INFINITY, y: f64::INFINITY };
        let mut most = Vector { x: f64::NEG_INFINITY, y: f64::NEG_INFINITY };
        for x in [0.0, f64::from(self.flipped_size.width)] {
            for y in [0.0, f64::from(self.flipped_size.height)] {
                let across = ((x - pivot.x) * scale.x).clamp(-MAX_DISTANCE, MAX_DISTANCE);
                let down = ((y - pivot.y) * scale.y).clamp(-MAX_DISTANCE, MAX_DISTANCE);
                let corner = Vector {
                    x: across * self.cosine - down * self.sine + f64::from(self.at.x),
                    y: across * self.sine + down * self.cosine + f64::from(self.at.y),
                };
                least = Vector { x: least.x.min(corner.x), y: least.y.min(corner.y) };
                most = Vector { x: most.x.max(corner.x), y: most.y.max(corner.y) };
            }
        }
        // An edge beyond the range of an `i32` stops at its end, since the casts saturate.
        Rect::from_edges(
            (least.x.floor() - 1.0) as i32,
            (least.y.floor() - 1.0) as i32,
            (most.x.ceil() + 1.0) as i32,
            (most.y.ceil() + 1.0) as i32,
        )
    }
}
