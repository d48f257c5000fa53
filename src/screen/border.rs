//! The shaded border that modern mode can draw around the level.

use crate::raster::{BitmapMut, Color};

/// The share of [`Color::mixed`] that gives all of the second colour.
const WHOLE_SHARE: u32 = 256;

/// Draws `rings` outlines around the edge of `frame`, fading inward from `color` to black.
pub(super) fn draw_border(mut frame: BitmapMut<'_, Color>, color: Color, rings: u32) {
    let shade = |ring: usize| color.mixed(Color::BLACK, WHOLE_SHARE * ring as u32 / rings);
    let ring_count = rings as usize;
    let width = frame.size().width as usize;
    let height = frame.size().height as usize;
    let side = ring_count.min(width.div_ceil(2));
    let mut above: &[Color] = &[];
    // The border is drawn row by row, since a column of a large frame touches a cache line for every pixel.
    for (y, row) in frame.rows_mut().enumerate() {
        let rows_from_edge = y.min(height - 1 - y);
        if rows_from_edge > ring_count {
            row[..side].copy_from_slice(&above[..side]);
            row[width - side..].copy_from_slice(&above[width - side..]);
        } else {
            if rows_from_edge < ring_count {
                row.fill(shade(rows_from_edge));
            }
            for ring in 0..rows_from_edge.min(side) {
                row[ring] = shade(ring);
                row[width - 1 - ring] = shade(ring);
            }
        }
        above = row;
    }
}
