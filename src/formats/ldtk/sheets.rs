//! The tiles of an imported LDtk level: the project's own sheets, and sheets that the import makes.

use std::collections::HashMap;
use std::path::Path;

use super::schema::TilesetDefinition;
use crate::formats::error::Cause;
use crate::formats::linked_files::LinkedFiles;
use crate::formats::tile_sheet::lay_out;
use crate::geom::{Point, Rect, Size};
use crate::level::{Properties, Tile, TileDetails, Tileset, Value};
use crate::raster::{Art, Atlas, Bitmap, Color, Layout};

/// One of the project's sheets, among the level's tiles.
#[derive(Clone)]
pub(super) struct ProjectSheet {
    pub(super) atlas: Atlas,
    first_tile: u32,
}

impl ProjectSheet {
    /// The tile whose top left on the sheet is `source`, if one starts exactly there.
    pub(super) fn tile_at(&self, source: Point) -> Option<Tile> {
        let Layout { cell, margin, spacing, .. } = self.atlas.layout();
        let pitch =
            Size::new(cell.width.saturating_add(spacing), cell.height.saturating_add(spacing));
        let place = (source - Size::new(margin, margin).corner()).cell(pitch);
        self.atlas.at(place)?;
        let number = place.y as u32 * self.atlas.grid().width + place.x as u32;
        (self.atlas.area(number).origin() == source).then(|| Tile::new(self.first_tile + number))
    }

    /// The colours of `area`, which are transparent beyond the sheet.
    pub(super) fn colors(&self, area: Rect) -> Bitmap<Color> {
        let inside = area.intersect(self.atlas.image().size().bounds());
        let mut colors = Bitmap::new(area.size());
        if !inside.is_empty() {
            colors.copy_from(
                self.atlas.image().colors(inside).view(),
                inside.origin() - area.origin(),
            );
        }
        colors
    }
}

/// Collects the level's tiles. A sheet of the project is read when it is first needed.
pub(super) struct Sheets<'a, 'fetch> {
    project: &'a Path,
    definitions: &'a [TilesetDefinition],
    pub(super) files: &'a mut LinkedFiles<'fetch>,
    pub(super) tileset: Tileset,
    /// Each sheet that has been asked for, by its ID. One with no picture is `None`.
    known: HashMap<i64, Option<ProjectSheet>>,
}

impl<'a, 'fetch> Sheets<'a, 'fetch> {
    pub(super) fn new(
        project: &'a Path,
        definitions: &'a [TilesetDefinition],
        files: &'a mut LinkedFiles<'fetch>,
    ) -> Self {
        Self { project, definitions, files, tileset: Tileset::new(), known: HashMap::new() }
    }

    /// The project's sheet with this ID, if it has a picture.
    pub(super) fn get(&mut self, id: i64) -> Result<Option<&ProjectSheet>, Cause> {
        if !self.known.contains_key(&id) {
            let sheet = self.read(id)?;
            self.known.insert(id, sheet);
        }
        Ok(self.known[&id].as_ref())
    }

    /// The number that the first tile of the next sheet will have.
    pub(super) fn next_number(&self) -> u32 {
        self.tileset.sheets().last().map_or(0, |sheet| sheet.numbers.end)
    }

    /// Adds a sheet of `tiles`, which are all of one size.
    pub(super) fn add_made(&mut self, name: &str, tiles: &[Bitmap<Color>]) -> Result<(), Cause> {
        let Some(cell) = tiles.first().map(Bitmap::size) else { return Ok(()) };
        let columns = tiles.len().isqrt();
        let grid = Size::new(columns as u32, tiles.len().div_ceil(columns) as u32);
        let picture = lay_out(tiles.iter().map(Bitmap::view), grid, cell)?;
        let atlas = Atlas::new(picture, Layout::packed(cell));
        Ok(self.tileset.add_atlas(name, self.next_number(), atlas, Point::ZERO)?)
    }

    /// Adds a collection of `pictures`, which may be of any sizes.
    pub(super) fn add_pictures(&mut self, name: &str, pictures: Vec<Art>) -> Result<(), Cause> {
        if !pictures.is_empty() {
            self.tileset.add_collection(
                name,
                self.next_number(),
                (0..).zip(pictures),
                Point::ZERO,
            )?;
        }
        Ok(())
    }

    fn read(&mut self, id: i64) -> Result<Option<ProjectSheet>, Cause> {
        let Some(definition) = self.definitions.iter().find(|own| own.uid == id) else {
            return Ok(None);
        };
        let name = &definition.identifier;
        let Some(link) = definition.rel_path.as_deref().filter(|link| !link.is_empty()) else {
            self.files.notify(format!(
                "tileset {name:.40?} has no picture file; its tiles are not drawn"
            ));
            return Ok(None);
        };
        let Some(picture) = self.files.read_picture(self.project, link)? else { return Ok(None) };

        let mut layout =
            Layout::packed(Size::new(definition.tile_grid_size, definition.tile_grid_size));
        layout.margin = definition.padding;
        layout.spacing = definition.spacing;
        Tileset::check_limits(layout.cell, 0)?;
        let first_tile = self.next_number();
        let count = layout.grid(picture.image.size()).area() as u64;
        Tileset::check_limits(layout.cell, u64::from(first_tile) + count)?;
        let atlas = Atlas::new(picture.image, layout);
        self.tileset.add_atlas(name, first_tile, atlas.clone(), Point::ZERO)?;
        self.add_tags(definition, first_tile);
        Ok(Some(ProjectSheet { atlas, first_tile }))
    }

    /// Gives each tile a property that is on for each word that it is marked with.
    fn add_tags(&mut self, definition: &TilesetDefinition, first_tile: u32) {
        let mut by_tile: HashMap<u32, Properties> = HashMap::new();
        for tag in &definition.enum_tags {
            for &id in &tag.tile_ids {
                by_tile.entry(id).or_default().set(&tag.enum_value_id, Value::Bool(true));
            }
        }
        for (id, properties) in by_tile {
            let tile = Tile::new(first_tile.saturating_add(id));
            self.tileset.set_details(tile, TileDetails { properties, ..TileDetails::default() });
        }
    }
}

/// A colour as LDtk writes it.
pub(super) fn parse_color(text: &str) -> Option<Color> {
    let [red, green, blue, _] = csscolorparser::parse(text).ok()?.to_rgba8();
    Some(Color::rgb(red, green, blue))
}
