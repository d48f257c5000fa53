//! An app being run by a host: events and time go in, and frames and sound come out.

use std::borrow::Cow;
use std::ops::DerefMut;
use std::time::Duration;

use super::app::App;
use super::capture::{self, Capture};
use super::clock::Clock;
use super::error::RunError;
use super::event_queue::EventQueue;
use super::options::{Backend, RunOptions};
use super::recorder::Recorder;
use super::script::{Playhead, Script, Step};
use super::sound::{SoundFile, TickSamples};
use super::tick::Flow;
use crate::files::FileError;
use crate::formats::ImageSizeError;
use crate::geom::{Size, Window};
use crate::input::{Event, Input};
use crate::raster::FrameTarget;

/// How often a resting app is asked for news.
const NEWS_PERIOD: Duration = Duration::from_millis(500);

/// A running [`App`], for a host that owns the loop: a window, a web page or a C program.
///
/// The session reads no clock and opens no window or device. In each turn of its loop the host
/// [sends](Self::send) what the user did, [advances](Self::advance) by the time that has passed,
/// plays the [sound](Self::sound), and [draws](Self::draw) if the frame is stale. `P` is what holds
/// the app: a `Box` if the session is to own it, or else a `&mut`.
///
/// ```
/// use std::time::Duration;
///
/// use modex::input::Event;
/// use modex::platform::Session;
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
///         frame.set(self.0, Color::WHITE);
///     }
/// }
///
/// let mut session = Session::new(Box::new(Dot(Point::ZERO)), Size::new(320, 200))?;
/// let mut frame = Bitmap::new(session.window().cast());
///
/// // The first tick is due at once, and three more within 55 ms.
/// session.send(Event::press(Key::Right));
/// assert_eq!(session.advance(Duration::from_millis(55))?, Flow::Continue);
/// if session.is_frame_stale() {
///     session.draw(frame.view_mut());
/// }
/// assert_eq!(frame.get(Point::new(4, 0)), Some(Color::WHITE));
/// session.finish()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Session<P> {
    app: P,
    queue: EventQueue,
    /// Events that are applied to this go to the next tick.
    input: Input,
    /// While there is a script, the user can do nothing but close the window.
    script: Option<Playhead>,
    recorder: Option<Recorder>,
    capture: Capture,
    samples: TickSamples,
    sound_file: Option<SoundFile>,
    clock: Clock,
    ticks: u64,
    /// Whether ticks have stopped until there is input or news.
    is_resting: bool,
    time_to_news: Duration,
    is_frame_stale: bool,
    has_quit: bool,
}

impl<P: DerefMut<Target: App>> Session<P> {
    /// Starts `app` in a window of this size, with nothing held.
    ///
    /// # Errors
    ///
    /// Fails if no frame can have that size.
    pub fn new(app: P, window: Size<Window>) -> Result<Self, ImageSizeError> {
        ImageSizeError::check(window.cast())?;
        Ok(Self {
            app,
            queue: EventQueue::new(),
            input: Input::new(window),
            script: None,
            recorder: None,
            capture: Capture::default(),
            samples: TickSamples::default(),
            sound_file: None,
            clock: Clock::default(),
            ticks: 0,
            is_resting: false,
            time_to_news: Duration::ZERO,
            is_frame_stale: true,
            has_quit: false,
        })
    }

    /// Starts `app` with the size, the script, the recording and the sound file that `options` name. Following
    /// their backend is left to the host.
    ///
    /// # Errors
    ///
    /// Fails if no frame can have the size, if the script cannot be read, if the recording would
    /// replace the script, a level or a picture, or if a headless run has no script.
    pub fn with_options(app: P, options: &RunOptions) -> Result<Self, RunError> {
        Self::with_script(app, options, options.open_script()?)
    }

    /// Like [`with_options`](Self::with_options), whose `script` has been opened already.
    pub(super) fn with_script(
        app: P,
        options: &RunOptions,
        script: Option<Script>,
    ) -> Result<Self, RunError> {
        let mut session = Self::new(app, options.size)?;
        let version = script.as_ref().map_or(Script::VERSION, Script::version);
        if let Some(script) = script {
            session.play_script(script);
        }
        if let Some(path) = &options.record {
            session.recorder =
                Some(Recorder::new(path, options.script.as_deref(), options.size, version)?);
        }
        if options.backend == Backend::Headless && session.script.is_none() {
            return Err(RunError::NoScript);
        }
        session.sound_file = options.audio_out.as_deref().map(SoundFile::create).transpose()?;
        Ok(session)
    }

