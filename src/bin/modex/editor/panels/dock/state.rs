//! What the dock shows, and how it answers the pointer.

use modex::geom::{Point, Rect, Size, Window};
use modex::level::Tile;
use modex::raster::{Bitmap, BitmapRef, Color};
use modex::screen::ZoomDirection;
use modex::ui::{Canvas, Magnified, Theme};

use super::drawing::{self, DockDrawing};
use super::items;
use super::layout::{self, Action, Hotspot, Layout, Tab};
use super::sheet_view::SheetView;
use crate::editor::aids::{Aid, Aids};
use crate::editor::command::Command;
use crate::editor::document::{Block, Document};
use crate::editor::panels::tooltip;
use crate::editor::toolbox::Toolbox;
use crate::editor::tools::Subject;

/// How far a notch of the wheel scrolls a sheet, in pixels, and a list, in rows.
const SHEET_NOTCH: i32 = 64;
const LIST_NOTCH: isize = 2;

pub struct Dock {
    is_wanted: bool,
    layout: Layout,
    /// The tab that each pane shows, and how many rows of its list are scrolled away.
    tabs: [Tab; 2],
    scrolled: [usize; 2],
    sheet: SheetView,
    pointer: Option<Point<Window>>,
    /// The tab that suited the tool, when the dock last looked.
    tools_tab: Option<Tab>,
    /// The picture is kept, and drawn again only after input or an edit.
    picture: Bitmap<Color>,
    drawn_revision: Option<u64>,
    hotspots: Vec<Hotspot>,
}

/// What a press on the dock asks of the editor.
pub enum Request {
    Run(Command),
    /// This tile of the sheet was pressed, and a drag over the sheet has begun.
    Tile(Tile),
}

impl Dock {
    pub fn new(is_wanted: bool) -> Self {
        Self {
            is_wanted,
            layout: Layout::default(),
            tabs: [Tab::Tiles, Tab::Layers],
            scrolled: [0; 2],
            sheet: SheetView::default(),
            pointer: None,
            tools_tab: None,
            picture: Bitmap::default(),
            drawn_revision: None,
            hotspots: Vec::new(),
        }
    }

    pub fn toggle(&mut self) {
        self.is_wanted = !self.is_wanted;
    }

    /// The width that it asks for in a `window` whose other panels are magnified by `scale`.
    pub fn wanted_width(&self, window: Size<Window>, scale: u32) -> u32 {
        if self.is_wanted { layout::width_in(window, scale) } else { 0 }
    }

    /// Takes its place in the window, which is empty while it does not show.
    pub fn set_area(&mut self, area: Rect<Window>) {
        if area != self.layout.area {
            self.layout = Layout::new(area);
            self.invalidate();
        }
    }

    pub fn contains(&self, point: Point<Window>) -> bool {
        self.layout.area.contains(point)
    }

    /// Has the next [`refresh`](Self::refresh) draw it again.
    pub fn invalidate(&mut self) {
        self.drawn_revision = None;
    }

    pub fn point_at(&mut self, pointer: Option<Point<Window>>) {
        self.pointer = pointer.filter(|&point| self.contains(point));
    }

    /// Shows the sheet with this place in the tileset.
    pub fn show_sheet(&mut self, sheet: usize) {
        self.show(0, Tab::Tiles);
        self.sheet.show(sheet);
    }

    pub fn press(&mut self, point: Point<Window>) -> Option<Request> {
        if let Some(on_sheet) = self.on_sheet(point) {
            self.sheet.start_drag(on_sheet);
            return Some(Request::Tile(self.sheet.tile_at(on_sheet).unwrap_or(Tile::EMPTY)));
        }
        match self.hotspot_at(point)?.action {
            Action::Run(command) => return Some(Request::Run(command)),
            Action::Show { pane, tab } => self.show(pane, tab),
            Action::TurnSheet(step) => self.sheet.turn(step),
            Action::ZoomSheet(direction) => self.sheet.zoom(direction, Point::ZERO),
        }
        None
    }

    pub fn drag_to(&mut self, point: Point<Window>) {
        self.sheet.drag_to(self.relative_to_sheet(point));
    }

    /// Moves the sheet as far as the pointer has moved.
    pub fn pan(&mut self, from: Point<Window>, to: Point<Window>) {
        self.sheet.scroll_by((from - to).cast());
    }

    /// Ends any drag over the sheet, and gives its tiles.
    pub fn end_drag(&mut self) -> Option<Block> {
        self.sheet.end_drag()
    }

