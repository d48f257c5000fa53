//! The tile page: the part of video memory that stores tiles, from which they are copied to the
//! cells of the two scrolling pages.
//!
//! It holds either a level's own tile sheets, or a cache of blocks: 16x16 squares of the level with
//! all layers flattened. A cell's key is a number that identifies its picture, and its front is the
//! part that covers sprites.

use super::blocks::BlockPainter;
use super::cache::BlockCache;
use super::cell_set::Keys;
use super::palette::palette_for;
use super::sheets::{self, Sheets};
use super::slots::Slots;
use crate::geom::{Cell, Point, Rect, Vram};
use crate::level::book;
use crate::raster::Color;
use crate::scene::Scene;
use crate::vga::Vga;

/// The tile page, and the record of what is loaded on it.
#[derive(Clone, Debug, Default)]
pub(super) struct TilePage {
    slots: Slots,
    /// What the contents were loaded for, or `None` if they must be loaded again.
    loaded_for: Option<LoadInputs>,
    contents: Option<Contents>,
    /// Colours to make room for, after the level's own.
    reserved: Vec<Color>,
}

/// All that the choice of a palette and of tiles depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct LoadInputs {
    style_fingerprint: u64,
    backdrop: Color,
    /// A hash of which tiles the level uses.
    usage_fingerprint: u64,
}

impl LoadInputs {
    fn of(scene: &Scene<'_>) -> Self {
        Self {
            style_fingerprint: scene.level.style_fingerprint(),
            backdrop: scene.opaque_backdrop(),
            usage_fingerprint: scene.level.usage_fingerprint(),
        }
    }

    fn has_style_of(self, other: Self) -> bool {
        self.style_fingerprint == other.style_fingerprint && self.backdrop == other.backdrop
    }
}

#[derive(Clone, Debug)]
enum Contents {
    /// The sheets of a level within the limits of the 1994 engine that classic mode follows, laid
    /// out as that engine had them.
    Sheets(Sheets),
    /// For any other level, the most recently used blocks.
    Blocks(Box<BlockCache>),
}

impl TilePage {
    /// Puts the tile page at pixel row `top` of video memory, where it must be loaded again.
    pub(super) fn move_to(&mut self, top: u32) {
        self.slots.top = top as i32;
        self.mark_stale();
    }

    pub(super) fn area(&self) -> Rect<Vram> {
        self.slots.area()
    }

    pub(super) fn holds_sheets(&self) -> bool {
        matches!(self.contents, Some(Contents::Sheets(_)))
    }

    pub(super) fn reserved(&self) -> &[Color] {
        &self.reserved
    }

    pub(super) fn reserve(&mut self, colors: &[Color]) {
        let reduced = colors.iter().map(|color| color.through_dac());
        if reduced.clone().ne(self.reserved.iter().copied()) {
            self.reserved = reduced.collect();
            self.mark_stale();
        }
    }

    /// Notes that something has been drawn over the tiles, so that they are loaded again.
    pub(super) fn mark_stale(&mut self) {
        self.loaded_for = None;
    }

    /// Loads the palette and the tiles that `scene` needs, unless they are there. Returns whether
    /// that has left the pages out of date.
    pub(super) fn prepare(&mut self, vga: &mut Vga, scene: &Scene<'_>) -> bool {
        let level = scene.level;
        let key = LoadInputs::of(scene);
        let before = self.loaded_for.replace(key);
        if before == Some(key) {
            return false;
        }
        let is_same_style = before.is_some_and(|before| before.has_style_of(key));
        if let Some(palette) = book::palette(level) {
            if is_same_style && self.holds_sheets() {
                return false;
            }
            vga.set_palette(0, palette.colors());
            self.contents = Some(Contents::Sheets(Sheets::load(vga, self.slots, level)));
        } else {
            let palette = palette_for(scene, &self.reserved);
            if is_same_style && !self.holds_sheets() && palette == *vga.palette() {
                return false;
            }
            vga.set_palette(0, palette.colors());
            self.contents = Some(Contents::Blocks(Box::new(BlockCache::new(self.slots, palette))));
        }
        true
    }

    /// The keys of what a row of cells must show, when it starts at the level's block `first`.
    #[inline]
    pub(super) fn keys(&self, scene: &Scene<'_>, first: Cell) -> Keys {
        if self.holds_sheets() {
            return sheets::keys(scene.level, first);
        }
        std::array::from_fn(|x| BlockPainter::fingerprint(scene, first + Cell::new(x as i32, 0)))
    }

    /// Replaces the cell at `to` with `block` of the level.
    #[inline]
    pub(super) fn draw(
        &mut self,
        vga: &mut Vga,
        scene: &Scene<'_>,
        block: Cell,
        key: u64,
        to: Point<Vram>,
    ) {
        match &mut self.contents {
            Some(Contents::Sheets(sheets)) => sheets.draw(vga, key, to),
            Some(Contents::Blocks(cache)) => cache.draw(vga, scene, block, key, to),
            None => {}
        }
    }

    /// Picks the cells that may lack their front from those of a row that have just been `drawn`
    /// or `covered`. Each set has a bit for each column.
    #[inline]
    pub(super) fn needing_front(&self, keys: &Keys, drawn: u32, covered: u32) -> u32 {
        if !self.holds_sheets() {
            // A cached block includes its front layers, so drawing it has drawn those too.
            return covered;
        }
        let bare = drawn | covered;
        if bare == 0 { 0 } else { bare & sheets::columns_with_front(keys) }
    }

    /// Draws what of `block` is in front of the sprites. Returns whether there is any.
    #[inline]
    pub(super) fn draw_front(
        &mut self,
        vga: &mut Vga,
        scene: &Scene<'_>,
        block: Cell,
        key: u64,
        to: Point<Vram>,
    ) -> bool {
        match &mut self.contents {
            Some(Contents::Sheets(sheets)) => sheets.draw_front(vga, key, to),
            Some(Contents::Blocks(cache)) => cache.draw_front(vga, scene, block, key, to),
            None => false,
        }
    }
}
