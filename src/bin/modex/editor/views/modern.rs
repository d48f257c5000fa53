//! The editor on the modern path: the window's own resolution, at any zoom.

use super::View;
use crate::editor::EditorOptions;
use crate::editor::gesture::Spot;
use crate::editor::model::Document;
use crate::editor::state::State;
use crate::editor::widgets::{self, BAR_HEIGHT, Bar, Glass, PICKER_BAR_HEIGHT, Picker};
use modex::classic::SCREEN;
use modex::geom::{Cell, Point, Rect, Screen, Size, Window, World};
use modex::inspect::ModernFrame;
use modex::level::Level;
use modex::modern::{ModernRenderer, ModernStrategy};
use modex::raster::{BitmapMut, Color};
use modex::scene::{Scene, Viewport, Zoom};
use modex::screen::Strategy;
use modex::screen::ZoomControl;
use modex::ui::Magnified;

pub struct ModernView {
    pub renderer: ModernRenderer,
    pub last_frame: ModernFrame,
    /// A renderer of its own, so that picking does not empty the level's buffers.
    picker_renderer: ModernRenderer,
    window: Size<Window>,
    bare: bool,
    viewport: Viewport,
    zoom: ZoomControl,
    /// The window pixel that stays put while zooming.
    pivot: Point<Window>,
    zoom_is_news: bool,
    bar: Bar,
}

impl ModernView {
    pub fn new(options: &EditorOptions) -> Self {
        let zoom = options.zoom.unwrap_or_default();
        Self {
            renderer: ModernRenderer::new(options.strategy.modern(), options.kernels)
                .with_filter(options.filter),
            picker_renderer: ModernRenderer::new(ModernStrategy::Direct, options.kernels)
                .with_filter(options.filter),
            last_frame: ModernFrame::default(),
            window: Size::default(),
            bare: options.bare,
            viewport: Viewport::default().with_zoom(zoom),
            zoom: ZoomControl::new(options.zoom),
            pivot: Point::ZERO,
            zoom_is_news: false,
            bar: Bar::default(),
        }
    }

    pub fn resize(&mut self, window: Size<Window>) {
        self.window = window;
        let before = self.zoom.current();
        self.zoom.suggest((window.width / SCREEN.width).min(window.height / SCREEN.height));
        if self.zoom.current() != before {
            self.viewport = self.viewport.with_zoom(self.zoom.current());
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.zoom.is_at_rest()
    }

    /// Call it every tick, with which of the two zoom keys are down.
    pub fn zoom_by_keys(&mut self, out: bool, inward: bool, pointer: Option<Point<Window>>) {
        if self.zoom.hold_keys(out, inward) {
            self.aim(pointer);
        }
    }

    pub fn zoom_by_step(&mut self, inward: bool, pointer: Option<Point<Window>>) {
        self.zoom.step(inward);
        self.aim(pointer);
    }

    fn aim(&mut self, pointer: Option<Point<Window>>) {
        let Point { x, y, .. } = self.extent().corner();
        self.pivot = pointer.unwrap_or(Point::new(x / 2, y / 2));
        self.zoom_is_news = true;
    }

    /// The part of the window above the bar.
    fn extent(&self) -> Size<Window> {
        self.extent_above(BAR_HEIGHT)
    }

    fn extent_above(&self, bar_rows: u32) -> Size<Window> {
        let bar = if self.bare { 0 } else { bar_rows * Magnified::scale_for(self.window) };
        Size::new(self.window.width, self.window.height.saturating_sub(bar))
    }

    /// Dragging and zooming may take the view past the level's edge, though never off the level.
    fn clamp_loosely(&mut self, viewport: Viewport, level: &Level) {
        let (view, end) = (self.visible().size().corner(), level.bounds().size().corner());
        let spare =
            |view: i32, length: i32| if self.bare { 0 } else { view - length.min(view / 2) };
        let (x, y) = (spare(view.x, end.x), spare(view.y, end.y));
        self.viewport =
            viewport.clamped(Rect::from_edges(-x, -y, end.x + x, end.y + y), self.extent());
    }

    /// Fits the picker's page in, at a whole zoom where there is room for one.
    fn picker_viewport(&self, picker: &Picker) -> Viewport {
        let (room, sheet) = (self.extent_above(PICKER_BAR_HEIGHT).corner(), picker.page().bounds());
        let fit = (f64::from(room.x) / f64::from(sheet.right))
            .min(f64::from(room.y) / f64::from(sheet.bottom));
        Viewport::default().with_zoom(Zoom::saturating(if fit > 1.0 { fit.floor() } else { fit }))
    }

    /// Where the edited layer is, which parallax may make other than where the level is.
    fn layer_viewport(&self, document: &Document) -> Viewport {
        Scene::new(document.level(), self.viewport)
            .viewport_at(document.style().parallax, self.extent())
    }
}

impl View for ModernView {
    fn visible(&self) -> Rect<World> {
        let side = |length: u32| (f64::from(length) / self.viewport.zoom().factor()).ceil() as u32;
        Rect::at(
            self.viewport.origin(),
            Size::new(side(self.extent().width), side(self.extent().height)),
        )
    }

    fn move_to(&mut self, origin: Point<World>, level: &Level) {
        self.viewport = Viewport::at(origin)
            .with_zoom(self.viewport.zoom())
            .clamped(level.bounds(), self.extent());
    }

