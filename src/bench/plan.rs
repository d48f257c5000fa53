//! What the benchmark measures, and the loop in which the contenders take turns to be timed.

use std::time::Duration;

use super::check::Checker;
use super::contender::{Fill, Peer};
use super::entry::Entry;
use super::report::{Report, Skipped};
use super::row::Row;
use super::scenes::BenchScene;
use super::stage::Stage;
use super::timing::Times;
use crate::level::Level;
use crate::modern::Threads;
use crate::raster::{Bitmap, Kernels};
use crate::screen::{Mode, Strategy};

/// What to measure: every combination of these that makes sense.
#[derive(Clone)]
#[non_exhaustive]
pub struct Plan {
    /// The scenes to draw.
    pub scenes: Vec<BenchScene>,
    /// The engine's strategies. Each takes part in the scenes of its own mode.
    pub strategies: Vec<Strategy>,
    /// The levels of vector instructions with which each strategy runs.
    pub kernels: Vec<Kernels>,
    /// The numbers of threads with which each modern strategy runs.
    pub threads: Vec<Threads>,
    /// A level to draw in place of the generated ones.
    pub level: Option<Level>,
    /// How many turns each contender takes in a scene. It takes at least one.
    pub rounds: usize,
    /// How long one turn lasts.
    pub turn: Duration,
}

impl Plan {
    /// Plans to measure every strategy on `scenes`, with the best kernels, on one thread, for about
    /// half a second each.
    pub fn new(scenes: Vec<BenchScene>) -> Self {
        Self {
            scenes,
            strategies: Strategy::all().collect(),
            kernels: vec![Kernels::default()],
            threads: vec![Threads::ONE],
            level: None,
            rounds: 21,
            turn: Duration::from_millis(25),
        }
    }

    /// Checks and times every contender. `peers` is asked for other blitters in each scene that is
    /// not a game's. `progress` is told the scene's name after each round.
    pub fn run(
        &self,
        peers: impl Fn(&Stage) -> Vec<Peer>,
        mut progress: impl FnMut(&str),
    ) -> Report {
        let mut report = Report::new();
        for setup in &self.scenes {
            let stage = Stage::new(setup, self.level.as_ref());
            let mut output = Bitmap::new(setup.output);
            let mut entries = self.engine_entries(&stage, &mut report.skipped);
            if !setup.is_game() {
                entries.extend(peers(&stage).into_iter().map(Entry::of_peer));
            }
            let mut checker = Checker::new(&stage);
            checker.check_before_timing(&mut entries);

            let mut floor = Times::default();
            for _ in 0..self.rounds.max(1) {
                floor.take_turn(&mut Fill, &mut output, self.turn);
                for entry in &mut entries {
                    entry.times.take_turn(&mut *entry.contender, &mut output, self.turn);
                }
                progress(&setup.name);
            }
            checker.check_after_timing(&mut entries);
            report.wrong.append(&mut checker.wrong);
            for entry in &entries {
                report.rows.push(Row::new(&setup.name, entry, floor.percentile(50)));
            }
        }
        report
    }

    /// Makes an entry for each combination. A strategy that cannot draw the level goes in `skipped`.
    fn engine_entries(&self, stage: &Stage, skipped: &mut Vec<Skipped>) -> Vec<Entry> {
        let setup = stage.setup();
        let thread_counts = match setup.mode {
            Mode::Classic => &[Threads::ONE],
            Mode::Modern => &self.threads[..],
        };
        let mut entries = Vec::new();
        for &strategy in &self.strategies {
            if strategy.mode() != setup.mode {
                continue;
            }
            if let Err(error) = strategy.modern_or_default().check(stage.scene().level) {
                skipped.push(Skipped::new(&setup.name, strategy.name(), error.to_string()));
                continue;
            }
            for &kernels in &self.kernels {
                for &threads in thread_counts {
                    entries.push(Entry::of_strategy(stage, strategy, kernels, threads));
                }
            }
        }
        entries
    }
}
