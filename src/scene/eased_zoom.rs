//! How the zoom eases toward what the user asks for.

use super::zoom::Zoom;

/// What one step in multiplies the zoom by. A step out divides by it, so the two cancel.
const STEP: f64 = 1.1;
/// The least that the zoom changes in a tick while it is easing.
const SLOWEST_EASE: f64 = 1.01;
/// Far from its target, the zoom covers this share of the way in a tick.
const EASE_SHARE: f64 = 0.1;

/// A zoom that moves smoothly toward a target, which moves in steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EasedZoom {
    current: Zoom,
    /// The target is a whole number of steps from here, so that no rounding builds up.
    anchor: Zoom,
    steps: i32,
}

impl EasedZoom {
    /// A zoom that is at rest at `zoom`.
    pub fn new(zoom: Zoom) -> Self {
        Self { current: zoom, anchor: zoom, steps: 0 }
    }

    /// The zoom to draw with.
    pub fn current(self) -> Zoom {
        self.current
    }

    /// Where the zoom will come to rest.
    pub fn target(self) -> Zoom {
        Zoom::saturating(self.anchor.0 * STEP.powi(self.steps))
    }

    /// Whether the zoom is at its target.
    pub fn is_at_rest(self) -> bool {
        self.current == self.target()
    }

    /// Moves the target one step in.
    pub fn step_in(&mut self) {
        if self.target() < Zoom::MAX {
            self.steps += 1;
        }
    }

    /// Moves the target one step out.
    pub fn step_out(&mut self) {
        if self.target() > Zoom::MIN {
            self.steps -= 1;
        }
    }

    /// Moves toward the target, and never past it.
    pub fn tick(&mut self) {
        let current = self.current.0;
        let target = self.target().0;
        let remaining = (target / current).max(current / target);
        let ratio = remaining.powf(EASE_SHARE).max(SLOWEST_EASE);
        self.current = Zoom(target.clamp(current / ratio, current * ratio));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_cancel_exactly_even_at_the_ends_of_the_range() {
        let mut zoom = EasedZoom::new(Zoom(3.0));
        let mut steps_to_the_end = 0;
        while zoom.target() < Zoom::MAX {
            zoom.step_in();
            steps_to_the_end += 1;
        }
        zoom.step_in();
        assert_eq!(zoom.target(), Zoom::MAX);
        for _ in 0..steps_to_the_end {
            zoom.step_out();
        }
        assert_eq!(zoom.target(), Zoom(3.0));
    }

    #[test]
    fn it_eases_a_percent_a_tick_when_near_and_never_overshoots() {
        for step in [EasedZoom::step_in, EasedZoom::step_out] {
            let mut zoom = EasedZoom::new(Zoom::ONE);
            step(&mut zoom);
            let mut ticks = 0;
            while !zoom.is_at_rest() {
                zoom.tick();
                ticks += 1;
                assert!(zoom.current.0.ln().abs() <= zoom.target().0.ln().abs());
            }
            assert_eq!(ticks, 10);
        }
    }

    #[test]
    fn a_far_target_is_reached_within_a_second() {
        let mut zoom = EasedZoom::new(Zoom::ONE);
        for _ in 0..50 {
            zoom.step_in();
        }
        for _ in 0..60 {
            zoom.tick();
        }
        assert_eq!(zoom.current(), Zoom::MAX);
    }
}
