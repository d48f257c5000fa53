//! Running an [`App`]: the clock, input scripts, and the presenters that show its frames.

mod capture;
mod driver;
mod film;
mod recorder;
mod script;
mod speaker;
#[cfg(feature = "window")]
mod window;

use std::fmt;
use std::io::{self, Write};
use std::path::PathBuf;

pub use script::{Script, ScriptError};
pub use speaker::Speaker;

use crate::audio::Mixer;
use crate::files::{self, FileError};
use crate::formats::ImageSizeError;
use crate::geom::{Size, Window};
use crate::input::Input;
use crate::raster::{BitmapMut, Color};
use driver::Driver;

/// How often an app ticks, whatever the display's refresh rate.
pub const TICKS_PER_SECOND: u32 = 60;

/// A program that the engine runs. It must end in the same state however often it is drawn.
///
/// The engine takes F11 and Alt+Enter for fullscreen. It also answers F12 with a screenshot and
/// Shift+F12 by starting or ending a GIF, though the app sees those too.
///
/// ```
/// use modex::prelude::*;
///
/// struct Dot(Point);
///
/// impl App for Dot {
///     fn tick(&mut self, input: &Input) -> Flow {
///         self.0 += input.direction();
///         Flow::Continue
///     }
///
///     fn draw(&mut self, mut frame: BitmapMut<'_, Color>) {
///         frame.fill(Color::BLACK);
///         frame.fill_rect(Rect::at(self.0, Size::new(8, 8)), Color::WHITE);
///     }
/// }
///
/// let mut dot = Dot(Point::ZERO);
/// modex::platform::play(&mut dot, Size::new(320, 200), &"press Right\nwait 5".parse()?)?;
/// assert_eq!(dot.0, Point::new(5, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait App {
    /// Advances by one tick.
    fn tick(&mut self, input: &Input) -> Flow;

    /// Sets every pixel of `frame`, which is the window's size.
    fn draw(&mut self, frame: BitmapMut<'_, Color>);

    /// Draws the moment `progress` of the way from the last tick but one (0) to the last (1). A
    /// display that is faster than the ticks asks for these.
    fn draw_between(&mut self, frame: BitmapMut<'_, Color>, progress: f64) {
        _ = progress;
        self.draw(frame);
    }

    /// The mixer on which the app plays its sounds, if it has any. After each tick the engine takes
    /// one tick of sound from it.
    fn mixer(&mut self) -> Option<&mut Mixer> {
        None
    }

    /// The window's title.
    fn title(&self) -> &str {
        "modex"
    }

    /// Whether a tick with no input would change nothing. An idle app sleeps until there is some.
    fn is_idle(&self) -> bool {
        false
    }

    /// Whether an idle app has something to do after all, such as a changed file to read. It is asked
    /// about twice a second.
    fn has_news(&mut self) -> bool {
        false
    }

    /// Passes a notice to the user, such as the name of a screenshot. By default it goes to stderr.
    fn tell(&mut self, notice: &str) {
        to_stderr(format_args!("{notice}"));
    }

    /// Warns that the system is ending the program with no request to close, as Cmd+Q does.
    fn ending(&mut self) {}

    /// Answers a request to close the window, after the tick in which it came.
    fn close(&mut self) -> Flow {
        Flow::Quit
    }
}

/// Whether an app goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
#[non_exhaustive]
pub enum Flow {
    /// It wants another tick.
    Continue,
    /// It has finished.
    Quit,
}

/// What shows the frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Backend {
    /// pixels, or minifb where that does not work
    #[default]
    Auto,
    /// A winit window, presented by the GPU
    Pixels,
    /// A window that needs no GPU
    Minifb,
    /// No window: runs a script at full speed
    Headless,
}

