//! Running an app in a real window. The presenters share a [`Session`]; each has its own loop.

mod clock;
mod controls;
mod gamepads;
mod gpu;
#[cfg_attr(target_os = "linux", path = "minifb_x11.rs")]
#[cfg_attr(not(target_os = "linux"), path = "minifb_polled.rs")]
mod minifb_input;
mod minifb_window;
mod pixels_window;
mod winit_input;

use std::time::{Duration, Instant};

use super::driver::Driver;
use super::script::{Playhead, Script};
use super::{Backend, Flow, RunError};
use crate::files::FileError;
use crate::platform::to_stderr;
use clock::Clock;
use controls::Controls;
use gamepads::Gamepads;

/// How often a resting app is asked for news.
const NAP: Duration = Duration::from_millis(500);

pub(super) fn run(
    driver: &mut Driver<'_>,
    script: Option<&Script>,
    backend: Backend,
) -> Result<(), RunError> {
    let mut session = Session {
        driver,
        playhead: script.map(Script::playhead),
        controls: Controls::new(),
        gamepads: Gamepads::open(),
        clock: Clock::new(Instant::now()),
        resting: false,
        nap_ends: Instant::now(),
        frame_is_stale: true,
    };
    match backend {
        Backend::Minifb => minifb_window::run(&mut session, || ()),
        Backend::Pixels => pixels_window::run(&mut session),
        _ => match pixels_window::run(&mut session) {
            // The notice waits for the window: with no display, one error line says it all.
            Err(RunError::Window(cause)) => minifb_window::run(&mut session, || {
                to_stderr(format_args!("note: using minifb, because pixels cannot run: {cause}"));
            }),
            outcome => outcome,
        },
    }
}

/// An app running against the clock. It outlives a window, so no work is lost with one.
struct Session<'a, 'app> {
    driver: &'a mut Driver<'app>,
    /// While there is a script, the user can do nothing but close the window.
    playhead: Option<Playhead<'a>>,
    controls: Controls,
    gamepads: Gamepads,
    clock: Clock,
    /// Whether ticks have stopped until there is input.
    resting: bool,
    nap_ends: Instant,
    frame_is_stale: bool,
}

impl Session<'_, '_> {
    /// Runs the ticks that are due.
    fn advance(&mut self, now: Instant) -> Result<Flow, FileError> {
        if self.resting {
            self.clock.skip_to(now);
            self.gamepads.poll(&mut self.controls);
            self.resting = self.controls.is_empty();
            if now >= self.nap_ends {
                self.nap_ends = now + NAP;
                self.resting &= !self.driver.app.has_news();
            }
        }
        while !self.resting && self.clock.take_tick(now) {
            if self.tick()? == Flow::Quit {
                return Ok(Flow::Quit);
            }
        }
        Ok(Flow::Continue)
    }

    fn tick(&mut self) -> Result<Flow, FileError> {
        self.frame_is_stale = true;
        if let Some(playhead) = &mut self.playhead {
            let closed = self.controls.discard_all_but_close();
            return if closed { Ok(Flow::Quit) } else { self.driver.play_tick(playhead) };
        }
        self.gamepads.poll(&mut self.controls);
        self.controls.feed(&mut self.driver.input);
        let flow = self.driver.tick()?;
        self.resting = !self.driver.capture.is_filming()
            && self.driver.app.is_idle()
            && self.driver.input.is_quiet()
            && self.controls.is_empty();
        Ok(flow)
    }

    /// Brings the title that a window has `shown` up to date. Returns whether that changed it.
    fn retitle(&self, shown: &mut String) -> bool {
        let mark =
            if self.driver.capture.is_filming() { "Recording until Shift+F12 - " } else { "" };
        let title = self.driver.app.title();
        let has_changed = shown.strip_prefix(mark) != Some(title);
        if has_changed {
            *shown = [mark, title].concat();
        }
        has_changed
    }

    /// When to advance again, unless only input can give a reason to.
    fn next_tick(&self) -> Option<Instant> {
        (!self.resting).then(|| self.clock.next_tick())
    }
}
