//! An open inspector: sharing out the input, and running the app a traced frame at a time.

use super::controls::{self, Control};
use super::history::History;
use super::layout::Layout;
use super::memory::Afterglow;
use super::pace::Pace;
use super::replay::Replay;
use super::subject::Inspectable;
use crate::geom::{Point, Size, Window};
use crate::input::Repeat;
use crate::input::{Event, Input, Key, Moment};
use crate::platform::Flow;
use crate::raster::{Bitmap, Color};
use crate::screen::Mode;

/// With this many events waiting, an app that is paused gets a frame to take them in.
const MOST_WAITING_EVENTS: usize = 1024;
const STEPPING_KEYS: [Key; 2] = [Key::LeftBracket, Key::RightBracket];

pub(super) struct Watch {
    pub(super) layout: Layout,
    pub(super) pointer: Option<Point<Window>>,
    pub(super) pace: Pace,
    pub(super) is_by_plane: bool,
    /// The last frame, if it was classic. Otherwise it is the `picture`.
    pub(super) replay: Option<Replay>,
    pub(super) picture: Bitmap<Color>,
    pub(super) history: History,
    pub(super) afterglow: Afterglow,
    /// One that the app has not had a frame to show.
    pub(super) notice: Option<String>,
    /// What the app's next tick will see.
    input: Input,
    /// The last of the pointer's moves that the app has no need of yet.
    hover: Option<Event>,
    repeat: Repeat,
    /// Whether the app must tick even if it is paused.
    needs_frame: bool,
    is_closed: bool,
}

