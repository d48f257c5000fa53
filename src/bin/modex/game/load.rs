//! Reading a level and its objects into the plain data that the rules start from.

use std::rc::Rc;

use modex::formats::lev::Header;
use modex::geom::{self, Point, Rect};
use modex::level::collision::{Fine, PIXEL, from_pixels};
use modex::level::{Attributes, Layer, Level, Object};
use modex::platform::TICKS_PER_SECOND;

use super::rules::{KEY_COLORS, Kind, LiftRoute, Setup, Tiles, World};
use crate::project::{ObjectClass, ObjectClasses};

/// Objects that are more pixels than this outside the level are brought in, so that no sum overflows.
const MARGIN: i32 = 1024;

/// Makes the world in which `level` is played. An object with a missing or a wrong property takes
/// the usual value of its class, and is named in `notices`.
pub fn load_world(level: Rc<Level>, classes: &ObjectClasses, notices: &mut Vec<String>) -> World {
    let mut setup = Setup::new(Tiles {
        grid: level.clone(),
        size: level.size(),
        has_ground: has_ground(&level),
        has_sunken_walls: Header::of(&level).is_some(),
    });
    let limits = level.bounds().inset(-MARGIN);
    for object in level.objects() {
        if let Some(class) = classes.of(object) {
            ObjectReader { object, class, limits, notices }.add_to(&mut setup);
        }
    }
    World::new(setup)
}

fn has_ground(level: &Level) -> bool {
    let grids = level.layers().iter().filter_map(Layer::grid);
    let mut used_tiles = grids.flat_map(|grid| grid.used());
    used_tiles.any(|tile| level.tileset().attributes(tile).intersects(Attributes::SOLID))
}

/// Reads one object. Its methods give `None` where the object must be left out.
struct ObjectReader<'a> {
    object: &'a Object,
    class: &'a ObjectClass,
    limits: Rect<geom::World>,
    notices: &'a mut Vec<String>,
}

impl ObjectReader<'_> {
    fn add_to(&mut self, setup: &mut Setup) {
        let area = self.area();
        if self.class.is_start {
            setup.start.get_or_insert(area.bottom_middle());
        } else if self.class.name == "lift" {
            self.add_lift(setup);
        } else if let Some(kind) = self.kind(setup) {
            let needs_area = matches!(kind, Kind::Door(_) | Kind::Hider);
            if needs_area && area.is_empty() {
                self.complain("has no width or height, so it is left out");
            } else {
                setup.add(kind, area);
            }
        }
    }

    /// What the object is to the rules. The text of a sign or a gate is added to `setup`.
    fn kind(&mut self, setup: &mut Setup) -> Option<Kind> {
        Some(match self.class.name.as_str() {
            "exit" => Kind::Exit,
            "checkpoint" => Kind::Checkpoint,
            "coin" => Kind::Coin,
            "health" => Kind::Health,
            "crew" => Kind::Crew,
            "mine" => Kind::Mine,
            "hider" => Kind::Hider,
            "key" => Kind::Key(self.choice()? % KEY_COLORS),
            "door" => Kind::Door(self.choice()? % KEY_COLORS),
            "spring" => Kind::spring(self.number("height")?),
            "rocket" => Kind::Rocket { fuel: self.number("fuel")? as u32 },
            "enemy" => self.enemy()?,
            "message" => Kind::Sign(setup.add_text(self.text("text")?)),
            "gate" => Kind::Gate(setup.add_text(self.text("level")?)),
            _ => return None,
        })
    }

    fn enemy(&mut self) -> Option<Kind> {
        let names = &self.class.choice()?.values;
        match names[self.choice()?].as_str() {
            "walker" => Some(Kind::Walker),
            "flyer" => Some(Kind::Flyer),
            "shooter" => Some(Kind::Shooter),
            _ => None,
        }
    }

    fn add_lift(&mut self, setup: &mut Setup) {
        let origin = self.object.area.origin();
        let mut corners: Vec<_> =
            self.object.path.iter().map(|&corner| self.to_fine(origin + corner)).collect();
        if corners.is_empty() {
            self.complain("is not a polyline, so it stands still");
            corners.push(self.to_fine(origin));
        }
        if let Some(mut size) = self.class.platform_size(self.object)
            && let Some(width) = self.number("width")
            && let Some(pixels_a_second) = self.number("speed")
        {
            size.width = width as u32;
            let speed = pixels_a_second * PIXEL / TICKS_PER_SECOND as i32;
            setup.add_lift(from_pixels(size.bounds()).size(), LiftRoute { corners, speed });
        }
    }

    fn to_fine(&self, point: Point<geom::World>) -> Point<Fine> {
        point.clamp(self.limits.origin(), self.limits.end()).cast() * PIXEL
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

    fn text(&mut self, name: &str) -> Option<String> {
        let text = self.value(name);
        if text.is_none() {
            self.complain(&format!("has no {name}, so it is left out"));
        }
        text
    }

    /// The index of the object's value in the list that its class allows, such as the colours of a
    /// key.
    fn choice(&mut self) -> Option<usize> {
        let choice = self.class.choice()?;
        if let Some(chosen) = choice.of(self.object) {
            return Some(chosen);
        }
        let name = &choice.name;
        let found = match self.value(name) {
            Some(value) => format!("the {name} {value:.40?}"),
            None => format!("no {name}"),
        };
        let allowed = choice.values.join(", ");
        let usual = &choice.values[0];
        self.complain(&format!("has {found}; it should be one of {allowed}, so it is {usual}"));
        Some(0)
    }

    fn number(&mut self, name: &str) -> Option<i32> {
        let property = self.class.number(name)?;
        let Some(value) = self.value(name) else {
            return Some(property.usual);
        };
        if let Ok(number) = value.trim().parse()
            && property.allows(number)
        {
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
