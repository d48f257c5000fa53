//! The whole level in small, in the top right corner. A click on it moves the view.

use modex::geom::{Point, Rect, Screen, Size, World};
use modex::level::{Layer, Level};
use modex::raster::{Art, Bitmap, Color};
use modex::ui::{Canvas, Theme};

use crate::editor::document::Document;

/// The largest that the picture gets.
const MAX_SIZE: Size<Screen> = Size::new(112, 72);
/// The picture lies this far from the canvas's edges, and its frame takes some of that.
const MARGIN: i32 = 3;
const FRAME: i32 = 2;
/// A small level is shrunk at least so many times.
const LEAST_SCALE: f64 = 4.0;

#[derive(Default)]
pub struct Minimap {
    picture: Option<Art>,
    /// The document's revision that the picture shows.
    revision: u64,
}

impl Minimap {
    pub fn refresh(&mut self, document: &Document) {
        if self.picture.is_some() && self.revision == document.revision() {
            return;
        }
        let level = document.level();
        let scale = scale_for(level);
        let color = |at: Point| color_at(level, to_level(at.cast(), scale));
        self.picture = Some(Art::new(Bitmap::from_fn(picture_size(level).cast(), color)));
        self.revision = document.revision();
    }

    /// Where the minimap is with its frame, on a canvas of this size.
    pub fn framed_area(level: &Level, canvas: Size<Screen>) -> Rect<Screen> {
        picture_area(level, canvas).inset(-FRAME)
    }

    /// The pixel of the level that a pixel of the canvas stands for.
    pub fn locate(point: Point<Screen>, level: &Level, canvas: Size<Screen>) -> Point<World> {
        to_level(point - picture_area(level, canvas).origin(), scale_for(level))
    }

    /// Draws the picture, with a box around the part of the level that is in `view`.
    pub fn draw(&self, canvas: &mut dyn Canvas, level: &Level, view: Rect<World>) {
        let theme = Theme::of(canvas);
        let area = picture_area(level, canvas.size());
        theme.draw_panel(canvas, area.inset(-FRAME));
        if let Some(picture) = &self.picture {
            canvas.draw_art(picture, area.origin());
        }

        let scale = scale_for(level);
        let corners = Rect::spanning(to_map(view.origin(), scale), to_map(view.end(), scale));
        let view_box = (corners + area.origin()).intersect(area);
        canvas.draw_box(view_box, theme.paper);
        canvas.draw_box(view_box.inset(-1), theme.accent);
    }
}

/// How many pixels of the level lie along one pixel of the minimap.
fn scale_for(level: &Level) -> f64 {
    let whole = level.bounds().size();
    let across = f64::from(whole.width) / f64::from(MAX_SIZE.width);
    let down = f64::from(whole.height) / f64::from(MAX_SIZE.height);
    across.max(down).max(LEAST_SCALE)
}

fn picture_size(level: &Level) -> Size<Screen> {
    let whole = level.bounds().size();
    let scale = scale_for(level);
    let shrink = |length: u32| ((f64::from(length) / scale).round() as u32).max(1);
    Size::new(shrink(whole.width), shrink(whole.height))
}

fn picture_area(level: &Level, canvas: Size<Screen>) -> Rect<Screen> {
    let size = picture_size(level);
    Rect::at(Point::new(canvas.corner().x - size.corner().x - MARGIN, MARGIN), size)
}

/// The level's pixel in the middle of a pixel of the picture.
fn to_level(point: Point<Screen>, scale: f64) -> Point<World> {
    let middle = |pixel: i32| ((f64::from(pixel) + 0.5) * scale) as i32;
    Point::new(middle(point.x), middle(point.y))
}

fn to_map(point: Point<World>, scale: f64) -> Point<Screen> {
    let shrink = |pixel: i32| (f64::from(pixel) / scale) as i32;
    Point::new(shrink(point.x), shrink(point.y))
}

/// The minimap's colour for a pixel of the level. A whole tile counts as the colour of its middle,
/// which looks less noisy than its own pixels would.
fn color_at(level: &Level, point: Point<World>) -> Color {
    let cell = point.cell(level.tile_size());
    let mut color = level.settings.background.unwrap_or(Color::BLACK).with_alpha(u8::MAX);
    for grid in level.drawn().filter_map(Layer::tiles) {
        if let Some(art) = level.tileset().art(grid.get(cell))
            && let Some(middle) = art.colors().get(art.size().bounds().middle())
        {
            color = middle.over(color);
        }
    }
    color
}
