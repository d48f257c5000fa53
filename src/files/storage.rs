//! `Storage`: finding, reading and safely writing files, wherever they are kept.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::backend::{Backend, Draft, EntryKind, Stamp};
use super::error::FileError;
use super::folder::Folder;
use super::memory::Memory;
use super::names::numbered_names;
use super::search::Search;
use crate::audio::Sound;
use crate::formats::image::{self, ImageFormat};
use crate::raster::Image;

thread_local! {
    /// In a web page, this stands for the user's folder of settings.
    static PAGE_SETTINGS: OnceCell<Storage> = const { OnceCell::new() };
}

/// A place that holds files: a folder, the files that are built into the program, or memory.
///
/// Every kind has the same lookup, limits and messages. Paths are relative to the storage, in what
/// it takes and in the paths and errors that it gives. Finding and reading forgive letter case and
/// backslashes, since DOS did. Writing, renaming and removing take a name exactly as it is given.
///
/// Clones are cheap, and see the same files.
///
/// ```
/// use modex::files::Storage;
///
/// let storage = Storage::memory();
/// storage.write("saves/slot.txt", b"level 3")?;
/// assert_eq!(storage.read_text(r"SAVES\SLOT.TXT", 1024)?, "level 3");
/// assert!(storage.unused_name("saves/slot.txt")?.ends_with("slot-2.txt"));
/// # Ok::<(), modex::files::FileError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Storage {
    backend: Arc<dyn Backend>,
}

impl Storage {
    /// The whole disk, with paths as they are on a command line. Writing makes no folders.
    pub fn disk() -> Self {
        Self::new(Folder { root: None })
    }

    /// The folder at `root`, which need not exist until a file is written. It is no sandbox: `..`,
    /// absolute paths and links can lead out of it.
    pub fn folder(root: impl Into<PathBuf>) -> Self {
        Self::new(Folder { root: Some(root.into()) })
    }

    /// The folder where this system keeps the user's settings for `program`, such as
    /// `~/.config/program`. There is none if the user has no home folder. In a
    /// [web page](crate::platform::Page), it is what the browser keeps for that page.
    pub fn user_settings(program: &str) -> Option<Self> {
        if let Some(storage) = PAGE_SETTINGS.with(|cell| cell.get().cloned()) {
            return Some(storage);
        }
        let folders = directories::ProjectDirs::from("", "", program)?;
        Some(Self::folder(folders.config_dir()))
    }

