//! What the inspector needs of the app that it inspects.

use crate::geom::{Rect, World};
use crate::level::Level;
use crate::platform::App;
use crate::raster::Monitor;
use crate::screen::ScreenRenderer;
use crate::vga::Vga;

/// An app that an [`Inspector`](super::Inspector) can look into.
///
/// The inspector's Strategy button presses F8, so let that key call [`ScreenRenderer::next_strategy`].
pub trait Inspectable: App {
    /// Lends the screen that the app draws through just now, with the level on it.
    fn inspected_screen(&mut self) -> InspectedScreen<'_>;

    /// Called as the inspector opens. A renderer's work depends on what it drew before, and the
    /// inspector can turn that work into the time that a card of 1994 would take. So an app that is
    /// not drawn in every tick can reset its renderers here, to get the same timing in every run.
    fn prepare_for_inspection(&mut self) {}

    /// Whether keys are text just now, so that the inspector must leave them to the app.
    fn is_typing(&self) -> bool {
        false
    }
}

/// An app that draws on a [`Vga`] of its own, with no level, and that an [`Inspector`](super::Inspector)
/// can look into. It must make its calls in its ticks.
pub trait InspectableCard: App {
    /// Lends the card. The app may replace it, as for another mode, and the inspector then starts afresh.
    fn card(&mut self) -> &mut Vga;

    /// The monitor that the app shows the card on.
    fn monitor(&self) -> &Monitor;
}

/// An app's screen and its level, lent to the inspector.
#[derive(Debug)]
pub struct InspectedScreen<'a> {
    pub(super) screen: &'a mut ScreenRenderer,
    pub(super) level: &'a Level,
    /// The part of the level that the last modern frame showed.
    pub(super) view: Rect<World>,
    pub(super) camera_box: Option<Rect<World>>,
}

impl<'a> InspectedScreen<'a> {
    /// Lends `screen`, on which `level` is drawn.
    pub fn new(screen: &'a mut ScreenRenderer, level: &'a Level) -> Self {
        let view = screen.last_modern_report().view;
        Self { screen, level, view, camera_box: None }
    }

    /// Marks `view` as the part of the level that shows in modern mode, in place of the view of
    /// [`ScreenRenderer::last_modern_report`]. An app that draws the level by other means needs this.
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

    /// The screen that was lent.
    pub fn screen_mut(&mut self) -> &mut ScreenRenderer {
        self.screen
    }
}
