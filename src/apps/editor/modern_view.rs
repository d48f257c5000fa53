//! The editor on the modern path: the window's own resolution, at any zoom.

use super::EditorOptions;
use super::document::Document;
use super::picker::Picker;
use super::state::State;
use super::status::{self, StatusBar};
use super::view::View;
use crate::apps::zoom_control::ZoomControl;
use crate::classic::SCREEN;
use crate::geom::{Cell, Point, Rect, Size, Window, World};
use crate::level::Level;
use crate::modern::{ModernRenderer, ModernStrategy};
use crate::raster::{BitmapMut, Color};
use crate::scene::{Scene, Viewport, Zoom};
use crate::ui::Magnified;

pub(super) struct ModernView {
    strategy: ModernStrategy,
    renderer: ModernRenderer,
    /// A renderer of its own, so that picking does not empty the level's buffers.
    picker_renderer: ModernRenderer,
    window: Size<Window>,
    bare: bool,
    viewport: Viewport,
    zoom: ZoomControl,
    /// The window pixel that stays put while zooming.
    pivot: Point<Window>,
    zoom_is_news: bool,
    status_bar: StatusBar,
}

impl ModernView {
    pub(super) fn new(options: &EditorOptions) -> Self {
        let zoom = options.zoom.unwrap_or_default();
        Self {
            strategy: options.strategy.modern(),
            renderer: ModernRenderer::new(options.strategy.modern(), options.kernels)
                .with_filter(options.filter),
            picker_renderer: ModernRenderer::new(ModernStrategy::Direct, options.kernels)
                .with_filter(options.filter),
            window: Size::default(),
            bare: options.bare,
            viewport: Viewport::default().with_zoom(zoom),
            zoom: ZoomControl::new(options.zoom),
            pivot: Point::ZERO,
            zoom_is_news: false,
            status_bar: StatusBar::default(),
        }
    }

    pub(super) fn resize(&mut self, window: Size<Window>) {
        self.window = window;
        let before = self.zoom.current();
        self.zoom.suggest((window.width / SCREEN.width).min(window.height / SCREEN.height));
        if self.zoom.current() != before {
            self.viewport = self.viewport.with_zoom(self.zoom.current());
        }
    }

    pub(super) fn is_at_rest(&self) -> bool {
        self.zoom.is_at_rest()
    }

    /// Call it every tick, with which of the two zoom keys are down.
    pub(super) fn zoom_by_keys(&mut self, out: bool, inward: bool, pointer: Option<Point<Window>>) {
        if self.zoom.hold_keys(out, inward) {
            self.aim(pointer);
        }
    }

    pub(super) fn zoom_by_wheel(&mut self, inward: bool, pointer: Option<Point<Window>>) {
        self.zoom.step(inward);
        self.aim(pointer);
    }

    fn aim(&mut self, pointer: Option<Point<Window>>) {
        let Point { x, y, .. } = self.extent().corner();
        self.pivot = pointer.unwrap_or(Point::new(x / 2, y / 2));
        self.zoom_is_news = true;
    }

    /// The part of the window above the status bar.
    fn extent(&self) -> Size<Window> {
        let bar = if self.bare { 0 } else { status::HEIGHT * Magnified::scale_for(self.window) };
        Size::new(self.window.width, self.window.height.saturating_sub(bar))
    }

    fn clamp(&mut self, viewport: Viewport, level: &Level) {
        self.viewport = viewport.clamped(level.bounds(), self.extent());
    }

    /// Fits the picker's page in, at a whole zoom where there is room for one.
    fn picker_viewport(&self, picker: &Picker) -> Viewport {
        let (room, sheet) = (self.extent().corner(), picker.page().bounds());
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
    fn origin(&self) -> Point<World> {
        self.viewport.origin()
    }

    fn move_to(&mut self, origin: Point<World>, level: &Level) {
        self.clamp(Viewport::at(origin).with_zoom(self.viewport.zoom()), level);
    }

    fn step(&mut self, direction: Cell, level: &Level) {
        let by = direction.area(level.tile_size()).origin();
        self.clamp(self.viewport.moved_by(by.x.into(), by.y.into()), level);
    }

    fn settle(&mut self, state: &mut State) {
        self.zoom.ease();
        self.clamp(
            self.viewport.zoomed_about(self.pivot, self.zoom.current()),
            state.document.level(),
        );
        if std::mem::take(&mut self.zoom_is_news) {
            state.notice.show(format_args!("Zoom {:.2}", self.zoom.target()));
        }
    }

    fn level_cell(&self, point: Point<Window>, document: &Document) -> Option<Cell> {
        self.extent()
            .bounds()
            .contains(point)
            .then(|| document.cell_at(self.layer_viewport(document).locate(point)))
    }

    fn picker_cell(&self, point: Point<Window>, picker: &Picker) -> Option<Cell> {
        picker.cell_at(self.picker_viewport(picker).locate(point))
    }

    fn update(&mut self, _: &State) {}

    fn draw(&mut self, state: &State, mut frame: BitmapMut<'_, Color>) {
        let scale = Magnified::scale_for(self.window);
        let bar = Rect::from_edges(0, self.extent().corner().y, i32::MAX, i32::MAX);
        let (page, layer) =
            (self.picker_viewport(&state.picker), self.layer_viewport(&state.document));
        let (renderer, scene, cursor_viewport) = match state.is_picking {
            true => (&mut self.picker_renderer, state.scene(page), page),
            false => (&mut self.renderer, state.scene(self.viewport), layer),
        };
        let mut above = frame.crop_mut(Rect::from_edges(
            0,
            0,
            i32::MAX,
            if self.bare { i32::MAX } else { bar.top },
        ));
        renderer.draw(&scene, above.view_mut());
        if let Some(area) = state.outlined().map(|area| cursor_viewport.project(area)) {
            let thickness = scene.viewport.zoom().factor().clamp(1.0, scale.into());
            invert_outline(above.view_mut(), area.cast(), thickness as i32);
        }
        if let Some(dialog) = &state.dialog {
            dialog.draw(&mut Magnified::new(above, scale));
        }
        if !self.bare {
            let detail =
                format_args!("Modern, {}, zoom {:.2}", self.strategy.name(), self.viewport.zoom());
            self.status_bar.draw(&mut Magnified::new(frame.crop_mut(bar), scale), state, detail);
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
