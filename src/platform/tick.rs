//! How often an app ticks, and what it answers.

/// How often an app ticks, whatever the display's refresh rate.
pub const TICKS_PER_SECOND: u32 = 60;

/// Whether an app goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
#[non_exhaustive]
pub enum Flow {
    /// The app wants another tick.
    Continue,
    /// The app has finished.
    Quit,
}
