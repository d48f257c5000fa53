//! Things in a level that are not tiles.

use super::properties::Properties;
use super::tile::Tile;
use crate::geom::{Point, Rect, World};

/// Something for a game to act on, such as a start, a coin or a lift.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// A number that no other object of the level has, or 0 if the object has none yet.
    pub id: u32,
    /// The name that the level's author gave the object.
    pub name: String,
    /// The kind of thing that the object is, such as `coin`.
    pub class: String,
    /// Where the object is, in the level's pixels. A point has no width or height.
    pub area: Rect<World>,
    /// The corners of the object's polyline or polygon, from the top left of `area`.
    pub path: Vec<Point<World>>,
    /// The tile that the object looks like, or [`Tile::EMPTY`].
    pub tile: Tile,
    /// Whatever else is known of the object.
    pub properties: Properties,
}

impl Object {
    /// A nameless object of this class.
    pub fn new(class: impl Into<String>, area: Rect<World>) -> Self {
        Self {
            id: 0,
            name: String::new(),
            class: class.into(),
            area,
            path: Vec::new(),
            tile: Tile::EMPTY,
            properties: Properties::default(),
        }
    }

    /// Whether the object is of this class, in any letter case.
    pub fn is(&self, class: &str) -> bool {
        self.class.eq_ignore_ascii_case(class)
    }

    /// Sends the object's top left and each corner of its path through `moved`.
    pub fn shift(&mut self, moved: impl Fn(Point<World>) -> Point<World>) {
        let old_origin = self.area.origin();
        let new_origin = moved(old_origin);
        for corner in &mut self.path {
            *corner = moved(old_origin + *corner) - new_origin;
        }
        self.area = Rect::at(new_origin, self.area.size());
    }
}
