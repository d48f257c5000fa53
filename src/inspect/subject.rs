//! What the inspector needs of the app that it watches.

use crate::classic::ClassicRenderer;
use crate::geom::{Rect, World};
use crate::level::Level;
use crate::modern::{FrameWork, ModernRenderer};
use crate::platform::App;
use crate::screen::Mode;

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
    pub level: &'a Level,
    pub classic: &'a mut ClassicRenderer,
    pub modern: &'a mut ModernRenderer,
    pub modern_frame: ModernFrame,
}

/// The last frame that was drawn in modern mode.
#[derive(Clone, Copy, Debug, Default)]
pub struct ModernFrame {
    pub view: Rect<World>,
    /// Where the player can move before the view follows.
    pub camera_box: Option<Rect<World>>,
    pub work: FrameWork,
}
