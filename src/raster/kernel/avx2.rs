//! The kernels, which are the inner loops of drawing, in AVX2's 256-bit vectors.
//!
//! `dispatch.rs` says what each kernel does. Each gives the same bytes as its plain version in
//! `scalar.rs`. A keyed copy skips the transparent pixels: index 0, or a colour whose alpha is 0.

use std::arch::x86_64::*;
use std::ops::Range;

use bytemuck::{Pod, cast};

use super::chunks::{chunks, chunks_mut};
use super::groups::{GROUP, GroupCovers, set_bits};
use super::mixed_rows::MixedRows;
use super::scalar::{self, COLORS_PER_CACHE_LINE};
use super::sums::{ColumnTaps, MEAN_ROUNDING, MEAN_SHIFT, Sums};
use crate::raster::bitmap::{BitmapMut, BitmapRef};
use crate::raster::color::Color;
use crate::raster::palette::Palette;
use crate::raster::pixel::Pixel;

/// Broadcasts each colour from memory and blends eight together, which beats a gather (benchmark
/// `classic`).
#[target_feature(enable = "avx2")]
pub(super) fn look_up(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, u8>,
    palette: &Palette,
) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        let target = chunks_mut::<_, 8>(target);
        let source = chunks::<_, 8>(source);
        for (target, &indices) in target.groups.iter_mut().zip(source.groups) {
            // One load for all eight indices leaves the load ports to the colours.
            let indices = u64::from_le_bytes(indices);
            let color = |lane: u32| _mm256_set1_epi32(cast(palette[(indices >> (8 * lane)) as u8]));
            let pair = |lane| _mm256_blend_epi32::<0b1010_1010>(color(lane), color(lane + 1));
            let four = |lane| _mm256_blend_epi32::<0b1100_1100>(pair(lane), pair(lane + 2));
            *target = cast(_mm256_blend_epi32::<0b1111_0000>(four(0), four(4)));
        }
        scalar::look_up_row(target.rest, source.rest, palette);
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn copy_keyed_indices(target: BitmapMut<'_, u8>, source: BitmapRef<'_, u8>) {
    match source.size().width {
        32.. => merge_rows(target, source, |under: [u8; 32], over| {
            let is_key = _mm256_cmpeq_epi8(cast(over), _mm256_setzero_si256());
            cast(_mm256_blendv_epi8(cast(over), cast(under), is_key))
        }),
        16.. => merge_rows(target, source, |under: [u8; 16], over| {
            let is_key = _mm_cmpeq_epi8(cast(over), _mm_setzero_si128());
            cast(_mm_blendv_epi8(cast(over), cast(under), is_key))
        }),
        _ => scalar::copy_keyed(target, source),
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn copy_keyed_colors(target: BitmapMut<'_, Color>, source: BitmapRef<'_, Color>) {
    match source.size().width {
        8.. => merge_rows(target, source, |under: [Color; 8], over| {
            let is_key =
                _mm256_cmpeq_epi32(_mm256_srli_epi32::<24>(cast(over)), _mm256_setzero_si256());
            cast(_mm256_blendv_epi8(cast(over), cast(under), is_key))
        }),
        _ => scalar::copy_keyed(target, source),
    }
}

/// Merges rows of at least `LANES` pixels, by calling `blend` on each pair of vectors. A row's last
/// vector overlaps the one before it, which does no harm: both give the shared pixels the same
/// value.
#[inline(always)]
fn merge_rows<P: Pixel, const LANES: usize>(
    mut target: BitmapMut<'_, P>,
    source: BitmapRef<'_, P>,
    blend: impl Fn([P; LANES], [P; LANES]) -> [P; LANES],
) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        let Some(&under) = target.last_chunk() else { continue };
        let Some(&over) = source.last_chunk() else { continue };
        let last_start = target.len() - LANES;
        let all_but_last = target[..last_start + LANES - 1].as_chunks_mut().0;
        for (target, &over) in all_but_last.iter_mut().zip(source.as_chunks().0) {
            *target = blend(*target, over);
        }
        target[last_start..].copy_from_slice(&blend(under, over));
    }
}

