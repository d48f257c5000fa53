//! A traced frame, played onto a card of its own as far as the user has stepped.

use std::ops::Range;
use std::time::Duration;

use crate::classic::Paging;
use crate::vga::{Purpose, Step, Trace, Vga};

pub(super) struct Replay {
    trace: Trace,
    /// The steps in the runs that are taken at once, and how many of those runs have been made.
    stops: Vec<Range<usize>>,
    done: usize,
    card: Vga,
    /// Before the frame, and after it.
    paging: [Paging; 2],
    final_start_address: usize,
}

impl Replay {
    /// At its end.
    pub(super) fn new(trace: Trace, paging: [Paging; 2]) -> Self {
        // These come in hundreds, and say nothing about scrolling.
        let is_bulk =
            |step: &Step| matches!(step.purpose(), Purpose::Interface | Purpose::TileLoad);
        let runs = trace
            .steps()
            .chunk_by(|first, next| is_bulk(first) && first.purpose() == next.purpose());
        let stops: Vec<_> =
            runs.scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end)).collect();
        let card = trace.before().clone();
        let mut replay = Self { trace, stops, done: 0, card, paging, final_start_address: 0 };
        replay.go_to(usize::MAX);
        replay.final_start_address = replay.card.start_address();
        replay
    }

    pub(super) fn go_to(&mut self, done: usize) {
        let done = done.min(self.stops.len());
        if done < self.done {
            (self.card, self.done) = (self.trace.before().clone(), 0);
        }
        for run in &self.stops[self.done..done] {
            self.trace.steps()[run.clone()].iter().for_each(|step| self.card.replay(step));
        }
        self.done = done;
    }

    pub(super) fn done(&self) -> usize {
        self.done
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.done == self.stops.len()
    }

    pub(super) fn runs(&self) -> impl ExactSizeIterator<Item = &[Step]> {
        self.stops.iter().map(|run| &self.trace.steps()[run.clone()])
    }

    /// The steps so far.
    pub(super) fn made(&self) -> &[Step] {
        &self.trace.steps()[..self.stops[..self.done].last().map_or(0, |run| run.end)]
    }

    pub(super) fn latest(&self) -> &[Step] {
        self.done.checked_sub(1).and_then(|last| self.runs().nth(last)).unwrap_or_default()
    }

    pub(super) fn card(&self) -> &Vga {
        &self.card
    }

    /// That after the frame, once the screen has been panned to where the frame leaves it.
    pub(super) fn paging(&self) -> Paging {
        self.paging[usize::from(self.card.start_address() == self.final_start_address)]
    }

    pub(super) fn modelled_time(&self) -> Duration {
        self.trace.bus().modelled_time()
    }

    /// The time from one vertical retrace to the next.
    pub(super) fn budget(&self) -> Duration {
        Duration::from_secs(1) / self.card.mode().refresh_hz()
    }

    /// A page flips only at a retrace.
    pub(super) fn shown_in_1994(&self) -> Duration {
        self.budget() * self.modelled_time().div_duration_f64(self.budget()).ceil().max(1.0) as u32
    }
}
