//! The editor in modern mode: the level at any zoom, with fine marks at the window's resolution.

use modex::geom::{Rect, Window, World};
use modex::modern::{ModernRenderer, ModernStrategy};
use modex::raster::{Color, FrameTarget};
use modex::screen::{Drawing, ScreenOptions, ScreenRenderer};

use super::camera::Camera;
use super::contents::Contents;
use super::level_scene::LevelScene;
use super::marker::Marker;
use super::modern_camera::ModernCamera;
use super::{cell_marks, object_marks};

pub struct ModernFrame {
    /// The tile picker has a renderer of its own, so that picking does not empty the level's
    /// buffers.
    picker_renderer: ModernRenderer,
    last_visible: Rect<World>,
}

impl ModernFrame {
    pub fn new(options: &ScreenOptions) -> Self {
        let renderer = ModernRenderer::new(ModernStrategy::Direct, options.kernels);
        Self {
            picker_renderer: renderer.with_filter(options.filter),
            last_visible: Rect::default(),
        }
    }

    /// The part of the level that the last frame showed.
    pub fn last_visible(&self) -> Rect<World> {
        self.last_visible
    }

    /// Draws all but the bar under the level, which the caller adds to the result.
    pub fn draw<'a>(
        &mut self,
        screen: &'a mut ScreenRenderer,
        camera: &ModernCamera,
        contents: Contents<'_>,
        level_scene: &LevelScene,
        mut frame: FrameTarget<'a>,
    ) -> Drawing<'a> {
        let layout = screen.layout();
        let mut viewport = camera.shown_viewport(contents.document.level());
        let mut cells_viewport = camera.layer_viewport(viewport, contents.document);
        let mut drawing = if contents.is_picking() {
            viewport = camera.picker_viewport(contents.panels.picker.page());
            cells_viewport = viewport;
            let scene = level_scene.scene(contents, viewport);
            self.picker_renderer.draw(&scene, frame.area_mut(layout.level_area().cast()));
            screen.show_on(frame)
        } else {
            let scene = level_scene.scene(contents, viewport).with_sprites(level_scene.sprites());
            self.last_visible = camera.visible();
            screen.draw_on(&scene, frame)
        };

        // Lines are as thick as the level's pixels, up to those of the interface.
        let pen = viewport.zoom().factor().clamp(1.0, layout.scale().into()) as u32;
        cell_marks::draw(
            &mut Marker::new(&mut drawing.level_canvas(), cells_viewport, pen),
            contents,
        );
        mark_objects_and_edge(
            &mut Marker::new(&mut drawing.level_canvas(), viewport, pen),
            contents,
        );
        if let Some(area) = contents.outlined() {
            invert_outline(&mut drawing, cells_viewport.project(area), pen);
        }
        contents.draw_panels(&mut drawing.canvas(), camera.visible());
        drawing
    }
}

/// Marks the objects, and outlines the level, since this view can reach past its edge.
fn mark_objects_and_edge(marker: &mut Marker<'_>, contents: Contents<'_>) {
    object_marks::draw(marker, contents);
    if !contents.panels.is_bare && !contents.is_picking() {
        let level = marker.project(contents.document.level().bounds());
        marker.outline(level.inset(-(marker.pen as i32)), marker.theme.accent);
    }
}

/// Outlines `area` by turning each dark channel to 255 and each light one to 0. Unlike a plain
/// inverse, that also shows on grey.
fn invert_outline(drawing: &mut Drawing<'_>, area: Rect<Window>, thickness: u32) {
    let far_end = |channel: u8| if channel < 128 { u8::MAX } else { 0 };
    for side in area.outline(thickness as i32) {
        let Some(mut pixels) = drawing.level_pixels_in(side) else { return };
        for pixel in pixels.rows_mut().flatten() {
            let [red, green, blue, _] = pixel.to_rgba();
            *pixel = Color::rgb(far_end(red), far_end(green), far_end(blue));
        }
    }
}
