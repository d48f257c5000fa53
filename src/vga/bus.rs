//! Counting the bus accesses that each operation would have cost on a real VGA.
//!
//! An address of video memory holds four pixels, one in each of four planes. A plane mask, set by a
//! write to a port, chooses which of them a write changes. The latches are registers that hold all
//! four pixels of the last address read, so a copy through them moves four at once. A keyed
//! transfer is a copy that skips transparent colours.

use std::ops::{Add, Sub};
use std::time::Duration;

use crate::geom::{Rect, Vram};

/// Pixels at one address, one in each plane.
pub(super) const PLANES: i32 = 4;
/// A row needs a plane mask for its first address, its middle and its last.
const MASKS_PER_ROW: u64 = 3;
/// A pan, which moves the screen over video memory, writes three registers: the two halves of the
/// start address, and the pel pan, which shifts the picture by single pixels.
const PORT_WRITES_PER_PAN: u64 = 3;

// These are the times of `BusCounts::modelled_time`, in nanoseconds.
const READ_NANOS: u64 = 1000;
const WRITE_NANOS: u64 = 500;
const PORT_WRITE_NANOS: u64 = 1000;

/// Work done on video memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BusCounts {
    /// Calls that copied within video memory.
    pub transfers: u64,
    /// Pixels that those calls covered.
    pub pixels_moved: u64,
    /// Reads into the latches, each with its write: up to four pixels.
    pub latch_copies: u64,
    /// Bytes read into the CPU, by keyed transfers and XOR boxes.
    pub reads: u64,
    /// Bytes written from the CPU: one for a pixel of an image, or for four of a fill.
    pub writes: u64,
    /// Writes to the card's registers, mostly to choose planes.
    pub port_writes: u64,
}

impl BusCounts {
    /// How long a 486 with an ISA card would take, by a model and not by measurement: 1 µs a read,
    /// 0.5 µs a write and 1 µs a port write. The figures are from chapter 45 of Michael Abrash's
    /// *Graphics Programming Black Book*.
    pub fn modelled_time(&self) -> Duration {
        let reads = self.latch_copies + self.reads;
        let writes = self.latch_copies + self.writes;
        Duration::from_nanos(
            READ_NANOS * reads + WRITE_NANOS * writes + PORT_WRITE_NANOS * self.port_writes,
        )
    }

    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            transfers: combine(self.transfers, other.transfers),
            pixels_moved: combine(self.pixels_moved, other.pixels_moved),
            latch_copies: combine(self.latch_copies, other.latch_copies),
            reads: combine(self.reads, other.reads),
            writes: combine(self.writes, other.writes),
            port_writes: combine(self.port_writes, other.port_writes),
        }
    }

    pub(super) fn count_pan(&mut self) {
        self.port_writes += PORT_WRITES_PER_PAN;
    }

    #[inline]
    pub(super) fn count_transfer(&mut self, area: Rect<Vram>) {
        self.count_move(area);
        self.latch_copies += self.count_masks(area);
    }

    /// The latches cannot tell colours apart, so each pixel passes through the CPU.
    #[inline]
    pub(super) fn count_keyed_transfer(&mut self, area: Rect<Vram>) {
        self.count_move(area);
        self.count_read_and_write(area);
    }

    /// Where a pixel is written to another plane than it was read from, each is chosen by itself.
    pub(super) fn count_change_of_plane(&mut self, from: Rect<Vram>, to: Rect<Vram>) {
        if (to.left - from.left) % PLANES != 0 {
            self.port_writes += u64::from(to.size().width.min(PLANES as u32));
        }
    }

    pub(super) fn count_fill(&mut self, area: Rect<Vram>) {
        self.writes += self.count_masks(area);
    }

    /// Pixels from the CPU go out a plane at a time. Transparent ones count as written too.
    #[inline]
    pub(super) fn count_pixels(&mut self, pixels: usize) {
        self.writes += pixels as u64;
        self.port_writes += pixels.min(PLANES as usize) as u64;
    }

    #[inline]
    pub(super) fn count_read_and_write(&mut self, area: Rect<Vram>) {
        self.reads += area.size().area() as u64;
        self.count_pixels(area.size().area());
    }

    #[inline]
    fn count_move(&mut self, area: Rect<Vram>) {
        self.transfers += 1;
        self.pixels_moved += area.size().area() as u64;
    }

    /// Counts the plane masks that `area` needs, and returns how many addresses it touches.
    #[inline]
    fn count_masks(&mut self, area: Rect<Vram>) -> u64 {
        if area.is_empty() {
            return 0;
        }
        let per_row = ((area.right - 1) / PLANES - area.left / PLANES + 1) as u64;
        let rows = u64::from(area.size().height);
        self.port_writes += per_row.min(MASKS_PER_ROW) * rows;
        per_row * rows
    }
}

impl Add for BusCounts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combined(other, u64::saturating_add)
    }
}

/// The work done between two readings.
impl Sub for BusCounts {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        self.combined(earlier, u64::saturating_sub)
    }
}
