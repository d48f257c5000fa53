//! The label on each step of a trace.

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
    /// Drawing a cell that is new to the page, as those of the redrawn strip are.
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
