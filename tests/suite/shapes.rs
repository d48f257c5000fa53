//! Shapes, flood fills and transformed blits, each against a definition that asks pixel by pixel.

use std::cell::Cell as Counter;
use std::collections::HashSet;

use fastrand::Rng;
use modex::geom::Local;
use modex::prelude::*;
use modex::raster::{Pixel, Transform, flood};
use modex::ui::{CanvasExt, Magnified};

use crate::support::*;

const SIZE: Size = Size::new(40, 30);
const SIDES: [Point; 4] =
    [Point::new(-1, 0), Point::new(1, 0), Point::new(0, -1), Point::new(0, 1)];
const FAR_CORNER: Point = Point::new(i32::MAX, i32::MAX);
const NEAR_CORNER: Point = Point::new(i32::MIN, i32::MIN);

fn drawn(draw: impl FnOnce(&mut Bitmap<u8>)) -> Bitmap<u8> {
    let mut bitmap = Bitmap::new(SIZE);
    draw(&mut bitmap);
    bitmap
}

fn mask(is_set: impl Fn(Point) -> bool) -> Bitmap<u8> {
    Bitmap::from_fn(SIZE, |at| u8::from(is_set(at)))
}

/// A coordinate that is mostly near the bitmap, but may be anywhere.
fn coordinate(rng: &mut Rng) -> i32 {
    match rng.u8(..12) {
        0 => rng.i32(..),
        1 => rng.choice([i32::MIN, i32::MAX]).unwrap(),
        _ => rng.i32(-15..55),
    }
}

fn point(rng: &mut Rng) -> Point {
    Point::new(coordinate(rng), coordinate(rng))
}

fn difference(to: i32, from: i32) -> i128 {
    i128::from(to) - i128::from(from)
}

/// Whether `at` is the pixel nearest to the line at its place along the longer axis. Of two that
/// are as near, it is the one toward the lower end.
fn is_on_line(at: Point, first: Point, second: Point) -> bool {
    let upper = if first.y <= second.y { first } else { second };
    let lower = if first.y <= second.y { second } else { first };
    let direction = if lower.x < upper.x { -1 } else { 1 };
    let across = difference(lower.x, upper.x) * direction;
    let down = difference(lower.y, upper.y);
    let x = difference(at.x, upper.x) * direction;
    let y = difference(at.y, upper.y);
    if !(0..=across).contains(&x) || !(0..=down).contains(&y) {
        return false;
    }
    let past_line = if across > down { y * across - x * down } else { x * down - y * across };
    let length = across.max(down).max(1);
    -length < 2 * past_line && 2 * past_line <= length
}

fn edges(corners: &[Point]) -> Vec<[Point; 2]> {
    (0..corners.len()).map(|at| [corners[at], corners[(at + 1) % corners.len()]]).collect()
}

/// Casts the ray upward, where the engine goes along rows.
fn is_in_polygon(at: Point, corners: &[Point]) -> bool {
    let mut crossings = 0;
    for mut edge in edges(corners) {
        edge.sort_by_key(|end| end.x);
        let [left, right] = edge;
        let edge_drop = difference(right.y, left.y) * difference(at.x, left.x);
        let own_drop = difference(at.y, left.y) * difference(right.x, left.x);
        if (left.x..right.x).contains(&at.x) && edge_drop < own_drop {
            crossings += 1;
        }
    }
    crossings % 2 == 1
}

fn is_in_ellipse(at: Point, area: Rect) -> bool {
    if !area.contains(at) {
        return false;
    }
    let width = u128::from(area.size().width);
    let height = u128::from(area.size().height);
    let x = (difference(at.x, area.left) + difference(at.x + 1, area.right)).unsigned_abs();
    let y = (difference(at.y, area.top) + difference(at.y + 1, area.bottom)).unsigned_abs();
    x <= 1 || y <= 1 || (x * height).pow(2) <= (width * height).pow(2) - (y * width).pow(2)
}

fn outermost(is_inside: impl Fn(Point) -> bool) -> Bitmap<u8> {
    mask(|at| is_inside(at) && !SIDES.iter().all(|&side| is_inside(at + side)))
}

