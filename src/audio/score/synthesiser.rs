//! Playing a score on an emulated OPL2.

use std::sync::Arc;

use oplon::Opl2;

use super::timeline::Score;
use crate::audio::rate::RATE;

const SAMPLES_PER_TICK: u32 = RATE / Score::TICKS_PER_SECOND;
const _: () = assert!(RATE.is_multiple_of(Score::TICKS_PER_SECOND));
/// After the end, the last notes may ring for so many ticks, and they fade out over those.
const RINGING_TICKS: u32 = 2 * Score::TICKS_PER_SECOND;
/// One channel reaches a quarter of this, so four loud voices fill it.
const FULL_SCALE: f32 = 16_384.0;

pub(crate) struct Synthesiser {
    chip: Opl2,
    score: Arc<Score>,
    loops: bool,
    /// The tick whose writes come next, and the index of the first of them.
    tick: u32,
    next_write: usize,
    samples_left_in_tick: u32,
}

impl Synthesiser {
    pub(crate) fn new(score: Arc<Score>, loops: bool) -> Self {
        Self {
            chip: Opl2::new(RATE),
            score,
            loops,
            tick: 0,
            next_write: 0,
            samples_left_in_tick: 0,
        }
    }

    pub(crate) fn next_sample(&mut self) -> Option<f32> {
        if self.samples_left_in_tick == 0 {
            self.start_tick();
        }
        self.samples_left_in_tick -= 1;
        let rung = self.tick.saturating_sub(self.score.length);
        if rung > 0 && (rung >= RINGING_TICKS || !self.chip.any_active()) {
            return None;
        }
        let (sample, _) = self.chip.render_frame();
        Some(sample as f32 / FULL_SCALE * (1.0 - rung as f32 / RINGING_TICKS as f32))
    }

    fn start_tick(&mut self) {
        let writes = &self.score.writes;
        if let Some(start) =
            self.score.loop_start.filter(|_| self.loops && self.tick == self.score.length)
        {
            self.tick = start;
            self.next_write = writes.partition_point(|write| write.tick < start);
        }
        while let Some(write) = writes.get(self.next_write).filter(|write| write.tick == self.tick)
        {
            self.chip.write_reg(write.register, write.value);
            self.next_write += 1;
        }
        self.tick += 1;
        self.samples_left_in_tick = SAMPLES_PER_TICK;
    }
}
