//! Where a game begins: in which project, and in which of its levels.

use std::rc::Rc;

use modex::files::FileError;
use modex::level::Level;

use super::place::Place;
use super::stage::Stage;
use crate::project::{Project, bundled};

pub struct Start {
    pub project: Rc<Project>,
    pub stage: Stage,
    pub shows_title: bool,
    /// Whether the project's files are read again when they change.
    pub reloads: bool,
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
