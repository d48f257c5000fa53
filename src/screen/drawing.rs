//! A frame whose level is drawn, and whose interface is being drawn.

use super::border::draw_border;
use super::canvas::Canvas;
use super::either_canvas::EitherCanvas;
use super::layout::ScreenLayout;
use super::modern_canvas::ModernCanvas;
use crate::classic::ClassicRenderer;
use crate::geom::{Rect, Window};
use crate::raster::{BitmapMut, Color, FrameTarget};

/// A frame that an interface can still be drawn on. Dropping it finishes the frame.
///
/// [`ScreenRenderer::draw`](crate::screen::ScreenRenderer::draw) gives one.
#[derive(Debug)]
pub struct Drawing<'a> {
    frame: FrameTarget<'a>,
    layout: ScreenLayout,
    /// In classic mode everything goes into this renderer's emulated video memory, and is shown in
    /// `frame` when the drawing is dropped. In modern mode this is `None`.
    classic: Option<&'a mut ClassicRenderer>,
    has_status_bar: bool,
    has_side_panel: bool,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(
        frame: FrameTarget<'a>,
        layout: ScreenLayout,
        classic: Option<&'a mut ClassicRenderer>,
    ) -> Self {
        Self { frame, layout, classic, has_status_bar: false, has_side_panel: false }
    }

    /// Where the parts of this frame lie.
    pub fn layout(&self) -> ScreenLayout {
        self.layout
    }

    /// The canvas over the level. What is drawn on it lasts for this frame only.
    pub fn canvas(&mut self) -> impl Canvas + '_ {
        self.canvas_over(self.layout.canvas_area(), self.layout.scale())
    }

    /// A canvas over the level's area that is never magnified, for fine marks at the places that
    /// [`Viewport::project`](crate::scene::Viewport::project) gives.
    pub fn level_canvas(&mut self) -> impl Canvas + '_ {
        self.canvas_over(self.layout.level_area(), 1)
    }

    fn canvas_over(&mut self, modern_area: Rect<Window>, scale: u32) -> EitherCanvas<'_> {
        if let Some(classic) = &mut self.classic {
            return EitherCanvas::Classic(classic.overlay());
        }
        EitherCanvas::Modern(ModernCanvas::new(self.frame.reborrow(), modern_area.cast(), scale))
    }

    /// The status bar, whose top left is (0, 0). Fill it first, since it may still show an earlier
    /// frame's bar.
    pub fn status_bar(&mut self) -> impl Canvas + '_ {
        self.has_status_bar = true;
        if let Some(classic) = &mut self.classic {
            return EitherCanvas::Classic(classic.status_bar());
        }
        let bar = self.layout.bar_area().cast();
        EitherCanvas::Modern(ModernCanvas::new(self.frame.reborrow(), bar, self.layout.scale()))
    }

    /// The pixels of the [side panel](crate::screen::ScreenRenderer::set_side_width). Set them all, since they may
    /// still show an earlier frame. Classic mode has none.
    pub fn side_pixels(&mut self) -> BitmapMut<'_, Color> {
        self.has_side_panel = true;
        self.frame.area_mut(self.layout.side_area().cast())
    }

    /// The pixels of the level's area, for effects that read them. Classic mode has none to give,
    /// since its picture is still in video memory.
    ///
    /// None of these pixels can then be kept for the next frame. For a small effect, use
    /// [`level_pixels_in`](Self::level_pixels_in).
    pub fn level_pixels(&mut self) -> Option<BitmapMut<'_, Color>> {
        self.level_pixels_in(self.layout.level_area().size().bounds())
    }

    /// Those of the [`level_pixels`](Self::level_pixels) that are in `area`, which is counted from
    /// their top left.
    pub fn level_pixels_in(&mut self, area: Rect<Window>) -> Option<BitmapMut<'_, Color>> {
        if self.classic.is_some() {
            return None;
        }
        let level = self.layout.level_area();
        Some(self.frame.area_mut((area + level.origin()).intersect(level).cast()))
    }

    /// Fills the room that [`ScreenRenderer::with_border`](crate::screen::ScreenRenderer::with_border) keeps, fading
    /// inward from `color` to black. Classic mode has no border.
    pub fn draw_border(&mut self, color: Color) {
        if self.layout.border() > 0 {
            let framed = self.layout.canvas_area().cast().intersect(self.frame.size().bounds());
            for side in framed.outline(self.layout.border() as i32) {
                self.frame.mark(side);
            }
            draw_border(self.frame.unmarked().into_crop(framed), color, self.layout.border());
        }
    }
}

impl Drop for Drawing<'_> {
    fn drop(&mut self) {
        if let Some(classic) = &mut self.classic {
            classic.show(self.frame.view_mut());
            return;
        }
        // The frame may be of another size than the window was at the last tick.
        let mut beside = self.layout.area_beside_canvas();
        if self.has_side_panel {
            beside.left = self.layout.side_area().right.max(beside.left);
        }
        self.frame.area_mut(beside.cast()).fill(Color::BLACK);
        if !self.has_status_bar {
            self.frame.area_mut(self.layout.bar_area().cast()).fill(Color::BLACK);
        }
    }
}
