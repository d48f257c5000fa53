//! Recording frames as a GIF, on a thread of its own so that the app keeps its pace.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};

use super::TICKS_PER_SECOND;
use crate::files::{self, FileError};
use crate::formats::gif::Animation;
use crate::geom::{Point, Size};
use crate::raster::{Bitmap, Color};

/// Viewers slow a delay of less than two hundredths, so a GIF cannot show every tick.
const TICKS_PER_FRAME: u64 = 2;
/// With more frames than this waiting, the app waits too.
const BACKLOG: usize = 8;

pub(super) struct Film {
    path: PathBuf,
    size: Size,
    ticks: u64,
    /// Each frame, and its delay.
    frames: SyncSender<(Bitmap<Color>, u16)>,
    writer: JoinHandle<Result<(), FileError>>,
}

impl Film {
    pub(super) fn start(path: &Path, size: Size) -> Self {
        let ((frames, inbox), target) = (mpsc::sync_channel(BACKLOG), path.to_owned());
        let writer = thread::spawn(move || {
            files::replace(&target, |file| {
                let mut animation = Animation::new(file, size)?;
                inbox.iter().try_for_each(|(picture, delay)| animation.add(picture, delay))?;
                animation.finish()
            })
        });
        Self { path: path.to_owned(), size, ticks: 0, frames, writer }
    }

    /// Call it before each tick. Returns `false` if the file has failed.
    pub(super) fn tick(&mut self, draw: impl FnOnce() -> Bitmap<Color>) -> bool {
        self.ticks += 1;
        !(self.ticks - 1).is_multiple_of(TICKS_PER_FRAME) || self.add(self.ticks - 1, draw())
    }

    /// `draw` gives the one frame of a film that has had no tick. Returns where the film is.
    pub(super) fn finish(self, draw: impl FnOnce() -> Bitmap<Color>) -> Result<PathBuf, FileError> {
        if self.ticks == 0 {
            self.add(0, draw());
        }
        drop(self.frames);
        self.writer.join().expect("the writer does not panic").map(|()| self.path)
    }

    fn add(&self, tick: u64, mut picture: Bitmap<Color>) -> bool {
        if picture.size() != self.size {
            let mut fitted = Bitmap::from_fn(self.size, |_| Color::BLACK);
            fitted.copy_from(picture.view(), Point::ZERO);
            picture = fitted;
        }
        // Rounding the running time, and not each delay, keeps the speed true.
        let hundredths = |tick: u64| tick * 100 / u64::from(TICKS_PER_SECOND);
        let delay = hundredths(tick + TICKS_PER_FRAME) - hundredths(tick);
        self.frames.send((picture, delay as u16)).is_ok()
    }
}
