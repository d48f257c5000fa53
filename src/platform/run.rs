//! Running an app to its end, in a window or with none.

use super::app::App;
use super::error::RunError;
use super::options::{Backend, RunOptions};
use super::script::Script;
use super::session::Session;
use super::tick::Flow;
use crate::geom::{Size, Window};

/// Runs `app` until it quits or its script ends. Call it from the main thread, and with a window
/// only once.
///
/// # Errors
///
/// Fails if the options are unusable, if no window can be shown, or if a script, a recording or a
/// script's picture cannot be read or written.
pub fn run(app: &mut dyn App, options: &RunOptions) -> Result<(), RunError> {
    run_with_script(app, options, options.open_script()?)
}

/// Like [`run`], for an app that had to [open the script](RunOptions::open_script) first, to learn its
/// version.
///
/// # Errors
///
/// Fails as [`run`] does.
pub fn run_with_script(
    app: &mut dyn App,
    options: &RunOptions,
    script: Option<Script>,
) -> Result<(), RunError> {
    let mut session = Session::with_script(app, options, script)?;
    let outcome = match options.backend {
        Backend::Headless => run_headless(&mut session),
        #[cfg(feature = "window")]
        backend => super::window::run(&mut session, backend),
        #[cfg(not(feature = "window"))]
        _ => Err(RunError::Window("this build lacks the `window` feature".into())),
    };
    if outcome.is_err() {
        session.ending();
    }
    finish(session, outcome)
}

/// All that a `main` needs: it reads [`RunOptions`] from the command line, [runs](run) `app`, and
/// prints any error.
///
/// Built for the web, it hands `app` to its [`Page`](super::Page) and returns at once. `app` must then be `'static`.
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub fn launch(mut app: impl App) -> std::process::ExitCode {
    use std::process::ExitCode;

    use clap::Parser;

    #[derive(Parser)]
    #[command(about = "A program on the modex engine", long_about = None)]
    struct Arguments {
        #[command(flatten)]
        run: RunOptions,
    }

    match run(&mut app, &Arguments::parse().run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            super::stderr::to_stderr(format_args!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

/// All that a `main` needs: it hands `app` to its [`Page`](super::Page), and returns at once.
#[cfg(target_family = "wasm")]
pub fn launch(app: impl App + 'static) -> std::process::ExitCode {
    match super::page::Page::current() {
        Some(page) => {
            page.run(Box::new(app), None);
            std::process::ExitCode::SUCCESS
        }
        None => std::process::ExitCode::FAILURE,
    }
}

/// Plays `script` to `app` with no window, as fast as it goes. Each call starts with nothing held.
///
/// # Errors
///
/// Fails if no frame can have the size `window`, or if a picture cannot be written.
pub fn play(app: &mut dyn App, window: Size<Window>, script: &Script) -> Result<(), RunError> {
    let mut session = Session::new(app, window)?;
    session.play_script(script.clone());
    let outcome = run_headless(&mut session);
    finish(session, outcome)
}

fn run_headless(session: &mut Session<&mut dyn App>) -> Result<(), RunError> {
    while session.tick()? == Flow::Continue {}
    Ok(())
}

/// Keeps what has been recorded, whatever went wrong. The run's own error is the one reported.
fn finish(session: Session<&mut dyn App>, outcome: Result<(), RunError>) -> Result<(), RunError> {
    let finished = session.finish();
    outcome?;
    Ok(finished?)
}
