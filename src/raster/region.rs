//! A part of a picture, as a short list of rectangles.

use crate::geom::{Rect, Space};

/// A region with more rectangles than this becomes the one that holds them all.
const MAX_RECTS: usize = 2048;
/// A new rectangle may be joined with one of this many that came last.
const RECENT: usize = 2;
/// Two rectangles are joined if that takes in at most this many pixels that neither had. Drawing so
/// many costs less than starting on another rectangle.
const SPARE_PIXELS: usize = 256;

/// The rectangles may overlap, and may hold a little more than was added. Its memory is of a fixed
/// size, and is taken only once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Region<S: Space> {
    rects: Vec<Rect<S>>,
}

impl<S: Space> Region<S> {
    pub(crate) fn rects(&self) -> &[Rect<S>] {
        &self.rects
    }

    /// Empties the region, and takes its memory if it has none yet.
    pub(crate) fn clear(&mut self) {
        self.rects.clear();
        self.rects.reserve_exact(MAX_RECTS);
    }

    #[inline]
    pub(crate) fn add(&mut self, area: Rect<S>) {
        if area.is_empty() {
            return;
        }
        for recent in self.rects.iter_mut().rev().take(RECENT) {
            let joined = recent.union(area);
            let apart = recent.size().area().saturating_add(area.size().area());
            if joined.size().area() <= apart.saturating_add(SPARE_PIXELS) {
                *recent = joined;
                return;
            }
        }
        if self.rects.len() < MAX_RECTS {
            self.rects.push(area);
        } else {
            let all = self.rects.drain(..).fold(area, Rect::union);
            self.rects.push(all);
        }
    }

    pub(crate) fn memory_held(&self) -> usize {
        self.rects.capacity() * size_of::<Rect<S>>()
    }
}
