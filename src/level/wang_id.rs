//! Which terrain is at each corner and each edge of a tile.

use crate::geom::Cell;
use crate::raster::Flip;

/// The terrains at a tile's eight points, clockwise from the middle of its top edge. Even places
/// are edges, and odd ones are corners. Terrains count from 1, and 0 is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct WangId(pub [u8; 8]);

impl WangId {
    /// No terrain at any point.
    pub const NONE: Self = Self([0; 8]);

    /// The way from the middle of a tile to each of its points.
    pub const DIRECTIONS: [Cell; 8] = [
        Cell::new(0, -1),
        Cell::new(1, -1),
        Cell::new(1, 0),
        Cell::new(1, 1),
        Cell::new(0, 1),
        Cell::new(-1, 1),
        Cell::new(-1, 0),
        Cell::new(-1, -1),
    ];

    /// `terrain` at each point whose bit is set in `mask`. The top edge is the lowest bit.
    pub fn of_mask(mask: u8, terrain: u8) -> Self {
        Self(std::array::from_fn(|point| if mask >> point & 1 == 1 { terrain } else { 0 }))
    }

    /// The terrain that is at the most points, or 0 if there is none.
    pub fn main_terrain(self) -> u8 {
        let count = |terrain: &u8| self.0.iter().filter(|own| *own == terrain).count();
        self.0.into_iter().filter(|&terrain| terrain != 0).max_by_key(count).unwrap_or(0)
    }

    /// The points of the same tile when it is laid down with `flip`.
    #[must_use]
    pub fn flipped(self, flip: Flip) -> Self {
        let mut points = self.0;
        // Each flip mirrors the ring of points, about the points 3 and 7, 0 and 4, or 2 and 6.
        for (part, sum) in [(Flip::DIAGONAL, 6), (Flip::HORIZONTAL, 0), (Flip::VERTICAL, 4)] {
            if flip.contains(part) {
                points = std::array::from_fn(|point| points[(sum + 8 - point) % 8]);
            }
        }
        Self(points)
    }

    /// How many points differ from those of `other`.
    pub(super) fn distance(self, other: Self) -> usize {
        self.0.iter().zip(other.0).filter(|&(&own, other)| own != other).count()
    }
}
