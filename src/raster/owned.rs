//! Pixel memory that starts on a cache line, so that no vector store straddles two.

use std::fmt;
use std::marker::PhantomData;

use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u8; 64]);

/// The memory of a [`Bitmap`](super::Bitmap) that owns its pixels.
#[derive(Clone)]
pub struct Owned<P> {
    lines: Vec<CacheLine>,
    pixel: PhantomData<P>,
}

impl<P: Pod> Owned<P> {
    pub(super) const EMPTY: Self = Self { lines: Vec::new(), pixel: PhantomData };

    /// Makes room for `pixels`, keeping what is there. New pixels are zero.
    pub(super) fn grow_to(&mut self, pixels: usize) {
        let lines = pixels.saturating_mul(size_of::<P>()).div_ceil(size_of::<CacheLine>());
        if lines > self.lines.len() {
            self.lines.resize(lines, CacheLine::zeroed());
        }
    }
}

impl<P: Pod> Default for Owned<P> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<P> fmt::Debug for Owned<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Owned({} bytes)", size_of_val(&self.lines[..]))
    }
}

impl<P: Pod> AsRef<[P]> for Owned<P> {
    fn as_ref(&self) -> &[P] {
        bytemuck::cast_slice(&self.lines)
    }
}

impl<P: Pod> AsMut<[P]> for Owned<P> {
    fn as_mut(&mut self) -> &mut [P] {
        bytemuck::cast_slice_mut(&mut self.lines)
    }
}
