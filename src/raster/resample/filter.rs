//! The choice of how a zoomed picture is sampled.

/// How modern mode scales.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Filter {
    /// Each window pixel shows the level pixel under its middle
    Nearest,
    /// Each window pixel is the average of the level pixels that it covers
    #[default]
    Sharp,
}
