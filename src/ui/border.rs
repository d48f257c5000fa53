//! A shaded border around a frame, which stands for the coloured overscan of a VGA monitor.

use crate::raster::{BitmapMut, Color};

/// The weight at which [`Color::mixed`] gives only the other colour.
const FULL_WEIGHT: u64 = 256;

/// Draws a border that is `rings` pixels thick just inside the edge of `frame`, fading inward from
/// `color` to black. It leaves the pixels within the border alone.
pub fn draw_border(frame: &mut BitmapMut<'_, Color>, color: Color, rings: u32) {
    let shade = |ring: usize| {
        let darkness = FULL_WEIGHT * ring as u64 / u64::from(rings);
        color.mixed(Color::BLACK, darkness as u32)
    };
    let thickness = rings as usize;
    let height = frame.size().height as usize;
    // It goes row by row, since a column of a large frame touches a cache line for every pixel.
    for (y, row) in frame.rows_mut().enumerate() {
        let rows_from_edge = y.min(height - 1 - y);
        if rows_from_edge < thickness {
            row.fill(shade(rows_from_edge));
        }
        let width = row.len();
        let outer_rings = rows_from_edge.min(thickness).min(width.div_ceil(2));
        for ring in 0..outer_rings {
            let shaded = shade(ring);
            row[ring] = shaded;
            row[width - 1 - ring] = shaded;
        }
    }
}
