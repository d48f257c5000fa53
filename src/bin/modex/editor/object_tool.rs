//! Placing objects, and dragging them, their corners and their paths.

use super::gesture::Spot;
use super::model::{Attempt, Document, ObjectPlace};
use super::state::State;
use crate::game::catalogue::{Class, Shape, footprint};
use modex::geom::{Point, Rect, Size, World};
use modex::level::{Object, Value};

/// The width of the edge by which an area with nothing to show is held, and of a size handle.
const HANDLE: i32 = 5;

/// What part of an object is held.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grip {
    Whole,
    /// The bottom right of its area.
    Size,
    /// A corner of its path, other than the first.
    Corner(usize),
}

pub struct Carried {
    place: ObjectPlace,
    grip: Grip,
    /// As it was when it was taken hold of.
    object: Object,
    /// Whether the step has more in it than this drag.
    is_new: bool,
}

impl Carried {
    /// It moves by whole cells, or by pixels if `is_fine`.
    pub fn follow(&self, document: &mut Document, from: Spot, to: Spot, is_fine: bool) -> Attempt {
        let (cell, mut object) = (document.level().tile_size(), self.object.clone());
        let by =
            if is_fine { to.point - from.point } else { (to.cell - from.cell).area(cell).origin() };
        match self.grip {
            Grip::Whole => object.area = object.area + by,
            Grip::Size if self.is_new => object.area = object.area.union(object.area + by),
            Grip::Size => {
                let least = if is_fine { Point::new(1, 1) } else { cell.corner() };
                let corner = object.area.size().corner();
                let corner = (corner + by)
                    .clamp(least.clamp(Point::ZERO, corner), Point::new(i32::MAX, i32::MAX));
                object.area =
                    Rect::at(object.area.origin(), Size::new(corner.x as u32, corner.y as u32));
            }
            // The drag that makes a lift draws its first leg.
            Grip::Corner(1) if self.is_new && by != Point::ZERO => {
                object.path[1] = object.path[0] + by
            }
            Grip::Corner(corner) => object.path[corner] += by,
        }
        if !self.is_new {
            document.revert();
        }
        document.set_object(self.place, Some(object))
    }
}

/// Where the handle that resizes `object` is, if it has one.
pub fn size_handle(object: &Object) -> Option<Rect<World>> {
    let Rect { right, bottom, .. } = object.area;
    let is_sized =
        !object.area.is_empty() && Class::of(object).is_none_or(|class| class.shape == Shape::Area);
    is_sized.then(|| {
        Rect::new(-HANDLE, -HANDLE, HANDLE as u32, HANDLE as u32) + Point::new(right, bottom)
    })
}

/// Where `object` would be at each corner of its path.
pub fn stations(object: &Object) -> impl Iterator<Item = Rect<World>> {
    object.path.iter().map(|&corner| footprint(object) + (corner - object.path[0]))
}

impl State {
    /// The handles of the chosen object come first, and then the top object.
    pub fn grip_at(&self, Spot { point, .. }: Spot) -> Option<(ObjectPlace, Grip)> {
        let handle = self.chosen().and_then(|(place, object)| {
            let corner = stations(object)
                .enumerate()
                .skip(1)
                .filter(|(_, area)| area.inset(-2).contains(point))
                .last();
            let size = size_handle(object).filter(|area| area.contains(point));
            size.map(|_| Grip::Size)
                .or(corner.map(|(corner, _)| Grip::Corner(corner)))
                .map(|grip| (place, grip))
        });
        // Things are placed inside a hider, so only its edge takes a click.
        let holds = |object: &Object| {
            let is_inside = object.is("hider") && object.area.inset(HANDLE).contains(point);
            footprint(object).contains(point) && !is_inside
        };
        handle.or_else(|| {
            self.document
                .visible_objects()
                .filter(|(_, object)| holds(object))
                .last()
                .map(|(place, _)| (place, Grip::Whole))
        })
    }

    pub fn chosen(&self) -> Option<(ObjectPlace, &Object)> {
        Some((self.chosen_object?, self.document.object(self.chosen_object?)?))
    }

    /// What puts the object in hand in the cell at `spot`.
    pub fn shift_to_place(&self, spot: Spot) -> Point<World> {
        let (cell, object) = (self.document.level().tile_size(), &self.object_in_hand);
        let area = spot.point.cell(cell).area(cell);
        match object.area.is_empty() && object.path.is_empty() {
            true => Point::new(area.left.midpoint(area.right), area.bottom) - object.area.origin(),
            false => area.origin() - footprint(object).origin(),
        }
    }

    /// Takes hold of what is at `spot`, or else of a new object there. With `extends`, a chosen
    /// path gains a corner.
    pub fn grab_object(&mut self, spot: Spot, extends: bool) -> Attempt<Carried> {
        let cell = self.document.level().tile_size();
        let path = self.chosen().filter(|(_, object)| extends && !object.path.is_empty());
        let (place, grip, is_new) = if let Some((place, grip)) = self.grip_at(spot) {
            (place, grip, false)
        } else if !self.document.level().bounds().contains(spot.point) {
            return Err("The pointer is outside the level".into());
        } else if let Some((place, object)) = path {
            let (mut longer, corner) = (object.clone(), object.path.len());
            longer.path.push(spot.point.cell(cell).area(cell).origin() - object.area.origin());
            self.document.set_object(place, Some(longer))?;
            (place, Grip::Corner(corner), true)
        } else {
            let mut object = self.object_in_hand.clone();
            object.area = object.area + self.shift_to_place(spot);
            let grip = if object.path.len() == 2 {
                Some(Grip::Corner(1))
            } else {
                size_handle(&object).map(|_| Grip::Size)
            };
            (self.document.add_object(object)?, grip.unwrap_or(Grip::Whole), true)
        };
        self.chosen_object = Some(place);
        Ok(Carried {
            place,
            grip,
            is_new,
            object: self.document.object(place).ok_or("That object is gone")?.clone(),
        })
    }

    /// Chooses the object at `spot`, and puts a copy of it in hand.
    pub fn pick_up_object(&mut self, spot: Spot) {
        self.chosen_object = self.grip_at(spot).map(|(place, _)| place);
        self.copy_object();
    }

    pub fn copy_object(&mut self) {
        if let Some((_, object)) = self.chosen() {
            self.object_in_hand = object.clone();
        }
    }

    /// Removes the corner of a path that is at `spot`, or else the object there, or else the chosen one.
    pub fn delete_object(&mut self, spot: Option<Spot>) {
        let pointed = spot.and_then(|spot| self.grip_at(spot));
        let Some(place) = pointed.map(|(place, _)| place).or(self.chosen().map(|(place, _)| place))
        else {
            return self.notice.show(format_args!("Click an object first"));
        };
        let rest = match (pointed, self.document.object(place)) {
            (Some((_, Grip::Corner(corner))), Some(object)) if object.path.len() > 2 => {
                let mut shorter = object.clone();
                shorter.path.remove(corner);
                Some(shorter)
            }
            _ => None,
        };
        self.chosen_object = rest.as_ref().map(|_| place);
        self.edit("the deleting", |document| document.set_object(place, rest));
    }

    /// Gives the object in hand the colour or the kind with this number.
    pub fn vary_object(&mut self, number: usize) {
        let choice = Class::of(&self.object_in_hand).and_then(Class::choice);
        if let Some((name, value)) =
            choice.and_then(|choice| Some((choice.name, choice.values.get(number)?)))
        {
            self.object_in_hand.properties.set(name, Value::Text((*value).to_owned()));
        }
    }
}
