//! What both kinds of window, `pixels` and `minifb`, do for the session that runs an app: they give
//! it real time and input, and play its sound.

use std::time::Instant;

use super::controls::Controls;
use super::gamepads::Gamepads;
use crate::files::FileError;
use crate::platform::app::{App, Flow};
use crate::platform::session::Session;
use crate::platform::sound::SoundStream;

/// The host outlives a window, so no work is lost with one.
pub(super) struct Host<'session, 'app> {
    pub(super) session: &'session mut Session<&'app mut dyn App>,
    pub(super) controls: Controls,
    gamepads: Gamepads,
    sound: SoundStream,
    last_advance: Instant,
}

impl<'session, 'app> Host<'session, 'app> {
    pub(super) fn new(session: &'session mut Session<&'app mut dyn App>) -> Self {
        Self {
            session,
            controls: Controls::new(),
            gamepads: Gamepads::open(),
            sound: SoundStream::default(),
            last_advance: Instant::now(),
        }
    }

    /// Sends the session what the user has done, and runs the ticks that are due.
    pub(super) fn advance(&mut self) -> Result<Flow, FileError> {
        self.gamepads.poll(&mut self.controls);
        for event in self.controls.take_events() {
            self.session.send(event);
        }
        let now = Instant::now();
        let elapsed = now - self.last_advance;
        self.last_advance = now;
        let flow = self.session.advance(elapsed)?;
        self.sound.write(self.session.sound());
        Ok(flow)
    }

    /// When to advance again, unless there is input before then.
    pub(super) fn next_advance(&self) -> Instant {
        self.last_advance + self.session.time_until_due()
    }

    /// Brings the title that a window has `shown` up to date. Returns whether that changed it.
    pub(super) fn update_title(&self, shown: &mut String) -> bool {
        let title = self.session.title();
        if *shown == title {
            return false;
        }
        *shown = title.into_owned();
        true
    }
}
