//! The inspector, which F9 opens beside the game or the editor. All that it shows of classic mode is
//! replayed from a trace of the calls that the card was given.

mod buffers;
mod controls;
mod draw;
mod history;
mod layout;
mod legend;
mod memory;
mod pace;
mod pane;
mod readouts;
mod replay;
mod subject;
mod watch;

pub use subject::{Inspectable, ModernFrame, Workings};

use crate::input::{Input, Key};
use crate::platform::{App, Flow};
use crate::raster::{BitmapMut, Color};
use watch::Watch;

/// An app with an inspector. While that is closed, every call goes straight through.
pub struct Inspector<'a> {
    app: &'a mut dyn Inspectable,
    watch: Option<Box<Watch>>,
}

impl<'a> Inspector<'a> {
    pub fn new(app: &'a mut dyn Inspectable) -> Self {
        Self { app, watch: None }
    }

    /// Input that is waiting may be edits, and the app may have a question about them.
    fn catch_up(&mut self) -> Flow {
        let Some(watch) = &mut self.watch else { return Flow::Continue };
        watch.pace.is_paused = false;
        watch.run_frame(self.app)
    }
}

impl App for Inspector<'_> {
    fn tick(&mut self, input: &Input) -> Flow {
        match &mut self.watch {
            Some(watch) => {
                let flow = watch.tick(self.app, input);
                self.watch.take_if(|watch| watch.is_closed());
                flow
            }
            None if input.pressed(Key::F9) => {
                let (watch, flow) = Watch::open(self.app, input);
                self.watch = Some(watch.into());
                flow
            }
            None => self.app.tick(input),
        }
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        self.draw_between(frame, 1.0);
    }

    fn draw_between(&mut self, frame: BitmapMut<'_, Color>, progress: f64) {
        match &self.watch {
            Some(watch) => watch.draw(&self.app.workings(), frame),
            None => self.app.draw_between(frame, progress),
        }
    }

    fn title(&self) -> &str {
        self.app.title()
    }

    fn is_idle(&self) -> bool {
        self.watch.as_ref().map_or_else(|| self.app.is_idle(), |watch| watch.is_idle(self.app))
    }

    fn has_news(&mut self) -> bool {
        self.app.has_news()
    }

    fn tell(&mut self, notice: &str) {
        self.watch.iter_mut().for_each(|watch| watch.notice = Some(notice.to_owned()));
        self.app.tell(notice);
    }

    fn ending(&mut self) {
        _ = self.catch_up();
        self.app.ending();
    }

    fn close(&mut self) -> Flow {
        if self.catch_up() == Flow::Quit { Flow::Quit } else { self.app.close() }
    }
}
