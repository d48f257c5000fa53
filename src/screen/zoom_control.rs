//! Zooming by two keys and the wheel, as the editor and the game both do.

use crate::scene::{EasedZoom, Zoom};

/// A held key steps this often.
const TICKS_PER_STEP: u32 = 10;

pub struct ZoomControl {
    zoom: EasedZoom,
    /// Until the user chooses a zoom, it follows the window.
    is_chosen: bool,
    ticks_to_next_step: u32,
    /// Set from a reset until both keys are up, so that the slower finger does not zoom.
    is_resetting: bool,
}

impl ZoomControl {
    pub fn new(chosen: Option<Zoom>) -> Self {
        Self {
            zoom: EasedZoom::new(chosen.unwrap_or_default()),
            is_chosen: chosen.is_some(),
            ticks_to_next_step: 0,
            is_resetting: false,
        }
    }

    /// Takes `factor` at once, unless the user has chosen a zoom.
    pub fn suggest(&mut self, factor: u32) {
        if !self.is_chosen {
            self.zoom = EasedZoom::new(Zoom::saturating(factor.max(1).into()));
        }
    }

    /// Call it every tick, with which of the keys are down. Returns whether the target changed.
    pub fn hold_keys(&mut self, out: bool, inward: bool) -> bool {
        self.ticks_to_next_step = self.ticks_to_next_step.saturating_sub(1);
        self.is_resetting &= out || inward;
        if out && inward {
            (self.zoom, self.is_chosen, self.is_resetting) =
                (EasedZoom::new(Zoom::ONE), true, true);
        } else if (out || inward) && !self.is_resetting && self.ticks_to_next_step == 0 {
            self.ticks_to_next_step = TICKS_PER_STEP;
            self.step(inward);
        } else {
            return false;
        }
        true
    }

    pub fn step(&mut self, inward: bool) {
        if inward {
            self.zoom.step_in()
        } else {
            self.zoom.step_out()
        }
        self.is_chosen = true;
    }

    /// Eases for a tick, and returns the zoom to draw with.
    pub fn ease(&mut self) -> Zoom {
        self.zoom.tick();
        self.zoom.current()
    }

    pub fn current(&self) -> Zoom {
        self.zoom.current()
    }

    pub fn target(&self) -> Zoom {
        self.zoom.target()
    }

    pub fn is_at_rest(&self) -> bool {
        self.zoom.is_at_rest() && self.ticks_to_next_step == 0
    }
}