#[test]
fn a_line_is_the_nearest_pixels_wherever_its_ends_are() {
    let mut rng = Rng::with_seed(1);
    let mut lines = vec![[NEAR_CORNER, FAR_CORNER], [Point::new(3, 3); 2]];
    for _ in 0..1000 {
        let from = point(&mut rng);
        lines.push([from, point(&mut rng)]);
        // This one passes through the bitmap however far away it starts.
        lines.push([from, Point::new(30, 20) - from]);
    }
    for [from, to] in lines {
        let expected = mask(|at| is_on_line(at, from, to));
        assert!(drawn(|bitmap| bitmap.draw_line(from, to, 1)) == expected, "{from:?} {to:?}");
        assert!(drawn(|bitmap| bitmap.draw_line(to, from, 1)) == expected, "{to:?} {from:?}");
    }
    let diagonal = drawn(|bitmap| bitmap.draw_line(NEAR_CORNER, FAR_CORNER, 1));
    assert!(diagonal == mask(|at| at.x == at.y));
}

#[test]
fn an_ellipse_is_the_pixels_whose_middles_are_inside() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..1500 {
        let start = point(&mut rng);
        let end = point(&mut rng);
        let unsorted = Rect::from_edges(start.x, start.y, end.x, end.y);
        let area = if rng.u8(..8) == 0 { unsorted } else { Rect::spanning(start, end) };
        let is_inside = |at| is_in_ellipse(at, area);
        assert!(drawn(|bitmap| bitmap.fill_ellipse(area, 1)) == mask(is_inside), "{area:?}");
        assert!(drawn(|bitmap| bitmap.draw_ellipse(area, 1)) == outermost(is_inside), "{area:?}");
    }
}

#[test]
fn a_circle_of_any_radius_is_the_pixels_within_it() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..1000 {
        let centre = point(&mut rng);
        // Most rims pass through the bitmap, however far away their centres are.
        let to_bitmap = (f64::from(centre.x) - 20.0).hypot(f64::from(centre.y) - 15.0) as u32;
        let radius = rng.choice([0, 1, 7, to_bitmap, to_bitmap, to_bitmap + 5, u32::MAX]).unwrap();
        let is_inside = |at: Point| {
            let squared = difference(at.x, centre.x).pow(2) + difference(at.y, centre.y).pow(2);
            4 * squared <= (2 * i128::from(radius) + 1).pow(2)
        };
        let filled = drawn(|bitmap| bitmap.fill_circle(centre, radius, 1));
        assert!(filled == mask(is_inside), "{centre:?} {radius}");
        let rim = drawn(|bitmap| bitmap.draw_circle(centre, radius, 1));
        assert!(rim == outermost(is_inside), "{centre:?} {radius}");
    }
}

#[test]
fn a_polygon_is_its_outline_and_what_an_odd_number_of_edges_surround() {
    let mut rng = Rng::with_seed(4);
    for round in 0..600 {
        let corners: Vec<Point> = (0..round % 10).map(|_| point(&mut rng)).collect();
        let edges = edges(&corners);
        let is_on_edge = |at| edges.iter().any(|&[from, to]| is_on_line(at, from, to));
        let outline = drawn(|bitmap| bitmap.draw_polygon(&corners, 1));
        assert!(outline == mask(is_on_edge), "{corners:?}");
        let filled = drawn(|bitmap| bitmap.fill_polygon(&corners, 1));
        assert!(filled == mask(|at| is_on_edge(at) || is_in_polygon(at, &corners)), "{corners:?}");
    }
}

#[test]
fn a_polygon_that_is_thousands_of_pixels_wide_has_no_seam() {
    let mut rng = Rng::with_seed(5);
    let corners: Vec<Point> =
        (0..30).map(|_| Point::new(rng.i32(-500..5500), rng.i32(-9..15))).collect();
    let mut expected = Bitmap::from_fn(Size::new(5000, 6), |at| is_in_polygon(at, &corners).into());
    expected.draw_polygon(&corners, 1u8);
    let mut filled = Bitmap::new(expected.size());
    filled.fill_polygon(&corners, 1);
    assert!(filled == expected);
}

