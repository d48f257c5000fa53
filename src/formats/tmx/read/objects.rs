//! Reading the objects of a Tiled map. What an object does not state comes from its template, which
//! is an object in a file of its own, and then from its tile.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::linked_files::{LinkedFiles, folder_of, in_file, resolve};
use super::pixels::{read_pixels, round_to_pixel};
use super::tilesets::{ObjectDefaults, TilesetDetails, stated_class};
use crate::formats::error::Cause;
use crate::formats::tmx::elements::is_path;
use crate::formats::tmx::properties;
use crate::formats::xml::Element;
use crate::geom::{Point, Rect, Size, World};
use crate::level::{MAX_TILES, Object, Properties, Tile, Tileset};

/// The first global ID for a template's tileset that the map does not list. No tile from here on
/// has art, but an object with such a tile is still a tile object.
const UNLISTED_FIRST_GID: u32 = MAX_TILES + 1;

/// Reads the objects of one map.
pub(super) struct ObjectReader<'a> {
    tileset: &'a Tileset,
    details: &'a TilesetDetails,
    /// The `<object>` of each template that has been read, with its tile in the map's numbering.
    templates: HashMap<PathBuf, Element>,
}

impl<'a> ObjectReader<'a> {
    pub(super) fn new(tileset: &'a Tileset, details: &'a TilesetDetails) -> Self {
        Self { tileset, details, templates: HashMap::new() }
    }

    /// Reads an `<object>`, and moves it by `shift`.
    pub(super) fn read(
        &mut self,
        element: &Element,
        shift: Point<World>,
        files: &mut LinkedFiles<'_>,
    ) -> Result<Object, Cause> {
        let mut xml = ObjectXml { own: element, template: None };
        if let Some(source) = element.get("template") {
            let path = resolve(Path::new(""), source);
            if !self.templates.contains_key(&path) {
                let template =
                    self.read_template(&path, files).map_err(|cause| in_file(&path, cause))?;
                self.templates.insert(path.clone(), template);
            }
            xml.template = self.templates.get(&path);
        }
        self.make_object(xml, shift)
    }

    fn read_template(&self, path: &Path, files: &mut LinkedFiles<'_>) -> Result<Element, Cause> {
        let file = files.read_xml(path)?;
        let root = file.root("template")?;
        let mut object = root.child("object").ok_or("it holds no <object>")?.clone();
        if object.get("template").is_some() {
            return Err("a template cannot be made from another one".into());
        }
        // A template numbers its tileset in its own way, which need not be the map's.
        if let Some(gid) = object.number::<u32>("gid")?
            && let Some(tileset) = root.child("tileset")
        {
            let source = resolve(folder_of(path), tileset.get("source").unwrap_or_default());
            let listed = self.details.first_gids.get(&path_clean::clean(source));
            let first_gid_in_map = listed.copied().unwrap_or(UNLISTED_FIRST_GID);
            let first_gid_here = tileset.required_number("firstgid")?;
            object.set("gid", gid.wrapping_sub(first_gid_here).wrapping_add(first_gid_in_map));
        }
        Ok(object)
    }

    fn make_object(&self, xml: ObjectXml<'_>, shift: Point<World>) -> Result<Object, Cause> {
        let tile = Tile::from_gid(xml.owner_of("gid").number_or("gid", 0)?);
        let defaults = tile.number().and_then(|number| self.details.object_defaults.get(&number));

        let tile_size = self.tileset.art(tile).map(|art| art.size()).unwrap_or_default();
        let width = xml.length_or("width", tile_size.width)?;
        let height = xml.length_or("height", tile_size.height)?;
        let size = Size::new(width, height);
        let anchor = Point::new(xml.pixels("x")?, xml.pixels("y")?) + shift;
        let top_left = anchor - self.details.anchors.offset(tile, size);

        let mut object = Object::new(xml.class(defaults), Rect::at(top_left, size));
        object.id = xml.own.number_or("id", 0)?;
        object.name = xml.owner_of("name").get("name").unwrap_or_default().to_owned();
        object.tile = tile;
        object.properties = xml.properties(defaults);
        if let Some(shape) = xml.path_shape() {
            let Some(path) = parse_points(shape.get("points").unwrap_or_default()) else {
                let id = object.id;
                return Err(format!("the points of object {id} are not pairs of numbers").into());
            };
            object.path = path;
        }
        Ok(object)
    }
}

/// The element of an object, and that of its template if it has one.
#[derive(Clone, Copy)]
struct ObjectXml<'a> {
    own: &'a Element,
    template: Option<&'a Element>,
}

impl<'a> ObjectXml<'a> {
    /// The element to read the attribute `name` from: the object's own, unless it lacks that one.
    fn owner_of(self, name: &str) -> &'a Element {
        match self.template {
            Some(template) if self.own.get(name).is_none() => template,
            _ => self.own,
        }
    }

    fn pixels(self, name: &str) -> Result<i32, Cause> {
        read_pixels(self.owner_of(name), name)
    }

    /// A width or a height in pixels, or `assumed` if it is missing or not above 0.
    fn length_or(self, name: &str, assumed: u32) -> Result<u32, Cause> {
        let length = self.pixels(name)?;
        Ok(if length > 0 { length as u32 } else { assumed })
    }

    fn class(self, tile_defaults: Option<&'a ObjectDefaults>) -> &'a str {
        let of_template = self.template.and_then(stated_class);
        let class = stated_class(self.own).or(of_template).unwrap_or_default();
        match tile_defaults {
            Some(defaults) if class.is_empty() => &defaults.class,
            _ => class,
        }
    }

    /// The object's `<polyline>` or `<polygon>`.
    fn path_shape(self) -> Option<&'a Element> {
        let find_in = |element: &'a Element| element.elements().find(|child| is_path(child));
        find_in(self.own).or_else(|| find_in(self.template?))
    }

    /// The properties of the object, its template and its tile. Of two with one name, the first
    /// counts.
    fn properties(self, tile_defaults: Option<&ObjectDefaults>) -> Properties {
        let own = properties::read(self.own);
        let of_template = self.template.map(properties::read).unwrap_or_default();
        let mut lists = vec![&own, &of_template];
        if let Some(defaults) = tile_defaults {
            lists.push(&defaults.properties);
        }

        let mut names_seen = HashSet::new();
        let mut entries = Vec::new();
        for list in lists {
            for (name, value) in list.iter() {
                if names_seen.insert(name.to_ascii_lowercase()) {
                    entries.push((name.to_owned(), value.clone()));
                }
            }
        }
        Properties::from_iter(entries)
    }
}

/// The corners in text of the form `x,y x,y`, unless it has some other form.
fn parse_points(text: &str) -> Option<Vec<Point<World>>> {
    let mut corners = Vec::new();
    for pair in text.split_whitespace() {
        let (x, y) = pair.split_once(',')?;
        corners.push(Point::new(round_to_pixel(x.parse().ok()?), round_to_pixel(y.parse().ok()?)));
    }
    Some(corners)
}
