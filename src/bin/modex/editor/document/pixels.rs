//! Changing the pictures of tiles: their pixels, and their sheet's palette.

use modex::geom::Point;
use modex::level::Tile;
use modex::raster::{self, Color, Flip, Palette};

use super::change::{Change, PixelEdit};
use super::ink::Ink;
use super::level_document::Document;
use super::refusal::Attempt;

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

/// Paints the pixels of `tile` that are like the one at `start`, and joined to it by their sides.
pub fn flood(document: &mut Document, tile: Tile, start: Point, ink: Ink) -> Attempt {
    let art = document.level().tileset().art(tile);
    let bounds = art.map(|art| art.size().bounds()).unwrap_or_default();
    let mut points = Vec::new();
    raster::flood(
        start,
        bounds,
        |point| ink_at(document, tile, point),
        |y, columns| points.extend(columns.map(|x| Point::new(x, y))),
    );
    paint(document, tile, &points, ink)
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
