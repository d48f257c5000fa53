//! The look of a panel, as data.

use super::placement::Placement;
use super::theme::{Theme, Tone};
use super::typeface::{Align, Typeface};
use crate::raster::Font;

/// The look of a [`Panel`](super::Panel). Start from the default, which is compact and fits the
/// classic screen, and change the fields that you need. Lengths are in pixels.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PanelStyle {
    /// The colours. `None` takes [`Theme::of`] the canvas.
    pub theme: Option<Theme>,
    /// The font of all but the title.
    pub font: Typeface,
    /// The font of the title.
    pub title_font: Typeface,
    /// The colour of the title.
    pub title_tone: Tone,
    /// Where the title lies across the panel.
    pub title_align: Align,
    /// The room that a title takes above the rest.
    pub title_height: u32,
    /// The height of a row, and of a line of the text above the rows.
    pub row_height: u32,
    /// The room between the panel's edge and its rows.
    pub padding: u32,
    /// The room between a row's edge and its text.
    pub indent: u32,
    /// The room for the text of a field.
    pub field_width: u32,
    /// The panel fits its width to what it holds, but is never narrower than this.
    pub min_width: u32,
    /// The panel is never wider than this: text wraps and labels are cut. Make it the same as
    /// `min_width` for a fixed width.
    pub max_width: u32,
    /// Whether rows that overflow the canvas go on further pages.
    pub is_paged: bool,
    /// Where the panel lies on the canvas.
    pub placement: Placement,
}

impl Default for PanelStyle {
    fn default() -> Self {
        Self {
            theme: None,
            font: Font::NARROW.into(),
            title_font: Font::WIDE.into(),
            title_tone: Tone::Ink,
            title_align: Align::Left,
            title_height: 13,
            row_height: 10,
            padding: 4,
            indent: 2,
            // This is 28 letters.
            field_width: 168,
            min_width: 0,
            // This is 50 letters, with the padding and the indent on each side.
            max_width: 312,
            is_paged: true,
            placement: Placement::Middle,
        }
    }
}
