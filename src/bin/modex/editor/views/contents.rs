//! All that the editor's view shows, borrowed for one frame.

use std::fmt::Display;

use modex::geom::{Rect, World};
use modex::ui::Canvas;

use crate::editor::aids::Aid;
use crate::editor::document::Document;
use crate::editor::panels::Panels;
use crate::editor::toolbox::Toolbox;
use crate::editor::tools::Motion;

#[derive(Clone, Copy)]
pub struct Contents<'a> {
    pub document: &'a Document,
    pub toolbox: &'a Toolbox,
    pub panels: &'a Panels,
}

impl Contents<'_> {
    pub(super) fn shows(&self, aid: Aid) -> bool {
        self.panels.shows(aid, self.toolbox)
    }

    /// Whether the tile picker is in the place of the level.
    pub(super) fn is_picking(&self) -> bool {
        self.panels.picker.is_open
    }

    /// Draws the panels that lie over the `visible` part of the level.
    pub(super) fn draw_panels(&self, canvas: &mut dyn Canvas, visible: Rect<World>) {
        self.panels.draw(canvas, self.document, self.toolbox, visible);
    }

    /// Draws the bar under the level, with the view's own `remark`, such as its zoom, in place of
    /// the brush's hint.
    pub(super) fn draw_bar(&self, canvas: &mut dyn Canvas, remark: Option<&dyn Display>) {
        self.panels.draw_bar(canvas, self.document, self.toolbox, remark);
    }

    /// The pixels that the cursor outlines, on the picker's page or in the level.
    pub(super) fn outlined(&self) -> Option<Rect<World>> {
        if self.panels.dialog.is_some() {
            return None;
        }
        if self.is_picking() {
            return self.panels.picker.outlined();
        }
        if let Some(cells) = self.toolbox.picked_span() {
            return Some(self.document.area_of(cells));
        }
        if self.toolbox.info().motion == Motion::Scroll {
            return None;
        }
        let cell = self.toolbox.cursor?.cell;
        let cells = match self.panels.pixel_editor {
            // A click then chooses one tile to paint on, whatever the tool.
            Some(_) => Rect::spanning(cell, cell),
            None => Rect::at(cell, self.toolbox.tool().cursor_size(self.toolbox.brush())),
        };
        Some(self.document.area_of(cells))
    }
}
