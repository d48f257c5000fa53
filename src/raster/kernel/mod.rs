//! The inner loops, in one version for each level of vector instructions.
//!
//! Every version gives the same bytes as the one in `scalar`. This is the only `unsafe` in the
//! crate: calling a version is sound because a [`Kernels`] value proves that the CPU can run it.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod scalar;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use super::{BitmapMut, BitmapRef, Color, Palette};

const CAP_VARIABLE: &str = "MODEX_KERNELS";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Scalar,
    Avx2,
    Avx512,
    /// AVX-512 with byte permutes, which only the palette lookup has a use for.
    Avx512Vbmi,
}

impl Level {
    #[cfg(target_arch = "x86_64")]
    fn is_supported(self) -> bool {
        use std::is_x86_feature_detected as has;
        match self {
            Self::Scalar => true,
            Self::Avx2 => has!("avx2"),
            Self::Avx512 => has!("avx2") && has!("avx512f") && has!("avx512bw") && has!("avx512vl"),
            Self::Avx512Vbmi => Self::Avx512.is_supported() && has!("avx512vbmi"),
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn is_supported(self) -> bool {
        self == Self::Scalar
    }
}

/// A level of vector instructions that this CPU has. All levels draw the same pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kernels(Level);

/// `MODEX_KERNELS` names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{CAP_VARIABLE} is {0:?}; it must be scalar, avx2 or avx512")]
pub struct UnknownKernels(String);

/// Calls the version of `$kernel` for the level of `$kernels`.
macro_rules! dispatch {
    ($kernels:expr, $kernel:ident($($argument:expr),*)) => {
        match $kernels.0 {
            // SAFETY: a `Kernels` is only made for a level that the CPU was seen to support.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 | Level::Avx512Vbmi => unsafe { avx512::$kernel($($argument),*) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { avx2::$kernel($($argument),*) },
            _ => scalar::$kernel($($argument),*),
        }
    };
}

impl Kernels {
    /// Plain Rust, which runs anywhere.
    pub const SCALAR: Self = Self(Level::Scalar);

    /// Every level that this CPU has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let levels = [Level::Scalar, Level::Avx2, Level::Avx512, Level::Avx512Vbmi];
        levels.into_iter().filter(|level| level.is_supported()).map(Self)
    }

    /// The fastest level that this CPU has and that `MODEX_KERNELS` allows.
    pub fn from_env() -> Result<Self, UnknownKernels> {
        Self::capped(&std::env::var_os(CAP_VARIABLE).unwrap_or_default().to_string_lossy())
    }

    fn capped(name: &str) -> Result<Self, UnknownKernels> {
        let cap = match name.to_ascii_lowercase().as_str() {
            "scalar" => Level::Scalar,
            "avx2" => Level::Avx2,
            "avx512" | "" => Level::Avx512Vbmi,
            _ => return Err(UnknownKernels(name.to_owned())),
        };
        Ok(Self::available().filter(|kernels| kernels.0 <= cap).last().unwrap_or(Self::SCALAR))
    }

    /// A [`Bitmap::fill`](super::Bitmap::fill) with the widest stores that this level has.
    pub(crate) fn fill(self, mut target: BitmapMut<'_, Color>, color: Color) {
        target.rows_mut().for_each(|row| self.fill_row(row, color));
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

    /// The least and the greatest alpha in `row`.
    pub(super) fn alpha_range(self, row: &[Color]) -> [u8; 2] {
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
            return unsafe { avx512::look_up_by_bytes(target, source, palette) };
        }
        dispatch!(self, look_up(target, source, palette));
    }

    pub(super) fn copy_keyed_indices(self, target: BitmapMut<'_, u8>, source: BitmapRef<'_, u8>) {
        dispatch!(self, copy_keyed_indices(target, source));
    }

    pub(super) fn copy_keyed_colors(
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

    /// The same for premultiplied colours.
    pub(crate) fn add_row(self, target: &mut [Color], source: &[Color]) {
        debug_assert_eq!(target.len(), source.len());
        dispatch!(self, add_row(target, source));
    }

    /// Sets each pixel to `share` in 256 of the way from `upper` to `lower`.
    pub(super) fn mix_rows(
        self,
        target: &mut [Color],
        upper: &[Color],
        lower: &[Color],
        share: u32,
    ) {
        dispatch!(self, mix_rows(target, upper, lower, share));
    }

    /// A [`stretch`](Self::stretch) that goes `shares[x]` in 256 of the way to the next column.
    pub(super) fn stretch_mixed(
        self,
        target: &mut [Color],
        source: &[Color],
        columns: &[u32],
        shares: &[u32],
    ) {
        dispatch!(self, stretch_mixed(target, source, columns, shares));
    }

    /// Adds each channel of `source`, times `weight`, to `sums`.
    pub(super) fn add_weighted(self, sums: &mut [[u32; 4]], source: &[Color], weight: u32) {
        dispatch!(self, add_weighted(sums, source, weight));
    }

    /// Sets `target[x]` to the weighted mean of the sums from `columns[x]` on, which have as many
    /// `weights` each as there are for every pixel.
    pub(super) fn gather_sums(
        self,
        target: &mut [Color],
        sums: &[[u32; 4]],
        columns: &[u32],
        weights: &[u32],
    ) {
        dispatch!(self, gather_sums(target, sums, columns, weights));
    }

    /// Fills `target` with the same `row` of each of `tiles` in turn, less the first `skip` pixels.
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
    pub(super) fn stretch(self, target: &mut [Color], source: &[Color], columns: &[u32]) {
        debug_assert_eq!(target.len(), columns.len());
        // So that no vector store straddles two cache lines (benchmark `modern-0.54`).
        let (head, rest) = target.split_at_mut(target.as_ptr().align_offset(64).min(target.len()));
        scalar::stretch(head, source, columns);
        dispatch!(self, stretch(rest, source, &columns[head.len()..]));
    }
}

/// That of [`Kernels::from_env`], or scalar if the variable is wrong.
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
            Level::Avx2 => "avx2",
            Level::Avx512 => "avx512",
            Level::Avx512Vbmi => "avx512-vbmi",
        })
    }
}
