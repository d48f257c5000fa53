//! The scene that either renderer is given: the level or the tile picker's page, with its sprites.

use std::time::Duration;

use modex::geom::{Point, Rect, World};
use modex::platform::TICKS_PER_SECOND;
use modex::raster::Color;
use modex::scene::{Scene, Sprite, Viewport};

use super::contents::Contents;
use crate::editor::aids::Aid;
use crate::editor::document::rooms::Room;
use crate::editor::document::{Document, objects};
use crate::editor::tools::Preview;
use crate::project::add_object_sprites;

/// Animated tiles stop this long after the last input, so that an idle editor uses no CPU.
const ANIMATION_TIMEOUT_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// Lets a little of the level show through what is not placed yet.
const PREVIEW_TINT: Color = Color::rgba(255, 255, 255, 208);
/// Room for the objects of a busy view, so that a frame does not allocate.
const USUAL_SPRITES: usize = 256;

pub struct LevelScene {
    /// The objects in view, and then the preview of what a click would put down.
    sprites: Vec<Sprite>,
    animation_ticks: u32,
    ticks_until_timeout: u32,
}

impl LevelScene {
    pub fn new() -> Self {
        Self {
            sprites: Vec::with_capacity(USUAL_SPRITES),
            animation_ticks: 0,
            ticks_until_timeout: ANIMATION_TIMEOUT_TICKS,
        }
    }

    pub fn restart_animation(&mut self) {
        self.animation_ticks = 0;
        self.ticks_until_timeout = ANIMATION_TIMEOUT_TICKS;
    }

    pub fn tick(&mut self, document: &Document, has_input: bool) {
        if self.is_animating(document) {
            self.animation_ticks = self.animation_ticks.wrapping_add(1);
        }
        if has_input {
            self.ticks_until_timeout = ANIMATION_TIMEOUT_TICKS;
        } else {
            self.ticks_until_timeout = self.ticks_until_timeout.saturating_sub(1);
        }
    }

    pub fn is_animating(&self, document: &Document) -> bool {
        self.ticks_until_timeout > 0 && document.level().tileset().is_animated()
    }

    /// The tiles of the level, or of the picker's page. The caller adds the [sprites](Self::sprites).
    pub fn scene<'a>(&self, contents: Contents<'a>, viewport: Viewport) -> Scene<'a> {
        let level = contents.document.level();
        let shown = if contents.is_picking() { contents.panels.picker.page() } else { level };
        let mut scene = Scene::new(shown, viewport);
        scene.time = Duration::from_secs(self.animation_ticks.into()) / TICKS_PER_SECOND;
        if !contents.panels.is_bare
            && let Some(background) = level.settings.background
        {
            scene.backdrop = background;
        }
        scene
    }

    pub fn sprites(&self) -> &[Sprite] {
        &self.sprites
    }

    /// Lists the sprites for the part of the level that is in `view`.
    pub fn list_sprites(&mut self, contents: Contents<'_>, view: Rect<World>) {
        self.sprites.clear();
        if contents.is_picking() {
            return;
        }
        if contents.shows(Aid::Objects) {
            objects::visit_near(
                contents.document,
                contents.toolbox.classes(),
                view,
                |_, object| {
                    add_object_sprites(
                        contents.toolbox.classes(),
                        object,
                        Point::ZERO,
                        view,
                        &mut self.sprites,
                    );
                },
            );
        }
        let placed = self.sprites.len();
        self.add_preview(contents, view);
        for sprite in &mut self.sprites[placed..] {
            sprite.tint = PREVIEW_TINT;
        }
    }

    fn add_preview(&mut self, contents: Contents<'_>, view: Rect<World>) {
        let Contents { document, toolbox, panels } = contents;
        let Some(spot) = toolbox.cursor else { return };
        let can_put_down = panels.lets_input_through()
            && panels.pixel_editor.is_none()
            && !toolbox.is_dragging()
            && document.level().size().bounds().contains(spot.cell);
        if panels.is_bare || !can_put_down {
            return;
        }
        match toolbox.tool().preview(document, &toolbox.selection, spot) {
            None => {}
            Some(Preview::Brush) => {
                let corner = document.area_of(Rect::spanning(spot.cell, spot.cell)).origin();
                self.sprites.push(toolbox.brush().preview_at(corner));
                for object in toolbox.brush().room().map_or(&[][..], Room::objects) {
                    add_object_sprites(toolbox.classes(), object, corner, view, &mut self.sprites);
                }
            }
            Some(Preview::Object { object, offset }) => {
                add_object_sprites(toolbox.classes(), object, offset, view, &mut self.sprites);
                // A sprite cannot be stretched or turned, so only a plain tile has a preview.
                if let Some(art) = document.level().tileset().art(object.tile)
                    && !toolbox.classes().has_picture_of(object)
                    && art.size() == object.area.size().cast()
                    && object.rotation == 0.0
                {
                    self.sprites.push(Sprite::new(art.clone(), object.area.origin() + offset));
                }
            }
        }
    }
}
