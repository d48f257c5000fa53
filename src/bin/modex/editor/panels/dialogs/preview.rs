//! The picture beside a dialog, which follows what is typed or selected in it.

use modex::geom::{Point, Rect, Screen, Size};
use modex::raster::Art;
use modex::ui::{Align, Canvas, Panel, PanelStyle, Placement, Theme, Typeface};

use super::rows::RowId;
use crate::editor::panels::bar_text::FONT;
use crate::editor::panels::thumbnail;

/// A panel with a preview is this wide, which leaves half of the classic screen.
const PANEL_WIDTH: u32 = 164;
const FIELD_WIDTH: u32 = 72;
const CAPTION_LINE: u32 = 9;
const CAPTION_HEIGHT: i32 = 2 * CAPTION_LINE as i32 + 1;
const PADDING: i32 = 3;

/// Makes the picture, no larger than the size that it is given, and its caption.
type Painter = Box<dyn Fn(&Panel<RowId>, Size) -> Option<(Art, String)>>;

pub(super) struct Preview {
    paint: Painter,
    /// The rows' values and the selected row's label, and the room, when the picture was made.
    painted_for: Option<(Vec<String>, Size)>,
    shown: Option<(Art, String)>,
}

/// A narrow panel at the top left, which leaves room for a preview.
pub(super) fn panel_beside(title: &str) -> Panel<RowId> {
    let mut style = PanelStyle::default();
    style.placement = Placement::At(Point::ZERO);
    style.min_width = PANEL_WIDTH;
    style.max_width = PANEL_WIDTH;
    style.field_width = FIELD_WIDTH;
    Panel::new(title).with_style(style)
}

impl Preview {
    pub(super) fn new(
        paint: impl Fn(&Panel<RowId>, Size) -> Option<(Art, String)> + 'static,
    ) -> Self {
        Self { paint: Box::new(paint), painted_for: None, shown: None }
    }

    pub(super) fn refresh(&mut self, panel: &Panel<RowId>, canvas: Size<Screen>) {
        let values = panel
            .rows()
            .iter()
            .map(|row| row.value())
            .chain(panel.selected().map(|row| row.label()));
        let room = picture_area(canvas).size().cast();
        let state = Some((values.map(str::to_owned).collect(), room));
        if self.painted_for != state {
            self.painted_for = state;
            self.shown = (self.paint)(panel, room);
        }
    }

    pub(super) fn draw(&self, canvas: &mut dyn Canvas) {
        let Some((art, caption)) = &self.shown else { return };
        let theme = Theme::of(canvas);
        let mut picture = picture_area(canvas.size());
        picture.bottom = picture.top + art.size().corner().y;
        let caption_area = Rect::from_edges(
            picture.left,
            picture.bottom + 2,
            picture.right,
            picture.bottom + CAPTION_HEIGHT,
        );
        theme.draw_panel(canvas, picture.union(caption_area).inset(-PADDING));
        thumbnail::draw_centred(canvas, art, picture);
        Typeface::from(FONT).print_wrapped(
            canvas,
            caption,
            caption_area,
            CAPTION_LINE,
            Align::Left,
            theme.accent,
        );
    }
}

fn picture_area(canvas: Size<Screen>) -> Rect<Screen> {
    let end = canvas.corner();
    Rect::from_edges(PANEL_WIDTH as i32, 0, end.x, end.y - CAPTION_HEIGHT).inset(PADDING)
}
