//! A film: frames being recorded as a GIF, on a thread of its own so that the app keeps its pace.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};

use super::tick::TICKS_PER_SECOND;
use crate::files::{FileError, Storage};
use crate::formats::gif::Animation;
use crate::geom::{Point, Size};
use crate::raster::{Bitmap, Color};

/// Viewers slow a delay of less than two hundredths of a second, so a GIF cannot show every tick.
const TICKS_PER_FRAME: u64 = 2;
/// With more frames than this waiting, the app waits too.
const BACKLOG: usize = 8;

pub(super) struct Film {
    path: PathBuf,
    size: Size,
    ticks: u64,
    frames: SyncSender<Frame>,
    writer: JoinHandle<Result<(), FileError>>,
    has_failed: bool,
}

struct Frame {
    picture: Bitmap<Color>,
    /// How long the picture shows, in hundredths of a second.
    delay: u16,
}

impl Film {
    /// Fails only where there are no threads, as on a web page. `finish` gives the file's errors.
    pub(super) fn start(path: &Path, size: Size) -> Result<Self, FileError> {
        let (frames, inbox) = mpsc::sync_channel(BACKLOG);
        let target = path.to_owned();
        let writer = thread::Builder::new()
            .spawn(move || write_gif(&target, size, inbox))
            .map_err(FileError::at(path))?;
        Ok(Self { path: path.to_owned(), size, ticks: 0, frames, writer, has_failed: false })
    }

    /// Call it before each tick. It calls `draw` in the ticks that have a frame.
    pub(super) fn tick(&mut self, draw: impl FnOnce() -> Bitmap<Color>) {
        if self.ticks.is_multiple_of(TICKS_PER_FRAME) {
            self.add(draw());
        }
        self.ticks += 1;
    }

    /// Whether the writer has given up on the file.
    pub(super) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// `draw` gives the one frame of a film that has had no tick. Returns where the film is.
    pub(super) fn finish(
        mut self,
        draw: impl FnOnce() -> Bitmap<Color>,
    ) -> Result<PathBuf, FileError> {
        if self.ticks == 0 {
            self.add(draw());
        }
        drop(self.frames);
        self.writer.join().expect("the writer does not panic")?;
        Ok(self.path)
    }

    fn add(&mut self, mut picture: Bitmap<Color>) {
        if picture.size() != self.size {
            let mut fitted = Bitmap::from_fn(self.size, |_| Color::BLACK);
            fitted.copy_from(picture.view(), Point::ZERO);
            picture = fitted;
        }
        // Rounding the running time, and not each delay, keeps the speed true.
        let hundredths = |tick: u64| tick * 100 / u64::from(TICKS_PER_SECOND);
        let delay = hundredths(self.ticks + TICKS_PER_FRAME) - hundredths(self.ticks);
        self.has_failed = self.frames.send(Frame { picture, delay: delay as u16 }).is_err();
    }
}

/// Writes frames until their sender is dropped.
fn write_gif(path: &Path, size: Size, frames: Receiver<Frame>) -> Result<(), FileError> {
    Storage::disk().write_with(path, |file| {
        let mut animation = Animation::new(file, size)?;
        for frame in frames {
            animation.add(frame.picture, frame.delay)?;
        }
        animation.finish()
    })
}
