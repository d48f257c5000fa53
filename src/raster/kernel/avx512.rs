//! The kernels, which are the inner loops of drawing, in AVX-512's vectors, with masks for the ends
//! of rows.
//!
//! `dispatch.rs` says what each kernel does. Each gives the same bytes as its plain version in
//! `scalar.rs`. A keyed copy skips the transparent pixels: index 0, or a colour whose alpha is 0.

use std::arch::x86_64::*;
use std::ops::Range;

use bytemuck::{Pod, cast};

pub(super) use super::avx2::{blend_row, prefetch, prefetch_area, prefetch_groups, stream_row};
use super::chunks::{chunks, chunks_mut};
use super::groups::{GROUP, GroupCovers};
use super::mixed_rows::MixedRows;
use super::sums::{ColumnTaps, MEAN_ROUNDING, MEAN_SHIFT, Sums};
use super::{avx2, scalar};
use crate::geom::Size;
use crate::raster::bitmap::{BitmapMut, BitmapRef};
use crate::raster::color::Color;
use crate::raster::palette::Palette;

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
        let target = chunks_mut::<_, 16>(target);
        let source = chunks::<_, 16>(source);
        for (target, &indices) in target.groups.iter_mut().zip(source.groups) {
            let indices = _mm512_cvtepu8_epi32(cast(indices));
            let has_bit = |bit| _mm512_test_epi32_mask(indices, _mm512_set1_epi32(bit));
            let of_32 = |at: usize| _mm512_permutex2var_epi32(table[at], indices, table[at + 1]);
            let of_64 = |at| _mm512_mask_blend_epi32(has_bit(32), of_32(at), of_32(at + 2));
            let of_128 = |at| _mm512_mask_blend_epi32(has_bit(64), of_64(at), of_64(at + 4));
            *target = cast(_mm512_mask_blend_epi32(has_bit(128), of_128(0), of_128(8)));
        }
        scalar::look_up_row(target.rest, source.rest, palette);
    }
}

/// Splits an opaque palette into planes, a table of bytes for each channel, and looks up 64 pixels
/// at once in each of blue, green and red.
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
        for (plane, channel) in planes.iter_mut().zip(channels) {
            plane[place] = channel;
        }
    }
    let [blue, green, red, alphas]: [[__m512i; 4]; 4] = cast(planes);
    if cast::<_, [u8; 256]>(alphas) != [u8::MAX; 256] {
        look_up(target, source, palette);
        return;
    }
    let alpha = _mm512_set1_epi8(-1);
    // Unpacking works within 128-bit lanes, so groups of four indices are transposed beforehand.
    let transpose = _mm512_cvtepu8_epi32(cast(const { transposed::<16>(4) }));
    for (target, source) in target.rows_mut().zip(source.rows()) {
        let target = chunks_mut::<_, 64>(target);
        let source = chunks::<_, 64>(source);
        for (target, &indices) in target.groups.iter_mut().zip(source.groups) {
            let indices = _mm512_permutexvar_epi32(transpose, cast(indices));
            let in_upper_half = _mm512_movepi8_mask(indices);
            let channel = |table: &[__m512i; 4]| {
                // The first permute leaves the upper half's indices in place for the second.
                let lower =
                    _mm512_mask2_permutex2var_epi8(table[0], indices, !in_upper_half, table[1]);
                _mm512_mask2_permutex2var_epi8(table[2], lower, in_upper_half, table[3])
            };
            let blue = channel(&blue);
            let green = channel(&green);
            let red = channel(&red);
            let low_blue_green = _mm512_unpacklo_epi8(blue, green);
            let low_red_alpha = _mm512_unpacklo_epi8(red, alpha);
            let high_blue_green = _mm512_unpackhi_epi8(blue, green);
            let high_red_alpha = _mm512_unpackhi_epi8(red, alpha);
            *target = cast([
                _mm512_unpacklo_epi16(low_blue_green, low_red_alpha),
                _mm512_unpackhi_epi16(low_blue_green, low_red_alpha),
                _mm512_unpacklo_epi16(high_blue_green, high_red_alpha),
                _mm512_unpackhi_epi16(high_blue_green, high_red_alpha),
            ]);
        }
        scalar::look_up_row(target.rest, source.rest, palette);
    }
}

