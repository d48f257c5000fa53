//! Reading all of a Tiled map's tilesets into the one [`Tileset`] that a level has.
//!
//! A tile's number in that tileset is its global ID (gid) in the map, less 1. A map's tileset is
//! either a sheet, whose tiles are cut from one picture, or a collection, in which each tile names
//! a picture.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::linked_files::{LinkedFiles, folder_of, in_file, picture_path, resolve};
use crate::formats::error::Cause;
use crate::formats::tmx::anchors::Anchors;
use crate::formats::tmx::color::read_color;
use crate::formats::tmx::document::{PictureLink, TilesetFile};
use crate::formats::tmx::{properties, tile_attributes};
use crate::formats::xml::Element;
use crate::geom::{Point, Rect, Size, World};
use crate::level::{Attributes, Frame, Properties, Tile, Tileset};
use crate::raster::{Art, Atlas, Color, Image, Layout};

/// What a map's tilesets say that a [`Tileset`] does not keep. Objects and saving need it.
#[derive(Default)]
pub(super) struct TilesetDetails {
    /// The tilesets that are files of their own.
    pub(super) files: Vec<TilesetFile>,
    /// The first global ID of each of those files, by its path without any `.` or `..`.
    pub(super) first_gids: HashMap<PathBuf, u32>,
    pub(super) pictures: Vec<PictureLink>,
    pub(super) anchors: Anchors,
    /// What an object takes from its tile, by the tile's number.
    pub(super) object_defaults: HashMap<u32, ObjectDefaults>,
    /// What the user should know.
    pub(super) notices: Vec<String>,
}

/// The class and the properties that an object takes from its tile, unless it has its own.
pub(super) struct ObjectDefaults {
    pub(super) class: String,
    pub(super) properties: Properties,
}

/// Adds the tiles of every tileset in `map` to `tileset`.
pub(super) fn read_tilesets(
    map: &Element,
    files: &mut LinkedFiles<'_>,
    tileset: &mut Tileset,
) -> Result<TilesetDetails, Cause> {
    let mut listed = Vec::new();
    for element in map.children_named("tileset") {
        let first_gid: u32 = element.required_number("firstgid")?;
        let first_tile = first_gid.checked_sub(1).ok_or("<tileset> has firstgid=\"0\"")?;
        listed.push(TilesetXml { element, first_tile, folder: Path::new("") });
    }
    listed.sort_by_key(|xml| xml.first_tile);

    let mut reader = TilesetReader { files, tileset, details: TilesetDetails::default() };
    for xml in listed {
        if let Some(source) = xml.element.get("source") {
            let path = resolve(xml.folder, source);
            reader.add_file(&path, xml.first_tile).map_err(|cause| in_file(&path, cause))?;
        } else {
            reader.add(xml)?;
        }
    }
    Ok(reader.details)
}

/// One `<tileset>` element, and where it stands.
#[derive(Clone, Copy)]
struct TilesetXml<'a> {
    element: &'a Element,
    /// The number that its tile with ID 0 has in the level.
    first_tile: u32,
    /// The folder of the file that it is in, from the map's folder.
    folder: &'a Path,
}

