//! Building the template's levels again from a user's sheet, whose tiles may be of any size.

use std::collections::HashSet;
use std::path::Path;

use modex::files::{self, FileError, NewSheet, Storage};
use modex::geom::{Cell, Grid, Point, Rect, Size, World};
use modex::level::terrain::TerrainBrush;
use modex::level::{
    Attributes, Content, Layer, LayerStyle, Level, LevelError, Tile, TileGrid, Tileset, book,
};
use modex::raster::{Art, Color};

use super::fitting;
use crate::project::game_project::Project;
use crate::project::manifest_edit::ManifestEdit;
use crate::project::new_level::{self, GROUND_LAYER};

const TILESET: &str = "art/tiles.tsx";
/// The boss's cells would pass their limit on larger tiles than this.
const LARGEST_TILE_SIDE: u32 = 128;

/// Replaces the levels in `draft`, and fits the game to them. Returns what the user should know.
pub fn rebuild(
    template: &Project,
    sheet: &NewSheet,
    draft: &Storage,
    manifest: &mut ManifestEdit,
) -> Result<Vec<String>, FileError> {
    let holder =
        new_level::on_sheet(&Storage::disk(), Path::new("level.tmx"), Size::new(1, 1), sheet);
    let holder = holder.map_err(|error| FileError::new(&sheet.path, innermost(&error)))?;
    let tile = holder.level().tile_size();
    if tile.width.max(tile.height) > LARGEST_TILE_SIDE {
        return Err(FileError::new(
            &sheet.path,
            format!("its tiles are {tile}; a new game's may be up to {LARGEST_TILE_SIDE} a side"),
        ));
    }
    let mut tileset = Tileset::clone(holder.level().tileset());
    let (plain_ground, notice) = choose_ground(&mut tileset);
    files::write_tileset(draft, Path::new(TILESET), &tileset, &tileset.sheets()[0])?;

    // A cell of the template becomes a block of as many tiles as make it no smaller.
    let block =
        Size::new(book::TILE.width.div_ceil(tile.width), book::TILE.height.div_ceil(tile.height));
    for entry in &template.levels {
        let model = template.open_level(entry)?.into_level();
        let size = Size::new(model.size().width * block.width, model.size().height * block.height);
        draft.remove(&entry.path)?;
        let mut file =
            new_level::on_sheet(draft, &entry.path, size, &NewSheet::new(TILESET, sheet.layout))?;
        build(file.level_mut(), &model, block, plain_ground).map_err(FileError::at(&entry.path))?;
        file.commit(&file.plan_save()?)?;
    }
    fitting::fit(
        template,
        Size::new(block.width * tile.width, block.height * tile.height),
        draft,
        manifest,
    )?;
    Ok(vec![notice])
}

/// The cause of `error`, without the names of the files that lead to it.
fn innermost(error: &FileError) -> String {
    error.cause().downcast_ref().map_or_else(|| error.cause().to_string(), innermost)
}

/// Makes the first terrain solid, or else the tile that looks most like ground, which is then returned.
fn choose_ground(tileset: &mut Tileset) -> (Option<Tile>, String) {
    if TerrainBrush::new(tileset, 0, 1).is_some() {
        let set = tileset.terrain_sets()[0].clone();
        let own = set.tiles.iter().filter(|own| own.points.main_terrain() <= 1).map(|own| own.tile);
        for tile in own.chain(set.terrains.first().map(|terrain| terrain.icon)) {
            tileset.set_attributes(tile, tileset.attributes(tile) | Attributes::SOLID);
        }
        return (None, format!("the terrain {:?} is taken for the ground", set.name));
    }
    let tiles = tileset.sheets()[0].numbers.clone().map(Tile::new);
    let rank = |&tile: &Tile| {
        (
            tileset.attributes(tile) != Attributes::SOLID,
            tileset.art(tile).map_or(u64::MAX, unlikeness_to_ground),
        )
    };
    let ground = tiles.min_by_key(rank).unwrap_or(Tile::EMPTY);
    tileset.set_attributes(ground, Attributes::SOLID);
    let number = ground.number().unwrap_or(0);
    (
        Some(ground),
        format!(
            "tile {number} is taken for the ground; in the editor, Shift+W marks a terrain and G replaces the ground with it"
        ),
    )
}

