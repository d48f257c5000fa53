//! Reading the objects of a Tiled map. What an object does not state comes from its template, which
//! is an object in a file of its own, and then from its tile.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::pixels::{fraction_of, round_to_pixel};
use super::shapes::read_shape;
use super::templates::Template;
use crate::formats::error::Cause;
use crate::formats::linked_files::LinkedFiles;
use crate::formats::tmx::anchors::Anchors;
use crate::formats::tmx::elements::stated_class;
use crate::formats::tmx::{properties, tile_attributes};
use crate::formats::xml::Element;
use crate::geom::{Point, Rect, Size, World};
use crate::level::{AsRead, Attributes, Object, Properties, Tile, Tileset};
use crate::raster::unique_id;

/// The most bytes that objects may take from templates and tiles and cannot share: names, classes
/// and paths. A short map can use a long template again and again.
const MAX_COPIED_BYTES: usize = 256 << 20;

/// What the tilesets of a map say of its objects.
#[derive(Default)]
pub(super) struct TilesetFacts {
    /// The first global ID of each tileset that is a file of its own, by its path.
    pub(super) first_gids: HashMap<PathBuf, u32>,
    pub(super) anchors: Anchors,
}

/// Reads the objects of one map, or of one tileset's collision shapes.
pub(super) struct ObjectReader<'a> {
    /// The path of the file that the objects are in.
    path: &'a Path,
    tileset: &'a Tileset,
    facts: &'a TilesetFacts,
    /// Each template that has been asked for, by its link. A missing one is `None`.
    templates: HashMap<String, Option<Rc<Template>>>,
    /// The properties that are shared by the objects of a template's link and a tile's number.
    inherited: HashMap<(Option<String>, Option<u32>), Properties>,
    copied_bytes: usize,
}

impl<'a> ObjectReader<'a> {
    pub(super) fn new(path: &'a Path, tileset: &'a Tileset, facts: &'a TilesetFacts) -> Self {
        Self {
            path,
            tileset,
            facts,
            templates: HashMap::new(),
            inherited: HashMap::new(),
            copied_bytes: 0,
        }
    }

    /// Reads an `<object>`, and moves it by `shift`.
    pub(super) fn read(
        &mut self,
        element: &Element,
        shift: Point<World>,
        files: &mut LinkedFiles<'_>,
    ) -> Result<Object, Cause> {
        let template = self.template_of(element, files)?;
        let xml = ObjectXml { own: element, template: template.as_deref() };
        let tile = Tile::from_gid(xml.owner_of("gid").number_or("gid", 0)?);
        let tile_class = self.tileset.details(tile).map_or("", |details| &details.class);

        let mut object = Object::new(xml.class().unwrap_or(tile_class), Rect::default());
        object.id = element.number_or("id", 0)?;
        object.name = xml.owner_of("name").get("name").unwrap_or_default().to_owned();
        object.tile = tile;
        object.rotation = xml.number("rotation")?;
        object.visible = xml.owner_of("visible").boolean("visible").unwrap_or(true);
        object.properties = properties::read(element).inheriting(self.inherited(xml, tile)?);
        let shape =
            read_shape(element)?.or_else(|| xml.template?.shape.clone()).unwrap_or_default();
        object.form = shape.form;
        object.path = shape.path;
        self.place(&mut object, xml, shift)?;
        if template.is_some() || !tile_class.is_empty() {
            self.count_copied(object.name.len() + object.class.len() + size_of_val(&*object.path))?;
        }
        Ok(object)
    }

