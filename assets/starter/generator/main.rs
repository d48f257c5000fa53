//! Draws the bundled `highlands` level and writes it and its sheet to `assets/starter`.
//! Run it from the repository root; the output is the same on every run.

mod canvas;
mod cave;
mod keep;
mod map;
mod noise;
mod palette;
mod scenery;
mod sheet;
mod terrain;
mod woodland;

use std::error::Error;
use std::path::Path;

use modex::files::LevelFile;
use modex::geom::{Point, Size};
use modex::level::terrain::{SheetPattern, TerrainSet};
use modex::level::{Attributes, Depth, Level, Tile, Tileset, book};
use modex::raster::{Atlas, Bitmap, Color, IndexedImage, Layout, Palette};

fn main() -> Result<(), Box<dyn Error>> {
    let (art, attributes) = sheet::draw();
    let mut tileset = Tileset::new();
    tileset.add_atlas(
        "tiles",
        0,
        Atlas::new(to_image(&art), Layout::packed(book::TILE.cast())),
        Point::ZERO,
    )?;
    for (number, &byte) in (0..).zip(&attributes) {
        tileset.set_attributes(Tile::new(number), Attributes::from_byte(byte));
    }
    for (name, first) in [("Meadow", 60), ("Valley", 63), ("Cavern", 66)] {
        let three_by_three = &SheetPattern::ALL[0];
        let set = TerrainSet::of_pattern(name, three_by_three, &tileset, Tile::new(first));
        tileset.terrain_sets_mut().extend(set);
    }

    let map = map::Map::parse(include_str!("highlands.txt"));
    let mut level = Level::new(map.size(), book::TILE, tileset)?;
    level.add_tiles("Background", Depth::Behind, |cell| {
        Tile::new(map.tile(cell.x, cell.y).into())
    })?;
    let path = Path::new("assets/starter/highlands.tmx");
    LevelFile::new_tmx(path, level)
        .export(path, Some(&path.with_file_name("highlands-tiles.png")))?;
    Ok(())
}

fn to_image(art: &canvas::Canvas) -> IndexedImage {
    let mut indices = Bitmap::new(Size::new(art.width as u32, art.height as u32));
    indices.rows_mut().zip(art.rows()).for_each(|(target, row)| target.copy_from_slice(row));
    IndexedImage::new(
        indices,
        Palette::starting_with(
            &palette::colours().map(|[red, green, blue]| Color::rgb(red, green, blue)),
        ),
    )
}
