//! Menus, lists, forms, buttons, notices and text that work the same in both modes.
//!
//! Each widget draws on a [`Canvas`], takes its look from a style, and answers in an action type
//! of your own. None allocates while it is drawn.
//!
//! | To show | Use |
//! |---|---|
//! | A menu, a question, a form or a paged list | [`Panel`], made of [`Row`]s |
//! | A toolbar or a menu bar | [`ButtonRow`] |
//! | A line to type in | [`TextField`] |
//! | A sign, or a message that goes by itself | [`TextBox`] and [`Notice`] |
//! | A bar of health or fuel | [`Gauge`] |
//! | Measured, wrapped or aligned text | [`Typeface`] |
//! | A widget of your own | [`MouseAreas`], [`Navigation`], [`Selection`] and [`Theme`] |
//!
//! This menu follows the pointer, the keys and both gamepads:
//!
//! ```
//! use modex::input::Event;
//! use modex::prelude::*;
//! use modex::ui::{Magnified, Panel, Response};
//!
//! #[derive(Clone, Debug, PartialEq)]
//! enum Choice {
//!     Resume,
//!     Quit,
//! }
//!
//! let mut menu = Panel::new("Paused").button("Resume", Choice::Resume).button("Quit", Choice::Quit);
//!
//! // An app's `tick` is given this input.
//! let mut input = Input::new(Size::new(320, 200));
//! input.apply(Event::press(Key::Down));
//! input.apply(Event::press(Key::Enter));
//! let response = menu.update(&input, SCREEN, |pixel| Some(pixel.cast()));
//! assert_eq!(response, Some(Response::Chosen(Choice::Quit)));
//!
//! // An app's `draw` is given this frame.
//! let mut frame = Bitmap::new(Size::new(320, 200));
//! menu.draw(&mut Magnified::new(frame.view_mut(), 1));
//! ```

mod areas;
mod atlas_font;
mod button_row;
mod gauge;
mod navigation;
mod notice;
mod panel;
mod panel_content;
mod panel_drawing;
mod panel_layout;
mod panel_style;
mod placement;
mod proportional_font;
mod row;
mod selection;
mod text_box;
mod text_field;
mod theme;
mod typeface;
mod wrap;

pub use crate::screen::canvas::{Canvas, CanvasExt, Magnified};
pub use areas::MouseAreas;
pub use atlas_font::AtlasFont;
pub use button_row::{Button, ButtonRow, ButtonStyle};
pub use gauge::Gauge;
pub use navigation::Navigation;
pub use notice::Notice;
pub use panel::Panel;
pub use panel_content::Response;
pub use panel_style::PanelStyle;
pub use placement::Placement;
pub use row::{NumberError, Row};
pub use selection::Selection;
pub use text_box::TextBox;
pub use text_field::TextField;
pub use theme::{Theme, Tone};
pub use typeface::{Align, Typeface};