/// How to run an app.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[non_exhaustive]
pub struct RunOptions {
    /// What shows the frames
    #[cfg_attr(
        feature = "cli",
        arg(long, value_enum, default_value_t, requires_if("headless", "script"))
    )]
    pub backend: Backend,
    /// The window's size, in physical pixels
    #[cfg_attr(feature = "cli", arg(long, value_name = "WxH", value_parser = parse_frame_size))]
    #[cfg_attr(feature = "cli", arg(default_value_t = RunOptions::default().size))]
    pub size: Size<Window>,
    /// Take the input from this script, and stop at its end
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE"))]
    pub script: Option<PathBuf>,
    /// Write the input to this script
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE"))]
    pub record: Option<PathBuf>,
}

impl Default for RunOptions {
    fn default() -> Self {
        Self { backend: Backend::Auto, size: Size::new(960, 720), script: None, record: None }
    }
}

/// Reads `WxH`, and refuses a size that no frame can have.
#[doc(hidden)]
pub fn parse_frame_size(
    text: &str,
) -> Result<Size<Window>, Box<dyn std::error::Error + Send + Sync>> {
    let size: Size<Window> = text.parse()?;
    ImageSizeError::check(size.cast())?;
    Ok(size)
}

/// Why an app could not run to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// A script, a recording or a shot could not be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// No frame can have that size.
    #[error(transparent)]
    Size(#[from] ImageSizeError),
    /// There is no window to be had, for this reason.
    #[error("cannot show a window: {0}")]
    Window(String),
    /// The headless backend was given nothing to do.
    #[error("the headless backend needs a script")]
    NoScript,
}

/// Runs `app` until it quits or its script ends. Call it from the main thread, and with a window
/// only once.
pub fn run(app: &mut dyn App, options: &RunOptions) -> Result<(), RunError> {
    ImageSizeError::check(options.size.cast())?;
    let script = options.script.as_deref().map(Script::open).transpose()?;
    if let Some((script, record)) = options.script.as_ref().zip(options.record.as_ref())
        && files::is_same_file(script, record)
    {
        return Err(FileError::new(record, "the recording would replace the script").into());
    }
    if let Some(record) = options
        .record
        .as_ref()
        .filter(|record| record.exists() && files::LevelFormat::of_path(record).is_some())
    {
        return Err(
            FileError::new(record, "the recording would replace a level or a picture").into()
        );
    }
    let mut driver = Driver::new(app, options.size, options.record.clone());
    let outcome = match (options.backend, &script) {
        (Backend::Headless, None) => Err(RunError::NoScript),
        (Backend::Headless, Some(script)) => driver.play_all(script).map_err(RunError::from),
        #[cfg(feature = "window")]
        (backend, script) => window::run(&mut driver, script.as_ref(), backend),
        #[cfg(not(feature = "window"))]
        _ => Err(RunError::Window("this build lacks the `window` feature".into())),
    };
    // What has been recorded is kept, whatever went wrong.
    let finished = driver.finish();
    outcome.and(finished.map_err(RunError::from))
}

/// All that a `main` needs: it reads [`RunOptions`] from the command line, [runs](run) `app`, and
/// prints any error.
#[cfg(feature = "cli")]
pub fn launch(mut app: impl App) -> std::process::ExitCode {
    #[derive(clap::Parser)]
    #[command(about = "A program on the modex engine", long_about = None)]
    struct Arguments {
        #[command(flatten)]
        run: RunOptions,
    }
    let outcome = run(&mut app, &<Arguments as clap::Parser>::parse().run);
    u8::from(outcome.inspect_err(|error| to_stderr(format_args!("error: {error}"))).is_err()).into()
}

/// Plays `script` to `app` with no window, as fast as it goes. Each call starts with nothing held.
pub fn play(app: &mut dyn App, window: Size<Window>, script: &Script) -> Result<(), RunError> {
    ImageSizeError::check(window.cast())?;
    let mut driver = Driver::new(app, window, None);
    let outcome = driver.play_all(script);
    Ok(outcome.and(driver.finish())?)
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if the reader has gone.
#[doc(hidden)]
pub fn to_stderr(line: fmt::Arguments<'_>) {
    _ = writeln!(io::stderr(), "{line}");
}
