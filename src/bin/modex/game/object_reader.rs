//! Reading one object of a level into a thing of the rules.

use std::collections::HashMap;

use modex::geom::{Point, Rect, World};
use modex::level::Object;
use modex::level::collision::{Fine, PIXEL};
use modex::platform::TICKS_PER_SECOND;

use super::rules::{Kind, LiftRoute, Setup, Thing, Tuning};
use crate::project::{Behaviour, ClassVariant, Shape};

/// The most values of a choice that a notice lists.
const VALUES_LISTED: usize = 12;

/// A speed in pixels a second, in 256ths of a pixel a tick.
pub(super) fn per_tick(pixels_a_second: i32) -> i32 {
    pixels_a_second * PIXEL / TICKS_PER_SECOND as i32
}

pub(super) fn to_fine(point: Point<World>, limits: Rect<World>) -> Point<Fine> {
    point.clamp(limits.origin(), limits.end()).cast() * PIXEL
}

/// Reads one object. Its methods give `None` where the object must be left out.
pub(super) struct ObjectReader<'a> {
    pub(super) object: &'a Object,
    pub(super) variant: &'a ClassVariant,
    pub(super) limits: Rect<World>,
    pub(super) notices: &'a mut Vec<String>,
    /// The number of each text that has been added, by its address. Objects of one template or class share it.
    pub(super) texts: &'a mut HashMap<usize, usize>,
}

