//! Playing the level without leaving the editor. No other part of the editor knows the game.

use modex::geom::{Cell, Rect, Size};
use modex::input::{Input, Key};
use modex::inspect::Inspectable;
use modex::level::{Attributes, Content, Layer, LayerStyle, Level, Object};
use modex::platform::{App, Flow};
use modex::screen::Screen;

use super::document::{Document, Spot};
use super::options::EditorOptions;
use crate::game::{Game, Profile, Start};
use crate::project::ObjectClasses;

pub struct Playtest {
    game: Box<Game>,
}

impl Playtest {
    /// Plays a copy of the level from `spot`, or else from its start, as `screen` would draw it.
    pub fn start(
        document: &Document,
        classes: &ObjectClasses,
        spot: Option<Spot>,
        screen: &Screen,
        options: &EditorOptions,
    ) -> Self {
        let mut level = document.level().clone();
        if let Some(spot) = spot
            && let Some(start_class) = classes.start()
        {
            let cell = spot.point.cell(level.tile_size());
            add_start(&mut level, &start_class.name, cell);
        }

        let mut screen_options =
            options.screen.with_mode(screen.mode()).with_strategy(screen.strategy());
        // The game has a zoom of its own.
        screen_options.zoom = None;
        let profile = if options.is_personal { Profile::of_user() } else { Profile::default() };
        let start = Start::Level(Box::new(level), document.name().to_owned());
        let mut game = Game::start(start, &screen_options, profile, screen.layout().window());
        if game.level_notices().is_empty() {
            game.tell("Esc or P returns to the editor.");
        }
        Self { game: Box::new(game) }
    }

    /// Returns [`Flow::Quit`] when the user wants the editor back.
    pub fn tick(&mut self, input: &Input) -> Flow {
        if input.pressed(Key::Escape) || input.pressed(Key::P) {
            return Flow::Quit;
        }
        self.game.tick(input)
    }

    pub fn app(&mut self) -> &mut dyn Inspectable {
        &mut *self.game
    }

    #[cfg(test)]
    pub fn game(&self) -> &Game {
        &self.game
    }
}

/// Adds a start that comes before any other, in `cell` or on top of the ground that fills it.
fn add_start(level: &mut Level, class: &str, mut cell: Cell) {
    if !level.size().bounds().contains(cell) {
        return;
    }
    while level.attributes_at(cell).contains(Attributes::SOLID) {
        if cell.y == 0 {
            return;
        }
        cell.y -= 1;
    }
    let feet = cell.area(level.tile_size()).bottom_middle();
    let start = Object::new(class, Rect::at(feet, Size::default()));
    let layer = Layer::new("", LayerStyle::default(), Content::Objects(vec![start]));
    // A level with as many layers as there can be starts where it always does.
    _ = level.insert_layer(0, layer);
}
