//! The camera of modern mode, which moves freely and zooms at the pointer.

use modex::classic::SCREEN;
use modex::geom::{Cell, Point, Rect, Screen, Size, Window, World};
use modex::level::Level;
use modex::scene::{Scene, Viewport, Zoom};
use modex::screen::{ScreenLayout, ZoomControl, ZoomDirection};

use super::camera::Camera;
use crate::editor::document::{Document, Spot};

pub struct ModernCamera {
    layout: ScreenLayout,
    /// The tile picker has more room than the level, since the bar under it is thinner.
    picker_room: Size<Window>,
    /// Whether dragging and zooming may take the view past the level's edge.
    may_pass_edge: bool,
    viewport: Viewport,
    zoom: ZoomControl,
    /// The window pixel that stays put while zooming.
    pivot: Point<Window>,
    /// Whether the user has changed the zoom, and has yet to be told the new one.
    is_zoom_new: bool,
}

impl ModernCamera {
    /// A camera at the level's top left. With no `zoom` from the user, it shows about as much as
    /// the classic view.
    pub fn new(layout: ScreenLayout, zoom: Option<Zoom>, may_pass_edge: bool) -> Self {
        Self {
            layout,
            picker_room: Size::default(),
            may_pass_edge,
            viewport: Viewport::default().with_zoom(zoom.unwrap_or_default()),
            zoom: ZoomControl::new(zoom),
            pivot: Point::ZERO,
            is_zoom_new: false,
        }
    }

    /// Follows the window.
    pub fn set_layout(&mut self, layout: ScreenLayout, picker_room: Size<Window>) {
        self.layout = layout;
        self.picker_room = picker_room;

        let window = layout.window();
        let before = self.zoom.current();
        self.zoom.suggest((window.width / SCREEN.width).min(window.height / SCREEN.height));
        if self.zoom.current() != before {
            self.viewport = self.viewport.with_zoom(self.zoom.current());
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// The viewport to draw. It is snapped, so that frames can be kept, except while a zoom leaves
    /// nothing to keep. The camera itself stays exact, so that no rounding builds up.
    pub fn shown_viewport(&self, level: &Level) -> Viewport {
        if self.zoom.is_at_rest() {
            self.viewport.snapped_inside(level.bounds(), self.extent())
        } else {
            self.viewport
        }
    }

    /// Where the edited layer is when the level is at `viewport`. They differ if it has parallax.
    pub fn layer_viewport(&self, viewport: Viewport, document: &Document) -> Viewport {
        let scene = Scene::new(document.level(), viewport);
        scene.viewport_at(document.layer_style().parallax, self.extent())
    }

    /// Fits the picker's `page` in, at a whole zoom where there is room for one.
    pub fn picker_viewport(&self, page: &Level) -> Viewport {
        let across = f64::from(self.picker_room.width) / f64::from(page.bounds().right);
        let down = f64::from(self.picker_room.height) / f64::from(page.bounds().bottom);
        let fit = across.min(down);
        Viewport::default().with_zoom(Zoom::saturating(if fit > 1.0 { fit.floor() } else { fit }))
    }

    pub fn is_at_rest(&self) -> bool {
        self.zoom.is_at_rest()
    }

    /// Zooms while a zoom key is down. Call it every tick.
    pub fn zoom_by_keys(
        &mut self,
        is_held: impl Fn(ZoomDirection) -> bool,
        pointer: Option<Point<Window>>,
    ) {
        if self.zoom.hold_keys(is_held) {
            self.zoom_about(pointer);
        }
    }

    pub fn zoom_by_step(&mut self, direction: ZoomDirection, pointer: Option<Point<Window>>) {
        self.zoom.step(direction);
        self.zoom_about(pointer);
    }

    /// The zoom that the user has asked for, once after each change.
    pub fn take_new_zoom(&mut self) -> Option<Zoom> {
        std::mem::take(&mut self.is_zoom_new).then_some(self.zoom.target())
    }

    fn zoom_about(&mut self, pointer: Option<Point<Window>>) {
        self.pivot = pointer.unwrap_or(self.extent().bounds().middle());
        self.is_zoom_new = true;
    }

    /// The part of the window above the bar.
    fn extent(&self) -> Size<Window> {
        self.layout.level_area().size()
    }

    /// Moves to `viewport`. If the view may pass the level's edge, it does so only as far as leaves
    /// half of the view on the level, or the whole of a small level in view.
    fn move_loosely(&mut self, viewport: Viewport, level: &Level) {
        let mut limits = level.bounds();
        if self.may_pass_edge {
            let view = self.visible().size().corner();
            let across = view.x - limits.right.min(view.x / 2);
            let down = view.y - limits.bottom.min(view.y / 2);
            limits = Rect::from_edges(-across, -down, limits.right + across, limits.bottom + down);
        }
        self.viewport = viewport.clamped(limits, self.extent());
    }
}

impl Camera for ModernCamera {
    fn visible(&self) -> Rect<World> {
        let zoom = self.viewport.zoom().factor();
        let in_level = |length: u32| (f64::from(length) / zoom).ceil() as u32;
        let size = Size::new(in_level(self.extent().width), in_level(self.extent().height));
        Rect::at(self.viewport.origin(), size)
    }

    fn move_to(&mut self, origin: Point<World>, level: &Level) {
        let moved = Viewport::at(origin).with_zoom(self.viewport.zoom());
        self.viewport = moved.clamped(level.bounds(), self.extent());
    }

    fn step(&mut self, direction: Cell, level: &Level) {
        let by = direction.area(level.tile_size()).origin();
        let moved = self.viewport.moved_by(by.x.into(), by.y.into());
        let (old_x, old_y) = self.viewport.exact_origin();
        let (new_x, new_y) = moved.clamped(level.bounds(), self.extent()).exact_origin();
        // A view that is past the edge goes no farther out, and does not jump back in.
        let within = |distance: f64, by: i32| distance.clamp(by.min(0).into(), by.max(0).into());
        self.viewport =
            self.viewport.moved_by(within(new_x - old_x, by.x), within(new_y - old_y, by.y));
    }

    fn pan(&mut self, from: Point<Window>, to: Point<Window>, level: &Level) {
        let by = from - to;
        let zoom = self.viewport.zoom().factor();
        let moved = self.viewport.moved_by(f64::from(by.x) / zoom, f64::from(by.y) / zoom);
        self.move_loosely(moved, level);
    }

    fn settle(&mut self, level: &Level) {
        self.viewport = self.viewport.zoomed_about(self.pivot, self.zoom.ease());
        self.move_loosely(self.viewport, level);
    }

    fn spot(&self, point: Point<Window>, document: &Document) -> Option<Spot> {
        if !self.extent().bounds().contains(point) {
            return None;
        }
        let cell = document.cell_at(self.layer_viewport(self.viewport, document).locate(point));
        Some(Spot { point: self.viewport.locate(point), cell })
    }

    fn on_picker_page(&self, point: Point<Window>, page: &Level) -> Option<Point<World>> {
        Some(self.picker_viewport(page).locate(point))
    }

    fn canvas(&self) -> Size<Screen> {
        self.layout.canvas()
    }

    fn on_canvas(&self, point: Point<Window>) -> Option<Point<Screen>> {
        self.layout.locate(point)
    }
}
