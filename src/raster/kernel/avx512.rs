//! The kernels in 512-bit vectors, with masks for the ends of rows.

use std::arch::x86_64::*;
use std::ops::Range;

use bytemuck::cast;

pub(super) use super::avx2::{add_weighted, blend_row, gather_sums, prefetch, stream_row};
use super::{avx2, scalar};
use crate::geom::Size;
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
    let mut planes = [[_mm_setzero_si128(); 16]; 4];
    let by_channel: __m512i = cast(const { transposed::<64>(4) });
    for (place, &sixteen) in palette.colors().as_chunks::<16>().0.iter().enumerate() {
        let channels: [__m128i; 4] = cast(_mm512_permutexvar_epi8(by_channel, cast(sixteen)));
        planes.iter_mut().zip(channels).for_each(|(plane, channel)| plane[place] = channel);
    }
    let [blue, green, red, alphas]: [[__m512i; 4]; 4] = cast(planes);
    if cast::<_, [u8; 256]>(alphas) != [u8::MAX; 256] {
        return look_up(target, source, palette);
    }
    let alpha = _mm512_set1_epi8(-1);
    // Unpacking works within 128-bit lanes, so groups of four indices are transposed beforehand.
    let transpose = _mm512_cvtepu8_epi32(cast(const { transposed::<16>(4) }));
    for (target, source) in target.rows_mut().zip(source.rows()) {
        let (targets, target_rest) = target.as_chunks_mut::<64>();
        let (sources, source_rest) = source.as_chunks::<64>();
        for (target, &indices) in targets.iter_mut().zip(sources) {
            let indices = _mm512_permutexvar_epi32(transpose, cast(indices));
            let in_upper_half = _mm512_movepi8_mask(indices);
            let channel = |table: &[__m512i; 4]| {
                // The first permute leaves the upper half's indices in place for the second.
                let lower =
                    _mm512_mask2_permutex2var_epi8(table[0], indices, !in_upper_half, table[1]);
                _mm512_mask2_permutex2var_epi8(table[2], lower, in_upper_half, table[3])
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

/// The numbers below `N`, written in rows of `columns` and read by column.
const fn transposed<const N: usize>(columns: usize) -> [u8; N] {
    let (mut order, rows, mut at) = ([0; N], N / columns, 0);
    while at < N {
        order[at] = (at % rows * columns + at / rows) as u8;
        at += 1;
    }
    order
}

/// Works 32 pixels at a time: sprites and tiles are seldom wider, and a longer store would cross
/// a cache line more often.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn copy_keyed_indices(mut target: BitmapMut<'_, u8>, source: BitmapRef<'_, u8>) {
    let Size { width, height, .. } = source.bounds().intersect(target.bounds()).size();
    let ((over, over_stride), (under, under_stride)) = (source.raw(), target.raw_mut());
    for x in (0..width as usize).step_by(32) {
        let in_row = u32::MAX >> (32 - (width as usize - x).min(32));
        for y in 0..height as usize {
            // SAFETY: both bitmaps have row `y`, at least `width` long, and the masks keep within that.
            unsafe {
                let over =
                    _mm256_maskz_loadu_epi8(in_row, over.as_ptr().add(y * over_stride + x).cast());
                let shown = _mm256_test_epi8_mask(over, over);
                _mm256_mask_storeu_epi8(
                    under.as_mut_ptr().add(y * under_stride + x).cast(),
                    shown,
                    over,
                );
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

/// The sixteen pixels from `first` on, with zeros past the end.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
#[inline]
fn sixteen_at(row: &[Color], first: u32) -> __m512i {
    let first = first as usize;
    if let Some(sixteen) = row.get(first..first + 16) {
        // SAFETY: they are all there.
        return unsafe { _mm512_loadu_si512(sixteen.as_ptr().cast()) };
    }
    let rest = row.get(first..).unwrap_or_default();
    // SAFETY: the mask has a bit for each pixel that is there.
    unsafe { _mm512_maskz_loadu_epi32((1 << rest.len()) - 1, rest.as_ptr().cast()) }
}

/// Each of `columns`, less the first.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
#[inline]
fn from_first(columns: &[u32; 16]) -> __m512i {
    // SAFETY: they are one vector. A cast would be compiled to a load for each part that is also read alone.
    let all = unsafe { _mm512_loadu_si512(columns.as_ptr().cast()) };
    _mm512_sub_epi32(all, _mm512_set1_epi32(columns[0] as i32))
}

/// Makes sixteen pixels with one permute wherever they come from 32 neighbours.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn stretch(target: &mut [Color], source: &[Color], columns: &[u32]) {
    let (targets, target_rest) = target.as_chunks_mut::<16>();
    let (groups, columns_rest) = columns.as_chunks::<16>();
    for (target, group) in targets.iter_mut().zip(groups) {
        let first = group[0];
        let (lanes, low) = (from_first(group), sixteen_at(source, first));
        match group[15] - first {
            ..16 => *target = cast(_mm512_permutexvar_epi32(lanes, low)),
            16..32 => {
                *target =
                    cast(_mm512_permutex2var_epi32(low, lanes, sixteen_at(source, first + 16)))
            }
            _ => scalar::stretch(target, source, group),
        }
    }
    scalar::stretch(target_rest, source, columns_rest);
}

/// `Color::mixed` for sixteen pixels, with each share in both halves of its lane.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
#[inline]
fn mix(from: __m512i, to: __m512i, shares: __m512i) -> __m512i {
    let sum = |from, to| {
        _mm512_add_epi16(
            _mm512_mullo_epi16(_mm512_sub_epi16(to, from), shares),
            _mm512_or_si512(_mm512_slli_epi16::<8>(from), _mm512_set1_epi16(128)),
        )
    };
    let lanes = _mm512_set1_epi16(255);
    let even = sum(_mm512_and_si512(from, lanes), _mm512_and_si512(to, lanes));
    let odd = sum(_mm512_srli_epi16::<8>(from), _mm512_srli_epi16::<8>(to));
    _mm512_or_si512(_mm512_srli_epi16::<8>(even), _mm512_andnot_si512(lanes, odd))
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn mix_rows(target: &mut [Color], upper: &[Color], lower: &[Color], share: u32) {
    let (targets, target_rest) = target.as_chunks_mut::<16>();
    let ((uppers, upper_rest), (lowers, lower_rest)) =
        (upper.as_chunks::<16>(), lower.as_chunks::<16>());
    for ((target, &upper), &lower) in targets.iter_mut().zip(uppers).zip(lowers) {
        *target = cast(mix(cast(upper), cast(lower), _mm512_set1_epi16(share as i16)));
    }
    avx2::mix_rows(target_rest, upper_rest, lower_rest, share);
}

/// Only for growing, where sixteen pixels always come from seventeen neighbours.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn stretch_mixed(
    target: &mut [Color],
    source: &[Color],
    columns: &[u32],
    shares: &[u32],
) {
    let (targets, target_rest) = target.as_chunks_mut::<16>();
    let ((groups, columns_rest), (share_groups, shares_rest)) =
        (columns.as_chunks::<16>(), shares.as_chunks::<16>());
    for ((target, group), shares) in targets.iter_mut().zip(groups).zip(share_groups) {
        let first = group[0];
        if group[15] - first >= 16 || group[15] as usize + 1 >= source.len() {
            avx2::stretch_mixed(target, source, group, shares);
            continue;
        }
        let lanes = from_first(group);
        let own = _mm512_permutexvar_epi32(lanes, sixteen_at(source, first));
        let next = _mm512_permutexvar_epi32(lanes, sixteen_at(source, first + 1));
        *target = cast(mix(
            own,
            next,
            _mm512_or_si512(cast(*shares), _mm512_slli_epi32::<16>(cast(*shares))),
        ));
    }
    avx2::stretch_mixed(target_rest, source, columns_rest, shares_rest);
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn add_row(target: &mut [Color], source: &[Color]) {
    let (targets, target_rest) = target.as_chunks_mut::<16>();
    let (sources, source_rest) = source.as_chunks::<16>();
    let lanes = _mm512_set1_epi16(255);
    for (target, &source) in targets.iter_mut().zip(sources) {
        let (under, over): (__m512i, __m512i) = (cast(*target), cast(source));
        let alpha = _mm512_srli_epi32::<24>(over);
        let rest = _mm512_xor_si512(_mm512_or_si512(alpha, _mm512_slli_epi32::<16>(alpha)), lanes);
        let fade = |under| {
            _mm512_mulhi_epu16(
                _mm512_add_epi16(_mm512_mullo_epi16(under, rest), _mm512_set1_epi16(128)),
                _mm512_set1_epi16(257),
            )
        };
        let (even, odd) =
            (fade(_mm512_and_si512(under, lanes)), fade(_mm512_srli_epi16::<8>(under)));
        *target = cast(_mm512_adds_epu8(over, _mm512_or_si512(even, _mm512_slli_epi16::<8>(odd))));
    }
    avx2::add_row(target_rest, source_rest);
}

// The rest are the plain loops, which the compiler widens.

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn join_rows(target: &mut [Color], tiles: &[&[Color]], row: Range<usize>, skip: usize) {
    scalar::join_rows(target, tiles, row, skip);
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn fill_row(row: &mut [Color], color: Color) {
    scalar::fill_row(row, color);
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn alpha_range(row: &[Color]) -> [u8; 2] {
    scalar::alpha_range(row)
}
