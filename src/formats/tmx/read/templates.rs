//! The templates of a Tiled map: objects in files of their own, which the map's objects are made
//! from.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::shapes::{StatedShape, read_shape};
use crate::formats::error::Cause;
use crate::formats::linked_files::{LinkedFile, LinkedFiles, in_file};
use crate::formats::tmx::{properties, spelling};
use crate::formats::xml::Element;
use crate::level::{MAX_TILES, Properties};

/// The first global ID for a template's tileset that the map does not list. No tile from here on
/// has art, but an object with such a tile is still a tile object.
const UNLISTED_FIRST_GID: u32 = MAX_TILES + 1;
/// The attributes that an object may take from its template.
const INHERITED: [&str; 10] =
    ["name", "class", "type", "gid", "x", "y", "width", "height", "rotation", "visible"];

/// A template, read once for all of its objects.
pub(super) struct Template {
    /// The attributes of its `<object>`, with its tile in the map's numbering.
    pub(super) attributes: Element,
    pub(super) shape: Option<StatedShape>,
    pub(super) properties: Properties,
}

impl Template {
    /// Reads the template that the map at `map` calls `link`, unless it is missing. `first_gids`
    /// gives the first global ID of each of the map's tileset files.
    pub(super) fn read(
        map: &Path,
        link: &str,
        first_gids: &HashMap<PathBuf, u32>,
        files: &mut LinkedFiles<'_>,
    ) -> Result<Option<Self>, Cause> {
        let Some(file) = files.read(map, link, "its objects have only what they state")? else {
            return Ok(None);
        };
        Self::parse(&file, first_gids, files).map(Some).map_err(|cause| in_file(link, cause))
    }

    fn parse(
        file: &LinkedFile,
        first_gids: &HashMap<PathBuf, u32>,
        files: &mut LinkedFiles<'_>,
    ) -> Result<Self, Cause> {
        let tree = spelling::parse_file(&file.bytes, "template")?;
        let root = tree.root("template")?;
        let object = root.child("object").ok_or("it holds no <object>")?;
        if object.get("template").is_some() {
            return Err("a template cannot be made from another one".into());
        }
        let mut attributes = Element::new("object");
        for (name, value) in object.attributes().filter(|(name, _)| INHERITED.contains(name)) {
            attributes.set(name, value);
        }

        // A template numbers its tileset in its own way, which need not be the map's.
        if let Some(gid) = object.number::<u32>("gid")?
            && let Some(tileset) = root.child("tileset")
        {
            let path = files.locate(&file.path, tileset.get("source").unwrap_or_default())?;
            let listed = path.and_then(|path| first_gids.get(&path));
            let first_gid_in_map = listed.copied().unwrap_or(UNLISTED_FIRST_GID);
            let first_gid_here = tileset.required_number("firstgid")?;
            attributes.set("gid", gid.wrapping_sub(first_gid_here).wrapping_add(first_gid_in_map));
        }
        Ok(Self { attributes, shape: read_shape(object)?, properties: properties::read(object) })
    }
}
