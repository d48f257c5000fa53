//! The kernels, which are the inner loops of drawing, in the 128-bit vectors of NEON and of
//! WebAssembly. The `wide` crate spells each operation for both.
//!
//! `dispatch.rs` says what each kernel does. Each gives the same bytes as its plain version in
//! `scalar.rs`.

use bytemuck::{Pod, cast};
use wide::{i16x8, u8x16, u16x8, u32x4};

use super::chunks::{chunks, chunks_mut};
use super::mixed_rows::MixedRows;
use super::scalar;
// These have nothing to gain, or the compiler makes vectors of them by itself.
pub(super) use super::scalar::{
    alpha_range, copy_colors, fill, fill_row, group_covers, join_rows, look_up, prefetch,
    prefetch_area, prefetch_groups, stream_row,
};
use super::sums::{ColumnTaps, MEAN_ROUNDING, MEAN_SHIFT, Sums};
use crate::raster::bitmap::{BitmapMut, BitmapRef};
use crate::raster::color::Color;

type Four = [Color; 4];

const LOW_BYTES: u16x8 = u16x8::splat(0xff);

pub(super) fn copy_keyed_indices(mut target: BitmapMut<'_, u8>, source: BitmapRef<'_, u8>) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        let target = chunks_mut::<_, 16>(target);
        let source = chunks::<_, 16>(source);
        for (under, &over) in target.groups.iter_mut().zip(source.groups) {
            let over = u8x16::from(over);
            *under = cast(over.simd_eq(u8x16::ZERO).bitselect(cast(*under), over));
        }
        scalar::copy_keyed_row(target.rest, source.rest);
    }
}

pub(super) fn copy_keyed_colors(mut target: BitmapMut<'_, Color>, source: BitmapRef<'_, Color>) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        let target = chunks_mut::<_, 4>(target);
        let source = chunks::<_, 4>(source);
        for (under, &over) in target.groups.iter_mut().zip(source.groups) {
            *under = cast(alphas(over).simd_eq(u32x4::ZERO).bitselect(cast(*under), cast(over)));
        }
        scalar::copy_keyed_row(target.rest, source.rest);
    }
}

#[inline(always)]
fn alphas(pixels: Four) -> u32x4 {
    cast::<_, u32x4>(pixels) >> 24
}

/// Puts the low half of each lane in its high half too.
#[inline(always)]
fn doubled(values: u32x4) -> u16x8 {
    cast(values | values << 16)
}

/// The first and third byte of each pixel, and the second and fourth, in 16 bits each.
#[inline(always)]
fn split(pixels: Four) -> [u16x8; 2] {
    let halves: u16x8 = cast(pixels);
    [halves & LOW_BYTES, halves >> 8]
}

/// Divides each lane by 255, to the nearest whole number.
#[inline(always)]
fn rounded_255th(products: u16x8) -> u16x8 {
    let raised = products + u16x8::splat(128);
    (raised + (raised >> 8)) >> 8
}

pub(super) fn blend_row(target: &mut [Color], source: &[Color]) {
    let target = chunks_mut::<_, 4>(target);
    let source = chunks::<_, 4>(source);
    let opaque = u32x4::splat(255);
    for (under, over) in target.groups.iter_mut().zip(source.groups) {
        let alpha = alphas(*over);
        let is_opaque = alpha.simd_eq(opaque);
        if (is_opaque | alpha.simd_eq(u32x4::ZERO)).all() {
            *under = cast(is_opaque.bitselect(cast(*over), cast(*under)));
        } else if alphas(*under).simd_eq(opaque).all() {
            let share = doubled(alpha);
            let mix = |half: usize| {
                rounded_255th(
                    split(*over)[half] * share + split(*under)[half] * (share ^ LOW_BYTES),
                )
            };
            *under = cast(cast::<_, u32x4>(mix(0) | mix(1) << 8) | opaque << 24);
        } else {
            scalar::blend_row(under, over);
        }
    }
    scalar::blend_row(target.rest, source.rest);
}

