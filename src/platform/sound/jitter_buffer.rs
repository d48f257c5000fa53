//! The queue between the ticks, which make sound unevenly, and the device, which takes it evenly.

use std::collections::VecDeque;

use super::request::SAMPLES_PER_REQUEST;
use super::tick_samples::SAMPLES_PER_TICK;

/// Playing starts with this many samples queued, which is 57 ms. They cover the device's request,
/// the wait for the next tick, and a tick that comes a whole tick late.
const RESERVE: usize = SAMPLES_PER_REQUEST + 2 * SAMPLES_PER_TICK;
/// A queue longer than this, which is 123 ms, is cut back to the reserve. That bounds the delay
/// after a stall, and on a device whose clock is slower than ours.
const MAX_QUEUED: usize = RESERVE + 4 * SAMPLES_PER_TICK;
/// Where sound starts, stops or skips, the wave jumps. This share of the jump is left after each
/// sample. The jump fades in about 5 ms.
const SEAM_DECAY: f32 = 0.98;
/// A jump this small cannot be heard. Ending it there keeps the arithmetic off slow subnormals.
const INAUDIBLE: f32 = 1e-5;

pub(super) struct JitterBuffer {
    queue: VecDeque<[f32; 2]>,
    /// Whether the queue is being played. If not, it is filling up to the reserve.
    is_playing: bool,
    /// How many samples of silence the device has had while sound was waiting in the queue.
    samples_waited: usize,
    smoother: SeamSmoother,
}

impl JitterBuffer {
    pub(super) fn new() -> Self {
        Self {
            queue: VecDeque::with_capacity(MAX_QUEUED),
            is_playing: false,
            samples_waited: 0,
            smoother: SeamSmoother::default(),
        }
    }

    pub(super) fn write(&mut self, mut samples: &[[f32; 2]]) {
        if self.queue.len() + samples.len() > MAX_QUEUED {
            samples = &samples[samples.len().saturating_sub(RESERVE)..];
            let excess = self.queue.len() + samples.len() - RESERVE;
            self.queue.drain(..excess);
            self.smoother.mark_seam();
        }
        self.queue.extend(samples);
    }

    /// Fills `output`, with silence where the queue has run dry.
    pub(super) fn read(&mut self, output: &mut [[f32; 2]]) {
        if !self.is_playing && !self.queue.is_empty() {
            // An idle app stops ticking, so a short sound may never fill the reserve.
            if self.queue.len() >= RESERVE || self.samples_waited >= RESERVE {
                self.is_playing = true;
                self.samples_waited = 0;
                self.smoother.mark_seam();
            } else {
                self.samples_waited += output.len();
            }
        }
        for slot in output {
            let sample = self.next_sample();
            *slot = self.smoother.smooth(sample);
        }
    }

    fn next_sample(&mut self) -> [f32; 2] {
        if self.is_playing {
            if let Some(sample) = self.queue.pop_front() {
                return sample;
            }
            self.is_playing = false;
            self.smoother.mark_seam();
        }
        [0.0; 2]
    }
}

/// Keeps a seam, where sound starts, stops or skips, from clicking. The output goes on from where
/// it was, and then glides to the new sound.
#[derive(Default)]
struct SeamSmoother {
    is_at_seam: bool,
    last_output: [f32; 2],
    /// What is still added to each channel, of the jump at the last seam.
    offset: [f32; 2],
}

impl SeamSmoother {
    /// Says that the next sample does not follow from the last.
    fn mark_seam(&mut self) {
        self.is_at_seam = true;
    }

    fn smooth(&mut self, sample: [f32; 2]) -> [f32; 2] {
        for (channel, offset) in self.offset.iter_mut().enumerate() {
            if self.is_at_seam {
                *offset = self.last_output[channel] - sample[channel];
            }
            *offset = if offset.abs() < INAUDIBLE { 0.0 } else { *offset * SEAM_DECAY };
            self.last_output[channel] = (sample[channel] + *offset).clamp(-1.0, 1.0);
        }
        self.is_at_seam = false;
        self.last_output
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A slow wave that is never silent, and moves by less than 0.003 from sample to sample.
    fn wave(index: usize) -> f32 {
        0.6 + 0.25 * (index as f32 / 100.0).sin()
    }

    /// Returns the left channel that a device plays, if each tick's part of the wave comes at the
    /// time that `arrival` gives. Times are in samples.
    fn stream(ticks: usize, mut arrival: impl FnMut(usize) -> usize) -> Vec<f32> {
        let mut buffer = JitterBuffer::new();
        let mut played = Vec::new();
        for tick in 0..ticks {
            let now = arrival(tick);
            while played.len() < now {
                let mut request = [[9.0; 2]; SAMPLES_PER_REQUEST];
                buffer.read(&mut request);
                played.extend(request.map(|[left, _]| left));
            }
            let first = tick * SAMPLES_PER_TICK;
            let samples: [_; SAMPLES_PER_TICK] = std::array::from_fn(|at| [wave(first + at); 2]);
            buffer.write(&samples);
            assert!(buffer.queue.len() <= MAX_QUEUED);
        }
        played
    }

    #[test]
    fn ticks_that_are_up_to_a_tick_late_lose_no_sample() {
        for seed in 0..20 {
            let mut random = fastrand::Rng::with_seed(seed);
            let start = random.usize(..SAMPLES_PER_REQUEST);
            let played = stream(600, |tick| {
                start + tick * SAMPLES_PER_TICK + random.usize(..SAMPLES_PER_TICK)
            });
            let delay = played.iter().position(|&sample| sample != 0.0).unwrap();
            // The tick that fills the reserve may be late, and may just miss a request.
            assert!(delay < start + RESERVE + SAMPLES_PER_TICK + SAMPLES_PER_REQUEST);
            // The first samples fade in.
            for (index, &sample) in played[delay..].iter().enumerate().skip(1000) {
                assert_eq!(sample, wave(index), "seed {seed}");
            }
        }
    }

    #[test]
    fn stalls_and_drifting_clocks_neither_click_nor_end_the_sound() {
        let stalling = stream(600, |tick| tick.next_multiple_of(13) * SAMPLES_PER_TICK);
        let fast = stream(600, |tick| tick * (SAMPLES_PER_TICK - 30));
        let slow = stream(600, |tick| tick * (SAMPLES_PER_TICK + 30));
        for played in [stalling, fast, slow] {
            assert!(played.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.025));
            let audible = played.iter().filter(|&&sample| sample > 0.3).count();
            assert!(audible > played.len() / 4);
        }
    }

    #[test]
    fn a_sound_shorter_than_the_reserve_is_played() {
        let mut buffer = JitterBuffer::new();
        buffer.write(&[[0.5; 2]; SAMPLES_PER_TICK]);
        let mut request = [[0.0; 2]; SAMPLES_PER_REQUEST];
        for _ in 0..4 {
            buffer.read(&mut request);
        }
        assert_eq!(request[SAMPLES_PER_TICK - 1], [0.5; 2]);
    }
}
