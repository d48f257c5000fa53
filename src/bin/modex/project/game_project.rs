//! [`Project`]: all that `game.toml` says, with its pictures loaded.

use std::ops::Range;
use std::path::PathBuf;

use modex::files::{FileError, LevelFile};
use modex::raster::{Art, Color};
use modex::ui::AtlasFont;

use super::audio::Audio;
use super::files::ProjectFiles;
use super::hero::Hero;
use super::look::{Look, SpriteEntry};
use super::object_classes::ObjectClasses;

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

#[derive(Clone)]
pub struct Ending {
    pub heading: String,
    /// `{rescued}` in it stands for how many have been.
    pub text: String,
    pub picture: Option<Art>,
}

/// A screen like the ending, which comes earlier or is earned.
#[derive(Clone)]
pub struct Interlude {
    pub occasion: Occasion,
    pub screen: Ending,
}

#[derive(Clone, Copy)]
pub enum Occasion {
    /// The level with this index is finished.
    After(usize),
    /// A level is finished that brings the count of the rescued up to this.
    Rescued(u32),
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

    /// The screens that follow `level`: its interludes, the ending, and then those that are earned. That
    /// run of it has brought the count of the rescued from the start of `rescued` to its end.
    pub fn endings_after(
        &self,
        level: usize,
        rescued: Range<u32>,
    ) -> impl Iterator<Item = &Ending> {
        let due = self
            .interludes
            .iter()
            .filter(move |own| matches!(own.occasion, Occasion::After(after) if after == level));
        let ending = (level + 1 == self.levels.len()).then_some(&self.ending);
        let is_earned = move |interlude: &&Interlude| match interlude.occasion {
            Occasion::Rescued(count) => rescued.contains(&(count - 1)),
            Occasion::After(_) => false,
        };
        let earned = self.interludes.iter().filter(is_earned);
        due.map(|own| &own.screen).chain(ending).chain(earned.map(|own| &own.screen))
    }

    /// The picture for a window or a page.
    pub fn icon(&self) -> Art {
        self.hero.suits[0].look.clip("portrait").frame(0).clone()
    }

    /// The index of the level with this name, in any letter case.
    pub fn level_named(&self, name: &str) -> Option<usize> {
        self.levels.iter().position(|level| level.name.eq_ignore_ascii_case(name))
    }

    /// The hub, if there is one, and then the levels.
    pub fn all_levels(&self) -> impl Iterator<Item = &LevelEntry> {
        self.hub.iter().chain(&self.levels)
    }

    pub fn open_level(&self, level: &LevelEntry) -> Result<LevelFile, FileError> {
        LevelFile::open_in(&self.files.storage, &level.path, None)
    }
}
