//! Bodies among shapes: slopes, steps, steep walls and one-way lines.

use fastrand::Rng;
use modex::level::collision::{AttributeGrid, Body, Fine, Obstacles, PIXEL, Shape};
use modex::prelude::*;

struct Shapes(Vec<Shape>);

impl AttributeGrid for Shapes {
    fn cell_size(&self) -> Size<World> {
        Size::new(16, 16)
    }

    fn attributes(&self, _: Cell) -> Attributes {
        Attributes::NONE
    }

    fn has_shapes(&self) -> bool {
        true
    }

    fn visit_shapes(&self, _: Rect<Fine>, visit: &mut dyn FnMut(&Shape, Point<Fine>)) {
        for shape in &self.0 {
            visit(shape, Point::ZERO);
        }
    }
}

fn line(corners: &[(i32, i32)], attributes: Attributes) -> Shape {
    Shape::polyline(corners.iter().map(|&(x, y)| Point::new(x, y) * PIXEL), attributes)
}

fn run(body: &mut Body, speed: i32, shapes: &Shapes) {
    body.velocity.x = speed;
    body.fall(PIXEL / 4, 5 * PIXEL);
    body.step(shapes);
}

fn landed_at(x: i32, shapes: &Shapes) -> Body {
    let mut body = Body::new(Rect::new(x - 5, -100, 10, 18));
    for _ in 0..120 {
        run(&mut body, 0, shapes);
    }
    assert!(body.is_standing());
    body
}

#[test]
fn a_body_walks_over_hills_at_full_speed_with_its_feet_on_the_ground() {
    let hills =
        [(0, 100), (40, 100), (72, 68), (100, 68), (164, 100), (180, 68), (196, 100), (300, 100)];
    let height_at = |x: i32| {
        let [(x0, y0), (x1, y1)] =
            *hills.array_windows().find(|[_, end]| x <= end.0 * PIXEL).unwrap();
        y0 * PIXEL + (x - x0 * PIXEL) * (y1 - y0) / (x1 - x0)
    };
    for attributes in [Attributes::SOLID, Attributes::SOLID_TOP] {
        let shapes = Shapes(vec![line(&hills, attributes)]);
        for (start, speed) in [(20, 2 * PIXEL), (280, -2 * PIXEL), (20, 77), (280, -900)] {
            let mut body = landed_at(start, &shapes);
            for _ in 0..250 * PIXEL / speed.abs() {
                let before = body.area.left;
                run(&mut body, speed, &shapes);
                let feet = body.area.bottom_middle();
                assert!(body.is_standing() && body.area.left - before == speed, "{body:?}");
                let soles = feet.y + Obstacles::new(&shapes).slope_depth(body.area);
                assert!((soles - height_at(feet.x)).abs() <= 4, "{soles} at {feet:?}");
            }
        }
    }
}

#[test]
fn a_small_step_is_taken_and_a_wall_or_a_steep_slope_is_not() {
    for (top, stops) in [((100, 98), false), ((100, 84), true), ((104, 60), true)] {
        let shapes =
            Shapes(vec![line(&[(0, 100), (100, 100), top, (300, top.1)], Attributes::SOLID)]);
        let mut body = landed_at(50, &shapes);
        for _ in 0..80 {
            run(&mut body, 2 * PIXEL, &shapes);
        }
        assert_eq!(body.bounds().right <= 101, stops, "{top:?}: {body:?}");
    }
}

#[test]
fn a_wall_that_leans_a_little_holds_no_body_up() {
    let shapes = Shapes(vec![line(&[(0, 100), (100, 100), (103, -200)], Attributes::SOLID)]);
    let mut body = Body::new(Rect::new(90, -150, 10, 18));
    for _ in 0..600 {
        run(&mut body, 2 * PIXEL, &shapes);
    }
    assert_eq!(body.bounds().bottom, 100);
}

#[test]
fn a_one_way_shape_is_jumped_through_stood_on_and_dropped_through() {
    let corners = [(0, 60), (100, 60), (100, 70), (0, 70)].map(|(x, y)| Point::new(x, y) * PIXEL);
    let reversed: Vec<_> = corners.into_iter().rev().collect();
    for corners in [corners.to_vec(), reversed] {
        let ledge = Shape::polygon(corners, Attributes::SOLID_TOP);
        let shapes = Shapes(vec![ledge, line(&[(0, 100), (100, 100)], Attributes::SOLID)]);
        let mut body = Body::new(Rect::new(40, 82, 10, 18));
        let settle = |body: &mut Body| {
            for _ in 0..90 {
                run(body, 0, &shapes);
            }
            body.bounds().bottom
        };
        body.jump(5 * PIXEL);
        assert_eq!(settle(&mut body), 60);
        assert!(body.drop_through(&shapes));
        assert_eq!(settle(&mut body), 100);
        assert!(!body.drop_through(&shapes));
    }
}

#[test]
fn no_move_takes_a_body_into_a_solid_shape_or_out_of_a_cave() {
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let mut corner = |step: i32| {
            let angle = f64::from(step) * std::f64::consts::TAU / 14.0;
            let radius = f64::from(rng.i32(40 * PIXEL..160 * PIXEL));
            Point::new((radius * angle.cos()) as i32, (radius * angle.sin()) as i32)
        };
        let mut corners: Vec<Point<Fine>> = (0..14).map(&mut corner).collect();
        let cave = Shape::polygon(corners.clone(), Attributes::NONE);
        corners.push(corners[0]);
        let shapes = Shapes(vec![Shape::polyline(corners, Attributes::SOLID)]);
        let mut body = Body::new(Rect::new(-5, -9, 10, 18));
        let mut speed = 0;
        for tick in 0..400 {
            if tick % 20 == 0 {
                speed = rng.i32(-6 * PIXEL..6 * PIXEL) * [1, 1, 40][rng.usize(..3)];
            }
            if rng.u8(..30) == 0 {
                body.jump(rng.i32(PIXEL..12 * PIXEL));
            }
            run(&mut body, speed, &shapes);
            assert!(
                !shapes.0[0].overlaps(body.area) && cave.overlaps(body.area),
                "seed {seed}, tick {tick}"
            );
        }
    }
}