    /// Takes the input from `script`, and quits at its end. Of the events that the host sends, only
    /// a request to close then counts, and it quits at once.
    pub fn play_script(&mut self, script: Script) {
        self.script = Some(Playhead::new(script));
        self.is_resting = false;
    }

    /// Queues `event` for the next tick. A key that follows a click waits one tick more.
    ///
    /// A keyboard's own repeats are dropped. So are control characters, and a size that no frame
    /// can have, such as that of a minimised window.
    pub fn send(&mut self, event: Event) {
        self.queue.push(event);
    }

    /// Lets `elapsed` pass, which is the time since the last call, and runs the ticks that are due.
    /// After a stall it catches up by a fifth of a second at most. Once the app has quit, it runs
    /// no more.
    ///
    /// # Errors
    ///
    /// Fails if the recording cannot be created, or a script's picture cannot be written.
    pub fn advance(&mut self, elapsed: Duration) -> Result<Flow, FileError> {
        self.samples.clear();
        self.clock.pass(elapsed);
        self.time_to_news = self.time_to_news.saturating_sub(elapsed);
        if self.is_resting && !self.has_quit {
            self.clock.drop_missed_ticks();
            self.wake_if_needed();
        }
        while !self.has_quit && !self.is_resting && self.clock.take_tick() {
            self.run_next_tick()?;
        }
        Ok(self.flow())
    }

    /// Runs one tick, unless the app has quit. It is for a host that keeps its own pace or has none,
    /// in place of [`advance`](Self::advance).
    ///
    /// # Errors
    ///
    /// Fails as `advance` does.
    pub fn tick(&mut self) -> Result<Flow, FileError> {
        self.samples.clear();
        if !self.has_quit {
            self.run_next_tick()?;
        }
        Ok(self.flow())
    }

    /// How long after the last [`advance`](Self::advance) the next one is needed, if no event comes
    /// first. The host may sleep for that long.
    pub fn time_until_due(&self) -> Duration {
        if self.is_resting() { self.time_to_news } else { self.clock.time_to_next_tick() }
    }

    /// Whether ticks have stopped, because the app [is idle](App::is_idle), silent and has no input.
    pub fn is_resting(&self) -> bool {
        self.is_resting && self.queue.is_empty()
    }

    /// Whether some of the events that were sent still wait for a tick.
    pub fn has_queued_events(&self) -> bool {
        !self.queue.is_empty()
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The sound of the ticks that the last [`advance`](Self::advance) or [`tick`](Self::tick) ran,
    /// as pairs of left and right samples at [`Mixer::RATE`](crate::audio::Mixer::RATE).
    ///
    /// There are exactly 735 for each tick after which the app had a [mixer](App::mixer).
    pub fn sound(&self) -> &[[f32; 2]] {
        self.samples.as_slice()
    }

    /// Whether the app has not been drawn since its last tick.
    pub fn is_frame_stale(&self) -> bool {
        self.is_frame_stale
    }

    /// Draws the app as its last tick left it. `frame` should have the [window's](Self::window) size.
    ///
    /// It is a bitmap or a [`KeptFrame`](crate::raster::KeptFrame). The second can be faster to draw,
    /// and says afterwards what has changed.
    pub fn draw<'a>(&mut self, frame: impl Into<FrameTarget<'a>>) {
        self.app.draw_on(frame.into(), 1.0);
        self.is_frame_stale = false;
    }

