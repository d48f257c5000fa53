//! The tunes and the effects that a project names. Their files are read only when they are wanted.

use std::path::PathBuf;

use modex::audio::Sound;
use modex::files::{FileError, Storage};
use modex::level::Level;

use super::files::ProjectFiles;
use super::nearest_name::with_suggestion;
use super::table::{Mistake, Table};

/// The keys of `[sounds]`.
const EFFECT_NAMES: [&str; 22] = [
    "jump",
    "land",
    "shoot",
    "coin",
    "collect",
    "unlock",
    "spring",
    "hurt",
    "defeat",
    "hit",
    "break",
    "explode",
    "checkpoint",
    "rescue",
    "launch",
    "warn",
    "glance",
    "crack",
    "shatter",
    "slam",
    "complete",
    "lost",
];
/// The tunes that the game itself asks for. `[music]` may name others, for levels to choose.
pub const USUAL_TUNES: [&str; 5] = ["title", "hub", "level", "boss", "ending"];
/// The name of the tune that is silence.
const NO_TUNE: &str = "none";

#[derive(Clone)]
pub struct SoundFile {
    pub name: String,
    pub path: PathBuf,
    storage: Storage,
    /// Whether it is the project's own, and not one that the bundled game lends it.
    pub is_own: bool,
}

#[derive(Clone, Default)]
pub struct Audio {
    pub tunes: Vec<SoundFile>,
    pub effects: Vec<SoundFile>,
}

impl SoundFile {
    pub fn read(&self) -> Result<Sound, FileError> {
        self.storage.read_sound(&self.path)
    }

    pub fn is_same_file(&self, other: &Self) -> bool {
        self.is_own == other.is_own && self.path == other.path
    }
}

impl Audio {
    /// Reads `[music]` and `[sounds]`. What they do not mention is as in `usual`, and an empty name is silence.
    pub(super) fn read(
        game: &Table<'_>,
        files: &ProjectFiles,
        usual: Option<&Self>,
    ) -> Result<Self, Mistake> {
        let sounds = game.table("sounds")?;
        if let Some(sounds) = &sounds {
            sounds.allow(EFFECT_NAMES)?;
        }
        Ok(Self {
            tunes: read_list(game.table("music")?, files, usual.map_or(&[], |usual| &usual.tunes))?,
            effects: read_list(sounds, files, usual.map_or(&[], |usual| &usual.effects))?,
        })
    }

    pub fn tune(&self, name: &str) -> Option<&SoundFile> {
        self.tunes.iter().find(|tune| tune.name.eq_ignore_ascii_case(name))
    }

    /// The name of the tune that `level` chooses, if it does. Fails if the game has none of that name.
    pub fn choice_of(&self, level: &Level) -> Result<Option<String>, String> {
        let Some(name) = level
            .settings
            .properties
            .get("music")
            .map(|name| name.to_string().trim().to_lowercase())
        else {
            return Ok(None);
        };
        if name.is_empty() {
            return Ok(None);
        }
        if name == NO_TUNE || USUAL_TUNES.contains(&name.as_str()) || self.tune(&name).is_some() {
            return Ok(Some(name));
        }
        let known = self.tunes.iter().map(|tune| tune.name.as_str()).chain([NO_TUNE]);
        Err(with_suggestion(format!("[music] has no tune `{name:.40}`"), &name, known))
    }

    /// The project's own files.
    pub fn own_files(&self) -> impl Iterator<Item = &SoundFile> {
        self.tunes.iter().chain(&self.effects).filter(|file| file.is_own)
    }
}

fn read_list(
    table: Option<Table<'_>>,
    files: &ProjectFiles,
    usual: &[SoundFile],
) -> Result<Vec<SoundFile>, Mistake> {
    let mut list: Vec<_> =
        usual.iter().map(|file| SoundFile { is_own: false, ..file.clone() }).collect();
    let Some(table) = table else { return Ok(list) };
    list.retain(|file| !table.keys().any(|name| name.eq_ignore_ascii_case(&file.name)));
    for name in table.keys() {
        if let Some(file) = table.text(name)?.filter(|file| !file.is_empty()) {
            let path = files.path_of(file).map_err(|problem| table.mistake(name, problem))?;
            list.push(SoundFile {
                name: name.to_owned(),
                path,
                storage: files.storage.clone(),
                is_own: true,
            });
        }
    }
    Ok(list)
}
