//! What the inspector needs of the app that it inspects.

use crate::classic::ClassicRenderer;
use crate::geom::{Rect, World};
use crate::level::Level;
use crate::modern::{FrameWork, ModernRenderer};
use crate::platform::App;
use crate::screen::{Mode, Screen};

/// An app that an [`Inspector`](super::Inspector) can look into.
///
/// The inspector's Strategy button presses F8, so let that key call [`Screen::next_strategy`].
pub trait Inspectable: App {
    /// Lends the screen that the app draws through just now, with the level on it.
    fn inspected_screen(&mut self) -> InspectedScreen<'_> {
        let workings = self.workings();
        InspectedScreen {
            renderers: Renderers::Apart(workings.classic, workings.modern),
            mode: workings.mode,
            level: workings.level,
            view: workings.modern_frame.view,
            work: workings.modern_frame.work,
            camera_box: workings.modern_frame.camera_box,
        }
    }

    /// Called as the inspector opens. An app that skips drawing some ticks can put its renderers in
    /// a state that does not depend on which, since the speed of 1994 turns their work into time.
    fn prepare_for_inspection(&mut self) {
        self.prepare_to_be_watched();
    }

    /// Whether keys are text just now, so that the inspector must leave them to the app.
    fn is_typing(&self) -> bool {
        false
    }

    #[doc(hidden)]
    fn workings(&mut self) -> Workings<'_> {
        unreachable!("an app must implement `inspected_screen`")
    }

    #[doc(hidden)]
    fn prepare_to_be_watched(&mut self) {}
}

/// An app's screen and its level, lent to the inspector.
#[derive(Debug)]
pub struct InspectedScreen<'a> {
    renderers: Renderers<'a>,
    pub(super) mode: Mode,
    pub(super) level: &'a Level,
    /// The part of the level that the last modern frame showed.
    pub(super) view: Rect<World>,
    /// The work that the last modern frame took.
    pub(super) work: FrameWork,
    pub(super) camera_box: Option<Rect<World>>,
}

impl<'a> InspectedScreen<'a> {
    /// Lends `screen`, on which `level` is drawn.
    pub fn new(screen: &'a mut Screen, level: &'a Level) -> Self {
        let frame = screen.last_modern_frame();
        Self {
            mode: screen.mode(),
            renderers: Renderers::Screen(screen),
            level,
            view: frame.view,
            work: frame.work,
            camera_box: None,
        }
    }

    /// Marks `view` as the part of the level that shows in modern mode, in place of the view of
    /// [`Screen::last_modern_frame`]. An app that draws the level by other means needs this.
    #[must_use]
    pub fn with_view(mut self, view: Rect<World>) -> Self {
        self.view = view;
        self
    }

    /// Marks, in modern mode, the box in which the player can move before the view follows.
    #[must_use]
    pub fn with_camera_box(mut self, camera_box: Rect<World>) -> Self {
        self.camera_box = Some(camera_box);
        self
    }

    pub(super) fn classic(&self) -> &ClassicRenderer {
        match &self.renderers {
            Renderers::Screen(screen) => screen.classic(),
            Renderers::Apart(classic, _) => classic,
        }
    }

    pub(super) fn classic_mut(&mut self) -> &mut ClassicRenderer {
        match &mut self.renderers {
            Renderers::Screen(screen) => screen.classic_mut(),
            Renderers::Apart(classic, _) => classic,
        }
    }

    pub(super) fn modern(&self) -> &ModernRenderer {
        match &self.renderers {
            Renderers::Screen(screen) => screen.modern(),
            Renderers::Apart(_, modern) => modern,
        }
    }
}

#[derive(Debug)]
enum Renderers<'a> {
    Screen(&'a mut Screen),
    Apart(&'a mut ClassicRenderer, &'a mut ModernRenderer),
}

#[doc(hidden)]
pub struct Workings<'a> {
    pub mode: Mode,
    pub level: &'a Level,
    pub classic: &'a mut ClassicRenderer,
    pub modern: &'a mut ModernRenderer,
    pub modern_frame: ModernFrame,
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ModernFrame {
    pub view: Rect<World>,
    pub camera_box: Option<Rect<World>>,
    pub work: FrameWork,
}
