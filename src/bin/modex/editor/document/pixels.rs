//! Changing the pictures of tiles: their pixels, their frames and their sheet's palette.

use modex::geom::Point;
use modex::level::{Frame, Tile};
use modex::raster::{Color, Flip, Palette};

use super::change::{Change, PixelEdit};
use super::ink::Ink;
use super::level_document::Document;
use super::refusal::Attempt;

const USUAL_FRAME_MILLISECONDS: u32 = 150;

/// What `tile` holds at `point`, unless that is outside it.
pub fn ink_at(document: &Document, tile: Tile, point: Point) -> Option<Ink> {
    let (atlas, number) = document.level().tileset().atlas_of(tile)?;
    let area = atlas.area(number);
    let on_sheet = area.origin() + point;
    if area.contains(on_sheet) { Ink::read(atlas.image(), on_sheet) } else { None }
}

/// The palette of the sheet that holds `tile`, if that sheet has one.
pub fn palette_of(document: &Document, tile: Tile) -> Option<&Palette> {
    let (atlas, _) = document.level().tileset().atlas_of(tile)?;
    Some(atlas.image().as_indexed()?.palette())
}

/// Paints `points` of `tile`. Points that are outside the tile are left out.
pub fn paint(document: &mut Document, tile: Tile, points: &[Point], ink: Ink) -> Attempt {
    check_paintable(document, tile)?;
    let mut pixels = Vec::new();
    for &point in points {
        if ink_at(document, tile, point).is_some_and(|old| old != ink) {
            pixels.push(PixelEdit { point, ink });
        }
    }
    if pixels.is_empty() {
        return Ok(());
    }
    document.apply(Change::Pixels { tile: tile.with_flip(Flip::NONE), pixels })
}

/// Changes an entry of the palette of the sheet that holds `tile`.
pub fn set_palette_entry(document: &mut Document, tile: Tile, index: u8, color: Color) -> Attempt {
    check_paintable(document, tile)?;
    let old = palette_of(document, tile).ok_or("It has no palette")?[index];
    if old.is_transparent() {
        return Err("This entry is the transparent one".into());
    }
    if old == color.with_alpha(old.alpha()) {
        return Ok(());
    }
    if !document.is_lev() {
        return document.apply(Change::PaletteEntry { tile, index, color });
    }

    // In the 1994 format, LEV, all sheets are shown through one palette, so they change together.
    let sheets = document.level().tileset().sheets();
    let first_tiles: Vec<_> = sheets.iter().map(|sheet| Tile::new(sheet.numbers.start)).collect();
    for tile in first_tiles {
        document.apply(Change::PaletteEntry { tile, index, color })?;
    }
    Ok(())
}

/// Refuses a tile whose picture could not be saved.
pub fn check_paintable(document: &Document, tile: Tile) -> Attempt {
    Ok(document.editable().check_paintable(tile)?)
}

/// The frames of `tile`. A still tile is its own one frame.
pub fn frames_of(document: &Document, tile: Tile) -> Vec<Frame> {
    match document.level().tileset().animation(tile) {
        [] => vec![Frame { tile, milliseconds: USUAL_FRAME_MILLISECONDS }],
        frames => frames.to_vec(),
    }
}

pub fn set_frames(document: &mut Document, tile: Tile, mut frames: Vec<Frame>) -> Attempt {
    document.require_tmx("animated tiles")?;
    if matches!(frames[..], [only] if only.tile == tile) {
        frames.clear();
    }
    document.apply(Change::Animation { tile, frames })
}

/// Gives `tile` one more frame after the one with the number `after`. It is the sheet's next tile after
/// all the frames. If that is blank, it starts as a copy.
pub fn add_frame(document: &mut Document, tile: Tile, after: usize) -> Attempt {
    let mut frames = frames_of(document, tile);
    let tileset = document.level().tileset().clone();
    let last = frames.iter().map(|frame| frame.tile).max().and_then(Tile::number).unwrap_or(0);
    let next = Tile::new(last + 1);
    let is_on_sheet =
        tileset.sheet_of(tile).is_some_and(|(sheet, _)| sheet.numbers.contains(&(last + 1)));
    let art = tileset
        .art(next)
        .filter(|_| is_on_sheet)
        .ok_or("The sheet has no tile after the last frame")?;
    if art.colors().rows().flatten().all(|color| color.is_transparent()) {
        check_paintable(document, next)?;
        let copied =
            |point| Some(PixelEdit { point, ink: ink_at(document, frames[after].tile, point)? });
        let pixels = art.size().bounds().points().filter_map(copied).collect();
        document.apply(Change::Pixels { tile: next, pixels })?;
    }
    frames.insert(after + 1, Frame { tile: next, ..frames[after] });
    set_frames(document, tile, frames)
}
