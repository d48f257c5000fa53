//! Writing input to a script as it happens, so that a crash leaves the way to repeat it.
//!
//! An older recording is replaced only by a whole one. Until the end, the new one is then written
//! beside it as `NAME.partial`.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::script::{Script, Step};
use crate::files::{FileError, LevelFormat, Storage};
use crate::geom::{Size, Window};
use crate::input::{Event, Input};

pub(super) struct Recorder {
    path: PathBuf,
    /// The file that is being written, which is `path` unless that holds an older recording.
    written: PathBuf,
    first_size: Size<Window>,
    /// The version of the script, which is that of any script that is being played.
    version: u32,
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
        version: u32,
    ) -> Result<Self, FileError> {
        if script.is_some_and(|script| Storage::disk().is_same_file(script, path)) {
            return Err(FileError::new(path, "the recording would replace the script"));
        }
        if path.exists() && is_level_or_picture(path) {
            return Err(FileError::new(path, "the recording would replace a level or a picture"));
        }
        let mut written = path.to_owned();
        if path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
            // This finds out at once if the old one could not be replaced.
            File::options().write(true).open(path).map_err(FileError::at(path))?;
            written = Storage::disk().unused_name(path.with_added_extension("partial"))?;
        }
        let path = path.to_owned();
        Ok(Self {
            path,
            written,
            first_size,
            version,
            file: None,
            unwritten_ticks: 0,
            outcome: Ok(()),
        })
    }

    /// Records the tick that is about to run.
    pub(super) fn record_tick(&mut self, input: &Input) -> Result<(), FileError> {
        if self.file.is_none() {
            let file = File::create(&self.written).map_err(FileError::at(&self.path))?;
            self.file = Some(BufWriter::new(file));
            let version = self.version;
            self.write(&format_args!("version {version}"));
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
        if self.file.take().is_none() {
            return Ok(());
        }
        if let Err(error) = self.outcome {
            // What was written is cut off. A device, or a link to one, is not ours to remove.
            if self.written.symlink_metadata().is_ok_and(|own| own.is_file()) {
                _ = fs::remove_file(&self.written);
            }
            return Err(FileError::new(&self.path, error));
        }
        if self.written != self.path {
            let copy = |target: &mut dyn Write| {
                io::copy(&mut File::open(&self.written)?, target).map(drop)
            };
            Storage::disk().write_with(&self.path, copy)?;
            _ = fs::remove_file(&self.written);
        }
        Ok(())
    }

    fn write_waiting_ticks(&mut self) {
        if self.unwritten_ticks > 0 {
            self.write(&Step::Wait(self.unwritten_ticks));
            self.unwritten_ticks = 0;
        }
    }

    fn write(&mut self, line: &dyn Display) {
        if let Some(file) = &mut self.file
            && self.outcome.is_ok()
        {
            self.outcome = writeln!(file, "{line}");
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

/// `.json` and `.xml` are too common to be a sign of a level, so such a file may be an old recording.
fn is_level_or_picture(path: &Path) -> bool {
    let is_common = |own: &OsStr| ["json", "xml"].iter().any(|name| own.eq_ignore_ascii_case(name));
    let is_recording = || Script::open(path).is_ok();
    LevelFormat::of_path(path).is_some()
        && !(path.extension().is_some_and(is_common) && is_recording())
}
