//! Saving an edited level with its sheets and tilesets, and keeping unsaved edits safe meanwhile.

use std::path::{Path, PathBuf};

use super::companions::{foreground_name, own_name};
use super::level_file::Store;
use super::shelf::{Bytes, Shelf, identity};
use super::writing::Outputs;
use super::{FileError, LevelFile, LevelFormat, find, read, replace};
use crate::formats::image::{self, ImageFormat};
use crate::formats::recovery::Kept;
use crate::formats::{Cause, att, lev, recovery, tmx};

/// The files that a save will write, for the user to hear of first if they might not expect it.
#[derive(Clone, Debug)]
pub struct Save {
    /// The level itself comes last.
    files: Vec<(PathBuf, Bytes)>,
    overwritten: Vec<PathBuf>,
}

impl Save {
    /// The files that it would replace, though another program has written them since we read them.
    pub fn overwritten(&self) -> &[PathBuf] {
        &self.overwritten
    }

    /// The files that it would write outside the level's folder and those under it.
    pub fn outside(&self) -> impl Iterator<Item = &Path> {
        let real = |path: &Path| {
            let in_folder =
                || Some(path.with_file_name(".").canonicalize().ok()?.join(path.file_name()?));
            path.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| identity(path))
        };
        let ((level, _), companions) = self.files.split_last().expect("it holds the level");
        let folder = real(&level.with_file_name("."));
        companions
            .iter()
            .map(|(path, _)| path.as_path())
            .filter(move |path| !real(path).starts_with(&folder))
    }
}

impl LevelFile {
    /// Replaces the file atomically, in the format and the variant that it had, and likewise any
    /// sheet, tileset or attributes that have been edited or that it would not find again.
    ///
    /// A file whose edits have all been undone gets back the very bytes that were read.
    pub fn save(&mut self) -> Result<(), FileError> {
        let save = self.plan_save()?;
        self.commit(&save)
    }

    /// Works out a [`save`](Self::save), and writes nothing.
    pub fn plan_save(&mut self) -> Result<Save, FileError> {
        self.make_map()?;
        let files = self.files_to_write().map_err(FileError::at(&self.path))?;
        let overwritten =
            files.iter().filter(|(path, bytes)| self.shelf.would_overwrite(path, bytes));
        Ok(Save { overwritten: overwritten.map(|(path, _)| path.clone()).collect(), files })
    }

    /// Carries out a save. Every file is written beside its place before any is put there, and an
    /// error names the one that failed.
    pub fn commit(&mut self, save: &Save) -> Result<(), FileError> {
        let ((path, level), companions) = save.files.split_last().expect("it holds the level");
        let mut outputs = Outputs::new(path);
        companions.iter().for_each(|(path, bytes)| outputs.add(path, bytes.to_vec()));
        outputs.commit(level)?;
        save.files.iter().for_each(|(path, bytes)| self.shelf.note_written(path, bytes));
        Ok(())
    }

    /// The same level, to be saved at `path` from now on, in its own format or as a TMX. Nothing is
    /// written yet. A map still uses the tilesets that it did; a LEV takes copies of its sheets.
    #[doc(hidden)]
    pub fn renamed(&self, path: &Path) -> Result<Self, FileError> {
        let rename = || -> Result<Self, Cause> {
            let reopen = |files| {
                Self::open_from(Shelf::with_stand_ins(files), path, None)
                    .map_err(FileError::into_cause)
            };
            match (&self.store, LevelFormat::of_path(path)) {
                _ if identity(path) == identity(&self.path) => Ok(self.clone()),
                (Store::Tmx(document), Some(LevelFormat::Tmx)) => {
                    let mut file = self.clone();
                    (file.store, file.path) =
                        (Store::Tmx(self.relinked(document, path)?.into()), path.to_owned());
                    file.shelf.forget(&self.path);
                    Ok(file)
                }
                (_, Some(LevelFormat::Tmx)) => {
                    let mut outputs = Outputs::new(path);
                    let map = self.to_tmx(path, None, &mut outputs)?;
                    reopen(outputs.into_files(map))
                }
                (Store::Lev(sheets), Some(LevelFormat::Lev)) => {
                    let (background, foreground) = sheets.as_in(self.level.tileset());
                    let mut files = vec![(path.to_owned(), lev::encode(&self.level)?)];
                    for (sheet, name) in [
                        (Some(background), own_name(path, ".pcx")),
                        (foreground, foreground_name(path)),
                    ] {
                        let Some(sheet) = sheet else { continue };
                        let found =
                            |name: PathBuf| Ok::<_, FileError>(find(&name)?.unwrap_or(name));
                        files.push((
                            found(own_name(&name, ".att"))?,
                            att::encode(&sheet.attributes),
                        ));
                        files.push((
                            found(name)?,
                            image::encode(&sheet.image.into(), ImageFormat::Pcx, &mut Vec::new())?,
                        ));
                    }
                    let mut file = reopen(files)?;
                    file.level = self.level.clone();
                    Ok(file)
                }
                _ => {
                    Err("it is saved in its own format or as a .tmx; export it for any other"
                        .into())
                }
            }
        };
        let mut file = rename().map_err(FileError::at(path))?;
        if file.path != self.path {
            file.shelf.treat_as_new(self.shelf.paths());
        }
        Ok(file)
    }

