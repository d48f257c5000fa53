//! Writing input to a script as it happens, so that a crash leaves the way to repeat it.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::script::Step;
use crate::files::FileError;
use crate::geom::{Size, Window};
use crate::input::{Event, Input};

pub(super) struct Recorder {
    path: PathBuf,
    first_size: Size<Window>,
    /// Made at the first tick, so that a run that cannot start replaces nothing.
    file: Option<BufWriter<File>>,
    /// Ticks since the last line.
    unwritten_ticks: u32,
    /// A failed write. It waits for the end, since stopping would cost the user their work.
    outcome: io::Result<()>,
}

impl Recorder {
    pub(super) fn new(path: PathBuf, first_size: Size<Window>) -> Self {
        Self { path, first_size, file: None, unwritten_ticks: 0, outcome: Ok(()) }
    }

    /// Records the tick that is about to run.
    pub(super) fn record_tick(&mut self, input: &Input) -> Result<(), FileError> {
        if self.file.is_none() {
            let file = File::create(&self.path).map_err(FileError::at(&self.path))?;
            self.file = Some(BufWriter::new(file));
            self.write([Step::Event(Event::Resize(self.first_size))]);
        }
        if input.moments().is_empty() {
            self.unwritten_ticks = self.unwritten_ticks.saturating_add(1);
        } else {
            let events = input.moments().iter().map(|moment| Step::Event(moment.event));
            self.write(events.chain([Step::Wait(1)]));
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<(), FileError> {
        self.write([]);
        self.outcome.map_err(FileError::at(&self.path))
    }

    fn write(&mut self, steps: impl IntoIterator<Item = Step>) {
        let (Some(file), Ok(())) = (&mut self.file, &self.outcome) else {
            return;
        };
        let ticks = std::mem::take(&mut self.unwritten_ticks);
        let mut steps = (ticks > 0).then_some(Step::Wait(ticks)).into_iter().chain(steps);
        self.outcome =
            steps.try_for_each(|step| writeln!(file, "{step}")).and_then(|()| file.flush());
    }
}
