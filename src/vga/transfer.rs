//! Transfers: copies from one part of video memory to another.
//!
//! A VGA keeps pixel x in plane x mod 4, and copies through its latches, which hold one pixel of
//! each plane. So a transfer moves four pixels at once, but cannot move a pixel to another plane.
//! A keyed transfer goes through the CPU, and can.

use super::bus::PLANES;
use super::call::Call;
use super::card::Vga;
use super::error::VgaError;
use super::mode::ScreenMode;
use super::surface::top_left;
use crate::geom::{Point, Rect, Size, Vram};
use crate::raster::{Blit, Split};

/// A transfer, with its source and its destination both clipped to video memory.
struct Route {
    from: Rect,
    to: Rect,
}

impl Vga {
    /// Copies `source` so that its bottom row starts at `lower_left`.
    ///
    /// The copy goes through the card's latches, so each pixel stays in its plane, which is its x
    /// mod 4: the destination's x is rounded down to a multiple of 4, and then moved right by
    /// `source.left % 4`. Mode 19 has no such copy, and lands on the exact x.
    ///
    /// # Errors
    ///
    /// If the source and the destination overlap. Nothing is copied then.
    #[doc(alias = "fg_transfer")]
    #[inline]
    pub fn transfer(
        &mut self,
        source: Rect<Vram>,
        lower_left: Point<Vram>,
    ) -> Result<(), VgaError> {
        if self.mode == ScreenMode::Mode19 {
            return self.transfer_masked(source, lower_left, &[]);
        }
        let plane_bits = PLANES - 1;
        let in_plane =
            Point::new((lower_left.x & !plane_bits) + (source.left & plane_bits), lower_left.y);
        if let Some(Route { from, to }) = self.route(source, in_plane)? {
            let from_address = self.memory.offset(from.origin());
            let to_address = self.memory.offset(to.origin());
            self.memory.copy_between(from_address, to_address, to.size());
            self.counts.count_transfer(to.cast());
            self.record_transfer(from, to, &[]);
        }
        Ok(())
    }

    /// A transfer between two addresses, which count pixels and are multiples of 4. Both rectangles
    /// must be inside memory, and must not overlap.
    pub(crate) fn transfer_by_address(&mut self, from: usize, to: usize, size: Size<Vram>) {
        self.memory.copy_between(from, to, size.cast());
        self.counts.count_transfer(size.bounds());
        self.record(|_| Call::Transfer { from, to, size, transparent: Vec::new() });
    }

    /// Copies between two addresses a pixel at a time, skipping the `transparent` colours and
    /// whatever is outside memory. It adds nothing to the bus counts or to a trace.
    pub(super) fn transfer_slowly(
        &mut self,
        from: usize,
        to: usize,
        size: Size<Vram>,
        transparent: &[u8],
    ) {
        let pitch = self.pitch();
        let memory = self.memory.pixels_mut();
        for point in size.bounds().points() {
            let offset = point.y as usize * pitch + point.x as usize;
            if let Some(&index) = memory.get(from + offset)
                && !transparent.contains(&index)
                && let Some(target) = memory.get_mut(to + offset)
            {
                *target = index;
            }
        }
    }

    /// Copies a page, which is `rows` full rows of pixels, from row `from` to row `to`.
    ///
    /// # Errors
    ///
    /// If the two pages overlap. Nothing is copied then.
    #[doc(alias = "fg_copypage")]
    pub fn copy_page(&mut self, from: i32, to: i32, rows: u32) -> Result<(), VgaError> {
        let page = Rect::new(0, from, self.memory.size().width, rows);
        self.transfer(page, Point::new(0, to.saturating_add_unsigned(rows).saturating_sub(1)))
    }

    /// A [`transfer`](Self::transfer) that skips colour 0. Its pixels pass through the CPU, so it lands
    /// on the exact x.
    ///
    /// # Errors
    ///
    /// If the source and the destination overlap. Nothing is copied then.
    #[doc(alias = "fg_tcxfer")]
    pub fn transfer_keyed(
        &mut self,
        source: Rect<Vram>,
        lower_left: Point<Vram>,
    ) -> Result<(), VgaError> {
        let Some(Route { from, to }) = self.route(source, lower_left)? else {
            return Ok(());
        };
        // A blit needs the source and the destination as separate borrows, which only a split
        // between rows gives.
        let split = Point::new(0, from.top.max(to.top));
        let Split { before: mut above, after: mut below } =
            self.memory.split_at_row(split.y as u32);
        if to.bottom <= from.top {
            above.blit_with(below.crop(from - split), to.origin(), Blit::KEYED, self.kernels);
        } else if from.bottom <= to.top {
            below.blit_with(above.crop(from), to.origin() - split, Blit::KEYED, self.kernels);
        } else {
            return self.transfer_masked(source, lower_left, &[0]);
        }
        self.counts.count_keyed_transfer(to.cast());
        self.counts.count_change_of_plane(from.cast(), to.cast());
        self.record_transfer(from, to, &[0]);
        Ok(())
    }

    /// A [`transfer`](Self::transfer) that skips each of the `transparent` colours. It lands on the
    /// exact x, as [`transfer_keyed`](Self::transfer_keyed) does.
    ///
    /// # Errors
    ///
    /// If the source and the destination overlap. Nothing is copied then.
    #[doc(alias = "fg_tcmask")]
    pub fn transfer_masked(
        &mut self,
        source: Rect<Vram>,
        lower_left: Point<Vram>,
        transparent: &[u8],
    ) -> Result<(), VgaError> {
        if let Some(Route { from, to }) = self.route(source, lower_left)? {
            let from_address = self.memory.offset(from.origin());
            let to_address = self.memory.offset(to.origin());
            self.transfer_slowly(from_address, to_address, to.size().cast(), transparent);
            self.counts.count_keyed_transfer(to.cast());
            self.counts.count_change_of_plane(from.cast(), to.cast());
            self.record_transfer(from, to, transparent);
        }
        Ok(())
    }

    #[inline]
    fn record_transfer(&mut self, from: Rect, to: Rect, transparent: &[u8]) {
        self.record(|vga| Call::Transfer {
            from: vga.memory.offset(from.origin()),
            to: vga.memory.offset(to.origin()),
            size: to.size().cast(),
            transparent: transparent.to_vec(),
        });
    }

    /// Where a transfer reads and writes, or `None` if all of it is clipped away.
    #[inline]
    fn route(
        &self,
        source: Rect<Vram>,
        lower_left: Point<Vram>,
    ) -> Result<Option<Route>, VgaError> {
        let shift = (top_left(lower_left, source.size().height) - source.origin()).cast();
        let surface = self.memory.bounds();
        let to = (source.cast().intersect(surface) + shift).intersect(surface);
        if to.is_empty() {
            return Ok(None);
        }
        let from = to - shift;
        if from.intersect(to).is_empty() {
            Ok(Some(Route { from, to }))
        } else {
            Err(VgaError::Overlap)
        }
    }
}
