//! From a level's objects to a world.

use std::sync::Arc;

use super::player::GRAVITY;
use super::{Fine, Kind, PIXEL, Plan, Player, Tally, Terrain, Thing, World, feet, standing};
use crate::game::catalogue::{
    COLOR, Choice, ENEMY, FUEL, LIFT_HEIGHT, LIFT_SPEED, LIFT_WIDTH, Number, SPRING_HEIGHT,
};
use modex::geom::{self, Cell, Point, Rect};
use modex::level::{Attributes, Level, Object};

/// Objects farther than this outside the level are brought in, so that no sum overflows.
const MARGIN: i32 = 1024;

impl World {
    /// An object with a missing or a wrong property takes the usual value, and is named in `notices`.
    pub fn new(level: Arc<Level>, notices: &mut Vec<String>) -> Self {
        let (mut terrain, mut plan, mut things, mut start) =
            (Terrain::new(level.clone()), Plan::default(), Vec::new(), None);
        for object in level.objects() {
            let mut reader = Reader { object, limits: level.bounds().inset(-MARGIN), notices };
            if object.is("start") {
                start.get_or_insert(feet(reader.area()));
            }
            things.extend(reader.thing(&mut plan));
        }
        terrain.doors.extend(
            things.iter().filter(|thing| matches!(thing.kind, Kind::Door(_))).map(|door| door.area),
        );
        let respawn = start.unwrap_or_else(|| place_to_stand(&terrain));
        let tally = |kind| Tally {
            found: 0,
            all: things.iter().filter(|thing| thing.kind == kind).count() as u32,
        };
        let (coins, crew) = (tally(Kind::Coin), tally(Kind::Crew));
        things.reserve(64);
        Self {
            plan: Arc::new(plan),
            players: vec![Player::new(respawn, &terrain)],
            terrain,
            things,
            keys: [0; 4],
            coins,
            crew,
            score: 0,
            ticks: 0,
            events: Vec::with_capacity(32),
            respawn,
            is_complete: false,
        }
    }
}

/// The first safe floor from the left with room to move on it, else the top left.
fn place_to_stand(terrain: &Terrain) -> Point<Fine> {
    let cells = terrain.bounds().cells(terrain.cell());
    let mut floors = (0..cells.right)
        .flat_map(|x| (1..cells.bottom).map(move |y| Cell::new(x, y)))
        .filter_map(|cell| {
            let area = cell.area(terrain.cell());
            let at = Point::new(feet(area).x, area.top);
            let is_floor = terrain.at(cell).contains(Attributes::SOLID_TOP)
                && !terrain.at(cell).contains(Attributes::HAZARD);
            let room = standing(at, 20, 24);
            (is_floor
                && room.top >= 0
                && terrain.find(room, Attributes::SOLID | Attributes::HAZARD).is_none())
            .then_some(at)
        });
    terrain
        .has_ground
        .then(|| floors.next())
        .flatten()
        .unwrap_or(Point::new(24 * PIXEL, 32 * PIXEL).clamp(Point::ZERO, feet(terrain.bounds())))
}

struct Reader<'a> {
    object: &'a Object,
    limits: Rect<geom::World>,
    notices: &'a mut Vec<String>,
}

