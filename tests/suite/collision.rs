//! Moving boxes: the sweep against a reference that moves one step at a time, and bodies on tiny maps.

use fastrand::Rng;
use modex::geom::{Cell, Point, Rect, Size, World};
use modex::level::Attributes;
use modex::level::collision::{
    AttributeGrid, Body, Fine, Obstacles, OneWay, PIXEL, Platform, from_pixels, to_pixels,
};

const GRAVITY: i32 = PIXEL / 4;
const TOP_SPEED: i32 = 5 * PIXEL;

/// A grid with nothing outside it.
struct Map {
    rows: Vec<Vec<Attributes>>,
    cell: Size<World>,
    has_sunken_walls: bool,
}

impl AttributeGrid for Map {
    fn cell_size(&self) -> Size<World> {
        self.cell
    }

    fn attributes(&self, cell: Cell) -> Attributes {
        let row = self.rows.get(cell.y as usize);
        row.and_then(|row| row.get(cell.x as usize)).copied().unwrap_or_default()
    }

    fn has_sunken_walls(&self) -> bool {
        self.has_sunken_walls
    }
}

impl Map {
    /// Cells of 16 pixels, in rows that slashes separate.
    fn drawn(text: &str) -> Self {
        let attributes = |symbol| match symbol {
            '#' => Attributes::SOLID,
            '-' => Attributes::SOLID_TOP,
            'H' => Attributes::LADDER,
            'T' => Attributes::LADDER | Attributes::SOLID_TOP,
            '[' => Attributes::SOLID_LEFT | Attributes::SOLID_TOP,
            _ => Attributes::NONE,
        };
        let rows = text.split('/').map(|row| row.chars().map(attributes).collect()).collect();
        Self { rows, cell: Size::new(16, 16), has_sunken_walls: false }
    }

    /// Twelve small cells each way, of which about a quarter are what `filled` gives.
    fn random(rng: &mut Rng, filled: fn(&mut Rng) -> Attributes) -> Self {
        let mut rows = vec![vec![Attributes::NONE; 12]; 12];
        for cell in rows.iter_mut().flatten() {
            if rng.u8(..4) == 0 {
                *cell = filled(rng);
            }
        }
        Self { rows, cell: Size::new(rng.u32(1..4), rng.u32(1..4)), has_sunken_walls: false }
    }

    fn fine_cell(&self) -> Size<Fine> {
        from_pixels(self.cell.bounds()).size()
    }
}

/// A number that is often a whole pixel or just beside one, since that is where edges meet.
fn random_length(rng: &mut Rng, pixels: std::ops::Range<i32>) -> i32 {
    let fraction = [0, 0, 1, -1, rng.i32(0..PIXEL)][rng.usize(..5)];
    rng.i32(pixels) * PIXEL + fraction
}

fn random_box(rng: &mut Rng) -> Rect<Fine> {
    let origin = Point::new(random_length(rng, -2..24), random_length(rng, -2..24));
    let size = Size::new(random_length(rng, 1..4) as u32, random_length(rng, 1..4) as u32);
    Rect::at(origin, size)
}

fn random_distance(rng: &mut Rng) -> Point<Fine> {
    Point::new(random_length(rng, -6..7), random_length(rng, -6..7))
}

/// Moves one fine step at a time along one axis, until a step would enter a door or a solid side.
fn creep(
    map: &Map,
    doors: &[Rect<Fine>],
    mut area: Rect<Fine>,
    distance: Point<Fine>,
    one_way: OneWay,
) -> Rect<Fine> {
    let step = Point::new(distance.x.signum(), distance.y.signum());
    let side = match [step.x, step.y] {
        [1, _] => Attributes::SOLID_LEFT,
        [-1, _] => Attributes::SOLID_RIGHT,
        [_, 1] => Attributes::SOLID_TOP,
        _ => Attributes::SOLID_BOTTOM,
    };
    for _ in 0..(distance.x + distance.y).abs() {
        let next = area + step;
        let enters = |other: Rect<Fine>| next.overlaps(other) && !area.overlaps(other);
        let stops = |cell: Cell| {
            let own = map.attributes(cell);
            let is_passed = one_way == OneWay::Pass && own == Attributes::SOLID_TOP;
            own.contains(side) && !is_passed && enters(cell.area(map.fine_cell()))
        };
        if next.cells(map.fine_cell()).points().any(stops) || doors.iter().copied().any(enters) {
            break;
        }
        area = next;
    }
    area
}