fn joined_to(start: Point, bitmap: &Bitmap<u8>) -> HashSet<Point> {
    let mut joined = HashSet::new();
    let mut waiting = vec![start];
    while let Some(at) = waiting.pop() {
        if bitmap.get(at).is_some() && bitmap.get(at) == bitmap.get(start) && joined.insert(at) {
            waiting.extend(SIDES.map(|side| at + side));
        }
    }
    joined
}

#[test]
fn a_flood_visits_each_joined_point_once() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..200 {
        let size = Size::new(rng.u32(1..150), rng.u32(1..80));
        let walls = rng.u8(..50);
        let maze = Bitmap::from_fn(size, |_| u8::from(rng.u8(..100) < walls));
        let start = Point::new(rng.i32(-1..size.corner().x), rng.i32(0..=size.corner().y));
        let joined = joined_to(start, &maze);

        // The same maze gives the same region at either end of the number line.
        let places = [Point::new(-70, -9), NEAR_CORNER, FAR_CORNER - size.corner()];
        let shift = rng.choice(places).unwrap();
        let mut visits = Bitmap::<u8>::new(size);
        if maze.bounds().contains(start) {
            let value = |at| maze.get(at - shift).expect("only points within are asked about");
            flood(start + shift, maze.bounds() + shift, value, |y, columns| {
                for x in columns {
                    let at = Point::new(x, y) - shift;
                    visits.set(at, visits.get(at).unwrap() + 1);
                }
            });
        }
        assert!(visits == Bitmap::from_fn(size, |at| u8::from(joined.contains(&at))));

        let ink = rng.u8(..3);
        let mut filled = maze.clone();
        filled.flood_fill(start, ink);
        let expected = |at| if joined.contains(&at) { ink } else { maze.get(at).unwrap() };
        assert!(filled == Bitmap::from_fn(size, expected));
    }
}

#[test]
fn a_flood_reads_an_open_region_once_however_large_its_bounds() {
    let everywhere = Rect::<Local>::from_edges(i32::MIN, i32::MIN, i32::MAX, i32::MAX);
    let room = Rect::new(-100, -100, 300, 200);
    let reads = Counter::new(0);
    let is_in_room = |at| {
        reads.set(reads.get() + 1);
        room.contains(at)
    };
    let mut visited = 0;
    flood(Point::ZERO, everywhere, is_in_room, |_, columns| visited += columns.len());
    assert_eq!(visited, room.size().area());
    assert!(reads.get() < room.inset(-2).size().area(), "{} reads", reads.get());
}

#[test]
fn no_outline_lets_a_flood_out() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..200 {
        let area = Rect::new(1, 1, rng.u32(1..38), rng.u32(1..28));
        let mut outside = drawn(|bitmap| bitmap.draw_ellipse(area, 2));
        outside.flood_fill(Point::ZERO, 1);
        assert!(mask(|at| outside.get(at) != Some(1)) == mask(|at| is_in_ellipse(at, area)));
    }
}

fn random_style(rng: &mut Rng) -> Blit {
    let tint = Color::rgba(rng.u8(..), rng.u8(..), 255, rng.u8(100..));
    let style = rng.choice([Blit::OPAQUE, Blit::KEYED, Blit::BLENDED, Blit::KEYED.tinted(tint)]);
    style.unwrap().flipped(Flip::all().nth(rng.usize(..8)).unwrap())
}

fn random_sprite(rng: &mut Rng) -> Bitmap<Color> {
    let size = Size::new(rng.u32(1..14), rng.u32(1..14));
    let alphas = rng.choice([&[255][..], &[0, 255], &[0, 60, 190, 255]]).unwrap();
    noise(rng, size, alphas)
}

fn flipped<P: Pixel>(source: &Bitmap<P>, flip: Flip) -> Bitmap<P> {
    let size = source.size();
    Bitmap::from_fn(flip.size(size), |at| source.get(flip.source(at, size)).unwrap())
}

