//! When to start keeping planes. Filling one costs about a frame, which only a calm stretch repays.

/// Planes are filled once they would have served for so many frames in a row.
const LEAST_WAIT: u32 = 2;
const LONGEST_WAIT: u32 = 256;
/// Planes that are kept for this many frames have repaid their filling.
const FRAMES_TO_REPAY: u32 = 30;

/// It waits longer each time that planes are filled in vain. So a view that is upset every few frames,
/// as by a screen of animated tiles, soon stops paying for them.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlaneBackoff {
    /// For how many frames in a row kept planes would have served.
    calm_frames: u32,
    wait: u32,
}

impl PlaneBackoff {
    pub(super) fn count_calm_frame(&mut self) {
        self.calm_frames = self.calm_frames.saturating_add(1);
    }

    /// Counts a frame for which no plane could be kept.
    pub(super) fn count_upset(&mut self) {
        if self.calm_frames >= self.wait + FRAMES_TO_REPAY {
            self.wait = LEAST_WAIT;
        } else if self.wants_planes() {
            self.wait = (4 * self.wait).min(LONGEST_WAIT);
        }
        self.calm_frames = 0;
    }

    pub(super) fn wants_planes(self) -> bool {
        self.calm_frames >= self.wait
    }
}

impl Default for PlaneBackoff {
    fn default() -> Self {
        Self { calm_frames: 0, wait: LEAST_WAIT }
    }
}
