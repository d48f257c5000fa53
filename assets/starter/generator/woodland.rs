//! What grows or is built of timber outdoors, baked onto plain sky.

use crate::canvas::Canvas;
use crate::noise::hash;
use crate::palette::*;

/// A round mass of small leaf clusters, each lit by where it sits on the mass.
fn foliage(art: &mut Canvas, [x, y, radius]: [i32; 3], level: i32) {
    art.ball([x, y + 1, radius], GRASS, 0);
    for dy in (-radius..radius).rev().step_by(3) {
        for dx in (-radius..radius).step_by(4) {
            let (dx, dy) = (dx + hash(x + dx, dy, 3), dy + hash(dx, y + dy, 2));
            if dx * dx + dy * dy < (radius - 1) * (radius - 1) {
                let light = -(dx + 2 * dy) * 5 / (4 * radius);
                art.ball([x + dx, y + dy, 2], GRASS, level + light);
            }
        }
    }
}

pub fn oak(art: &mut Canvas) {
    foliage(art, [33, 30, 13], 1);
    art.paint([16, 36, 32, 28], |x, y| {
        let half_width = 4 + (y - 19).max(0).pow(2) / 11 + (9 - y).max(0) / 2;
        let across = x - 16 + y / 10 - 1;
        let furrow = i32::from(hash(x, (y + x * 3) / 5, 3) == 0);
        let level = 3 - across * 3 / half_width - furrow - i32::from(y < 11) * 2;
        (across.abs() <= half_width).then(|| shade(WOOD, level.min(5)))
    });
    foliage(art, [43, 18, 12], 3);
    foliage(art, [28, 14, 13], 4);
    foliage(art, [50, 32, 12], 3);
    foliage(art, [14, 29, 13], 4);
    foliage(art, [33, 27, 10], 4);
    tuft(art, 19, 64);
    tuft(art, 38, 64);
}

pub fn pine(art: &mut Canvas) {
    art.bevel([13, 50, 6, 15], WOOD, 3);
    for tier in (0..6).rev() {
        let (height, spread) = (11 + tier, 5 + tier * 2);
        art.paint([0, 1 + tier * 8, 32, height + 1], |x, y| {
            let (across, hem) = (x - 16, height - hash(x / 2, tier, 4));
            let needles = hash(x - across.signum() * y / 2, tier, 2);
            let level = 1 + y * 4 / height - across * 3 / spread + needles;
            let colour = shade(PINE, if y == hem { 1 } else { level });
            (across.abs() <= (y + 2).min(height - 2) * spread / height && y <= hem)
                .then_some(colour)
        });
    }
}

pub fn bush(art: &mut Canvas) {
    foliage(art, [23, 13, 8], 3);
    foliage(art, [11, 11, 10], 4);
    for (x, y) in [(7, 9), (14, 6), (16, 12), (24, 10)] {
        art.sprite(x, y, RED, "75 43");
    }
}

pub fn tuft(art: &mut Canvas, x: i32, ground: i32) {
    art.sprite(x, ground - 4, GRASS, "..5... 5.4..5 .44.4. .3433.");
}

pub fn flowers(art: &mut Canvas) {
    for x in (1..art.width).step_by(8) {
        tuft(art, x, 16 + hash(x, 4, 2));
    }
    for (x, y, ramp) in [(19, 7, RED), (26, 9, RED), (37, 8, GOLD), (55, 7, AMETHYST)] {
        art.rect([x + 1, y, 1, 9], GRASS + 3);
        art.sprite(x, y, ramp, ".5. 573 .3.");
    }
}

pub fn rocks(art: &mut Canvas) {
    for [x, y, radius] in [[13, 13, 9], [23, 15, 6], [5, 16, 4]] {
        art.ball([x, y, radius], STONE, 1);
        art.ball([x, y, radius - 1], STONE, 4);
    }
    tuft(art, 15, 16);
}

pub fn post(art: &mut Canvas, x: i32, top: i32, height: i32) {
    art.bevel([x, top, 4, height], WOOD, 4);
    art.sprite(x, top, WOOD, "6762");
}

pub fn fence(art: &mut Canvas) {
    art.bevel([6, 6, 36, 3], WOOD, 4);
    art.bevel([6, 11, 36, 3], WOOD, 4);
    for x in [6, 22, 38] {
        post(art, x, 3, 14);
        tuft(art, x + 3, 16);
    }
}

pub fn crates(art: &mut Canvas) {
    for (x, top) in [(0, 0), (17, 5)] {
        let side = 16 - top;
        art.bevel([x, top, side, side], WOOD, 5);
        art.paint([x + 2, top + 2, side - 4, side - 4], |x, y| {
            let is_brace = (x + y + 5 - side).abs() < 2;
            Some(WOOD + if is_brace { 5 } else { 2 + u8::from(x % 3 > 0) })
        });
    }
}

pub fn signpost(art: &mut Canvas) {
    post(art, 6, 0, 17);
    art.bevel([1, 2, 14, 8], WOOD, 5);
    art.sprite(4, 3, WOOD, ".....1 ......1 11111111 ......1 .....1");
}

/// A walkway with a braced end on each side.
pub fn planks(art: &mut Canvas) {
    for step in 0..7 {
        art.sprite(3 + step, 11 - step, WOOD, "431");
        art.sprite(42 - step, 11 - step, WOOD, "431");
    }
    for x in [0, 16, 32] {
        art.bevel([x, 0, 16, 5], WOOD, 5);
        art.sprite(x + 2, 2, WOOD, "2..444....2");
    }
    post(art, 0, 0, 14);
    post(art, 44, 0, 14);
}

pub fn ladder(art: &mut Canvas) {
    for y in (0..art.height).step_by(8) {
        art.bevel([3, y + 1, 10, 3], WOOD, 5);
    }
    for x in [1, 12] {
        art.bevel([x, 0, 3, art.height], WOOD, 4);
    }
}
