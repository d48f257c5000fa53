//! The kernels, which are the inner loops of drawing, in plain Rust. `dispatch.rs` says what each
//! does.
//!
//! The vector versions must give the same bytes, and call these for the pixels left over at the end
//! of a row.

use std::ops::Range;

use super::chunks::{chunks, chunks_mut};
use super::groups::{GROUP, GroupCovers, set_bits};
use super::mixed_rows::MixedRows;
use super::sums::{ColumnTaps, MEAN_ROUNDING, MEAN_SHIFT, Sums, weighted};
use crate::geom::Point;
use crate::raster::bitmap::{BitmapMut, BitmapRef};
use crate::raster::color::Color;
use crate::raster::known_width::with_known_width;
use crate::raster::palette::Palette;
use crate::raster::pixel::Pixel;

pub(super) const CACHE_LINE_BYTES: usize = 64;
/// The colours in one cache line.
pub(super) const COLORS_PER_CACHE_LINE: usize = CACHE_LINE_BYTES / size_of::<Color>();

pub(super) use copy_keyed as copy_keyed_colors;
pub(super) use copy_keyed as copy_keyed_indices;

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

/// One vector's worth of a [`stretch_mixed`], for the few that vector code cannot make.
#[cfg(any(target_arch = "x86_64", vector128))]
#[cold]
pub(super) fn stretched_group<const LANES: usize>(
    source: &[Color],
    columns: &[u32; LANES],
    shares: &[u32; LANES],
) -> [Color; LANES] {
    let mut pixels = [Color::TRANSPARENT; LANES];
    stretch_mixed(&mut pixels, source, columns, shares);
    pixels
}

/// The pixels of `row` from `first` on, with its last one repeated to make `N`.
#[cfg(target_arch = "x86_64")]
#[cold]
pub(super) fn padded_end<const N: usize>(row: &[Color], first: usize) -> [Color; N] {
    let mut padded = [row[row.len() - 1]; N];
    padded[..row.len() - first].copy_from_slice(&row[first..]);
    padded
}

/// A [`stretch_mixed`] that makes each whole vector with `stretch`.
#[cfg(any(target_arch = "x86_64", vector128))]
#[inline(always)]
pub(super) fn stretch_mixed_with<const LANES: usize>(
    target: &mut [Color],
    source: &[Color],
    columns: &[u32],
    shares: &[u32],
    stretch: impl Fn(&[u32; LANES], &[u32; LANES]) -> [Color; LANES],
) {
    let target = chunks_mut::<_, LANES>(target);
    let columns = chunks::<_, LANES>(columns);
    let shares = chunks::<_, LANES>(shares);
    for ((target, columns), shares) in
        target.groups.iter_mut().zip(columns.groups).zip(shares.groups)
    {
        *target = stretch(columns, shares);
    }
    stretch_mixed(target.rest, source, columns.rest, shares.rest);
}

pub(super) fn stretch_and_mix(
    target: &mut [Color],
    rows: MixedRows<'_>,
    source: &[Color],
    columns: &[u32],
    shares: &[u32],
) {
    stretch_mixed(rows.lower, source, columns, shares);
    mix_rows(target, rows.upper, rows.lower, rows.lower_share);
}

/// A [`stretch_and_mix`] that makes each whole vector with `stretch` and `mix_down`.
#[cfg(any(target_arch = "x86_64", vector128))]
#[inline(always)]
pub(super) fn stretch_and_mix_with<const LANES: usize>(
    target: &mut [Color],
    rows: MixedRows<'_>,
    source: &[Color],
    columns: &[u32],
    shares: &[u32],
    stretch: impl Fn(&[u32; LANES], &[u32; LANES]) -> [Color; LANES],
    mix_down: impl Fn([Color; LANES], [Color; LANES]) -> [Color; LANES],
) {
    let width = target.len();
    let Some(last) = width.checked_sub(LANES) else {
        stretch_and_mix(target, rows, source, columns, shares);
        return;
    };
    // The last vector may overlap the one before it, which is faster than single pixels.
    let end = last..width;
    let stretched =
        stretch(&chunks(&columns[end.clone()]).groups[0], &chunks(&shares[end.clone()]).groups[0]);
    rows.lower[end.clone()].copy_from_slice(&stretched);
    let mixed = mix_down(chunks(&rows.upper[end.clone()]).groups[0], stretched);
    target[end].copy_from_slice(&mixed);

    let target = chunks_mut::<_, LANES>(target);
    let upper = chunks::<_, LANES>(&rows.upper[..width]);
    let lower = chunks_mut::<_, LANES>(&mut rows.lower[..width]);
    let columns = chunks::<_, LANES>(&columns[..width]);
    let shares = chunks::<_, LANES>(&shares[..width]);
    for group in 0..(width - 1) / LANES {
        let stretched = stretch(&columns.groups[group], &shares.groups[group]);
        lower.groups[group] = stretched;
        target.groups[group] = mix_down(upper.groups[group], stretched);
    }
}

pub(super) fn add_weighted(sums: &mut Sums, source: &[Color], weight: u16, is_first: bool) {
    add_weighted_from(0, sums, source, weight, is_first);
}

/// Adds `source` to the sums from `start` on.
#[inline]
pub(super) fn add_weighted_from(
    start: usize,
    sums: &mut Sums,
    source: &[Color],
    weight: u16,
    is_first: bool,
) {
    let pairs: &[u16] = bytemuck::cast_slice(source);
    let even = sums.even.as_mut()[start..].as_flattened_mut();
    let odd = sums.odd.as_mut()[start..].as_flattened_mut();
    for ((even, odd), &pair) in even.iter_mut().zip(odd).zip(pairs) {
        let even_before = if is_first { 0 } else { *even };
        let odd_before = if is_first { 0 } else { *odd };
        *even = even_before.wrapping_add(weighted(pair << 8, weight));
        *odd = odd_before.wrapping_add(weighted(pair & 0xff00, weight));
    }
}

