//! Writing input to a script as it happens, so that a crash leaves the way to repeat it.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::script::Step;
use crate::files::{FileError, LevelFormat, Storage};
use crate::geom::{Size, Window};
use crate::input::{Event, Input};

pub(super) struct Recorder {
    path: PathBuf,
    first_size: Size<Window>,
    /// The file is made at the first tick, so that a run that cannot start replaces nothing.
    file: Option<BufWriter<File>>,
    /// The ticks that have passed since the last line.
    unwritten_ticks: u32,
    /// A failed write is reported at the end, since stopping would cost the user their work.
    outcome: io::Result<()>,
}

impl Recorder {
    /// Refuses a `path` that is the `script` being played, or an existing level or picture.
    pub(super) fn new(
        path: &Path,
        script: Option<&Path>,
        first_size: Size<Window>,
    ) -> Result<Self, FileError> {
        if script.is_some_and(|script| Storage::disk().is_same_file(script, path)) {
            return Err(FileError::new(path, "the recording would replace the script"));
        }
        if path.exists() && LevelFormat::of_path(path).is_some() {
            return Err(FileError::new(path, "the recording would replace a level or a picture"));
        }
        let path = path.to_owned();
        Ok(Self { path, first_size, file: None, unwritten_ticks: 0, outcome: Ok(()) })
    }

    /// Records the tick that is about to run.
    pub(super) fn record_tick(&mut self, input: &Input) -> Result<(), FileError> {
        if self.file.is_none() {
            let file = File::create(&self.path).map_err(FileError::at(&self.path))?;
            self.file = Some(BufWriter::new(file));
            self.write(&Step::Event(Event::Resize(self.first_size)));
            self.flush();
        }
        if input.moments().is_empty() {
            self.unwritten_ticks = self.unwritten_ticks.saturating_add(1);
            return Ok(());
        }
        self.write_waiting_ticks();
        for moment in input.moments() {
            self.write(&Step::Event(moment.event));
        }
        self.write(&Step::Wait(1));
        self.flush();
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<(), FileError> {
        self.write_waiting_ticks();
        self.flush();
        self.outcome.map_err(FileError::at(&self.path))
    }

    fn write_waiting_ticks(&mut self) {
        if self.unwritten_ticks > 0 {
            self.write(&Step::Wait(self.unwritten_ticks));
            self.unwritten_ticks = 0;
        }
    }

    fn write(&mut self, step: &Step) {
        if let Some(file) = &mut self.file
            && self.outcome.is_ok()
        {
            self.outcome = writeln!(file, "{step}");
        }
    }

    fn flush(&mut self) {
        if let Some(file) = &mut self.file
            && self.outcome.is_ok()
        {
            self.outcome = file.flush();
        }
    }
}
