//! Checking that each contender of the benchmark, which is one way to draw a scene, draws the right
//! pixels before any is timed.

use std::ops::Range;

use super::contender::{Contender, Fill};
use super::entry::{Entry, engine_contender};
use super::report::Skipped;
use super::stage::Stage;
use super::timing::Times;
use crate::classic::ClassicStrategy;
use crate::modern::{ModernStrategy, Threads};
use crate::raster::{Bitmap, Kernels};
use crate::screen::{Mode, Strategy};

/// These frames are enough for the `drift` strategy to use up its spare video memory several times.
/// The work is averaged over them too.
const CLASSIC_FRAMES: Range<u32> = 0..194;
/// Larger frames are slow to draw in scalar code, so only these few are checked.
const OTHER_FRAMES: [u32; 5] = [0, 1, 2, 97, 250];
/// In so many frames a renderer draws both of its pages of video memory for the first time, which
/// is not typical.
const FIRST_FRAMES: u32 = 2;

/// Keeps the entries that draw what the plainest strategy draws in scalar code on one thread, and
/// returns the others. Each that is kept has its work noted, and is ready to be timed.
pub(super) fn remove_wrong_entries(stage: &Stage, entries: &mut Vec<Entry>) -> Vec<Skipped> {
    let setup = stage.setup();
    let plainest = match setup.mode {
        Mode::Classic => Strategy::Classic(ClassicStrategy::Redraw),
        Mode::Modern => Strategy::Modern(ModernStrategy::Direct),
    };
    let is_cheap = setup.mode == Mode::Classic && !setup.is_game();
    let frames = if is_cheap { CLASSIC_FRAMES.collect() } else { OTHER_FRAMES.to_vec() };
    let mut reference = engine_contender(stage, plainest, Kernels::SCALAR, Threads::ONE);
    let mut expected = Bitmap::new(setup.output);
    let mut actual = Bitmap::new(setup.output);
    let mut wrong = Vec::new();
    for frame in frames {
        reference.go_to(frame);
        reference.draw(&mut expected);
        entries.retain_mut(|entry| {
            // The fill keeps a contender from passing on the last one's picture.
            Fill.draw(&mut actual);
            entry.contender.go_to(frame);
            if let Some(work) = entry.contender.draw(&mut actual)
                && frame >= FIRST_FRAMES
            {
                entry.work.push(work);
            }
            entry.times = Times::starting_at(frame + 1);
            let agrees = entry.contender.agrees(&actual, &expected);
            if !agrees {
                let reason = format!("its pixels are wrong in frame {frame}");
                wrong.push(Skipped::new(&setup.name, &entry.strategy, reason));
            }
            agrees
        });
    }
    wrong
}