pub(super) fn gather_sums(target: &mut [Color], sums: &Sums, taps: ColumnTaps<'_>) {
    gather_sums_from(0, target, sums, taps);
}

/// Gathers only the pixels of `target` from `start` on.
#[inline]
pub(super) fn gather_sums_from(
    start: usize,
    target: &mut [Color],
    sums: &Sums,
    taps: ColumnTaps<'_>,
) {
    for (x, pixel) in target.iter_mut().enumerate().skip(start) {
        let mut even = [MEAN_ROUNDING; 2];
        let mut odd = [MEAN_ROUNDING; 2];
        for tap in 0..taps.count {
            let column = taps.first[x] as usize + tap;
            let weight = taps.weights_of(tap)[x][0];
            for half in 0..2 {
                even[half] += weighted(sums.even.as_ref()[column][half], weight);
                odd[half] += weighted(sums.odd.as_ref()[column][half], weight);
            }
        }
        let pair = |half: usize| (even[half] >> MEAN_SHIFT) | (odd[half] >> MEAN_SHIFT << 8);
        *pixel = bytemuck::cast([pair(0), pair(1)]);
    }
}

pub(super) fn stretch_block(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    columns: &[u32],
    rows: &[u32],
) {
    for (target, &row) in target.rows_mut().zip(rows) {
        stretch(target, source.row(row as i32), columns);
    }
}

pub(super) fn stretch_block_mixed(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    columns: &[u32],
    shares: &[u32],
) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        stretch_mixed(target, source, columns, shares);
    }
}

pub(super) fn mix_block(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    rows: &[u32],
    shares: &[u32],
) {
    for ((target, &row), &share) in target.rows_mut().zip(rows).zip(shares) {
        mix_rows(target, source.row(row as i32), source.row(row as i32 + 1), share);
    }
}

/// A row of a tile is too short for a call to copy it, so it is copied in runs of a known length.
#[inline(always)]
pub(super) fn copy_colors(mut target: BitmapMut<'_, Color>, source: BitmapRef<'_, Color>) {
    match source.size().width {
        1 => copy_by_runs::<1>(target, source),
        2..4 => copy_by_runs::<2>(target, source),
        4..8 => copy_by_runs::<4>(target, source),
        8..16 => copy_by_runs::<8>(target, source),
        16..=32 => copy_by_runs::<16>(target, source),
        _ => target.copy_from(source, Point::ZERO),
    }
}

/// Copies rows of from one to two times `RUN` pixels, as two runs that may overlap.
#[inline(always)]
fn copy_by_runs<const RUN: usize>(mut target: BitmapMut<'_, Color>, source: BitmapRef<'_, Color>) {
    let last = source.size().width as usize - RUN;
    for (target, source) in target.rows_mut().zip(source.rows()) {
        target[..RUN].copy_from_slice(&source[..RUN]);
        if last > 0 {
            target[last..][..RUN].copy_from_slice(&source[last..][..RUN]);
        }
    }
}

#[inline(always)]
pub(super) fn lay_groups(target: &mut [Color], source: &[Color], copied: u64, added: u64) {
    lay_groups_with(target, source, copied, added, |target, source| add_row(target, source));
}

/// A [`lay_groups`] that adds each whole group with `add_group`.
#[inline(always)]
pub(super) fn lay_groups_with(
    target: &mut [Color],
    source: &[Color],
    copied: u64,
    added: u64,
    add_group: impl Fn(&mut [Color; GROUP], &[Color; GROUP]),
) {
    let source = chunks::<_, GROUP>(&source[..target.len()]);
    let target = chunks_mut::<_, GROUP>(target);
    // The group after the whole ones is the short one, if there is one.
    let short = 1u64.checked_shl(target.groups.len() as u32).unwrap_or(0);
    let whole = short.wrapping_sub(1);
    for group in set_bits(copied & whole) {
        target.groups[group] = source.groups[group];
    }
    for group in set_bits(added & whole) {
        add_group(&mut target.groups[group], &source.groups[group]);
    }
    if copied & short != 0 {
        target.rest.copy_from_slice(source.rest);
    } else if added & short != 0 {
        add_row(target.rest, source.rest);
    }
}

#[inline(always)]
pub(super) fn group_covers(groups: &[[Color; GROUP]], above: &[[Color; GROUP]]) -> GroupCovers {
    let mut covers = GroupCovers::default();
    for (place, (group, above)) in groups.iter().zip(above).enumerate() {
        let [least, greatest] = alpha_range(group);
        covers.opaque |= u64::from(least == u8::MAX) << place;
        covers.clear |= u64::from(greatest == 0) << place;
        covers.repeated |= u64::from(is_same_group(group, above)) << place;
    }
    covers
}

/// With no early exit, this comparison vectorises.
#[inline(always)]
fn is_same_group(first: &[Color; GROUP], second: &[Color; GROUP]) -> bool {
    let words = |group| bytemuck::cast::<[Color; GROUP], [u32; GROUP]>(group).into_iter();
    words(*first).zip(words(*second)).fold(0, |bits, (first, second)| bits | (first ^ second)) == 0
}

#[inline(always)]
pub(super) fn fill(mut target: BitmapMut<'_, Color>, color: Color) {
    for row in target.rows_mut() {
        fill_row(row, color);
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

pub(super) fn prefetch_area(_: BitmapRef<'_, Color>) {}

pub(super) fn prefetch_groups(_: &[Color], _: u64) {}

pub(super) fn stream_row(target: &mut [Color], source: &[Color]) {
    target.copy_from_slice(source);
}
