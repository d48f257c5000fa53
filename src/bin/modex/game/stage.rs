//! A level that has been opened for play. `ports/dos` has its own, which is read from the program's file.

use std::path::PathBuf;
use std::rc::Rc;

use modex::files::{FileError, LevelFile};
use modex::geom::Cell;
use modex::level::{Attributes, Level, Tile};
use modex::raster::Color;

use super::load::{Loaded, load};
use super::place::Place;
use super::scenery::Scenery;
use crate::project::Project;

/// What the inside of our usual ground fades to, so that a hidden room does not show against it.
const DEEP_GROUND: Color = Color::rgb(0x10, 0x0c, 0x1c);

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

    /// What is wrong with the level's objects is added to `notices`.
    pub fn load(&self, project: &Project, notices: &mut Vec<String>) -> (Loaded, Scenery) {
        let loaded = load(&self.level, project, notices);
        let settings = &self.level.settings;
        let hidden_color = settings
            .properties
            .get("hidden-color")
            .and_then(|color| Color::from_hex(&color.to_string()));
        // Another game's map may have a property of that name, which means nothing to us.
        let chosen = project.audio.choice_of(&self.level).unwrap_or_else(|problem| {
            if !project.is_bundled() {
                notices.push(problem);
            }
            None
        });
        let usual_tune = if self.place == Place::Hub { "hub" } else { "level" };
        let own_objects = loaded.own_objects.clone();
        let mut level = Level::clone(&self.level);
        level.show_tile_objects(move |object| !own_objects.contains(&object.id));
        let scenery = Scenery {
            level,
            title: self.title(),
            tune: chosen.unwrap_or_else(|| usual_tune.to_owned()),
            backdrop: settings.background.unwrap_or(Color::BLACK),
            hidden_color: hidden_color.unwrap_or(DEEP_GROUND),
            guess: loaded.ground.summary(),
        };
        (loaded, scenery)
    }

    /// Takes the block in `cell` out of the level that is `shown`.
    pub fn clear_block(&self, shown: &mut Level, cell: Cell) {
        if let Some(layer) = layer_to_break(&self.level, cell) {
            shown.set(layer, cell, Tile::EMPTY);
        }
    }
}

/// The layer whose tile goes when the block in `cell` breaks: the top one with a breakable tile.
/// Where no drawn tile is breakable, as when a layer of flags marks the cell, it is the top one
/// with any tile.
fn layer_to_break(level: &Level, cell: Cell) -> Option<usize> {
    let mut top_filled = None;
    for (index, layer) in level.layers().iter().enumerate().rev() {
        let Some(tiles) = layer.tiles() else {
            continue;
        };
        let tile = tiles.get(cell);
        if level.tileset().attributes(tile).contains(Attributes::BREAKABLE) {
            return Some(index);
        }
        if tile != Tile::EMPTY {
            top_filled.get_or_insert(index);
        }
    }
    top_filled
}
