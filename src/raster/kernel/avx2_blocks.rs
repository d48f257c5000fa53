//! The kernels that scale a small rectangle of pixels, in AVX2's 256-bit vectors.
//!
//! They go down a column of vectors at a time, so that its lanes are worked out only once. The last
//! column overlaps the one before it, which does no harm: both give the shared pixels one value.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::avx2::{eight_at, mix, mix_factors};
use super::scalar;
use crate::raster::bitmap::{BitmapMut, BitmapRef};
use crate::raster::color::Color;

const LANES: usize = 8;

/// Where each column of vectors starts, in a row that has at least one.
#[inline(always)]
fn column_starts(width: usize) -> impl Iterator<Item = usize> {
    (0..width).step_by(LANES).map(move |x| x.min(width - LANES))
}

#[inline(always)]
fn store(memory: &mut [Color], at: usize, pixels: __m256i) {
    memory[at..at + LANES].copy_from_slice(&cast::<_, [Color; LANES]>(pixels));
}

#[target_feature(enable = "avx2")]
pub(super) fn stretch_block(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    columns: &[u32],
    rows: &[u32],
) {
    let is_enlarged = |x: usize| columns[x + LANES - 1] - columns[x] < LANES as u32;
    if columns.len() < LANES || !column_starts(columns.len()).all(is_enlarged) {
        scalar::stretch_block(target, source, columns, rows);
        return;
    }
    let target_stride = target.stride();
    let target = target.memory_mut();
    for x in column_starts(columns.len()) {
        let lanes = _mm256_sub_epi32(eight_at(columns, x), _mm256_set1_epi32(columns[x] as i32));
        let from_first = &source.memory()[columns[x] as usize..];
        for (y, &row) in rows.iter().enumerate() {
            let neighbours = eight_at(from_first, row as usize * source.stride());
            store(target, y * target_stride + x, _mm256_permutevar8x32_epi32(neighbours, lanes));
        }
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn stretch_block_mixed(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    columns: &[u32],
    shares: &[u32],
) {
    let is_enlarged = |x: usize| columns[x + LANES - 1] - columns[x] < LANES as u32;
    if columns.len() < LANES || !column_starts(columns.len()).all(is_enlarged) {
        scalar::stretch_block_mixed(target, source, columns, shares);
        return;
    }
    let height = target.size().height as usize;
    let target_stride = target.stride();
    let target = target.memory_mut();
    for x in column_starts(columns.len()) {
        let lanes = _mm256_sub_epi32(eight_at(columns, x), _mm256_set1_epi32(columns[x] as i32));
        let factors = mix_factors(eight_at(shares, x));
        let from_first = &source.memory()[columns[x] as usize..];
        for y in 0..height {
            let nine = &from_first[y * source.stride()..][..LANES + 1];
            let own = _mm256_permutevar8x32_epi32(eight_at(nine, 0), lanes);
            let next = _mm256_permutevar8x32_epi32(eight_at(nine, 1), lanes);
            store(target, y * target_stride + x, mix(own, next, factors));
        }
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn mix_block(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    rows: &[u32],
    shares: &[u32],
) {
    let width = target.size().width as usize;
    if width < LANES {
        scalar::mix_block(target, source, rows, shares);
        return;
    }
    let target_stride = target.stride();
    let target = target.memory_mut();
    for x in column_starts(width) {
        for (y, (&row, &share)) in rows.iter().zip(shares).enumerate() {
            let at = row as usize * source.stride() + x;
            let upper = eight_at(source.memory(), at);
            let lower = eight_at(source.memory(), at + source.stride());
            store(
                target,
                y * target_stride + x,
                mix(upper, lower, mix_factors(_mm256_set1_epi32(share as i32))),
            );
        }
    }
}
