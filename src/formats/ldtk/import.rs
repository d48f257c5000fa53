//! Making a level from one of an LDtk project: its grid, its layers and its settings.

use std::path::Path;

use super::project::{ChosenLevel, choose_level};
use super::schema::{Definitions, LayerData, LayerDefinition, LevelData};
use super::sheets::{Sheets, parse_color};
use super::{entities, int_grid, tile_layer};
use crate::formats::error::{Cause, ImageSizeError};
use crate::formats::linked_files::{Fetch, LinkedFiles};
use crate::geom::{Grid, Point, Rect, Size, World};
use crate::level::{
    Content, Layer, LayerStyle, Level, MAX_TILE_SIDE, Parallax, Picture, Value, stretched_source,
};
use crate::raster::{Art, Bitmap, Color};

/// The side of a cell in a level that has no layer of cells.
const USUAL_GRID_SIZE: u32 = 16;

/// A level of a project, and what the user should know.
pub(crate) struct Imported {
    pub(crate) level: Level,
    /// The names of all the project's levels.
    pub(crate) level_names: Vec<String>,
    pub(crate) notices: Vec<String>,
}

/// Reads the level of the project at `path` that is `wanted` by its name or its number, or else the
/// first. The files that the project names come through `fetch`.
pub(crate) fn read(
    bytes: &[u8],
    path: &Path,
    wanted: Option<&str>,
    fetch: &mut dyn Fetch,
) -> Result<Imported, Cause> {
    let mut files = LinkedFiles::new(fetch);
    let ChosenLevel { definitions, data, names } = choose_level(bytes, path, wanted, &mut files)?;
    if wanted.is_none() && names.len() > 1 {
        let first = &names[0];
        let count = names.len();
        files.notify(format!(
            "this is {first:.40}, the first of {count} levels; --level chooses another"
        ));
    }
    let level = import(&data, &definitions, path, &mut files)?;
    Ok(Imported { level, level_names: names, notices: files.into_notices() })
}

fn import(
    data: &LevelData,
    definitions: &Definitions,
    path: &Path,
    files: &mut LinkedFiles<'_>,
) -> Result<Level, Cause> {
    let listed = data.layer_instances.as_deref().unwrap_or_default();
    let of_cells = || listed.iter().filter(|layer| layer.kind != "Entities");
    let finest = of_cells().map(|layer| layer.grid_size).min().unwrap_or(USUAL_GRID_SIZE);
    // Pictures can be cut on any grid, but the cells of an IntGrid must be made of whole ones.
    let int_grids = || of_cells().filter(|layer| has_values(layer));
    let divides_all = |side: &u32| int_grids().all(|layer| layer.grid_size.is_multiple_of(*side));
    let side = (1..=finest.min(MAX_TILE_SIDE + 1)).rfind(divides_all).unwrap_or(finest);
    let cell_size = Size::new(side, side);
    Level::check_tile_size(cell_size)?;
    let size = Size::new(data.px_wid.div_ceil(side), data.px_hei.div_ceil(side));
    let grids_of = |layer: &LayerData| 1 + usize::from(has_values(layer) && has_tiles(layer));
    Level::check_limits(size, of_cells().map(grids_of).sum())?;
    let extent = Rect::new(0, 0, data.px_wid, data.px_hei);

    let mut layers = Vec::from_iter(background_layer(data, extent, path, files)?);
    let mut importer = LayerImporter {
        sheets: Sheets::new(path, &definitions.tilesets, files),
        definitions,
        size,
        cell_size,
        // A game does not draw an IntGrid's colours, but a level with nothing else would be blank.
        shows_values: !listed.iter().any(has_tiles),
    };
    for layer in listed.iter().rev() {
        importer.add(layer, &mut layers)?;
    }

    let mut level = Level::new(size, cell_size, importer.sheets.tileset)?;
    level.state_extent(extent);
    level.settings.background = data.background.as_deref().and_then(parse_color);
    level.settings.properties = entities::properties_of(&data.field_instances);
    if level.settings.properties.get("title").is_none() {
        level.settings.properties.set("title", Value::Text(data.identifier.clone()));
    }
    if layers.iter().any(|layer| layer.style.parallax != Parallax::NONE) {
        level.settings.parallax_origin = extent.middle();
    }
    for mut layer in layers {
        if let Content::Objects(objects) = &mut layer.content {
            for object in objects {
                object.id = level.new_id();
            }
        }
        level.add_layer(layer)?;
    }
    Ok(level)
}

