//! Recording the calls that a card is given.

use super::step::{Call, Purpose, Step};
use super::{BusCounts, Vga};

/// A card as it was, and every call that has changed it since.
///
/// ```
/// use modex::geom::{Point, Rect};
/// use modex::vga::{ScreenMode, Vga};
///
/// let mut vga = Vga::new(ScreenMode::Mode20);
/// vga.start_trace();
/// vga.fill_rect(Rect::new(0, 0, 16, 16), 7);
/// vga.transfer(Rect::new(0, 0, 16, 16), Point::new(32, 47))?;
/// let trace = vga.finish_trace().expect("it was started");
/// assert_eq!(trace.steps()[1].to_string(), "fg_transfer(0,15,0,15,32,47,0,0)");
///
/// let mut again = trace.before().clone();
/// trace.steps().iter().for_each(|step| again.replay(step));
/// assert!(again.memory() == vga.memory());
/// # Ok::<(), modex::vga::VgaError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    before: Vga,
    steps: Vec<Step>,
    bus: BusCounts,
    /// That of the calls to come.
    purpose: Purpose,
}

impl Trace {
    /// The card before the first step.
    pub fn before(&self) -> &Vga {
        &self.before
    }

    /// The calls, in order. Those that were wholly clipped away are left out.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The work of all the steps together.
    pub fn bus(&self) -> BusCounts {
        self.bus
    }
}

impl Vga {
    /// Records every call from now on, unless it is doing so already. The record grows until
    /// [`finish_trace`](Self::finish_trace).
    pub fn start_trace(&mut self) {
        if self.trace.is_none() {
            let (steps, bus, purpose) = Default::default();
            self.trace = Some(Box::new(Trace { before: self.clone(), steps, bus, purpose }));
        }
    }

    /// Stops recording, and gives the record if there is one.
    pub fn finish_trace(&mut self) -> Option<Trace> {
        self.trace.take().map(|trace| *trace)
    }

    /// Labels the calls to come, and returns the label before.
    #[inline]
    pub(crate) fn label(&mut self, purpose: impl FnOnce() -> Purpose) -> Purpose {
        let trace = self.trace.as_mut();
        trace.map(|trace| std::mem::replace(&mut trace.purpose, purpose())).unwrap_or_default()
    }

    /// Call it once the work is done and counted. With no trace it costs one test.
    #[inline(always)]
    pub(super) fn record(&mut self, call: impl FnOnce(&Self) -> Call) {
        if self.trace.is_some() {
            self.add_step(call);
        }
    }

    #[cold]
    #[inline(never)]
    fn add_step(&mut self, call: impl FnOnce(&Self) -> Call) {
        let (call, pitch) = (call(self), self.pitch());
        let Some(trace) = &mut self.trace else { return };
        let bus = self.counts - trace.before.counts - trace.bus;
        let (clip, skew) = (self.clip, self.draw_skew);
        let step = Step { call, purpose: trace.purpose, bus, clip, skew, pitch };
        if step.target().is_none_or(|target| !target.is_empty()) {
            trace.bus = trace.bus + bus;
            trace.steps.push(step);
        }
    }
}
