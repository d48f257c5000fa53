//! Lines, ellipses, polygons, and scaled and rotated art on any [`Canvas`], which is what an
//! interface is drawn on. All are drawn through the canvas's own fills and blits.

use std::sync::LazyLock;

use super::surface::Canvas;
use crate::geom::{Point, Rect, Screen};
use crate::raster::{Art, Blit, Color, Ellipse, Shape, Transform, TransformedPicture};

/// A VGA palette has six bits a channel and cannot hold this colour. So a canvas that can show it
/// exactly is a true-colour one.
const TRUE_COLOR_PROBE: Color = Color::rgb(1, 2, 3);

/// A canvas's fills do not blend, but its blits do. So one pixel is blended by blitting this art,
/// tinted to the pixel's colour.
static WHITE_PIXEL: LazyLock<Art> = LazyLock::new(|| Art::from_text("#", &[('#', Color::WHITE)]));

/// More ways to draw, which every [`Canvas`] has once this trait is imported.
///
/// Each method covers the same pixels as the one of that name on a
/// [`Bitmap`](crate::raster::Bitmap), where the rules are given.
///
/// ```
/// use modex::geom::{Point, Size};
/// use modex::raster::{Bitmap, Color};
/// use modex::ui::{Canvas, CanvasExt, Magnified};
///
/// fn draw_clock(canvas: &mut dyn Canvas) {
///     let centre = Point::new(20, 20);
///     canvas.draw_circle(centre, 16, Color::WHITE);
///     canvas.draw_line(centre, Point::new(20, 8), Color::WHITE);
/// }
///
/// let mut frame = Bitmap::new(Size::new(80, 80));
/// draw_clock(&mut Magnified::new(frame.view_mut(), 2));
/// assert_eq!(frame.get(Point::new(41, 17)), Some(Color::WHITE));
/// ```
pub trait CanvasExt: Canvas {
    /// Draws a line one pixel thick, with both of its ends.
    #[doc(alias = "fg_draw", alias = "fg_drawrel")]
    fn draw_line(&mut self, from: Point<Screen>, to: Point<Screen>, color: Color) {
        draw_shape(self, Shape::Line { from, to }, color);
    }

    /// Draws the outermost pixels of the circle that [`fill_circle`](Self::fill_circle) fills.
    #[doc(alias = "fg_circle")]
    fn draw_circle(&mut self, centre: Point<Screen>, radius: u32, color: Color) {
        draw_shape(self, Shape::EllipseOutline(Ellipse::circle(centre.cast(), radius)), color);
    }

    /// Fills the circle that reaches `radius` pixels to each side of the pixel `centre`.
    #[doc(alias = "fg_circlef")]
    fn fill_circle(&mut self, centre: Point<Screen>, radius: u32, color: Color) {
        draw_shape(self, Shape::FilledEllipse(Ellipse::circle(centre.cast(), radius)), color);
    }

    /// Draws the outermost pixels of the ellipse that just fits in `area`.
    #[doc(alias = "fg_ellipse")]
    fn draw_ellipse(&mut self, area: Rect<Screen>, color: Color) {
        draw_shape(self, Shape::EllipseOutline(Ellipse::inside(area.cast())), color);
    }

    /// Fills the ellipse that just fits in `area`.
    #[doc(alias = "fg_ellipsef")]
    fn fill_ellipse(&mut self, area: Rect<Screen>, color: Color) {
        draw_shape(self, Shape::FilledEllipse(Ellipse::inside(area.cast())), color);
    }

    /// Draws a line from each of `corners` to the next, and from the last back to the first.
    #[doc(alias = "fg_polygon", alias = "fg_polyline")]
    fn draw_polygon(&mut self, corners: &[Point<Screen>], color: Color) {
        draw_shape(self, Shape::PolygonOutline(corners), color);
    }

    /// Fills a polygon by the even-odd rule, its outline included.
    #[doc(alias = "fg_polyfill")]
    fn fill_polygon(&mut self, corners: &[Point<Screen>], color: Color) {
        draw_shape(self, Shape::FilledPolygon(corners), color);
    }

    /// A [`blit`](Canvas::blit) that scales and rotates `art`, and puts its pivot at `at`. The
    /// flip of `style` comes first.
    #[doc(alias = "fg_scale", alias = "fg_rotate", alias = "rotozoom")]
    fn blit_transformed(
        &mut self,
        art: &Art,
        at: Point<Screen>,
        style: Blit,
        transform: Transform,
    ) {
        let Some(picture) =
            TransformedPicture::new(art.colors(), style.flip(), at.cast(), transform)
        else {
            return;
        };
        let matching = ColorMatching::of(self, art, style);
        for span in picture.spans(self.size().bounds().cast()) {
            let pixel_at = |x: i32| picture.pixel_at(Point::new(x, span.top));
            let mut left = span.left;
            while left < span.right {
                let color = pixel_at(left);
                let change = (left + 1..span.right).find(|&x| pixel_at(x) != color);
                let right = change.unwrap_or(span.right);
                let run = Rect::from_edges(left, span.top, right, span.bottom);
                matching.draw_run(self, run, color.tinted(style.tint()));
                left = right;
            }
        }
    }
}

impl<C: Canvas + ?Sized> CanvasExt for C {}

fn draw_shape<C: Canvas + ?Sized>(canvas: &mut C, shape: Shape<'_, Screen>, color: Color) {
    shape.rasterise(canvas.size().bounds(), |span| canvas.fill_rect(span, color));
}

/// How a canvas's own blit would show the colours of some art. Transformed art must look the same.
#[derive(Clone, Copy)]
enum ColorMatching {
    /// The canvas is true colour, so each colour shows as it is.
    Exact,
    /// The canvas has a palette and the art is opaque. Each colour becomes the nearest entry, as it
    /// does in a fill.
    AnyEntry,
    /// The canvas has a palette and the art may have holes. No colour may become the key, the entry
    /// that stands for transparent. Only a blit avoids that entry, so no fill is used.
    AnyButKey,
}

impl ColorMatching {
    fn of<C: Canvas + ?Sized>(canvas: &C, art: &Art, style: Blit) -> Self {
        if canvas.nearest(TRUE_COLOR_PROBE) == TRUE_COLOR_PROBE {
            Self::Exact
        } else if art.is_solid_in(style) {
            Self::AnyEntry
        } else {
            Self::AnyButKey
        }
    }

    /// Draws a run of the art's pixels that all have one colour. A fill is the faster way.
    fn draw_run<C: Canvas + ?Sized>(self, canvas: &mut C, run: Rect<Screen>, color: Color) {
        if color.is_transparent() {
            return;
        }
        match self {
            Self::Exact if color.alpha() == u8::MAX => canvas.fill_rect(run, color),
            Self::AnyEntry => canvas.fill_rect(run, color.through_dac()),
            Self::Exact | Self::AnyButKey => {
                for point in run.points() {
                    canvas.blit(&WHITE_PIXEL, point, Blit::BLENDED.tinted(color));
                }
            }
        }
    }
}
