//! Zooming by two keys and the wheel.

use crate::input::Key;
use crate::scene::{EasedZoom, Zoom};

/// A held key steps this often.
const TICKS_PER_STEP: u32 = 10;

/// Which way a zoom goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZoomDirection {
    /// Things grow.
    In,
    /// Things shrink.
    Out,
}

impl ZoomDirection {
    /// The way that `key` zooms, if it is a notch of the wheel.
    pub fn of_wheel(key: Key) -> Option<Self> {
        match key {
            Key::WheelUp => Some(Self::In),
            Key::WheelDown => Some(Self::Out),
            _ => None,
        }
    }
}

/// A zoom that suits the window until the user changes it, and that eases to each new step.
///
/// ```
/// use modex::screen::{ZoomControl, ZoomDirection};
///
/// let mut control = ZoomControl::new(None);
/// control.suggest(3);
/// control.step(ZoomDirection::In);
/// // The user's choice outlasts a change of window.
/// control.suggest(2);
/// while !control.is_at_rest() {
///     control.ease();
/// }
/// assert_eq!(format!("{:.1}", control.current()), "3.3");
/// ```
#[derive(Clone, Debug)]
pub struct ZoomControl {
    zoom: EasedZoom,
    /// Until the user chooses a zoom, it follows the window.
    is_chosen: bool,
    ticks_to_next_step: u32,
    /// This is set from a reset until both keys are up, so that the slower finger does not zoom.
    is_resetting: bool,
}

impl ZoomControl {
    /// A control at rest, at the zoom that the user has `chosen`, or else at 1.
    pub fn new(chosen: Option<Zoom>) -> Self {
        Self {
            zoom: EasedZoom::new(chosen.unwrap_or_default()),
            is_chosen: chosen.is_some(),
            ticks_to_next_step: 0,
            is_resetting: false,
        }
    }

    /// Takes `factor` at once, unless the user has chosen a zoom. A factor of 0 counts as 1.
    pub fn suggest(&mut self, factor: u32) {
        if !self.is_chosen {
            self.zoom = EasedZoom::new(Zoom::saturating(factor.max(1).into()));
        }
    }

    /// Asks which of the two zoom keys are down, and should be called in every tick. One key steps
    /// six times a second, and both together reset the zoom to 1. Returns whether the zoom was
    /// stepped or reset.
    pub fn hold_keys(&mut self, is_held: impl Fn(ZoomDirection) -> bool) -> bool {
        let out = is_held(ZoomDirection::Out);
        let inward = is_held(ZoomDirection::In);
        self.ticks_to_next_step = self.ticks_to_next_step.saturating_sub(1);
        if !out && !inward {
            self.is_resetting = false;
            return false;
        }
        if out && inward {
            self.zoom = EasedZoom::new(Zoom::ONE);
            self.is_chosen = true;
            self.is_resetting = true;
            return true;
        }
        if self.is_resetting || self.ticks_to_next_step > 0 {
            return false;
        }
        self.ticks_to_next_step = TICKS_PER_STEP;
        self.step(if inward { ZoomDirection::In } else { ZoomDirection::Out });
        true
    }

    /// Moves the target by one step, as for a notch of the wheel.
    pub fn step(&mut self, direction: ZoomDirection) {
        match direction {
            ZoomDirection::In => self.zoom.step_in(),
            ZoomDirection::Out => self.zoom.step_out(),
        }
        self.is_chosen = true;
    }

    /// Eases for a tick, and returns the zoom to draw with.
    pub fn ease(&mut self) -> Zoom {
        self.zoom.tick();
        self.zoom.current()
    }

    /// The zoom to draw with.
    pub fn current(&self) -> Zoom {
        self.zoom.current()
    }

    /// Where the zoom will come to rest.
    pub fn target(&self) -> Zoom {
        self.zoom.target()
    }

    /// Whether further ticks with no key down would change nothing.
    pub fn is_at_rest(&self) -> bool {
        self.zoom.is_at_rest() && self.ticks_to_next_step == 0
    }
}