/// Ground is opaque, is not of one colour as sky is, and joins copies of itself with no seam.
fn unlikeness_to_ground(art: &Art) -> u64 {
    const FLAT: u64 = 1 << 40;
    const SEE_THROUGH: u64 = 1 << 41;
    let colors = art.colors();
    let end = art.size().corner();
    let at = |x: i32, y: i32| colors.get(Point::new(x, y)).unwrap_or(Color::TRANSPARENT).to_rgba();
    let difference = |(first, second): ([u8; 4], [u8; 4])| {
        first.into_iter().zip(second).map(|(a, b)| u64::from(a.abs_diff(b))).sum::<u64>()
    };
    let across = (0..end.y).map(|y| (at(0, y), at(end.x - 1, y)));
    let down = (0..end.x).map(|x| (at(x, 0), at(x, end.y - 1)));
    let seams: u64 = across.chain(down).map(difference).sum();
    // An outline joins itself too, so the sides must also be like the lines a little way in.
    let top = (0..end.x).map(|x| (at(x, 0), at(x, end.y / 8)));
    let left = (0..end.y).map(|y| (at(0, y), at(end.x / 8, y)));
    let outline: u64 = top.chain(left).map(difference).sum();
    let is_flat = colors.rows().flatten().all(|color| color.to_rgba() == at(0, 0));
    let clear_pixels =
        colors.rows().flatten().filter(|color| color.is_transparent()).count() as u64;
    seams + outline + FLAT * u64::from(is_flat) + SEE_THROUGH * clear_pixels
}

/// Gives `level` the ground and the objects of `model`, each of whose cells is a `block` of its own.
fn build(
    level: &mut Level,
    model: &Level,
    block: Size<Grid>,
    plain_ground: Option<Tile>,
) -> Result<(), LevelError> {
    let layer = level.layers().iter().position(|layer| layer.name == GROUND_LAYER).unwrap_or(0);
    let is_solid = |cell: &Cell| model.attributes_at(*cell).contains(Attributes::SOLID);
    let areas: Vec<_> =
        model.size().bounds().points().filter(is_solid).map(|cell| cell.area(block)).collect();
    match plain_ground {
        Some(tile) => {
            for cell in areas.iter().flat_map(|area| area.points()) {
                level.set(layer, cell, tile);
            }
        }
        None => paint_terrain(level, layer, &areas),
    }

    let block_pixels: Point<World> = block.corner().area(level.tile_size()).origin();
    let moved = |point: Point<World>| {
        let usual = book::TILE.corner();
        Point::<World>::new(point.x * block_pixels.x / usual.x, point.y * block_pixels.y / usual.y)
    };
    let mut objects: Vec<_> = model.objects().cloned().collect();
    for object in &mut objects {
        let start = moved(object.area.origin());
        let end = moved(object.area.end());
        object.area = Rect::from_edges(start.x, start.y, end.x, end.y);
    }
    level.add_layer(Layer::new("Objects", LayerStyle::default(), Content::Objects(objects)))?;
    if let Some(title) = model.settings.properties.get("title") {
        level.settings.properties.set("title", title.clone());
    }
    Ok(())
}

/// Fills `areas` of a `layer`, and no other cell, with the first terrain.
fn paint_terrain(level: &mut Level, layer: usize, areas: &[Rect<Grid>]) {
    let Some(brush) = TerrainBrush::new(level.tileset(), 0, 1) else { return };
    let grid_of = |level: &Level| {
        level.layers()[layer].tiles().cloned().unwrap_or(TileGrid::empty(level.size()))
    };
    brush.paint(&grid_of(level), areas, |cell, tile| _ = level.set(layer, cell, tile));
    let painted = grid_of(level);

    // Some sets put their border around the painted cells, where it would be in the hero's way.
    let ground: HashSet<Cell> = areas.iter().flat_map(|area| area.points()).collect();
    let air = level.size().bounds().points().filter(|cell| !ground.contains(cell));
    let air: Vec<_> = air.map(|cell| Rect::spanning(cell, cell)).collect();
    brush.erase(&painted, &air, |cell, tile| _ = level.set(layer, cell, tile));
    // That may have worn a thin platform away.
    let trimmed = grid_of(level);
    for &cell in ground.iter().filter(|&&cell| trimmed.get(cell) == Tile::EMPTY) {
        level.set(layer, cell, painted.get(cell));
    }
}
