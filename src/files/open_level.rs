//! All that is known of an open level, and which files its edits change.
//!
//! `LevelFile` and `EditableLevel` are public wrappers of an `OpenLevel`. Loading, saving, exporting
//! and renaming are functions that take one, each in its own file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::contents::{Bytes, FileContents};
use super::error::FileError;
use super::lev_sheets::LevSheets;
use super::level_format::{LevelFormat, spelling_for};
use super::map_pictures;
use super::outputs::Outputs;
use super::source_files::SourceFiles;
use super::storage::Storage;
use crate::formats::recovery::checksum;
use crate::formats::tmx::Spelling;
use crate::formats::{Cause, lev, tmx};
use crate::level::Level;

#[derive(Clone, Debug)]
pub(super) struct OpenLevel {
    pub(super) path: PathBuf,
    pub(super) level: Level,
    /// The level before any edits, as `origin` has it.
    pub(super) as_read: Level,
    pub(super) origin: Origin,
    pub(super) sources: SourceFiles,
    /// The sheet that the level was opened with, if one was given.
    pub(super) given_sheet: Option<PathBuf>,
    /// The names of all the levels of an LDtk project.
    pub(super) level_names: Vec<String>,
    pub(super) notices: Vec<String>,
    /// Files that the level does not use, and that are saved and recovered with it.
    pub(super) attachments: Vec<FileContents>,
}

/// What a level was read from, with all that is needed to write it back the same way.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    Lev(Arc<LevSheets>),
    Tmx(Arc<tmx::Document>),
    /// A TMX whose files are yet to be made.
    NewTmx,
    /// A format that is read and never written.
    Imported(LevelFormat),
}

impl OpenLevel {
    pub(super) fn new(path: &Path, level: Level, origin: Origin, sources: SourceFiles) -> Self {
        Self {
            path: path.to_owned(),
            as_read: level.clone(),
            level,
            origin,
            sources,
            given_sheet: None,
            level_names: Vec::new(),
            notices: Vec::new(),
            attachments: Vec::new(),
        }
    }

    pub(super) fn storage(&self) -> &Storage {
        self.sources.storage()
    }

    pub(super) fn format(&self) -> LevelFormat {
        let spelling = match &self.origin {
            Origin::Lev(_) => return LevelFormat::Lev,
            Origin::Imported(format) => return *format,
            Origin::Tmx(document) => document.spelling,
            Origin::NewTmx => spelling_for(&self.path),
        };
        match spelling {
            Spelling::Xml => LevelFormat::Tmx,
            Spelling::Json => LevelFormat::Tmj,
        }
    }

    /// The files that the level was read from, other than its own.
    pub(super) fn companions(&self) -> impl Iterator<Item = &Path> {
        self.sources.paths().filter(|&path| path != self.path)
    }

    /// Whether `path` leads to the level's own file, or to one that it was read from.
    pub(super) fn was_read_from(&self, path: &Path) -> bool {
        let storage = self.storage();
        storage.is_same_file(&self.path, path)
            || self.companions().any(|companion| storage.is_same_file(companion, path))
    }

    /// Has a save write `bytes` to `path` too.
    pub(super) fn attach(&mut self, path: &Path, bytes: Bytes) {
        // The edit was made to what the file holds now, unless it follows another that is not saved.
        if self.unsaved_attachment(path).is_none() {
            self.sources.note_seen(path);
        }
        self.attachments.retain(|file| file.path != path);
        self.attachments.push(FileContents::new(path, bytes));
    }

    pub(super) fn attach_over(&mut self, path: &Path, bytes: Bytes, old: &[u8]) {
        let has_unsaved = self.unsaved_attachment(path).map(|unsaved| unsaved == old);
        self.attach(path, bytes);
        // An unsaved edit that is `old` knows already what it was made over.
        if has_unsaved != Some(true) {
            self.sources.set_known_checksum(path, Some(checksum(old)));
        }
    }

    pub(super) fn unsaved_attachment(&self, path: &Path) -> Option<&[u8]> {
        let file = self.attachments.iter().find(|file| file.path == path)?;
        let is_saved = self.sources.known_checksum(path) == Some(checksum(&file.bytes));
        (!is_saved).then_some(&file.bytes)
    }

    /// Takes on the attachments of another state of the same work, with what it knew of their files.
    pub(super) fn take_attachments_of(&mut self, other: &Self) {
        for file in &other.attachments {
            self.attach(&file.path, file.bytes.clone());
            self.sources.set_known_checksum(&file.path, other.sources.known_checksum(&file.path));
        }
    }

    /// Gives a LEV a foreground sheet or takes that away. Any other format is left as it is.
    pub(super) fn set_foreground_sheet(&mut self, is_there: bool) {
        let Origin::Lev(sheets) = &self.origin else { return };
        let mut edited = sheets.with_edits_from(self.level.tileset());
        if !is_there {
            edited.foreground = None;
        } else if edited.foreground.is_none() {
            edited.foreground = Some(sheets.foreground_or_blank(&edited.background));
        }
        if let Ok(tileset) = edited.to_tileset() {
            self.level.set_tileset(tileset);
        }
    }

    /// What a save must write: the level, and each companion that is not stored as it should be.
    pub(super) fn files_to_save(&self) -> Result<Outputs, FileError> {
        let bytes = self.encode().map_err(FileError::at(&self.path))?;
        let companions = self.unsaved_companions().map_err(FileError::at(&self.path))?;
        Ok(Outputs { level: FileContents::new(&self.path, bytes), companions })
    }

    /// The sheets, tilesets and attributes that a save would write.
    pub(super) fn unsaved_companions(&self) -> Result<Vec<FileContents>, Cause> {
        let mut edited = match &self.origin {
            Origin::Lev(sheets) => {
                sheets.edited_files(self.storage(), &self.path, self.level.tileset())?
            }
            Origin::Tmx(document) => self.edited_map_companions(document)?,
            Origin::NewTmx | Origin::Imported(_) => Vec::new(),
        };
        edited.extend(self.attachments.iter().cloned());
        let mut files = self.sources.to_write(edited);
        files.retain(|file| file.path != self.path);
        Ok(files)
    }

    /// The level's own file. A map whose edits have all been undone is the very bytes that were read.
    fn encode(&self) -> Result<Bytes, Cause> {
        match &self.origin {
            Origin::Lev(_) => Ok(lev::encode(&self.level)?.into()),
            Origin::Tmx(document) => {
                if let Some(unchanged) = self.sources.as_read(&self.path)
                    && !document.is_outdated(&self.as_read, &self.level)
                {
                    return Ok(unchanged);
                }
                Ok(document.encode(&self.as_read, &self.level)?.into())
            }
            Origin::NewTmx | Origin::Imported(_) => {
                Err(format!("a level cannot be saved as a {}", self.format().name()).into())
            }
        }
    }

    /// Each of a map's tileset files and pictures that differs from what was read.
    fn edited_map_companions(&self, document: &tmx::Document) -> Result<Vec<FileContents>, Cause> {
        let mut files = Vec::new();
        for (path, bytes) in document.encode_tilesets(&self.as_read, &self.level)? {
            files.push(FileContents::new(path, bytes));
        }
        let as_read = self.as_read.tileset();
        for link in &document.pictures {
            if let Some(new) = map_pictures::changed_picture(link, as_read, self.level.tileset()) {
                files.push(map_pictures::encode(link, new, &self.sources)?);
            }
        }
        Ok(files)
    }
}
