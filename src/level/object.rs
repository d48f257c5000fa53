//! Things in a level that are not tiles.

use super::properties::Properties;
use super::tile::Tile;
use super::turn::{ExactPoint, Turn, bounds_of};
use super::uncompared::Uncompared;
use crate::geom::{Point, Rect, World};

/// An ellipse is taken for a polygon of this many corners.
const ELLIPSE_CORNERS: u32 = 16;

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
    /// Where the object is before it is turned, in the level's pixels. A point has no width or
    /// height.
    pub area: Rect<World>,
    /// The corners of the object's polyline or polygon, from the top left of `area`.
    pub path: Vec<Point<World>>,
    /// The tile that the object looks like, or [`Tile::EMPTY`].
    pub tile: Tile,
    /// Whatever else is known of the object.
    pub properties: Properties,
    /// What the object's area or path stands for.
    pub form: ObjectForm,
    /// How many degrees the object is turned clockwise. A tile turns about the point that its
    /// tileset aligns objects by, which is usually its bottom left, and any other about its top left.
    pub rotation: f64,
    /// Whether the object's tile is drawn.
    pub visible: bool,
    pub(crate) as_read: Uncompared<AsRead>,
}

/// What an object's area or path stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ObjectForm {
    /// A polyline if the object has a path, a point if it has no size, and otherwise a rectangle.
    #[default]
    Plain,
    /// The path leads back to its start, and encloses an area.
    Polygon,
    /// An ellipse fills the area.
    Ellipse,
    /// The area holds text, which is not drawn.
    Text,
}

/// What a map said of an object beyond the public fields. Copies of the object keep it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AsRead {
    /// A number that only this object and its copies have, by which a save finds all else that the
    /// map says of it. It is 0 for an object that was not read.
    pub(crate) lineage: u64,
    /// The point that the object turns about, in shares of its width and its height.
    pub(crate) pivot: Option<[f32; 2]>,
    /// The fractions of a pixel that rounding took from the top left, and from the size.
    pub(crate) origin_fraction: [f32; 2],
    pub(crate) size_fraction: [f32; 2],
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
            form: ObjectForm::Plain,
            rotation: 0.0,
            visible: true,
            as_read: Uncompared::default(),
        }
    }

    /// Whether the object is of this class, in any letter case.
    pub fn is(&self, class: &str) -> bool {
        self.class.eq_ignore_ascii_case(class)
    }

    /// The corners of the object in the level, once it is turned: those of its path, or else of its
    /// ellipse or its rectangle.
    pub fn outline(&self) -> impl Iterator<Item = Point<World>> {
        let turn = self.turn();
        let count = match self.form {
            _ if !self.path.is_empty() => self.path.len(),
            ObjectForm::Ellipse => ELLIPSE_CORNERS as usize,
            _ => 4,
        };
        (0..count).map(move |number| turn.apply(self.unturned_corner(number)).rounded())
    }

    /// The smallest rectangle around the object's [outline](Self::outline).
    pub fn bounds(&self) -> Rect<World> {
        if self.rotation == 0.0 && self.path.is_empty() {
            return self.area;
        }
        bounds_of(self.outline().map(ExactPoint::from))
    }

    /// The object's rotation, about its pivot.
    pub(crate) fn turn(&self) -> Turn {
        Turn::new(self.pivot(), self.rotation)
    }

    /// The point that the object turns about, which is the place that a Tiled map states for it.
    pub(crate) fn pivot(&self) -> ExactPoint {
        let usual = if self.tile == Tile::EMPTY { [0.0, 0.0] } else { [0.0, 1.0] };
        let [across, down] = self.as_read.0.pivot.unwrap_or(usual);
        self.point_at(across.into(), down.into())
    }

    /// The point at these shares of the width and the height, before the object is turned.
    pub(crate) fn point_at(&self, across: f64, down: f64) -> ExactPoint {
        let AsRead { origin_fraction, size_fraction, .. } = self.as_read.0;
        let width = f64::from(self.area.size().width) + f64::from(size_fraction[0]);
        let height = f64::from(self.area.size().height) + f64::from(size_fraction[1]);
        ExactPoint {
            x: f64::from(self.area.left) + f64::from(origin_fraction[0]) + across * width,
            y: f64::from(self.area.top) + f64::from(origin_fraction[1]) + down * height,
        }
    }

    fn unturned_corner(&self, number: usize) -> ExactPoint {
        if let Some(&corner) = self.path.get(number) {
            return (self.area.origin() + corner).into();
        }
        if self.form == ObjectForm::Ellipse {
            let angle = std::f64::consts::TAU * number as f64 / f64::from(ELLIPSE_CORNERS);
            return self.point_at(0.5 + angle.cos() / 2.0, 0.5 + angle.sin() / 2.0);
        }
        let [across, down] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]][number];
        self.point_at(across, down)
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
