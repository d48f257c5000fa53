//! Solid ground: dark soil, rimmed with lit boulders wherever it meets the air.

use crate::canvas::{Canvas, TILE};
use crate::noise::{hash, slab};
use crate::palette::*;

/// The buried earth that every kind of edge fades into.
pub fn soil(x: i32, y: i32) -> u8 {
    let seam = (y + [0, 0, 1, 1, 2, 1, 1, 0][x as usize / 2 % 8]) % 8;
    EARTH + u8::from(seam != 0 || hash(x % TILE / 3, y % TILE / 8, 3) == 0)
}

pub fn buried(art: &mut Canvas) {
    art.fill(soil);
    for stone in [[21, 6, 2], [26, 11, 1], [42, 4, 1], [55, 9, 3]] {
        art.ball([stone[0] + 1, stone[1] + 1, stone[2]], EARTH, -1);
        art.ball(stone, EARTH, 2);
    }
}

pub fn ore(art: &mut Canvas) {
    art.fill(soil);
    for (left, ramp) in [(0, GOLD), (16, WATER), (32, AMETHYST)] {
        art.sprite(left + 3, 3, ramp, ".53 5431 .210");
        art.sprite(left + 8, 8, ramp, "...42 ...10 42 10");
    }
}

pub fn meadow(art: &mut Canvas) {
    boulders(art, EARTH, OPEN_SKY, island_depth);
    turf(art);
}

/// The meadow again, for cliffs that stand against the distant forest.
pub fn valley(art: &mut Canvas) {
    boulders(art, EARTH, FOREST + 1, island_depth);
    turf(art);
}

pub fn cavern(art: &mut Canvas) {
    boulders(art, CAVE, CAVE, island_depth);
}

pub fn meadow_corners(art: &mut Canvas) {
    boulders(art, EARTH, EARTH, corner_depth);
}

pub fn cavern_corners(art: &mut Canvas) {
    boulders(art, CAVE, CAVE, corner_depth);
}

/// How far inside a three-by-three block a pixel is.
fn island_depth(x: i32, y: i32) -> i32 {
    x.min(y).min(47 - x).min(47 - y)
}

/// The same for a two-by-two block that touches the air only at its corners.
fn corner_depth(x: i32, y: i32) -> i32 {
    x.min(31 - x).max(y.min(31 - y))
}

/// Whole slabs, dimmer the deeper they lie, so the rim ends along cracks and not tile borders.
fn boulders(art: &mut Canvas, ramp: u8, backdrop: u8, depth: fn(i32, i32) -> i32) {
    art.fill(|x, y| {
        let centre = slab(x, y);
        let level = match depth(centre.0, centre.1) {
            ..0 if depth(x, y) < 2 => return backdrop,
            ..0 => return ramp,
            0..5 => 5,
            5..10 => 4,
            10..13 => 2,
            _ => return soil(x, y),
        };
        let ends = |dx, dy| slab(x + dx, y + dy) != centre || depth(x + dx, y + dy) < 0;
        let light = i32::from(ends(0, -1) || ends(-1, 0)) - i32::from(ends(1, 2));
        let is_crack = ends(0, 1) || ends(1, 0);
        shade(ramp, level + if is_crack { -4 } else { light })
    });
}

fn turf(art: &mut Canvas) {
    const FRINGE: [i32; 16] = [6, 8, 9, 7, 5, 7, 6, 8, 10, 8, 6, 5, 7, 8, 6, 5];
    art.paint([0, 0, art.width, 13], |x, y| {
        let length = FRINGE[(x % TILE) as usize];
        let level = 7 - (y * 5 + hash(x % TILE, 2, 5)) / length;
        match y - length {
            _ if x.min(47 - x) + y < 2 => None,
            ..0 => Some(shade(GRASS, level.max(2))),
            0 => Some(GRASS),
            1 => Some(EARTH + 1),
            _ => None,
        }
    });
}
