//! The kernels: the inner loops of drawing, in one version for each level of vector instructions.
//!
//! Every version gives the same bytes as the one in `scalar`. All the `unsafe` of drawing is
//! here: calling a version is sound because a [`Kernels`] value proves that the CPU can run it.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx2_blocks;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "x86_64")]
mod avx512_blocks;
mod chunks;
mod dispatch;
mod groups;
mod level;
mod mixed_rows;
mod scalar;
mod sums;
#[cfg(vector128)]
mod vector128;

pub use dispatch::{Kernels, UnknownKernels};

pub(crate) use groups::{GROUP, GroupCovers, set_bits};
pub(super) use mixed_rows::MixedRows;
pub(super) use sums::{ColumnTaps, Sums, WHOLE_WEIGHT, Weight};
