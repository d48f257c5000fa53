//! A level as plain data, from which a world is made.

extern crate alloc;

use alloc::string::String;
use alloc::vec::Vec;

use modex::geom::{Point, Rect, Size};
use modex::level::collision::{Fine, Platform};

use super::lift::LiftRoute;
use super::terrain::Tiles;
use super::thing::{Kind, Thing};

/// The cells of a level and the things in it. Things move and are drawn in the order of adding.
pub struct Setup {
    /// Where the first player's feet start. Without it, the rules look for a floor.
    pub start: Option<Point<Fine>>,
    pub(super) tiles: Tiles,
    pub(super) things: Vec<Thing>,
    pub(super) texts: Vec<String>,
    pub(super) doors: Vec<Rect<Fine>>,
    /// The platform and the route of each lift, by the lift's number.
    pub(super) lifts: Vec<Platform>,
    pub(super) lift_routes: Vec<LiftRoute>,
}

impl Setup {
    pub fn new(tiles: Tiles) -> Self {
        Self {
            start: None,
            tiles,
            things: Vec::new(),
            texts: Vec::new(),
            doors: Vec::new(),
            lifts: Vec::new(),
            lift_routes: Vec::new(),
        }
    }

    /// Adds anything but a lift. A door, or a hider that blacks out an area, fills `place`, and any
    /// other thing stands on the middle of its bottom edge.
    pub fn add(&mut self, kind: Kind, place: Rect<Fine>) {
        if let Kind::Door(_) = kind {
            self.doors.push(place);
        }
        self.things.push(Thing::new(kind, place));
    }

    pub fn add_lift(&mut self, size: Size<Fine>, route: LiftRoute) {
        let area = Rect::at(route.corners[0], size);
        self.things.push(Thing::new(Kind::Lift(self.lifts.len()), area));
        self.lifts.push(Platform::new(area));
        self.lift_routes.push(route);
    }

    /// Keeps the text of a sign or a gate, and returns its number.
    pub fn add_text(&mut self, text: String) -> usize {
        self.texts.push(text);
        self.texts.len() - 1
    }
}
