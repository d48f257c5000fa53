//! What the inspector needs of the app that it watches.

use crate::apps::Mode;
use crate::classic::ClassicRenderer;
use crate::geom::{Rect, Size, Window, World};
use crate::modern::{FrameWork, ModernRenderer};
use crate::platform::App;
use crate::scene::Scene;

pub trait Inspectable: App {
    fn workings(&mut self) -> Workings<'_>;

    /// Puts its renderers in a state that does not depend on which ticks were drawn, since the
    /// 1994 speed turns their work into time.
    fn prepare_to_be_watched(&mut self) {}

    /// Whether keys are text just now.
    fn is_typing(&self) -> bool {
        false
    }
}

pub struct Workings<'a> {
    pub mode: Mode,
    pub classic: &'a mut ClassicRenderer,
    pub modern: &'a ModernRenderer,
    pub modern_frame: ModernFrame,
}

/// The last frame that was drawn in modern mode.
#[derive(Clone, Copy, Debug, Default)]
pub struct ModernFrame {
    pub level: Rect<World>,
    pub view: Rect<World>,
    /// Where the player can move before the view follows.
    pub camera_box: Option<Rect<World>>,
    pub work: FrameWork,
}

impl ModernFrame {
    pub fn new(scene: &Scene<'_>, frame: Size<Window>, work: FrameWork) -> Self {
        Self {
            level: scene.level.bounds(),
            view: scene.viewport.visible(frame),
            camera_box: None,
            work,
        }
    }
}
