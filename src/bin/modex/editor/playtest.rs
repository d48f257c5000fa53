//! Playing the level without leaving the editor. Checking it is here too, and no other part of
//! the editor knows the game.

use modex::geom::Cell;
use modex::input::{Input, Key};
use modex::inspect::Inspectable;
use modex::level::collision::AttributeGrid;
use modex::level::ground::{Ground, Override};
use modex::level::{Attributes, Level};
use modex::platform::{App, Flow};
use modex::screen::ScreenRenderer;

use super::document::{Document, Spot};
use super::edition::Novelty;
use super::options::EditorOptions;
use crate::check::{self, Finding};
use crate::game::{Game, Profile, Start};

const FINDINGS_SHOWN: usize = 3;

pub struct Playtest {
    game: Box<Game>,
}

impl Playtest {
    /// Plays a copy of the level from `spot`, or else from its start, as `screen` would draw it.
    pub fn start(
        document: &Document,
        spot: Option<Spot>,
        screen: &ScreenRenderer,
        options: &EditorOptions,
    ) -> Self {
        let mut level = document.level().clone();
        if let Some(spot) = spot {
            let cell = spot.point.cell(level.tile_size());
            start_in(&mut level, cell);
        }

        let mut screen_options =
            options.screen.with_mode(screen.mode()).with_strategy(screen.strategy());
        // The game has a zoom of its own.
        screen_options.zoom = None;
        let mut profile = if options.is_personal {
            Profile::of_user(document.project())
        } else {
            Profile::default()
        };
        profile.has_first_menus = !options.edition.has(Novelty::LongerMenus);
        let start = Start::alone(document.project().clone(), level, document.name());
        let mut game = Game::start(start, &screen_options, profile, screen.layout().window());
        let findings =
            if options.edition.has(Novelty::Advice) { findings(document) } else { Vec::new() };
        let texts: Vec<_> =
            findings.iter().take(FINDINGS_SHOWN).map(|finding| finding.text.as_str()).collect();
        if !texts.is_empty() {
            game.tell(&format!("Check: {}. Esc or P returns to the editor.", texts.join("; ")));
        } else if game.level_notices().is_empty() {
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

/// Has the player start in `cell`, or on top of the ground that fills it.
fn start_in(level: &mut Level, mut cell: Cell) {
    if !level.size().bounds().contains(cell) {
        return;
    }
    let ground = Ground::of(level);
    while ground.attributes(cell).contains(Attributes::SOLID) {
        if cell.y == 0 {
            return;
        }
        cell.y -= 1;
    }
    let feet = cell.area(level.tile_size()).bottom_middle();
    Override::Start.set(level, &format!("{},{}", feet.x, feet.y));
}

/// What is broken or missing in the level, as far as that can be known without a search.
pub fn findings(document: &Document) -> Vec<Finding> {
    let project = document.project();
    let is_hub = project.hub.as_ref().is_some_and(|hub| document.is_at(&hub.path));
    check::quick_findings(document.level(), project, is_hub).0
}
