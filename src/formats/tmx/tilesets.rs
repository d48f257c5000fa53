//! Reading tilesets, and the pictures that a map names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::anchors::Anchors;
use super::cells::Encoding;
use super::{Fetch, PictureLink, properties};
use crate::formats::xml::{self, Element, Node};
use crate::formats::{Cause, image};
use crate::geom::{Point, Rect, Size};
use crate::level::{Attributes, Frame, Properties, Tile, Tileset};
use crate::raster::{Art, Atlas, Color, Image, Layout};

/// In all of a map's pictures, since a short map can name a large one again and again.
const MAX_PIXELS: usize = 1 << 29;

/// A picture's file, and the colour that is transparent.
type PictureSource = (PathBuf, Option<Color>);

/// Reads the files that one map names.
pub(super) struct Companions<'a> {
    fetch: Fetch<'a>,
    /// Those of the collection that is being read, since its tiles are often parts of a few.
    shared: HashMap<PictureSource, Image>,
    pixels_read: usize,
    /// Each external tileset's first global ID, by its path.
    pub(super) first_gids: HashMap<PathBuf, u32>,
    pub(super) tileset_files: Vec<(u32, PathBuf, Element)>,
    pub(super) pictures: Vec<PictureLink>,
    pub(super) anchors: Anchors,
    /// By number, the class and the properties that objects take from a tile.
    pub(super) tile_defaults: HashMap<u32, (String, Properties)>,
    pub(super) notices: Vec<String>,
}

/// The path from the map's folder of what a file in `folder` calls `source`.
pub(super) fn resolve(folder: &Path, source: &str) -> PathBuf {
    folder.join(source.replace('\\', "/"))
}

pub(super) fn blame(path: &Path) -> impl Fn(Cause) -> Cause {
    move |cause| format!("{}: {cause}", path.display()).into()
}

impl<'a> Companions<'a> {
    pub(super) fn new(fetch: Fetch<'a>) -> Self {
        Self {
            fetch,
            shared: HashMap::new(),
            pixels_read: 0,
            first_gids: HashMap::new(),
            tileset_files: Vec::new(),
            pictures: Vec::new(),
            notices: Vec::new(),
            anchors: Anchors::default(),
            tile_defaults: HashMap::new(),
        }
    }

    /// Gives `read` another XML file, and that file's folder.
    pub(super) fn with_file<T>(
        &mut self,
        path: &Path,
        read: impl FnOnce(&mut Self, &Element, &Path) -> Result<T, Cause>,
    ) -> Result<T, Cause> {
        let open = || {
            let bytes = (self.fetch)(path)?;
            if bytes.trim_ascii_start().starts_with(b"{") {
                return Err("it is JSON; save it from Tiled as XML".into());
            }
            read(self, &xml::parse(&xml::text_of(&bytes)?)?, path.parent().unwrap_or(path))
        };
        open().map_err(blame(path))
    }

    /// The picture of an `<image>` in a file in `folder`.
    pub(super) fn picture(&mut self, element: &Element, folder: &Path) -> Result<Image, Cause> {
        let mut picture = match (
            element.get("source").filter(|source| !source.is_empty()),
            element.child("data"),
        ) {
            (Some(source), _) => {
                let path = resolve(folder, source);
                (self.fetch)(&path).and_then(|bytes| image::decode(&bytes)).map_err(blame(&path))?
            }
            (None, Some(data)) => image::decode(
                &Encoding::of(data)?.unpack(&data.text(), image::MAX_BYTES as usize)?,
            )?,
            (None, None) => return Err("an <image> has no source".into()),
        };
        properties::color(element, "trans")?.inspect(|&key| picture.key_out(key));
        self.count_pixels(picture.size())?;
        Ok(picture)
    }

    fn count_pixels(&mut self, size: Size) -> Result<(), Cause> {
        self.pixels_read += size.area();
        match self.pixels_read {
            ..=MAX_PIXELS => Ok(()),
            read => Err(format!(
                "its pictures have at least {read} pixels in all; the limit is {MAX_PIXELS}"
            )
            .into()),
        }
    }

