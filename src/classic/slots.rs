//! Moving tiles into the slots of the tile page, which is the part of video memory that stores
//! them, and from there onto a scrolling page, which is a part that the screen shows.

use super::dimensions::{CELL, PITCH, TILE_PAGE_HEIGHT};
use crate::geom::{Cell, Point, Rect, Vram};
use crate::raster::{BitmapRef, Blit};
use crate::vga::{Purpose, Skew, Vga};

/// The grid of slots on the tile page, each of which holds one tile.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slots {
    /// The pixel row of video memory at which the tile page starts.
    pub(super) top: i32,
}

impl Slots {
    /// The whole tile page.
    pub(super) fn area(self) -> Rect<Vram> {
        Rect::new(0, self.top, PITCH, TILE_PAGE_HEIGHT)
    }

    pub(super) fn load(self, vga: &mut Vga, slot: Cell, pixels: BitmapRef<'_, u8>) {
        // A slot may be loaded while a page is being drawn, so that page's settings are put back
        // afterwards.
        let page_skew = vga.skew_drawing(Skew::NONE);
        let page_purpose = vga.label(|| Purpose::TileLoad);
        let corner = self.corner_of(slot);
        vga.set_clip(Rect::at(corner, CELL));
        vga.place_image(pixels, corner, Blit::OPAQUE);
        vga.skew_drawing(page_skew);
        vga.label(|| page_purpose);
    }

    /// Transfers a slot to the cell of a page whose top left is `to`, leaving out the `transparent` index.
    #[inline]
    pub(super) fn draw(self, vga: &mut Vga, slot: Cell, to: Point<Vram>, transparent: Option<u8>) {
        vga.transfer_tile::<{ PITCH as usize }>(self.corner_of(slot), to, transparent);
    }

    #[inline]
    fn corner_of(self, slot: Cell) -> Point<Vram> {
        Point::new(slot.x * CELL.width as i32, self.top + slot.y * CELL.height as i32)
    }
}
