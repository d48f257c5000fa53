//! The kernels, which are the inner loops of drawing, in plain Rust. `dispatch.rs` says what each
//! does.
//!
//! The vector versions must give the same bytes, and call these for the pixels left over at the end
//! of a row.

use std::ops::Range;

use crate::raster::bitmap::{BitmapMut, BitmapRef};
use crate::raster::color::Color;
use crate::raster::known_width::with_known_width;
use crate::raster::palette::Palette;
use crate::raster::pixel::Pixel;

/// When a picture shrinks, the weights of the source pixels that make one pixel add up to this
/// along each axis. It takes more than 8 bits to keep the error within 3/255.
pub(crate) const WHOLE_WEIGHT: u32 = 1 << 11;
pub(super) const CACHE_LINE_BYTES: usize = 64;
/// The colours in one cache line.
pub(super) const COLORS_PER_CACHE_LINE: usize = CACHE_LINE_BYTES / size_of::<Color>();

pub(super) use {copy_keyed as copy_keyed_colors, copy_keyed as copy_keyed_indices};

pub(super) fn look_up(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, u8>,
    palette: &Palette,
) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        look_up_row(target, source, palette);
    }
}

#[inline]
pub(super) fn look_up_row(target: &mut [Color], source: &[u8], palette: &Palette) {
    for (target, &index) in target.iter_mut().zip(source) {
        *target = palette[index];
    }
}

pub(super) fn copy_keyed<P: Pixel>(mut target: BitmapMut<'_, P>, source: BitmapRef<'_, P>) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        copy_keyed_row(target, source);
    }
}

#[inline]
pub(super) fn copy_keyed_row<P: Pixel>(target: &mut [P], source: &[P]) {
    for (target, &pixel) in target.iter_mut().zip(source) {
        *target = std::hint::select_unpredictable(pixel.is_key(), *target, pixel);
    }
}

#[inline]
pub(super) fn blend_row(target: &mut [Color], source: &[Color]) {
    for (target, color) in target.iter_mut().zip(source) {
        *target = color.over(*target);
    }
}

#[inline]
pub(super) fn stretch(target: &mut [Color], source: &[Color], columns: &[u32]) {
    for (target, &column) in target.iter_mut().zip(columns) {
        *target = source[column as usize];
    }
}

#[inline]
pub(super) fn add_row(target: &mut [Color], source: &[Color]) {
    for (target, color) in target.iter_mut().zip(source) {
        *target = color.added_to(*target);
    }
}

#[inline]
pub(super) fn mix_rows(target: &mut [Color], upper: &[Color], lower: &[Color], share: u32) {
    for ((target, upper), &lower) in target.iter_mut().zip(upper).zip(lower) {
        *target = upper.mixed(lower, share);
    }
}

#[inline]
pub(super) fn stretch_mixed(
    target: &mut [Color],
    source: &[Color],
    columns: &[u32],
    shares: &[u32],
) {
    for ((target, &column), &share) in target.iter_mut().zip(columns).zip(shares) {
        let own = source[column as usize];
        *target = own.mixed(source.get(column as usize + 1).copied().unwrap_or(own), share);
    }
}

#[inline(always)]
pub(super) fn add_weighted(sums: &mut [[u32; 4]], source: &[Color], weight: u32) {
    let channels: &[u8] = bytemuck::cast_slice(source);
    for (sum, &channel) in sums.as_flattened_mut().iter_mut().zip(channels) {
        *sum += u32::from(channel) * weight;
    }
}

pub(super) fn gather_sums(
    target: &mut [Color],
    sums: &[[u32; 4]],
    columns: &[u32],
    weights: &[u32],
) {
    // The sums are weighted both down and across.
    const TOTAL_WEIGHT: u32 = WHOLE_WEIGHT * WHOLE_WEIGHT;
    let weights_by_pixel = weights.chunks_exact(weights.len() / columns.len());
    for ((target, &column), weights) in target.iter_mut().zip(columns).zip(weights_by_pixel) {
        let taps = &sums[column as usize..];
        let channels: [u8; 4] = std::array::from_fn(|channel| {
            let total: u32 =
                taps.iter().zip(weights).map(|(sum, weight)| sum[channel] * weight).sum();
            ((total + TOTAL_WEIGHT / 2) / TOTAL_WEIGHT) as u8
        });
        *target = bytemuck::cast(channels);
    }
}

#[inline(always)]
pub(super) fn join_rows(target: &mut [Color], tiles: &[&[Color]], row: Range<usize>, skip: usize) {
    // The head is what remains of a first tile that is partly skipped.
    let head = ((row.len() - skip) % row.len()).min(target.len());
    let tiles = match tiles {
        [first, others @ ..] if skip > 0 => {
            target[..head].copy_from_slice(&first[row.start + skip..][..head]);
            others
        }
        all => all,
    };
    let rest = &mut target[head..];
    with_known_width(
        row.len(),
        #[inline(always)]
        |width| {
            let whole_tiles = rest.len() / width;
            let mut targets = rest.chunks_exact_mut(width);
            for (target, tile) in targets.by_ref().zip(tiles) {
                let source = &tile[row.start..row.start + width];
                // The copy is in two parts, or the moves of a row of 20 pixels would overlap and
                // cross twice as many cache lines.
                let split = width / COLORS_PER_CACHE_LINE * COLORS_PER_CACHE_LINE;
                target[split..].copy_from_slice(&source[split..]);
                target[..split].copy_from_slice(&source[..split]);
            }
            let tail = targets.into_remainder();
            if let Some(last) = tiles.get(whole_tiles) {
                tail.copy_from_slice(&last[row.start..][..tail.len()]);
            }
        },
    );
}

#[inline(always)]
pub(super) fn fill_row(row: &mut [Color], color: Color) {
    if row.len() < COLORS_PER_CACHE_LINE {
        row.fill(color);
        return;
    }
    // Whole cache lines are filled between two stores that cover the ends.
    let first_line = row.as_ptr().align_offset(CACHE_LINE_BYTES).min(COLORS_PER_CACHE_LINE);
    let last = row.len() - COLORS_PER_CACHE_LINE;
    row[..COLORS_PER_CACHE_LINE].fill(color);
    row[first_line..].as_chunks_mut().0.fill([color; COLORS_PER_CACHE_LINE]);
    row[last..].fill(color);
}

#[inline(always)]
pub(super) fn alpha_range(row: &[Color]) -> [u8; 2] {
    let mut least = u32::MAX;
    let mut most = 0;
    // Alpha is the top byte, so whole words compare as their alphas do.
    for &word in bytemuck::cast_slice::<_, u32>(row) {
        least = least.min(word);
        most = most.max(word);
    }
    [(least >> 24) as u8, (most >> 24) as u8]
}

/// Plain Rust has no way to prefetch.
pub(super) fn prefetch(_: &[Color]) {}

pub(super) fn stream_row(target: &mut [Color], source: &[Color]) {
    target.copy_from_slice(source);
}