    /// All the tilesets of `map`. A tile's number is its global ID less 1.
    pub(super) fn tileset(&mut self, map: &Element) -> Result<Tileset, Cause> {
        let mut entries = Vec::new();
        for element in map.all("tileset") {
            let first = element
                .require::<u32>("firstgid")?
                .checked_sub(1)
                .ok_or("<tileset> has firstgid=\"0\"")?;
            entries.push((first, element));
        }
        entries.sort_by_key(|&(first, _)| first);
        let mut tileset = Tileset::new();
        for (first, element) in entries {
            let Some(source) = element.get("source") else {
                self.add(&mut tileset, first, element, Path::new(""))?;
                continue;
            };
            let path = resolve(Path::new(""), source);
            self.with_file(&path, |files, xml, folder| {
                files.tileset_files.push((first + 1, path.clone(), xml.clone()));
                files.add(&mut tileset, first, xml.root("tileset")?, folder)
            })?;
            self.first_gids.insert(path_clean::clean(path), first + 1);
        }
        Ok(tileset)
    }

    fn add(
        &mut self,
        tileset: &mut Tileset,
        first: u32,
        element: &Element,
        folder: &Path,
    ) -> Result<(), Cause> {
        if element.get("source").is_some() {
            return Err("a tileset file cannot stand for another one".into());
        }
        self.anchors.add(first, element.get("objectalignment").unwrap_or_default());
        let name = element.get("name").unwrap_or_default();
        let shift = |axis| {
            Ok::<_, Cause>(
                element
                    .child("tileoffset")
                    .map(|offset| offset.number::<i16>(axis))
                    .transpose()?
                    .flatten()
                    .unwrap_or(0),
            )
        };
        let offset = Point::new(shift("x")?.into(), shift("y")?.into());
        if element.get("tilerendersize") == Some("grid") {
            self.notices.push(format!("tileset {name:?} asks for tiles scaled to the grid; they are drawn at their own size"));
        }
        match element.child("image") {
            Some(picture) => {
                tileset.add_atlas(
                    name,
                    first,
                    self.atlas(element, picture, folder, first)?,
                    offset,
                )?;
                self.link(Tile::new(first), picture, folder)?;
            }
            None => {
                let tiles = self.collection(element, folder, first)?;
                tileset.add_collection(
                    name,
                    first,
                    tiles.iter().map(|(id, art, _)| (*id, art.clone())),
                    offset,
                )?;
                for (id, _, picture) in tiles {
                    picture.into_iter().for_each(|picture| {
                        tileset.set_own_picture(Tile::new(first + id), picture)
                    });
                }
            }
        }

        let tile = |id: u32| Tile::new(first.saturating_add(id));
        for entry in element.all("tile") {
            let own = tile(entry.require("id")?);
            let (class, listed) =
                (entry.get("class").or(entry.get("type")), properties::read(entry));
            tileset.set_attributes(own, properties::to_attributes(&listed));
            // Its attributes are about cells.
            let listed = properties::with_attributes(&listed, Attributes::NONE);
            self.tile_defaults.extend(
                own.number().map(|number| (number, (class.unwrap_or_default().to_owned(), listed))),
            );
            let frame = |frame: &Element| {
                Ok(Frame {
                    tile: tile(frame.require("tileid")?),
                    milliseconds: frame.require("duration")?,
                })
            };
            let frames: Result<Vec<_>, Cause> =
                entry.all("animation").flat_map(|list| list.all("frame")).map(frame).collect();
            tileset.set_animation(own, &frames?);
        }
        Ok(())
    }

