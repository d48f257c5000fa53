//! Menus and text, which are all the library's own.

#[path = "../../../../src/ui/areas.rs"]
mod areas;
#[path = "../../../../src/ui/atlas_font.rs"]
mod atlas_font;
#[path = "../../../../src/ui/gauge.rs"]
mod gauge;
#[path = "../../../../src/ui/navigation.rs"]
mod navigation;
#[path = "../../../../src/ui/notice.rs"]
mod notice;
#[path = "../../../../src/ui/panel.rs"]
mod panel;
#[path = "../../../../src/ui/panel_content.rs"]
mod panel_content;
#[path = "../../../../src/ui/panel_drawing.rs"]
mod panel_drawing;
#[path = "../../../../src/ui/panel_layout.rs"]
mod panel_layout;
#[path = "../../../../src/ui/panel_style.rs"]
mod panel_style;
#[path = "../../../../src/ui/placement.rs"]
mod placement;
#[path = "../../../../src/ui/row.rs"]
mod row;
#[path = "../../../../src/ui/selection.rs"]
mod selection;
#[path = "../../../../src/ui/text_box.rs"]
mod text_box;
#[path = "../../../../src/ui/text_field.rs"]
mod text_field;
#[path = "../../../../src/ui/theme.rs"]
mod theme;
#[path = "../../../../src/ui/typeface.rs"]
mod typeface;
#[path = "../../../../src/ui/wrap.rs"]
mod wrap;

pub use areas::MouseAreas;
pub use atlas_font::AtlasFont;
pub use navigation::Navigation;
pub use notice::Notice;
pub use panel::Panel;
pub use panel_content::Response;
pub use panel_style::PanelStyle;
pub use placement::Placement;
pub use row::Row;
pub use text_box::TextBox;
pub use theme::{Theme, Tone};
pub use typeface::{Align, Typeface};

pub use crate::screen::canvas::Canvas;
