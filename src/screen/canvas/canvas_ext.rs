//! Shapes and transformed art on any canvas, drawn through the canvas's own fills and blits.

use std::sync::LazyLock;

use super::surface::Canvas;
use crate::geom::{Point, Rect, Screen};
use crate::raster::{Art, Blit, Color, Ellipse, Flip, Placed, Shape, Transform};

/// A colour that six bits a channel cannot hold, so only a true-colour canvas shows it as it is.
const FINER_THAN_THE_DAC: Color = Color::rgb(1, 2, 3);

/// A canvas blends nothing but art, so a pixel that must blend is this one, tinted.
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
        let Some(placed) = Placed::new(art.colors(), style.flip(), at.cast(), transform) else {
            return;
        };
        let matching = ColorMatching::of(self, art, style);
        for span in placed.spans(self.size().bounds().cast()) {
            let pixel_at = |x: i32| placed.pixel_at(Point::new(x, span.top));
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
    /// Each colour shows as it is.
    Exact,
    /// Solid art gets the nearest entry of a palette, as a fill does.
    AnyEntry,
    /// Other art never gets the palette's key, which only a blit can see to.
    AnyButKey,
}

impl ColorMatching {
    fn of<C: Canvas + ?Sized>(canvas: &C, art: &Art, style: Blit) -> Self {
        if canvas.nearest(FINER_THAN_THE_DAC) == FINER_THAN_THE_DAC {
            Self::Exact
        } else if art.is_opaque() && style.flipped(Flip::NONE) == Blit::OPAQUE {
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
