//! The kernels that scale a small rectangle of pixels, in AVX-512's vectors.
//!
//! They go down a column of vectors at a time, so that its lanes are worked out only once.

use std::arch::x86_64::*;

use super::avx512::{mix, mix_factors, sixteen_at};
use super::scalar;
use crate::raster::bitmap::{BitmapMut, BitmapRef};
use crate::raster::color::Color;

const LANES: usize = 16;

/// Sets the pixels of the column of vectors that starts at `x`, a row at a time.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
#[inline]
fn fill_column(target: &mut BitmapMut<'_, Color>, x: usize, rows: impl Iterator<Item = __m512i>) {
    let width = target.size().width as usize;
    assert!(x < width);
    let in_row = u16::MAX >> (LANES - (width - x).min(LANES));
    let height = target.size().height as usize;
    let stride = target.stride();
    let memory = target.memory_mut().as_mut_ptr();
    for (y, pixels) in (0..height).zip(rows) {
        // SAFETY: the bitmap has row `y`, and the mask keeps within its width.
        unsafe { _mm512_mask_storeu_epi32(memory.add(y * stride + x).cast(), in_row, pixels) };
    }
}

/// The source's columns for the column of vectors at `x`, less the first. There are none if they
/// are too far apart to come from one vector.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
#[inline]
fn lanes_at(columns: &[u32], x: usize) -> Option<__m512i> {
    let last = columns[(x + LANES).min(columns.len()) - 1];
    if last - columns[x] >= LANES as u32 {
        return None;
    }
    Some(_mm512_sub_epi32(sixteen_at(columns, x), _mm512_set1_epi32(columns[x] as i32)))
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn stretch_block(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    columns: &[u32],
    rows: &[u32],
) {
    for x in (0..columns.len()).step_by(LANES) {
        let Some(lanes) = lanes_at(columns, x) else {
            scalar::stretch_block(target, source, columns, rows);
            return;
        };
        let from_first = &source.memory()[columns[x] as usize..];
        let stretch = |&row: &u32| {
            _mm512_permutexvar_epi32(lanes, sixteen_at(from_first, row as usize * source.stride()))
        };
        fill_column(&mut target, x, rows.iter().map(stretch));
    }
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn stretch_block_mixed(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    columns: &[u32],
    shares: &[u32],
) {
    for x in (0..columns.len()).step_by(LANES) {
        let Some(lanes) = lanes_at(columns, x) else {
            scalar::stretch_block_mixed(target, source, columns, shares);
            return;
        };
        let factors = mix_factors(sixteen_at(shares, x));
        let from_first = &source.memory()[columns[x] as usize..];
        let stretch = |y: usize| {
            let at = y * source.stride();
            let own = _mm512_permutexvar_epi32(lanes, sixteen_at(from_first, at));
            let next = _mm512_permutexvar_epi32(lanes, sixteen_at(from_first, at + 1));
            mix(own, next, factors)
        };
        fill_column(&mut target, x, (0..).map(stretch));
    }
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn mix_block(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    rows: &[u32],
    shares: &[u32],
) {
    for x in (0..target.size().width as usize).step_by(LANES) {
        let mix_row = |(&row, &share): (&u32, &u32)| {
            let at = row as usize * source.stride() + x;
            let upper = sixteen_at(source.memory(), at);
            let lower = sixteen_at(source.memory(), at + source.stride());
            mix(upper, lower, mix_factors(_mm512_set1_epi32(share as i32)))
        };
        fill_column(&mut target, x, rows.iter().zip(shares).map(mix_row));
    }
}
