//! The inspector, which F9 opens beside any app that draws through a
//! [`ScreenRenderer`](crate::screen::ScreenRenderer). An app with a card of its own implements [`InspectableCard`].
//!
//! In classic mode it shows all of video memory, and steps through a frame one call at a time. All
//! of that is replayed from a trace of the calls that the emulated video card was given. In modern
//! mode it shows the renderer's buffers. It can also pause the app, slow it, or run it at the
//! modelled speed of a card of 1994.
//!
//! Implement [`Inspectable`], and run an [`Inspector`] in place of the app:
//!
//! ```
//! use modex::inspect::{Inspectable, InspectedScreen, Inspector};
//! use modex::prelude::*;
//! use modex::screen::ScreenRenderer;
//!
//! struct Viewer {
//!     screen: ScreenRenderer,
//!     level: Level,
//! }
//!
//! impl App for Viewer {
//!     fn tick(&mut self, input: &Input) -> Flow {
//!         self.screen.tick(input);
//!         Flow::Continue
//!     }
//!
//!     fn draw(&mut self, frame: BitmapMut<'_, Color>) {
//!         self.screen.draw(&Scene::new(&self.level, Viewport::default()), frame);
//!     }
//! }
//!
//! impl Inspectable for Viewer {
//!     fn inspected_screen(&mut self) -> InspectedScreen<'_> {
//!         InspectedScreen::new(&mut self.screen, &self.level)
//!     }
//! }
//!
//! let mut viewer = Viewer { screen: ScreenRenderer::default(), level: modex::files::bundled_level() };
//! let mut inspector = Inspector::new(&mut viewer);
//! modex::platform::play(&mut inspector, Size::new(960, 720), &"tap F9\nwait 2".parse()?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app_input;
mod buffer_view;
mod controls;
mod drawing;
mod history;
mod inspectable;
mod inspector;
mod kept_view;
mod layout;
mod legend;
mod lesson;
mod memory_view;
mod new_cells;
mod open_inspector;
mod pace;
mod palette_view;
mod pane;
mod readouts;
mod recording;
mod replay;
mod state;
mod subject;

pub use inspectable::{Inspectable, InspectableCard, InspectedScreen};
pub use inspector::Inspector;
