//! Where the inspector's three parts lie in the window: the app's picture, the readouts and the
//! view of memory.

use crate::geom::{Point, Rect, Screen, Size, Vram, Window};

/// All of video memory, at the width that classic mode gives it.
pub(super) const MEMORY: Size<Vram> = Size::new(352, 744);
/// The height that the readouts ask for, in pixels of their text.
const READOUTS_HEIGHT: u32 = 216;
/// Readouts this wide, in pixels of their text, have room for the keys and for a large palette.
const WIDE_READOUTS: u32 = 618;
/// The text grows by one step for each time that the window holds this size.
const WINDOW_PER_SCALE: Size<Window> = Size::new(900, 520);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    /// The app's own picture. It is at the top left, so that the app's pointer needs no moving.
    pub(super) picture: Rect<Window>,
    /// The buttons and the numbers, under the picture.
    pub(super) readouts: Rect<Window>,
    /// Video memory or the modern buffers, down the right side.
    pub(super) memory: Rect<Window>,
    /// The side of a pixel of the text, in pixels of the window.
    pub(super) scale: u32,
}

impl Layout {
    pub(super) fn new(window: Size<Window>) -> Self {
        let scale_across = window.width / WINDOW_PER_SCALE.width;
        let scale_down = window.height / WINDOW_PER_SCALE.height;
        let scale = scale_across.min(scale_down).max(1);
        let readouts_height = (READOUTS_HEIGHT * scale).min(window.height / 2);
        let memory_left = (window.width - memory_width(window)) as i32;
        let readouts_top = (window.height - readouts_height) as i32;
        let end = window.corner();
        Self {
            picture: Rect::from_edges(0, 0, memory_left, readouts_top),
            readouts: Rect::from_edges(0, readouts_top, memory_left, end.y),
            memory: Rect::from_edges(memory_left, 0, end.x, end.y),
            scale,
        }
    }

    pub(super) fn has_wide_readouts(&self) -> bool {
        self.readouts.size().width.div_ceil(self.scale) >= WIDE_READOUTS
    }

    /// Where a pixel of the window lies on the canvas of the readouts, if it is on them.
    pub(super) fn on_readouts(&self, pixel: Point<Window>) -> Option<Point<Screen>> {
        if !self.readouts.contains(pixel) {
            return None;
        }
        let offset = pixel - self.readouts.origin();
        Some(offset.cell(Size::new(self.scale, self.scale)).cast())
    }
}

/// The width at which video memory fills the window's height, up to two fifths of its width.
fn memory_width(window: Size<Window>) -> u32 {
    let fitting = (window.height * MEMORY.width / MEMORY.height).min(window.width * 2 / 5);
    let whole_multiple = fitting / MEMORY.width * MEMORY.width;
    // Up to an eighth of spare room is better than a scale that doubles a few rows of pixels.
    if whole_multiple * 8 > fitting * 7 { whole_multiple } else { fitting }
}