    /// Draws the app between its last two ticks, by the time of the last [`advance`](Self::advance).
    /// On a display that is faster than the ticks, call it for every frame in place of `draw`.
    pub fn draw_between<'a>(&mut self, frame: impl Into<FrameTarget<'a>>) {
        let progress = if self.is_resting { 1.0 } else { self.clock.progress() };
        self.app.draw_on(frame.into(), progress);
        self.is_frame_stale = false;
    }

    /// The window's size as the app knows it.
    pub fn window(&self) -> Size<Window> {
        self.input.window()
    }

    /// The window's title. It is the app's own, with a reminder in front while a GIF is recorded.
    pub fn title(&self) -> Cow<'_, str> {
        if self.capture.is_filming() {
            Cow::Owned(format!("Recording until Shift+F12 - {}", self.app.title()))
        } else {
            Cow::Borrowed(self.app.title())
        }
    }

    /// The app that is running.
    pub fn app(&self) -> &P::Target {
        &self.app
    }

    /// The app, to be changed. The frame turns stale, and a resting app gets another tick.
    pub fn app_mut(&mut self) -> &mut P::Target {
        self.is_frame_stale = true;
        self.is_resting = false;
        &mut self.app
    }

    /// [Warns](App::ending) the app that the system is ending the program, and completes its files.
    /// Call it where [`finish`](Self::finish) may never be reached, as on Cmd+Q.
    pub fn ending(&mut self) {
        self.app.ending();
        _ = self.complete_files();
    }

    /// Completes the recording, the sound file and any GIF. Call it however the loop ended.
    ///
    /// # Errors
    ///
    /// Fails if one could not be written.
    pub fn finish(mut self) -> Result<(), FileError> {
        self.complete_files()
    }

    fn complete_files(&mut self) -> Result<(), FileError> {
        let filmed = self.capture.end_film(&mut *self.app, &self.input);
        let recorded = self.recorder.take().map_or(Ok(()), Recorder::finish);
        let sounded = self.sound_file.take().map_or(Ok(()), SoundFile::finish);
        recorded.and(sounded).and(filmed)
    }

    fn flow(&self) -> Flow {
        if self.has_quit { Flow::Quit } else { Flow::Continue }
    }

    fn wake_if_needed(&mut self) {
        if !self.queue.is_empty() {
            self.is_resting = false;
        }
        if self.time_to_news.is_zero() {
            self.time_to_news = NEWS_PERIOD;
            if self.app.has_news() {
                self.is_resting = false;
            }
        }
    }

    /// Gathers a tick's input, from the script or else from the host, and runs that tick.
    fn run_next_tick(&mut self) -> Result<(), FileError> {
        if self.script.is_none() {
            self.queue.feed(&mut self.input);
            self.tick_app()?;
            self.is_resting = self.can_rest();
        } else if self.queue.has_close_request() {
            self.has_quit = true;
        } else {
            self.queue.clear();
            self.play_through_next_tick()?;
        }
        Ok(())
    }

    fn play_through_next_tick(&mut self) -> Result<(), FileError> {
        let app = &mut *self.app;
        while let Some(step) = self.script.as_mut().and_then(Playhead::next_step) {
            match step {
                Step::Event(event) => _ = self.input.apply(*event),
                Step::Shot(path) => capture::shoot(path, app, &self.input)?,
                Step::StartFilm(path) => self.capture.start_film(path, app, &self.input)?,
                Step::EndFilm => self.capture.end_film(app, &self.input)?,
                Step::Wait(_) => return self.tick_app(),
            }
        }
        self.has_quit = true;
        Ok(())
    }

    fn tick_app(&mut self) -> Result<(), FileError> {
        if let Some(recorder) = &mut self.recorder {
            recorder.record_tick(&self.input)?;
        }
        self.capture.tick(&mut *self.app, &self.input)?;
        let mut flow = self.app.tick(&self.input);
        if flow == Flow::Continue && self.input.close_requested() {
            flow = self.app.close();
        }
        let earlier = self.samples.as_slice().len();
        if let Some(mixer) = self.app.mixer() {
            self.samples.mix_tick(mixer);
        }
        if let Some(file) = &mut self.sound_file {
            file.write_tick(&self.samples.as_slice()[earlier..]);
        }
        self.input.end_tick();
        self.ticks += 1;
        self.is_frame_stale = true;
        self.has_quit = flow == Flow::Quit;
        Ok(())
    }

    fn can_rest(&mut self) -> bool {
        let is_sounding = self.app.mixer().is_some_and(|mixer| mixer.is_playing());
        self.app.is_idle()
            && self.input.is_quiet()
            && self.queue.is_empty()
            && !self.capture.is_filming()
            && !is_sounding
    }
}
