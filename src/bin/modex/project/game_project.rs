//! [`Project`]: all that `game.toml` says, with its pictures loaded.

use std::path::PathBuf;

use modex::files::{FileError, LevelFile};
use modex::raster::{Art, Color};
use modex::ui::AtlasFont;

use super::audio::Audio;
use super::ending::{Ending, Interlude};
use super::files::ProjectFiles;
use super::hero::Hero;
use super::look::Look;
use super::object_classes::ObjectClasses;
use super::sprite_entry::SpriteEntry;

#[derive(Clone)]
pub struct Project {
    pub files: ProjectFiles,
    pub origin: Origin,
    /// Whether it runs from a file of its own, and so under its own name alone.
    pub is_exported: bool,
    /// The name under which the player's progress is kept, which is safe as a folder's.
    pub id: String,
    pub title: String,
    pub logo: Option<Art>,
    /// The font of headings.
    pub font: AtlasFont,
    /// What those who are rescued are called, such as `friends`.
    pub rescued: String,
    /// The levels, in the order of play. There is at least one.
    pub levels: Vec<LevelEntry>,
    /// The level whose gates lead to the others. Without one, each leads on to the next.
    pub hub: Option<LevelEntry>,
    pub ending: Ending,
    pub interludes: Vec<Interlude>,
    pub hero: Hero,
    pub effects: Look,
    pub icons: Look,
    pub classes: ObjectClasses,
    pub audio: Audio,
    /// Every colour of the sprites, for classic mode to make room for.
    pub colors: Vec<Color>,
    /// The clips that the project's own pictures hold.
    pub sprites: Vec<SpriteEntry>,
    /// The pictures that `game.toml` names.
    pub pictures: Vec<PathBuf>,
    /// Mistakes in `game.toml` that the game can be played with, each with its line.
    pub flaws: Vec<String>,
}

/// What a project was read from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The files that are built into the program.
    Bundled,
    /// A user's `game.toml`.
    Manifest,
    /// A `GAME.DAT` of the 1994 book, which lists levels that have no objects.
    Book,
}

#[derive(Clone, PartialEq)]
pub struct LevelEntry {
    /// The file's name without its extension, by which gates and progress know it.
    pub name: String,
    pub path: PathBuf,
}

impl LevelEntry {
    pub fn at(path: PathBuf) -> Self {
        Self { name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), path }
    }
}

impl Project {
    pub fn is_bundled(&self) -> bool {
        self.origin == Origin::Bundled
    }

    pub fn is_the_books(&self) -> bool {
        self.origin == Origin::Book
    }

    /// Whether it has a `game.toml` that an editor can change.
    pub fn is_editable(&self) -> bool {
        self.origin == Origin::Manifest
    }

    /// The label of the count of the rescued, such as `Friends rescued`.
    pub fn rescued_label(&self) -> String {
        format!("{} rescued", capitalised(&self.rescued))
    }

    /// The picture for a window or a page.
    pub fn icon(&self) -> Art {
        self.hero.suits[0].look.clip("portrait").frame(0).clone()
    }

    /// The hub, if there is one, and then the levels.
    pub fn all_levels(&self) -> impl Iterator<Item = &LevelEntry> {
        self.hub.iter().chain(&self.levels)
    }

    pub fn is_hub(&self, file: &LevelFile) -> bool {
        self.hub.as_ref().is_some_and(|hub| file.storage().is_same_file(&hub.path, file.path()))
    }

    pub fn open_level(&self, level: &LevelEntry) -> Result<LevelFile, FileError> {
        LevelFile::open_in(&self.files.storage, &level.path, None)
    }
}

pub(super) fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
