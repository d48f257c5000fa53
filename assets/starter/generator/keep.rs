//! Masonry: the parts of a keep, which combine freely, and the ruins beyond it.

use crate::canvas::Canvas;
use crate::noise::hash;
use crate::palette::*;
use crate::woodland::tuft;

/// Coursed stone around shade `level`, repeating every tile.
fn masonry(x: i32, y: i32, level: i32) -> u8 {
    let x = (x + y / 4 % 2 * 4) % 16;
    let weathering = [0, 0, 0, -1, 0, 0, 1, 0][(x / 8 + y / 4 % 4 * 2) as usize];
    let relief = match (x % 8, y % 4) {
        (7, _) | (_, 3) => -1 - i32::from(x % 8 == 7),
        (0..3, 0) => 1 + weathering,
        _ => weathering,
    };
    shade(STONE, level + relief)
}

/// Fills a round-headed opening.
fn arch(art: &mut Canvas, area: [i32; 4], colour_at: impl Fn(i32, i32) -> u8) {
    let width = area[2];
    art.paint(area, |x, y| {
        let (dx, dy) = (2 * x + 1 - width, (width - 2 * y - 1).max(0));
        (dx * dx + dy * dy <= width * width).then(|| colour_at(x, y))
    });
}

fn lit_window(art: &mut Canvas, left: i32, top: i32) {
    arch(art, [left, top, 9, 12], |x, _| shade(STONE, 7 - x / 3));
    arch(art, [left + 1, top + 1, 7, 10], |_, _| STONE);
    arch(art, [left + 2, top + 2, 5, 8], |x, y| match (x, y) {
        (2, _) | (_, 4) => GOLD,
        _ => shade(GOLD, 4 + y / 3),
    });
    art.bevel([left - 1, top + 11, 11, 2], STONE, 5);
}

fn ivy(art: &mut Canvas, left: i32, ground: i32, height: i32) {
    for rise in 0..height {
        let x = left + hash(rise, left, 3 + (height - rise) / 2);
        art.sprite(x, ground - rise - 2, GRASS, ".5. 542 .1.");
    }
}

pub fn wall(art: &mut Canvas) {
    art.fill(|x, y| masonry(x, y, 4));
}

pub fn ivy_wall(art: &mut Canvas) {
    wall(art);
    ivy(art, 2, 16, 13);
}

pub fn window(art: &mut Canvas) {
    wall(art);
    lit_window(art, 4, 2);
}

pub fn battlement(art: &mut Canvas) {
    wall(art);
    art.rect([0, 0, art.width, 7], OPEN_SKY);
    art.rect([0, 12, art.width, 4], STONE + 1);
    for x in (0..art.width).step_by(8) {
        art.bevel([x + 1, 1, 6, 7], STONE, 5);
        art.bevel([x, 7, 8, 5], STONE, 5);
        art.bevel([x + 2, 12, 4, 4], STONE, 4);
    }
}

pub fn tower(art: &mut Canvas) {
    // Shades across the width, which make flat courses read as a cylinder.
    let curve = |x: i32| [4, 5, 6, 6, 5, 5, 4, 4, 3, 2, 2][x as usize / 3];
    art.paint([3, 30, 26, 18], |x, y| Some(masonry(x, y, curve(x * 5 / 4) - i32::from(y < 4) * 2)));
    art.paint([0, 48, 32, 32], |x, y| Some(masonry(x, y, curve(x))));
    art.paint([0, 7, 32, 25], |x, y| {
        let (width, across) = (2 + y + y * y / 90, 2 * x - 31);
        let lap = i32::from(y % 3 == 0 || (x + y / 3 * 2) % 4 == 0 && y % 3 == 2);
        (across.abs() < width).then(|| shade(RED, curve(16 + across * 16 / width) - lap))
    });
    art.rect([15, 0, 1, 8], STONE + 1);
    art.sprite(16, 0, GOLD, "5566 45564..45 34455445 ...3343");
    lit_window(art, 11, 34);
    for x in (0..32).step_by(4) {
        art.bevel([x, 47, 4, 5], STONE, curve(x) + 1);
        art.sprite(x, 52, STONE, "1431 1111");
    }
    arch(art, [13, 57, 4, 10], |x, _| STONE + u8::from(x == 3) * 6);
    ivy(art, 1, 80, 15);
}

pub fn gate(art: &mut Canvas) {
    wall(art);
    arch(art, [1, 2, 30, 30], |_, _| STONE + 1);
    arch(art, [2, 3, 28, 29], |x, y| masonry(y, x, 6));
    arch(art, [5, 6, 22, 26], |_, _| INK + 2);
    arch(art, [7, 8, 19, 24], |x, y| match (x, y % 9) {
        (9, _) => WOOD,
        (_, 8) => STONE + 1 + u8::from(x % 3 == 1) * 4,
        _ => shade(WOOD, [4, 4, 2][x as usize % 3] - i32::from(x < 2 || y < 4)),
    });
    art.sprite(13, 20, GOLD, "65...65 42...42");
}

pub fn banner(art: &mut Canvas, cloth: u8) {
    wall(art);
    art.paint([3, 3, 11, 25], |x, y| {
        let hem = 24 - (x - 5).abs();
        (y <= hem).then(|| match x {
            _ if y == hem => GOLD + 4,
            10 => STONE + 1,
            _ => cloth + [3, 4, 5, 4, 4, 4, 4, 3, 3, 2][x as usize],
        })
    });
    art.bevel([1, 1, 14, 3], WOOD, 4);
    art.sprite(5, 10, GOLD, "6..6..5 65.6.54 6556544 .55443. .22222.");
}

pub fn ruin(art: &mut Canvas) {
    art.paint([2, 0, 44, 48], |x, y| {
        let top = [12, 4, 0, 4, 8, 20][(x + y / 4 % 2 * 4) as usize / 8];
        (y >= top).then(|| masonry(x, y, 5 - x / 18))
    });
    arch(art, [9, 13, 30, 35], |x, y| masonry(y, x, 6));
    arch(art, [12, 16, 24, 32], |_, _| STONE + 2);
    arch(art, [15, 18, 21, 30], |_, _| OPEN_SKY);
    ivy(art, 1, 48, 20);
    ivy(art, 28, 18, 9);
    tuft(art, 33, 48);
}

pub fn column(art: &mut Canvas) {
    art.paint([3, 4, 10, 40], |x, y| {
        let level = [4, 7, 5, 6, 4, 5, 3, 4, 2, 1][x as usize];
        Some(shade(STONE, level - i32::from(y % 16 == 11)))
    });
    art.bevel([1, 0, 14, 5], STONE, 5);
    art.bevel([1, 43, 14, 5], STONE, 5);
    ivy(art, 2, 46, 12);
}
