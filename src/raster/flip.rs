//! The eight ways to mirror a picture or turn it by quarters.

use std::ops::BitXor;

use crate::geom::{Point, Size};

/// Flips of a picture. The diagonal one, which swaps x and y, comes first. `^` toggles one of
/// the three, and [`then`](Self::then) does one flip after another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flip(u8);

impl Flip {
    /// The picture as it is.
    pub const NONE: Self = Self(0);
    /// Swaps x and y.
    pub const DIAGONAL: Self = Self(1);
    /// Swaps top and bottom.
    pub const VERTICAL: Self = Self(2);
    /// Swaps left and right.
    pub const HORIZONTAL: Self = Self(4);

    /// All eight combinations, from none.
    pub fn all() -> impl Iterator<Item = Self> {
        let both = Self::HORIZONTAL ^ Self::VERTICAL;
        let mirrorings = [Self::NONE, Self::HORIZONTAL, Self::VERTICAL, both];
        let turned = mirrorings.map(|flip| flip ^ Self::DIAGONAL);
        mirrorings.into_iter().chain(turned)
    }

    /// Whether it includes all of `other`.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// The size that a picture of `size` has once flipped.
    pub const fn size(self, size: Size) -> Size {
        if self.contains(Self::DIAGONAL) { Size::new(size.height, size.width) } else { size }
    }

    /// The pixel of a picture of `size` that ends up at `point` once it is flipped.
    #[inline]
    pub fn source(self, point: Point, size: Size) -> Point {
        let mirrored = self.size(size).corner() - Point::new(1, 1) - point;
        let x = if self.contains(Self::HORIZONTAL) { mirrored.x } else { point.x };
        let y = if self.contains(Self::VERTICAL) { mirrored.y } else { point.y };
        if self.contains(Self::DIAGONAL) { Point::new(y, x) } else { Point::new(x, y) }
    }

    /// The flip that does this one and then `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let mirrors_one_way = self.contains(Self::HORIZONTAL) != self.contains(Self::VERTICAL);
        if next.contains(Self::DIAGONAL) && mirrors_one_way {
            // A later diagonal flip turns an earlier mirroring through a right angle.
            return self ^ Self::HORIZONTAL ^ Self::VERTICAL ^ next;
        }
        self ^ next
    }

    /// The flip that three bits stand for, in the order that the Tiled map editor uses.
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits & 7)
    }

    pub(crate) const fn bits(self) -> u8 {
        self.0
    }
}

impl BitXor for Flip {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_eight_flips_keep_their_order() {
        let bits: Vec<u8> = Flip::all().map(Flip::bits).collect();
        assert_eq!(bits, [0, 4, 2, 6, 1, 5, 3, 7]);
    }

    #[test]
    fn two_flips_joined_move_each_pixel_as_they_do_in_turn() {
        let size = Size::new(3, 2);
        for first in Flip::all() {
            for second in Flip::all() {
                let joined = first.then(second);
                for point in joined.size(size).bounds().points() {
                    let between = second.source(point, first.size(size));
                    assert_eq!(joined.source(point, size), first.source(between, size));
                }
            }
        }
    }
}