    fn atlas(
        &mut self,
        tileset: &Element,
        picture: &Element,
        folder: &Path,
        first: u32,
    ) -> Result<Atlas, Cause> {
        let mut layout = Layout::packed(Size::new(
            tileset.require("tilewidth")?,
            tileset.require("tileheight")?,
        ));
        Tileset::check_limits(layout.cell, 0)?;
        layout.margin = tileset.number("margin")?.unwrap_or(0);
        layout.spacing = tileset.number("spacing")?.unwrap_or(0);
        let stated_width =
            picture.number("width")?.map(|width| layout.grid(Size::new(width, 0)).width);
        let stated = tileset.number("columns")?.or(stated_width).filter(|&columns| columns > 0);

        let picture = self.picture(picture, folder)?;
        let actual = layout.grid(picture.size()).width;
        if let Some(stated) = stated.filter(|&stated| stated != actual) {
            layout.columns = Some(stated);
            let name = tileset.get("name").unwrap_or_default();
            self.notices.push(format!("tileset {name:?} was made with {stated} columns and its picture now has {actual}; tiles keep their places"));
        }
        Tileset::check_limits(
            layout.cell,
            u64::from(first) + layout.grid(picture.size()).area() as u64,
        )?;
        Ok(Atlas::new(picture, layout))
    }

    /// Each tile's ID and art, and its picture if it is all of that.
    fn collection(
        &mut self,
        tileset: &Element,
        folder: &Path,
        first: u32,
    ) -> Result<Vec<(u32, Art, Option<Atlas>)>, Cause> {
        let mut tiles = Vec::new();
        for (tile, element) in
            tileset.all("tile").filter_map(|tile| Some((tile, tile.child("image")?)))
        {
            let file = element.get("source").filter(|source| !source.is_empty());
            let key = properties::color(element, "trans")?;
            let source = file.map(|file| (resolve(folder, file), key));
            let known = source.as_ref().and_then(|source| self.shared.remove(source));
            let (id, picture) =
                (tile.require("id")?, known.map_or_else(|| self.picture(element, folder), Ok)?);
            let whole = picture.size();
            let part = Rect::new(
                tile.number("x")?.unwrap_or(0),
                tile.number("y")?.unwrap_or(0),
                tile.number("width")?.unwrap_or(whole.width),
                tile.number("height")?.unwrap_or(whole.height),
            );
            Tileset::check_limits(part.intersect(whole.bounds()).size(), 0)?;
            if part == whole.bounds() {
                let atlas = Atlas::new(picture, Layout::packed(whole));
                tiles.extend(atlas.get(0).cloned().map(|art| (id, art, Some(atlas))));
                self.link(Tile::new(first.saturating_add(id)), element, folder)?;
            } else {
                self.count_pixels(part.intersect(whole.bounds()).size())?;
                tiles.push((id, Art::new(picture.colors(part)), None));
                self.shared.extend(source.map(|source| (source, picture)));
            }
        }
        self.shared.clear();
        Ok(tiles)
    }

    fn link(&mut self, tile: Tile, picture: &Element, folder: &Path) -> Result<(), Cause> {
        if let Some(source) = picture.get("source").filter(|source| !source.is_empty()) {
            self.pictures.push(PictureLink {
                tile,
                path: resolve(folder, source),
                key: properties::color(picture, "trans")?,
            });
        }
        Ok(())
    }
}

/// Gives the tile with this ID in `tileset` these attributes, and keeps its other properties.
pub(super) fn set_attributes(tileset: &mut Element, id: u32, attributes: Attributes) {
    let id_of = |node: &Node| match node {
        Node::Element(tile) if tile.name == "tile" => tile.number::<u32>("id").ok()?,
        _ => None,
    };
    let nodes = &mut tileset.children;
    let place = nodes.iter().rposition(|node| id_of(node) == Some(id)).unwrap_or_else(|| {
        let later = nodes.iter().position(|node| id_of(node) > Some(id)).unwrap_or(nodes.len());
        nodes.insert(later, Node::Element(Element::new("tile").with("id", id)));
        later
    });
    if let Node::Element(tile) = &mut nodes[place] {
        let old = properties::read(tile);
        properties::update(tile, &old, &properties::with_attributes(&old, attributes));
    }
}
