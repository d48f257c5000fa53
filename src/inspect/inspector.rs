//! The wrapper that puts an inspector around an app, and opens it on F9.

use std::fmt;

use super::inspectable::{Inspectable, InspectableCard};
use super::open_inspector::OpenInspector;
use super::subject::Subject;
use crate::audio::Mixer;
use crate::input::{Input, Key};
use crate::platform::{App, Flow};
use crate::raster::{Art, BitmapMut, Color, FrameTarget};

/// An app with an inspector, which F9 opens and closes. While the inspector is closed, every call
/// goes straight through to the app.
pub struct Inspector<'a> {
    subject: Subject<'a>,
    open: Option<Box<OpenInspector>>,
}

impl<'a> Inspector<'a> {
    /// Puts a closed inspector around `app`.
    pub fn new(app: &'a mut dyn Inspectable) -> Self {
        Self { subject: Subject::Screen(app), open: None }
    }

    /// Puts a closed inspector around an `app` that has a card of its own. It then has no lesson and no strategies.
    pub fn of_card(app: &'a mut dyn InspectableCard) -> Self {
        Self { subject: Subject::Card(app), open: None }
    }

    /// Gives the app any input that is waiting. That may be edits, which the app must save or ask
    /// about before it ends.
    fn catch_up(&mut self) -> Flow {
        match &mut self.open {
            Some(open) => open.resume(&mut self.subject),
            None => Flow::Continue,
        }
    }
}

impl App for Inspector<'_> {
    fn tick(&mut self, input: &Input) -> Flow {
        if let Some(open) = &mut self.open {
            let flow = open.tick(&mut self.subject, input);
            if open.is_closing() {
                self.open = None;
            }
            return flow;
        }
        if !input.pressed(Key::F9) {
            return self.subject.app_mut().tick(input);
        }
        if let Subject::Screen(app) = &mut self.subject {
            app.prepare_for_inspection();
        }
        let open = self.open.insert(Box::new(OpenInspector::new(input, self.subject.has_screen())));
        open.run_frame(&mut self.subject)
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        self.draw_between(frame, 1.0);
    }

    fn draw_between(&mut self, frame: BitmapMut<'_, Color>, progress: f64) {
        match &self.open {
            Some(open) => open.draw(&mut self.subject, frame),
            None => self.subject.app_mut().draw_between(frame, progress),
        }
    }

    fn draw_on(&mut self, mut frame: FrameTarget<'_>, progress: f64) {
        match &self.open {
            Some(open) => open.draw(&mut self.subject, frame.view_mut()),
            None => self.subject.app_mut().draw_on(frame, progress),
        }
    }

    fn mixer(&mut self) -> Option<&mut Mixer> {
        self.subject.app_mut().mixer()
    }

    fn title(&self) -> &str {
        self.subject.app().title()
    }

    fn icon(&self) -> Option<Art> {
        self.subject.app().icon()
    }

    fn is_idle(&self) -> bool {
        match &self.open {
            Some(open) => open.is_idle(self.subject.app()),
            None => self.subject.app().is_idle(),
        }
    }

    fn has_news(&mut self) -> bool {
        self.subject.app_mut().has_news()
    }

    fn tell(&mut self, notice: &str) {
        if let Some(open) = &mut self.open {
            open.tell(notice);
        }
        self.subject.app_mut().tell(notice);
    }

    fn ending(&mut self) {
        _ = self.catch_up();
        self.subject.app_mut().ending();
    }

    fn close(&mut self) -> Flow {
        if self.catch_up() == Flow::Quit {
            return Flow::Quit;
        }
        self.subject.app_mut().close()
    }
}

impl fmt::Debug for Inspector<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Inspector").field("is_open", &self.open.is_some()).finish_non_exhaustive()
    }
}
