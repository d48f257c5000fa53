//! What both kinds of window, `winit` and `minifb`, do for the session that runs an app: they give
//! it real time and input, and play its sound.

use std::time::Instant;

use super::gamepads::Pads;
use crate::files::FileError;
use crate::platform::app::App;
use crate::platform::clock::TICK;
use crate::platform::controls::Controls;
use crate::platform::icon;
use crate::platform::pads::{PadState, Seats};
use crate::platform::session::Session;
use crate::platform::sound::SoundStream;
use crate::platform::tick::Flow;
use crate::raster::{Bitmap, Color};

/// The name by which a desktop groups our windows, and finds their launcher.
#[cfg(target_os = "linux")]
pub(super) const APPLICATION_ID: &str = "modex";

pub(super) const NO_DISPLAY: &str = "there is no display";

/// The host outlives a window, so no work is lost with one.
pub(super) struct Host<'session, 'app> {
    pub(super) session: &'session mut Session<&'app mut dyn App>,
    pub(super) controls: Controls,
    pads: Pads,
    connected: Vec<PadState>,
    seats: Seats,
    sound: SoundStream,
    last_advance: Instant,
}

impl<'session, 'app> Host<'session, 'app> {
    pub(super) fn new(session: &'session mut Session<&'app mut dyn App>) -> Self {
        Self {
            session,
            controls: Controls::new(),
            pads: Pads::open(),
            connected: Vec::new(),
            seats: Seats::default(),
            sound: SoundStream::default(),
            last_advance: Instant::now(),
        }
    }

    /// Sends the session what the user has done, and runs the ticks that are due.
    pub(super) fn advance(&mut self) -> Result<Flow, FileError> {
        self.connected.clear();
        self.pads.read(&mut self.connected);
        self.seats.report(&self.connected, &mut self.controls);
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
        let wait = self.session.time_until_due();
        // A pad wakes no window, so a tap on one is seen only by looking.
        self.last_advance + if self.connected.is_empty() { wait } else { wait.min(TICK) }
    }

    pub(super) fn icon(&self) -> Bitmap<Color> {
        self.session.app().icon().as_ref().map_or_else(icon::usual, icon::fitted)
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
