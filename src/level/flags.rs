//! The generated tiles of a layer of flags: one for each combination of attributes.

use super::{Attributes, LevelError, Tile, Tileset};
use crate::geom::{Point, Size, World};
use crate::raster::{Atlas, Bitmap, Color, Layout};

/// The name and the class of such a layer, and the name of its sheet.
pub(crate) const NAME: &str = "flags";

const COLUMNS: u32 = 16;
const COMBINATIONS: u32 = 1 << Attributes::NAMED.len();

/// The tile that carries `attributes`, on a sheet that starts at number `first`.
pub(crate) fn tile(first: u32, attributes: Attributes) -> Tile {
    let bits = Attributes::NAMED
        .iter()
        .zip(0..)
        .map(|(&(_, flag), bit)| u32::from(attributes.contains(flag)) << bit);
    Tile::new(first + bits.sum::<u32>())
}

pub(crate) fn add_sheet(
    tileset: &mut Tileset,
    first: u32,
    cell: Size<World>,
) -> Result<(), LevelError> {
    let size = Size::new(cell.width * COLUMNS, cell.height * (COMBINATIONS / COLUMNS));
    let picture = Bitmap::from_fn(size, |at| {
        let place = at.cast().cell(cell);
        mark(
            combination(place.y as u32 * COLUMNS + place.x as u32),
            at.cast() - place.area(cell).origin(),
            cell,
        )
    });
    tileset.add_atlas(
        NAME,
        first,
        Atlas::new(picture, Layout::packed(cell.cast())),
        Point::ZERO,
    )?;
    (0..COMBINATIONS)
        .for_each(|number| tileset.set_attributes(Tile::new(first + number), combination(number)));
    Ok(())
}

fn combination(number: u32) -> Attributes {
    let flags = Attributes::NAMED.iter().zip(0..);
    flags.fold(Attributes::NONE, |all, (&(_, flag), bit)| all.with(flag, number >> bit & 1 == 1))
}

/// White solid sides, green rungs for a ladder, a red cross for a hazard, yellow dots for breakable.
fn mark(attributes: Attributes, Point { x, y, .. }: Point<World>, cell: Size<World>) -> Color {
    let Point { x: right, y: bottom, .. } = cell.corner() - Point::new(1 + x, 1 + y);
    let marks = [
        (Attributes::SOLID_TOP, y < 2, Color::WHITE),
        (Attributes::SOLID_BOTTOM, bottom < 2, Color::WHITE),
        (Attributes::SOLID_LEFT, x < 2, Color::WHITE),
        (Attributes::SOLID_RIGHT, right < 2, Color::WHITE),
        (Attributes::HAZARD, x == y || right == y, Color::rgb(255, 64, 64)),
        (Attributes::LADDER, y % 4 == 2, Color::rgb(64, 255, 96)),
        (Attributes::BREAKABLE, x % 4 == 0 && y % 4 == 0, Color::rgb(255, 224, 64)),
    ];
    marks
        .into_iter()
        .find(|&(flag, is_here, _)| is_here && attributes.contains(flag))
        .map_or(Color::TRANSPARENT, |mark| mark.2)
}
