//! Giving files to the pictures of a new Tiled map or tileset.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::contents::FileContents;
use super::links;
use super::names::numbered_names;
use super::outputs::Outputs;
use super::storage::Storage;
use crate::formats::Cause;
use crate::formats::image::{self, ImageFormat};
use crate::raster::Image;

/// How many letters of a tileset's or a layer's name go into the name of its picture's file.
const MAX_NAME_LETTERS: usize = 40;

/// The pictures of one map or tileset. Adding one gives the link by which that names it.
pub(super) struct PictureFiles<'a> {
    storage: &'a Storage,
    /// The path of the map or the tileset.
    owner: &'a Path,
    files: Vec<FileContents>,
    taken: HashSet<PathBuf>,
}

impl<'a> PictureFiles<'a> {
    pub(super) fn new(storage: &'a Storage, owner: &'a Path) -> Self {
        Self { storage, owner, files: Vec::new(), taken: HashSet::new() }
    }

    /// Adds `picture` at this very `path`, in the format of its extension.
    pub(super) fn add_at(&mut self, path: &Path, picture: &Image) -> Result<String, Cause> {
        let format = ImageFormat::of_path(path).unwrap_or(ImageFormat::Png);
        self.add(path.to_owned(), image::encode(picture, format, &mut Vec::new())?)
    }

    /// Adds `picture` as a PNG, under a name like `wanted` that is free or holds it already. Another
    /// map may use a picture that is there.
    pub(super) fn add_like(&mut self, wanted: &Path, picture: &Image) -> Result<String, Cause> {
        let bytes = image::encode(picture, ImageFormat::Png, &mut Vec::new())?;
        let is_usable = |name: &PathBuf| {
            !self.taken.contains(name)
                && (!self.storage.exists(name) || self.storage.holds(name, &bytes))
        };
        let name =
            numbered_names(wanted).find(is_usable).ok_or("there is no free name for its sheet")?;
        self.add(name, bytes)
    }

    /// All the files to write, where their owner has these `bytes`.
    pub(super) fn into_outputs(self, bytes: Vec<u8>) -> Outputs {
        Outputs { level: FileContents::new(self.owner, bytes), companions: self.files }
    }

    fn add(&mut self, path: PathBuf, bytes: Vec<u8>) -> Result<String, Cause> {
        let link = links::link_to(self.storage, self.owner, &path, None)?;
        self.taken.insert(path.clone());
        self.files.push(FileContents::new(path, bytes));
        Ok(link)
    }
}

/// The usual file for the picture that the map at `map` calls `name`, such as `cave-tiles.png`.
pub(super) fn picture_name(map: &Path, name: &str) -> PathBuf {
    let mut safe_name = String::new();
    for letter in name.chars().take(MAX_NAME_LETTERS) {
        safe_name.push(if letter.is_alphanumeric() { letter } else { '-' });
    }
    // The map's own name may have what no link can.
    let stem = map.file_stem().unwrap_or_default().to_string_lossy();
    let is_unusable =
        |letter| links::is_unwritable(letter) || letter == char::REPLACEMENT_CHARACTER;
    map.with_file_name(format!(
        "{}-{}.png",
        stem.replace(is_unusable, "-"),
        safe_name.to_lowercase()
    ))
}
