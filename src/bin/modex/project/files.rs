//! Where a project's files are, and which of them an editor has changed without saving.

use std::path::{Path, PathBuf};

use modex::files::{FileError, Storage};
use modex::formats::image;

/// The name of the file that makes a folder a project.
pub const MANIFEST: &str = "game.toml";
const MAX_MANIFEST_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct ProjectFiles {
    pub storage: Storage,
    /// The path of `game.toml`, or of the file that stands for it.
    pub manifest: PathBuf,
    /// Contents that are read in place of the storage's, under the same paths.
    pub unsaved: Vec<(PathBuf, Vec<u8>)>,
}

impl ProjectFiles {
    pub fn new(storage: Storage, manifest: &Path) -> Self {
        Self { storage, manifest: path_clean::clean(manifest), unsaved: Vec::new() }
    }

    /// The project's folder.
    pub fn folder(&self) -> PathBuf {
        self.manifest.with_file_name("")
    }

    pub fn contains(&self, path: &Path) -> bool {
        self.storage.is_inside(path, self.folder())
    }

    /// The path of the file that the project calls `name`. One outside its folder is refused, so that
    /// a stranger's project can neither read nor write there.
    pub fn path_of(&self, name: &str) -> Result<PathBuf, String> {
        let path = path_clean::clean(self.folder().join(name.replace('\\', "/")));
        let path = self.storage.find(&path).map_err(|error| error.to_string())?.unwrap_or(path);
        if name.trim().is_empty() || !self.contains(&path) {
            return Err(format!("{name:.80?} is not a file inside the game's folder"));
        }
        Ok(path)
    }

    /// What the project calls the file at `path`, if that is in its folder.
    pub fn name_of(&self, path: &Path) -> Option<String> {
        let whole = |path: &Path| {
            Some(path_clean::clean(std::path::absolute(Path::new(".").join(path)).ok()?))
        };
        let inside = whole(path)?.strip_prefix(whole(&self.folder())?).ok()?.to_owned();
        Some(inside.to_str()?.replace('\\', "/")).filter(|_| self.contains(path))
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>, FileError> {
        match self.unsaved.iter().find(|(own, _)| own == path) {
            Some((_, bytes)) => Ok(bytes.clone()),
            None => self.storage.read(path, image::MAX_BYTES),
        }
    }

    pub fn manifest_text(&self) -> Result<String, FileError> {
        match self.unsaved.iter().find(|(own, _)| *own == self.manifest) {
            Some((_, bytes)) => Ok(String::from_utf8_lossy(bytes).into_owned()),
            None => self.storage.read_text(&self.manifest, MAX_MANIFEST_BYTES),
        }
    }
}