/// Most groups of eight pixels are all transparent or opaque, and need no arithmetic.
#[target_feature(enable = "avx2")]
pub(super) fn blend_row(target: &mut [Color], source: &[Color]) {
    let target = chunks_mut::<_, 8>(target);
    let source = chunks::<_, 8>(source);
    let zero = _mm256_setzero_si256();
    let alpha_bits = _mm256_set1_epi32(cast(Color::BLACK));
    for (target, source) in target.groups.iter_mut().zip(source.groups) {
        let under: __m256i = cast(*target);
        let over: __m256i = cast(*source);
        let alpha = _mm256_and_si256(over, alpha_bits);
        let is_opaque = _mm256_cmpeq_epi32(alpha, alpha_bits);
        let is_clear = _mm256_cmpeq_epi32(alpha, zero);
        if _mm256_movemask_epi8(_mm256_or_si256(is_opaque, is_clear)) == -1 {
            *target = cast(_mm256_blendv_epi8(under, over, is_opaque));
        } else if _mm256_testc_si256(under, alpha_bits) == 1 {
            // All that is under is opaque. Each channel is widened to 16 bits for the products.
            let mix = |under, over| {
                let share = _mm256_shufflehi_epi16::<255>(_mm256_shufflelo_epi16::<255>(over));
                let rest = _mm256_xor_si256(share, _mm256_set1_epi16(255));
                let sum = _mm256_add_epi16(
                    _mm256_mullo_epi16(over, share),
                    _mm256_mullo_epi16(under, rest),
                );
                rounded_255th(sum)
            };
            let low = mix(_mm256_unpacklo_epi8(under, zero), _mm256_unpacklo_epi8(over, zero));
            let high = mix(_mm256_unpackhi_epi8(under, zero), _mm256_unpackhi_epi8(over, zero));
            *target = cast(_mm256_or_si256(_mm256_packus_epi16(low, high), alpha_bits));
        } else {
            scalar::blend_row(target, source);
        }
    }
    scalar::blend_row(target.rest, source.rest);
}

/// Divides each 16-bit lane by 255, to the nearest whole number.
#[target_feature(enable = "avx2")]
#[inline]
fn rounded_255th(products: __m256i) -> __m256i {
    _mm256_mulhi_epu16(_mm256_add_epi16(products, _mm256_set1_epi16(128)), _mm256_set1_epi16(257))
}

