//! Finding the files that a game or a level uses, and no others, and making a pack of them.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};

use modex::files::{FileError, LevelFile, LevelFormat};
use modex::level::Level;

use super::pack::{Pack, Recipe};
use super::packed_paths::PackedFiles;
use crate::game::{Place, Stage};
use crate::project::{GAME_DAT, Project, SoundFile, USUAL_TUNES, bundled, folder_name_for};

/// The most bytes of files in a pack. A browser takes no text that is much longer than their base64.
const MOST_BYTES: u64 = 256 << 20;

/// All that goes into a pack.
pub struct Packing<'a> {
    project: &'a Project,
    /// The level that is packed alone, or else none.
    level: Option<&'a LevelFile>,
    sources: BTreeSet<PathBuf>,
    /// The names of the tunes that can be heard.
    tunes: BTreeSet<String>,
    /// Each level's path, and how many other files it was read from.
    source_counts: Vec<(PathBuf, usize)>,
}

impl<'a> Packing<'a> {
    pub fn of_game(project: &'a Project) -> Result<Self, FileError> {
        let mut packing = Self::new(project, None);
        packing.tunes.extend(USUAL_TUNES.map(str::to_owned));
        for level in project.all_levels() {
            packing.add_level(&project.open_level(level)?)?;
        }
        Ok(packing.with_own_sounds())
    }

    pub fn of_level(project: &'a Project, level: &'a LevelFile) -> Result<Self, FileError> {
        let mut packing = Self::new(project, Some(level));
        packing.tunes.insert("boss".to_owned());
        packing.add_level(level)?;
        Ok(packing.with_own_sounds())
    }

    /// Each file on the disk that is read.
    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.sources.iter().map(PathBuf::as_path)
    }

    /// Completes `recipe`, whose sheet is `tiles`, and gives the pack's bytes. They are seen to open.
    pub fn encode(
        &self,
        mut recipe: Recipe,
        tiles: Option<&Path>,
        lends: bool,
    ) -> Result<&'static [u8], Box<dyn Error>> {
        let storage = self.level.map_or(&self.project.files.storage, LevelFile::storage);
        let mut total = 0;
        for path in &self.sources {
            total += storage.file_length(path)?;
        }
        if total > MOST_BYTES {
            return Err(format!(
                "its files come to more than the limit of {} MiB",
                MOST_BYTES >> 20
            )
            .into());
        }
        let mut contents = BTreeMap::new();
        for path in &self.sources {
            contents.insert(path.clone(), storage.read(path, MOST_BYTES)?);
        }
        let files = PackedFiles::new(contents)?;
        recipe.id.clone_from(&self.project.id);
        recipe.title.clone_from(&self.project.title);
        recipe.manifest =
            files.path_of(&self.project.files.manifest).filter(|_| !self.project.is_bundled());
        if let Some(level) = self.level {
            recipe.title = Stage::of_file(level.clone(), Place::Alone).title();
            recipe.id = format!("level-{}", folder_name_for(&recipe.title));
            recipe.level = files.path_of(level.path());
            recipe.tiles = tiles.and_then(|tiles| files.path_of(&storage.find(tiles).ok()??));
        }
        let lent = if lends { self.lent_files()? } else { Vec::new() };
        let bytes = Pack::encode(recipe, &files.into_list(), &lent)?.leak();
        self.check(&Pack::decode(bytes)?)?;
        Ok(bytes)
    }

    fn new(project: &'a Project, level: Option<&'a LevelFile>) -> Self {
        let mut sources = BTreeSet::new();
        if !project.is_bundled() {
            sources.insert(project.files.manifest.clone());
            sources.extend(project.pictures.iter().cloned());
        }
        Self { project, level, sources, tunes: BTreeSet::new(), source_counts: Vec::new() }
    }

    fn add_level(&mut self, file: &LevelFile) -> Result<(), FileError> {
        self.sources.extend(file.sources().chain([file.path()]).map(Path::to_owned));
        self.source_counts.push((file.path().to_owned(), file.sources().count()));
        if file.format() == LevelFormat::Lev {
            self.sources.extend(file.storage().find(file.path().with_file_name(GAME_DAT))?);
        }
        self.tunes.insert(self.tune_of(file.level()));
        Ok(())
    }

    fn tune_of(&self, level: &Level) -> String {
        self.project.audio.choice_of(level).ok().flatten().unwrap_or_else(|| "level".to_owned())
    }

    fn with_own_sounds(mut self) -> Self {
        let own = Vec::from_iter(
            self.sounds().filter(|file| self.is_own(file)).map(|file| file.path.clone()),
        );
        // A level plays on without a sound that is missing.
        let storage = &self.project.files.storage;
        let exists = |path: &PathBuf| storage.is_same_file(path, path);
        self.sources.extend(own.into_iter().filter(exists));
        self
    }

    fn sounds(&self) -> impl Iterator<Item = &SoundFile> {
        let audio = &self.project.audio;
        self.tunes.iter().filter_map(|name| audio.tune(name)).chain(&audio.effects)
    }

    fn is_own(&self, file: &SoundFile) -> bool {
        file.is_own && !self.project.is_bundled()
    }

    /// The bundled game's manifest and sprites, on which any project draws, and its sounds that are heard.
    fn lent_files(&self) -> Result<Vec<(String, Vec<u8>)>, FileError> {
        let usual = bundled::project();
        let sounds = self.sounds().filter(|file| !self.is_own(file)).map(|file| &file.path);
        let paths: BTreeSet<_> =
            usual.pictures.iter().chain([&usual.files.manifest]).chain(sounds).collect();
        paths
            .into_iter()
            .map(|path| Ok((path.to_string_lossy().replace('\\', "/"), usual.files.read(path)?)))
            .collect()
    }

    /// Fails if a level has lost a file, as it may where a symbolic link leads.
    fn check(&self, pack: &Pack) -> Result<(), Box<dyn Error>> {
        let project = pack.project()?;
        // Each level is opened in its turn, since all of them together may not fit in memory.
        let alone = pack.level()?;
        let listed = project.all_levels().map(|level| project.open_level(level));
        // A level that is packed alone has the only count, so none of those is opened after it.
        for ((path, count), level) in
            self.source_counts.iter().zip(alone.map(Ok).into_iter().chain(listed))
        {
            if !level.is_ok_and(|level| level.sources().count() == *count) {
                let cause =
                    "its files would not find each other in the export; is one a symbolic link?";
                return Err(FileError::new(path, cause).into());
            }
        }
        Ok(())
    }
}
