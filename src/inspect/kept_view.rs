//! The inspector's picture of what the `scroll` strategy kept from the last frame, with what it drew
//! marked. It keeps the frame itself, or each plane, which is a run of layers that scroll together.

use super::inspectable::InspectedScreen;
use super::legend::{GREEN, PLAIN};
use super::pane::{Pane, TITLE_HEIGHT, checker_at};
use crate::geom::{Point, Rect, Size, Window};
use crate::modern::Kept;
use crate::raster::{BitmapMut, BitmapRef, Color};

pub(super) const DRAWN: Color = GREEN;
/// The alpha of the colour that lies over a part that was drawn.
const DRAWN_ALPHA: u8 = 96;
/// The room between two panes, in pixels of the window.
const GAP: u32 = 4;
/// With more panes than this, there are two columns of them.
const MOST_IN_ONE_COLUMN: usize = 4;

/// A picture that the renderer keeps, or would.
struct KeptPicture<'a> {
    name: String,
    /// The colours are premultiplied.
    pixels: BitmapRef<'a, Color>,
    drawn: &'a [Rect],
}

/// Fills `room` with a pane for the app's `picture`, and one for each kept plane.
pub(super) fn draw(
    frame: &mut BitmapMut<'_, Color>,
    room: Rect<Window>,
    text_scale: u32,
    inspected: &InspectedScreen<'_>,
    picture: BitmapRef<'_, Color>,
) {
    let renderer = inspected.screen.modern();
    let pixels = picture.crop(inspected.screen.layout().level_area().cast());
    let whole = [pixels.bounds()];
    let (name, drawn) = match inspected.screen.last_modern_report().work.kept {
        Kept::Frame { .. } => ("frame, kept", renderer.patches()),
        Kept::Planes => ("frame, put together from the planes", &[][..]),
        Kept::Nothing => ("frame, drawn whole", &whole[..]),
    };
    let mut pictures = vec![KeptPicture { name: name.to_owned(), pixels, drawn }];
    for ((pixels, drawn), number) in renderer.kept_planes().zip(1..) {
        pictures.push(KeptPicture { name: format!("plane {number}, kept"), pixels, drawn });
    }

    let columns = if pictures.len() > MOST_IN_ONE_COLUMN { 2 } else { 1 };
    let rows = pictures.len().div_ceil(columns);
    let width = room.size().width / columns as u32;
    let title_height = TITLE_HEIGHT * text_scale;
    let natural_height =
        width * pixels.size().height / pixels.size().width.max(1) + title_height + GAP;
    let cell = Size::new(width, natural_height.min(room.size().height / rows as u32));
    for (place, picture) in pictures.iter().enumerate() {
        let mut area = Point::new((place % columns) as i32, (place / columns) as i32).area(cell);
        area.right -= GAP as i32;
        area.bottom -= GAP as i32;
        picture.draw(frame, area + room.origin(), text_scale);
    }
}

impl KeptPicture<'_> {
    fn draw(&self, frame: &mut BitmapMut<'_, Color>, mut room: Rect<Window>, text_scale: u32) {
        let shown = self.pixels.bounds();
        Pane::new(room, shown).label(frame, Point::ZERO, &self.name, PLAIN, text_scale);
        room.top += (TITLE_HEIGHT * text_scale) as i32;
        let pane = Pane::new(room, shown);
        pane.paint(frame, |at| self.pixels.get(at).unwrap_or_default().added_to(checker_at(at)));
        for &area in self.drawn {
            pane.tint(frame, area, DRAWN.with_alpha(DRAWN_ALPHA));
            pane.outline(frame, area, DRAWN, 1);
        }
    }
}
