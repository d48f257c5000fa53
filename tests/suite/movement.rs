//! The game's rules, on tiny maps.

use crate::game::load;
use crate::game::rules::{Buttons, Outcome, Stance, World};
use crate::project::bundled;
use modex::geom::{Cell, Point, Size};
use modex::level::collision::PIXEL;
use modex::level::{
    Attributes, Content, Depth, Layer, LayerStyle, Level, Object, Tile, Value, book,
};

const TILES: [(char, Attributes); 6] = [
    ('#', Attributes::SOLID),
    ('-', Attributes::SOLID_TOP),
    ('H', Attributes::LADDER),
    ('T', Attributes::LADDER.with(Attributes::SOLID_TOP, true)),
    ('^', Attributes::HAZARD),
    ('%', Attributes::SOLID.with(Attributes::BREAKABLE, true)),
];
const OBJECTS: [(char, &str, &str); 14] = [
    ('@', "start", ""),
    ('E', "exit", ""),
    ('C', "checkpoint", ""),
    ('o', "coin", ""),
    ('k', "key", "blue"),
    ('D', "door", "blue"),
    ('G', "door", "green"),
    ('s', "spring", ""),
    ('m', "mine", ""),
    ('R', "rocket", ""),
    ('L', "lift", ""),
    ('w', "enemy", "walker"),
    ('f', "enemy", "flyer"),
    ('t', "enemy", "shooter"),
];

struct Run(World);

/// Rows are separated by slashes. A lift goes 64 pixels right and 32 up.
fn on(map: &str) -> Run {
    let rows: Vec<Vec<char>> = map.split('/').map(|row| row.chars().collect()).collect();
    let symbol = |cell: Cell| rows[cell.y as usize].get(cell.x as usize).copied().unwrap_or(' ');
    let size = Size::new(rows.iter().map(Vec::len).max().unwrap() as u32, rows.len() as u32);
    let mut tileset = modex::files::bundled_level().tileset().as_ref().clone();
    (0..).zip(TILES).for_each(|(number, (_, attributes))| {
        tileset.set_attributes(Tile::new(number), attributes)
    });
    let mut level = Level::new(size, book::TILE, tileset).unwrap();
    let tile = |cell| {
        TILES
            .iter()
            .position(|tile| tile.0 == symbol(cell))
            .map_or(Tile::EMPTY, |number| Tile::new(number as u32))
    };
    level.add_tiles("", Depth::Behind, tile).unwrap();
    let object = |cell: Cell| {
        let &(_, class, value) = OBJECTS.iter().find(|object| object.0 == symbol(cell))?;
        let mut object = Object::new(class, cell.area(book::TILE));
        ["color", "kind"]
            .into_iter()
            .for_each(|name| object.properties.set(name, Value::Text(value.into())));
        object.path = vec![Point::ZERO, Point::new(64, -32)];
        Some(object)
    };
    level
        .add_layer(Layer::new(
            "",
            LayerStyle::default(),
            Content::Objects(size.bounds().points().filter_map(object).collect()),
        ))
        .unwrap();
    let mut run = Run(load(&level, &bundled::project(), &mut Vec::new()).world());
    run.hold("", 1);
    run
}

impl Run {
    /// Holds Left, Right, Up, Down, Jump and Fire by their initials.
    fn hold(&mut self, keys: &str, ticks: u32) -> &mut Self {
        let [left, right, up, down, jump, fire] =
            ['L', 'R', 'U', 'D', 'J', 'F'].map(|key| keys.contains(key));
        (0..ticks).for_each(|_| {
            self.0.tick([Buttons { left, right, up, down, jump, fire }, Buttons::default()])
        });
        self
    }

    fn until(&mut self, keys: &str, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        assert!((0..600).any(|_| is_done(self.hold(keys, 1))));
        self
    }

    fn feet(&self) -> (i32, i32) {
        let at = self.0.players[0].feet();
        (at.x / PIXEL, at.y / PIXEL)
    }

    fn rise(&mut self, keys: &str, ticks: u32) -> i32 {
        let start = self.feet().1;
        (0..90)
            .map(|tick| start - self.hold(if tick < ticks { keys } else { "" }, 1).feet().1)
            .max()
            .unwrap()
    }

    fn health(&self) -> u32 {
        self.0.players[0].health
    }
}

#[test]
fn running_builds_up_and_a_wall_stops_it() {
    let mut run = on("/@     #/#######");
    assert_eq!(run.hold("R", 4).feet(), (9, 32));
    assert_eq!(run.hold("R", 60).feet(), (91, 32));
}

