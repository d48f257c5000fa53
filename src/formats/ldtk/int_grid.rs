//! An IntGrid layer of LDtk, whose cells hold numbers that mean something to a game.
//!
//! Each value becomes a tile of its colour, and its name becomes that tile's class.

use std::collections::{BTreeMap, BTreeSet};

use super::schema::{IntGridValue, LayerData};
use super::sheets::{Sheets, parse_color};
use crate::formats::error::Cause;
use crate::geom::{Grid, Point, Size, World};
use crate::level::{Tile, TileDetails, TileGrid, Tileset};
use crate::raster::{Bitmap, Color};

/// The colour of a value that the project does not define.
const UNKNOWN_COLOR: Color = Color::rgb(128, 128, 128);

/// The cells for the values of `layer`, in a level of `size` cells of `cell_size` pixels.
pub(super) fn grid_of(
    layer: &LayerData,
    defined: &[IntGridValue],
    size: Size<Grid>,
    cell_size: Size<World>,
    sheets: &mut Sheets<'_, '_>,
) -> Result<TileGrid, Cause> {
    let old_cells = layer.int_grid.iter().flatten().filter(|_| layer.int_grid_csv.is_empty());
    let old_values: BTreeMap<usize, u32> =
        old_cells.map(|cell| (cell.place as usize, cell.index.saturating_add(1))).collect();
    let by_value: BTreeMap<u32, &IntGridValue> =
        defined.iter().zip(1..).map(|(own, place)| (own.value.unwrap_or(place), own)).collect();
    let mut values: BTreeSet<u32> = by_value.keys().copied().collect();
    values.extend(layer.int_grid_csv.iter().chain(old_values.values()));
    values.remove(&0);

    let first = sheets.next_number();
    Tileset::check_limits(cell_size.cast(), u64::from(first) + values.len() as u64)?;
    sheets.files.budget.spend(values.len().saturating_mul(cell_size.area()))?;
    let mut swatches = Vec::new();
    for value in &values {
        let color = by_value.get(value).and_then(|own| parse_color(own.color.as_deref()?));
        swatches.push(Bitmap::from_fn(cell_size.cast(), |_| color.unwrap_or(UNKNOWN_COLOR)));
    }
    sheets.add_made(&format!("{} values", layer.name), &swatches)?;
    let tiles: BTreeMap<u32, Tile> = values.into_iter().zip((first..).map(Tile::new)).collect();
    for (value, &tile) in &tiles {
        let name = by_value.get(value).and_then(|own| own.identifier.clone());
        let class = name.unwrap_or_else(|| value.to_string());
        sheets.tileset.set_details(tile, TileDetails { class, ..TileDetails::default() });
    }

    // The layer's own cells may be larger than the level's, so each takes the value at its middle.
    let own_size = Size::new(layer.grid_size.max(1), layer.grid_size.max(1));
    let offset = Point::new(layer.offset_x, layer.offset_y);
    Ok(TileGrid::from_fn(size, |cell| {
        let own = (cell.area(cell_size).middle() - offset).cell(own_size);
        if own.x < 0 || own.y < 0 || own.x as u32 >= layer.columns {
            return Tile::EMPTY;
        }
        let place =
            (own.y as usize).saturating_mul(layer.columns as usize).saturating_add(own.x as usize);
        let value = layer.int_grid_csv.get(place).or(old_values.get(&place));
        value.and_then(|value| tiles.get(value)).copied().unwrap_or(Tile::EMPTY)
    }))
}
