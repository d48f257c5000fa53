//! Running the inspected app for a frame, and what is kept of its frames.

use std::time::Duration;

use super::history::History;
use super::inspectable::{Inspectable, InspectableCard};
use super::new_cells::NewCells;
use super::replay::Replay;
use super::subject::Subject;
use crate::geom::Size;
use crate::input::Input;
use crate::platform::Flow;
use crate::raster::KeptFrame;
use crate::screen::Mode;

#[derive(Default)]
pub(super) struct Recording {
    /// The last frame, if it was classic.
    pub(super) replay: Option<Replay>,
    /// The last frame, if it was modern.
    pub(super) picture: KeptFrame,
    pub(super) history: History,
    pub(super) new_cells: NewCells,
}

impl Recording {
    /// Ticks the app and draws it. The trace, which logs the calls to the video card, spans both,
    /// since an app may draw into video memory in either.
    pub(super) fn record_frame(&mut self, subject: &mut Subject<'_>, input: &Input) -> Flow {
        match subject {
            Subject::Screen(app) => self.record_screen(*app, input),
            Subject::Card(app) => self.record_card(*app, input),
        }
    }

    fn record_card(&mut self, app: &mut dyn InspectableCard, input: &Input) -> Flow {
        app.card().start_trace();
        let flow = app.tick(input);
        // The tick may have replaced the card. A trace that is running carries on.
        app.card().start_trace();
        self.replay = app.card().finish_trace().map(|trace| Replay::new(trace, None));
        if let Some(replay) = &self.replay {
            self.history.add(replay);
        }
        flow
    }

    fn record_screen(&mut self, app: &mut dyn Inspectable, input: &Input) -> Flow {
        let paging_before = app.inspected_screen().screen.classic().paging();
        app.inspected_screen().screen.classic_mut().start_trace();
        let flow = app.tick(input);
        // The tick may have gone over to another screen. A trace that is running carries on.
        app.inspected_screen().screen.classic_mut().start_trace();

        // A classic picture is read from the replay's video memory, so the app gets an empty frame.
        let is_classic = app.inspected_screen().screen.mode() == Mode::Classic;
        self.picture.resize(if is_classic { Size::default() } else { input.window().cast() });
        app.draw_on((&mut self.picture).into(), 1.0);

        let screen = app.inspected_screen().screen;
        match screen.classic_mut().finish_trace() {
            Some(trace) if is_classic => {
                let replay = Replay::new(trace, Some([paging_before, screen.classic().paging()]));
                self.history.add(&replay);
                self.new_cells.follow(&replay);
                self.replay = Some(replay);
            }
            _ => {
                self.replay = None;
                self.new_cells = NewCells::default();
            }
        }
        flow
    }

    /// How long a card of 1994 would have shown the last frame. A modern frame takes no time.
    pub(super) fn shown_in_1994(&self) -> Duration {
        self.replay.as_ref().map_or(Duration::ZERO, Replay::shown_in_1994)
    }
}