impl Watch {
    /// It opens in the tick that has this input, and makes that tick's frame.
    pub(super) fn open(app: &mut dyn Inspectable, input: &Input) -> (Self, Flow) {
        app.prepare_to_be_watched();
        let mut watch = Self {
            layout: Layout::new(input.window()),
            pointer: input.pointer(),
            pace: Pace::default(),
            is_by_plane: false,
            replay: None,
            picture: Bitmap::default(),
            history: History::default(),
            afterglow: Afterglow::default(),
            input: input.clone(),
            repeat: Repeat::default(),
            hover: None,
            notice: None,
            needs_frame: false,
            is_closed: false,
        };
        watch.input.apply(Event::Resize(watch.layout.picture.size()));
        let flow = watch.run_frame(app);
        (watch, flow)
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub(super) fn is_idle(&self, app: &dyn Inspectable) -> bool {
        self.pace.is_paused
            || (app.is_idle()
                && self.input.is_quiet()
                && self.hover.is_none()
                && self.afterglow.is_out())
    }

    pub(super) fn tick(&mut self, app: &mut dyn Inspectable, input: &Input) -> Flow {
        (self.layout, self.pointer) = (Layout::new(input.window()), input.pointer());
        let mut asked: Vec<_> =
            input.moments().iter().filter_map(|moment| self.share_out(moment, app)).collect();
        if self.repeat.tick(input, &STEPPING_KEYS) && !app.is_typing() {
            let held = STEPPING_KEYS.into_iter().filter(|&key| input.held_at(key));
            let wanted = held.filter_map(|key| Control::of_key(key, input.held(Key::Shift)));
            asked.extend(wanted.filter(|&control| control != Control::Slow));
        }
        for control in asked {
            if self.obey(control, app) == Flow::Quit {
                return Flow::Quit;
            }
        }
        let size = if self.is_closed { input.window() } else { self.layout.picture.size() };
        self.input.apply(Event::Resize(size));
        if self.is_closed {
            self.deliver_hover();
            return app.tick(&self.input);
        }
        self.needs_frame |= self.input.moments().len() > MOST_WAITING_EVENTS;
        // A form takes the keys that would resume.
        self.pace.is_paused &= !app.is_typing();
        if self.pace.is_due() | std::mem::take(&mut self.needs_frame) {
            self.run_frame(app)
        } else {
            Flow::Continue
        }
    }

    /// Gives the event to the app, unless it is the inspector's own.
    fn share_out(&mut self, moment: &Moment, app: &dyn Inspectable) -> Option<Control> {
        let is_on_picture =
            moment.pointer.is_none_or(|pointer| self.layout.picture.contains(pointer));
        let is_dragging = [Key::MouseLeft, Key::MouseRight, Key::MouseMiddle]
            .iter()
            .any(|&key| self.input.held(key));
        let event = match moment.event {
            Event::Press { key, .. } if key.is_mouse() && !is_on_picture => {
                let button = controls::button_at(moment.pointer?, &self.layout)?;
                return (key == Key::MouseLeft).then_some(button.control);
            }
            Event::Press { key: Key::Escape, .. } if self.pace.is_paused => {
                return Some(Control::Pause);
            }
            Event::Press { position, .. } if position == Key::F9 || !app.is_typing() => {
                if let Some(control) = Control::of_key(position, moment.shift) {
                    return Some(control);
                }
                // These are no use unless they are seen to work.
                self.needs_frame |= matches!(position, Key::Tab | Key::F8);
                moment.event
            }
            Event::Move(_) | Event::Leave if !is_dragging => {
                self.hover = Some(if is_on_picture { moment.event } else { Event::Leave });
                return None;
            }
            Event::Resize(_) => return None,
            event => event,
        };
        self.deliver_hover();
        self.input.apply(event);
        None
    }

    fn deliver_hover(&mut self) {
        self.hover.take().into_iter().for_each(|event| _ = self.input.apply(event));
    }

    fn obey(&mut self, control: Control, app: &mut dyn Inspectable) -> Flow {
        self.pace.is_paused |= matches!(control, Control::Back | Control::Call | Control::Frame);
        match (control, &mut self.replay) {
            (Control::Pause, _) => self.pace.is_paused ^= true,
            (Control::Back, Some(replay)) => replay.go_to(replay.done().saturating_sub(1)),
            (Control::Back, None) => {}
            (Control::Call, Some(replay)) if !replay.is_at_end() => replay.go_to(replay.done() + 1),
            (Control::Frame, Some(replay)) if !replay.is_at_end() => replay.go_to(usize::MAX),
            (Control::Call | Control::Frame, _) => {
                let flow = self.run_frame(app);
                self.replay
                    .iter_mut()
                    .filter(|_| control == Control::Call)
                    .for_each(|replay| replay.go_to(1));
                return flow;
            }
            (Control::Slow, _) => self.pace.change_slowdown(),
            (Control::SpeedOf1994, _) => self.pace.is_1994 ^= true,
            (Control::Planes, _) => self.is_by_plane ^= true,
            (Control::Strategy, _) => {
                self.input.apply(Event::press(Key::F8));
                self.input.apply(Event::Release(Key::F8));
                self.needs_frame = true;
            }
            (Control::Close, _) => self.is_closed = true,
        }
        Flow::Continue
    }

    /// The editor composes in its tick and the game as it draws, so the trace spans both.
    pub(super) fn run_frame(&mut self, app: &mut dyn Inspectable) -> Flow {
        self.deliver_hover();
        self.notice = None;
        let before = app.workings().classic.paging();
        app.workings().classic.start_trace();
        let flow = app.tick(&self.input);
        self.input.end_tick();
        // The tick may have gone over to another renderer.
        app.workings().classic.start_trace();
        let is_classic = app.workings().mode == Mode::Classic;
        self.picture.reshape(if is_classic { Size::default() } else { self.input.window().cast() });
        app.draw(self.picture.view_mut());
        let renderer = app.workings().classic;
        let trace = renderer.finish_trace().filter(|_| is_classic);
        self.replay = trace.map(|trace| Replay::new(trace, [before, renderer.paging()]));
        if let Some(replay) = &self.replay {
            self.history.add(replay);
            self.afterglow.follow(replay);
        } else {
            self.afterglow = Afterglow::default();
        }
        self.pace.begin_frame(self.replay.as_ref().map(Replay::shown_in_1994).unwrap_or_default());
        flow
    }
}