/// Checks a whole scale and quarter turns against a plain blit of an enlarged and flipped copy.
fn check_exact_transform<P: Pixel>(rng: &mut Rng, under: &Bitmap<P>, source: &Bitmap<P>) {
    let style = random_style(rng);
    let flip = Flip::all().find(|&flip| style.flipped(flip) == style).unwrap();
    let first = flipped(source, flip);
    let across = rng.u32(1..20);
    let down = rng.u32(1..8);
    let size = Size::new(first.size().width * across, first.size().height * down);
    let mut turned = Bitmap::from_fn(size, |at| {
        first.get(Point::new(at.x / across as i32, at.y / down as i32)).unwrap()
    });
    let pivot: Point = Point::new(rng.i32(-2..9), rng.i32(-2..9));
    let mut pivot_in_turned = Point::new(pivot.x * across as i32, pivot.y * down as i32);
    let quarters = rng.i32(-9..9);
    for _ in 0..quarters.rem_euclid(4) {
        let height = turned.size().corner().y;
        pivot_in_turned = Point::new(height - pivot_in_turned.y, pivot_in_turned.x);
        turned = flipped(&turned, Flip::DIAGONAL.then(Flip::HORIZONTAL));
    }

    let at = point(rng);
    let mut expected = under.clone();
    expected.blit(turned.view(), at - pivot_in_turned, style.flipped(Flip::NONE));
    let transform = Transform::NONE
        .scaled(across.into(), down.into())
        .rotated(f64::from(90 * quarters))
        .about(pivot.x.into(), pivot.y.into());
    let mut actual = under.clone();
    actual.blit_transformed(source.view(), at, style, transform);
    assert!(actual == expected, "{transform:?} {style:?} at {at:?}");
}

#[test]
fn whole_scales_repeat_pixels_and_quarter_turns_are_flips() {
    let mut rng = Rng::with_seed(8);
    let under = noise(&mut rng, Size::new(200, 30), &[255]);
    let to_index = |color: Color| color.to_rgba()[0] & color.alpha();
    for _ in 0..400 {
        let sprite = random_sprite(&mut rng);
        check_exact_transform(&mut rng, &under, &sprite);
        check_exact_transform(&mut rng, &under.map(to_index), &sprite.map(to_index));
    }
}

#[test]
fn any_transform_shows_the_source_pixel_under_each_middle() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..500 {
        let source = Bitmap::from_fn(Size::new(rng.u32(1..15), rng.u32(1..15)), |_| rng.u8(1..));
        let mut between = |limit: f64| (2.0 * rng.f64() - 1.0) * limit;
        let across = between(4.0);
        let down = between(4.0);
        let degrees = between(800.0);
        let pivot_x = between(12.0);
        let pivot_y = between(12.0);
        let at = Point::new(rng.i32(-5..45), rng.i32(-5..35));
        let expected = Bitmap::from_fn(SIZE, |pixel| {
            let x = f64::from(pixel.x - at.x) + 0.5;
            let y = f64::from(pixel.y - at.y) + 0.5;
            let angle = y.atan2(x) - degrees.to_radians();
            let column = x.hypot(y) * angle.cos() / across + pivot_x;
            let row = x.hypot(y) * angle.sin() / down + pivot_y;
            source.get(Point::new(column.floor() as i32, row.floor() as i32)).unwrap_or(0)
        });
        let transform =
            Transform::NONE.scaled(across, down).rotated(degrees).about(pivot_x, pivot_y);
        let actual =
            drawn(|bitmap| bitmap.blit_transformed(source.view(), at, Blit::OPAQUE, transform));
        assert!(actual == expected, "{transform:?} at {at:?}");
    }
}

