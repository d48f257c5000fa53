//! The place that playing has reached in a script.

use super::parse::Script;
use super::step::Step;

pub(crate) struct Playhead {
    script: Script,
    /// The index of the step that plays next.
    position: usize,
    /// If that step is a wait, how many of its ticks have been played.
    ticks_waited: u32,
}

impl Playhead {
    pub(crate) fn new(script: Script) -> Self {
        Self { script, position: 0, ticks_waited: 0 }
    }

    /// The next step, unless the script has ended. A wait comes once for each of its ticks.
    pub(crate) fn next_step(&mut self) -> Option<&Step> {
        loop {
            let step = self.script.steps().get(self.position)?;
            let Step::Wait(ticks) = *step else {
                self.position += 1;
                return Some(step);
            };
            if self.ticks_waited < ticks {
                self.ticks_waited += 1;
                return Some(step);
            }
            self.ticks_waited = 0;
            self.position += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_lasts_its_ticks() {
        let mut playhead = Playhead::new("wait 0\nwait 3\nleave\nwait 0\nwait 2".parse().unwrap());
        let mut steps = 0;
        while playhead.next_step().is_some() {
            steps += 1;
        }
        assert_eq!(steps, 6);
    }
}
