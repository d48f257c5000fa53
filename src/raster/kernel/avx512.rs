//! The kernels in 512-bit vectors, with masks for the ends of rows.

use std::arch::x86_64::*;
use std::array;
use std::ops::Range;

use bytemuck::cast;

pub(super) use super::avx2::{
    add_row, add_weighted, blend_row, gather_sums, mix_rows, stretch_mixed,
};
use super::scalar;
use crate::raster::{BitmapMut, BitmapRef, Color, Palette};

/// Holds the palette in sixteen registers. A permute serves an index's low five bits, and blends
/// serve the other three.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn look_up(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, u8>,
    palette: &Palette,
) {
    let table: [__m512i; 16] = cast(*palette.colors());
    for (target, source) in target.rows_mut().zip(source.rows()) {
        let (targets, target_rest) = target.as_chunks_mut::<16>();
        let (sources, source_rest) = source.as_chunks::<16>();
        for (target, &indices) in targets.iter_mut().zip(sources) {
            let indices = _mm512_cvtepu8_epi32(cast(indices));
            let has_bit = |bit| _mm512_test_epi32_mask(indices, _mm512_set1_epi32(bit));
            let of_32 = |at: usize| _mm512_permutex2var_epi32(table[at], indices, table[at + 1]);
            let of_64 = |at| _mm512_mask_blend_epi32(has_bit(32), of_32(at), of_32(at + 2));
            let of_128 = |at| _mm512_mask_blend_epi32(has_bit(64), of_64(at), of_64(at + 4));
            *target = cast(_mm512_mask_blend_epi32(has_bit(128), of_128(0), of_128(8)));
        }
        scalar::look_up_row(target_rest, source_rest, palette);
    }
}

/// Looks up 64 pixels at once in each of the blue, green and red planes of an opaque palette.
#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi")]
pub(super) fn look_up_by_bytes(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, u8>,
    palette: &Palette,
) {
    let plane = |byte: u32| -> [__m512i; 4] {
        let colors: [__m512i; 16] = cast(*palette.colors());
        let shift = _mm_cvtsi32_si128(8 * byte as i32);
        cast(colors.map(|sixteen| _mm512_cvtepi32_epi8(_mm512_srl_epi32(sixteen, shift))))
    };
    let (blue, green, red) = (plane(0), plane(1), plane(2));
    if cast::<_, [u8; 256]>(plane(3)) != [u8::MAX; 256] {
        return look_up(target, source, palette);
    }
    let alpha = _mm512_set1_epi8(-1);
    // Unpacking works within 128-bit lanes, so groups of four indices are transposed beforehand.
    let transpose: __m512i =
        cast(array::from_fn::<u32, 16, _>(|group| (group % 4 * 4 + group / 4) as u32));
    for (target, source) in target.rows_mut().zip(source.rows()) {
        let (targets, target_rest) = target.as_chunks_mut::<64>();
        let (sources, source_rest) = source.as_chunks::<64>();
        for (target, &indices) in targets.iter_mut().zip(sources) {
            let indices = _mm512_permutexvar_epi32(transpose, cast(indices));
            let in_upper_half = _mm512_movepi8_mask(indices);
            let channel = |table: &[__m512i; 4]| {
                let lower = _mm512_permutex2var_epi8(table[0], indices, table[1]);
                let upper = _mm512_permutex2var_epi8(table[2], indices, table[3]);
                _mm512_mask_blend_epi8(in_upper_half, lower, upper)
            };
            let (blue, green, red) = (channel(&blue), channel(&green), channel(&red));
            let first = (_mm512_unpacklo_epi8(blue, green), _mm512_unpacklo_epi8(red, alpha));
            let second = (_mm512_unpackhi_epi8(blue, green), _mm512_unpackhi_epi8(red, alpha));
            *target = cast([
                _mm512_unpacklo_epi16(first.0, first.1),
                _mm512_unpackhi_epi16(first.0, first.1),
                _mm512_unpacklo_epi16(second.0, second.1),
                _mm512_unpackhi_epi16(second.0, second.1),
            ]);
        }
        scalar::look_up_row(target_rest, source_rest, palette);
    }
}

/// Works 32 pixels at a time: sprites and tiles are seldom wider, and a longer store would cross
/// a cache line more often.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn copy_keyed_indices(mut target: BitmapMut<'_, u8>, source: BitmapRef<'_, u8>) {
    let width = source.size().width.min(target.size().width) as usize;
    for x in (0..width).step_by(32) {
        let in_row = u32::MAX >> (32 - (width - x).min(32));
        for (target, source) in target.rows_mut().zip(source.rows()) {
            // SAFETY: both rows are at least `width` long, and the masks keep within that.
            unsafe {
                let over = _mm256_maskz_loadu_epi8(in_row, source.as_ptr().add(x).cast());
                let shown = _mm256_test_epi8_mask(over, over);
                _mm256_mask_storeu_epi8(target.as_mut_ptr().add(x).cast(), shown, over);
            }
        }
    }
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn copy_keyed_colors(mut target: BitmapMut<'_, Color>, source: BitmapRef<'_, Color>) {
    let width = source.size().width.min(target.size().width) as usize;
    let alpha = _mm512_set1_epi32(cast(Color::BLACK));
    for (target, source) in target.rows_mut().zip(source.rows()) {
        for x in (0..width).step_by(16) {
            let in_row = u16::MAX >> (16 - (width - x).min(16));
            // SAFETY: both rows are at least `width` long, and the masks keep within that.
            unsafe {
                let over = _mm512_maskz_loadu_epi32(in_row, source.as_ptr().add(x).cast());
                let shown = _mm512_test_epi32_mask(over, alpha);
                _mm512_mask_storeu_epi32(target.as_mut_ptr().add(x).cast(), shown, over);
            }
        }
    }
}

/// Makes sixteen pixels with one permute wherever they come from 32 neighbours.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn stretch(target: &mut [Color], source: &[Color], columns: &[u32]) {
    let (targets, target_rest) = target.as_chunks_mut::<16>();
    let (groups, columns_rest) = columns.as_chunks::<16>();
    for (target, group) in targets.iter_mut().zip(groups) {
        let first = group[0];
        match source[first as usize..].first_chunk::<32>() {
            Some(&neighbours) if group[15] - first < 32 => {
                let [low, high]: [__m512i; 2] = cast(neighbours);
                let lanes = _mm512_sub_epi32(cast(*group), _mm512_set1_epi32(first as i32));
                *target = cast(_mm512_permutex2var_epi32(low, lanes, high));
            }
            _ => scalar::stretch(target, source, group),
        }
    }
    scalar::stretch(target_rest, source, columns_rest);
}

/// The plain loop, with wider moves.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn join_rows(target: &mut [Color], tiles: &[&[Color]], row: Range<usize>, skip: usize) {
    scalar::join_rows(target, tiles, row, skip);
}
