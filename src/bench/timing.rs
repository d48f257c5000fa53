//! Timing contenders in turns, so that all meet the same drift in the machine.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::Contender;
use crate::raster::{Bitmap, Color};

/// How long to measure for.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub rounds: usize,
    pub turn: Duration,
}

impl Effort {
    pub const QUICK: Self = Self { rounds: 7, turn: Duration::from_millis(15) };
    pub const FULL: Self = Self { rounds: 21, turn: Duration::from_millis(25) };
}

/// One contender's times, in microseconds.
#[derive(Clone, Debug, Default)]
pub(super) struct Times {
    frames: Vec<f64>,
    /// The median of each turn.
    turns: Vec<f64>,
    next_frame: u32,
}

impl Times {
    pub(super) fn starting_at(frame: u32) -> Self {
        Self { next_frame: frame, ..Self::default() }
    }

    /// The first fifth of a turn is not counted: it refills the caches that the last turn took.
    pub(super) fn take_turn(
        &mut self,
        contender: &mut dyn Contender,
        output: &mut Bitmap<Color>,
        turn: Duration,
    ) {
        let (start, before) = (Instant::now(), self.frames.len());
        while start.elapsed() < turn || self.frames.len() == before {
            contender.go_to(self.next_frame);
            self.next_frame += 1;
            let frame = Instant::now();
            black_box(contender.draw(black_box(output)));
            if frame - start >= turn / 5 {
                self.frames.push(frame.elapsed().as_secs_f64() * 1e6);
            }
        }
        self.turns.push(percentile(&self.frames[before..], 50));
    }

    pub(super) fn count(&self) -> usize {
        self.frames.len()
    }

    pub(super) fn percentile(&self, percent: usize) -> f64 {
        percentile(&self.frames, percent)
    }

    pub(super) fn mean(&self) -> f64 {
        self.frames.iter().sum::<f64>() / self.count() as f64
    }

    /// The range of the middle half of the turns, as a share of the median.
    pub(super) fn spread(&self) -> f64 {
        (percentile(&self.turns, 75) - percentile(&self.turns, 25)) / self.percentile(50)
    }
}

/// By nearest rank.
fn percentile(samples: &[f64], percent: usize) -> f64 {
    let rank = (samples.len() * percent).div_ceil(100).max(1);
    *samples.to_vec().select_nth_unstable_by(rank - 1, f64::total_cmp).1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_spike_shows_in_the_99th_percentile_and_the_mean_but_not_the_median() {
        let frames = (0..100).map(|frame| if frame % 50 == 7 { 510.0 } else { 10.0 }).collect();
        let times = Times { frames, turns: vec![9.0, 10.0, 12.0, 90.0], next_frame: 0 };
        assert_eq!(
            (times.percentile(50), times.percentile(99), times.mean(), times.spread()),
            (10.0, 510.0, 20.0, 0.3)
        );
    }
}
