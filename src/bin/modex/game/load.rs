//! Reading a level and its objects into the plain data that the rules start from.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use modex::formats::lev::Header;
use modex::geom::{Cell, Point, Rect};
use modex::level::Level;
use modex::level::collision::{Fine, PIXEL};
use modex::level::ground::Ground;
use modex::platform::TICKS_PER_SECOND;

use super::object_reader::{ObjectReader, per_tick, to_fine};
use super::rules::{Kind, Movement, Setup, Thing, Tiles, Tuning, World};
use crate::project::{Behaviour, Hero, Project};

/// Objects that are more pixels than this outside the level are brought in, so that no sum overflows.
const MARGIN: i32 = 1024;

/// A level that is ready to be played.
pub struct Loaded {
    pub setup: Setup,
    pub ground: Rc<Ground>,
    /// The IDs of the objects that the game takes for its own things, and draws itself.
    pub own_objects: HashSet<u32>,
    /// Whether the level says where the player starts.
    pub has_start: bool,
}

/// Reads `level` for play. An object with a missing or a wrong property takes
/// the usual value of its class, and is named in `notices`.
pub fn load(level: &Level, project: &Project, notices: &mut Vec<String>) -> Loaded {
    let ground = Rc::new(Ground::of(level));
    for name in ground.unknown_names() {
        notices.push(format!("nothing is called {name:.40?}"));
    }
    if let Some(marks) = ground.unused_marks() {
        notices.push(format!("{marks}. --solid, --one-way and their like take them"));
    }
    let tiles = Tiles {
        size: level.size(),
        has_ground: ground.has_floor(),
        has_sunken_walls: Header::of(level).is_some(),
        is_foreign: ground.is_foreign(),
        is_stray: project.is_bundled(),
    };
    let mut setup = Setup::new(tiles, movement_of(&project.hero));
    let classes = &project.classes;
    let limits = level.bounds().inset(-MARGIN);
    let has_keys =
        level.objects().any(|object| classes.behaviour_of(object) == Some(Behaviour::Key));
    let mut own_objects = HashSet::from_iter(ground.start_object());
    let mut texts = HashMap::new();
    for object in level.objects() {
        let Some(variant) = classes.variant_of(object) else { continue };
        // Another game's door is a way in or out, and must not wall the player in.
        let is_locked =
            has_keys && variant.choice("color").is_some_and(|color| color.of(object).is_some());
        let is_way_out = ground.is_foreign() && variant.behaviour == Behaviour::Door && !is_locked;
        let is_taken_for_start =
            variant.behaviour != Behaviour::Start && ground.start_object() == Some(object.id);
        if !is_way_out && !is_taken_for_start {
            own_objects.insert(object.id);
            ObjectReader { object, variant, limits, notices, texts: &mut texts }.add_to(&mut setup);
        }
    }
    if project.is_the_books() {
        add_exit_at_far_end(&mut setup, ground.clone(), project);
    }

    // Our own start is measured to half a pixel, so it stays unless the ground has another.
    if let Some(feet) = ground.start() {
        let feet = to_fine(feet, limits);
        let is_same = |own: &Point<Fine>| (own.x - feet.x).abs() < PIXEL && own.y == feet.y;
        setup.start = Some(setup.start.filter(is_same).unwrap_or(feet));
    }
    let has_start = setup.start.is_some();
    Loaded { setup, ground, own_objects, has_start }
}

impl Loaded {
    /// The level at the start of play.
    pub fn world(&self) -> World {
        World::new(&self.setup, self.ground.clone())
    }
}

/// The hero's numbers, in the units of the rules.
fn movement_of(hero: &Hero) -> Movement {
    let per_tick_squared = |name| per_tick(hero.number(name)) / TICKS_PER_SECOND as i32;
    let gravity = per_tick_squared("gravity");
    // Gravity acts before each move, which makes a jump half a tick of its speed lower.
    let height = i64::from(hero.number("jump_height") * PIXEL);
    let half = i64::from(gravity / 2);
    Movement {
        size: hero.size,
        run_speed: per_tick(hero.number("run_speed")),
        ground_grip: per_tick_squared("grip"),
        air_grip: per_tick_squared("air_grip"),
        jump_speed: (half + (half * half + 2 * i64::from(gravity) * height).isqrt()) as i32,
        gravity,
        fall_speed: per_tick(hero.number("fall_speed")),
        climb_speed: per_tick(hero.number("climb_speed")),
        air_jumps: hero.number("air_jumps") as u8,
        hearts: hero.number("hearts") as u32,
        can_shoot: hero.can_shoot,
    }
}

/// The levels of the book have no objects, so each ends on its last safe floor.
fn add_exit_at_far_end(setup: &mut Setup, ground: Rc<Ground>, project: &Project) {
    let end = setup.tiles.size.corner();
    let bare = World::new(&Setup::new(setup.tiles, setup.movement), ground);
    let mut cells = (0..end.x).rev().flat_map(|x| (1..end.y).rev().map(move |y| Cell::new(x, y)));
    let floor = cells.find_map(|cell| bare.terrain().safe_top_of(cell));
    let feet = floor.unwrap_or(bare.terrain().bounds().end() - Point::new(16 * PIXEL, 0));
    if let Some(exit) = project.classes.first_with(Behaviour::Exit) {
        let tuning = Tuning { look: exit.number as u16, ..Tuning::default() };
        setup.add(Thing::new(Kind::Exit, Rect::at(feet, Default::default()), exit.size, tuning));
    }
}
