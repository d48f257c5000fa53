//! What a program implements so that the engine can run it.

use super::stderr::to_stderr;
use super::tick::Flow;
use crate::audio::Mixer;
use crate::input::Input;
use crate::raster::{Art, BitmapMut, Color, FrameTarget};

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

    /// A [`draw_between`](Self::draw_between) on a frame that the host may have kept from last time.
    /// A window calls this. By default it draws every pixel afresh.
    ///
    /// To let the `scroll` strategy keep the frame, pass it on to
    /// [`ScreenRenderer::draw_on`](crate::screen::ScreenRenderer::draw_on) here, and let `draw` call this.
    fn draw_on(&mut self, mut frame: FrameTarget<'_>, progress: f64) {
        if progress < 1.0 {
            self.draw_between(frame.view_mut(), progress);
        } else {
            self.draw(frame.view_mut());
        }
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

    /// The picture for the window's icon, which is asked for as the window opens. By default it is
    /// the engine's own.
    fn icon(&self) -> Option<Art> {
        None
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

    /// Warns that the system is ending the program with no request to close, as Cmd+Q does. In a
    /// web page, it also comes when the app has quit.
    fn ending(&mut self) {}

    /// Answers a request to close the window, after the tick in which it came.
    fn close(&mut self) -> Flow {
        Flow::Quit
    }
}
