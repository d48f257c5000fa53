//! All that the editor knows apart from its cameras: what both views show.

use std::time::Duration;

use super::dialog::Dialog;
use super::document::{Document, Splice};
use super::picker::Picker;
use super::status::Notice;
use crate::geom::{Cell, Rect, World};
use crate::level::Tile;
use crate::platform::{Flow, TICKS_PER_SECOND};
use crate::scene::{Scene, Viewport};

/// Animated tiles stop this long after the last input, so that the editor can sleep.
const LIVELY_TICKS: u32 = 30 * TICKS_PER_SECOND;

pub(super) struct State {
    pub(super) document: Document,
    pub(super) brush: Tile,
    /// The cell under the pointer, which may lie outside a small level.
    pub(super) cursor: Option<Cell>,
    /// Whether the sheet is showing in place of the level.
    pub(super) is_picking: bool,
    pub(super) picker: Picker,
    pub(super) dialog: Option<Dialog>,
    pub(super) notice: Notice,
    pub(super) bare: bool,
    animation_ticks: u32,
    lively_ticks_left: u32,
}

impl State {
    pub(super) fn new(document: Document, bare: bool) -> Self {
        let mut notice = Notice::default();
        if let Some(text) = document.notices().last() {
            notice.show(format_args!("{text}"));
        }
        let picker = Picker::new(document.level().tileset(), document.is_lev());
        Self {
            document,
            brush: picker.tile().unwrap_or(Tile::EMPTY),
            cursor: None,
            is_picking: false,
            picker,
            dialog: None,
            notice,
            bare,
            animation_ticks: 0,
            lively_ticks_left: LIVELY_TICKS,
        }
    }

    pub(super) fn tick(&mut self, has_input: bool) {
        self.notice.tick();
        self.animation_ticks = self.animation_ticks.wrapping_add(self.is_animating().into());
        self.lively_ticks_left =
            if has_input { LIVELY_TICKS } else { self.lively_ticks_left.saturating_sub(1) };
    }

    pub(super) fn is_idle(&self) -> bool {
        self.notice.text().is_none() && !self.is_animating()
    }

    fn is_animating(&self) -> bool {
        self.lively_ticks_left > 0 && self.document.level().tileset().is_animated()
    }

    /// The picker's page or the level, whichever is showing.
    pub(super) fn scene(&self, viewport: Viewport) -> Scene<'_> {
        let level = self.document.level();
        let mut scene =
            Scene::new(if self.is_picking { self.picker.page() } else { level }, viewport);
        scene.time = Duration::from_secs(self.animation_ticks.into()) / TICKS_PER_SECOND;
        scene.backdrop = level.settings.background.filter(|_| !self.bare).unwrap_or(scene.backdrop);
        scene
    }

    /// Whether input goes to the level.
    pub(super) fn is_editing(&self) -> bool {
        !self.is_picking && self.dialog.is_none()
    }

    /// The pixels to outline, on the picker's page or in the level.
    pub(super) fn outlined(&self) -> Option<Rect<World>> {
        match (&self.dialog, self.is_picking) {
            (Some(_), _) => None,
            (None, true) => {
                self.picker.cursor.map(|cell| cell.area(self.picker.page().tile_size()))
            }
            (None, false) => self.cursor.map(|cell| self.document.area_of(cell)),
        }
    }

    /// Asks whether to splice the row or the column of `cell`.
    pub(super) fn ask(&mut self, splice: Splice, cell: Option<Cell>) {
        self.dialog = cell.map(|cell| Dialog::Splice(splice, cell));
        if cell.is_none() {
            self.notice.show(format_args!("Point at a cell first"));
        }
    }

    /// Saves, and returns whether that worked.
    pub(super) fn save(&mut self) -> bool {
        self.dialog = self.document.save().err().map(Dialog::save_failed);
        if self.dialog.is_none() {
            self.notice.show(format_args!("Saved {}", self.document.name()));
        }
        self.dialog.is_none()
    }

    /// Quits, or asks first if there is unsaved work.
    pub(super) fn leave(&mut self) -> Flow {
        if !self.document.is_modified() {
            return Flow::Quit;
        }
        self.dialog = Some(Dialog::Leave);
        Flow::Continue
    }
}