#[test]
fn senseless_transforms_draw_nothing_and_huge_ones_cover_everything() {
    let source = Bitmap::from_fn(Size::new(4, 4), |_| 1u8);
    let blit = |at, transform| {
        drawn(|bitmap| bitmap.blit_transformed(source.view(), at, Blit::OPAQUE, transform))
    };
    let plain = Transform::NONE.about(2.0, 2.0);
    let mut senseless = vec![plain.scaled(0.0, 1.0), plain.scaled(1.0, -0.0)];
    senseless.push(plain.scaled(f64::MIN_POSITIVE, f64::MIN_POSITIVE));
    senseless.push(plain.about(f64::MAX, f64::MIN));
    for number in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        senseless.extend([plain.scaled(number, 1.0), plain.scaled(1.0, number)]);
        senseless.extend([plain.rotated(number), plain.about(number, 0.0)]);
    }
    for transform in senseless {
        assert!(blit(Point::new(9, 9), transform) == mask(|_| false), "{transform:?}");
    }
    for at in [Point::ZERO, NEAR_CORNER, FAR_CORNER] {
        for degrees in [0.0, 33.0, f64::MAX] {
            for scale in [1e10, -1e10, f64::MAX] {
                let transform = plain.scaled(scale, scale).rotated(degrees);
                assert!(blit(at, transform) == mask(|_| true), "{transform:?} at {at:?}");
            }
        }
    }
}

/// What `draw` leaves on a magnified canvas, and then on a classic one.
fn on_both_canvases(draw: impl Fn(&mut dyn Canvas)) -> [Picture; 2] {
    let mut frame = Bitmap::from_fn(Size::new(99, 80), |_| Color::rgb(20, 60, 90));
    draw(&mut Magnified::new(frame.view_mut(), 2));

    let level = random_level(&mut Rng::with_seed(10), Size::new(22, 15));
    let mut classic = ClassicRenderer::default();
    classic.compose(&Scene::new(&level, Viewport::default()));
    draw(&mut classic.overlay());
    [frame, classic.scan_out().to_bitmap()]
}

#[test]
fn a_canvas_gets_the_same_shapes_as_a_bitmap_in_both_modes() {
    let colors = [Color::WHITE, Color::BLACK, Color::rgb(255, 0, 0), Color::rgb(0, 255, 0)];
    let mut rng = Rng::with_seed(11);
    for _ in 0..20 {
        let corners: [Point; 5] = std::array::from_fn(|_| point(&mut rng));
        let [first, second, third, ..] = corners;
        let area = Rect::spanning(first, third);
        let mut shapes = Bitmap::<u8>::new(SCREEN.cast());
        shapes.fill_polygon(&corners, 1);
        shapes.fill_ellipse(area.inset(4), 2);
        shapes.fill_circle(second, 6, 3);
        shapes.draw_polygon(&corners[1..], 4);
        shapes.draw_ellipse(area, 3);
        shapes.draw_circle(first, 9, 4);
        shapes.draw_line(first, third, 1);
        let expected = on_both_canvases(|canvas| {
            for at in shapes.bounds().points() {
                if let Some(number @ 1..) = shapes.get(at) {
                    canvas.fill_rect(Rect::new(at.x, at.y, 1, 1), colors[usize::from(number) - 1]);
                }
            }
        });
        let actual = on_both_canvases(|canvas| {
            let corners = corners.map(Point::cast);
            canvas.fill_polygon(&corners, colors[0]);
            canvas.fill_ellipse(area.inset(4).cast(), colors[1]);
            canvas.fill_circle(second.cast(), 6, colors[2]);
            canvas.draw_polygon(&corners[1..], colors[3]);
            canvas.draw_ellipse(area.cast(), colors[2]);
            canvas.draw_circle(first.cast(), 9, colors[3]);
            canvas.draw_line(first.cast(), third.cast(), colors[0]);
        });
        assert_same(&actual[0], &expected[0], "the magnified canvas");
        assert_same(&actual[1], &expected[1], "the overlay");
    }
}

#[test]
fn transformed_art_has_the_colours_that_the_canvas_gives_plain_art() {
    let mut rng = Rng::with_seed(12);
    for _ in 0..60 {
        let sprite = random_sprite(&mut rng);
        let style = random_style(&mut rng);
        let at = Point::new(rng.i32(-9..45), rng.i32(-9..35));
        let size = Size::new(sprite.size().width * 3, sprite.size().height * 3);
        let enlarged =
            Bitmap::from_fn(size, |at| sprite.get(Point::new(at.x / 3, at.y / 3)).unwrap());
        let enlarged = Art::new(enlarged);
        let art = Art::new(sprite);
        let expected = on_both_canvases(|canvas| canvas.blit(&enlarged, at, style));
        let transform = Transform::NONE.scaled(3.0, 3.0);
        let actual = on_both_canvases(|canvas| canvas.blit_transformed(&art, at, style, transform));
        assert_same(&actual[0], &expected[0], "the magnified canvas");
        assert_same(&actual[1], &expected[1], "the overlay");
    }
}

