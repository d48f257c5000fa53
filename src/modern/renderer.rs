//! The modern renderer, which draws a scene in true colour and scales it to the window's pixels.

use super::buffers::Buffers;
use super::scroll::Scroller;
use super::settings::Settings;
use super::strategy::ModernStrategy;
use super::threads::Threads;
use super::whole_frames::WholeFrames;
use super::work::FrameWork;
use crate::geom::Rect;
use crate::raster::{BitmapMut, BitmapRef, Color, Filter, FrameTarget, Kernels};
use crate::scene::{Placement, Scene};

/// Draws scenes in modern mode. It notices by itself when a level has changed.
///
/// ```
/// use modex::prelude::*;
///
/// let level = modex::files::bundled_level();
/// let viewport = Viewport::at(Point::new(100, 40)).with_zoom(Zoom::new(2.5)?);
/// let mut frame = Bitmap::new(Size::new(1280, 720));
/// ModernRenderer::default().draw(&Scene::new(&level, viewport), frame.view_mut());
/// # Ok::<(), modex::scene::ZoomError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ModernRenderer {
    settings: Settings,
    whole_frames: WholeFrames,
    /// It is there once the `scroll` strategy has drawn, and for as long as that is the strategy.
    scroller: Option<Box<Scroller>>,
    /// Where the last frame's view was.
    last_placement: Placement,
}

impl ModernRenderer {
    /// A renderer that has drawn nothing yet.
    pub fn new(strategy: ModernStrategy, kernels: Kernels) -> Self {
        Self {
            settings: Settings {
                strategy,
                kernels,
                filter: Filter::default(),
                threads: Threads::default(),
            },
            whole_frames: WholeFrames::new(kernels),
            scroller: None,
            last_placement: Placement::default(),
        }
    }

    /// The same renderer, scaling with `filter`.
    #[must_use]
    pub fn with_filter(self, filter: Filter) -> Self {
        Self { settings: Settings { filter, ..self.settings }, ..self }
    }

    /// The same renderer, sharing large frames among these threads instead of one for each core.
    #[must_use]
    pub fn with_threads(self, threads: Threads) -> Self {
        Self { settings: Settings { threads, ..self.settings }, ..self }
    }

    /// The bytes of the renderer's buffers and tables.
    pub fn memory_held(&self) -> usize {
        let scroller = self.scroller.as_ref().map_or(0, |scroller| scroller.memory_held());
        self.whole_frames.memory_held() + scroller
    }

    /// The level-sized background, once a strategy that keeps one has drawn. Cells out of view may be
    /// out of date.
    pub fn background(&self) -> Option<BitmapRef<'_, Color>> {
        self.whole_frames.buffers.background()
    }

    /// The level-sized buffer that the last frame was scaled from, once a strategy that keeps one has drawn.
    pub fn buffer(&self) -> Option<BitmapRef<'_, Color>> {
        self.whole_frames.buffers.buffer()
    }

    /// How the renderer makes a frame.
    pub fn strategy(&self) -> ModernStrategy {
        self.settings.strategy
    }

    /// Makes frames in another way from now on, and frees any level-sized buffers and kept planes.
    pub fn set_strategy(&mut self, strategy: ModernStrategy) {
        self.settings.strategy = strategy;
        self.whole_frames.buffers = Buffers::default();
        self.scroller = None;
    }

    /// Fills `frame` with the scene, and with black beyond the level. If the level does not pass
    /// the strategy's [`check`](ModernStrategy::check), it is drawn directly.
    ///
    /// Every pixel is set. To draw only what has changed, use [`draw_on`](Self::draw_on).
    pub fn draw(&mut self, scene: &Scene<'_>, frame: BitmapMut<'_, Color>) -> FrameWork {
        let whole = frame.bounds();
        self.draw_on(scene, frame.into(), whole)
    }

    /// A [`draw`](Self::draw) on the part of `target` that is in `area`.
    ///
    /// If the target is a [`KeptFrame`](crate::raster::KeptFrame), the `scroll` strategy draws only
    /// what that lacks, which includes whatever was drawn over its last picture. It may scroll the
    /// whole frame, so draw all that is outside `area` afterwards, and in every frame.
    ///
    /// ```
    /// use modex::modern::{Kept, ModernStrategy};
    /// use modex::prelude::*;
    /// use modex::raster::{KeptFrame, Kernels};
    ///
    /// let level = modex::files::bundled_level();
    /// let mut renderer = ModernRenderer::new(ModernStrategy::Scroll, Kernels::default());
    /// let mut frame = KeptFrame::new(Size::new(320, 200));
    /// let mut draw_at = |x: f64| {
    ///     let view = Viewport::default().with_zoom(Zoom::saturating(2.5)).moved_by(x, 0.0);
    ///     let area = frame.size().bounds();
    ///     renderer.draw_on(&Scene::new(&level, view.snapped()), (&mut frame).into(), area)
    /// };
    /// assert_eq!(draw_at(0.0).kept, Kept::Nothing);
    /// assert_eq!(draw_at(3.3).pixels_drawn, 8 * 200);
    /// ```
    pub fn draw_on(
        &mut self,
        scene: &Scene<'_>,
        mut target: FrameTarget<'_>,
        area: Rect,
    ) -> FrameWork {
        let area = area.intersect(target.size().bounds());
        let placement = scene.viewport.placement();
        if let Some(frame) = target.kept()
            && placement != self.last_placement
        {
            frame.expect_change();
        }
        self.last_placement = placement;

        if self.settings.strategy != ModernStrategy::Scroll || area.is_empty() {
            return self.whole_frames.draw(scene, self.settings, target.area_mut(area));
        }
        let kernels = self.settings.kernels;
        let scroller = self.scroller.get_or_insert_with(|| Box::new(Scroller::new(kernels)));
        scroller.draw(scene, self.settings, target, area, &mut self.whole_frames)
    }

    /// The parts that were drawn of the last frame, if that was [kept](super::Kept::Frame). They are
    /// counted from the top left of the area that the renderer was given, and may overlap.
    pub fn patches(&self) -> &[Rect] {
        self.scroller.as_ref().map_or(&[], |scroller| scroller.patches())
    }

    /// Each plane that was kept for the last frame, from the bottom up, with the parts of it that had
    /// changed. The colours are premultiplied.
    pub(crate) fn kept_planes(&self) -> impl Iterator<Item = (BitmapRef<'_, Color>, &[Rect])> {
        self.scroller.iter().flat_map(|scroller| scroller.planes())
    }
}

impl Default for ModernRenderer {
    fn default() -> Self {
        Self::new(ModernStrategy::default(), Kernels::default())
    }
}
