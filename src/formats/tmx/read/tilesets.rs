//! Reading all of a Tiled map's tilesets into the one [`Tileset`] that a level has.
//!
//! A tile's number in that tileset is its global ID (gid) in the map, less 1. A map's tileset is
//! either a sheet, whose tiles are cut from one picture, or a collection, in which each tile names
//! a picture.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::objects::{ObjectReader, TilesetFacts};
use super::pictures::read_picture;
use super::tileset_xml::TilesetXml;
use crate::formats::error::Cause;
use crate::formats::linked_files::{LinkedFile, LinkedFiles, LinkedPicture, in_file};
use crate::formats::tmx::color::read_color;
use crate::formats::tmx::document::{PictureLink, TilesetFile};
use crate::formats::tmx::elements::stated_class;
use crate::formats::tmx::{properties, spelling, tile_attributes, wang_sets};
use crate::formats::xml::Element;
use crate::geom::{Point, Rect, Size, World};
use crate::level::{Object, Tile, TileDetails, Tileset};
use crate::raster::{Art, Atlas, Bitmap, Color, Layout};

/// All of a map's tilesets, with what objects and saving need to know of them.
#[derive(Default)]
pub(super) struct Tilesets {
    pub(super) tiles: Tileset,
    /// The tilesets that are files of their own.
    pub(super) files: Vec<TilesetFile>,
    pub(super) pictures: Vec<PictureLink>,
    pub(super) facts: TilesetFacts,
    /// Whether a tileset or a picture could not be read, which a notice has told of.
    pub(super) has_gaps: bool,
}

/// Reads every tileset of the `map` at `path`, whose cells are of size `cell`.
pub(super) fn read_tilesets(
    map: &Element,
    path: &Path,
    cell: Size<World>,
    files: &mut LinkedFiles<'_>,
) -> Result<Tilesets, Cause> {
    let mut listed = Vec::new();
    for element in map.children_named("tileset") {
        let first_gid: u32 = element.required_number("firstgid")?;
        let first_tile = first_gid.checked_sub(1).ok_or("<tileset> has firstgid=\"0\"")?;
        Tileset::check_limits(cell.cast(), first_tile.into())?;
        listed.push(TilesetXml { element, first_tile, path });
    }
    listed.sort_by_key(|xml| xml.first_tile);
    files
        .check_lengths(path, listed.iter().filter_map(|xml| xml.element.get_non_empty("source")))?;

    let mut reader =
        TilesetReader { files, cell, trees: HashMap::new(), read: Tilesets::default() };
    for xml in listed {
        let Some(link) = xml.element.get_non_empty("source") else {
            reader.add(xml)?;
            continue;
        };
        match reader.files.read(path, link, "its tiles are kept, and not drawn")? {
            Some(file) => {
                reader.add_file(file, xml.first_tile).map_err(|cause| in_file(link, cause))?;
            }
            None => {
                reader.read.has_gaps = true;
                reader.add(xml)?;
            }
        }
    }
    Ok(reader.read)
}

/// One tile of a tileset that is a collection of pictures.
struct CollectionTile {
    id: u32,
    art: Art,
    /// The tile's picture, if the tile is the whole of it.
    own_picture: Option<Atlas>,
}

/// The link to a picture, and the colour that is made transparent in it.
#[derive(PartialEq, Eq, Hash)]
struct PictureSource<'a> {
    link: &'a str,
    key: Option<Color>,
}

/// The pictures that a collection has cut parts from, since its tiles are often parts of a few.
type PictureCache<'a> = HashMap<PictureSource<'a>, LinkedPicture>;

struct TilesetReader<'a, 'fetch> {
    files: &'a mut LinkedFiles<'fetch>,
    cell: Size<World>,
    /// Each tileset file that has been parsed, since a map may name one many times.
    trees: HashMap<PathBuf, Arc<Element>>,
    read: Tilesets,
}

