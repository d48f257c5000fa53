//! The tile page: the part of video memory that cells are drawn from.

use super::cache::BlockCache;
use super::page::Keys;
use super::{CELL, PITCH, native};
use crate::geom::{Cell, Grid, Point, Rect, Size, Vram};
use crate::level::book;
use crate::raster::{BitmapRef, Blit, Color, Palette};
use crate::scene::Scene;
use crate::vga::{Purpose, Skew, Vga};

/// Its slots, each of one tile. The foreground tiles, two abreast, reach lowest.
pub(super) const SLOTS: Size<Grid> = Size::new(book::PAGE.width, book::FOREGROUND_TILES / 2);
pub(super) const ROWS: u32 = SLOTS.height * CELL.height;

/// Where the tile page is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slots {
    pub(super) origin: Point<Vram>,
}

impl Slots {
    pub(super) fn area(self, slot: Cell) -> Rect<Vram> {
        slot.area(CELL) + self.origin
    }

    pub(super) fn load(self, vga: &mut Vga, slot: Cell, pixels: BitmapRef<'_, u8>) {
        // A cache loads while a page is being drawn.
        let (page, purpose) = (vga.skew_drawing(Skew::NONE), vga.label(|| Purpose::TileLoad));
        vga.set_clip(self.area(slot));
        vga.place_image(pixels, self.area(slot).origin(), Blit::OPAQUE);
        vga.skew_drawing(page);
        vga.label(|| purpose);
    }

    /// Transfers a slot to the cell of a page whose top left is `to`.
    #[inline]
    pub(super) fn draw(self, vga: &mut Vga, slot: Cell, to: Point<Vram>, key: Option<u8>) {
        let from =
            Point::new(slot.x * CELL.width as i32, self.origin.y + slot.y * CELL.height as i32);
        vga.transfer_tile::<{ PITCH as usize }>(from, to, key);
    }
}

#[derive(Clone, Debug)]
pub(super) struct TilePage {
    slots: Slots,
    /// The level's style, the backdrop and the tiles in use, as `holding` was chosen for them.
    chosen_for: Option<(u64, Color, u64)>,
    holding: Option<Holding>,
    /// Colours to make room for, after the level's own.
    reserved: Vec<Color>,
}

#[derive(Clone, Debug)]
enum Holding {
    /// The sheets of a level that the 1994 programs could show, laid out as they had them.
    Sheets(native::Sheets),
    /// The blocks of any other level that were used last.
    Blocks(Box<BlockCache>),
}

impl TilePage {
    pub(super) fn new() -> Self {
        Self {
            slots: Slots { origin: Point::ZERO },
            chosen_for: None,
            holding: None,
            reserved: Vec::new(),
        }
    }

    /// Starts afresh at row `top`.
    pub(super) fn move_to(&mut self, top: u32) {
        self.slots.origin.y = top as i32;
        self.spoil();
    }

    pub(super) fn origin(&self) -> Point<Vram> {
        self.slots.origin
    }

    pub(super) fn holds_sheets(&self) -> bool {
        matches!(self.holding, Some(Holding::Sheets(_)))
    }

    pub(super) fn reserved(&self) -> &[Color] {
        &self.reserved
    }

    pub(super) fn reserve(&mut self, colors: &[Color]) {
        self.reserved = colors.iter().map(|color| color.through_dac()).collect();
        self.spoil();
    }

    /// Notes that something has been drawn over it.
    pub(super) fn spoil(&mut self) {
        self.chosen_for = None;
    }

    /// Loads the palette and the tiles that `scene` needs, unless they are there. Returns whether
    /// that has left the pages out of date.
    pub(super) fn prepare(&mut self, vga: &mut Vga, scene: &Scene<'_>) -> bool {
        let level = scene.level;
        let needs = (level.style_fingerprint(), scene.opaque_backdrop(), level.usage_fingerprint());
        let before = self.chosen_for.replace(needs);
        if before == Some(needs) {
            return false;
        }
        let is_same_style = before.is_some_and(|before| (before.0, before.1) == (needs.0, needs.1));
        if let Some(palette) = book::palette(level) {
            if is_same_style && self.holds_sheets() {
                return false;
            }
            vga.set_palette(0, palette.colors());
            self.holding = Some(Holding::Sheets(native::Sheets::load(vga, self.slots, level)));
        } else {
            let palette = palette_for(scene, &self.reserved);
            if is_same_style && !self.holds_sheets() && palette == *vga.palette() {
                return false;
            }
            vga.set_palette(0, palette.colors());
            self.holding = Some(Holding::Blocks(Box::new(BlockCache::new(self.slots, palette))));
        }
        true
    }

    /// For each cell of a row that starts at block `first`, a number that tells what it must show.
    #[inline]
    pub(super) fn keys(&self, scene: &Scene<'_>, first: Cell) -> Keys {
        if self.holds_sheets() {
            return native::keys(scene.level, first);
        }
        std::array::from_fn(|x| scene.flat().fingerprint(first + Cell::new(x as i32, 0)))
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
        match &mut self.holding {
            Some(Holding::Sheets(sheets)) => sheets.draw(vga, key, to),
            Some(Holding::Blocks(cache)) => cache.draw(vga, scene.flat(), block, key, to),
            None => {}
        }
    }

    /// Of a row's cells that have just been `drawn` or `covered`, those that may lack their front.
    #[inline]
    pub(super) fn needing_front(&self, keys: &Keys, drawn: u32, covered: u32) -> u32 {
        match &self.holding {
            Some(Holding::Sheets(_)) if drawn | covered != 0 => {
                (drawn | covered) & native::with_front(keys)
            }
            // A block has its front in it.
            _ => covered,
        }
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
        match &mut self.holding {
            Some(Holding::Sheets(sheets)) => sheets.draw_front(vga, key, to),
            Some(Holding::Blocks(cache)) => cache.draw_front(vga, scene.flat(), block, key, to),
            None => false,
        }
    }
}

/// The level's own colours, reduced only if they are too many. Any room left goes to the
/// `reserved` ones and then to an even spread, for sprites and text.
fn palette_for(scene: &Scene<'_>, reserved: &[Color]) -> Palette {
    let colors =
        crate::level::Flat { time: Default::default(), ..scene.flat() }.colors(Color::through_dac);
    // When reducing anyway, keep black for beyond the level and white for text.
    let mut entries = colors.best(if colors.len() > 256 { 254 } else { 256 });
    entries.iter_mut().for_each(|color| *color = color.through_dac());
    if entries.len() < 256 {
        // Keyed sprites cannot use the first entry.
        entries.insert(0, Color::BLACK);
    }
    let cube = |steps: u32| {
        let level = move |step: u32| (step % (steps + 1) * 255 / steps) as u8;
        (0..(steps + 1).pow(3)).rev().map(move |at| {
            Color::rgb(level(at), level(at / (steps + 1)), level(at / (steps + 1).pow(2)))
        })
    };
    for color in reserved
        .iter()
        .copied()
        .chain([1, 2, 4, 5].into_iter().flat_map(cube))
        .map(Color::through_dac)
    {
        if !entries[1..].contains(&color) {
            entries.push(color);
        }
    }
    Palette::starting_with(&entries)
}
