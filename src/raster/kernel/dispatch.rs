//! Choosing a level of vector instructions, and calling that level's version of each kernel.
//!
//! A kernel is one inner loop of drawing, such as blending a row. A level is an instruction set:
//! plain Rust, NEON, WebAssembly's SIMD, AVX2 or AVX-512.

use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use super::groups::{GROUP, GroupCovers};
use super::level::Level;
use super::mixed_rows::MixedRows;
use super::scalar;
use super::sums::{ColumnTaps, Sums};
#[cfg(vector128)]
use super::vector128;
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx2_blocks, avx512, avx512_blocks};
use crate::raster::bitmap::{BitmapMut, BitmapRef};
use crate::raster::color::Color;
use crate::raster::palette::Palette;

/// The environment variable that names the highest level to use.
const CAP_VARIABLE: &str = "MODEX_KERNELS";

/// A level of vector instructions that this CPU has. All levels draw the same pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kernels(Level);

/// `MODEX_KERNELS` names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{CAP_VARIABLE} is {0:?}; it must be scalar, neon, avx2 or avx512")]
pub struct UnknownKernels(String);

/// Calls the version of `$kernel` for the level of `$kernels`. The modules that have the vector
/// versions are named, unless they are `avx2` and `avx512`.
macro_rules! dispatch {
    ($kernels:expr, $kernel:ident($($argument:expr),*)) => {
        dispatch!($kernels, avx2, avx512, $kernel($($argument),*))
    };
    ($kernels:expr, $avx2:ident, $avx512:ident, $kernel:ident($($argument:expr),*)) => {
        match $kernels.0 {
            // SAFETY: a `Kernels` is only made for a level that the CPU was seen to support.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 | Level::Avx512Vbmi => unsafe { $avx512::$kernel($($argument),*) },
            // SAFETY: a `Kernels` is only made for a level that the CPU was seen to support.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { $avx2::$kernel($($argument),*) },
            #[cfg(vector128)]
            Level::Vector128 => vector128::$kernel($($argument),*),
            _ => scalar::$kernel($($argument),*),
        }
    };
}

impl Kernels {
    /// Plain Rust, which runs anywhere.
    pub const SCALAR: Self = Self(Level::Scalar);

