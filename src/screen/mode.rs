//! The choice between the two renderers.

/// Which renderer draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Mode {
    /// 320x200 in 256 colours, scrolled through Mode X pages
    #[default]
    Classic,
    /// True colour at the window's own size, with zoom
    Modern,
}

impl Mode {
    /// The mode that this one is not.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Classic => Self::Modern,
            Self::Modern => Self::Classic,
        }
    }
}
