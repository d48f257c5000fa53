//! The levels of vector instructions, and asking the CPU which of them it has.

/// An instruction set that the kernels, the inner loops of drawing, have a version for. The slowest
/// is listed first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    Scalar,
    /// NEON, or the SIMD of WebAssembly. A build has it or not.
    Vector128,
    Avx2,
    Avx512,
    /// AVX-512 with byte permutes, which only the palette lookup has a use for.
    Avx512Vbmi,
}

impl Level {
    #[cfg(target_arch = "x86_64")]
    pub(super) fn is_supported(self) -> bool {
        use std::is_x86_feature_detected as has;
        match self {
            Self::Scalar => true,
            Self::Vector128 => false,
            Self::Avx2 => has!("avx2"),
            Self::Avx512 => has!("avx2") && has!("avx512f") && has!("avx512bw") && has!("avx512vl"),
            Self::Avx512Vbmi => Self::Avx512.is_supported() && has!("avx512vbmi"),
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub(super) fn is_supported(self) -> bool {
        self == Self::Scalar || (self == Self::Vector128 && cfg!(vector128))
    }
}