#[test]
fn a_slide_ends_where_creeping_does() {
    let mut stops = 0;
    for seed in 0..3000 {
        let rng = &mut Rng::with_seed(seed);
        let map =
            Map::random(rng, |rng| Attributes::from_byte([1, 15, rng.u8(..16)][rng.usize(..3)]));
        let doors = [random_box(rng), random_box(rng)];
        let start = random_box(rng);
        let distance = random_distance(rng);
        let one_way = if rng.bool() { OneWay::Land } else { OneWay::Pass };

        let slide = Obstacles::new(&map).with_boxes(&doors).slide(start, distance, one_way);
        let across = creep(&map, &doors, start, Point::new(distance.x, 0), one_way);
        let end = creep(&map, &doors, across, Point::new(0, distance.y), one_way);
        assert_eq!(slide.area, end, "seed {seed}");

        let lost = distance - (end.origin() - start.origin());
        let contacts = slide.contacts;
        assert_eq!(
            [contacts.left, contacts.right, contacts.ceiling, contacts.floor],
            [lost.x < 0, lost.x > 0, lost.y < 0, lost.y > 0],
            "seed {seed}"
        );
        stops += usize::from(lost != Point::ZERO);
    }
    assert!((1000..2900).contains(&stops), "{stops} moves were stopped");
}

#[test]
fn a_body_never_gets_into_anything_solid_whatever_it_rides() {
    let mut rides = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let map = Map::random(rng, |_| Attributes::SOLID);
        let doors = [random_box(rng)];
        let is_clear = |area: Rect<Fine>| {
            Obstacles::new(&map).first_cell_with(area, Attributes::SOLID).is_none()
                && !area.overlaps(doors[0])
        };
        let mut body = Body::from(random_box(rng));
        if !is_clear(body.area) {
            continue;
        }
        let under = Point::new(0, body.area.bottom - body.area.top);
        let mut platforms = [Platform::new(body.area + under), Platform::new(random_box(rng))];
        for tick in 0..40 {
            for platform in &mut platforms {
                platform.move_by(Point::new(rng.i32(-300..300), rng.i32(-300..300)));
            }
            let obstacles = Obstacles::new(&map).with_boxes(&doors).with_platforms(&platforms);
            match rng.u8(..10) {
                0 => body.velocity = random_distance(rng),
                1 => _ = body.drop_through(obstacles),
                _ => body.fall(GRAVITY, TOP_SPEED),
            }
            body.step(obstacles);
            assert!(is_clear(body.area), "seed {seed}, tick {tick}");
            rides += usize::from(body.platform().is_some());
        }
    }
    assert!(rides > 50, "{rides}");
}

#[test]
fn a_box_inside_a_block_or_a_door_can_leave_it_any_way() {
    let map = Map::drawn("#");
    let doors = [from_pixels(Rect::new(0, 0, 16, 16))];
    let start = from_pixels(Rect::new(4, 4, 8, 8));
    for way in Rect::new(-1, -1, 3, 3).points() {
        let distance = way * (40 * PIXEL);
        let slide = Obstacles::new(&map).with_boxes(&doors).slide(start, distance, OneWay::Land);
        assert_eq!(slide.area, start + distance);
    }
}

#[test]
fn no_speed_passes_a_wall_and_a_level_has_walls_at_its_sides() {
    let map = Map::drawn("#   #");
    let mut body = Body::new(Rect::new(20, 4, 8, 8));
    body.velocity.x = i32::MAX;
    assert!(body.step(&map).right && body.bounds().right == 64 && body.velocity.x == 0);
    body.velocity.x = i32::MIN;
    assert!(body.step(&map).left && body.bounds().left == 16);

    let level = modex::files::bundled_level();
    let mut body = Body::new(Rect::new(20, -100, 8, 8));
    body.velocity.x = 100_000 * PIXEL;
    body.step(&level);
    assert_eq!(body.bounds().right, level.bounds().right);
}

#[test]
fn the_ends_of_the_number_range_do_not_overflow() {
    let map = Map::drawn("H#");
    for edge in [i32::MIN, -1, i32::MAX - 8 * PIXEL] {
        let area = Rect::new(edge, edge, 8 * PIXEL as u32, 8 * PIXEL as u32);
        let mut platforms = [Platform::new(area)];
        platforms[0].move_by(Point::new(0, i32::MIN));
        let obstacles = Obstacles::new(&map).with_platforms(&platforms);
        let mut body = Body::from(area);
        body.jump(i32::MIN);
        body.fall(i32::MAX, i32::MAX);
        body.step(obstacles);
        body.climb(Point::new(0, i32::MIN), obstacles);
        assert_eq!(body.area.size(), area.size());
    }
}