#[track_caller]
fn assert_is_known(name: &str, picture: &Picture) {
    let folder = Folder::new();
    let file = std::fs::File::create(folder.path(name)).unwrap();
    modex::formats::png::encode(file, picture.view()).unwrap();
    folder.assert_pictures_are_known();
}

#[test]
fn a_picture_of_every_shape_is_exact() {
    let red = Color::rgb(220, 60, 50);
    let blue = Color::rgb(60, 110, 220);
    let gold = Color::rgb(240, 200, 70);
    let mut picture = Bitmap::from_fn(Size::new(240, 150), |_| Color::rgb(20, 24, 36));
    let hub = Point::new(28, 28);
    for step in (0..=48).step_by(12) {
        for end in [[step, 0], [step, 48], [0, step], [48, step]] {
            picture.draw_line(hub, Point::new(4 + end[0], 4 + end[1]), gold);
        }
    }
    for radius in 0..6 {
        let x = 60 + radius * (radius + 3);
        picture.draw_circle(Point::new(x, 12), radius as u32, Color::WHITE);
        picture.fill_circle(Point::new(x, 28), radius as u32, red);
    }
    picture.fill_ellipse(Rect::new(112, 4, 60, 32), blue);
    picture.draw_ellipse(Rect::new(112, 4, 60, 32), Color::WHITE);
    picture.draw_ellipse(Rect::new(60, 42, 112, 6), gold);
    picture.draw_circle(Point::new(220, 20), 36, Color::WHITE);
    picture.draw_line(Point::new(170, 60), Point::new(250, -9), Color::WHITE);
    picture.flood_fill(Point::new(225, 40), red);

    let star = [[30, 56], [46, 102], [6, 73], [54, 73], [14, 102]].map(|[x, y]| Point::new(x, y));
    picture.fill_polygon(&star, red);
    picture.draw_polygon(&star, gold);
    let crown = [[64, 100], [60, 62], [78, 84], [88, 58], [98, 84], [116, 62], [112, 100]];
    picture.fill_polygon(&crown.map(|[x, y]| Point::new(x, y)), blue);

    let inks = [('#', Color::WHITE), ('r', red), ('b', blue.with_alpha(150))];
    let flag = Art::from_text("#rrrrrr #rrbbr. #rrrrrr #...... #...... #......", &inks);
    let centred = Transform::NONE.about(3.5, 3.0);
    for step in 0..8 {
        let transform = centred.scaled(3.0, 3.0).rotated(f64::from(step) * 30.0);
        let at = Point::new(16 + 30 * step, 130);
        picture.blit_transformed(flag.colors(), at, Blit::BLENDED, transform);
    }
    let style = Blit::KEYED.flipped(Flip::HORIZONTAL).tinted(gold);
    let transform = centred.scaled(9.5, 5.0).rotated(-20.0);
    picture.blit_transformed(flag.colors(), Point::new(180, 88), style, transform);
    assert_is_known("shapes.png", &picture);
}

#[test]
fn a_picture_of_every_glyph_in_each_font_is_exact() {
    let characters: Vec<char> = (' '..='\x7f').chain('\u{a0}'..='\u{ff}').collect();
    let mut lines: Vec<String> = characters.chunks(32).map(String::from_iter).collect();
    lines.push("¿Ñandú? Über Öl, déjà PÃO, Ôté".to_owned());
    let mut picture = Bitmap::from_fn(Size::new(260, 214), |_| Color::BLACK);
    let mut canvas = Magnified::new(picture.view_mut(), 1);
    let mut at = Point::new(2, 2);
    for font in [Font::WIDE, Font::NARROW, Font::PROPORTIONAL] {
        for line in &lines {
            canvas.print(line, at, font, Color::WHITE);
            at.y += 10;
        }
    }
    assert_is_known("fonts.png", &picture);
}