    /// Every level that this CPU has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let levels =
            [Level::Scalar, Level::Vector128, Level::Avx2, Level::Avx512, Level::Avx512Vbmi];
        levels.into_iter().filter(|level| level.is_supported()).map(Self)
    }

    /// The fastest level that this CPU has and that `MODEX_KERNELS` allows.
    ///
    /// # Errors
    ///
    /// If the variable is set to anything but `scalar`, `neon`, `avx2`, `avx512` or nothing.
    pub fn from_env() -> Result<Self, UnknownKernels> {
        Self::capped(&std::env::var_os(CAP_VARIABLE).unwrap_or_default().to_string_lossy())
    }

    fn capped(name: &str) -> Result<Self, UnknownKernels> {
        let cap = match name.to_ascii_lowercase().as_str() {
            "scalar" => Level::Scalar,
            "neon" => Level::Vector128,
            "avx2" => Level::Avx2,
            "avx512" | "" => Level::Avx512Vbmi,
            _ => return Err(UnknownKernels(name.to_owned())),
        };
        Ok(Self::available().filter(|kernels| kernels.0 <= cap).last().unwrap_or(Self::SCALAR))
    }

    /// A [`Bitmap::fill`](crate::raster::Bitmap::fill) with the widest stores that this level has.
    pub(crate) fn fill(self, target: BitmapMut<'_, Color>, color: Color) {
        dispatch!(self, fill(target, color));
    }

    /// Copies `source` to a `target` of the same size.
    #[inline]
    pub(crate) fn copy_colors(self, target: BitmapMut<'_, Color>, source: BitmapRef<'_, Color>) {
        assert_eq!(target.size(), source.size());
        dispatch!(self, copy_colors(target, source));
    }

    #[inline]
    pub(crate) fn fill_row(self, row: &mut [Color], color: Color) {
        if !row.is_empty() {
            dispatch!(self, fill_row(row, color));
        }
    }

    /// A copy that does not bring `target` into the cache.
    pub(crate) fn stream_row(self, target: &mut [Color], source: &[Color]) {
        assert_eq!(target.len(), source.len());
        dispatch!(self, stream_row(target, source));
    }

    /// Starts to bring `pixels` into the cache.
    pub(crate) fn prefetch(self, pixels: &[Color]) {
        dispatch!(self, prefetch(pixels));
    }

    /// Starts to bring the rows of a small `area` into the cache.
    #[inline]
    pub(crate) fn prefetch_area(self, area: BitmapRef<'_, Color>) {
        dispatch!(self, prefetch_area(area));
    }

    /// Starts to bring some `groups` of `pixels` into the cache.
    #[inline]
    pub(crate) fn prefetch_groups(self, pixels: &[Color], groups: u64) {
        dispatch!(self, prefetch_groups(pixels, groups));
    }

    /// The least and the greatest alpha in `row`.
    pub(crate) fn alpha_range(self, row: &[Color]) -> [u8; 2] {
        dispatch!(self, alpha_range(row))
    }

    /// Sets each pixel of `target` to the colour of the same pixel of `source`.
    pub(crate) fn look_up(
        self,
        target: BitmapMut<'_, Color>,
        source: BitmapRef<'_, u8>,
        palette: &Palette,
    ) {
        debug_assert_eq!(target.size(), source.size());
        #[cfg(target_arch = "x86_64")]
        if self.0 == Level::Avx512Vbmi {
            // SAFETY: a `Kernels` is only made for a level that the CPU was seen to support.
            unsafe { avx512::look_up_by_bytes(target, source, palette) };
            return;
        }
        dispatch!(self, look_up(target, source, palette));
    }

    /// Copies each index of `source` but 0 to the same pixel of `target`.
    pub(crate) fn copy_keyed_indices(self, target: BitmapMut<'_, u8>, source: BitmapRef<'_, u8>) {
        dispatch!(self, copy_keyed_indices(target, source));
    }

    /// Copies each colour of `source` that is not transparent to the same pixel of `target`.
    pub(crate) fn copy_keyed_colors(
        self,
        target: BitmapMut<'_, Color>,
        source: BitmapRef<'_, Color>,
    ) {
        dispatch!(self, copy_keyed_colors(target, source));
    }

    /// Lays each pixel of `source` [over](Color::over) the same pixel of `target`.
    pub(crate) fn blend_row(self, target: &mut [Color], source: &[Color]) {
        debug_assert_eq!(target.len(), source.len());
        dispatch!(self, blend_row(target, source));
    }

    /// A [`blend_row`](Self::blend_row) for premultiplied colours.
    pub(crate) fn add_row(self, target: &mut [Color], source: &[Color]) {
        debug_assert_eq!(target.len(), source.len());
        dispatch!(self, add_row(target, source));
    }

    /// Sets each pixel to `share` 256ths of the way from `upper` to `lower`.
    pub(crate) fn mix_rows(
        self,
        target: &mut [Color],
        upper: &[Color],
        lower: &[Color],
        share: u32,
    ) {
        dispatch!(self, mix_rows(target, upper, lower, share));
    }

    /// A [`stretch`](Self::stretch) that goes `shares[x]` 256ths of the way to the next column.
    pub(crate) fn stretch_mixed(
        self,
        target: &mut [Color],
        source: &[Color],
        columns: &[u32],
        shares: &[u32],
    ) {
        dispatch!(self, stretch_mixed(target, source, columns, shares));
    }

    /// A [`stretch_mixed`](Self::stretch_mixed) to the lower of `rows`, and a
    /// [`mix_rows`](Self::mix_rows) to `target`. In one pass, the arithmetic hides the wait for the
    /// target's memory (benchmark `sharp-1.37`).
    pub(crate) fn stretch_and_mix(
        self,
        target: &mut [Color],
        rows: MixedRows<'_>,
        source: &[Color],
        columns: &[u32],
        shares: &[u32],
    ) {
        dispatch!(self, stretch_and_mix(target, rows, source, columns, shares));
    }

    /// Adds each channel of `source`, times `weight`, to `sums`. The first row replaces the sums.
    pub(crate) fn add_weighted(
        self,
        sums: &mut Sums,
        source: &[Color],
        weight: u16,
        is_first: bool,
    ) {
        dispatch!(self, add_weighted(sums, source, weight, is_first));
    }

    /// Sets each pixel of `target` to the weighted mean of its `taps`.
    pub(crate) fn gather_sums(self, target: &mut [Color], sums: &Sums, taps: ColumnTaps<'_>) {
        assert_eq!(target.len(), taps.first.len());
        dispatch!(self, gather_sums(target, sums, taps));
    }

    /// A [`stretch`](Self::stretch) of row `rows[y]` of `source` to each row of `target`. The source
    /// must go on for a group of pixels past the last column that is used.
    pub(crate) fn stretch_block(
        self,
        target: BitmapMut<'_, Color>,
        source: BitmapRef<'_, Color>,
        columns: &[u32],
        rows: &[u32],
    ) {
        dispatch!(self, avx2_blocks, avx512_blocks, stretch_block(target, source, columns, rows));
    }

    /// A [`stretch_mixed`](Self::stretch_mixed) of each row of `source` to the same row of `target`.
    /// It only enlarges, and the source must go on for a group of pixels past the last column used.
    pub(crate) fn stretch_block_mixed(
        self,
        target: BitmapMut<'_, Color>,
        source: BitmapRef<'_, Color>,
        columns: &[u32],
        shares: &[u32],
    ) {
        dispatch!(
            self,
            avx2_blocks,
            avx512_blocks,
            stretch_block_mixed(target, source, columns, shares)
        );
    }

    /// Sets each row of `target` to `shares[y]` 256ths of the way from row `rows[y]` of `source` to
    /// the row below that.
    pub(crate) fn mix_block(
        self,
        target: BitmapMut<'_, Color>,
        source: BitmapRef<'_, Color>,
        rows: &[u32],
        shares: &[u32],
    ) {
        dispatch!(self, avx2_blocks, avx512_blocks, mix_block(target, source, rows, shares));
    }

    /// Copies some groups of `source` to `target`, and [adds](Self::add_row) others. The rest are
    /// not read. `target` has at most 64 groups, of which the last may be short.
    #[inline]
    pub(crate) fn lay_groups(
        self,
        target: &mut [Color],
        source: &[Color],
        copied: u64,
        added: u64,
    ) {
        dispatch!(self, lay_groups(target, source, copied, added));
    }

    /// Which of at most 64 groups are opaque, which are clear, and which equal those `above`.
    #[inline]
    pub(crate) fn group_covers(
        self,
        groups: &[[Color; GROUP]],
        above: &[[Color; GROUP]],
    ) -> GroupCovers {
        dispatch!(self, group_covers(groups, above))
    }

    /// Fills `target` with the same `row` of each of `tiles` in turn, less the first `skip` pixels.
    /// `row` is the range that one row of pixels has in a tile's memory.
    pub(crate) fn join_rows(
        self,
        target: &mut [Color],
        tiles: &[&[Color]],
        row: Range<usize>,
        skip: usize,
    ) {
        dispatch!(self, join_rows(target, tiles, row, skip));
    }

    /// Sets `target[x]` to `source[columns[x]]`. The columns must never decrease.
    pub(crate) fn stretch(self, target: &mut [Color], source: &[Color], columns: &[u32]) {
        debug_assert_eq!(target.len(), columns.len());
        // The pixels before the first cache line are made one at a time, so that no vector store
        // straddles two lines (benchmark `modern-0.54`).
        let head = target.as_ptr().align_offset(scalar::CACHE_LINE_BYTES).min(target.len());
        scalar::stretch(&mut target[..head], source, columns);
        dispatch!(self, stretch(&mut target[head..], source, &columns[head..]));
    }
}

