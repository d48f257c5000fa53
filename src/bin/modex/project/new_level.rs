//! Starting an empty Tiled map, with layers for the back, the ground and the front.

use std::path::Path;

use modex::files::{EditableLevel, FileError, LevelFile, NewSheet, Storage};
use modex::geom::{Grid, Size};
use modex::level::{Content, Depth, Level, LevelError, Line, Tile, Tileset, book};
use modex::raster::Color;

use super::bundled;

/// Three screens of the classic view across, and two down.
pub const USUAL_SIZE: Size<Grid> = Size::new(60, 22);
pub const GROUND_LAYER: &str = "Ground";
const SKY: Color = Color::rgb(0x86, 0xcf, 0xff);

/// A map of `size` at `path`, which names the file of `sheet`. Nothing is written yet.
pub fn on_sheet(
    storage: &Storage,
    path: &Path,
    size: Size<Grid>,
    sheet: &NewSheet,
) -> Result<EditableLevel, FileError> {
    let level = empty(size, Tileset::new()).map_err(FileError::at(path))?;
    EditableLevel::new(LevelFile::new_tmx_in(storage, path, level))?.with_sheet(sheet)
}

/// The same on the tiles of the bundled game's first level, which are saved beside it.
pub fn on_our_sheet(path: &Path, size: Size<Grid>) -> Result<EditableLevel, FileError> {
    let game = bundled::project();
    let tileset = Tileset::clone(game.open_level(&game.levels[0])?.level().tileset());
    EditableLevel::new(LevelFile::new_tmx(path, empty(size, tileset).map_err(FileError::at(path))?))
}

/// The same with the sheets, the backdrops and the background of `model`, which is a Tiled map.
pub fn like(model: LevelFile, path: &Path, size: Size<Grid>) -> Result<EditableLevel, FileError> {
    let mut file = EditableLevel::new(model)?.renamed(path)?;
    let level = file.level_mut();
    for index in (0..level.layers().len()).rev() {
        let layer = &level.layers()[index];
        if !matches!(layer.content, Content::Picture(_)) || layer.style.depth == Depth::Front {
            level.remove_layer(index);
        }
    }
    level.settings.properties.remove("title");
    let resize = |level: &mut Level| {
        level.splice(Line::Row(0), level.size().height, size.height)?;
        level.splice(Line::Column(0), level.size().width, size.width)?;
        add_layers(level)
    };
    resize(level).map_err(FileError::at(path))?;
    Ok(file)
}

fn empty(size: Size<Grid>, tileset: Tileset) -> Result<Level, LevelError> {
    let mut level = Level::new(size, book::TILE, tileset)?;
    level.settings.background = Some(SKY);
    add_layers(&mut level)?;
    Ok(level)
}

fn add_layers(level: &mut Level) -> Result<(), LevelError> {
    for (name, depth) in
        [("Back", Depth::Behind), (GROUND_LAYER, Depth::Behind), ("Front", Depth::Front)]
    {
        level.add_tiles(name, depth, |_| Tile::EMPTY)?;
    }
    Ok(())
}
