//! Making the width of a row a constant, so that copying the row needs no call.

/// Calls `copy` with `width`, as a constant if it is that of a common tile. A row copy of known
/// length is a few moves, where any other is a call (benchmarks `classic` and `modern-1`).
#[inline(always)]
pub(super) fn with_known_width(width: usize, mut copy: impl FnMut(usize)) {
    match width {
        16 => copy(16),
        20 => copy(20),
        32 => copy(32),
        _ => copy(width),
    }
}
