//! Groups of pixels that fill a cache line, and sets of them as the bits of a word.

/// The pixels in a group.
pub(crate) const GROUP: usize = 16;

/// What up to 64 groups hide of what is under them. The lowest bit is for the first group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GroupCovers {
    /// The groups in which every pixel is opaque.
    pub(crate) opaque: u64,
    /// The groups in which every pixel is transparent.
    pub(crate) clear: u64,
    /// The groups that equal the pixels in the row above them.
    pub(crate) repeated: u64,
}

/// The places of the bits that are set, from the lowest up.
#[inline(always)]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let place = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(place)
    })
}