    /// Files that are built into the program with `include_bytes!`, each with its path. They cannot
    /// be changed.
    pub fn embedded(files: &[(&str, &'static [u8])]) -> Self {
        Self::new(Memory::embedded(files.iter().map(|&(path, bytes)| (path, Cow::from(bytes)))))
    }

    /// Empty storage that lasts as long as any clone of it does.
    pub fn memory() -> Self {
        Self::new(Memory::default())
    }

    /// The memory that [`user_settings`](Self::user_settings) gives from now on, in this thread.
    pub(crate) fn page_settings() -> Self {
        PAGE_SETTINGS.with(|cell| cell.get_or_init(Self::memory).clone())
    }

    /// The path of each file in `folder` and below it, in order. It is for storage that has no links.
    pub(crate) fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let mut names = self.backend.list(folder).unwrap_or_default();
        names.sort();
        let within = |path: PathBuf| {
            if self.kind(&path) == Some(EntryKind::Folder) {
                self.files_in(&path)
            } else {
                vec![path]
            }
        };
        names.into_iter().map(|name| folder.join(name)).flat_map(within).collect()
    }

    pub(super) fn new(backend: impl Backend + 'static) -> Self {
        Self { backend: Arc::new(backend) }
    }

    /// The path of the file or folder that `path` means, if there is one. An exact match wins.
    ///
    /// # Errors
    ///
    /// Fails if no name matches exactly, and two match that differ only in letter case.
    pub fn find(&self, path: impl AsRef<Path>) -> Result<Option<PathBuf>, FileError> {
        self.find_in(&mut Search::default(), path.as_ref())
    }

    /// Whether both paths lead to one file that exists.
    pub fn is_same_file(&self, first: impl AsRef<Path>, second: impl AsRef<Path>) -> bool {
        match (self.find(first), self.find(second)) {
            (Ok(Some(first)), Ok(Some(second))) => self.backend.is_same_file(&first, &second),
            _ => false,
        }
    }

    /// How many bytes the file at `path` has, without reading it.
    ///
    /// # Errors
    ///
    /// Fails if the file is missing, or if the system refuses.
    pub fn file_length(&self, path: impl AsRef<Path>) -> Result<u64, FileError> {
        let path = self.resolve(path.as_ref())?;
        Ok(self.backend.metadata(&path).map_err(FileError::at(&path))?.length)
    }

    /// Whether `path` is `folder` or lies in it, once all links are followed. Neither need exist.
    pub fn is_inside(&self, path: impl AsRef<Path>, folder: impl AsRef<Path>) -> bool {
        self.real_path(path.as_ref()).starts_with(self.real_path(folder.as_ref()))
    }

    /// `path`, with a number added if a file has that name in any letter case.
    ///
    /// # Errors
    ///
    /// Fails if thousands of numbered names are all taken.
    pub fn unused_name(&self, path: impl AsRef<Path>) -> Result<PathBuf, FileError> {
        let path = path.as_ref();
        let mut search = Search::default();
        for name in numbered_names(path) {
            if let Ok(None) = self.find_in(&mut search, &name) {
                return Ok(name);
            }
        }
        Err(FileError::new(path, "there is no free name like it"))
    }

    /// The path by which the user knows a file, for messages. In a folder, it starts with the root.
    pub fn location(&self, path: impl AsRef<Path>) -> PathBuf {
        self.backend.location(path.as_ref())
    }

    /// Reads a whole file.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be found or read, or if it is longer than `limit` bytes.
    pub fn read(&self, path: impl AsRef<Path>, limit: u64) -> Result<Vec<u8>, FileError> {
        self.read_found(&self.resolve(path.as_ref())?, limit)
    }

    /// Reads a whole file as UTF-8, or as UTF-16 if a byte-order mark says so. The mark is dropped,
    /// and each malformed sequence becomes U+FFFD.
    ///
    /// # Errors
    ///
    /// Fails as [`read`](Self::read) does.
    pub fn read_text(&self, path: impl AsRef<Path>, limit: u64) -> Result<String, FileError> {
        let bytes = self.read(path, limit)?;
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    }

    /// Reads a picture in any [format](ImageFormat), whatever its extension says. Only a TGA is known
    /// by that.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be found or read, or is no such picture.
    pub fn read_image(&self, path: impl AsRef<Path>) -> Result<Image, FileError> {
        let path = path.as_ref();
        let bytes = self.read(path, image::MAX_BYTES)?;
        image::decode_file(&bytes, path, &mut Vec::new()).map_err(FileError::at(path))
    }

    /// Reads an effect or a tune.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be read, is larger than [`Sound::MAX_BYTES`], or is refused by [`Sound::decode`].
    pub fn read_sound(&self, path: impl AsRef<Path>) -> Result<Sound, FileError> {
        let path = path.as_ref();
        Sound::decode(&self.read(path, Sound::MAX_BYTES)?).map_err(FileError::at(path))
    }

    /// Makes or replaces a file all at once: whatever goes wrong, the path holds either the old file
    /// or the whole new one. Links are followed, and the owner and the permissions are kept. Missing
    /// folders are made, except by [`disk`](Self::disk).
    ///
    /// A file that has a hard link, or that is another user's, is written over where it is. Only a
    /// crash in that moment leaves it damaged, with both versions beside it as `.modex-*`.
    ///
    /// # Errors
    ///
    /// Fails if the storage is embedded, if the path holds anything but a file that the user may
    /// write, or if the system cannot write it.
    pub fn write(&self, path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), FileError> {
        self.write_with(path, |file| file.write_all(bytes))
    }

    /// Like [`write`](Self::write), for contents that are made a piece at a time.
    ///
    /// # Errors
    ///
    /// Fails as [`write`](Self::write) does, or with the error of `contents`.
    pub fn write_with(
        &self,
        path: impl AsRef<Path>,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), FileError> {
        let path = path.as_ref();
        let mut draft = self.write_draft(path, contents).map_err(FileError::at(path))?;
        draft.commit().map_err(FileError::at(path))
    }

    /// Writes a picture in the format that its extension names. Returns what that could not hold.
    ///
    /// # Errors
    ///
    /// Fails if the extension is not `.png`, `.bmp` or `.pcx`, if that format cannot take the
    /// picture, or as [`write`](Self::write) does.
    pub fn write_image(
        &self,
        path: impl AsRef<Path>,
        picture: &Image,
    ) -> Result<Vec<String>, FileError> {
        let path = path.as_ref();
        let Some(format) = ImageFormat::of_path(path).filter(|format| format.is_writable()) else {
            return Err(FileError::new(path, "a picture is written as .png, .bmp or .pcx"));
        };
        let mut notices = Vec::new();
        let bytes = image::encode(picture, format, &mut notices).map_err(FileError::at(path))?;
        self.write(path, &bytes)?;
        Ok(notices)
    }

    /// Gives a file another name.
    ///
    /// # Errors
    ///
    /// Fails if `from` is missing or `to` is taken, if the storage is embedded, or if the system
    /// refuses.
    pub fn rename(&self, from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<(), FileError> {
        let from = from.as_ref();
        let to = to.as_ref();
        if self.exists(to) {
            return Err(FileError::new(to, "there is a file of that name already"));
        }
        if self.makes_folders() {
            self.make_folders_for(to).map_err(FileError::at(to))?;
        }
        self.backend.rename(from, to).map_err(FileError::at(from))
    }

    /// Removes a file. A link is removed itself, and what it leads to stays.
    ///
    /// # Errors
    ///
    /// Fails if the file is missing, if the storage is embedded, or if the system refuses.
    pub fn remove(&self, path: impl AsRef<Path>) -> Result<(), FileError> {
        let path = path.as_ref();
        self.backend.remove(path).map_err(FileError::at(path))
    }

    /// What [`find`](Self::find) finds, or else `path` itself.
    pub(super) fn resolve(&self, path: &Path) -> Result<PathBuf, FileError> {
        Ok(self.find(path)?.unwrap_or_else(|| path.to_owned()))
    }

    /// Reads the file of exactly this name.
    pub(super) fn read_found(&self, path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
        self.backend.read(path, limit).map_err(FileError::at(path))
    }

    /// Whether the file of exactly this name holds `bytes`.
    pub(super) fn holds(&self, path: &Path, bytes: &[u8]) -> bool {
        self.read_found(path, bytes.len() as u64).is_ok_and(|found| found == bytes)
    }

    /// Writes out a file's next contents, which are then ready to commit.
    pub(super) fn write_draft(
        &self,
        path: &Path,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Box<dyn Draft + '_>> {
        if self.makes_folders() {
            self.make_folders_for(path)?;
        }
        let mut draft = self.backend.start_draft(path)?;
        contents(&mut draft)?;
        draft.finish()?;
        Ok(draft)
    }

    /// Fails as writing would, as far as that can be known beforehand.
    pub(super) fn check_writable(&self, path: &Path) -> io::Result<()> {
        match self.backend.start_draft(path) {
            Err(error) if error.kind() == ErrorKind::NotFound && self.makes_folders() => Ok(()),
            Err(error) => Err(error),
            Ok(_) => Ok(()),
        }
    }

    /// Whether a file can be written in a folder that is not there yet.
    pub(super) fn makes_folders(&self) -> bool {
        self.backend.makes_folders()
    }

    /// Whether anything has exactly this name.
    pub(super) fn exists(&self, path: &Path) -> bool {
        self.kind(path).is_some()
    }

    pub(super) fn kind(&self, path: &Path) -> Option<EntryKind> {
        Some(self.backend.metadata(path).ok()?.kind)
    }

    pub(super) fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.backend.metadata(path).ok()?.stamp()
    }

    pub(super) fn is_link(&self, path: &Path) -> bool {
        self.backend.is_link(path)
    }

    /// The whole path, with `.` and `..` worked out as text, as Tiled does it.
    pub(super) fn tidied(&self, path: &Path) -> PathBuf {
        self.backend.tidied(path)
    }

    /// The whole path as the system follows it, through every link. A file is known by this, and
    /// need not exist.
    pub(super) fn real_path(&self, path: &Path) -> PathBuf {
        self.backend.real_path(path)
    }

    /// The real path of the folder that `file` is in, or would be in.
    pub(super) fn real_folder_of(&self, file: &Path) -> PathBuf {
        self.real_path(&file.with_file_name(""))
    }

    /// Like [`find`](Self::find), as one of many searches.
    pub(super) fn find_in(
        &self,
        search: &mut Search,
        path: &Path,
    ) -> Result<Option<PathBuf>, FileError> {
        search.find(&*self.backend, path)
    }

    /// Makes the folders that lead to the file at `path`, whatever the kind of storage.
    pub(super) fn make_folders_for(&self, path: &Path) -> io::Result<()> {
        self.backend.make_folders_for(path)
    }
}
