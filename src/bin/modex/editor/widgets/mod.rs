//! The parts of the interface. Each draws on a canvas, so it is the same in both views.

mod bar;
mod easel;
mod glyphs;
mod marks;
mod minimap;
mod notice;
mod panel;
mod picker;
mod prompt;

pub use bar::{
    Bar, HEIGHT as BAR_HEIGHT, PICKER_HEIGHT as PICKER_BAR_HEIGHT, command_at, menu_button,
};
pub use easel::{Easel, EaselPart};
pub use marks::Glass;
pub use minimap::Minimap;
pub use notice::Notice;
pub use panel::{Answer, Panel};
pub use picker::Picker;
pub use prompt::{draw_prompt, prompt_key_at};

use std::fmt::{self, Write};

use super::command::Aid;
use super::state::State;
use modex::geom::{Rect, World};
use modex::ui::Canvas;

/// Room for any usual line, so that a frame does not allocate.
const LINE_BYTES: usize = 256;

/// Draws all that lies over a view of this part of the level, and does not scroll with it.
pub fn draw_panels(canvas: &mut dyn Canvas, state: &State, view: Rect<World>) {
    if state.shows(Aid::Minimap) {
        state.minimap.draw(canvas, state.document.level(), view);
    }
    if let Some(easel) = state.easel.as_ref().filter(|_| !state.is_picking) {
        easel.draw(canvas, &state.document);
    }
    if !state.bare {
        state.notice.draw_if_long(canvas);
    }
    if let Some(dialog) = &state.dialog {
        dialog.draw(canvas);
    }
}

fn rewrite(line: &mut String, text: fmt::Arguments<'_>) {
    line.clear();
    line.write_fmt(text).expect("a string takes any text");
}

/// The first `count` characters.
fn cut(text: &str, count: usize) -> &str {
    text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end])
}
