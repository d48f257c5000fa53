//! An open inspector: it shares out the input, obeys its controls, and decides when the app ticks.
//!
//! A call is one operation on the emulated video card. The user can step through a frame's calls.

use super::app_input::AppInput;
use super::controls::Control;
use super::drawing;
use super::lesson::Lesson;
use super::state::InspectorState;
use super::subject::Subject;
use crate::classic::ClassicStrategy;
use crate::input::{Event, Input, Key, Moment};
use crate::platform::{App, Flow};
use crate::raster::{BitmapMut, Color};
use crate::screen::{Mode, Strategy};

/// The keys that step through calls repeat while they are held.
const STEPPING_KEYS: [Key; 2] = [Key::LeftBracket, Key::RightBracket];

pub(super) struct OpenInspector {
    state: InspectorState,
    app_input: AppInput,
    /// Whether the app must tick even if it is paused.
    needs_frame: bool,
    is_closing: bool,
}

impl OpenInspector {
    /// Opens in the tick that has this input, which is left waiting for the app's first frame.
    pub(super) fn new(input: &Input, has_screen: bool) -> Self {
        let state = InspectorState::new(input, has_screen);
        let mut app_input = AppInput::new(input);
        app_input.inject(Event::Resize(state.layout.picture.size()));
        Self { state, app_input, needs_frame: false, is_closing: false }
    }

    /// Whether the user closed it in the last tick.
    pub(super) fn is_closing(&self) -> bool {
        self.is_closing
    }

    pub(super) fn is_idle(&self, app: &dyn App) -> bool {
        if self.state.pace.is_paused {
            return true;
        }
        app.is_idle() && self.app_input.is_quiet() && self.state.recording.new_cells.has_faded()
    }

    pub(super) fn tell(&mut self, notice: &str) {
        self.state.notice.show(notice);
    }

    pub(super) fn draw(&self, app: &mut Subject<'_>, frame: BitmapMut<'_, Color>) {
        drawing::draw(&self.state, app, frame);
    }

    pub(super) fn tick(&mut self, app: &mut Subject<'_>, input: &Input) -> Flow {
        self.state.follow(input);
        for control in self.share_out(input, app.is_typing()) {
            if self.obey(control, app) == Flow::Quit {
                return Flow::Quit;
            }
        }
        if self.is_closing {
            self.app_input.inject(Event::Resize(input.window()));
            return app.app_mut().tick(self.app_input.for_tick());
        }
        self.app_input.inject(Event::Resize(self.state.layout.picture.size()));

        // While the app takes text, it gets the keys that would resume, so it must not stay paused.
        if app.is_typing() {
            self.state.pace.is_paused = false;
        }
        let is_due = self.state.pace.tick();
        if is_due || self.needs_frame || self.app_input.is_full() {
            self.needs_frame = false;
            return self.run_frame(app);
        }
        Flow::Continue
    }

    /// Ends any pause, and runs a frame at once.
    pub(super) fn resume(&mut self, app: &mut Subject<'_>) -> Flow {
        self.state.pace.is_paused = false;
        self.run_frame(app)
    }

    /// Gives the app one tick with the input that is waiting, and records its frame.
    pub(super) fn run_frame(&mut self, app: &mut Subject<'_>) -> Flow {
        self.state.notice.clear();
        let flow = self.state.recording.record_frame(app, self.app_input.for_tick());
        self.app_input.end_tick();
        if let Some(lesson) = &mut self.state.lesson
            && let Some(replay) = &self.state.recording.replay
            && lesson.follow(replay)
        {
            self.state.pace.is_paused = true;
        }
        self.state.pace.begin_frame(self.state.recording.shown_in_1994());
        flow
    }

    /// Queues the app's share of a tick's input, and returns the controls that the rest asks for.
    fn share_out(&mut self, input: &Input, is_typing: bool) -> Vec<Control> {
        let mut controls = Vec::new();
        let is_repeating =
            STEPPING_KEYS.into_iter().chain([Key::Semicolon]).any(|key| input.held_at(key));
        for moment in input.moments() {
            // A control's key also types a character, which an app that waits for any key would take.
            let is_ours = !is_typing && (is_repeating || !controls.is_empty());
            if !(is_ours && matches!(moment.event, Event::Text(_))) {
                controls.extend(self.take_event(moment, is_typing));
            }
        }
        if input.repeating_at(&STEPPING_KEYS) && !is_typing {
            for key in STEPPING_KEYS {
                if input.held_at(key)
                    && let Some(control) = Control::of_key(key, input.held(Key::Shift))
                    && control != Control::Slow
                {
                    controls.push(control);
                }
            }
        }
        controls
    }