#[inline(always)]
pub(super) fn add_row(target: &mut [Color], source: &[Color]) {
    let target = chunks_mut::<_, 4>(target);
    let source = chunks::<_, 4>(source);
    for (under, &over) in target.groups.iter_mut().zip(source.groups) {
        let rest = doubled(alphas(over)) ^ LOW_BYTES;
        let [even, odd] = split(*under);
        let faded: u8x16 = cast(rounded_255th(even * rest) | rounded_255th(odd * rest) << 8);
        *under = cast(faded.saturating_add(cast(over)));
    }
    scalar::add_row(target.rest, source.rest);
}

pub(super) fn lay_groups(target: &mut [Color], source: &[Color], copied: u64, added: u64) {
    scalar::lay_groups_with(target, source, copied, added, |target, source| {
        add_row(target, source)
    });
}

/// Each pixel's share in both halves of its lane, in 32768ths. They are negated, since a whole share
/// fits 16 bits only so.
#[inline(always)]
fn mix_factors(shares: u32x4) -> i16x8 {
    cast::<_, i16x8>(doubled(shares)) * i16x8::splat(-128)
}

/// `Color::mixed` for four pixels.
#[inline(always)]
fn mix(from: Four, to: Four, factors: i16x8) -> Four {
    let step = |half: usize| {
        cast::<_, i16x8>(split(from)[half] - split(to)[half]).mul_scale_round(factors)
    };
    // Each byte stays in range, so nothing carries into its neighbour.
    cast(cast::<_, i16x8>(from) + step(0) + (step(1) << 8))
}

pub(super) fn mix_rows(target: &mut [Color], upper: &[Color], lower: &[Color], share: u32) {
    let target = chunks_mut::<_, 4>(target);
    let upper = chunks::<_, 4>(upper);
    let lower = chunks::<_, 4>(lower);
    let factors = mix_factors(u32x4::splat(share));
    for ((target, &upper), &lower) in target.groups.iter_mut().zip(upper.groups).zip(lower.groups) {
        *target = mix(upper, lower, factors);
    }
    scalar::mix_rows(target.rest, upper.rest, lower.rest, share);
}

/// The four 32-bit values from `first` on.
#[inline(always)]
fn four_at<T: Pod, Vector: Pod>(values: &[T], first: usize) -> Vector {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values[first..first + 4]))
}

/// The bytes that make the pixels at `columns`, out of four neighbours from the first on.
#[inline(always)]
fn byte_lanes(columns: &[u32; 4]) -> u8x16 {
    let lanes = u32x4::from(*columns) - u32x4::splat(columns[0]);
    cast(doubled(lanes) * u16x8::splat(0x0404) + cast::<_, u16x8>(u32x4::splat(0x0302_0100)))
}

#[inline(always)]
pub(super) fn stretch(target: &mut [Color], source: &[Color], columns: &[u32]) {
    let target = chunks_mut::<_, 4>(target);
    let columns = chunks::<_, 4>(columns);
    for (target, group) in target.groups.iter_mut().zip(columns.groups) {
        let first = group[0] as usize;
        if group[3] - group[0] < 4 && first + 4 <= source.len() {
            *target = cast(four_at::<_, u8x16>(source, first).shuffle_zeroing(byte_lanes(group)));
        } else {
            scalar::stretch(target, source, group);
        }
    }
    scalar::stretch(target.rest, source, columns.rest);
}

/// Four pixels of a [`stretch_mixed`]. When enlarging, they come from five neighbours.
#[inline(always)]
fn stretched_four(source: &[Color], columns: &[u32; 4], shares: &[u32; 4]) -> Four {
    let first = columns[0] as usize;
    if let Some(five) = source.get(first..first + 5)
        && columns[3] - columns[0] < 4
    {
        let lanes = byte_lanes(columns);
        let pick = |start| cast(four_at::<_, u8x16>(five, start).shuffle_zeroing(lanes));
        return mix(pick(0), pick(1), mix_factors(u32x4::from(*shares)));
    }
    scalar::stretched_group(source, columns, shares)
}

pub(super) fn stretch_mixed(
    target: &mut [Color],
    source: &[Color],
    columns: &[u32],
    shares: &[u32],
) {
    scalar::stretch_mixed_with(target, source, columns, shares, |columns, shares| {
        stretched_four(source, columns, shares)
    });
}

