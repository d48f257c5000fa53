//! Where the picture, the readouts and the memory lie in the window.

use crate::geom::{Point, Rect, Screen, Size, Vram, Window};

/// All of video memory, at the width that classic mode gives it.
pub(super) const MEMORY: Size<Vram> = Size::new(352, 744);
const READOUT_ROWS: u32 = 216;
/// The window that has room for text of each further size.
const ROOM: Size<Window> = Size::new(900, 520);

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// At the top left, so that the app's pointer needs no moving.
    pub(super) picture: Rect<Window>,
    pub(super) readouts: Rect<Window>,
    pub(super) memory: Rect<Window>,
    /// Window pixels to one of the text.
    pub(super) scale: u32,
}

impl Layout {
    pub(super) fn new(window: Size<Window>) -> Self {
        let Size { width, height, .. } = window;
        let scale = (width / ROOM.width).min(height / ROOM.height).max(1);
        let fitting = (height * MEMORY.width / MEMORY.height).min(width * 2 / 5);
        // A little spare room is better than doubling a few of its rows.
        let near_whole =
            Some(fitting / MEMORY.width * MEMORY.width).filter(|whole| whole * 8 > fitting * 7);
        let left = (width - near_whole.unwrap_or(fitting)) as i32;
        let top = (height - (READOUT_ROWS * scale).min(height / 2)) as i32;
        let end = window.corner();
        Self {
            picture: Rect::from_edges(0, 0, left, top),
            readouts: Rect::from_edges(0, top, left, end.y),
            memory: Rect::from_edges(left, 0, end.x, end.y),
            scale,
        }
    }

    pub(super) fn on_readouts(&self, point: Point<Window>) -> Option<Point<Screen>> {
        let pixel = Size::new(self.scale, self.scale);
        self.readouts.contains(point).then(|| (point - self.readouts.origin()).cell(pixel).cast())
    }
}
