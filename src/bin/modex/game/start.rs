//! Where a game begins: in which project, and in which of its levels.

use std::path::PathBuf;
use std::rc::Rc;

use modex::files::{FileError, LevelFile};
use modex::level::Level;

use crate::project::{Project, bundled};

/// Where the players are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Among the gates that lead to the levels.
    Hub,
    /// In the project's level with this index.
    Level(usize),
    /// In a level that is played by itself.
    Alone,
}

/// A level, and its part in a game.
#[derive(Clone)]
pub struct Stage {
    pub place: Place,
    pub level: Rc<Level>,
    /// What to call the level if it has no title.
    pub name: String,
    /// The level's own file and then those that it uses, if it is to be read again when they change.
    pub files: Vec<PathBuf>,
}

pub struct Start {
    pub project: Rc<Project>,
    pub stage: Stage,
    pub shows_title: bool,
    /// Whether the project's files are read again when they change.
    pub reloads: bool,
}

impl Stage {
    /// Opens the hub or one of the levels of `project`.
    pub fn open(project: &Project, place: Place) -> Result<Self, FileError> {
        let entry = match place {
            Place::Level(number) => &project.levels[number],
            Place::Hub | Place::Alone => project.hub.as_ref().unwrap_or(&project.levels[0]),
        };
        Ok(Self::of_file(project.open_level(entry)?, place))
    }

    /// The level's own title, or else its name.
    pub fn title(&self) -> String {
        match self.level.settings.properties.get("title") {
            Some(title) => title.to_string(),
            None => self.name.clone(),
        }
    }

    pub fn of_file(file: LevelFile, place: Place) -> Self {
        let name = file.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let files = [file.path()].into_iter().chain(file.sources()).map(Into::into).collect();
        Self { place, level: Rc::new(file.into_level()), name, files }
    }
}

impl Start {
    /// The title screen, with the hub or the first level behind it.
    pub fn title(project: Rc<Project>) -> Result<Self, FileError> {
        let place = if project.hub.is_some() { Place::Hub } else { Place::Level(0) };
        let stage = Stage::open(&project, place)?;
        Ok(Self { reloads: !project.is_bundled(), project, stage, shows_title: true })
    }

    /// One of the bundled game's levels, counted from 0.
    pub fn bundled_level(number: usize) -> Self {
        let project = bundled::project();
        let stage = Stage::open(&project, Place::Level(number)).expect(bundled::CHECKED);
        Self { project, stage, shows_title: false, reloads: false }
    }

    /// Any level by itself, with the hero and the classes of `project`.
    pub fn alone(project: Rc<Project>, level: Level, name: &str) -> Self {
        let stage = Stage {
            place: Place::Alone,
            level: Rc::new(level),
            name: name.to_owned(),
            files: Vec::new(),
        };
        Self { project, stage, shows_title: false, reloads: false }
    }
}