#[target_feature(enable = "avx2")]
pub(super) fn prefetch(pixels: &[Color]) {
    for line in pixels.chunks(COLORS_PER_CACHE_LINE) {
        _mm_prefetch::<_MM_HINT_T1>(line.as_ptr().cast());
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn prefetch_area(area: BitmapRef<'_, Color>) {
    for row in area.rows() {
        prefetch(row);
        // A row that does not start a cache line ends in one more.
        prefetch(&row[row.len().saturating_sub(1)..]);
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn prefetch_groups(pixels: &[Color], groups: u64) {
    // A group may end in the next cache line.
    for group in set_bits(groups | groups << 1) {
        _mm_prefetch::<_MM_HINT_T1>(pixels.as_ptr().wrapping_add(group * GROUP).cast());
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn stream_row(target: &mut [Color], source: &[Color]) {
    let (head, vectors, tail) = bytemuck::pod_align_to_mut::<Color, __m256i>(target);
    head.copy_from_slice(&source[..head.len()]);
    tail.copy_from_slice(&source[source.len() - tail.len()..]);
    for (target, &eight) in vectors.iter_mut().zip(source[head.len()..].as_chunks::<8>().0) {
        // SAFETY: `target` is an aligned vector, and nothing touches it before the fence.
        unsafe { _mm256_stream_si256(target, cast(eight)) };
    }
    _mm_sfence();
}

/// Makes eight pixels with a permute or two wherever they come from sixteen neighbours.
#[target_feature(enable = "avx2")]
pub(super) fn stretch(target: &mut [Color], source: &[Color], columns: &[u32]) {
    let target = chunks_mut::<_, 8>(target);
    let columns = chunks::<_, 8>(columns);
    for (target, group) in target.groups.iter_mut().zip(columns.groups) {
        let first = group[0];
        let neighbours = &source[first as usize..];
        let lanes = _mm256_sub_epi32(eight_at(group, 0), _mm256_set1_epi32(first as i32));
        match group[7] - first {
            ..8 if neighbours.len() >= 8 => {
                *target = cast(_mm256_permutevar8x32_epi32(eight_at(neighbours, 0), lanes));
            }
            8..16 if neighbours.len() >= 16 => *target = cast(pick_of_sixteen(neighbours, lanes)),
            _ => scalar::stretch(target, source, group),
        }
    }
    scalar::stretch(target.rest, source, columns.rest);
}

/// The first sixteen 32-bit `values`, in the order of `lanes`.
#[target_feature(enable = "avx2")]
#[inline]
fn pick_of_sixteen<T: Pod>(values: &[T], lanes: __m256i) -> __m256i {
    let low = _mm256_permutevar8x32_epi32(eight_at(values, 0), lanes);
    let high = _mm256_permutevar8x32_epi32(eight_at(values, 8), lanes);
    _mm256_blendv_epi8(low, high, _mm256_cmpgt_epi32(lanes, _mm256_set1_epi32(7)))
}

#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn add_row(target: &mut [Color], source: &[Color]) {
    let target = chunks_mut::<_, 8>(target);
    let source = chunks::<_, 8>(source);
    let low_bytes = _mm256_set1_epi16(255);
    let alpha_bits = _mm256_set1_epi32(cast(Color::BLACK));
    for (target, &source) in target.groups.iter_mut().zip(source.groups) {
        let over: __m256i = cast(source);
        if _mm256_testc_si256(over, alpha_bits) == 1 {
            *target = source;
        } else if _mm256_testz_si256(over, over) == 0 {
            let alpha = _mm256_srli_epi32::<24>(over);
            let rest =
                _mm256_xor_si256(_mm256_or_si256(alpha, _mm256_slli_epi32::<16>(alpha)), low_bytes);
            let fade = |under| rounded_255th(_mm256_mullo_epi16(under, rest));
            let even = fade(_mm256_and_si256(cast(*target), low_bytes));
            let odd = fade(_mm256_srli_epi16::<8>(cast(*target)));
            *target =
                cast(_mm256_adds_epu8(over, _mm256_or_si256(even, _mm256_slli_epi16::<8>(odd))));
        }
    }
    scalar::add_row(target.rest, source.rest);
}

/// `Color::mixed` for eight pixels, with shares that have been through [`mix_factors`].
#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn mix(from: __m256i, to: __m256i, factors: __m256i) -> __m256i {
    let step = |from, to| _mm256_mulhrs_epi16(_mm256_sub_epi16(from, to), factors);
    let low_bytes = _mm256_set1_epi16(255);
    let even = step(_mm256_and_si256(from, low_bytes), _mm256_and_si256(to, low_bytes));
    let odd = step(_mm256_srli_epi16::<8>(from), _mm256_srli_epi16::<8>(to));
    // Each byte stays in range, so nothing carries into its neighbour.
    _mm256_add_epi16(_mm256_add_epi16(from, even), _mm256_slli_epi16::<8>(odd))
}

/// Puts each pixel's share in both halves of its lane, in 32768ths. They are negated, since a whole
/// share fits 16 bits only so.
#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn mix_factors(shares: __m256i) -> __m256i {
    let doubled = _mm256_or_si256(shares, _mm256_slli_epi32::<16>(shares));
    _mm256_mullo_epi16(doubled, _mm256_set1_epi16(-128))
}

#[target_feature(enable = "avx2")]
pub(super) fn mix_rows(target: &mut [Color], upper: &[Color], lower: &[Color], share: u32) {
    let target = chunks_mut::<_, 8>(target);
    let upper = chunks::<_, 8>(upper);
    let lower = chunks::<_, 8>(lower);
    let factors = mix_factors(_mm256_set1_epi32(share as i32));
    for ((target, &upper), &lower) in target.groups.iter_mut().zip(upper.groups).zip(lower.groups) {
        *target = cast(mix(cast(upper), cast(lower), factors));
    }
    scalar::mix_rows(target.rest, upper.rest, lower.rest, share);
}

/// Eight pixels of a [`stretch_mixed`]. When enlarging, they come from nine neighbours.
#[target_feature(enable = "avx2")]
#[inline]
fn stretched_eight(source: &[Color], columns: &[u32; 8], shares: &[u32; 8]) -> __m256i {
    let first = columns[0];
    if let Some(nine) = source.get(first as usize..first as usize + 9)
        && columns[7] - first < 8
    {
        let lanes = _mm256_sub_epi32(eight_at(columns, 0), _mm256_set1_epi32(first as i32));
        let own = _mm256_permutevar8x32_epi32(eight_at(nine, 0), lanes);
        let next = _mm256_permutevar8x32_epi32(eight_at(nine, 1), lanes);
        return mix(own, next, mix_factors(eight_at(shares, 0)));
    }
    cast(scalar::stretched_group(source, columns, shares))
}

#[target_feature(enable = "avx2")]
pub(super) fn stretch_mixed(
    target: &mut [Color],
    source: &[Color],
    columns: &[u32],
    shares: &[u32],
) {
    scalar::stretch_mixed_with(target, source, columns, shares, |columns, shares| {
        cast(stretched_eight(source, columns, shares))
    });
}

#[target_feature(enable = "avx2")]
pub(super) fn stretch_and_mix(
    target: &mut [Color],
    rows: MixedRows<'_>,
    source: &[Color],
    columns: &[u32],
    shares: &[u32],
) {
    let factors = mix_factors(_mm256_set1_epi32(rows.lower_share as i32));
    let stretch = |columns: &_, shares: &_| cast(stretched_eight(source, columns, shares));
    let mix_down = |upper: [Color; 8], lower| cast(mix(cast(upper), cast(lower), factors));
    scalar::stretch_and_mix_with(target, rows, source, columns, shares, stretch, mix_down);
}

#[target_feature(enable = "avx2")]
pub(super) fn add_weighted(sums: &mut Sums, source: &[Color], weight: u16, is_first: bool) {
    let weights = _mm256_set1_epi16(weight as i16);
    let high_bytes = _mm256_set1_epi16(!255);
    let source = chunks::<_, 8>(source);
    let even_sums: &mut [__m256i] = bytemuck::cast_slice_mut(sums.even.as_mut());
    let odd_sums: &mut [__m256i] = bytemuck::cast_slice_mut(sums.odd.as_mut());
    for ((even_sum, odd_sum), &pixels) in even_sums.iter_mut().zip(odd_sums).zip(source.groups) {
        let weights = reloaded(&weights);
        let even = _mm256_mulhi_epu16(_mm256_slli_epi16::<8>(cast(pixels)), weights);
        let odd = _mm256_mulhi_epu16(_mm256_and_si256(cast(pixels), high_bytes), weights);
        *even_sum = if is_first { even } else { _mm256_add_epi16(*even_sum, even) };
        *odd_sum = if is_first { odd } else { _mm256_add_epi16(*odd_sum, odd) };
    }
    scalar::add_weighted_from(8 * source.groups.len(), sums, source.rest, weight, is_first);
}

#[target_feature(enable = "avx2")]
pub(super) fn gather_sums(target: &mut [Color], sums: &Sums, taps: ColumnTaps<'_>) {
    match taps.count {
        3 => gather_taps::<3>(target, sums, taps),
        4 => gather_taps::<4>(target, sums, taps),
        5 => gather_taps::<5>(target, sums, taps),
        6 => gather_taps::<6>(target, sums, taps),
        _ => scalar::gather_sums(target, sums, taps),
    }
}

/// Makes as many pixels at once as come from sixteen neighbouring sums. The lanes past those are
/// wrong, and the next step writes over them.
#[target_feature(enable = "avx2")]
fn gather_taps<const COUNT: usize>(target: &mut [Color], sums: &Sums, taps: ColumnTaps<'_>) {
    let step = taps.pixels_within(16).min(8);
    let mut x = 0;
    while let Some(pixels) = target[x..].first_chunk_mut::<8>() {
        let first = taps.first[x];
        let lanes = _mm256_sub_epi32(eight_at(taps.first, x), _mm256_set1_epi32(first as i32));
        let pick = |sums: &[[u16; 2]], at: usize| pick_of_sixteen(&sums[at..at + 16], lanes);
        let even_sums = &sums.even.as_ref()[first as usize..][..16 + COUNT];
        let odd_sums = &sums.odd.as_ref()[first as usize..][..16 + COUNT];
        let mut even = _mm256_set1_epi16(MEAN_ROUNDING as i16);
        let mut odd = even;
        for tap in 0..COUNT {
            let weights = eight_at(taps.weights, tap * taps.stride + x);
            even = _mm256_add_epi16(even, _mm256_mulhi_epu16(pick(even_sums, tap), weights));
            odd = _mm256_add_epi16(odd, _mm256_mulhi_epu16(pick(odd_sums, tap), weights));
        }
        let odd_bytes = _mm256_slli_epi16::<8>(_mm256_srli_epi16::<MEAN_SHIFT>(odd));
        *pixels = cast(_mm256_or_si256(_mm256_srli_epi16::<MEAN_SHIFT>(even), odd_bytes));
        x += step;
    }
    scalar::gather_sums_from(x, target, sums, taps);
}

/// Reads `value` from memory again. Given a factor that is the same all through a loop, the compiler
/// widens a multiplication to 32 bits, which takes three times as long (benchmark `sharp-0.54`).
#[inline(always)]
pub(super) fn reloaded<T: Copy>(value: &T) -> T {
    // SAFETY: a reference is valid to read.
    unsafe { std::ptr::read_volatile(value) }
}

/// The eight 32-bit values from `first` on.
#[inline(always)]
pub(super) fn eight_at<T: Pod>(values: &[T], first: usize) -> __m256i {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(&values[first..first + 8]))
}

#[target_feature(enable = "avx2")]
pub(super) fn lay_groups(target: &mut [Color], source: &[Color], copied: u64, added: u64) {
    scalar::lay_groups_with(target, source, copied, added, |target, source| {
        add_row(target, source)
    });
}

// The kernels below are the plain loops, which the compiler vectorises for AVX2.

#[target_feature(enable = "avx2")]
pub(super) fn join_rows(target: &mut [Color], tiles: &[&[Color]], row: Range<usize>, skip: usize) {
    scalar::join_rows(target, tiles, row, skip);
}

#[target_feature(enable = "avx2")]
pub(super) fn fill_row(row: &mut [Color], color: Color) {
    scalar::fill_row(row, color);
}

#[target_feature(enable = "avx2")]
pub(super) fn alpha_range(row: &[Color]) -> [u8; 2] {
    scalar::alpha_range(row)
}

#[target_feature(enable = "avx2")]
pub(super) fn fill(target: BitmapMut<'_, Color>, color: Color) {
    scalar::fill(target, color);
}

#[target_feature(enable = "avx2")]
pub(super) fn copy_colors(target: BitmapMut<'_, Color>, source: BitmapRef<'_, Color>) {
    scalar::copy_colors(target, source);
}

#[target_feature(enable = "avx2")]
pub(super) fn group_covers(groups: &[[Color; GROUP]], above: &[[Color; GROUP]]) -> GroupCovers {
    scalar::group_covers(groups, above)
}
