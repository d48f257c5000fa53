//! Copying one 16x16 tile within video memory. Most of a frame's copies are of this kind, so they
//! have a fast path of their own.

use std::hint::select_unpredictable;

use super::call::Call;
use super::card::Vga;
use crate::geom::{Point, Rect, Size, Vram};
use crate::raster::Split;

/// The width and height of a tile, in pixels.
const SIDE: usize = 16;

impl Vga {
    /// A [`transfer`](Self::transfer) of the tile at `from` to `to`, where memory's rows are
    /// `PITCH` pixels long. It skips pixels of the colour `key`, if there is one. Both tiles must
    /// be wholly inside memory, at an x that is a multiple of 4, and `to` must be above `from`.
    ///
    /// With the pitch known it is sixteen moves, and no clipping (benchmark `classic`).
    #[inline(always)]
    pub(crate) fn transfer_tile<const PITCH: usize>(
        &mut self,
        from: Point<Vram>,
        to: Point<Vram>,
        key: Option<u8>,
    ) {
        debug_assert!(
            self.memory.size().width as usize == PITCH && from.x % 4 == 0 && to.x % 4 == 0
        );
        let span = (SIDE - 1) * PITCH + SIDE;
        let Split { before, after } = self.memory.split_at(from.cast());
        let source = &after[..span];
        let to_address = to.y as usize * PITCH + to.x as usize + self.draw_skew.0;
        let target = &mut before[to_address..][..span];
        let area = Rect::at(Point::ZERO, Size::new(SIDE as u32, SIDE as u32));
        let rows = (0..SIDE).map(|row| row * PITCH..row * PITCH + SIDE);
        if let Some(key) = key {
            for row in rows {
                let over: [u8; SIDE] = std::array::from_fn(|x| source[row.start + x]);
                let under: [u8; SIDE] = std::array::from_fn(|x| target[row.start + x]);
                let shown: [u8; SIDE] = std::array::from_fn(|x| {
                    select_unpredictable(over[x] == key, under[x], over[x])
                });
                target[row].copy_from_slice(&shown);
            }
            self.counts.count_keyed_transfer(area);
        } else {
            for row in rows {
                target[row.clone()].copy_from_slice(&source[row]);
            }
            self.counts.count_transfer(area);
        }
        self.record(move |vga| Call::Transfer {
            from: vga.memory.offset(from.cast()),
            to: vga.memory.offset(to.cast()) + vga.draw_skew.0,
            size: area.size(),
            transparent: Vec::from_iter(key),
        });
    }
}
