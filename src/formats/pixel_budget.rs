//! The limit on all the pixels that one file makes us hold.

use super::error::Cause;

/// The most pixels in all of a file's pictures together. A short file can name a large picture again
/// and again.
const MAX_PIXELS: usize = 1 << 29;

/// A count of the pixels that reading has made, which has a limit.
#[derive(Default)]
pub(super) struct PixelBudget {
    spent: usize,
}

impl PixelBudget {
    /// Counts so many more `pixels`, and fails if that passes the limit.
    pub(super) fn spend(&mut self, pixels: usize) -> Result<(), Cause> {
        self.spent = self.spent.saturating_add(pixels);
        if self.spent > MAX_PIXELS {
            let spent = self.spent;
            return Err(format!(
                "its pictures have at least {spent} pixels in all; the limit is {MAX_PIXELS}"
            )
            .into());
        }
        Ok(())
    }
}
