//! The kernels in 256-bit vectors.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::scalar;
use crate::raster::{BitmapMut, BitmapRef, Color, Palette};

/// Broadcasts each colour from memory and blends eight together, which beats a gather (benchmark
/// `classic`).
#[target_feature(enable = "avx2")]
pub(super) fn look_up(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, u8>,
    palette: &Palette,
) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        let (targets, target_rest) = target.as_chunks_mut::<8>();
        let (sources, source_rest) = source.as_chunks::<8>();
        for (target, &indices) in targets.iter_mut().zip(sources) {
            // One load for all eight indices leaves the load ports to the colours.
            let indices = u64::from_le_bytes(indices);
            let color = |lane: u32| _mm256_set1_epi32(cast(palette[(indices >> (8 * lane)) as u8]));
            let pair = |lane| _mm256_blend_epi32::<0b1010_1010>(color(lane), color(lane + 1));
            let four = |lane| _mm256_blend_epi32::<0b1100_1100>(pair(lane), pair(lane + 2));
            *target = cast(_mm256_blend_epi32::<0b1111_0000>(four(0), four(4)));
        }
        scalar::look_up_row(target_rest, source_rest, palette);
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn copy_keyed_indices(target: BitmapMut<'_, u8>, source: BitmapRef<'_, u8>) {
    match source.size().width {
        32.. => blend_rows(target, source, |under: [u8; 32], over| {
            let is_key = _mm256_cmpeq_epi8(cast(over), _mm256_setzero_si256());
            cast(_mm256_blendv_epi8(cast(over), cast(under), is_key))
        }),
        16.. => blend_rows(target, source, |under: [u8; 16], over| {
            let is_key = _mm_cmpeq_epi8(cast(over), _mm_setzero_si128());
            cast(_mm_blendv_epi8(cast(over), cast(under), is_key))
        }),
        _ => scalar::copy_keyed(target, source),
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn copy_keyed_colors(target: BitmapMut<'_, Color>, source: BitmapRef<'_, Color>) {
    match source.size().width {
        8.. => blend_rows(target, source, |under: [Color; 8], over| {
            let is_key =
                _mm256_cmpeq_epi32(_mm256_srli_epi32::<24>(cast(over)), _mm256_setzero_si256());
            cast(_mm256_blendv_epi8(cast(over), cast(under), is_key))
        }),
        _ => scalar::copy_keyed(target, source),
    }
}

/// Blends rows of at least `LANES` pixels. A row's last vector overlaps the one before it, which
/// does no harm: both give the shared pixels the same value.
#[inline(always)]
fn blend_rows<P: crate::raster::Pixel, const LANES: usize>(
    mut target: BitmapMut<'_, P>,
    source: BitmapRef<'_, P>,
    blend: impl Fn([P; LANES], [P; LANES]) -> [P; LANES],
) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        let (Some(&under), Some(&over)) = (target.last_chunk(), source.last_chunk()) else {
            continue;
        };
        let last_start = target.len() - LANES;
        let all_but_last = target[..last_start + LANES - 1].as_chunks_mut().0;
        for (target, &over) in all_but_last.iter_mut().zip(source.as_chunks().0) {
            *target = blend(*target, over);
        }
        target[last_start..].copy_from_slice(&blend(under, over));
    }
}

/// Most groups of eight are clear or opaque, and need no arithmetic.
#[target_feature(enable = "avx2")]
pub(super) fn blend_row(target: &mut [Color], source: &[Color]) {
    let (targets, target_rest) = target.as_chunks_mut::<8>();
    let (sources, source_rest) = source.as_chunks::<8>();
    let (zero, alpha_bits) = (_mm256_setzero_si256(), _mm256_set1_epi32(cast(Color::BLACK)));
    for (target, source) in targets.iter_mut().zip(sources) {
        let (under, over): (__m256i, __m256i) = (cast(*target), cast(*source));
        let alpha = _mm256_and_si256(over, alpha_bits);
        let is_opaque = _mm256_cmpeq_epi32(alpha, alpha_bits);
        if _mm256_movemask_epi8(_mm256_or_si256(is_opaque, _mm256_cmpeq_epi32(alpha, zero))) == -1 {
            *target = cast(_mm256_blendv_epi8(under, over, is_opaque));
        } else if _mm256_testc_si256(under, alpha_bits) == 1 {
            let mix = |under, over| {
                let share = _mm256_shufflehi_epi16::<255>(_mm256_shufflelo_epi16::<255>(over));
                let rest = _mm256_xor_si256(share, _mm256_set1_epi16(255));
                let sum = _mm256_add_epi16(
                    _mm256_mullo_epi16(over, share),
                    _mm256_mullo_epi16(under, rest),
                );
                _mm256_mulhi_epu16(
                    _mm256_add_epi16(sum, _mm256_set1_epi16(128)),
                    _mm256_set1_epi16(257),
                )
            };
            let low = mix(_mm256_unpacklo_epi8(under, zero), _mm256_unpacklo_epi8(over, zero));
            let high = mix(_mm256_unpackhi_epi8(under, zero), _mm256_unpackhi_epi8(over, zero));
            *target = cast(_mm256_or_si256(_mm256_packus_epi16(low, high), alpha_bits));
        } else {
            scalar::blend_row(target, source);
        }
    }
    scalar::blend_row(target_rest, source_rest);
}

/// Makes eight pixels with one permute wherever they come from eight neighbours.
#[target_feature(enable = "avx2")]
pub(super) fn stretch(target: &mut [Color], source: &[Color], columns: &[u32]) {
    let (targets, target_rest) = target.as_chunks_mut::<8>();
    let (groups, columns_rest) = columns.as_chunks::<8>();
    for (target, group) in targets.iter_mut().zip(groups) {
        let first = group[0];
        match source[first as usize..].first_chunk::<8>() {
            Some(&neighbours) if group[7] - first < 8 => {
                let lanes = _mm256_sub_epi32(cast(*group), _mm256_set1_epi32(first as i32));
                *target = cast(_mm256_permutevar8x32_epi32(cast(neighbours), lanes));
            }
            _ => scalar::stretch(target, source, group),
        }
    }
    scalar::stretch(target_rest, source, columns_rest);
}
