//! Drawing in screen coordinates over what a renderer composed.

use super::indexed_art::IndexedArt;
use super::page::Page;
use super::tile_page::TilePage;
use crate::geom::{Point, Rect, Screen, Size, Vram};
use crate::raster::{Art, Blit, Font, Palette};
use crate::vga::{Purpose, Skew, Vga};

/// The XOR boxes in video memory: each one's area, clip region, skew and colour.
#[derive(Clone, Debug, Default)]
pub(super) struct XorBoxes(Vec<(Rect<Vram>, Rect<Vram>, Skew, u8)>);

impl XorBoxes {
    /// Draws each box again, which removes it with no tile repaired.
    pub(super) fn undo(&mut self, vga: &mut Vga) {
        vga.label(|| Purpose::Interface);
        for (area, clip, skew, color) in self.0.drain(..) {
            vga.skew_drawing(skew);
            vga.set_clip(clip);
            vga.xor_box(area, color);
        }
    }
}

/// What an overlay covers, and so what must be told.
pub(super) enum Under<'a> {
    Page(&'a mut Page, &'a mut XorBoxes),
    TilePage(&'a mut TilePage, &'a mut XorBoxes),
    StatusBar,
}

impl Under<'_> {
    fn skew(&self) -> Skew {
        if let Self::Page(page, _) = self { page.skew() } else { Skew::NONE }
    }
}

/// A part of the screen to draw on, mostly as a `ui::Canvas`. The drawing goes into video memory
/// like any other.
pub struct Overlay<'a> {
    vga: &'a mut Vga,
    art: &'a mut IndexedArt,
    area: Rect<Vram>,
    under: Under<'a>,
}

impl<'a> Overlay<'a> {
    pub(super) fn new(
        vga: &'a mut Vga,
        art: &'a mut IndexedArt,
        area: Rect<Vram>,
        under: Under<'a>,
    ) -> Self {
        vga.label(|| Purpose::Interface);
        vga.skew_drawing(under.skew());
        vga.set_clip(area);
        Self { vga, art, area, under }
    }

    pub(crate) fn extent(&self) -> Size<Screen> {
        self.area.size().cast()
    }

    /// The colours that it can draw in.
    pub fn palette(&self) -> &Palette {
        self.vga.palette()
    }

    /// Fills `area` with an entry of the palette.
    pub fn fill_indexed(&mut self, area: Rect<Screen>, color: u8) {
        let area = self.cover(area);
        self.vga.fill_rect(area, color);
    }

    /// Draws `text` with its top left at `at`, in an entry of the palette.
    pub fn print_indexed(&mut self, text: &str, at: Point<Screen>, font: Font, color: u8) {
        let area = self.cover(Rect::at(at, Size::new(font.width(text), Font::HEIGHT)));
        self.vga.print(text, super::lower_left(area), font, color);
    }

    pub(crate) fn place_art(&mut self, art: &Art, at: Point<Screen>, style: Blit) {
        let area = self.cover(Rect::at(at, style.size(art.size()).cast()));
        self.art.draw(self.vga, art, style, area.origin());
    }

    /// XORs `color` onto the outline of `area`.
    pub fn xor_box(&mut self, area: Rect<Screen>, color: u8) {
        let (area, skew) = (area.cast() + self.area.origin(), self.under.skew());
        self.vga.xor_box(area, color);
        if let Under::Page(_, boxes) | Under::TilePage(_, boxes) = &mut self.under {
            boxes.0.push((area, self.area, skew, color));
        }
    }

    /// Marks `area` for repair, and gives it in video memory.
    fn cover(&mut self, area: Rect<Screen>) -> Rect<Vram> {
        let area = area.cast() + self.area.origin();
        match &mut self.under {
            Under::Page(page, _) => page.cover(area.intersect(self.area)),
            Under::TilePage(tile_page, _) => tile_page.spoil(),
            Under::StatusBar => {}
        }
        area
    }
}
