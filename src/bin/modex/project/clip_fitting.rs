//! Whether a clip fits its picture, and where it is taken to be if it does not.

use modex::geom::{Cell, Rect, Size};
use modex::raster::{Image, Layout};

use super::ink_profile::InkProfile;
use super::sprite_entry::ClipPlace;

/// The most frames in a clip.
pub(super) const MOST_FRAMES: i32 = 256;

/// How many cells there are on a picture of this `size`, from the first of `place` to the end of its row.
pub(super) fn room_for(place: &ClipPlace, size: Size) -> u32 {
    let has_row = (place.first.y as u32) < size.height / place.cell.height;
    if has_row { (size.width / place.cell.width).saturating_sub(place.first.x as u32) } else { 0 }
}

/// Whether a picture of this `size` is no whole number of the cells of `place`.
pub(super) fn has_spare_pixels(place: &ClipPlace, size: Size) -> bool {
    !size.width.is_multiple_of(place.cell.width) || !size.height.is_multiple_of(place.cell.height)
}

/// Whether the first frame of `place` is blank, or is cut out of a larger drawing on `picture`.
/// Feet often touch the head in the row below, so the cut must show at a side too.
pub(super) fn is_at_odds(place: &ClipPlace, picture: &Image, ink: &InkProfile) -> bool {
    let ink_in = |area: Rect| ink.count_ink(picture, area);
    let frame = place.area(0);
    let is_cut_below =
        (frame.left..frame.right).any(|x| ink_in(Rect::new(x, frame.bottom - 1, 1, 2)) == 2);
    let is_cut_at =
        |x: i32| (frame.top..frame.bottom).any(|y| ink_in(Rect::new(x - 1, y, 2, 1)) == 2);
    ink_in(frame) == 0 || (is_cut_below && (is_cut_at(frame.left) || is_cut_at(frame.right)))
}

/// Brings `place` onto a picture of this `size`, and says so if it was not.
pub(super) fn fit(place: &mut ClipPlace, size: Size, name: &str) -> Option<String> {
    let room = room_for(place, size);
    if room >= place.frames {
        return None;
    }
    let cell = place.cell;
    place.frames = room.max(1);
    if room == 0 {
        place.first = Cell::ZERO;
    }
    let grid = Layout::packed(cell).grid(size);
    if grid.area() == 0 {
        place.cell = size;
    }
    Some(format!("the clip `{name}` runs off its sheet, which has {grid} cells of {cell}"))
}

/// What a picture that was not drawn for its clips is taken to be: a row of frames, or one drawing.
#[derive(Clone, Copy)]
pub(super) struct FrameRow {
    cell: Size,
    count: u32,
}

impl FrameRow {
    /// Gaps between the drawings decide. With none it is a row of the `old_cell`, or else of squares.
    pub(super) fn guess(size: Size, ink: &InkProfile, old_cell: Size) -> Self {
        let is_one_row = size.height == old_cell.height || ink.is_padded_row(old_cell);
        // Frames as wide as the old ones keep the old height, so that padding does not lift them.
        let other_frames =
            ink.separate_frames().filter(|cell| !is_one_row || cell.width != old_cell.width);
        let cell = if let Some(cell) = other_frames {
            cell
        } else if is_one_row && size.width >= 2 * old_cell.width {
            old_cell
        } else if size.width.is_multiple_of(size.height) {
            Size::new(size.height, size.height)
        } else {
            size
        };
        let drawn = ink.filled.width.div_ceil(cell.width).min(size.width / cell.width);
        Self { cell, count: drawn.clamp(1, MOST_FRAMES as u32) }
    }

    /// Moves the `place` of the clip with this `name` onto the row.
    pub(super) fn take_in(self, place: &mut ClipPlace, name: &str) {
        let moves = ["run", "climb"].contains(&name);
        place.cell = self.cell;
        place.first = Cell::ZERO;
        place.frames = if moves { self.count } else { 1 };
    }
}
