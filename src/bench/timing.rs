//! Timing the benchmark's contenders in short turns, so that changes in the machine's speed affect
//! all alike.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::contender::Contender;
use crate::raster::{Bitmap, Color};

/// One contender's times, in microseconds.
#[derive(Clone, Debug, Default)]
pub(super) struct Times {
    /// The time of each frame that counted.
    frames: Vec<f64>,
    /// The median of each turn.
    turns: Vec<f64>,
    next_frame: u32,
}

impl Times {
    pub(super) fn starting_at(frame: u32) -> Self {
        Self { next_frame: frame, ..Self::default() }
    }

    /// The first fifth of a turn is not counted: it refills the CPU's caches, which the last
    /// contender took over.
    pub(super) fn take_turn(
        &mut self,
        contender: &mut dyn Contender,
        output: &mut Bitmap<Color>,
        turn: Duration,
    ) {
        let start = Instant::now();
        let frames_before = self.frames.len();
        while start.elapsed() < turn || self.frames.len() == frames_before {
            contender.go_to(self.next_frame);
            self.next_frame += 1;
            let frame_start = Instant::now();
            black_box(contender.draw(black_box(output)));
            if frame_start - start >= turn / 5 {
                self.frames.push(frame_start.elapsed().as_secs_f64() * 1e6);
            }
        }
        self.turns.push(percentile(&self.frames[frames_before..], 50));
    }

    /// The number of the frame that the contender drew last.
    pub(super) fn last_frame(&self) -> u32 {
        self.next_frame - 1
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

/// Takes the percentile by nearest rank. There must be at least one sample.
fn percentile(samples: &[f64], percent: usize) -> f64 {
    let rank = (samples.len() * percent).div_ceil(100).max(1);
    let mut ranked = samples.to_vec();
    ranked.select_nth_unstable_by(rank - 1, f64::total_cmp);
    ranked[rank - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rare_spike_shows_in_the_99th_percentile_and_the_mean_but_not_the_median() {
        let frames = (0..100).map(|frame| if frame % 50 == 7 { 510.0 } else { 10.0 }).collect();
        let times = Times { frames, turns: vec![9.0, 10.0, 12.0, 90.0], next_frame: 0 };
        assert_eq!(times.percentile(50), 10.0);
        assert_eq!(times.percentile(99), 510.0);
        assert_eq!(times.mean(), 20.0);
        assert_eq!(times.spread(), 0.3);
    }
}