impl<'a> TilesetXml<'a> {
    fn name(self) -> &'a str {
        self.element.get("name").unwrap_or_default()
    }

    /// The level's tile for the one that has this `id` here.
    fn tile(self, id: u32) -> Tile {
        Tile::new(self.first_tile.saturating_add(id))
    }

    /// How far the tiles are drawn from their cells.
    fn offset(self) -> Result<Point<World>, Cause> {
        let Some(offset) = self.element.child("tileoffset") else {
            return Ok(Point::ZERO);
        };
        let x: i16 = offset.number_or("x", 0)?;
        let y: i16 = offset.number_or("y", 0)?;
        Ok(Point::new(x.into(), y.into()))
    }

    /// How the tiles lie on the tileset's one picture, if it has as many columns as fit.
    fn layout(self) -> Result<Layout, Cause> {
        let width = self.element.required_number("tilewidth")?;
        let height = self.element.required_number("tileheight")?;
        let mut layout = Layout::packed(Size::new(width, height));
        Tileset::check_limits(layout.cell, 0)?;
        layout.margin = self.element.number_or("margin", 0)?;
        layout.spacing = self.element.number_or("spacing", 0)?;
        Ok(layout)
    }

    /// How many columns the tileset was made with, or 0 if it does not say. An old tileset states
    /// only the width that its `image` had.
    fn stated_columns(self, image: &Element, layout: Layout) -> Result<u32, Cause> {
        let stated_width = image.number_or("width", 0)?;
        let columns_in_width = layout.grid(Size::new(stated_width, 0)).width;
        self.element.number_or("columns", columns_in_width)
    }

    /// The frames of the animation in one of the tileset's `<tile>` elements.
    fn frames(self, tile: &Element) -> Result<Vec<Frame>, Cause> {
        let mut frames = Vec::new();
        for animation in tile.children_named("animation") {
            for frame in animation.children_named("frame") {
                let tile = self.tile(frame.required_number("tileid")?);
                frames.push(Frame { tile, milliseconds: frame.required_number("duration")? });
            }
        }
        Ok(frames)
    }
}

/// One tile of a tileset that is a collection of pictures.
struct CollectionTile {
    id: u32,
    art: Art,
    /// The tile's picture, if the tile is the whole of it.
    own_picture: Option<Atlas>,
}

/// A picture's file, and the colour that is made transparent in it.
#[derive(PartialEq, Eq, Hash)]
struct PictureSource {
    path: PathBuf,
    key: Option<Color>,
}

/// The pictures that a collection has cut parts from, since its tiles are often parts of a few.
type PictureCache = HashMap<PictureSource, Image>;

struct TilesetReader<'a, 'fetch> {
    files: &'a mut LinkedFiles<'fetch>,
    tileset: &'a mut Tileset,
    details: TilesetDetails,
}

impl TilesetReader<'_, '_> {
    fn add_file(&mut self, path: &Path, first_tile: u32) -> Result<(), Cause> {
        let file = self.files.read_xml(path)?;
        let element = file.root("tileset")?;
        if element.get("source").is_some() {
            return Err("a tileset file cannot stand for another one".into());
        }
        self.add(TilesetXml { element, first_tile, folder: folder_of(path) })?;

        let first_gid = first_tile + 1;
        self.details.files.push(TilesetFile { first_gid, path: path.to_owned(), xml: file });
        self.details.first_gids.insert(path_clean::clean(path), first_gid);
        Ok(())
    }

    fn add(&mut self, xml: TilesetXml<'_>) -> Result<(), Cause> {
        let alignment = xml.element.get("objectalignment").unwrap_or_default();
        self.details.anchors.add(xml.first_tile, alignment);
        if xml.element.get("tilerendersize") == Some("grid") {
            self.details.notices.push(format!(
                "tileset {:?} asks for tiles scaled to the grid; they are drawn at their own size",
                xml.name()
            ));
        }
        match xml.element.child("image") {
            Some(image) => self.add_sheet(xml, image)?,
            None => self.add_collection(xml)?,
        }
        for tile in xml.element.children_named("tile") {
            self.add_tile_details(xml, tile)?;
        }
        Ok(())
    }

    /// Adds a tileset whose tiles are all cut from one `image`.
    fn add_sheet(&mut self, xml: TilesetXml<'_>, image: &Element) -> Result<(), Cause> {
        let offset = xml.offset()?;
        let mut layout = xml.layout()?;
        let stated = xml.stated_columns(image, layout)?;
        let picture = self.files.read_picture(image, xml.folder)?;
        let actual = layout.grid(picture.size()).width;
        if stated != 0 && stated != actual {
            layout.columns = Some(stated);
            self.details.notices.push(format!(
                "tileset {:?} was made with {stated} columns and its picture now has {actual}; \
                 tiles keep their places",
                xml.name()
            ));
        }
        let tile_count = layout.grid(picture.size()).area() as u64;
        Tileset::check_limits(layout.cell, u64::from(xml.first_tile) + tile_count)?;
        self.tileset.add_atlas(xml.name(), xml.first_tile, Atlas::new(picture, layout), offset)?;
        self.link_picture(xml.tile(0), image, xml.folder)
    }

