//! The level editor: one model, in cells, and a view of it for each mode.

mod actions;
mod brush;
mod command;
mod dialogs;
mod gesture;
mod keyboard;
mod model;
mod mouse;
mod object_tool;
mod play;
mod state;
mod views;
mod widgets;

pub use model::Document;

use crate::game::Game;
use command::Next;
use dialogs::{Dialog, Purpose};
use keyboard::Keyboard;
use modex::files::{FileError, LevelFile};
use modex::geom::{Point, Size, Window, World};
use modex::input::Input;
use modex::inspect::{Inspectable, Workings};
use modex::platform::{App, Flow, TICKS_PER_SECOND};
use modex::raster::{BitmapMut, Color, Filter, Kernels};
use modex::scene::Zoom;
use modex::screen::{ClassicLook, Mode, Strategy};
use mouse::Mouse;
use state::State;
use views::{ClassicView, ModernView, View};
use widgets::Answer;

const TICKS_BETWEEN_LOOKS_AT_THE_DISK: u32 = TICKS_PER_SECOND / 2;

/// How the editor starts.
#[derive(Clone, Copy, Debug, Default)]
pub struct EditorOptions {
    pub mode: Mode,
    pub strategy: Strategy,
    pub kernels: Kernels,
    pub look: ClassicLook,
    pub filter: Filter,
    /// Without one, the modern view starts at about the classic view's size.
    pub zoom: Option<Zoom>,
    /// Only the level and the cursor, as in 1994.
    pub bare: bool,
    /// Whether playing from the editor has the user's own keys, and sound.
    pub is_personal: bool,
}

pub struct Editor {
    options: EditorOptions,
    state: State,
    mode: Mode,
    window: Size<Window>,
    classic: ClassicView,
    modern: ModernView,
    /// Where the view was when Tab last showed it.
    arrived_at: Option<Point<World>>,
    mouse: Mouse,
    keyboard: Keyboard,
    /// While the level is being played.
    game: Option<Box<Game>>,
    ticks: u32,
}

impl Editor {
    pub fn new(file: LevelFile, options: &EditorOptions, window: Size<Window>) -> Self {
        let state = State::new(file, options.bare);
        let mut editor = Self {
            options: *options,
            mode: options.mode,
            window,
            classic: ClassicView::new(options, &state.likenesses.colors()),
            modern: ModernView::new(options),
            state,
            arrived_at: None,
            mouse: Mouse::default(),
            keyboard: Keyboard::default(),
            game: None,
            ticks: 0,
        };
        _ = editor.tick(&Input::new(window));
        editor
    }

    pub fn document(&self) -> &Document {
        &self.state.document
    }

    /// What the last scroll of the classic view took.
    pub fn last_scroll(&self) -> Option<modex::classic::ScrollWork> {
        self.classic.last_scroll()
    }

    /// The card that the classic view draws on.
    pub fn vga(&self) -> &modex::vga::Vga {
        self.classic.renderer.vga()
    }

    /// The level in play, if there is one.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_deref()
    }

    /// Gives up whatever is not saved. But if the last save failed it fails too, and leaves the edits
    /// in the recovery file.
    pub fn finish(mut self) -> Result<(), FileError> {
        let failure = self.state.document.take_failed_save();
        // The end of a script is no decision to give up edits that were restored.
        if failure.is_some() || self.state.recovery.is_adopted() {
            self.ending()
        } else {
            self.state.recovery.discard()
        }
        failure.map_or(Ok(()), Err)
    }

    fn answer(&mut self, answer: Option<Answer>) {
        if let Some(command) = answer.and_then(|answer| self.state.answer(answer)) {
            self.run(command, None);
        }
    }

    /// Brings what is shown up to date.
    fn settle(&mut self) -> Flow {
        let (state, view) = self.parts();
        state.settle(view.visible());
        view.update(state);
        if std::mem::take(&mut state.is_finished) { Flow::Quit } else { Flow::Continue }
    }

    /// The state, and the view that is showing it.
    fn parts(&mut self) -> (&mut State, &mut dyn View) {
        match self.mode {
            Mode::Classic => (&mut self.state, &mut self.classic),
            Mode::Modern => (&mut self.state, &mut self.modern),
        }
    }

    fn switch_mode(&mut self) {
        let origin = self.parts().1.visible().origin();
        self.mode = self.mode.other();
        // The two views clamp differently, so a glance at the other one must not move this one.
        let has_moved = self.arrived_at != Some(origin);
        let (state, view) = self.parts();
        if has_moved {
            view.move_to(origin, state.document.level());
        }
        self.arrived_at = Some(view.visible().origin());
    }

    /// Until the pointer first moves it is in the middle, where the original put it.
    fn pointer_or_middle(
        &self,
        pointer: Option<Point<Window>>,
        input: &Input,
    ) -> Option<Point<Window>> {
        let Point { x, y, .. } = input.window().corner() + Point::new(1, 1);
        pointer.or((!self.mouse.has_moved).then_some(Point::new(x / 2, y / 2)))
    }
}

impl App for Editor {
    fn tick(&mut self, input: &Input) -> Flow {
        (self.window, self.ticks) = (input.window(), self.ticks.wrapping_add(1));
        self.classic.resize(self.window);
        self.modern.resize(self.window);
        if self.tick_game(input) {
            return Flow::Continue;
        }
        self.state.tick(!input.is_quiet());
        if self.ticks.is_multiple_of(TICKS_BETWEEN_LOOKS_AT_THE_DISK) {
            self.state.watch_disk();
        }
        // As in the original, a key is handled before the mouse.
        self.use_keyboard(input);
        self.use_mouse(input);
        self.settle()
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        self.draw_between(frame, 1.0);
    }

    fn draw_between(&mut self, frame: BitmapMut<'_, Color>, progress: f64) {
        if let Some(game) = &mut self.game {
            return game.draw_between(frame, progress);
        }
        let (state, view) = self.parts();
        view.draw(state, frame);
    }

    fn title(&self) -> &str {
        self.state.document.title()
    }

    fn is_idle(&self) -> bool {
        self.game.is_none()
            && self.state.is_idle()
            && (self.mode == Mode::Classic || self.modern.is_at_rest())
    }

    fn has_news(&mut self) -> bool {
        self.state.watch_disk()
    }

    fn tell(&mut self, notice: &str) {
        match &mut self.game {
            Some(game) => game.tell(notice),
            None => self.state.notice.show(format_args!("{notice}")),
        }
    }

    fn ending(&mut self) {
        self.state.recovery.flush(&self.state.document);
    }

    fn close(&mut self) -> Flow {
        self.end_drag();
        (self.game, self.state.is_picking) = (None, false);
        match self.state.dialog {
            Some(Dialog::Panel(_, Purpose::Recover(_))) => self.state.is_finished = true,
            _ => self.state.leave(Next::Quit),
        }
        self.settle()
    }
}

impl Inspectable for Editor {
    fn workings(&mut self) -> Workings<'_> {
        match &mut self.game {
            Some(game) => game.workings(),
            None => Workings {
                mode: self.mode,
                level: self.state.document.level(),
                classic: &mut self.classic.renderer,
                modern: &mut self.modern.renderer,
                modern_frame: self.modern.last_frame,
            },
        }
    }

    fn prepare_to_be_watched(&mut self) {
        self.game.iter_mut().for_each(|game| game.prepare_to_be_watched());
    }

    fn is_typing(&self) -> bool {
        matches!(&self.state.dialog, Some(Dialog::Panel(panel, _)) if panel.is_form())
    }
}
