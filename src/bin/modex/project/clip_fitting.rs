//! Whether a clip fits its picture, and where it is taken to be if it does not.

use modex::geom::{Cell, Rect, Size};
use modex::raster::{Color, Image, Layout};

use super::sprite_entry::ClipPlace;

/// The most frames in a clip.
pub(super) const MOST_FRAMES: i32 = 256;

/// Whether `picture` is a row of cells with only spare pixels below it, as when it is padded to a power of two.
pub(super) fn is_padded_row(picture: &Image, cell: Size) -> bool {
    let mut below = picture.size().bounds();
    below.top = cell.height as i32;
    !below.is_empty() && count_ink(picture, below, Color::TRANSPARENT) == 0
}

/// How many cells there are on a picture of this `size`, from the first of `place` to the end of its row.
pub(super) fn room_for(place: &ClipPlace, size: Size) -> u32 {
    let has_row = (place.first.y as u32) < size.height / place.cell.height;
    if has_row { (size.width / place.cell.width).saturating_sub(place.first.x as u32) } else { 0 }
}

/// Whether `picture` is no whole number of the cells of `place`, and its first frame is blank or is cut out
/// of a larger drawing. Feet often touch the head in the row below, so the cut must show at a side too.
pub(super) fn is_at_odds(place: &ClipPlace, picture: &Image) -> bool {
    let size = picture.size();
    if size.width.is_multiple_of(place.cell.width) && size.height.is_multiple_of(place.cell.height)
    {
        return false;
    }
    let backdrop = backdrop_of(picture);
    let ink_in = |area: Rect| count_ink(picture, area, backdrop);
    let frame = place.area(0);
    let is_cut_below =
        (frame.left..frame.right).any(|x| ink_in(Rect::new(x, frame.bottom - 1, 1, 2)) == 2);
    let is_cut_at =
        |x: i32| (frame.top..frame.bottom).any(|y| ink_in(Rect::new(x - 1, y, 2, 1)) == 2);
    ink_in(frame) == 0 || (is_cut_below && (is_cut_at(frame.left) || is_cut_at(frame.right)))
}

/// The colour behind the drawings on `picture`. It is the top row's first, unless some of that row is transparent.
fn backdrop_of(picture: &Image) -> Color {
    let colors = picture.colors(Rect::new(0, 0, picture.size().width, 1));
    let top_row = colors.pixels();
    let clear = top_row.iter().find(|color| color.is_transparent());
    clear.or(top_row.first()).copied().unwrap_or(Color::TRANSPARENT)
}

/// How many pixels in `area` of `picture` are neither transparent nor the `backdrop`.
fn count_ink(picture: &Image, area: Rect, backdrop: Color) -> usize {
    let colors = picture.colors(area.intersect(picture.size().bounds()));
    colors.pixels().iter().filter(|&&color| !color.is_transparent() && color != backdrop).count()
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

/// Puts the clip with this `name` on a picture that was not drawn for it: a row of frames, or one drawing.
pub(super) fn fit_to_redrawn(place: &mut ClipPlace, size: Size, name: &str) {
    let is_row_of_its_cells =
        size.height == place.cell.height && size.width >= 2 * place.cell.width;
    if !is_row_of_its_cells {
        place.cell = if size.width.is_multiple_of(size.height) {
            Size::new(size.height, size.height)
        } else {
            size
        };
    }
    place.first = Cell::ZERO;
    let moves = ["run", "climb"].contains(&name);
    place.frames = if moves { (size.width / place.cell.width).min(MOST_FRAMES as u32) } else { 1 };
}