    /// Adds a tileset in which each tile names a picture.
    fn add_collection(&mut self, xml: TilesetXml<'_>) -> Result<(), Cause> {
        let offset = xml.offset()?;
        let mut cache = PictureCache::new();
        let mut tiles = Vec::new();
        for element in xml.element.children_named("tile") {
            if let Some(tile) = self.read_collection_tile(xml, element, &mut cache)? {
                tiles.push(tile);
            }
        }

        let arts = tiles.iter().map(|tile| (tile.id, tile.art.clone()));
        self.tileset.add_collection(xml.name(), xml.first_tile, arts, offset)?;
        for tile in tiles {
            if let Some(picture) = tile.own_picture {
                self.tileset.set_own_picture(xml.tile(tile.id), picture);
            }
        }
        Ok(())
    }

    /// Reads the art of a collection's `tile`, if it has any.
    fn read_collection_tile(
        &mut self,
        xml: TilesetXml<'_>,
        tile: &Element,
        cache: &mut PictureCache,
    ) -> Result<Option<CollectionTile>, Cause> {
        let Some(image) = tile.child("image") else {
            return Ok(None);
        };
        let key = read_color(image, "trans")?;
        let source = picture_path(image, xml.folder).map(|path| PictureSource { path, key });
        let id = tile.required_number("id")?;
        let picture = match source.as_ref().and_then(|source| cache.remove(source)) {
            Some(cached) => cached,
            None => self.files.read_picture(image, xml.folder)?,
        };

        let whole = picture.size();
        let part = read_part(tile, whole)?;
        let size = part.intersect(whole.bounds()).size();
        Tileset::check_limits(size, 0)?;
        if part == whole.bounds() {
            self.link_picture(xml.tile(id), image, xml.folder)?;
            let atlas = Atlas::new(picture, Layout::packed(whole));
            let art = atlas.get(0).cloned();
            return Ok(art.map(|art| CollectionTile { id, art, own_picture: Some(atlas) }));
        }

        self.files.count_pixels(size)?;
        let art = Art::new(picture.colors(part));
        if let Some(source) = source {
            cache.insert(source, picture);
        }
        Ok(Some(CollectionTile { id, art, own_picture: None }))
    }

    /// Notes the file that `image` names, if it names one, as the picture of `tile`.
    fn link_picture(&mut self, tile: Tile, image: &Element, folder: &Path) -> Result<(), Cause> {
        if let Some(path) = picture_path(image, folder) {
            let key = read_color(image, "trans")?;
            self.details.pictures.push(PictureLink { tile, path, key });
        }
        Ok(())
    }

    /// Reads the attributes, the animation and the defaults for objects in a `<tile>` element.
    fn add_tile_details(&mut self, xml: TilesetXml<'_>, element: &Element) -> Result<(), Cause> {
        let tile = xml.tile(element.required_number("id")?);
        let tile_properties = properties::read(element);
        self.tileset.set_attributes(tile, tile_attributes::from_properties(&tile_properties));
        self.tileset.set_animation(tile, &xml.frames(element)?);

        let defaults = ObjectDefaults {
            class: stated_class(element).unwrap_or_default().to_owned(),
            // Attributes are about cells, so objects do not take them.
            properties: tile_attributes::replaced_in(&tile_properties, Attributes::NONE),
        };
        if let Some(number) = tile.number() {
            self.details.object_defaults.insert(number, defaults);
        }
        Ok(())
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

/// The class of a tile or an object. Tiled 1.9 writes it as `class`, and other versions as `type`.
pub(super) fn stated_class(element: &Element) -> Option<&str> {
    element.get("class").or(element.get("type"))
}
