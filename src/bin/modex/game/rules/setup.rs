//! A level as plain data, from which a world is made.

extern crate alloc;

use alloc::string::String;
use alloc::vec::Vec;

use modex::geom::{Point, Size, World};
use modex::level::collision::{Fine, from_pixels};
use serde::{Deserialize, Serialize};

use super::lift::LiftRoute;
use super::terrain::Tiles;
use super::thing::{Kind, Thing};
use super::tuning::{Movement, Tuning};

/// All of a level but its cells. Things move and are drawn in the order of adding.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    /// Where the first player's feet start. Without it, the rules look for a floor.
    pub start: Option<Point<Fine>>,
    pub movement: Movement,
    pub tiles: Tiles,
    pub(super) things: Vec<Thing>,
    pub(super) texts: Vec<String>,
    /// The route of each lift and crumbler, by its number.
    pub(super) lift_routes: Vec<LiftRoute>,
}

impl Setup {
    pub fn new(tiles: Tiles, movement: Movement) -> Self {
        Self {
            start: None,
            movement,
            tiles,
            things: Vec::new(),
            texts: Vec::new(),

            lift_routes: Vec::new(),
        }
    }

    /// Adds anything but a lift. A crumbler has the number that [`next_platform`](Self::next_platform) gave.
    pub fn add(&mut self, thing: Thing) {
        if let Kind::Crumbler(_) = thing.kind {
            self.lift_routes
                .push(LiftRoute { corners: Vec::from([thing.area.origin()]), speed: 0 });
        }
        self.things.push(thing);
    }

    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    pub fn next_platform(&self) -> usize {
        self.lift_routes.len()
    }

    pub fn add_lift(&mut self, size: Size<World>, route: LiftRoute, tuning: Tuning) {
        let area = from_pixels(size.bounds()) + route.corners[0];
        self.things.push(Thing::new(Kind::Lift(self.lift_routes.len()), area, size, tuning));

        self.lift_routes.push(route);
    }

    /// Keeps the text of a sign or a gate, and returns its number.
    pub fn add_text(&mut self, text: String) -> usize {
        self.texts.push(text);
        self.texts.len() - 1
    }
}