    /// Scrolls what is under `point` by `step` notches. On a sheet, Ctrl zooms and Shift scrolls across.
    pub fn turn_wheel(&mut self, point: Point<Window>, step: isize, ctrl: bool, shift: bool) {
        let distance = step as i32 * SHEET_NOTCH;
        match self.on_sheet(point) {
            Some(pivot) if ctrl && step < 0 => self.sheet.zoom(ZoomDirection::In, pivot),
            Some(pivot) if ctrl => self.sheet.zoom(ZoomDirection::Out, pivot),
            Some(_) if shift => self.sheet.scroll_by(Point::new(distance, 0)),
            Some(_) => self.sheet.scroll_by(Point::new(0, distance)),
            None => {
                let pane = usize::from(self.layout.pane(1).contains(self.layout.locate(point)));
                self.scrolled[pane] = self.scrolled[pane].saturating_add_signed(step * LIST_NOTCH);
            }
        }
    }

    /// Brings the picture up to date.
    pub fn refresh(&mut self, document: &Document, toolbox: &Toolbox, aids: Aids) {
        if self.layout.area.is_empty() || self.drawn_revision == Some(document.revision()) {
            return;
        }
        self.drawn_revision = Some(document.revision());
        self.follow_tool(toolbox);
        self.sheet.refresh(document, self.layout.sheet().size());
        self.picture.reshape(self.layout.area.size().cast());
        let theme = Theme::of(&Magnified::new(self.picture.view_mut(), 1));
        self.picture.fill(theme.paper);
        if self.tabs[0] == Tab::Tiles {
            let brush = Some(toolbox.brush().block()).filter(|_| !toolbox.is_on_terrain());
            self.sheet.draw(
                self.picture.crop_mut(self.layout.sheet()),
                brush,
                aids.contains(Aid::Attributes),
            );
        }
        self.draw_panes(document, toolbox, theme);
        self.draw_tooltip();
    }

    pub fn picture(&self) -> BitmapRef<'_, Color> {
        self.picture.view()
    }

    fn draw_panes(&mut self, document: &Document, toolbox: &Toolbox, theme: Theme) {
        let layout = self.layout;
        let mut canvas = Magnified::new(self.picture.view_mut(), layout.scale);
        canvas.fill_rect(Rect::new(0, 0, 1, layout.area.size().height), theme.faint);
        self.hotspots.clear();
        let pointer = self.pointer.map(|point| layout.locate(point));
        let mut drawing =
            DockDrawing { canvas: &mut canvas, theme, pointer, hotspots: &mut self.hotspots };
        for (pane, tab) in self.tabs.into_iter().enumerate() {
            let body = layout.body(pane);
            drawing.tabs(pane, layout.pane(pane), tab);
            if tab == Tab::Tiles {
                drawing.sheet_buttons(body, self.sheet.name());
            }
            let items = items::of(tab, document, toolbox);
            self.scrolled[pane] = self.scrolled[pane].min(drawing::most_scrolled(&items, body));
            drawing.list(&items, self.scrolled[pane], body);
        }
    }

    fn draw_tooltip(&mut self) {
        let hovered = self.pointer.and_then(|point| self.hotspot_at(point));
        if let Some(Hotspot { area, tip, .. }) = hovered.filter(|hotspot| !hotspot.tip.is_empty()) {
            let area = *area;
            let tip = tip.clone();
            tooltip::draw(
                &mut Magnified::new(self.picture.view_mut(), self.layout.scale),
                &tip,
                area,
            );
        }
    }

    /// Turns the upper pane to what a tool lays down, when that tool is taken up.
    fn follow_tool(&mut self, toolbox: &Toolbox) {
        let suited = match toolbox.info().subject {
            _ if toolbox.is_on_terrain() => Tab::Terrain,
            Subject::Objects => Tab::Objects,
            Subject::Brush | Subject::Attributes => Tab::Tiles,
            Subject::Selection | Subject::Other => return,
        };
        if self.tools_tab.replace(suited) != Some(suited) {
            self.show(0, suited);
        }
    }

    fn show(&mut self, pane: usize, tab: Tab) {
        if self.tabs[pane] != tab {
            self.tabs[pane] = tab;
            self.scrolled[pane] = 0;
        }
    }

    fn hotspot_at(&self, point: Point<Window>) -> Option<&Hotspot> {
        self.hotspots.iter().find(|hotspot| hotspot.area.contains(self.layout.locate(point)))
    }

    /// `point` from the top left of the sheet's part of the dock, if it is in that part.
    fn on_sheet(&self, point: Point<Window>) -> Option<Point> {
        let inside = self.relative_to_sheet(point);
        (self.tabs[0] == Tab::Tiles && self.layout.sheet().size().bounds().contains(inside))
            .then_some(inside)
    }

    fn relative_to_sheet(&self, point: Point<Window>) -> Point {
        (point - self.layout.area.origin()).cast() - self.layout.sheet().origin()
    }
}