#[test]
fn a_held_jump_clears_three_tiles_and_a_tap_less_than_one() {
    assert_eq!([60, 1].map(|ticks| on("////@/#").rise("J", ticks)), [53, 13]);
}

#[test]
fn a_jump_works_just_after_a_ledge_and_just_before_landing() {
    let off_the_ledge = |wait| {
        on("////@      /#///")
            .until("R", |run| run.0.players[0].stance() == Stance::Falling)
            .hold("", wait)
            .rise("J", 60)
    };
    assert!(off_the_ledge(4) > 40 && off_the_ledge(8) <= 0);
    let before_landing =
        |height| on("@/////#").until("", |run| run.feet().1 > 80 - height).hold("J", 25).feet().1;
    assert!(before_landing(15) < 50 && before_landing(55) == 80);
}

#[test]
fn a_platform_is_passed_from_below_and_dropped_through() {
    let mut run = on("//-/@/#");
    assert_eq!(run.hold("J", 60).feet().1, 32);
    assert_eq!(run.hold("", 1).hold("DJ", 40).feet().1, 64);
    assert_eq!(run.hold("", 1).hold("DJ", 1).hold("", 60).feet().1, 64);
}

#[test]
fn a_ladder_is_climbed_to_its_top_and_back() {
    let mut run = on("// T#/ H/ H/@H/###");
    assert_eq!(run.hold("R", 13).hold("U", 90).feet(), (24, 32));
    assert_eq!(run.hold("D", 20).hold("", 30).0.players[0].stance(), Stance::Climbing);
    assert_eq!(run.hold("D", 90).feet(), (24, 96));
}

#[test]
fn a_spring_throws_eight_tiles_and_a_lift_carries() {
    assert!((128..145).contains(&on("//////////@s/##").rise("R", 12)));
    let mut run = on("///@      /L//#");
    let start = run.hold("", 4).feet();
    for (ticks, expected) in [(45, (40, -20)), (44, (40, -20))] {
        let (x, y) = run.hold("", ticks).feet();
        assert_eq!(run.0.players[0].stance(), Stance::Standing);
        assert!(
            (x - start.0 - expected.0).abs() <= 1 && (y - start.1 - expected.1).abs() <= 1,
            "{x},{y} from {start:?}"
        );
    }
}

#[test]
fn a_rocket_flies_until_its_fuel_is_gone() {
    let mut run = on("////////@R/##");
    assert!(run.hold("R", 10).hold("U", 200).feet().1 < 20);
    assert_eq!(run.hold("", 45).0.players[0].stance(), Stance::Falling);
}

#[test]
fn shots_break_blocks_and_keys_open_only_their_own_doors() {
    let mut run = on("#########/   %  D G/@ k% oD G/#########");
    assert_eq!(run.hold("R", 60).feet().0, 43);
    assert_eq!((run.hold("RF", 90).0.team.coins.found, run.0.team.keys), (1, [0; 4]));
    assert!(run.feet().0 < 128);
    assert_eq!(on("/@/%/#").hold("DF", 30).feet().1, 48);
}

#[test]
fn enemies_are_stomped_or_shot_and_hurt_in_their_own_ways() {
    assert_eq!(on("#@#/# #/#w#/###").hold("", 60).0.score(), 200);
    assert_eq!(on("/@     w/#######").hold("F", 60).0.score(), 200);
    assert_eq!(on("/@  w/## #").hold("", 400).health(), 5, "a walker turns at a ledge");
    for map in ["/@  w/####", "   f//@/####", "/@       t/#########"] {
        assert_eq!(on(map).until("", |run| run.health() < 5).0.outcome(), Outcome::Playing);
    }
}

#[test]
fn death_waits_for_a_key_and_goes_back_to_the_checkpoint() {
    assert_eq!(["/@ m/###", "/@ ^/###"].map(|map| on(map).hold("R", 40).health()), [4, 4]);
    let mut run = on("/@ C      E/####");
    assert_eq!(run.hold("R", 45).hold("", 200).0.outcome(), Outcome::Dead);
    assert_eq!((run.hold("J", 1).feet(), run.health()), ((40, 32), 5));
}

#[test]
fn with_no_start_it_finds_a_floor_and_with_no_ground_it_flies() {
    assert_eq!(on("#/#/#/#^/#####").feet(), (56, 64));
    let mut run = on("/////     ");
    assert_eq!(run.hold("", 30).feet(), (24, 32));
    assert_eq!(run.hold("DR", 90).feet(), (75, 96));
}
