//! The clips of a project's own pictures, as an editor lists them.

use std::path::PathBuf;

use modex::geom::{Cell, Rect, Size};
use modex::scene::Clip;

/// Where a clip is on a picture that is cut into a grid: a run of cells along a row.
#[derive(Clone, Debug, PartialEq)]
pub struct ClipPlace {
    pub picture: PathBuf,
    pub cell: Size,
    pub first: Cell,
    pub frames: u32,
    /// How many sixtieths of a second each frame shows for.
    pub ticks: u32,
}

impl ClipPlace {
    /// The pixels of the frame with this number.
    pub fn area(&self, frame: u32) -> Rect {
        (self.first + Cell::new(frame as i32, 0)).area(self.cell)
    }
}

/// One of the clips that a project's own pictures hold, for an editor to list.
#[derive(Clone, Debug)]
pub struct SpriteEntry {
    /// Whose clip it is and its name, such as `hero run`.
    pub label: String,
    /// The keys that lead to the clip in `game.toml`.
    pub keys: Vec<String>,
    /// A clip that is a tag of an Aseprite file has no place.
    pub place: Option<ClipPlace>,
    /// Whether the rows below it hold the same clip, in other suits.
    pub has_suits: bool,
    /// Whether its place is assumed, since the one in `game.toml` was meant for another picture.
    pub is_redrawn: bool,
    /// Whether it is not cut as `game.toml` says, unless its picture is plainly one figure.
    pub is_cut_by_guess: bool,
    pub clip: Clip,
}
