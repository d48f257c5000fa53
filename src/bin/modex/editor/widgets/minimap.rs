//! The whole level in small, in the top right corner.

use crate::editor::model::Document;
use modex::geom::{Point, Rect, Screen, Size, World};
use modex::level::{Layer, Level};
use modex::raster::{Art, Bitmap, Color};
use modex::ui::{Canvas, Theme};

const ROOM: Size<Screen> = Size::new(112, 72);
const MARGIN: i32 = 3;

#[derive(Default)]
pub struct Minimap {
    /// Its picture, and the document's revision that it shows.
    drawn: Option<(Art, u64)>,
}

impl Minimap {
    pub fn refresh(&mut self, document: &Document) {
        if self.drawn.as_ref().is_none_or(|(_, revision)| *revision != document.revision()) {
            let (level, scale) = (document.level(), scale(document.level()));
            let picture = Bitmap::from_fn(size(level).cast(), |at| {
                color_at(level, to_level(at.cast(), scale))
            });
            self.drawn = Some((Art::new(picture), document.revision()));
        }
    }

    /// Where it is on a canvas of this size.
    pub fn area(level: &Level, canvas: Size<Screen>) -> Rect<Screen> {
        Rect::at(
            Point::new(canvas.corner().x - size(level).corner().x - MARGIN, MARGIN),
            size(level),
        )
    }

    /// The pixel of the level that a pixel of the canvas stands for.
    pub fn locate(point: Point<Screen>, level: &Level, canvas: Size<Screen>) -> Point<World> {
        to_level(point - Self::area(level, canvas).origin(), scale(level))
    }

    /// With a box around the part that is in `view`.
    pub(super) fn draw(&self, canvas: &mut dyn Canvas, level: &Level, view: Rect<World>) {
        let (theme, area, scale) =
            (Theme::of(canvas), Self::area(level, canvas.size()), scale(level));
        canvas.fill_rect(area.inset(-2), theme.paper);
        canvas.draw_box(area.inset(-2), theme.faint);
        self.drawn.iter().for_each(|(art, _)| canvas.draw_art(art, area.origin()));
        let shrink = |x: i32, y: i32| {
            Point::new((f64::from(x) / scale) as i32, (f64::from(y) / scale) as i32)
        };
        let shown = (Rect::spanning(shrink(view.left, view.top), shrink(view.right, view.bottom))
            + area.origin())
        .intersect(area);
        canvas.draw_box(shown, theme.paper);
        canvas.draw_box(shown.inset(-1), theme.accent);
    }
}

/// Pixels of the level to one of the minimap.
fn scale(level: &Level) -> f64 {
    let whole = level.bounds().size();
    (f64::from(whole.width) / f64::from(ROOM.width))
        .max(f64::from(whole.height) / f64::from(ROOM.height))
        .max(4.0)
}

fn size(level: &Level) -> Size<Screen> {
    let (whole, scale) = (level.bounds().size(), scale(level));
    let side = |length: u32| ((f64::from(length) / scale).round() as u32).max(1);
    Size::new(side(whole.width), side(whole.height))
}

fn to_level(point: Point<Screen>, scale: f64) -> Point<World> {
    let middle = |at: i32| ((f64::from(at) + 0.5) * scale) as i32;
    Point::new(middle(point.x), middle(point.y))
}

/// A tile counts as the colour of its middle, which is calmer than its pixels would be.
fn color_at(level: &Level, point: Point<World>) -> Color {
    let cell = point.cell(level.tile_size());
    let arts = level
        .drawn()
        .filter_map(Layer::tiles)
        .filter_map(|grid| level.tileset().art(grid.get(cell)));
    let middles = arts.filter_map(|art| {
        art.colors().get(Point::new(art.size().corner().x / 2, art.size().corner().y / 2))
    });
    middles.fold(
        level.settings.background.unwrap_or(Color::BLACK).with_alpha(u8::MAX),
        |under, color| color.over(under),
    )
}
