//! The editor's [`ScreenRenderer`], with the camera and the drawing of each of its modes.

use std::fmt::Display;

use modex::geom::{Point, Rect, Screen, Size, Window, World};
use modex::level::Level;
use modex::modern::ModernStrategy;
use modex::raster::FrameTarget;
use modex::screen::{Mode, ScreenOptions, ScreenRenderer};

use super::camera::Camera;
use super::classic_camera::ClassicCamera;
use super::classic_frame::{ClassicFrame, ScrollInWords};
use super::contents::Contents;
use super::level_scene::LevelScene;
use super::modern_camera::ModernCamera;
use super::modern_frame::ModernFrame;
use crate::editor::document::Document;
use crate::editor::panels::bar;
use crate::editor::panels::dock::Dock;

/// Modern mode magnifies the panels only as far as leaves them this much room.
const LEAST_CANVAS: Size<Screen> = Size::new(480, 300);

pub struct View {
    screen: ScreenRenderer,
    level_scene: LevelScene,
    classic_camera: ClassicCamera,
    classic_frame: ClassicFrame,
    modern_camera: ModernCamera,
    modern_frame: ModernFrame,
    /// Where the view was just after the last switch of mode.
    origin_at_switch: Option<Point<World>>,
    /// What to put in the middle at the end of this tick.
    point_to_show: Option<Point<World>>,
}

impl View {
    /// A view of the level's top left. One that `is_bare` has no bar.
    pub fn new(options: &ScreenOptions, is_bare: bool) -> Self {
        let status_rows = if is_bare { 0 } else { bar::HEIGHT };
        let options = &options.or_modern_strategy(ModernStrategy::Scroll);
        let screen = ScreenRenderer::new(options)
            .with_status_bar(status_rows)
            .with_least_canvas(LEAST_CANVAS);
        let modern_layout = screen.layout_of(Mode::Modern, bar::HEIGHT);
        Self {
            classic_camera: ClassicCamera::new(screen.layout_of(Mode::Classic, bar::HEIGHT)),
            classic_frame: ClassicFrame::default(),
            modern_camera: ModernCamera::new(modern_layout, options.zoom, !is_bare),
            modern_frame: ModernFrame::new(options),
            level_scene: LevelScene::new(),
            screen,
            origin_at_switch: None,
            point_to_show: None,
        }
    }

    pub fn screen(&self) -> &ScreenRenderer {
        &self.screen
    }

    pub fn screen_mut(&mut self) -> &mut ScreenRenderer {
        &mut self.screen
    }

    /// The camera of the present mode.
    pub fn camera(&self) -> &dyn Camera {
        match self.screen.mode() {
            Mode::Classic => &self.classic_camera,
            Mode::Modern => &self.modern_camera,
        }
    }

    pub fn camera_mut(&mut self) -> &mut dyn Camera {
        match self.screen.mode() {
            Mode::Classic => &mut self.classic_camera,
            Mode::Modern => &mut self.modern_camera,
        }
    }

    /// The camera, if the present mode can zoom.
    pub fn zooming_camera(&mut self) -> Option<&mut ModernCamera> {
        match self.screen.mode() {
            Mode::Classic => None,
            Mode::Modern => Some(&mut self.modern_camera),
        }
    }

    /// The part of the level that modern mode last showed.
    pub fn last_modern_view(&self) -> Rect<World> {
        self.modern_frame.last_visible()
    }

    /// What the last scroll of classic mode took.
    #[cfg(test)]
    pub fn last_scroll(&self) -> Option<modex::classic::ScrollWork> {
        self.classic_frame.last_scroll()
    }

    /// Follows the window, and gives the `dock` its place in it.
    pub fn resize(&mut self, window: Size<Window>, dock: &mut Dock) {
        self.screen.resize(window);
        let scale = self.screen.layout_of(Mode::Modern, bar::HEIGHT).scale();
        self.screen.set_side_width(dock.wanted_width(window, scale));
        dock.set_area(self.screen.layout().side_area());
        self.classic_camera.set_layout(self.screen.layout_of(Mode::Classic, bar::HEIGHT));
        let picker_room = self.screen.layout_of(Mode::Modern, bar::PICKER_HEIGHT).level_area();
        let modern_layout = self.screen.layout_of(Mode::Modern, bar::HEIGHT);
        self.modern_camera.set_layout(modern_layout, picker_room.size());
    }

    /// Shows the same place in the other mode.
    pub fn switch_mode(&mut self, level: &Level) {
        let origin = self.camera().visible().origin();
        self.screen.set_mode(self.screen.mode().other());
        // The two cameras stop at different places, so a glance at one must not move the other.
        if self.origin_at_switch != Some(origin) {
            self.camera_mut().move_to(origin, level);
        }
        self.origin_at_switch = Some(self.camera().visible().origin());
    }

    /// Puts `point` in the middle, once this tick's clicks have landed where the user saw them.
    pub fn show_point(&mut self, point: Point<World>) {
        self.point_to_show = Some(point);
    }

    /// Starts afresh at `point`, for a level that has just been opened.
    pub fn restart(&mut self, point: Point<World>) {
        self.show_point(point);
        self.level_scene.restart_animation();
    }

    /// Runs the clock of animated tiles.
    pub fn animate(&mut self, document: &Document, has_input: bool) {
        self.level_scene.tick(document, has_input);
    }

    /// Whether a tick with no input would show the same picture.
    pub fn is_at_rest(&self, document: &Document) -> bool {
        let is_zooming = self.screen.mode() == Mode::Modern && !self.modern_camera.is_at_rest();
        !is_zooming && !self.level_scene.is_animating(document)
    }

    /// Ends the camera's movement for this tick.
    pub fn settle_camera(&mut self, level: &Level) {
        if let Some(point) = self.point_to_show.take() {
            self.camera_mut().centre_on(point, level);
        }
        self.camera_mut().settle(level);
    }

    /// Takes in the contents at the end of a tick. Classic mode draws them into video memory here,
    /// so that its counts of work do not depend on which ticks are shown.
    pub fn update(&mut self, contents: Contents<'_>) {
        let visible = self.camera().visible();
        self.level_scene.list_sprites(contents, visible);
        let status_rows = if contents.is_picking() { bar::PICKER_HEIGHT } else { bar::HEIGHT };
        self.screen.show_status_rows(status_rows);
        if self.screen.mode() != Mode::Classic {
            return;
        }

        let renderer = self.screen.classic_mut();
        self.classic_frame.compose(renderer, contents, &self.level_scene, visible);
        if !contents.panels.is_bare {
            let scroll = self.classic_frame.last_scroll().map(ScrollInWords);
            let remark = scroll.as_ref().map(|words| words as &dyn Display);
            contents.draw_bar(&mut renderer.status_bar(), remark);
        }
    }

    pub fn draw(&mut self, contents: Contents<'_>, frame: FrameTarget<'_>) {
        if self.screen.mode() == Mode::Classic {
            self.screen.show_on(frame);
            return;
        }

        let camera = &self.modern_camera;
        let has_dock = !self.screen.layout().side_area().is_empty();
        let mut drawing =
            self.modern_frame.draw(&mut self.screen, camera, contents, &self.level_scene, frame);
        if !contents.panels.is_bare {
            let zoom = camera.viewport().zoom();
            let remark = format_args!("Space picks a tile. Zoom {zoom:.2}");
            contents.draw_bar(&mut drawing.status_bar(), Some(&remark));
            if has_dock {
                drawing.side_pixels().copy_from(contents.panels.dock.picture(), Point::ZERO);
            }
        }
    }
}
