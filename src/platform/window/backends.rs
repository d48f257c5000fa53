//! Choosing the library that shows the window, `pixels` or `minifb`, and falling back from the
//! first to the second.

use super::host::Host;
use super::{minifb_window, pixels_window};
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
        Backend::Pixels => pixels_window::run(&mut host),
        _ => match pixels_window::run(&mut host) {
            // The notice waits for the window: with no display, one error line says it all.
            Err(RunError::Window(cause)) => minifb_window::run(&mut host, || {
                to_stderr(format_args!("note: using minifb, because pixels cannot run: {cause}"));
            }),
            outcome => outcome,
        },
    }
}
