//! Small pictures of tiles, sprites and files, for lists and previews.

use modex::geom::{Point, Rect, Screen, Size};
use modex::raster::{Art, Bitmap, BitmapRef, Color};
use modex::ui::Canvas;

const CHECKER: [Color; 2] = [Color::rgb(44, 48, 62), Color::rgb(58, 63, 80)];
const CHECKER_SQUARE: Size = Size::new(4, 4);

/// `colors`, as large as fits in `room`. It is magnified only by a whole number.
pub fn fitted(colors: BitmapRef<'_, Color>, room: Size) -> Art {
    let own = colors.size();
    let across = f64::from(room.width) / f64::from(own.width.max(1));
    let down = f64::from(room.height) / f64::from(own.height.max(1));
    let fit = across.min(down);
    let scale = if fit > 1.0 { fit.floor() } else { fit };
    let scaled = |length: u32| ((f64::from(length) * scale) as u32).max(1);
    let source = |pixel: i32| ((f64::from(pixel) + 0.5) / scale) as i32;
    Art::new(Bitmap::from_fn(Size::new(scaled(own.width), scaled(own.height)), |at| {
        colors.get(Point::new(source(at.x), source(at.y))).unwrap_or_default()
    }))
}

/// `color` over the pattern that stands for transparency, at the pixel `at`.
pub fn over_checker(color: Color, at: Point) -> Color {
    let square = at.cell(CHECKER_SQUARE);
    color.over(CHECKER[((square.x + square.y) & 1) as usize])
}

pub fn draw_centred(canvas: &mut dyn Canvas, art: &Art, area: Rect<Screen>) {
    canvas.draw_art(art, area.middle() - art.size().bounds().middle().cast());
}