/// The level that [`Kernels::from_env`] gives, or scalar if the variable is wrong.
impl Default for Kernels {
    fn default() -> Self {
        static CHOSEN: LazyLock<Kernels> =
            LazyLock::new(|| Kernels::from_env().unwrap_or(Kernels::SCALAR));
        *CHOSEN
    }
}

impl fmt::Display for Kernels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            Level::Scalar => "scalar",
            Level::Vector128 if cfg!(target_arch = "aarch64") => "neon",
            Level::Vector128 => "simd128",
            Level::Avx2 => "avx2",
            Level::Avx512 => "avx512",
            Level::Avx512Vbmi => "avx512-vbmi",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cap_lowers_the_level_and_never_raises_it() {
        let best = Kernels::available().last().unwrap();
        assert_eq!(Kernels::capped("scalar"), Ok(Kernels::SCALAR));
        assert_eq!(Kernels::capped("AVX2"), Ok(Kernels(best.0.min(Level::Avx2))));
        assert_eq!(Kernels::capped("avx512"), Ok(best));
        let neon = Kernels::capped("neon").unwrap().to_string();
        assert_eq!(neon, if cfg!(target_arch = "aarch64") { "neon" } else { "scalar" });
        assert!(Kernels::capped("mmx").is_err());
    }
}