impl Reader<'_> {
    fn thing(&mut self, plan: &mut Plan) -> Option<Thing> {
        let (area, mut add_text) = (self.area(), |text| {
            plan.texts.push(text);
            plan.texts.len() - 1
        });
        let (kind, width, height) = match self.object.class.to_ascii_lowercase().as_str() {
            "exit" => (Kind::Exit, 16, 28),
            "checkpoint" => (Kind::Checkpoint, 24, 48),
            "coin" => (Kind::Coin, 16, 16),
            "health" => (Kind::Health, 16, 16),
            "key" => (Kind::Key(self.choice(COLOR)), 16, 16),
            "crew" => (Kind::Crew, 16, 20),
            "mine" => (Kind::Mine, 10, 10),
            "spring" => (
                Kind::Spring {
                    speed: (2 * GRAVITY * (self.number(SPRING_HEIGHT) * 16 + 8) * PIXEL).isqrt(),
                },
                14,
                10,
            ),
            "rocket" => (Kind::Rocket { fuel: self.number(FUEL) as u32 }, 24, 14),
            "enemy" => [(Kind::Walker, 14, 12), (Kind::Flyer, 14, 12), (Kind::Shooter, 12, 16)]
                [self.choice(ENEMY)],
            "message" => (Kind::Sign(add_text(self.text("text")?)), 40, 24),
            "gate" => (Kind::Gate(add_text(self.text("level")?)), 28, 32),
            "door" => {
                return Some(Thing::new(Kind::Door(self.choice(COLOR)), self.sized(area)?));
            }
            "hider" => return Some(Thing::new(Kind::Hider, self.sized(area)?)),
            "lift" => return Some(self.lift(plan)),
            _ => return None,
        };
        let body = standing(feet(area), width, height);
        // An exit that is drawn large is large.
        Some(Thing::new(kind, if kind == Kind::Exit { body.union(area) } else { body }))
    }

    fn lift(&mut self, plan: &mut Plan) -> Thing {
        let origin = self.object.area.origin();
        let mut path: Vec<_> =
            self.object.path.iter().map(|&corner| self.fine(origin + corner)).collect();
        if path.is_empty() {
            self.complain("is not a polyline, so it stands still");
            path.push(self.fine(origin));
        }
        let width = self.number(LIFT_WIDTH) * PIXEL;
        let area = Rect::new(0, 0, width as u32, LIFT_HEIGHT * PIXEL as u32) + path[0];
        plan.paths.push(path);
        Thing::new(
            Kind::Lift { path: plan.paths.len() - 1, speed: self.number(LIFT_SPEED) * PIXEL / 60 },
            area,
        )
    }

    fn fine(&self, point: Point<geom::World>) -> Point<Fine> {
        let Point { x, y, .. } = point.clamp(self.limits.origin(), self.limits.end());
        Point::new(x * PIXEL, y * PIXEL)
    }

    fn area(&self) -> Rect<Fine> {
        let area = self.object.area;
        let (start, end) = (self.fine(area.origin()), self.fine(area.end()));
        Rect::from_edges(start.x, start.y, end.x, end.y)
    }

    fn sized(&mut self, area: Rect<Fine>) -> Option<Rect<Fine>> {
        if area.is_empty() {
            self.complain("has no width or height, so it is left out");
        }
        Some(area).filter(|area| !area.is_empty())
    }

    fn value(&self, name: &str) -> Option<String> {
        self.object.properties.get(name).map(ToString::to_string)
    }

    fn text(&mut self, name: &str) -> Option<String> {
        self.value(name).or_else(|| {
            self.complain(&format!("has no {name}, so it is left out"));
            None
        })
    }

    fn choice(&mut self, choice: Choice) -> usize {
        let Choice { name, values: choices } = choice;
        let (value, chosen) = (self.value(name), choice.of(self.object));
        chosen.unwrap_or_else(|| {
            let has =
                value.map_or(format!("no {name}"), |value| format!("the {name} {value:.40?}"));
            self.complain(&format!(
                "has {has}; it should be one of {}, so it is {}",
                choices.join(", "),
                choices[0]
            ));
            0
        })
    }

    fn number(&mut self, Number { name, range, usual }: Number) -> i32 {
        let Some(value) = self.value(name) else {
            return usual;
        };
        value.trim().parse().ok().filter(|number| range.contains(number)).unwrap_or_else(|| {
            self.complain(&format!(
                "has the {name} {value:.40?}; it should be from {} to {}, so it is {usual}",
                range.start(),
                range.end()
            ));
            usual
        })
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