fn has_tiles(layer: &LayerData) -> bool {
    layer.tiles().next().is_some()
}

fn has_values(layer: &LayerData) -> bool {
    layer.kind == "IntGrid"
}

struct LayerImporter<'a, 'fetch> {
    sheets: Sheets<'a, 'fetch>,
    definitions: &'a Definitions,
    size: Size<Grid>,
    cell_size: Size<World>,
    /// Whether the values of an IntGrid are drawn, in their colours.
    shows_values: bool,
}

impl LayerImporter<'_, '_> {
    /// Adds what `data` holds to `layers`. An IntGrid with tiles becomes two layers.
    fn add(&mut self, data: &LayerData, layers: &mut Vec<Layer>) -> Result<(), Cause> {
        let definition = self.definitions.layers.iter().find(|own| own.uid == data.layer_def_uid);
        let style = style_of(data, definition);
        if data.kind == "Entities" {
            let objects = entities::objects_of(data, &self.definitions.entities, &mut self.sheets)?;
            let mut layer = Layer::new(&data.name, style, Content::Objects(objects));
            layer.draws_in_list_order = true;
            layers.push(layer);
            return Ok(());
        }
        let mut tiles_name = data.name.clone();
        if has_values(data) {
            let defined = definition.map_or(&[][..], |own| &own.int_grid_values);
            let grid =
                int_grid::grid_of(data, defined, self.size, self.cell_size, &mut self.sheets)?;
            let style = LayerStyle { visible: style.visible && self.shows_values, ..style };
            layers.push(Layer::new(&data.name, style, Content::Tiles(grid)));
            // Under the IntGrid's own name, its pictures of leaves and water would be solid.
            tiles_name.push_str(" art");
        }
        if has_tiles(data) || !has_values(data) {
            let grid = tile_layer::grid_of(data, self.size, self.cell_size, &mut self.sheets)?;
            layers.push(Layer::new(tiles_name, style, Content::Tiles(grid)));
        }
        Ok(())
    }
}

fn style_of(data: &LayerData, definition: Option<&LayerDefinition>) -> LayerStyle {
    let alpha = (data.opacity.unwrap_or(1.0) * 255.0).round() as u8;
    // LDtk gives the share of the view's movement that a layer follows.
    let speed = |factor: f64| 1.0 - factor.clamp(-1.0, 1.0);
    let parallax = definition.map_or(Parallax::NONE, |own| Parallax {
        across: speed(own.parallax_factor_x),
        down: speed(own.parallax_factor_y),
    });
    let visible = data.visible.unwrap_or(true);
    LayerStyle { visible, tint: Color::WHITE.with_alpha(alpha), parallax, ..LayerStyle::default() }
}

/// The level's background picture, cropped and scaled as LDtk shows it.
fn background_layer(
    data: &LevelData,
    extent: Rect<World>,
    path: &Path,
    files: &mut LinkedFiles<'_>,
) -> Result<Option<Layer>, Cause> {
    let (Some(link), Some(place)) = (&data.bg_rel_path, &data.background_place) else {
        return Ok(None);
    };
    let Some(picture) = files.read_picture(path, link)? else { return Ok(None) };
    let [x, y, width, height] = place.crop_rect;
    let crop = Rect::new(x as i32, y as i32, width.round() as u32, height.round() as u32);
    let colors = picture.image.colors(crop.intersect(picture.image.size().bounds()));
    let corner = Point::new(place.top_left_px[0] as i32, place.top_left_px[1] as i32);
    let drawn = Size::new(
        (width * place.scale[0]).round() as u32,
        (height * place.scale[1]).round() as u32,
    );
    let area = Rect::at(corner, drawn);
    let shown = area.intersect(extent.cast());
    if shown.is_empty() {
        return Ok(None);
    }
    ImageSizeError::check(shown.size())?;
    files.budget.spend(shown.size().area())?;
    let mut picture = Picture::new(Art::new(Bitmap::from_fn(shown.size(), |pixel| {
        let source = stretched_source(pixel + shown.origin(), area, colors.size());
        colors.get(source).unwrap_or(Color::TRANSPARENT)
    })));
    picture.position = shown.origin().cast();
    Ok(Some(Layer::new("Background", LayerStyle::default(), Content::Picture(picture))))
}