    fn step(&mut self, direction: Cell, level: &Level) {
        // It goes no farther past the edge than it is already.
        let (by, now) = (direction.area(level.tile_size()).origin(), self.viewport.exact_origin());
        let inside = self
            .viewport
            .moved_by(by.x.into(), by.y.into())
            .clamped(level.bounds(), self.extent())
            .exact_origin();
        let along = |distance: f64, by: i32| distance.clamp(by.min(0).into(), by.max(0).into());
        self.viewport =
            self.viewport.moved_by(along(inside.0 - now.0, by.x), along(inside.1 - now.1, by.y));
    }

    fn pan(&mut self, from: Point<Window>, to: Point<Window>, level: &Level) {
        let (by, zoom) = (from - to, self.viewport.zoom().factor());
        self.clamp_loosely(
            self.viewport.moved_by(f64::from(by.x) / zoom, f64::from(by.y) / zoom),
            level,
        );
    }

    fn settle(&mut self, state: &mut State) {
        self.viewport = self.viewport.zoomed_about(self.pivot, self.zoom.ease());
        self.clamp_loosely(self.viewport, state.document.level());
        if std::mem::take(&mut self.zoom_is_news) {
            state.notice.show(format_args!("Zoom {:.2}", self.zoom.target()));
        }
    }

    fn spot(&self, point: Point<Window>, document: &Document) -> Option<Spot> {
        let cell = document.cell_at(self.layer_viewport(document).locate(point));
        self.extent()
            .bounds()
            .contains(point)
            .then(|| Spot { point: self.viewport.locate(point), cell })
    }

    fn picker_cell(&self, point: Point<Window>, picker: &Picker) -> Option<Cell> {
        picker.cell_at(self.picker_viewport(picker).locate(point))
    }

    fn canvas(&self) -> Size<Screen> {
        let (scale, extent) = (Magnified::scale_for(self.window), self.extent());
        Size::new(extent.width.div_ceil(scale), extent.height.div_ceil(scale))
    }

    fn on_canvas(&self, point: Point<Window>) -> Option<Point<Screen>> {
        let (scale, bar) =
            (Magnified::scale_for(self.window), Point::new(0, self.extent().corner().y));
        let shrink = |point: Point<Window>| point.cell(Size::new(scale, scale)).cast();
        let on_bar = || shrink(point - bar) + Point::new(0, self.canvas().corner().y);
        self.window
            .bounds()
            .contains(point)
            .then(|| if point.y < bar.y { shrink(point) } else { on_bar() })
    }

    fn strategy(&self) -> Strategy {
        Strategy::Modern(self.renderer.strategy())
    }

    fn set_strategy(&mut self, strategy: Strategy) {
        self.renderer.set_strategy(strategy.modern());
    }

    fn update(&mut self, _: &State) {}

    fn draw(&mut self, state: &State, mut frame: BitmapMut<'_, Color>) {
        let (scale, visible) = (Magnified::scale_for(self.window), self.visible());
        let bar_top = self
            .extent_above(if state.is_picking { PICKER_BAR_HEIGHT } else { BAR_HEIGHT })
            .corner()
            .y;
        let (page, layer) =
            (self.picker_viewport(&state.picker), self.layer_viewport(&state.document));
        let (renderer, scene, cells_viewport) = match state.is_picking {
            true => (&mut self.picker_renderer, state.scene(page), page),
            false => (&mut self.renderer, state.scene(self.viewport), layer),
        };
        let mut above = frame.crop_mut(Rect::from_edges(
            0,
            0,
            i32::MAX,
            if self.bare { i32::MAX } else { bar_top },
        ));
        let work = renderer.draw(&scene.with_sprites(&state.sprites), above.view_mut());
        if !state.is_picking {
            self.last_frame = ModernFrame { view: visible, camera_box: None, work };
        }

        let pen = scene.viewport.zoom().factor().clamp(1.0, scale.into()) as u32;
        let mut fine = Magnified::new(above.view_mut(), 1);
        Glass::new(&mut fine, cells_viewport, pen).mark_cells(state);
        let mut glass = Glass::new(&mut fine, scene.viewport, pen);
        glass.mark_objects(state);
        if !self.bare && !state.is_picking {
            glass.mark_edge(scene.level);
        }
        if let Some(area) = state.outlined() {
            invert_outline(above.view_mut(), cells_viewport.project(area).cast(), pen as i32);
        }
        widgets::draw_panels(&mut Magnified::new(above, scale), state, visible);
        if !self.bare {
            let detail = format_args!("Space picks a tile. Zoom {:.2}", self.viewport.zoom());
            let bar = frame.crop_mut(Rect::from_edges(0, bar_top, i32::MAX, i32::MAX));
            self.bar.draw(&mut Magnified::new(bar, scale), state, detail);
        }
    }
}

/// Sends each channel to its far end, which unlike a plain inverse also shows on grey.
fn invert_outline(mut frame: BitmapMut<'_, Color>, area: Rect, thickness: i32) {
    for side in area.outline(thickness) {
        for pixel in frame.crop_mut(side).rows_mut().flatten() {
            let [red, green, blue, _] =
                pixel.to_rgba().map(|channel| if channel < 128 { 255 } else { 0 });
            *pixel = Color::rgb(red, green, blue);
        }
    }
}