impl ObjectReader<'_> {
    pub(super) fn add_to(&mut self, setup: &mut Setup) {
        let area = self.area();
        // The variant has been chosen already, and this only tells of a wrong choice.
        self.choice("kind");
        let tuning = self.tuning();
        if self.variant.behaviour == Behaviour::Start {
            setup.start.get_or_insert(area.bottom_middle());
        } else if self.variant.behaviour == Behaviour::Lift {
            self.add_lift(setup, tuning);
        } else if let Some(kind) = self.kind(setup, tuning) {
            if self.variant.behaviour.shape() == Shape::Area && area.is_empty() {
                self.complain("has no width or height, so it is left out");
                return;
            }
            let mut thing = Thing::new(kind, area, self.variant.size, tuning);
            // This only tells of a wrong value.
            self.choice("facing");
            thing.velocity.x = self.variant.facing(self.object);
            setup.add(thing);
        }
    }

    /// What the object is to the rules. The text of a sign or a gate is added to `setup`.
    fn kind(&mut self, setup: &mut Setup, tuning: Tuning) -> Option<Kind> {
        Some(match self.variant.behaviour {
            Behaviour::Exit => Kind::Exit,
            Behaviour::Checkpoint => Kind::Checkpoint,
            Behaviour::Coin => Kind::Coin,
            Behaviour::Health => Kind::Health,
            Behaviour::Rescue => Kind::Rescue,
            Behaviour::Mine => Kind::Mine,
            Behaviour::Hider => Kind::Hider,
            Behaviour::Walker => Kind::Walker,
            Behaviour::Flyer => Kind::Flyer,
            Behaviour::Shooter => Kind::Shooter,
            Behaviour::Hopper => Kind::Hopper,
            Behaviour::Charger => Kind::Charger,
            Behaviour::Boss => Kind::Boss { full_hits: tuning.hits },
            Behaviour::Roller => Kind::Roller,
            Behaviour::Dropper => Kind::Dropper,
            Behaviour::Crumbler => Kind::Crumbler(setup.next_platform()),
            Behaviour::Updraft => Kind::Updraft,
            Behaviour::Seal => Kind::Seal(self.text("level", setup)?),
            Behaviour::Key => Kind::Key(self.choice("color")?),
            Behaviour::Door => Kind::Door(self.choice("color")?),
            Behaviour::Spring => Kind::spring(self.number("height")?, setup.movement.gravity),
            Behaviour::Rocket => Kind::Rocket { fuel: self.number("fuel")? as u32 },
            Behaviour::Sign => Kind::Sign(self.text("text", setup)?),
            Behaviour::Gate => Kind::Gate(self.text("level", setup)?),
            Behaviour::Start | Behaviour::Lift => return None,
        })
    }

    /// The object's numbers. One that its behaviour lacks is 0.
    fn tuning(&mut self) -> Tuning {
        Tuning {
            look: self.variant.number as u16,
            speed: per_tick(self.number("speed").unwrap_or(0)),
            range: self.number("range").unwrap_or(0) * PIXEL,
            points: self.number("points").unwrap_or(0) as u32,
            hearts: self.number("damage").or_else(|| self.number("hearts")).unwrap_or(0) as u8,
            hits: self.number("hits").unwrap_or(0) as u8,
            delay: self.number("delay").unwrap_or(0) as u16,
        }
    }

    fn add_lift(&mut self, setup: &mut Setup, tuning: Tuning) {
        let origin = self.object.area.origin();
        let mut corners: Vec<_> =
            self.object.path.iter().map(|&corner| self.to_fine(origin + corner)).collect();
        if corners.is_empty() {
            self.complain("is not a polyline, so it stands still");
            corners.push(self.to_fine(origin));
        }
        if let Some(width) = self.number("width") {
            let mut size = self.variant.size;
            size.width = width as u32;
            setup.add_lift(size, LiftRoute { corners, speed: tuning.speed }, tuning);
        }
    }

    fn to_fine(&self, point: Point<World>) -> Point<Fine> {
        to_fine(point, self.limits)
    }

    fn area(&self) -> Rect<Fine> {
        let start = self.to_fine(self.object.area.origin());
        let end = self.to_fine(self.object.area.end());
        Rect::from_edges(start.x, start.y, end.x, end.y)
    }

    /// The property with this name as text, whatever its type.
    fn value(&self, name: &str) -> Option<String> {
        self.object.properties.get(name).map(ToString::to_string)
    }

    /// Adds the property with this name to the texts of `setup`, and returns its number.
    fn text(&mut self, name: &str, setup: &mut Setup) -> Option<usize> {
        if let Some(own) = self.object.properties.get(name) {
            return Some(self.number_of_text(own, setup));
        }
        if let Some(usual) = self.variant.stated_text(name) {
            return Some(self.number_of_text(usual, setup));
        }
        self.complain(&format!("has no {name}, so it is left out"));
        None
    }

    fn number_of_text(&mut self, text: &impl ToString, setup: &mut Setup) -> usize {
        *self
            .texts
            .entry(std::ptr::from_ref(text).addr())
            .or_insert_with(|| setup.add_text(text.to_string()))
    }

    /// The index of the object's value in the list that its class allows, such as the colours of a
    /// key.
    fn choice(&mut self, name: &str) -> Option<usize> {
        let choice = self.variant.choice(name)?;
        if let Some(chosen) = choice.of(self.object) {
            return Some(chosen);
        }

        let found = match self.value(name) {
            Some(value) => format!("the {name} {value:.40?}"),
            None if choice.is_optional || choice.is_stated => return Some(choice.usual),
            None => format!("no {name}"),
        };
        let allowed = choice.values[..choice.values.len().min(VALUES_LISTED)].join(", ");
        let usual = &choice.values[choice.usual];
        self.complain(&format!("has {found}; it should be one of {allowed}, so it is {usual}"));
        Some(choice.usual)
    }

    fn number(&mut self, name: &str) -> Option<i32> {
        let property = self.variant.number(name)?;
        let Some(value) = self.value(name) else {
            return Some(property.usual);
        };
        if let Some(number) = property.of(self.object) {
            return Some(number);
        }
        self.complain(&format!(
            "has the {name} {value:.40?}; it should be from {} to {}, so it is {}",
            property.min, property.max, property.usual
        ));
        Some(property.usual)
    }

    fn complain(&mut self, problem: &str) {
        let Object { id, name, class, area, .. } = self.object;
        let name = if name.is_empty() { String::new() } else { format!(" {name:?}") };
        self.notices.push(format!(
            "object {id}, the {class}{name} at {},{}, {problem}",
            area.left, area.top
        ));
    }
}