pub(super) fn stretch_and_mix(
    target: &mut [Color],
    rows: MixedRows<'_>,
    source: &[Color],
    columns: &[u32],
    shares: &[u32],
) {
    let factors = mix_factors(u32x4::splat(rows.lower_share));
    let stretch = |columns: &_, shares: &_| stretched_four(source, columns, shares);
    let mix_down = |upper, lower| mix(upper, lower, factors);
    scalar::stretch_and_mix_with(target, rows, source, columns, shares, stretch, mix_down);
}

pub(super) fn stretch_block(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    columns: &[u32],
    rows: &[u32],
) {
    for (target, &row) in target.rows_mut().zip(rows) {
        stretch(target, source.row(row as i32), &columns[..target.len()]);
    }
}

pub(super) fn stretch_block_mixed(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    columns: &[u32],
    shares: &[u32],
) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        stretch_mixed(target, source, &columns[..target.len()], &shares[..target.len()]);
    }
}

pub(super) fn mix_block(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    rows: &[u32],
    shares: &[u32],
) {
    for ((target, &row), &share) in target.rows_mut().zip(rows).zip(shares) {
        let row_at = |row: u32| &source.row(row as i32)[..target.len()];
        let [upper, lower] = [row, row + 1].map(row_at);
        mix_rows(target, upper, lower, share);
    }
}

pub(super) fn add_weighted(sums: &mut Sums, source: &[Color], weight: u16, is_first: bool) {
    // With the weight in two bytes, every product fits 16 bits.
    let [high, low] = weight.to_be_bytes().map(|byte| u16x8::splat(byte.into()));
    let weighted = |channels: u16x8| channels * high + ((channels * low) >> 8);
    let source = chunks::<_, 4>(source);
    let even_sums: &mut [u16x8] = bytemuck::cast_slice_mut(sums.even.as_mut());
    let odd_sums: &mut [u16x8] = bytemuck::cast_slice_mut(sums.odd.as_mut());
    for ((even_sum, odd_sum), &pixels) in even_sums.iter_mut().zip(odd_sums).zip(source.groups) {
        let [even, odd] = split(pixels);
        let even = weighted(even);
        let odd = weighted(odd);
        *even_sum = if is_first { even } else { *even_sum + even };
        *odd_sum = if is_first { odd } else { *odd_sum + odd };
    }
    scalar::add_weighted_from(4 * source.groups.len(), sums, source.rest, weight, is_first);
}

/// Each pixel's taps are neighbours, so four of them are one load. Four such loads are then turned
/// into one vector for each tap.
pub(super) fn gather_sums(target: &mut [Color], sums: &Sums, taps: ColumnTaps<'_>) {
    let groups = chunks_mut::<_, 4>(target).groups;
    for (group, (pixels, firsts)) in
        groups.iter_mut().zip(chunks::<_, 4>(taps.first).groups).enumerate()
    {
        let mut even = u16x8::splat(MEAN_ROUNDING);
        let mut odd = even;
        for first_tap in (0..taps.count).step_by(4) {
            let even_taps = four_taps(sums.even.as_ref(), firsts, first_tap);
            let odd_taps = four_taps(sums.odd.as_ref(), firsts, first_tap);
            for tap in 0..(taps.count - first_tap).min(4) {
                let weights = four_at(taps.weights, (first_tap + tap) * taps.stride + 4 * group);
                even += even_taps[tap].mul_keep_high(weights);
                odd += odd_taps[tap].mul_keep_high(weights);
            }
        }
        *pixels = cast(even >> MEAN_SHIFT | odd >> MEAN_SHIFT << 8);
    }
    scalar::gather_sums_from(4 * groups.len(), target, sums, taps);
}

/// Four taps from `first_tap` on, each for the four pixels whose taps start at `firsts`.
#[inline(always)]
fn four_taps(sums: &[[u16; 2]], firsts: &[u32; 4], first_tap: usize) -> [u16x8; 4] {
    let of_pixel = |pixel: usize| four_at(sums, firsts[pixel] as usize + first_tap);
    cast(u32x4::transpose([of_pixel(0), of_pixel(1), of_pixel(2), of_pixel(3)]))
}
