//! Cutting a row into groups that each fill a vector, and the pixels that are left over.

/// A row as groups of `LANES`, and the fewer than `LANES` values after the last group.
pub(super) struct Chunks<'a, T, const LANES: usize> {
    pub(super) groups: &'a [[T; LANES]],
    pub(super) rest: &'a [T],
}

/// [`Chunks`] of a row that is being written.
pub(super) struct ChunksMut<'a, T, const LANES: usize> {
    pub(super) groups: &'a mut [[T; LANES]],
    pub(super) rest: &'a mut [T],
}

#[inline(always)]
pub(super) fn chunks<T, const LANES: usize>(row: &[T]) -> Chunks<'_, T, LANES> {
    let parts = row.as_chunks();
    Chunks { groups: parts.0, rest: parts.1 }
}

#[inline(always)]
pub(super) fn chunks_mut<T, const LANES: usize>(row: &mut [T]) -> ChunksMut<'_, T, LANES> {
    let parts = row.as_chunks_mut();
    ChunksMut { groups: parts.0, rest: parts.1 }
}