/// Lets `body` fall for a second, and returns the row of pixels under it.
fn settle(body: &mut Body, obstacles: Obstacles<'_>) -> i32 {
    for _ in 0..60 {
        body.fall(GRAVITY, TOP_SPEED);
        body.step(obstacles);
    }
    body.bounds().bottom
}

#[test]
fn a_one_way_floor_is_passed_from_below_and_dropped_through_but_the_ground_is_not() {
    let map = Map::drawn("//-//#");
    let mut body = Body::new(Rect::new(4, 50, 8, 12));
    assert_eq!(settle(&mut body, (&map).into()), 64);
    assert!(body.is_standing() && !body.drop_through(&map));
    body.jump(5 * PIXEL);
    assert!(!body.is_standing());
    assert_eq!(settle(&mut body, (&map).into()), 32);
    assert!(body.drop_through(&map));
    assert_eq!(settle(&mut body, (&map).into()), 64);
}

#[test]
fn a_ladder_draws_a_body_in_and_is_climbed_to_its_top_and_back() {
    let map = Map::drawn("// T/ H/ H/###");
    let mut body = Body::new(Rect::new(14, 60, 10, 18));
    settle(&mut body, (&map).into());
    assert!(body.can_climb(-1, &map) && !body.can_climb(1, &map) && !body.can_climb(0, &map));
    for (direction, end) in [(-1, 32), (1, 80)] {
        assert!(body.can_climb(direction, &map));
        let mut ticks = 0;
        while ticks == 0 || body.is_climbing() {
            body.climb(Point::new(0, direction * PIXEL), &map);
            ticks += 1;
            assert!(ticks < 60);
        }
        assert_eq!([settle(&mut body, (&map).into()), body.bounds().left], [end, 19]);
    }
    let beside = Body::new(Rect::new(8, 62, 10, 18));
    assert!(!beside.can_climb(-1, &map), "a shoulder is not enough");
}

#[test]
fn a_platform_carries_its_rider_exactly_at_any_speed() {
    let map = Map::drawn("");
    let rng = &mut Rng::with_seed(1);
    let mut platforms = [Platform::new(from_pixels(Rect::new(0, 20, 32, 8)))];
    let mut body = Body::new(Rect::new(4, 0, 8, 12));
    settle(&mut body, Obstacles::new(&map).with_platforms(&platforms));
    let offset = body.area.origin() - platforms[0].area().origin();
    for _ in 0..500 {
        platforms[0].move_by(random_distance(rng) * 5);
        body.fall(GRAVITY, TOP_SPEED);
        assert!(body.step(Obstacles::new(&map).with_platforms(&platforms)).floor);
        assert_eq!(body.area.origin() - platforms[0].area().origin(), offset);
    }
}

#[test]
fn a_fast_fall_ends_on_the_highest_platform_and_a_drop_on_the_next() {
    let map = Map::drawn("");
    let platforms = [60, 40].map(|top| Platform::new(from_pixels(Rect::new(0, top, 32, 8))));
    let obstacles = Obstacles::new(&map).with_platforms(&platforms);
    let mut body = Body::new(Rect::new(4, 0, 8, 12));
    body.velocity.y = 100 * PIXEL;
    body.step(obstacles);
    assert_eq!((body.platform(), body.bounds().bottom), (Some(1), 40));
    assert!(body.drop_through(obstacles));
    assert_eq!(settle(&mut body, obstacles), 60);
}

#[test]
fn a_sunken_wall_stops_a_runner_only_where_the_grid_has_them() {
    let mut map = Map::drawn("/###[#");
    for (has_sunken_walls, right) in [(false, 72), (true, 48)] {
        map.has_sunken_walls = has_sunken_walls;
        let mut body = Body::new(Rect::new(4, 4, 8, 12));
        body.velocity.x = 60 * PIXEL;
        body.step(&map);
        assert_eq!(body.bounds().right, right);
    }
}

#[test]
fn a_body_between_pixels_keeps_its_size_and_touches_one_more() {
    let mut body = Body::new(Rect::new(0, 0, 8, 12));
    body.area = body.area + Point::new(-1, 1);
    assert_eq!(body.bounds(), Rect::new(-1, 0, 8, 12));
    assert_eq!(to_pixels(body.area), Rect::new(-1, 0, 9, 13));
}
