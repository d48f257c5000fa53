//! A trace, which is the log of one frame's operations on the video card, played onto a second card
//! as far as the user has stepped.

use std::ops::Range;
use std::time::Duration;

use super::legend::Legend;
use crate::classic::Paging;
use crate::vga::{Purpose, Step, Trace, Vga};

/// A frame as a list of calls. A call is one step of the trace, or a run of bulk steps that the
/// user passes all at once.
pub(super) struct Replay {
    trace: Trace,
    /// The steps of the trace that each call covers.
    calls: Vec<Range<usize>>,
    calls_made: usize,
    /// The card as the calls so far have left it.
    card: Vga,
    /// Where the pages lay before the frame and after it, if a renderer has laid them out.
    pagings: Option<[Paging; 2]>,
    final_start_address: usize,
}

impl Replay {
    /// A replay with all of its calls made.
    pub(super) fn new(trace: Trace, pagings: Option<[Paging; 2]>) -> Self {
        let mut replay = Self {
            calls: group_into_calls(trace.steps()),
            calls_made: 0,
            card: trace.before().clone(),
            trace,
            pagings,
            final_start_address: 0,
        };
        replay.go_to(replay.call_count());
        replay.final_start_address = replay.card.start_address();
        replay
    }

    /// Goes to the moment at which this many calls have been made, or to the end.
    pub(super) fn go_to(&mut self, calls_made: usize) {
        let calls_made = calls_made.min(self.call_count());
        // A call cannot be undone, so going back starts the frame again.
        if calls_made < self.calls_made {
            self.card = self.trace.before().clone();
            self.calls_made = 0;
        }
        for call in &self.calls[self.calls_made..calls_made] {
            for step in &self.trace.steps()[call.clone()] {
                self.card.replay(step);
            }
        }
        self.calls_made = calls_made;
    }

    pub(super) fn call_count(&self) -> usize {
        self.calls.len()
    }

    pub(super) fn calls_made(&self) -> usize {
        self.calls_made
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.calls_made == self.call_count()
    }

    /// The steps of the call at `index`, of which there is at least one.
    pub(super) fn call(&self, index: usize) -> &[Step] {
        &self.trace.steps()[self.calls[index].clone()]
    }

    /// The steps of all the calls that have been made.
    pub(super) fn steps_made(&self) -> &[Step] {
        let end = self.calls[..self.calls_made].last().map_or(0, |call| call.end);
        &self.trace.steps()[..end]
    }

    /// The first step of the last call that was made.
    pub(super) fn latest_step(&self) -> Option<&Step> {
        self.call(self.calls_made.checked_sub(1)?).first()
    }

    /// A renderer says why it made each call. Of another app's, only the kind is known.
    pub(super) fn legend_of(&self, step: &Step) -> Legend {
        if self.pagings.is_some() { Legend::of(step.purpose()) } else { Legend::of_kind(step) }
    }

    pub(super) fn card(&self) -> &Vga {
        &self.card
    }

    /// Where the pages lie. That is as before the frame, until the replay has panned the screen to
    /// its final place.
    pub(super) fn paging(&self) -> Option<Paging> {
        let [before, after] = self.pagings?;
        Some(if self.card.start_address() == self.final_start_address { after } else { before })
    }

    /// Where the pages lay before the frame, and after it.
    pub(super) fn pagings(&self) -> Option<[Paging; 2]> {
        self.pagings
    }

    /// How long the whole frame would keep the bus of a 1994 ISA card busy.
    pub(super) fn modelled_time(&self) -> Duration {
        self.trace.bus().modelled_time()
    }

    /// The time from one vertical retrace, or refresh of the monitor, to the next.
    pub(super) fn budget(&self) -> Duration {
        Duration::from_secs(1) / self.card.mode().refresh_hz()
    }

    /// How long an ISA card would show the frame, given that a page flips only at a retrace.
    pub(super) fn shown_in_1994(&self) -> Duration {
        let retraces = self.modelled_time().div_duration_f64(self.budget()).ceil().max(1.0);
        self.budget() * retraces as u32
    }
}

fn group_into_calls(steps: &[Step]) -> Vec<Range<usize>> {
    // Steps for the interface and for loading tiles come in hundreds, and say nothing of scrolling.
    let is_bulk = |step: &Step| matches!(step.purpose(), Purpose::Interface | Purpose::TileLoad);
    let mut calls = Vec::new();
    let mut start = 0;
    for run in steps.chunk_by(|step, next| is_bulk(step) && step.purpose() == next.purpose()) {
        calls.push(start..start + run.len());
        start += run.len();
    }
    calls
}
