//! Choosing the library that shows the window, `winit` or `minifb`, and falling back from the
//! first to the second.

use super::host::{Host, NO_DISPLAY};
use super::minifb_window::{self, NEEDS_X11};
use super::winit_window;
use crate::platform::app::App;
use crate::platform::error::RunError;
use crate::platform::options::Backend;
use crate::platform::session::Session;
use crate::platform::stderr::to_stderr;

/// Runs `session` in a window until it quits.
pub(crate) fn run(session: &mut Session<&mut dyn App>, backend: Backend) -> Result<(), RunError> {
    let mut host = Host::new(session);
    match backend {
        Backend::Minifb => minifb_window::run(&mut host, || ()),
        Backend::Pixels | Backend::Softbuffer => winit_window::run(&mut host, backend),
        _ => match winit_window::run(&mut host, backend) {
            // The notice waits for the window: with no display, one error line says it all.
            Err(RunError::Window(cause)) => minifb_window::run(&mut host, || {
                to_stderr(format_args!("note: using minifb, because pixels cannot run: {cause}"));
            })
            .map_err(|error| match error {
                // minifb knows only X11, so the first failure says more.
                RunError::Window(own) if own == NO_DISPLAY || own == NEEDS_X11 => {
                    RunError::Window(cause)
                }
                other => other,
            }),
            outcome => outcome,
        },
    }
}
