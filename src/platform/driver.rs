//! Feeding an app its input a tick at a time, whatever the backend.

use std::path::PathBuf;

use super::capture::{self, Capture};
use super::recorder::Recorder;
use super::script::{Playhead, Script, Step};
use super::{App, Flow};
use crate::files::FileError;
use crate::geom::{Size, Window};
use crate::input::Input;

pub(super) struct Driver<'a> {
    pub(super) app: &'a mut dyn App,
    /// Events applied to this go to the next tick.
    pub(super) input: Input,
    recorder: Option<Recorder>,
    pub(super) capture: Capture,
}

impl<'a> Driver<'a> {
    pub(super) fn new(app: &'a mut dyn App, window: Size<Window>, record: Option<PathBuf>) -> Self {
        let recorder = record.map(|path| Recorder::new(path, window));
        Self { app, input: Input::new(window), recorder, capture: Capture::default() }
    }

    pub(super) fn tick(&mut self) -> Result<Flow, FileError> {
        if let Some(recorder) = &mut self.recorder {
            recorder.record_tick(&self.input)?;
        }
        self.capture.tick(self.app, &self.input)?;
        let mut flow = self.app.tick(&self.input);
        if flow == Flow::Continue && self.input.close_requested() {
            flow = self.app.close();
        }
        self.input.end_tick();
        Ok(flow)
    }

    /// Plays up to and including the script's next tick.
    pub(super) fn play_tick(&mut self, playhead: &mut Playhead<'_>) -> Result<Flow, FileError> {
        for step in playhead {
            match step {
                Step::Event(event) => _ = self.input.apply(*event),
                Step::Shot(path) => capture::shoot(path, self.app, &self.input)?,
                Step::Film(Some(path)) => self.capture.start_film(path, self.app, &self.input)?,
                Step::Film(None) => self.capture.end_film(self.app, &self.input)?,
                Step::Wait(_) => return self.tick(),
            }
        }
        Ok(Flow::Quit)
    }

    pub(super) fn play_all(&mut self, script: &Script) -> Result<(), FileError> {
        let mut playhead = script.playhead();
        while self.play_tick(&mut playhead)? == Flow::Continue {}
        Ok(())
    }

    /// For when the system ends the program, and `finish` will never be reached.
    #[cfg(feature = "window")]
    pub(super) fn ending(&mut self) {
        self.app.ending();
        _ = self.capture.end_film(self.app, &self.input);
    }

    pub(super) fn finish(mut self) -> Result<(), FileError> {
        let filmed = self.capture.end_film(self.app, &self.input);
        self.recorder.map_or(Ok(()), Recorder::finish).and(filmed)
    }
}
