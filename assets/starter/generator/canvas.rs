//! An indexed-colour picture and its drawing primitives. Light comes from the top left.

use crate::palette::{OPEN_SKY, shade};

/// The side of a tile in pixels.
pub const TILE: i32 = 16;

pub struct Canvas {
    pub width: i32,
    pub height: i32,
    pixels: Vec<u8>,
}

impl Canvas {
    /// Plain sky, measured in tiles.
    pub fn new(columns: i32, rows: i32) -> Self {
        let (width, height) = (columns * TILE, rows * TILE);
        Self { width, height, pixels: vec![OPEN_SKY; (width * height) as usize] }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks(self.width as usize)
    }

    /// Sets one pixel, clipping so that shapes may overhang the picture.
    pub fn dot(&mut self, x: i32, y: i32, colour: u8) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.pixels[(y * self.width + x) as usize] = colour;
        }
    }

    /// Colours an area from coordinates relative to its corner; `None` is transparent.
    pub fn paint(&mut self, area: [i32; 4], colour_at: impl Fn(i32, i32) -> Option<u8>) {
        let [left, top, width, height] = area;
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            if let Some(colour) = colour_at(x, y) {
                self.dot(left + x, top + y, colour);
            }
        }
    }

    pub fn fill(&mut self, colour_at: impl Fn(i32, i32) -> u8) {
        let everything = [0, 0, self.width, self.height];
        self.paint(everything, |x, y| Some(colour_at(x, y)));
    }

    pub fn rect(&mut self, area: [i32; 4], colour: u8) {
        self.paint(area, |_, _| Some(colour));
    }

    pub fn paste(&mut self, left: i32, top: i32, source: &Self) {
        self.paint([left, top, source.width, source.height], |x, y| {
            Some(source.pixels[(y * source.width + x) as usize])
        });
    }

    /// A rectangle with lit top and left edges and shadowed bottom and right ones.
    pub fn bevel(&mut self, area: [i32; 4], ramp: u8, level: i32) {
        let [left, top, width, height] = area;
        self.rect(area, shade(ramp, level - 3));
        self.rect([left, top, width - 1, height - 1], shade(ramp, level + 1));
        let face = [left + 1, top + 1, width - 2, height - 2];
        self.rect(face, shade(ramp, level));
    }

    /// A sphere at `[x, y, radius]` in three bands: `level`, a highlight and a shadow.
    pub fn ball(&mut self, [centre_x, centre_y, radius]: [i32; 3], ramp: u8, level: i32) {
        let (side, shift) = (2 * radius + 1, (radius + 2) / 3);
        let area = [centre_x - radius, centre_y - radius, side, side];
        self.paint(area, |x, y| {
            let within = |offset: i32| {
                let (dx, dy) = (x - radius + offset * 2 / 3, y - radius + offset);
                dx * dx + dy * dy < radius * radius + radius
            };
            let light = i32::from(within(shift)) - i32::from(within(-shift));
            within(0).then(|| shade(ramp, level + light))
        });
    }

    /// Hand-placed pixels: rows split by spaces, each digit a shade of `ramp`.
    pub fn sprite(&mut self, left: i32, top: i32, ramp: u8, rows: &str) {
        for (row, y) in rows.split(' ').zip(top..) {
            for (symbol, x) in row.chars().zip(left..) {
                if let Some(level) = symbol.to_digit(8) {
                    self.dot(x, y, ramp + level as u8);
                }
            }
        }
    }
}
