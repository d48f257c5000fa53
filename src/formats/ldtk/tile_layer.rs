//! Putting the tiles of an LDtk layer into cells.

use std::collections::HashMap;

use super::schema::{LaidTile, LayerData};
use super::sheets::{ProjectSheet, Sheets};
use crate::formats::error::Cause;
use crate::geom::{Cell, Grid, Point, Rect, Size, World};
use crate::level::{MAX_CELLS, Tile, TileGrid};
use crate::raster::{Bitmap, Color, Flip};

/// A tile, as it lies on one cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Part {
    /// The tile's top left on its sheet.
    source: Point,
    /// The tile's top left, from that of the cell.
    offset: Point,
    flip: Flip,
    alpha: u8,
}

/// The cells for the tiles of `layer`, in a level of `size` cells of `cell_size` pixels.
pub(super) fn grid_of(
    layer: &LayerData,
    size: Size<Grid>,
    cell_size: Size<World>,
    sheets: &mut Sheets<'_, '_>,
) -> Result<TileGrid, Cause> {
    let sheet = match layer.tileset {
        Some(id) => sheets.get(id)?.cloned(),
        None => None,
    };
    let Some(sheet) = sheet else { return Ok(TileGrid::empty(size)) };
    let tile_size = sheet.atlas.layout().cell;

    let mut parts: Vec<(Cell, Part)> = Vec::new();
    for tile in layer.tiles() {
        let corner =
            Point::new(tile.place[0], tile.place[1]) + Point::new(layer.offset_x, layer.offset_y);
        let cells = Rect::at(corner, tile_size.cast()).cells(cell_size).intersect(size.bounds());
        if parts.len() + cells.size().area() > MAX_CELLS {
            return Err(format!("its tiles cover more than the limit of {MAX_CELLS} cells").into());
        }
        for cell in cells.points() {
            parts.push((cell, part_of(tile, (corner - cell.area(cell_size).origin()).cast())));
        }
    }
    // The sort is stable, so each cell's parts stay in their order.
    parts.sort_by_key(|(cell, _)| (cell.y, cell.x));

    let first_made = sheets.next_number();
    let mut made = Vec::new();
    let mut made_numbers: HashMap<Vec<Part>, u32> = HashMap::new();
    let mut tiles = vec![Tile::EMPTY; size.area()];
    for run in parts.chunk_by(|first, next| first.0 == next.0) {
        let cell = run[0].0;
        let stack: Vec<Part> = run.iter().map(|&(_, part)| part).collect();
        let tile = if let Some(own) = whole_tile(&stack, &sheet, cell_size.cast()) {
            own
        } else if let Some(&number) = made_numbers.get(&stack) {
            Tile::new(number)
        } else {
            sheets.files.budget.spend(stack.len().saturating_mul(cell_size.area()))?;
            let number = first_made + made.len() as u32;
            made.push(paint(&stack, &sheet, cell_size.cast()));
            made_numbers.insert(stack, number);
            Tile::new(number)
        };
        tiles[cell.y as usize * size.width as usize + cell.x as usize] = tile;
    }
    sheets.add_made(&format!("{} stacked", layer.name), &made)?;
    Ok(TileGrid::from_rows(size, tiles))
}

fn part_of(tile: &LaidTile, offset: Point) -> Part {
    let across = if tile.flips & 1 != 0 { Flip::HORIZONTAL } else { Flip::NONE };
    let down = if tile.flips & 2 != 0 { Flip::VERTICAL } else { Flip::NONE };
    let alpha = (tile.opacity.unwrap_or(1.0) * 255.0).round() as u8;
    Part { source: Point::new(tile.source[0], tile.source[1]), offset, flip: across ^ down, alpha }
}

/// The sheet's own tile, if `stack` is just that, exactly in its cell.
fn whole_tile(stack: &[Part], sheet: &ProjectSheet, cell_size: Size) -> Option<Tile> {
    let [only] = stack else { return None };
    let fills_cell = only.offset == Point::ZERO && sheet.atlas.layout().cell == cell_size;
    let tile = sheet.tile_at(only.source).filter(|_| fills_cell && only.alpha == u8::MAX)?;
    Some(tile.with_flip(only.flip))
}

/// The picture of a cell that has the parts of `stack`, from the bottom up.
fn paint(stack: &[Part], sheet: &ProjectSheet, cell_size: Size) -> Bitmap<Color> {
    let tile_size = sheet.atlas.layout().cell;
    let mut picture = Bitmap::new(cell_size);
    for part in stack {
        let shown = Rect::at(part.offset, tile_size).intersect(cell_size.bounds());
        let on_sheet =
            |point: Point| part.source + part.flip.source(point - part.offset, tile_size);
        let used =
            Rect::spanning(on_sheet(shown.origin()), on_sheet(shown.end() - Point::new(1, 1)));
        let colors = sheet.colors(used);
        for point in shown.points() {
            if let Some(color) = colors.get(on_sheet(point) - used.origin())
                && let Some(under) = picture.get(point)
            {
                picture.set(point, color.tinted(Color::WHITE.with_alpha(part.alpha)).over(under));
            }
        }
    }
    picture
}
