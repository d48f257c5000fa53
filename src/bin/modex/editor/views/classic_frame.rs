//! Drawing the editor in classic mode: all that it shows is put in emulated VGA memory, in every
//! tick.

use std::fmt;
use std::rc::Rc;

use modex::classic::{ClassicRenderer, ClassicScreen, ScrollWork};
use modex::geom::{Point, Rect, World};
use modex::raster::Color;
use modex::scene::{Scene, Viewport};
use modex::ui::{Canvas, Theme};

use super::contents::Contents;
use super::level_scene::LevelScene;
use super::marker::Marker;
use super::{cell_marks, object_marks};
use crate::project::Project;

/// The cursor's outline is XORed with this, as in the 1994 editor that this one follows.
const CURSOR_MASK: u8 = 255;

#[derive(Default)]
pub struct ClassicFrame {
    /// The level's pixel at the top left of the screen, when video memory last showed the level.
    composed_origin: Option<Point<World>>,
    last_scroll: Option<ScrollWork>,
    /// The project and the pixel editor whose colours the palette has room for.
    project: Option<Rc<Project>>,
    pixel_editor_colors: Vec<Color>,
}

impl ClassicFrame {
    /// What the last scroll took.
    pub fn last_scroll(&self) -> Option<ScrollWork> {
        self.last_scroll
    }

    /// Draws the `visible` part of the level, and the interface over it.
    pub fn compose(
        &mut self,
        renderer: &mut ClassicRenderer,
        contents: Contents<'_>,
        level_scene: &LevelScene,
        visible: Rect<World>,
    ) {
        self.reserve_colors(renderer, contents);
        let mut origin = visible.origin();
        if contents.is_picking() {
            origin = Point::ZERO;
            compose_picker(renderer, contents, level_scene);
        } else {
            self.compose_level(renderer, contents, level_scene, origin);
        }

        let mut overlay = renderer.overlay();
        for sprite in level_scene.sprites() {
            overlay.draw_art(&sprite.art, (sprite.position - origin).cast());
        }
        let mut marker = Marker::new(&mut overlay, Viewport::at(origin), 1);
        cell_marks::draw(&mut marker, contents);
        object_marks::draw(&mut marker, contents);
        if let Some(area) = contents.outlined() {
            overlay.xor_box((area - origin).cast(), CURSOR_MASK);
        }
        contents.draw_panels(&mut overlay, visible);
    }

    fn compose_level(
        &mut self,
        renderer: &mut ClassicRenderer,
        contents: Contents<'_>,
        level_scene: &LevelScene,
        origin: Point<World>,
    ) {
        let mut compose_at = |at| renderer.compose(&level_scene.scene(contents, Viewport::at(at)));
        match self.composed_origin {
            Some(before) if before != origin => {
                // What the last frame drew over is repaired first, so that the counts are the scroll's.
                compose_at(before);
                self.last_scroll = Some(compose_at(origin));
            }
            _ => {
                compose_at(origin);
            }
        }
        self.composed_origin = Some(origin);
    }

    /// Asks for room in the palette for the interface and the sprites. The pixel editor's colours come
    /// before the sprites', since they must be exact.
    fn reserve_colors(&mut self, renderer: &mut ClassicRenderer, contents: Contents<'_>) {
        let pixel_editor = &contents.panels.pixel_editor;
        let wanted = || pixel_editor.iter().flat_map(|editor| editor.colors(contents.document));
        let project = contents.document.project();
        let is_same_project = self.project.as_ref().is_some_and(|own| Rc::ptr_eq(own, project));
        if is_same_project && wanted().eq(self.pixel_editor_colors.iter().copied()) {
            return;
        }
        self.project = Some(project.clone());
        self.pixel_editor_colors = wanted().collect();
        let colors = [Theme::COLORS, &self.pixel_editor_colors, &project.colors].concat();
        renderer.reserve_colors(&colors);
    }
}

/// Shows the tile picker. As in 1994, it pans to the tile page, the part of video memory that
/// stores the tiles, if that holds the sheet to be offered.
fn compose_picker(
    renderer: &mut ClassicRenderer,
    contents: Contents<'_>,
    level_scene: &LevelScene,
) {
    let level = contents.document.level();
    // A taller screen cannot pan as far as the tile page.
    let can_pan = renderer.screen() == ClassicScreen::Standard;
    if can_pan && contents.panels.picker.shows_tile_page() && level.layers()[0].style.visible {
        renderer.show_tile_page(&Scene::new(level, Viewport::default()));
    } else {
        renderer.compose(&level_scene.scene(contents, Viewport::default()));
    }
}

/// What a scroll moved in video memory, in words for the status line.
pub struct ScrollInWords(pub ScrollWork);

impl fmt::Display for ScrollInWords {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ScrollWork { swapped, page_copies, tiles, bus, .. } = self.0;
        if !swapped {
            write!(f, "Pan")?;
        } else if page_copies == 0 {
            write!(f, "Step: {tiles} tiles")?;
        } else {
            write!(f, "Step: {page_copies} copy + {tiles} tiles")?;
        }
        write!(f, ", {} px moved", bus.pixels_moved)
    }
}
