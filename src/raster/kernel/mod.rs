//! The kernels: the inner loops of drawing, in one version for each level of vector instructions.
//!
//! Every version gives the same bytes as the one in `scalar`. All the `unsafe` of drawing is
//! here: calling a version is sound because a [`Kernels`] value proves that the CPU can run it.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "x86_64")]
mod chunks;
mod dispatch;
mod level;
mod scalar;

pub use dispatch::{Kernels, UnknownKernels};

pub(super) use scalar::WHOLE_WEIGHT;
