//! The fading highlight, in the inspector's view of video memory, on the last row or column of
//! cells that scrolling drew.

use super::legend::GREEN;
use super::replay::Replay;
use crate::geom::{Rect, Vram};
use crate::raster::Color;
use crate::vga::Purpose;

/// The highlight fades over this many frames, since a single frame is too brief to see.
const FADE_FRAMES: u32 = 24;
const FIRST_ALPHA: u32 = 112;

#[derive(Default)]
pub(super) struct NewCells {
    cells: Vec<Rect<Vram>>,
    frames_left: u32,
}

impl NewCells {
    /// Takes the new cells of a frame, or fades a step if it has none.
    pub(super) fn follow(&mut self, replay: &Replay) {
        let steps = replay.steps_made().iter().filter(|step| step.purpose() == Purpose::NewCell);
        let cells: Vec<_> = steps.filter_map(|step| step.target()).collect();
        if cells.is_empty() {
            self.frames_left = self.frames_left.saturating_sub(1);
        } else {
            self.cells = cells;
            self.frames_left = FADE_FRAMES;
        }
    }

    pub(super) fn cells(&self) -> &[Rect<Vram>] {
        &self.cells
    }

    /// The translucent colour of the highlight just now.
    pub(super) fn color(&self) -> Color {
        GREEN.with_alpha((FIRST_ALPHA * self.frames_left / FADE_FRAMES) as u8)
    }

    pub(super) fn has_faded(&self) -> bool {
        self.frames_left == 0
    }
}
