//! Checking that each contender of the benchmark, which is one way to draw a scene, draws the right
//! pixels.

use std::ops::Range;

use super::contender::{Contender, Fill};
use super::engine::engine_contender;
use super::entry::Entry;
use super::report::Skipped;
use super::stage::Stage;
use super::timing::Times;
use crate::classic::ClassicStrategy;
use crate::modern::{ModernStrategy, Threads};
use crate::raster::{Bitmap, Color, Kernels};
use crate::screen::{Mode, Strategy};

/// These frames are enough for the `drift` strategy to use up its spare video memory several times.
const CLASSIC_FRAMES: Range<u32> = 0..194;
/// Larger frames are slow to draw in scalar code, so only these few are checked.
const OTHER_FRAMES: [u32; 6] = [0, 1, 2, 3, 97, 250];
/// In so many frames a renderer fills its pages or its planes for the first time, which is not
/// typical of its work.
const FIRST_FRAMES: u32 = 2;

/// Draws a scene with the plainest strategy, in scalar code on one thread, and compares others' frames
/// with that.
pub(super) struct Checker<'a> {
    stage: &'a Stage,
    reference: Box<dyn Contender>,
    expected: Bitmap<Color>,
    actual: Bitmap<Color>,
    /// The entries that were removed.
    pub(super) wrong: Vec<Skipped>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(stage: &'a Stage) -> Self {
        let setup = stage.setup();
        let plainest = match setup.mode {
            Mode::Classic => Strategy::Classic(ClassicStrategy::Redraw),
            Mode::Modern => Strategy::Modern(ModernStrategy::Direct),
        };
        Self {
            stage,
            reference: engine_contender(stage, plainest, Kernels::SCALAR, Threads::ONE),
            expected: Bitmap::new(setup.output),
            actual: Bitmap::new(setup.output),
            wrong: Vec::new(),
        }
    }

    /// Removes the entries whose first frames are wrong. Each of the others has its work noted, and
    /// is ready to be timed.
    pub(super) fn check_before_timing(&mut self, entries: &mut Vec<Entry>) {
        let setup = self.stage.setup();
        let is_cheap = setup.mode == Mode::Classic && !setup.is_game();
        let frames = if is_cheap { CLASSIC_FRAMES.collect() } else { OTHER_FRAMES.to_vec() };
        for (count, frame) in (0..).zip(frames) {
            self.draw_reference(frame);
            let is_typical = frame >= FIRST_FRAMES && frame == count;
            entries.retain_mut(|entry| {
                // The fill keeps a contender from passing on the last one's picture.
                Fill.draw(&mut self.actual);
                entry.contender.go_to(frame);
                if let Some(work) = entry.contender.draw(&mut self.actual)
                    && is_typical
                {
                    entry.work.push(work);
                }
                entry.times = Times::starting_at(frame + 1);
                self.accepts(entry, frame)
            });
        }
    }

    /// Removes the entries whose kept frame has gone wrong while it was timed. Such a fault lasts, so
    /// the last frame shows it.
    pub(super) fn check_after_timing(&mut self, entries: &mut Vec<Entry>) {
        let kept = entries.iter().filter(|entry| entry.keeps_frame());
        let mut last_frames: Vec<u32> = kept.map(|entry| entry.times.last_frame()).collect();
        // A contender can only go on to later frames.
        last_frames.sort_unstable();
        last_frames.dedup();
        for frame in last_frames {
            self.draw_reference(frame);
            entries.retain(|entry| {
                let is_due = entry.keeps_frame() && entry.times.last_frame() == frame;
                !is_due || self.accepts(entry, frame)
            });
        }
    }

    fn draw_reference(&mut self, frame: u32) {
        self.reference.go_to(frame);
        self.reference.draw(&mut self.expected);
    }

    /// Whether the picture that `entry` has just drawn is right. If not, it notes the entry as wrong.
    fn accepts(&mut self, entry: &Entry, frame: u32) -> bool {
        let kept = entry.contender.kept_frame().map(|kept| kept.to_bitmap());
        let own = kept.as_ref().unwrap_or(&self.actual);
        if own.size() == self.expected.size() && entry.contender.agrees(own, &self.expected) {
            return true;
        }
        let reason = format!("its pixels are wrong in frame {frame}");
        self.wrong.push(Skipped::new(&self.stage.setup().name, &entry.strategy, reason));
        false
    }
}