    /// Returns the control that an event asks for, or else queues the event if it is the app's.
    fn take_event(&mut self, moment: &Moment, is_typing: bool) -> Option<Control> {
        let picture = self.state.layout.picture;
        let is_on_picture = moment.pointer.is_none_or(|pointer| picture.contains(pointer));
        match moment.event {
            Event::Press { key: Key::MouseLeft, .. } if !is_on_picture => {
                return self.state.control_at(moment.pointer?);
            }
            Event::Press { key, .. } if key.is_mouse() && !is_on_picture => {}
            Event::Press { key: Key::Escape, .. } if self.state.lesson.is_some() => {
                return Some(Control::EndLesson);
            }
            Event::Press { key: Key::Escape, .. } if self.state.pace.is_paused => {
                return Some(Control::Pause);
            }
            Event::Press { position, .. } if position == Key::F9 || !is_typing => {
                if let Some(control) = Control::of_key(position, moment.shift) {
                    return Some(control);
                }
                // A change of mode or of strategy should show at once, even in a pause.
                if matches!(position, Key::Tab | Key::F8) {
                    self.needs_frame = true;
                }
                self.app_input.push(moment.event);
            }
            Event::Move(_) | Event::Leave if !self.app_input.is_dragging() => {
                self.app_input.hover(if is_on_picture { moment.event } else { Event::Leave });
            }
            // The app is told the size of its picture instead.
            Event::Resize(_) => {}
            event => self.app_input.push(event),
        }
        None
    }

    fn obey(&mut self, control: Control, app: &mut Subject<'_>) -> Flow {
        let state = &mut self.state;
        match control {
            Control::Pause => state.pace.is_paused = !state.pace.is_paused,
            Control::Back => self.take_back_call(),
            Control::Call => return self.make_call(app),
            Control::Frame => return self.finish_frame(app),
            Control::Slow => state.pace.change_slowdown(),
            Control::SpeedOf1994 => state.pace.is_1994 = !state.pace.is_1994,
            Control::Planes => state.is_by_plane = !state.is_by_plane,
            Control::Strategy => self.tap(Key::F8),
            Control::Lesson => match state.lesson.take() {
                None => return self.start_lesson(app),
                Some(lesson) => {
                    state.lesson = lesson.next();
                    state.pace.is_paused &= state.lesson.is_some();
                }
            },
            Control::EndLesson => {
                state.lesson = None;
                state.pace.is_paused = false;
            }
            Control::Close => self.is_closing = true,
        }
        Flow::Continue
    }

    fn tap(&mut self, key: Key) {
        self.app_input.inject(Event::press(key));
        self.app_input.inject(Event::Release(key));
        self.needs_frame = true;
    }

    /// The lesson is about classic mode's `page-swap`. The app is taken there by its own keys, since it may
    /// have to move its camera too.
    fn start_lesson(&mut self, app: &mut Subject<'_>) -> Flow {
        const MOST_TAPS: usize = 8;
        for _ in 0..MOST_TAPS {
            let Some(inspected) = app.screen() else { return Flow::Continue };
            let screen = inspected.screen;
            if screen.mode() != Mode::Classic {
                self.tap(Key::Tab);
            } else if screen.strategy() != Strategy::Classic(ClassicStrategy::PageSwap) {
                self.tap(Key::F8);
            } else {
                break;
            }
            if self.run_frame(app) == Flow::Quit {
                return Flow::Quit;
            }
        }
        self.state.lesson = Some(Lesson::default());
        self.state.pace.is_paused = false;
        Flow::Continue
    }

    fn take_back_call(&mut self) {
        self.state.pace.is_paused = true;
        if let Some(replay) = &mut self.state.recording.replay {
            replay.go_to(replay.calls_made().saturating_sub(1));
        }
    }

    /// Makes the next call of this frame, or else the first call of the next frame.
    fn make_call(&mut self, app: &mut Subject<'_>) -> Flow {
        self.state.pace.is_paused = true;
        if let Some(replay) = &mut self.state.recording.replay
            && !replay.is_at_end()
        {
            replay.go_to(replay.calls_made() + 1);
            return Flow::Continue;
        }
        let flow = self.run_frame(app);
        if let Some(replay) = &mut self.state.recording.replay {
            replay.go_to(1);
        }
        flow
    }

    /// Makes the rest of this frame's calls, or else runs the whole of the next frame.
    fn finish_frame(&mut self, app: &mut Subject<'_>) -> Flow {
        self.state.pace.is_paused = true;
        if let Some(replay) = &mut self.state.recording.replay
            && !replay.is_at_end()
        {
            replay.go_to(replay.call_count());
            return Flow::Continue;
        }
        self.run_frame(app)
    }
}
