//! Sky, distance and water: the backdrops that the rest of the level stands against.

use crate::canvas::Canvas;
use crate::noise::{dither, hash, zigzag};
use crate::palette::*;
use crate::{terrain, woodland};

pub fn sky(art: &mut Canvas) {
    art.fill(|_, _| OPEN_SKY);
}

pub fn zenith(art: &mut Canvas) {
    art.fill(|x, y| shade(SKY, (10 + y * 2 / 3 + dither(x, y)) / 4));
}

pub fn birds(art: &mut Canvas) {
    art.sprite(1, 3, PEAK, "10...01 ..0.0.. ...0...");
    art.sprite(9, 10, PEAK, ".1.1. 2.0.2");
}

/// A flat-bottomed heap of puffs that fills a canvas of any size.
pub fn cloud(art: &mut Canvas) {
    let (width, base) = (art.width, art.height - 3);
    for (level, percent) in [(6, 100), (5, 55), (4, 20)] {
        for x in (6..width - 4).step_by(3 + base as usize / 4) {
            let swell = x.min(width - x) * 2 * base * percent / (100 * width);
            let top = (base - 3 - swell + hash(x, level, 3)).max(1);
            let radius = (base - top) * 2 / 5 + 2;
            art.ball([x, top + radius, radius], CLOUD, level);
        }
    }
    art.rect([0, base, width, 3], OPEN_SKY);
    art.rect([5, base, width - 12, 1], CLOUD + 2);
}

/// Snowy peaks whose feet dissolve into the sky colour, so they can stand on anything.
pub fn mountains(art: &mut Canvas) {
    for (summit_x, summit_y) in [(94, 11), (29, 22), (60, 1), (119, 25)] {
        art.paint([0, 0, art.width, art.height], |x, y| {
            let (across, down) = (x - summit_x, y - summit_y);
            let outline = across.abs() * 7 / 8 + zigzag(x, 4, 5, summit_x) - 1;
            let spine = zigzag(y, 4, 11, summit_x) - 5 + down / 4;
            let gully = zigzag(across * 24 / (down.max(0) + 8) + y / 3, 3, 9, summit_y);
            let is_lit = across < spine + (gully - 4) * down / 9;
            let mist = (y - 34 + dither(x, y)).max(0) / 3;
            let rock = if is_lit { 4 } else { 1 } + i32::from(gully > 4);
            (down >= outline && mist < 5).then(|| match y < 8 + summit_y * 2 / 3 + gully * 2 {
                true if is_lit => CLOUD + 7 - u8::from(gully < 3) * 2,
                true => CLOUD + 2 - u8::from(gully > 4),
                false => shade(PEAK, rock.max(2 + mist * 5 / 4).min(rock + mist * 2)),
            })
        });
    }
}

/// Ranks of firs, darker as they come nearer, repeating every two tiles.
pub fn forest(art: &mut Canvas) {
    for (rank, level) in (0..).zip([6, 5, 4, 3, 2, 1]) {
        for tree in 0..4 {
            let tip_x = tree * 8 + rank * 5 + hash(tree, rank, 3);
            let tip_y = rank * 6 + hash(rank, tree + 9, 6);
            art.paint([0, tip_y, art.width, art.height], |x, y| {
                let across = ((x - tip_x + 16).rem_euclid(32) - 16).abs();
                (across <= y / 3 + y % 3 / 2).then_some(FOREST + level)
            });
        }
    }
}

/// The nearest rank of all, which continues the forest one tile further down.
pub fn undergrowth(art: &mut Canvas) {
    art.fill(|x, y| {
        let down = y - hash(x / 8, 7, 6);
        FOREST + u8::from(down < 0 || (x % 8 - 4).abs() > down / 3 + down % 3 / 2)
    });
}

/// A rope bridge, baked onto the top of the forest that it crosses.
pub fn bridge(art: &mut Canvas) {
    forest(art);
    for x in 0..32 {
        let rope_y = 10 - (x - 16) * (x - 16) / 40;
        art.sprite(x, rope_y, WOOD, if x % 2 == 0 { "7 2" } else { "5 2" });
        if x % 6 == 1 {
            art.rect([x, rope_y + 2, 1, 14 - rope_y], WOOD + 3);
        }
    }
    art.rect([0, 20, 32, 3], WOOD + 1);
    for x in (0..32).step_by(4) {
        art.bevel([x, 16, 4, 5], WOOD, 5 + hash(x, 1, 2));
    }
    woodland::post(art, -2, 1, 25);
    woodland::post(art, 30, 1, 25);
}

pub fn pool(art: &mut Canvas) {
    art.fill(|x, y| {
        let run = (x + hash(y, 3, 32)) % 32;
        let ripple = y % 2 == 1 && y < 22 && run % 16 < 7 - y / 4;
        let depth = ((y * 2 + dither(x, y) * 2) / 15).min(3);
        match y {
            0 => WATER + 6 + u8::from(run % 8 < 5),
            _ => shade(WATER, 4 - depth + i32::from(ripple)),
        }
    });
}

/// A spring in the cliff: its mouth, a stretch that repeats, and the spray at its foot.
pub fn waterfall(art: &mut Canvas) {
    art.fill(terrain::soil);
    for [x, y] in [[3, 12], [28, 12], [6, 6], [25, 6], [12, 4], [19, 4]] {
        art.ball([x, y, 4], EARTH, 4);
    }
    art.ball([15, 14, 9], INK, 1);
    art.paint([3, 9, 26, 39], |x, y| {
        let edge = x.min(25 - x);
        let streak = (y + x * x * 5 / 3) % 16;
        let level = [4, 5, 4, 4, 5, 4, 3, 4, 3][x as usize / 3] + streak / 7;
        let light = i32::from(y < 3) * 2 - i32::from(edge == 0);
        (edge >= 4 - y).then(|| shade(WATER, level + light))
    });
    for (y, level) in [(42, 5), (46, 6)] {
        for x in [4, 27, 10, 22, 16] {
            art.ball([x, y + (x - 16).abs() / 4, 3], WATER, level + 1);
            art.dot(x + hash(y, x, 5) - 2, y - 8 - hash(x, y, 3), WATER + 7);
        }
    }
}