    /// Writes all that a save would into the one file `recovery`, atomically.
    #[doc(hidden)]
    pub fn write_recovery(&self, recovery: &Path) -> Result<(), FileError> {
        let mut file = self.clone();
        file.make_map()?;
        let files = file.files_to_write().map_err(FileError::at(&self.path))?;
        let folder = identity(&self.path.with_file_name("."));
        let from_level = |path: &Path| {
            pathdiff::diff_paths(identity(path), &folder).unwrap_or_else(|| identity(path))
        };
        // Nobody chose this name, so a link that has it must not lead the writing elsewhere.
        if recovery.is_symlink() {
            std::fs::remove_file(recovery).map_err(FileError::at(recovery))?;
        }
        replace(recovery, |target| {
            recovery::encode(
                target,
                files.iter().map(|(path, bytes)| Kept {
                    path: from_level(path),
                    base: file.shelf.base(path),
                    bytes,
                }),
            )
        })
    }

    /// This level as it was when that file was written. Nothing else is written until it is saved,
    /// and then only files that the level uses.
    #[doc(hidden)]
    pub fn recovered(&self, recovery: &Path) -> Result<Self, FileError> {
        let bytes = read(recovery, 2 * tmx::MAX_BYTES)?;
        let files = recovery::decode(&bytes).map_err(FileError::at(recovery))?;
        let place = |kept: &Kept<'_>| self.path.with_file_name(&kept.path);
        let shelf =
            Shelf::with_stand_ins(files.iter().map(|kept| (place(kept), kept.bytes.to_vec())));
        let mut file = Self::open_from(shelf, &self.path, self.tiles.as_deref())?;
        // So that a save asks before it replaces what another program has written since.
        files.iter().for_each(|kept| file.shelf.set_base(&place(kept), kept.base));
        Ok(file)
    }

    /// Becomes `other`, an earlier or later state of the same work, and returns what it was. It still
    /// knows its own saves from another program's and, in the same format, keeps its name.
    #[doc(hidden)]
    pub fn exchange(&mut self, mut other: Self) -> Self {
        if other.format() == self.format() {
            other = other.renamed(&self.path).unwrap_or(other);
        }
        other.shelf.learn_from(&self.shelf);
        std::mem::replace(self, other)
    }

    fn files_to_write(&self) -> Result<Vec<(PathBuf, Bytes)>, Cause> {
        let (old, level) = (&self.as_read, &self.level);
        let (own, companions) = match &self.store {
            Store::Lev(sheets) => {
                (lev::encode(level)?.into(), sheets.edited(&self.path, level.tileset())?)
            }
            Store::Tmx(document) => {
                let unchanged =
                    self.shelf.as_read(&self.path).filter(|_| !document.is_outdated(old, level));
                let own =
                    unchanged.map_or_else(|| document.encode(old, level).map(Bytes::new), Ok)?;
                (
                    own,
                    [document.encode_tilesets(old, level), self.edited_pictures(document)?]
                        .concat(),
                )
            }
            Store::Unwritten(format) => {
                return Err(format!("a level cannot be saved as a {}", format.name()).into());
            }
        };
        let mut files = self.shelf.to_write(companions);
        files.retain(|(path, _)| *path != self.path);
        files.push((self.path.clone(), own));
        Ok(files)
    }
}
