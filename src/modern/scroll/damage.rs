//! The parts of a kept picture that are out of date, and what it would cost to draw them.
//!
//! A patch is one rectangle of those parts. Costs are counted in pixels of a whole frame.

use crate::geom::{Local, Point, Rect, Size};
use crate::raster::{Filter, Region};
use crate::scene::Zoom;

/// A pixel of a patch costs about so many of a whole frame, whose rows are long.
const PIXEL_COST: f64 = 2.0;
/// Starting on a patch costs about as much as so many pixels (benchmark `modern-1.37-1000-sprites`).
const PATCH_COST: f64 = 1200.0;
/// A kept picture is copied whenever it has moved by a little under half of itself. So each pixel that
/// it moves through in memory costs about so many (benchmark `modern-1.37-jumping`).
const SCROLL_COST: f64 = 3.0;

/// How much may be drawn in patches before a whole frame is the cheaper.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Budget {
    whole_frame: f64,
    patch_pixel: f64,
}

impl Budget {
    /// The budget of a frame that shows the level in `shown`, and would be shared among `threads`.
    pub(super) fn new(shown: Rect, zoom: Zoom, filter: Filter, threads: usize) -> Self {
        // Below zoom 1 the cost is in the level's pixels, of which `nearest` skips whole rows.
        let per_side = zoom.factor().recip().max(1.0);
        let frame_pixel = if filter == Filter::Nearest { per_side } else { per_side * per_side };
        Self {
            whole_frame: shown.size().area() as f64 * frame_pixel / threads as f64,
            patch_pixel: PIXEL_COST * per_side * per_side,
        }
    }

    /// What is left once a picture of this `size` has scrolled by `moved`.
    pub(super) fn after_scroll(self, size: Size, moved: Point) -> Self {
        let passed = f64::from(size.width) * f64::from(moved.y.unsigned_abs());
        Self { whole_frame: self.whole_frame - SCROLL_COST * passed, ..self }
    }

    fn allows(self, patches: usize, pixels: usize) -> bool {
        patches as f64 * PATCH_COST + pixels as f64 * self.patch_pixel <= self.whole_frame
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Damage {
    region: Region<Local>,
    /// Damage outside this is dropped.
    bounds: Rect,
}

impl Damage {
    /// Starts again with no damage.
    pub(super) fn restart(&mut self, bounds: Rect) {
        self.region.clear();
        self.bounds = bounds;
    }

    #[inline]
    pub(super) fn add(&mut self, area: Rect) {
        self.region.add(area.intersect(self.bounds));
    }

    /// Adds all that is outside `kept`.
    pub(super) fn add_all_but(&mut self, kept: Rect) {
        for strip in self.bounds.around(kept) {
            self.region.add(strip);
        }
    }

    pub(super) fn patches(&self) -> &[Rect] {
        self.region.rects()
    }

    pub(super) fn pixels(&self) -> usize {
        self.patches().iter().map(|patch| patch.size().area()).sum()
    }

    pub(super) fn is_within(&self, budget: Budget) -> bool {
        budget.allows(self.patches().len(), self.pixels())
    }

    pub(super) fn memory_held(&self) -> usize {
        self.region.memory_held()
    }
}
