//! Repeatable irregularity, in integers so that every platform draws the same pixels.

use crate::canvas::TILE;

/// A number in `0..range` that depends only on the position.
pub fn hash(x: i32, y: i32, range: i32) -> i32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    ((bits ^ bits >> 13) % range as u32) as i32
}

/// A line that wanders within `0..range`, turning once every `stride` steps.
pub fn zigzag(at: i32, stride: i32, range: i32, seed: i32) -> i32 {
    let (turn, along) = (at.div_euclid(stride), at.rem_euclid(stride));
    (hash(turn, seed, range) * (stride - along) + hash(turn + 1, seed, range) * along) / stride
}

/// An ordered-dither threshold in `0..4`.
pub fn dither(x: i32, y: i32) -> i32 {
    [[0, 2], [3, 1]][y as usize % 2][x as usize % 2]
}

/// The centre of the crazy-paving slab under a pixel. The pattern repeats every tile.
pub fn slab(x: i32, y: i32) -> (i32, i32) {
    let wrap = |offset: i32| (offset + TILE / 2).rem_euclid(TILE) - TILE / 2;
    let offsets = [(3, 3), (12, 5), (6, 11), (14, 13)].map(|at| (wrap(at.0 - x), wrap(at.1 - y)));
    let distance = |(dx, dy): &(i32, i32)| 2 * dx * dx + 3 * dy * dy;
    let (dx, dy) = offsets.into_iter().min_by_key(distance).unwrap_or_default();
    (x + dx, y + dy)
}
