//! The ways in which classic mode can scroll.

/// How classic mode's two pages of video memory follow the camera. All strategies give the same
/// pixels. A page is a little larger than the screen, and one is hidden while the other shows. When
/// the screen would pan past the edge, the page must move by a tile, which is a tile step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClassicStrategy {
    /// Draw all 330 cells on the hidden page in every frame.
    Redraw,
    /// Pan, and on a tile step copy the page shifted and draw one column or row. This is how the
    /// engine of the 1994 book *Action Arcade Adventure Set* scrolls.
    #[default]
    PageSwap,
    /// On a tile step, draw only the cells that differ from what the hidden page holds.
    Adaptive,
    /// Let each page's start address wander through spare memory, so that a tile step draws one
    /// strip and copies nothing. A page that runs out of room is copied as in `PageSwap`.
    Drift,
}

impl ClassicStrategy {
    /// Every strategy.
    pub const ALL: &[Self] = &[Self::Redraw, Self::PageSwap, Self::Adaptive, Self::Drift];

    /// The strategy's name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Redraw => "redraw",
            Self::PageSwap => "page-swap",
            Self::Adaptive => "adaptive",
            Self::Drift => "drift",
        }
    }
}
