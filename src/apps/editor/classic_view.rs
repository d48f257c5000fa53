//! The editor as a Mode X program: all that it shows is in video memory.

use std::fmt;

use super::EditorOptions;
use super::document::Document;
use super::picker::Picker;
use super::state::State;
use super::status::{self, StatusBar};
use super::view::View;
use crate::classic::{ClassicRenderer, SCREEN, ScrollWork};
use crate::geom::{Cell, Point, Screen, Size, Window, World};
use crate::level::{Level, book};
use crate::raster::{BitmapMut, Color, Monitor};
use crate::scene::{Scene, Viewport};

/// What the original XORs its cursor with.
const CURSOR_MASK: u8 = 255;

pub(super) struct ClassicView {
    renderer: ClassicRenderer,
    monitor: Monitor,
    window: Size<Window>,
    /// The part of the screen that shows the level.
    extent: Size<World>,
    camera: Point<World>,
    /// The camera that video memory holds.
    composed: Option<Point<World>>,
    last_scroll: Option<ScrollWork>,
    status_bar: StatusBar,
}

impl ClassicView {
    pub(super) fn new(options: &EditorOptions) -> Self {
        let status_rows = if options.bare { 0 } else { status::HEIGHT };
        let renderer = ClassicRenderer::with_status_bar(
            options.strategy.classic(),
            options.kernels,
            status_rows,
        );
        Self {
            extent: renderer.view().cast(),
            renderer,
            monitor: Monitor::new(options.aspect, options.kernels),
            window: Size::default(),
            camera: Point::ZERO,
            composed: None,
            last_scroll: None,
            status_bar: StatusBar::default(),
        }
    }

    pub(super) fn resize(&mut self, window: Size<Window>) {
        self.window = window;
    }

    pub(super) fn last_scroll(&self) -> Option<ScrollWork> {
        self.last_scroll
    }

    fn on_screen(&self, point: Point<Window>) -> Option<Point<Screen>> {
        self.monitor.letterbox(SCREEN, self.window).locate(point)
    }

    /// The far end is a partial step where the level's height is not a whole number of them away.
    fn clamp(&mut self, camera: Point<World>, level: &Level) {
        self.camera =
            camera.clamp(Point::ZERO, level.bounds().size().corner() - self.extent.corner());
    }

    fn compose(&mut self, state: &State) {
        let work = Some(self.renderer.compose(&state.scene(Viewport::at(self.camera))));
        if self.composed.replace(self.camera).is_some_and(|before| before != self.camera) {
            self.last_scroll = work;
        }
    }
}

impl View for ClassicView {
    fn origin(&self) -> Point<World> {
        self.camera
    }

    fn move_to(&mut self, origin: Point<World>, level: &Level) {
        let half = Point::new(book::TILE.corner().x / 2, book::TILE.corner().y / 2);
        self.clamp((origin + half).cell(book::TILE).area(book::TILE).origin(), level);
    }

    fn step(&mut self, direction: Cell, level: &Level) {
        // From a partial step, a step back ends on the grid again.
        let along = |place: i32, sign: i32, side: i32| match sign {
            0 => place,
            1.. => (place.div_euclid(side) + 1) * side,
            _ => (place - 1).div_euclid(side) * side,
        };
        let (Point { x, y, .. }, side) = (self.camera, book::TILE.corner());
        self.clamp(Point::new(along(x, direction.x, side.x), along(y, direction.y, side.y)), level);
    }

    fn settle(&mut self, state: &mut State) {
        self.clamp(self.camera, state.document.level());
    }

    fn level_cell(&self, point: Point<Window>, document: &Document) -> Option<Cell> {
        let point = self.on_screen(point)?.cast();
        self.extent.bounds().contains(point).then(|| document.cell_at(self.camera + point))
    }

    fn picker_cell(&self, point: Point<Window>, picker: &Picker) -> Option<Cell> {
        picker.cell_at(self.on_screen(point)?.cast())
    }

    fn update(&mut self, state: &State) {
        match (state.is_picking, state.document.is_lev()) {
            (false, _) => self.compose(state),
            (true, true) => self
                .renderer
                .show_tile_page(&Scene::new(state.document.level(), Viewport::default())),
            (true, false) => _ = self.renderer.compose(&state.scene(Viewport::default())),
        }
        let origin = if state.is_picking { Point::ZERO } else { self.camera };
        let mut overlay = self.renderer.overlay();
        if let Some(dialog) = &state.dialog {
            dialog.draw(&mut overlay);
        }
        if let Some(area) = state.outlined() {
            overlay.xor_box((area - origin).cast(), CURSOR_MASK);
        }
        if !state.bare {
            let counters = Counters(self.last_scroll);
            self.status_bar.draw(
                &mut self.renderer.status_bar(),
                state,
                format_args!("{counters}"),
            );
        }
    }

    fn draw(&mut self, _: &State, frame: BitmapMut<'_, Color>) {
        self.monitor.show(self.renderer.scan_out(), frame);
    }
}

/// What the last scroll took, in words.
struct Counters(Option<ScrollWork>);

impl fmt::Display for Counters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(ScrollWork { swapped, page_copies, tiles, bus, .. }) = self.0 else {
            return f.write_str("Arrows scroll, Space picks a tile");
        };
        match (swapped, page_copies) {
            (false, _) => write!(f, "Pan"),
            (true, 0) => write!(f, "Redraw: {tiles} tiles"),
            (true, copies) => write!(f, "Step: {copies} copy + {tiles} tiles"),
        }?;
        write!(f, ", {} px moved", bus.pixels_moved)
    }
}
