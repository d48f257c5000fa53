//! Playing the level without leaving the editor.

use super::Editor;
use super::gesture::Spot;
use crate::game::{Game, GameOptions, Profile, Sounds, Start};
use modex::geom::{Cell, Point, Rect, Size};
use modex::input::{Input, Key};
use modex::level::{Attributes, Content, Layer, LayerStyle, Level, Object};
use modex::platform::{App, Flow};

impl Editor {
    /// From `spot`, or else from the level's start.
    pub(super) fn play(&mut self, spot: Option<Spot>) {
        let (own, mode, strategy) = (self.options, self.mode, self.parts().1.strategy());
        let mut level = self.state.document.level().clone();
        spot.into_iter().for_each(|spot| start_in(spot.point.cell(level.tile_size()), &mut level));
        let options = GameOptions {
            mode,
            strategy,
            kernels: own.kernels,
            look: own.look,
            filter: own.filter,
            ..GameOptions::default()
        };
        let (profile, sounds) = if own.is_personal {
            (Profile::of_user(), Some(Sounds::open()))
        } else {
            Default::default()
        };
        let (start, mut notices) =
            (Start::Level(level.into(), self.state.document.name().to_owned()), Vec::new());
        let mut game = Game::new(start, &options, profile, sounds, self.window, &mut notices);
        if notices.is_empty() {
            game.tell("Esc or P returns to the editor.");
        }
        // The inspector turns to the game, and would never collect this.
        self.classic.renderer.finish_trace();
        self.game = Some(game.into());
    }

    /// Returns whether the tick was the game's.
    pub(super) fn tick_game(&mut self, input: &Input) -> bool {
        let Some(game) = &mut self.game else { return false };
        if input.pressed(Key::Escape) || input.pressed(Key::P) || game.tick(input) == Flow::Quit {
            self.game = None;
        }
        true
    }
}

/// Adds a start that comes before any other, in `cell` or on top of the ground that fills it.
fn start_in(cell: Cell, level: &mut Level) {
    let is_open = |cell: &Cell| !level.attributes_at(*cell).contains(Attributes::SOLID);
    let open = (0..=cell.y)
        .rev()
        .map(|y| Cell::new(cell.x, y))
        .find(is_open)
        .filter(|&cell| level.size().bounds().contains(cell));
    if let Some(area) = open.map(|cell| cell.area(level.tile_size())) {
        let start = Object::new(
            "start",
            Rect::at(Point::new(area.left.midpoint(area.right), area.bottom), Size::default()),
        );
        // With as many layers as there can be, it starts where it always does.
        _ = level
            .insert_layer(0, Layer::new("", LayerStyle::default(), Content::Objects(vec![start])));
    }
}
