//! Lines, floods and bitmaps of one colour. Each is drawn, counted and traced as the fills that make it up.

use super::card::Vga;
use crate::geom::{Point, Rect, Size, Vram};
use crate::raster::flood;

impl Vga {
    /// Draws a line with both of its ends, inside the clip region. Halves round toward larger x and y.
    #[doc(alias = "fg_draw")]
    pub fn draw_line(&mut self, from: Point<Vram>, to: Point<Vram>, color: u8) {
        for run in runs_of_line(from, to, self.clip) {
            self.fill_rect(run, color);
        }
    }

    /// XORs `color` onto the pixels of a [line](Self::draw_line). Two that meet cancel at the joint.
    #[doc(alias = "fg_drawx")]
    pub fn xor_line(&mut self, from: Point<Vram>, to: Point<Vram>, color: u8) {
        for run in runs_of_line(from, to, self.clip) {
            self.xor_box(run, color);
        }
    }

    /// Fills the pixels that have the colour of `seed` and are joined to it by their sides, inside the
    /// clip region.
    #[doc(alias = "fg_paint")]
    pub fn flood_fill(&mut self, seed: Point<Vram>, color: u8) {
        let mut runs = Vec::new();
        flood(
            seed,
            self.clip,
            |at| self.memory.get(at.cast()),
            |y, columns| {
                runs.push(Rect::from_edges(columns.start, y, columns.end, y + 1));
            },
        );
        for run in runs {
            self.fill_rect(run, color);
        }
    }

    /// Draws the set bits of `bits` in `color`, with the first at `start`. The highest bit of a byte is
    /// the leftmost.
    #[doc(alias = "fg_drawmap")]
    pub fn draw_bits(&mut self, bits: &[u8], start: Point<Vram>, color: u8) {
        let is_set = |x: &usize| bits[x / 8] << (x % 8) & 0x80 != 0;
        let end = bits.len() * 8;
        let mut x = 0;
        while let Some(first) = (x..end).find(is_set) {
            x = (first..end).find(|x| !is_set(x)).unwrap_or(end);
            let size = Size::new((x - first) as u32, 1);
            self.fill_rect(Rect::at(start + Point::new(first as i32, 0), size), color);
        }
    }
}

/// The straight runs of pixels that make the part of a line that is level with `clip`.
fn runs_of_line(from: Point<Vram>, to: Point<Vram>, clip: Rect<Vram>) -> Vec<Rect<Vram>> {
    let is_steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x);
    // A steep line is worked out on its side.
    let turned = |point: Point<Vram>| if is_steep { Point::new(point.y, point.x) } else { point };
    let mut ends = [turned(from), turned(to)];
    ends.sort_by_key(|end| end.x);
    let [start, end] = ends;
    let length = i128::from(start.x.abs_diff(end.x)).max(1);
    let rise = i128::from(end.y) - i128::from(start.y);

    let mut runs: Vec<Rect<Vram>> = Vec::new();
    for x in start.x.max(turned(clip.origin()).x)..=end.x.min(turned(clip.end()).x) {
        let drop = (2 * rise * i128::from(x.abs_diff(start.x)) + length).div_euclid(2 * length);
        let pixel =
            Rect::at(turned(Point::new(x, (i128::from(start.y) + drop) as i32)), Size::new(1, 1));
        match runs.last_mut() {
            Some(run) if turned(run.origin()).y == turned(pixel.origin()).y => {
                *run = run.union(pixel)
            }
            _ => runs.push(pixel),
        }
    }
    runs
}
