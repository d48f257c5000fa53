//! The stand-in for a level that has been opened for play. It is read from the program's file.

use std::rc::Rc;

use modex::files::FileError;
use modex::geom::Cell;
use modex::level::{Ground, Level};
use modex::raster::Color;

use super::place::Place;
use super::rules::{Setup, Thing, World};
use super::scenery::Scenery;
use crate::format::sizes::THING_BYTES;
use crate::format::{LevelRecord, PictureRecord};
use crate::project::Project;

const _: () = assert!(size_of::<Thing>() <= THING_BYTES);

#[derive(Clone)]
pub struct Stage {
    pub place: Place,
    level: Rc<Loaded>,
}

pub struct Loaded {
    title: String,
    tune: String,
    hidden_color: Color,
    setup: Setup,
    ground: Rc<Ground>,
    picture: Rc<PictureRecord>,
}

impl Stage {
    pub fn open(project: &Project, place: Place) -> Result<Self, FileError> {
        let chunk = match place {
            Place::Level(number) => project.levels[number].chunk,
            Place::Hub => project.hub.as_ref().and_then(|hub| hub.chunk),
            Place::Alone => project.alone,
        };
        let chunk =
            chunk.ok_or_else(|| FileError::new(&project.file.path, &"it has only one level"))?;
        let record: LevelRecord = project.file.read(chunk);
        let cells = project.file.read_bytes(record.cells);
        let level = Loaded {
            title: record.title,
            tune: record.tune,
            hidden_color: bytemuck::cast(record.hidden_color),
            setup: record.setup,
            ground: Rc::new(Ground::new(record.ground, cells)),
            picture: Rc::new(record.picture),
        };
        Ok(Self { place, level: Rc::new(level) })
    }

    /// Any notices were told at export.
    pub fn load(&self, _: &Project, _notices: &mut Vec<String>) -> (Rc<Loaded>, Scenery) {
        let level = &self.level;
        let scenery = Scenery {
            level: Level::new(level.picture.clone()),
            title: level.title.clone(),
            tune: level.tune.clone(),
            // The blocks have the backdrop in them already.
            backdrop: Color::BLACK,
            hidden_color: level.hidden_color,
            guess: None,
        };
        (level.clone(), scenery)
    }

    pub fn clear_block(&self, shown: &mut Level, cell: Cell) {
        shown.break_cell(cell);
    }
}

impl Loaded {
    pub fn world(&self) -> World {
        World::new(&self.setup, self.ground.clone())
    }
}
