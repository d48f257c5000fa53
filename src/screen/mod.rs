//! Both renderers behind one type, switched live, with a canvas on top.
//!
//! Classic mode draws a low-resolution picture through an emulated VGA, and modern mode draws true
//! colour at the window's own size. A canvas is what text and menus are drawn on.
//!
//! A [`ScreenRenderer`] draws a scene in either [`Mode`], and the same code draws an interface over it in both.
//!
//! ```
//! use modex::prelude::*;
//! use modex::screen::ScreenRenderer;
//!
//! struct Tour {
//!     level: Level,
//!     place: Point<World>,
//!     screen: ScreenRenderer,
//! }
//!
//! impl App for Tour {
//!     fn tick(&mut self, input: &Input) -> Flow {
//!         // Tab switches the mode.
//!         self.screen.tick(input);
//!         self.place += input.direction();
//!         Flow::Continue
//!     }
//!
//!     fn draw(&mut self, frame: BitmapMut<'_, Color>) {
//!         let viewport = self.screen.viewport_around(self.place, self.level.bounds());
//!         let mut drawing = self.screen.draw(&Scene::new(&self.level, viewport), frame);
//!         drawing.canvas().print("Hello", Point::new(4, 4), Font::WIDE, Color::WHITE);
//!     }
//! }
//!
//! let level = modex::files::bundled_level();
//! let mut tour = Tour { level, place: Point::ZERO, screen: ScreenRenderer::default() };
//! tour.tick(&Input::new(Size::new(640, 480)));
//! tour.draw(Bitmap::new(Size::new(640, 480)).view_mut());
//! ```

mod border;
pub(crate) mod canvas;
mod drawing;
mod either_canvas;
mod layout;
mod mode;
mod modern_canvas;
mod options;
mod renderers;
mod strategy;
mod zoom_control;

pub use drawing::Drawing;
pub use layout::ScreenLayout;
pub use mode::Mode;
pub use options::ScreenOptions;
pub use renderers::{ModernReport, ScreenRenderer};
pub use strategy::Strategy;
pub use zoom_control::{ZoomControl, ZoomDirection};
