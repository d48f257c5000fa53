//! The kernels in plain Rust. They define what the others must do, and finish their rows.

use std::ops::Range;

use crate::raster::blit::with_known_width;
use crate::raster::resample::WHOLE;
use crate::raster::{BitmapMut, BitmapRef, Color, Palette, Pixel};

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
    for (sum, &channel) in
        sums.as_flattened_mut().iter_mut().zip(bytemuck::cast_slice::<_, u8>(source))
    {
        *sum += u32::from(channel) * weight;
    }
}

pub(super) fn gather_sums(
    target: &mut [Color],
    sums: &[[u32; 4]],
    columns: &[u32],
    weights: &[u32],
) {
    for ((target, &column), weights) in
        target.iter_mut().zip(columns).zip(weights.chunks_exact(weights.len() / columns.len()))
    {
        let channel = |at: usize| {
            sums[column as usize..]
                .iter()
                .zip(weights)
                .map(|(sum, weight)| sum[at] * weight)
                .sum::<u32>()
        };
        *target = bytemuck::cast(
            [0, 1, 2, 3].map(|at| ((channel(at) + WHOLE * WHOLE / 2) / (WHOLE * WHOLE)) as u8),
        );
    }
}

#[inline(always)]
pub(super) fn join_rows(target: &mut [Color], tiles: &[&[Color]], row: Range<usize>, skip: usize) {
    let (head, rest) = target.split_at_mut(((row.len() - skip) % row.len()).min(target.len()));
    let tiles = match tiles {
        [first, others @ ..] if skip > 0 => {
            head.copy_from_slice(&first[row.start + skip..][..head.len()]);
            others
        }
        all => all,
    };
    with_known_width(
        row.len(),
        #[inline(always)]
        |width| {
            let (whole, mut targets) = (rest.len() / width, rest.chunks_exact_mut(width));
            for (target, tile) in targets.by_ref().zip(tiles) {
                // In two parts, or the moves of a row of 20 would overlap and cross twice as many cache lines.
                let (source, split) = (&tile[row.start..row.start + width], width / 16 * 16);
                target[split..].copy_from_slice(&source[split..]);
                target[..split].copy_from_slice(&source[..split]);
            }
            if let (tail, Some(last)) = (targets.into_remainder(), tiles.get(whole)) {
                tail.copy_from_slice(&last[row.start..][..tail.len()]);
            }
        },
    );
}

#[inline(always)]
pub(super) fn fill_row(row: &mut [Color], color: Color) {
    const LINE: usize = 16;
    if row.len() < LINE {
        return row.fill(color);
    }
    // Whole cache lines, between two stores that cover the ends.
    let (first_line, last) =
        (row.as_ptr().align_offset(size_of::<[Color; LINE]>()).min(LINE), row.len() - LINE);
    row[..LINE].fill(color);
    row[first_line..].as_chunks_mut().0.fill([color; LINE]);
    row[last..].fill(color);
}

#[inline(always)]
pub(super) fn alpha_range(row: &[Color]) -> [u8; 2] {
    let (mut least, mut most) = (u32::MAX, 0);
    // Alpha is the top byte.
    for &word in bytemuck::cast_slice::<_, u32>(row) {
        (least, most) = (least.min(word), most.max(word));
    }
    [(least >> 24) as u8, (most >> 24) as u8]
}

pub(super) fn prefetch(_: &[Color]) {}

pub(super) fn stream_row(target: &mut [Color], source: &[Color]) {
    target.copy_from_slice(source);
}
