//! The player's settings and progress, and the files that keep them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::assets::LEVELS;
use super::controls::Bindings;
use modex::files;
use modex::formats::Cause;
use modex::scene::CameraOptions;

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 20;
const SETTINGS: &str = "settings.toml";
const PROGRESS: &str = "progress.toml";
pub(super) const LOUDEST: u8 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    /// A row of the player's sheet.
    pub(super) colour: u8,
    pub(super) volume: u8,
    /// Until the player has zoomed, it follows the window.
    pub(super) zoom: Option<f64>,
    pub(super) centred: bool,
    pub(super) dead_zone_percent: u8,
    pub(super) look_up_and_down: bool,
    pub(super) lead_motion: bool,
    pub(super) lead_facing: bool,
    pub(super) lead_rocket: bool,
    pub(super) show_camera: bool,
    pub(super) keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        let camera = CameraOptions::default();
        Self {
            colour: 0,
            volume: 6,
            zoom: None,
            centred: false,
            dead_zone_percent: (camera.dead_zone * 100.0).round() as u8,
            look_up_and_down: camera.looks_up_and_down,
            lead_motion: camera.leads_motion,
            lead_facing: camera.leads_facing,
            lead_rocket: camera.leads_riding,
            show_camera: false,
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    pub(super) fn camera(&self) -> CameraOptions {
        let mut options = CameraOptions::default();
        options.dead_zone =
            if self.centred { 0.0 } else { f64::from(self.dead_zone_percent) / 100.0 };
        options.looks_up_and_down = self.look_up_and_down;
        options.leads_motion = self.lead_motion;
        options.leads_facing = self.lead_facing;
        options.leads_riding = self.lead_rocket;
        options
    }

    /// Each player's suit.
    pub(super) fn suits(&self) -> [usize; 2] {
        [0, 1].map(|player| (usize::from(self.colour) + player) % super::assets::SUITS.len())
    }
}

/// The best of each, from any run of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Best {
    pub(super) ticks: u32,
    pub(super) score: u32,
    pub(super) crew: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    levels: BTreeMap<String, Best>,
}

impl Progress {
    pub(super) fn best(&self, level: usize) -> Option<Best> {
        self.levels.get(LEVELS[level]).copied()
    }

    pub(super) fn is_open(&self, level: usize) -> bool {
        level == 0 || self.best(level - 1).is_some()
    }

    pub(super) fn record(&mut self, level: usize, run: Best) {
        let old = self.best(level).unwrap_or(run);
        let best = Best {
            ticks: old.ticks.min(run.ticks),
            score: old.score.max(run.score),
            crew: old.crew.max(run.crew),
        };
        self.levels.insert(LEVELS[level].to_owned(), best);
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

/// A value and its file.
#[derive(Default)]
pub(super) struct Stored<T> {
    pub(super) value: T,
    /// What the file holds, as far as we know.
    saved: T,
    /// None where nothing may be written.
    path: Option<PathBuf>,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Stored<T> {
    fn open(path: PathBuf, notices: &mut Vec<String>) -> Self {
        let mut stored = Self { path: Some(path.clone()), ..Self::default() };
        if !path.exists() {
            return stored;
        }
        let problem = match Self::read(&path) {
            Ok(Some(value)) => return Self { saved: value.clone(), value, ..stored },
            Ok(None) => "is from a newer modex, so it is left alone".to_owned(),
            Err(cause) => match files::unused_name(&path.with_extension("damaged"))
                .map(|aside| (std::fs::rename(&path, &aside), aside))
            {
                Ok((Ok(()), aside)) => {
                    notices.push(format!(
                        "{} was damaged, and is set aside as {}: {cause}",
                        path.display(),
                        aside.display()
                    ));
                    return stored;
                }
                _ => format!("cannot be read, so it is left alone: {cause}"),
            },
        };
        notices.push(format!("{} {problem}", path.display()));
        stored.path = None;
        stored
    }

    /// None if the file is of a later version.
    fn read(path: &Path) -> Result<Option<T>, Cause> {
        let bytes = files::read(path, MAX_BYTES)?;
        let table: toml::Table = encoding_rs::UTF_8
            .decode(&bytes)
            .0
            .parse()
            .map_err(|error: toml::de::Error| error.message().to_owned())?;
        if table.get("version").and_then(toml::Value::as_integer).ok_or("it has no version")?
            > VERSION.into()
        {
            return Ok(None);
        }
        Ok(Some(table.try_into().map_err(|error| error.message().to_owned())?))
    }

    /// Replaces the file atomically, if the value has changed.
    fn save(&mut self) -> Result<(), Cause> {
        let Some(path) = self.path.as_ref().filter(|_| self.value != self.saved) else {
            return Ok(());
        };
        self.saved = self.value.clone();
        let text = toml::to_string(&Versioned { version: VERSION, contents: &self.value })?;
        std::fs::create_dir_all(path.with_file_name("")).map_err(files::FileError::at(path))?;
        Ok(files::replace(path, |file| file.write_all(text.as_bytes()))?)
    }
}

/// By default it is the usual settings, and is kept nowhere.
#[derive(Default)]
pub struct Profile {
    pub(super) settings: Stored<Settings>,
    pub(super) progress: Stored<Progress>,
    pub notices: Vec<String>,
}

impl Profile {
    /// That in the user's usual folder.
    pub fn of_user() -> Self {
        directories::ProjectDirs::from("", "", "modex")
            .map(|folders| Self::in_folder(folders.config_dir()))
            .unwrap_or_default()
    }

    pub fn in_folder(folder: &Path) -> Self {
        let mut notices = Vec::new();
        let (settings, progress) = (
            Stored::open(folder.join(SETTINGS), &mut notices),
            Stored::open(folder.join(PROGRESS), &mut notices),
        );
        Self { settings, progress, notices }
    }

    pub(super) fn save(&mut self) -> Result<(), Cause> {
        self.settings.save().and(self.progress.save())
    }
}
