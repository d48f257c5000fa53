//! Reading a level and its objects into the plain data that the rules start from.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use modex::formats::lev::Header;
use modex::geom::{self, Point, Rect};
use modex::level::collision::{Fine, PIXEL, from_pixels};
use modex::level::ground::Ground;
use modex::level::{Level, Object, Value};
use modex::platform::TICKS_PER_SECOND;

use super::rules::{KEY_COLORS, Kind, LiftRoute, Setup, Tiles, World};
use crate::project::{ObjectClass, ObjectClasses};

/// Objects that are more pixels than this outside the level are brought in, so that no sum overflows.
const MARGIN: i32 = 1024;

/// A level that is ready to be played.
pub struct Loaded {
    pub world: World,
    /// The IDs of the objects that the game takes for its own things, and draws itself.
    pub own_objects: HashSet<u32>,
    /// What was taken for the ground and the start, if that had to be guessed.
    pub guess: Option<String>,
}

/// Makes the world in which `level` is played. An object with a missing or a wrong property takes
/// the usual value of its class, and is named in `notices`.
pub fn load(level: &Level, classes: &ObjectClasses, notices: &mut Vec<String>) -> Loaded {
    let ground = Rc::new(Ground::of(level));
    for name in ground.unknown_names() {
        notices.push(format!("nothing is called {name:.40?}"));
    }
    if let Some(marks) = ground.unused_marks() {
        notices.push(format!("{marks}. --solid, --one-way and their like take them"));
    }
    let mut setup = Setup::new(Tiles {
        grid: ground.clone(),
        size: level.size(),
        has_ground: ground.has_floor(),
        has_sunken_walls: Header::of(level).is_some(),
        is_foreign: ground.is_foreign(),
    });
    let limits = level.bounds().inset(-MARGIN);
    let has_keys = level.objects().any(|object| object.is("key"));
    let mut own_objects = HashSet::from_iter(ground.start_object());
    let mut texts = HashMap::new();
    for object in level.objects() {
        let Some(class) = classes.of(object) else { continue };
        // Another game's door is a way in or out, and must not wall the player in.
        let is_locked = has_keys && class.choice().is_some_and(|color| color.of(object).is_some());
        let is_way_out = ground.is_foreign() && class.name == "door" && !is_locked;
        let is_taken_for_start = !class.is_start && ground.start_object() == Some(object.id);
        if !is_way_out && !is_taken_for_start {
            own_objects.insert(object.id);
            ObjectReader { object, class, limits, notices, texts: &mut texts }.add_to(&mut setup);
        }
    }

    // Our own start is measured to half a pixel, so it stays unless the ground has another.
    if let Some(feet) = ground.start() {
        let feet = to_fine(feet, limits);
        let is_same = |own: &Point<Fine>| (own.x - feet.x).abs() < PIXEL && own.y == feet.y;
        setup.start = Some(setup.start.filter(is_same).unwrap_or(feet));
    }
    Loaded { world: World::new(setup), own_objects, guess: ground.summary() }
}

fn to_fine(point: Point<geom::World>, limits: Rect<geom::World>) -> Point<Fine> {
    point.clamp(limits.origin(), limits.end()).cast() * PIXEL
}

/// Reads one object. Its methods give `None` where the object must be left out.
struct ObjectReader<'a> {
    object: &'a Object,
    class: &'a ObjectClass,
    limits: Rect<geom::World>,
    notices: &'a mut Vec<String>,
    /// The number of each text that has been added. Objects of one template share the very value.
    texts: &'a mut HashMap<*const Value, usize>,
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
            "message" => Kind::Sign(self.text("text", setup)?),
            "gate" => Kind::Gate(self.text("level", setup)?),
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
        let Some(value) = self.object.properties.get(name) else {
            self.complain(&format!("has no {name}, so it is left out"));
            return None;
        };
        Some(*self.texts.entry(value).or_insert_with(|| setup.add_text(value.to_string())))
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
