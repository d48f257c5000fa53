//! The cave wall and everything that is baked onto it.

use crate::canvas::{Canvas, TILE};
use crate::noise::{dither, hash, slab};
use crate::palette::*;
use crate::woodland;

/// Dim slabs with dark cracks, repeating every tile.
fn relief(x: i32, y: i32) -> i32 {
    i32::from(slab(x, y) == slab(x, y + 1))
}

pub fn wall(art: &mut Canvas) {
    art.fill(|x, y| shade(CAVE, relief(x, y)));
}

/// Variations on the wall, in which a slab or two stand proud.
pub fn rough_wall(art: &mut Canvas) {
    wall(art);
    art.sprite(19, 9, CAVE, "..222 .222222 2222221 .2221");
    art.sprite(58, 3, CAVE, ".222 22221 .221");
}

/// The wall under a pool of coloured light that dies out before the canvas's edges.
fn lit_wall(art: &mut Canvas, ramp: u8, strength: i32) {
    let (width, height) = (art.width, art.height);
    art.fill(|x, y| {
        let (dx, dy) = (x * 200 / width - 100, y * 200 / height - 100);
        let glow = (100 - (dx * dx + dy * dy).isqrt()) * strength + dither(x, y) * 20;
        match glow / 100 {
            ..1 => shade(CAVE, relief(x, y)),
            level => shade(ramp, level - 1 + relief(x, y)),
        }
    });
}

pub fn torch(art: &mut Canvas) {
    lit_wall(art, GLOW, 7);
    let flame = "...3 ...42 ..343 .24542 .356532 2467642 2577752 .46764 ..565";
    art.sprite(21, 7, GOLD, flame);
    art.sprite(22, 16, STONE, "54321 .210");
    art.sprite(23, 18, WOOD, "531 531 420 000 420 .1");
}

/// A faceted prism on the floor, leaning `lean` pixels sideways for every eight up.
fn crystal(art: &mut Canvas, ramp: u8, [foot, height, lean]: [i32; 3]) {
    let half_width = 2 + height / 12;
    art.paint([0, art.height - height, art.width, height], |x, y| {
        let across = x - foot - (height - y) * lean / 8;
        let level = match across {
            _ if across == half_width.min(y) => 2,
            -1 => 7,
            ..0 => 6,
            0..2 => 5,
            _ => 4,
        };
        (across.abs() <= half_width.min(y)).then(|| shade(ramp, level - y * 3 / height))
    });
}

pub fn cluster(art: &mut Canvas, ramp: u8) {
    lit_wall(art, ramp, 3);
    for prism in [[11, 18, -3], [20, 21, 2], [15, 27, 0], [23, 9, 4]] {
        crystal(art, ramp, prism);
    }
    art.sprite(4, 5, ramp, "..4 ..6 46764 ..6 ..4");
}

pub fn shards(art: &mut Canvas) {
    wall(art);
    for (left, ramp) in [(0, WATER), (16, AMETHYST), (32, GOLD), (48, RED)] {
        crystal(art, ramp, [left + 10, 8, 3]);
        crystal(art, ramp, [left + 6, 13, -1]);
    }
}

/// Spikes of rock whose roots lie along row `root`.
pub fn dripstones(art: &mut Canvas, root: i32) {
    wall(art);
    for centre in (4..art.width).step_by(8) {
        let length = 4 + hash(centre, root + 1, 5) + centre / 8 % 2 * 7;
        art.paint([centre - 3, 0, 7, TILE], |x, y| {
            let remaining = length - (y - root).abs();
            let is_inside = remaining > 0 && (x - 3).abs() <= remaining * 3 / length;
            is_inside.then(|| shade(CAVE, 7 - x))
        });
    }
}

pub fn mushrooms(art: &mut Canvas) {
    wall(art);
    for (x, y, ramp) in [(1, 5, PINE), (7, 10, PINE), (19, 7, RED)] {
        art.bevel([x + 3, y + 3, 3, 14], STONE, 5);
        art.sprite(x, y, ramp, "..5665 .5766754 567655743 .3222222");
    }
}

pub fn treasure(art: &mut Canvas) {
    wall(art);
    art.bevel([1, 4, 14, 6], WOOD, 4);
    art.bevel([1, 10, 14, 6], WOOD, 3);
    art.bevel([2, 4, 3, 12], GOLD, 4);
    art.bevel([11, 4, 3, 12], GOLD, 4);
    art.sprite(7, 8, GOLD, "76 50 43");
    art.paint([16, 8, 16, 8], |x, y| {
        ((x - 7).abs() <= y).then(|| shade(GOLD, 5 - x / 4 + hash(x / 2, y, 3)))
    });
}

pub fn pit_props(art: &mut Canvas) {
    wall(art);
    woodland::post(art, 0, 0, art.height);
    woodland::post(art, 44, 0, art.height);
    woodland::planks(art);
    art.sprite(22, 5, STONE, "..3 ..2 .432 43221");
    art.sprite(22, 9, GOLD, "05650 06760 04540 .000");
}

pub fn planks(art: &mut Canvas) {
    wall(art);
    woodland::planks(art);
}

pub fn ladder(art: &mut Canvas) {
    wall(art);
    woodland::ladder(art);
}
