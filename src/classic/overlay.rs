//! Drawing an interface into video memory, in screen coordinates, over what the classic renderer
//! composed.
//!
//! Drawing spoils the tiles under it, so the covered cells are marked to be redrawn in the next
//! frame. An XOR box is the exception, since drawing it a second time removes it.

use super::indexed_art::IndexedArt;
use super::page::Page;
use super::tile_page::TilePage;
use crate::geom::{Point, Rect, Screen, Size, Vram};
use crate::raster::{Art, Blit, Font, Palette};
use crate::vga::{Purpose, Skew, Vga};

/// An XOR box in video memory, with all that it takes to draw it again.
#[derive(Clone, Copy, Debug)]
struct XorBox {
    area: Rect<Vram>,
    clip: Rect<Vram>,
    skew: Skew,
    color: u8,
}

/// The XOR boxes that have been drawn in this frame.
#[derive(Clone, Debug, Default)]
pub(super) struct XorBoxes {
    drawn: Vec<XorBox>,
}

impl XorBoxes {
    /// Draws each box again, which removes it with no tile repaired.
    pub(super) fn undo(&mut self, vga: &mut Vga) {
        vga.label(|| Purpose::Interface);
        for drawn in self.drawn.drain(..) {
            vga.skew_drawing(drawn.skew);
            vga.set_clip(drawn.clip);
            vga.xor_box(drawn.area, drawn.color);
        }
    }
}

/// The part of video memory that an overlay draws on: a scrolling page of the level, the page that
/// stores the tiles, or the status bar. The first two record what is drawn over, to repair it.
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

    /// The colours that the overlay can draw in.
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
        // The card places text by its lower left, as the DOS library Fastgraph does.
        let lower_left = Point::new(area.left, area.bottom.saturating_sub(1));
        self.vga.print(text, lower_left, font, color);
    }

    pub(crate) fn place_art(&mut self, art: &Art, at: Point<Screen>, style: Blit) {
        let area = self.cover(Rect::at(at, style.size(art.size()).cast()));
        self.art.draw(self.vga, art, style, area.origin());
    }

    /// XORs `color` onto the outline of `area`.
    pub fn xor_box(&mut self, area: Rect<Screen>, color: u8) {
        let area = area.cast() + self.area.origin();
        let skew = self.under.skew();
        self.vga.xor_box(area, color);
        if let Under::Page(_, boxes) | Under::TilePage(_, boxes) = &mut self.under {
            boxes.drawn.push(XorBox { area, clip: self.area, skew, color });
        }
    }

    /// Marks `area` for repair, and returns where it is in video memory.
    fn cover(&mut self, area: Rect<Screen>) -> Rect<Vram> {
        let area = area.cast() + self.area.origin();
        match &mut self.under {
            Under::Page(page, _) => page.cover(area.intersect(self.area)),
            Under::TilePage(tile_page, _) => tile_page.mark_stale(),
            Under::StatusBar => {}
        }
        area
    }
}