impl TilesetReader<'_, '_> {
    fn add_file(&mut self, file: LinkedFile, first_tile: u32) -> Result<(), Cause> {
        let LinkedFile { path, bytes } = file;
        let tree = match self.trees.entry(path.clone()) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => {
                new.insert(Arc::new(spelling::parse_file(&bytes, "tileset")?)).clone()
            }
        };
        let element = tree.root("tileset")?;
        if element.get("source").is_some() {
            return Err("a tileset file cannot stand for another one".into());
        }
        self.add(TilesetXml { element, first_tile, path: &path })?;

        let first_gid = first_tile + 1;
        self.read.facts.first_gids.insert(path.clone(), first_gid);
        self.read.files.push(TilesetFile { first_gid, path, xml: tree });
        Ok(())
    }

    fn add(&mut self, xml: TilesetXml<'_>) -> Result<(), Cause> {
        let alignment = xml.element.get("objectalignment").unwrap_or_default();
        self.read.facts.anchors.add(xml.first_tile, alignment);
        let tile_count = match xml.element.child("image") {
            Some(image) => self.add_sheet(xml, image)?,
            None => self.add_collection(xml)?,
        };
        if let Some(fit) = xml.fit(self.cell) {
            self.files.budget.spend(tile_count.saturating_mul(fit.size.area()))?;
            self.read.tiles.fit_last_sheet(fit);
        }
        for tile in xml.element.children_named("tile") {
            self.add_tile_details(xml, tile)?;
        }
        self.read.tiles.terrain_sets_mut().extend(wang_sets::read(xml.element, xml.first_tile));
        Ok(())
    }

    /// Adds a tileset whose tiles are all cut from one `image`, and returns how many there are.
    fn add_sheet(&mut self, xml: TilesetXml<'_>, image: &Element) -> Result<usize, Cause> {
        let offset = xml.offset()?;
        let Some(picture) = read_picture(image, xml.path, self.files)? else {
            return self.add_blank_tiles(xml);
        };
        let size = picture.image.size();
        let mut layout = xml.layout()?;
        let stated = xml.stated_columns(image, layout, size.width)?;
        let actual = layout.grid(size).width;
        if stated != 0 && stated != actual {
            layout.columns = Some(stated);
            self.files.notify(format!(
                "tileset {:?} was made with {stated} columns and its picture now has {actual}; \
                 tiles keep their places",
                xml.name()
            ));
        }

        let tile_count = layout.grid(size).area();
        Tileset::check_limits(layout.cell, u64::from(xml.first_tile) + tile_count as u64)?;
        self.link_picture(xml.tile(0), image, &picture);
        let atlas = Atlas::new(picture.image, layout);
        self.read.tiles.add_atlas(xml.name(), xml.first_tile, atlas, offset)?;
        Ok(tile_count)
    }

    /// Adds a sheet that has no picture. The tiles that it says something of are there, and clear,
    /// so that they are still solid.
    fn add_blank_tiles(&mut self, xml: TilesetXml<'_>) -> Result<usize, Cause> {
        self.read.has_gaps = true;
        let mut ids = Vec::new();
        for tile in xml.element.children_named("tile") {
            ids.push(tile.required_number("id")?);
        }
        let size = if ids.is_empty() { self.cell.cast() } else { xml.layout()?.cell };
        self.files.budget.spend(size.area())?;
        let clear = Art::new(Bitmap::new(size));
        let arts = ids.iter().map(|&id| (id, clear.clone()));
        self.read.tiles.add_collection(xml.name(), xml.first_tile, arts, xml.offset()?)?;
        Ok(ids.len())
    }

    /// Adds a tileset in which each tile names a picture, and returns how many there are.
    fn add_collection(&mut self, xml: TilesetXml<'_>) -> Result<usize, Cause> {
        let offset = xml.offset()?;
        let mut cache = PictureCache::new();
        let mut tiles = Vec::new();
        for element in xml.element.children_named("tile") {
            tiles.extend(self.read_collection_tile(xml, element, &mut cache)?);
        }

        let tile_count = tiles.len();
        let arts = tiles.iter().map(|tile| (tile.id, tile.art.clone()));
        self.read.tiles.add_collection(xml.name(), xml.first_tile, arts, offset)?;
        for tile in tiles {
            if let Some(picture) = tile.own_picture {
                self.read.tiles.set_own_picture(xml.tile(tile.id), picture);
            }
        }
        Ok(tile_count)
    }

    /// Reads the art of a collection's `tile`, if it has any.
    fn read_collection_tile<'x>(
        &mut self,
        xml: TilesetXml<'_>,
        tile: &'x Element,
        cache: &mut PictureCache<'x>,
    ) -> Result<Option<CollectionTile>, Cause> {
        let Some(image) = tile.child("image") else {
            return Ok(None);
        };
        let key = read_color(image, "trans");
        let source = image.get_non_empty("source").map(|link| PictureSource { link, key });
        let id = tile.required_number("id")?;
        let picture = match source.as_ref().and_then(|source| cache.remove(source)) {
            Some(cached) => Some(cached),
            None => read_picture(image, xml.path, self.files)?,
        };
        let Some(picture) = picture else {
            self.read.has_gaps = true;
            let art = Art::new(Bitmap::new(Size::new(1, 1)));
            return Ok(source.map(|_| CollectionTile { id, art, own_picture: None }));
        };

        let whole = picture.image.size();
        let part = read_part(tile, whole)?;
        let size = part.intersect(whole.bounds()).size();
        Tileset::check_limits(size, 0)?;
        if part == whole.bounds() {
            self.link_picture(xml.tile(id), image, &picture);
            let atlas = Atlas::new(picture.image, Layout::packed(whole));
            let art = atlas.get(0).cloned();
            return Ok(art.map(|art| CollectionTile { id, art, own_picture: Some(atlas) }));
        }

        self.files.budget.spend(size.area())?;
        let art = Art::new(picture.image.colors(part));
        if let Some(source) = source {
            cache.insert(source, picture);
        }
        Ok(Some(CollectionTile { id, art, own_picture: None }))
    }

    /// Notes the file of `picture`, if it has one, as that of `tile`. `image` is its element.
    fn link_picture(&mut self, tile: Tile, image: &Element, picture: &LinkedPicture) {
        if let Some(path) = picture.path.clone() {
            self.read.pictures.push(PictureLink { tile, path, key: read_color(image, "trans") });
        }
    }

    /// Reads the attributes, the animation and all else in a `<tile>` element.
    fn add_tile_details(&mut self, xml: TilesetXml<'_>, element: &Element) -> Result<(), Cause> {
        let tile = xml.tile(element.required_number("id")?);
        let tile_properties = properties::read(element);
        let details = TileDetails {
            class: stated_class(element).unwrap_or_default().to_owned(),
            properties: tile_attributes::others_of(&tile_properties),
            shapes: self.read_shapes(xml, element)?,
        };
        self.read.tiles.set_attributes(tile, tile_attributes::from_properties(&tile_properties));
        self.read.tiles.set_animation(tile, &xml.frames(element)?);
        self.read.tiles.set_details(tile, details);
        Ok(())
    }

    /// The collision shapes of a `<tile>` element.
    fn read_shapes(&mut self, xml: TilesetXml<'_>, tile: &Element) -> Result<Vec<Object>, Cause> {
        let mut shapes = Vec::new();
        if let Some(group) = tile.child("objectgroup") {
            let mut reader = ObjectReader::new(xml.path, &self.read.tiles, &self.read.facts);
            for object in group.children_named("object") {
                shapes.push(reader.read(object, Point::ZERO, self.files)?);
            }
        }
        Ok(shapes)
    }
}

/// The part of a picture of size `whole` that a collection's `tile` shows. It is all, by default.
fn read_part(tile: &Element, whole: Size) -> Result<Rect, Cause> {
    let x = tile.number_or("x", 0)?;
    let y = tile.number_or("y", 0)?;
    let width = tile.number_or("width", whole.width)?;
    let height = tile.number_or("height", whole.height)?;
    Ok(Rect::new(x, y, width, height))
}
