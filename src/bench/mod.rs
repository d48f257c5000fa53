//! `modex bench`: checks that the strategies agree on a scene, and then times them side by side.

mod art;
mod chart;
mod command;
mod contenders;
mod report;
mod scenes;
mod stage;
mod table;
mod timing;

pub use command::{BenchOptions, Failure};
pub use contenders::{Contender, Entry, Work};
pub use report::{Report, Row};
pub use scenes::{Group, Setup};
pub use stage::Stage;
pub use timing::Effort;

use crate::classic::ClassicStrategy;
use crate::level::Level;
use crate::modern::{ModernStrategy, Threads};
use crate::raster::{Bitmap, Kernels};
use crate::screen::{Mode, Strategy};
use contenders::Fill;
use report::Skipped;
use timing::Times;

/// Enough for `drift` to run out of room several times. The work is averaged over these too.
const CLASSIC_CHECKS: std::ops::Range<u32> = 0..194;
const OTHER_CHECKS: [u32; 5] = [0, 1, 2, 97, 250];
/// In these a renderer draws both of its pages for the first time.
const FIRST_FRAMES: u32 = 2;

/// What to measure: every combination of these that makes sense.
pub struct Plan<'a> {
    pub scenes: Vec<Setup>,
    pub strategies: Vec<Strategy>,
    pub kernels: Vec<Kernels>,
    pub threads: Vec<Threads>,
    /// In place of the generated ones.
    pub level: Option<&'a Level>,
    pub effort: Effort,
    /// Other blitters to measure in the same turns.
    pub peers: &'a dyn Fn(&Stage) -> Vec<Entry>,
}

impl Plan<'_> {
    /// `progress` is told the scene after each round.
    pub fn run(&self, mut progress: impl FnMut(&str)) -> Report {
        let mut report = Report::new();
        for setup in &self.scenes {
            let stage = Stage::new(setup, self.level);
            let mut output = Bitmap::new(setup.output);
            let entries = self.entries(&stage, &mut report);
            let (mut checked, next_frame) = check(&stage, entries, &mut report);
            let mut times = vec![Times::starting_at(next_frame); checked.len()];
            let mut floor = Times::default();
            for _ in 0..self.effort.rounds {
                floor.take_turn(&mut Fill, &mut output, self.effort.turn);
                for ((entry, _), times) in checked.iter_mut().zip(&mut times) {
                    times.take_turn(&mut *entry.contender, &mut output, self.effort.turn);
                }
                progress(&setup.name);
            }
            let rows = checked.iter().zip(&times);
            report.rows.extend(rows.map(|((entry, work), times)| {
                Row::new(&setup.name, entry, work, times, floor.percentile(50))
            }));
        }
        report
    }

    fn entries(&self, stage: &Stage, report: &mut Report) -> Vec<Entry> {
        let (setup, mut entries) = (&stage.setup, Vec::new());
        let threads = if setup.mode == Mode::Modern { &self.threads[..] } else { &[Threads::ONE] };
        for &strategy in self.strategies.iter().filter(|strategy| strategy.mode() == setup.mode) {
            if let Err(error) = strategy.modern().check(stage.scene().level) {
                report.skipped.push(Skipped::new(&setup.name, strategy.name(), error));
                continue;
            }
            for &kernels in &self.kernels {
                entries.extend(
                    threads.iter().map(|&threads| Entry::new(stage, strategy, kernels, threads)),
                );
            }
        }
        entries.extend((self.peers)(stage));
        entries
    }
}

/// Keeps the entries that draw what the plainest strategy draws in scalar code on one thread, each
/// with its work in those frames. It also returns the frame that comes next.
fn check(
    stage: &Stage,
    entries: Vec<Entry>,
    report: &mut Report,
) -> (Vec<(Entry, Vec<Work>)>, u32) {
    let setup = &stage.setup;
    let plainest = match setup.mode {
        Mode::Classic => Strategy::Classic(ClassicStrategy::Redraw),
        Mode::Modern => Strategy::Modern(ModernStrategy::Direct),
    };
    let is_cheap = setup.mode == Mode::Classic && setup.game.is_none();
    let frames = if is_cheap { CLASSIC_CHECKS.collect() } else { OTHER_CHECKS.to_vec() };
    let mut reference = Entry::new(stage, plainest, Kernels::SCALAR, Threads::ONE).contender;
    let mut checked: Vec<_> = entries.into_iter().map(|entry| (entry, Vec::new())).collect();
    let [mut expected, mut actual] = [(); 2].map(|()| Bitmap::new(setup.output));
    for &frame in &frames {
        reference.go_to(frame);
        reference.draw(&mut expected);
        checked.retain_mut(|(Entry { contender, strategy, .. }, work)| {
            // So that it cannot pass on the last contender's picture.
            Fill.draw(&mut actual);
            contender.go_to(frame);
            work.extend(contender.draw(&mut actual).filter(|_| frame >= FIRST_FRAMES));
            let agrees = contender.agrees(&actual, &expected);
            if !agrees {
                report.wrong.push(Skipped::new(
                    &setup.name,
                    strategy,
                    format!("its pixels are wrong in frame {frame}"),
                ));
            }
            agrees
        });
    }
    (checked, frames.last().map_or(0, |last| last + 1))
}
