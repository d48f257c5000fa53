//! The level editor: one model, in cells, and a view of it for each mode.

mod classic_view;
mod dialog;
mod document;
mod keyboard;
mod modern_view;
mod mouse;
mod picker;
mod repeat;
mod state;
mod status;
mod view;

use super::{Mode, Strategy};
use crate::files::{FileError, LevelFile};
use crate::geom::{Point, Size, Window, World};
use crate::input::{Event, Input};
use crate::platform::{App, Flow};
use crate::raster::{Aspect, BitmapMut, Color, Filter, Kernels};
use crate::scene::Zoom;
use classic_view::ClassicView;
use modern_view::ModernView;
use mouse::Mouse;
use repeat::Repeat;
use state::State;
use view::View;

pub use document::Document;

/// How the editor starts.
#[derive(Clone, Copy, Debug, Default)]
pub struct EditorOptions {
    pub mode: Mode,
    pub strategy: Strategy,
    pub kernels: Kernels,
    pub aspect: Aspect,
    pub filter: Filter,
    /// Without one, the modern view starts at about the classic view's size.
    pub zoom: Option<Zoom>,
    /// Only the level and the cursor, as in 1994.
    pub bare: bool,
}

pub struct Editor {
    state: State,
    mode: Mode,
    classic: ClassicView,
    modern: ModernView,
    /// Where the view was when Tab last showed it.
    arrived_at: Option<Point<World>>,
    mouse: Mouse,
    arrows: Repeat,
}

impl Editor {
    pub fn new(file: LevelFile, options: &EditorOptions, window: Size<Window>) -> Self {
        let mut editor = Self {
            mode: options.mode,
            classic: ClassicView::new(options),
            modern: ModernView::new(options),
            state: State::new(Document::new(file), options.bare),
            arrived_at: None,
            mouse: Mouse::default(),
            arrows: Repeat::default(),
        };
        _ = editor.tick(&Input::new(window));
        editor
    }

    pub fn document(&self) -> &Document {
        &self.state.document
    }

    /// What the last scroll of the classic view took.
    pub fn last_scroll(&self) -> Option<crate::classic::ScrollWork> {
        self.classic.last_scroll()
    }

    /// Fails if the last attempt to save did.
    pub fn finish(self) -> Result<(), FileError> {
        self.state.document.finish()
    }

    /// The state, and the view that is showing it.
    fn parts(&mut self) -> (&mut State, &mut dyn View) {
        match self.mode {
            Mode::Classic => (&mut self.state, &mut self.classic),
            Mode::Modern => (&mut self.state, &mut self.modern),
        }
    }

    fn switch_mode(&mut self) {
        let origin = self.parts().1.origin();
        self.mode = self.mode.other();
        self.mouse.end_drag();
        // The two views clamp differently, so a glance at the other one must not move this one.
        let has_moved = self.arrived_at != Some(origin);
        let (state, view) = self.parts();
        if has_moved {
            view.move_to(origin, state.document.level());
        }
        self.arrived_at = Some(view.origin());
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
        self.classic.resize(input.window());
        self.modern.resize(input.window());
        self.state.tick(!input.is_quiet());

        // As in the original, a key is handled before the mouse.
        for moment in input.moments() {
            if let Event::Press { key, .. } = moment.event
                && !key.is_mouse()
                && self.press_key(key, moment.ctrl, self.pointer_or_middle(moment.pointer, input))
                    == Flow::Quit
            {
                return Flow::Quit;
            }
        }
        self.hold_keys(input);
        self.use_mouse(input);

        let (state, view) = self.parts();
        view.update(state);
        Flow::Continue
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        let (state, view) = self.parts();
        view.draw(state, frame);
    }

    fn title(&self) -> &str {
        self.state.document.title()
    }

    fn is_idle(&self) -> bool {
        self.state.is_idle() && (self.mode == Mode::Classic || self.modern.is_at_rest())
    }

    fn close(&mut self) -> Flow {
        let (state, view) = self.parts();
        let flow = state.leave();
        view.update(state);
        flow
    }
}
