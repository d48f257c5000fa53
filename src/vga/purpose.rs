//! Why a call was made to the emulated VGA, as a trace of the calls records it.
//!
//! The classic renderer keeps pages in video memory, each a picture a little larger than the
//! screen. It shows one page, and draws on a hidden one. The tile page is a further part of memory,
//! which holds the tiles to copy from.

/// Why the classic renderer made a call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Purpose {
    /// The program's own call, or one that sets registers.
    #[default]
    Other,
    /// Putting a tile on the tile page.
    TileLoad,
    /// Copying what stays in view to the hidden page.
    PageCopy,
    /// Drawing a cell that is new to the page, such as one of the row or column that scrolls into
    /// view.
    NewCell,
    /// Drawing a cell again where a sprite or an overlay covered it.
    Repair,
    /// Drawing a cell whose tile has changed.
    ChangedCell,
    /// Drawing a sprite.
    Sprite,
    /// Drawing what is in front of the sprites.
    Front,
    /// Drawing an overlay or the status bar.
    Interface,
}