    /// Gives `object` its area in whole pixels, and notes what rounding took from that.
    fn place(
        &self,
        object: &mut Object,
        xml: ObjectXml<'_>,
        shift: Point<World>,
    ) -> Result<(), Cause> {
        let art_size = self.tileset.art(object.tile).map(|art| art.size()).unwrap_or_default();
        let width = xml.length_or("width", art_size.width)?;
        let height = xml.length_or("height", art_size.height)?;
        let size = Size::new(round_to_pixel(width) as u32, round_to_pixel(height) as u32);
        let (x, y) = (xml.number("x")?, xml.number("y")?);
        let anchor = Point::new(round_to_pixel(x), round_to_pixel(y)) + shift;
        let to_anchor = self.facts.anchors.offset(object.tile, size);
        object.area = Rect::at(anchor - to_anchor, size);

        let pivot = self.facts.anchors.shares(object.tile);
        let lost = |place: f64, length: f64, share: f32, rounded_distance: i32| {
            fraction_of(place) - (length * f64::from(share) - f64::from(rounded_distance)) as f32
        };
        let origin_fraction =
            [lost(x, width, pivot[0], to_anchor.x), lost(y, height, pivot[1], to_anchor.y)];
        let size_fraction = [fraction_of(width), fraction_of(height)];
        let lineage = unique_id();
        object.as_read.0 = AsRead { lineage, pivot: Some(pivot), origin_fraction, size_fraction };
        Ok(())
    }

    fn template_of(
        &mut self,
        element: &Element,
        files: &mut LinkedFiles<'_>,
    ) -> Result<Option<Rc<Template>>, Cause> {
        let Some(link) = element.get_non_empty("template") else { return Ok(None) };
        if !self.templates.contains_key(link) {
            let template = Template::read(self.path, link, &self.facts.first_gids, files)?;
            self.templates.insert(link.to_owned(), template.map(Rc::new));
        }
        Ok(self.templates[link].clone())
    }

    /// The properties of an object's template, and then of its tile.
    fn inherited(&mut self, xml: ObjectXml<'_>, tile: Tile) -> Result<&Properties, Cause> {
        let of_tile = self.tileset.details(tile).map(|details| &details.properties);
        let link = xml.own.get("template").map(str::to_owned);
        let key = (link, of_tile.and(tile.number()));
        if !self.inherited.contains_key(&key) {
            // Attributes are about cells, so objects do not take them.
            let of_tile = of_tile.map(|own| tile_attributes::replaced_in(own, Attributes::NONE));
            let of_template = xml.template.map(|template| &template.properties);
            let shared = Properties::shared(of_template.into_iter().chain(&of_tile));
            self.count_copied(shared.memory_held())?;
            self.inherited.insert(key.clone(), shared);
        }
        Ok(&self.inherited[&key])
    }

    fn count_copied(&mut self, bytes: usize) -> Result<(), Cause> {
        self.copied_bytes += bytes;
        if self.copied_bytes > MAX_COPIED_BYTES {
            return Err(format!(
                "its objects take more than the limit of {} MiB of names and corners from templates",
                MAX_COPIED_BYTES >> 20
            )
            .into());
        }
        Ok(())
    }
}

/// The element of an object, and its template if it has one.
#[derive(Clone, Copy)]
struct ObjectXml<'a> {
    own: &'a Element,
    template: Option<&'a Template>,
}

impl<'a> ObjectXml<'a> {
    /// The element to read the attribute `name` from: the object's own, unless it lacks that one.
    fn owner_of(self, name: &str) -> &'a Element {
        match self.template {
            Some(template) if self.own.get(name).is_none() => &template.attributes,
            _ => self.own,
        }
    }

    fn number(self, name: &str) -> Result<f64, Cause> {
        self.owner_of(name).number_or(name, 0.0)
    }

    /// A width or a height in pixels, or `assumed` if it is missing or less than half a pixel.
    fn length_or(self, name: &str, assumed: u32) -> Result<f64, Cause> {
        let length = self.number(name)?.min(i32::MAX.into());
        Ok(if round_to_pixel(length) > 0 { length } else { assumed.into() })
    }

    fn class(self) -> Option<&'a str> {
        let of_template = self.template.and_then(|template| stated_class(&template.attributes));
        stated_class(self.own).or(of_template).filter(|class| !class.is_empty())
    }
}