/// The numbers below `N`, written in rows of `columns` and read by column.
const fn transposed<const N: usize>(columns: usize) -> [u8; N] {
    let rows = N / columns;
    let mut order = [0; N];
    let mut at = 0;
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
    let over_stride = source.stride();
    let under_stride = target.stride();
    let over = source.memory();
    let under = target.memory_mut();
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
pub(super) fn copy_keyed_colors(target: BitmapMut<'_, Color>, source: BitmapRef<'_, Color>) {
    let alpha = _mm512_set1_epi32(cast(Color::BLACK));
    copy_chosen(target, source, |pixels| _mm512_test_epi32_mask(pixels, alpha));
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn copy_colors(target: BitmapMut<'_, Color>, source: BitmapRef<'_, Color>) {
    copy_chosen(target, source, |_| u16::MAX);
}

/// Copies the pixels that `choose` gives a bit, out of each sixteen.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
#[inline]
fn copy_chosen(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, Color>,
    choose: impl Fn(__m512i) -> u16,
) {
    let Size { width, height, .. } = source.bounds().intersect(target.bounds()).size();
    if width == 0 {
        return;
    }
    let last = (width as usize - 1) / 16 * 16;
    let in_last = u16::MAX >> (16 - (width as usize - last));
    let under_stride = target.stride();
    let under = target.memory_mut().as_mut_ptr();
    let copy = |x: usize, y: usize, in_row: u16| {
        // SAFETY: both bitmaps have row `y`, at least `width` long, and the masks keep within that.
        unsafe {
            let over = source.memory().as_ptr().add(y * source.stride() + x);
            let pixels = _mm512_maskz_loadu_epi32(in_row, over.cast());
            let chosen = choose(pixels) & in_row;
            _mm512_mask_storeu_epi32(under.add(y * under_stride + x).cast(), chosen, pixels);
        }
    };
    // Tiles and sprites are seldom wider than two vectors, and then need no inner loop.
    let rows = 0..height as usize;
    match last {
        0 => rows.for_each(|y| copy(0, y, in_last)),
        16 => {
            for y in rows {
                copy(0, y, u16::MAX);
                copy(16, y, in_last);
            }
        }
        _ => {
            for y in rows {
                for x in (0..last).step_by(16) {
                    copy(x, y, u16::MAX);
                }
                copy(last, y, in_last);
            }
        }
    }
}

/// The sixteen 32-bit values from `first` on, with zeros past the end.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
#[inline]
pub(super) fn sixteen_at<T: Pod>(row: &[T], first: usize) -> __m512i {
    const { assert!(size_of::<T>() == 4) };
    if let Some(sixteen) = row.get(first..first + 16) {
        // SAFETY: the slice holds all sixteen values that are loaded.
        return unsafe { _mm512_loadu_si512(sixteen.as_ptr().cast()) };
    }
    let rest = row.get(first..).unwrap_or_default();
    // SAFETY: the mask has a bit for each value that is there.
    unsafe { _mm512_maskz_loadu_epi32((1 << rest.len()) - 1, rest.as_ptr().cast()) }
}

/// Each of `columns`, less the first.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
#[inline]
fn from_first(columns: &[u32; 16]) -> __m512i {
    // A cast would be compiled to a load for each part that is also read alone.
    // SAFETY: the sixteen columns are the size of one vector.
    let all = unsafe { _mm512_loadu_si512(columns.as_ptr().cast()) };
    _mm512_sub_epi32(all, _mm512_set1_epi32(columns[0] as i32))
}

/// Makes sixteen pixels with one permute wherever they come from 32 neighbours.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn stretch(target: &mut [Color], source: &[Color], columns: &[u32]) {
    let target = chunks_mut::<_, 16>(target);
    let columns = chunks::<_, 16>(columns);
    for (target, group) in target.groups.iter_mut().zip(columns.groups) {
        let first = group[0] as usize;
        let lanes = from_first(group);
        let low = sixteen_at(source, first);
        match group[15] - group[0] {
            ..16 => *target = cast(_mm512_permutexvar_epi32(lanes, low)),
            16..32 => {
                let high = sixteen_at(source, first + 16);
                *target = cast(_mm512_permutex2var_epi32(low, lanes, high));
            }
            _ => scalar::stretch(target, source, group),
        }
    }
    scalar::stretch(target.rest, source, columns.rest);
}

/// `Color::mixed` for sixteen pixels, with shares that have been through [`mix_factors`].
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
#[inline]
pub(super) fn mix(from: __m512i, to: __m512i, factors: __m512i) -> __m512i {
    let step = |from, to| _mm512_mulhrs_epi16(_mm512_sub_epi16(from, to), factors);
    let low_bytes = _mm512_set1_epi16(255);
    let even = step(_mm512_and_si512(from, low_bytes), _mm512_and_si512(to, low_bytes));
    let odd = step(_mm512_srli_epi16::<8>(from), _mm512_srli_epi16::<8>(to));
    // Each byte stays in range, so nothing carries into its neighbour.
    _mm512_add_epi16(_mm512_add_epi16(from, even), _mm512_slli_epi16::<8>(odd))
}

/// Puts each pixel's share in both halves of its lane, in 32768ths. They are negated, since a whole
/// share fits 16 bits only so.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
#[inline]
pub(super) fn mix_factors(shares: __m512i) -> __m512i {
    let doubled = _mm512_or_si512(shares, _mm512_slli_epi32::<16>(shares));
    _mm512_mullo_epi16(doubled, _mm512_set1_epi16(-128))
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn mix_rows(target: &mut [Color], upper: &[Color], lower: &[Color], share: u32) {
    let target = chunks_mut::<_, 16>(target);
    let upper = chunks::<_, 16>(upper);
    let lower = chunks::<_, 16>(lower);
    let factors = mix_factors(_mm512_set1_epi32(share as i32));
    for ((target, &upper), &lower) in target.groups.iter_mut().zip(upper.groups).zip(lower.groups) {
        *target = cast(mix(cast(upper), cast(lower), factors));
    }
    avx2::mix_rows(target.rest, upper.rest, lower.rest, share);
}

/// Sixteen pixels of a [`stretch_mixed`]. When enlarging, they come from seventeen neighbours.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
#[inline]
fn stretched_sixteen(source: &[Color], columns: &[u32; 16], shares: &[u32; 16]) -> __m512i {
    let first = columns[0];
    if columns[15] - first >= 16 {
        return cast(scalar::stretched_group(source, columns, shares));
    }
    let padded: [Color; 17];
    let seventeen = match source.get(first as usize..first as usize + 17) {
        Some(seventeen) => seventeen,
        None => {
            padded = scalar::padded_end(source, first as usize);
            &padded
        }
    };
    let lanes = from_first(columns);
    let own = _mm512_permutexvar_epi32(lanes, sixteen_at(seventeen, 0));
    let next = _mm512_permutexvar_epi32(lanes, sixteen_at(seventeen, 1));
    mix(own, next, mix_factors(sixteen_at(shares, 0)))
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn stretch_mixed(
    target: &mut [Color],
    source: &[Color],
    columns: &[u32],
    shares: &[u32],
) {
    scalar::stretch_mixed_with(target, source, columns, shares, |columns, shares| {
        cast(stretched_sixteen(source, columns, shares))
    });
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn stretch_and_mix(
    target: &mut [Color],
    rows: MixedRows<'_>,
    source: &[Color],
    columns: &[u32],
    shares: &[u32],
) {
    let factors = mix_factors(_mm512_set1_epi32(rows.lower_share as i32));
    let stretch = |columns: &_, shares: &_| cast(stretched_sixteen(source, columns, shares));
    let mix_down = |upper: [Color; 16], lower| cast(mix(cast(upper), cast(lower), factors));
    scalar::stretch_and_mix_with(target, rows, source, columns, shares, stretch, mix_down);
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn add_row(target: &mut [Color], source: &[Color]) {
    let target = chunks_mut::<_, 16>(target);
    let source = chunks::<_, 16>(source);
    for (target, source) in target.groups.iter_mut().zip(source.groups) {
        add_group(target, source);
    }
    avx2::add_row(target.rest, source.rest);
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
#[inline]
fn add_group(target: &mut [Color; GROUP], source: &[Color; GROUP]) {
    let low_bytes = _mm512_set1_epi16(255);
    let under: __m512i = cast(*target);
    let over: __m512i = cast(*source);
    let alpha = _mm512_srli_epi32::<24>(over);
    let rest = _mm512_xor_si512(_mm512_or_si512(alpha, _mm512_slli_epi32::<16>(alpha)), low_bytes);
    let fade = |under| {
        _mm512_mulhi_epu16(
            _mm512_add_epi16(_mm512_mullo_epi16(under, rest), _mm512_set1_epi16(128)),
            _mm512_set1_epi16(257),
        )
    };
    let even = fade(_mm512_and_si512(under, low_bytes));
    let odd = fade(_mm512_srli_epi16::<8>(under));
    *target = cast(_mm512_adds_epu8(over, _mm512_or_si512(even, _mm512_slli_epi16::<8>(odd))));
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn lay_groups(target: &mut [Color], source: &[Color], copied: u64, added: u64) {
    scalar::lay_groups_with(target, source, copied, added, |target, source| {
        add_group(target, source)
    });
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn group_covers(groups: &[[Color; GROUP]], above: &[[Color; GROUP]]) -> GroupCovers {
    let alpha = _mm512_set1_epi32(cast(Color::BLACK));
    let mut covers = GroupCovers::default();
    for (place, (&group, &above)) in groups.iter().zip(above).enumerate() {
        let is_opaque = _mm512_cmpge_epu32_mask(cast(group), alpha) == u16::MAX;
        let is_clear = _mm512_test_epi32_mask(cast(group), alpha) == 0;
        covers.opaque |= u64::from(is_opaque) << place;
        covers.clear |= u64::from(is_clear) << place;
        covers.repeated |=
            u64::from(_mm512_cmpneq_epi32_mask(cast(group), cast(above)) == 0) << place;
    }
    covers
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn add_weighted(sums: &mut Sums, source: &[Color], weight: u16, is_first: bool) {
    let weights = _mm512_set1_epi16(weight as i16);
    let high_bytes = _mm512_set1_epi16(!255);
    let source = chunks::<_, 16>(source);
    let even_sums: &mut [__m512i] = bytemuck::cast_slice_mut(sums.even.as_mut());
    let odd_sums: &mut [__m512i] = bytemuck::cast_slice_mut(sums.odd.as_mut());
    for ((even_sum, odd_sum), &pixels) in even_sums.iter_mut().zip(odd_sums).zip(source.groups) {
        let weights = avx2::reloaded(&weights);
        let even = _mm512_mulhi_epu16(_mm512_slli_epi16::<8>(cast(pixels)), weights);
        let odd = _mm512_mulhi_epu16(_mm512_and_si512(cast(pixels), high_bytes), weights);
        *even_sum = if is_first { even } else { _mm512_add_epi16(*even_sum, even) };
        *odd_sum = if is_first { odd } else { _mm512_add_epi16(*odd_sum, odd) };
    }
    scalar::add_weighted_from(16 * source.groups.len(), sums, source.rest, weight, is_first);
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn gather_sums(target: &mut [Color], sums: &Sums, taps: ColumnTaps<'_>) {
    match taps.count {
        3 => gather_taps::<3>(target, sums, taps),
        4 => gather_taps::<4>(target, sums, taps),
        5 => gather_taps::<5>(target, sums, taps),
        6 => gather_taps::<6>(target, sums, taps),
        _ => scalar::gather_sums(target, sums, taps),
    }
}

/// Makes as many pixels at once as come from 32 neighbouring sums. The lanes past those are wrong,
/// and the next step writes over them.
#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
fn gather_taps<const COUNT: usize>(target: &mut [Color], sums: &Sums, taps: ColumnTaps<'_>) {
    for x in (0..target.len()).step_by(taps.pixels_within(32).min(16)) {
        let first = taps.first[x];
        let lanes = _mm512_sub_epi32(sixteen_at(taps.first, x), _mm512_set1_epi32(first as i32));
        let pick = |sums: &[[u16; 2]], at: usize| {
            let neighbours = &sums[at..at + 32];
            _mm512_permutex2var_epi32(sixteen_at(neighbours, 0), lanes, sixteen_at(neighbours, 16))
        };
        let even_sums = &sums.even.as_ref()[first as usize..][..32 + COUNT];
        let odd_sums = &sums.odd.as_ref()[first as usize..][..32 + COUNT];
        let mut even = _mm512_set1_epi16(MEAN_ROUNDING as i16);
        let mut odd = even;
        for tap in 0..COUNT {
            let weights = sixteen_at(taps.weights, tap * taps.stride + x);
            even = _mm512_add_epi16(even, _mm512_mulhi_epu16(pick(even_sums, tap), weights));
            odd = _mm512_add_epi16(odd, _mm512_mulhi_epu16(pick(odd_sums, tap), weights));
        }
        let odd_bytes = _mm512_slli_epi16::<8>(_mm512_srli_epi16::<{ MEAN_SHIFT as u32 }>(odd));
        let pixels = _mm512_or_si512(_mm512_srli_epi16::<{ MEAN_SHIFT as u32 }>(even), odd_bytes);
        let rest = &mut target[x..];
        let in_row = u16::MAX >> (16 - rest.len().min(16));
        // SAFETY: the mask has a bit for each pixel that is there.
        unsafe { _mm512_mask_storeu_epi32(rest.as_mut_ptr().cast(), in_row, pixels) };
    }
}

// The kernels below are the plain loops, which the compiler vectorises for AVX-512.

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

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
pub(super) fn fill(target: BitmapMut<'_, Color>, color: Color) {
    scalar::fill(target, color);
}
