//! Keeping a loud mix from clipping, by turning it down for a moment.

/// A peak that would clip is brought down to this.
const CEILING: f32 = 0.98;
/// The gain comes back by so much for each sample, which is from a half to full in a quarter of a second.
const RECOVERY: f32 = 1.0 / 22_050.0;

#[derive(Debug)]
pub(super) struct Limiter {
    gain: f32,
}

impl Limiter {
    pub(super) fn new() -> Self {
        Self { gain: 1.0 }
    }

    pub(super) fn limit(&mut self, samples: &mut [[f32; 2]]) {
        for pair in samples {
            let finite = pair.map(|sample| if sample.is_finite() { sample } else { 0.0 });
            let peak = finite[0].abs().max(finite[1].abs());
            // A mix that has not been turned down is left exactly as it is.
            let most = if self.gain < 1.0 { CEILING } else { 1.0 };
            self.gain = (self.gain + RECOVERY).min(1.0);
            if peak * self.gain > most {
                self.gain = CEILING / peak;
            }
            *pair = finite.map(|sample| sample * self.gain);
        }
    }
}
