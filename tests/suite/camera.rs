//! How the camera follows.

use fastrand::Rng;
use modex::classic::{ClassicRenderer, SCREEN};
use modex::geom::{Point, Rect, Size, Window, World};
use modex::level::collision::Body;
use modex::level::{Level, Tileset, book};
use modex::raster::{Art, Bitmap, Color};
use modex::scene::{Camera, CameraOptions, Scene, Sprite, Stop, Stops, Subject, Viewport, Zoom};

const LEVEL: Rect<World> = Rect::new(0, 0, 4000, 4000);
const VIEW: Size<Window> = Size::new(600, 400);

struct Shoot {
    camera: Camera,
    subject: Subject,
    zoom: f64,
}

impl Shoot {
    fn new(choose: impl FnOnce(&mut CameraOptions)) -> Self {
        let mut shoot = Self { camera: Camera::default(), subject: Subject::default(), zoom: 2.0 };
        choose(&mut shoot.camera.options);
        shoot.subject.middle = [2000.0; 2];
        shoot.walk(0.0, 1);
        shoot
    }

    /// Returns where the player ends up, in window pixels from the view's middle.
    fn walk(&mut self, speed: f64, ticks: u32) -> [i32; 2] {
        for _ in 0..ticks {
            self.subject.middle[0] += speed;
            self.subject.velocity[0] = speed;
            self.camera.tick(&self.subject, LEVEL, VIEW, Zoom::saturating(self.zoom));
        }
        let (left, top) = self.camera.viewport(VIEW, 1.0).exact_origin();
        [
            (self.subject.middle[0] - left) * self.zoom - 300.0,
            (self.subject.middle[1] - top) * self.zoom - 200.0,
        ]
        .map(|place| place.round() as i32)
    }
}

#[test]
fn a_centred_player_stays_in_the_middle_at_any_pace_and_between_ticks() {
    let mut shoot = Shoot::new(|options| options.dead_zone = 0.0);
    shoot.subject.looking = 1;
    assert!((0..100).all(|_| shoot.walk(0.7, 1) == [0, 0]));
    let left = |progress| shoot.camera.viewport(VIEW, progress).exact_origin().0;
    assert!((left(1.0) - left(0.5) - 0.35).abs() < 1e-9);
}

#[test]
fn the_view_waits_until_the_player_reaches_the_dead_zone_and_stops_at_the_level() {
    let mut shoot = Shoot::new(|_| ());
    let none = Stops::default();
    assert_eq!(shoot.walk(1.0, 40), [80, 0]);
    assert_eq!(shoot.camera.stops(), none);
    assert_eq!(shoot.walk(1.0, 40), [99, 0]);
    assert_eq!(shoot.camera.stops(), Stops { right: Some(Stop::DeadZone), ..none });
    assert_eq!(shoot.walk(-2.0, 1035), [-280, 0]);
    assert_eq!(shoot.camera.stops(), Stops { left: Some(Stop::Level), ..none });
    shoot.subject.middle[1] -= 100.0;
    shoot.walk(0.0, 1);
    assert_eq!(shoot.camera.stops().top, Some(Stop::DeadZone));
}

#[test]
fn zooming_pivots_on_the_player() {
    let mut shoot = Shoot::new(|_| ());
    shoot.walk(1.0, 30);
    shoot.zoom = 5.3;
    assert_eq!(shoot.walk(0.0, 1), [60, 0]);
}

#[test]
fn a_look_does_not_wind_up_and_eases_back() {
    let mut shoot = Shoot::new(|_| ());
    shoot.subject.looking = -1;
    assert_eq!(shoot.walk(0.0, 600), [0, 66]);
    shoot.subject.looking = 0;
    assert!((20..60).contains(&shoot.walk(0.0, 5)[1]));
    assert_eq!(shoot.walk(0.0, 120), [0, 0]);
}

#[test]
fn each_lead_puts_the_view_ahead_of_the_player() {
    let ahead = |choose: fn(&mut CameraOptions), is_riding| {
        let mut shoot = Shoot::new(choose);
        shoot.subject.facing = 1;
        shoot.subject.is_riding = is_riding;
        (0..200).map(|_| shoot.walk(1.0, 1)[0]).min().unwrap() == -99
    };
    assert!(!ahead(|_| (), false) && !ahead(|options| options.leads_riding = false, true));
    assert!(
        ahead(|_| (), true)
            && ahead(|options| options.leads_motion = true, false)
            && ahead(|options| options.leads_facing = true, false)
    );
}

#[test]
fn a_level_smaller_than_the_view_is_centred() {
    let mut camera = Camera::default();
    camera.tick(&Subject::default(), Rect::new(0, 0, 100, 100), VIEW, Zoom::ONE);
    assert_eq!(camera.viewport(VIEW, 1.0).exact_origin(), (-250.0, -150.0));
}

const SPEEDS: [f64; 10] = [0.1, 0.25, 1.0 / 3.0, 0.5, 0.7, 1.0, 1.5, 2.37, 3.0, 7.75];
const VIEWS: [Size<Window>; 3] = [Size::new(320, 200), Size::new(321, 185), Size::new(77, 50)];
const MARKER: Color = Color::rgb(255, 0, 255);

fn square(side: u32) -> Art {
    Art::new(Bitmap::from_fn(Size::new(side, side), |_| MARKER))
}

fn camera_with(dead_zone: f64) -> Camera {
    let mut camera = Camera::default();
    camera.options.dead_zone = dead_zone;
    camera
}

#[test]
fn a_sprite_that_moves_left_at_one_and_a_half_keeps_its_place_in_classic_frames() {
    let level = Level::new(Size::new(60, 20), book::TILE, Tileset::new()).unwrap();
    for side in [8, 9] {
        let art = square(side);
        let mut renderer = ClassicRenderer::default();
        renderer.reserve_colors(&[MARKER]);
        let mut camera = Camera::default();
        let mut columns = Vec::new();
        for tick in 0..60 {
            let x = 450.0 - 1.5 * f64::from(tick);
            let mut subject = Subject::default();
            subject.middle = [x + f64::from(side) / 2.0, 20.0 + f64::from(side) / 2.0];
            camera.tick(&subject, level.bounds(), SCREEN.cast(), Zoom::ONE);
            let sprites = [Sprite::smooth(art.clone(), x, 20.0)];
            let viewport = camera.viewport(SCREEN.cast(), 1.0);
            renderer.compose(&Scene::new(&level, viewport).with_sprites(&sprites));
            columns.push(renderer.scan_out().row(20).iter().position(|&pixel| pixel == MARKER));
        }
        assert_eq!(columns[40..], [Some(103); 20], "a side of {side}");
    }
}

/// Moves a sprite diagonally, and returns where classic mode shows it once it takes the view along.
fn places_on_screen(
    level: &Level,
    mut camera: Camera,
    view: Size<Window>,
    velocity: [f64; 2],
    sprite_at: impl Fn(f64, f64) -> Sprite,
) -> Vec<Point<World>> {
    let mut x = 2000.3;
    let mut y = 2000.0;
    let mut places = Vec::new();
    let mut is_followed_across = false;
    let mut is_followed_down = false;
    while places.len() < 60 {
        x += velocity[0];
        y += velocity[1];
        let sprites = [sprite_at(x, y)];
        camera.tick(&Subject::of_sprite(&sprites[0]), LEVEL, view, Zoom::ONE);
        let stops = camera.stops();
        is_followed_across |= stops.left.or(stops.right).is_some();
        is_followed_down |= stops.top.or(stops.bottom).is_some();
        if is_followed_across && is_followed_down {
            let scene = Scene::new(level, camera.viewport(view, 1.0)).with_sprites(&sprites);
            places.push(sprites[0].position - scene.classic_origin());
        }
    }
    places
}

#[test]
fn a_followed_smooth_sprite_is_steady_at_any_speed_and_size_in_every_direction() {
    let level = modex::files::bundled_level();
    for view in VIEWS {
        for dead_zone in [0.0, 0.25, 0.33] {
            for speed in SPEEDS {
                for velocity in [[speed, speed], [speed, -speed], [-speed, speed], [-speed, -speed]]
                {
                    for side in [1, 8, 9] {
                        let art = square(side);
                        let smooth = |x, y| Sprite::smooth(art.clone(), x, y);
                        let camera = camera_with(dead_zone);
                        let places = places_on_screen(&level, camera, view, velocity, smooth);
                        assert_eq!(
                            places, [places[0]; 60],
                            "{view} {dead_zone} {velocity:?} {side}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_followed_sprite_on_whole_pixels_is_steady_even_if_it_rests_between_steps() {
    let level = modex::files::bundled_level();
    for view in VIEWS {
        for dead_zone in [0.0, 0.25, 0.33] {
            for speed in SPEEDS {
                for velocity in [[speed, speed], [-speed, -speed]] {
                    for side in [8, 9] {
                        let art = square(side);
                        let whole = |x: f64, y: f64| {
                            Sprite::new(art.clone(), Point::new(x as i32, y as i32))
                        };
                        let camera = camera_with(dead_zone);
                        let places = places_on_screen(&level, camera, view, velocity, whole);
                        assert_eq!(
                            places, [places[0]; 60],
                            "{view} {dead_zone} {velocity:?} {side}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_followed_sprite_is_steady_between_ticks_too() {
    let mut camera = camera_with(0.0);
    let view = VIEWS[0];
    camera.tick(&Subject::at(2000.0, 2000.0), LEVEL, view, Zoom::ONE);
    for tick in 1..50 {
        let x = 2000.0 - 1.5 * f64::from(tick);
        camera.tick(&Subject::at(x, 2000.0), LEVEL, view, Zoom::ONE);
        for progress in [0.0, 0.25, 0.5, 1.0] {
            let shown = (x + 1.5 * (1.0 - progress)).floor() as i32;
            assert_eq!(shown - camera.viewport(view, progress).origin().x, 160);
        }
    }
}

#[test]
fn the_classic_view_crosses_a_level_from_edge_to_edge_without_leaving_it_or_going_back() {
    let level = modex::files::bundled_level();
    let bounds = Rect::new(-30, 10, 500, 300);
    for view in VIEWS {
        let last = bounds.end() - view.corner().cast();
        for speed in SPEEDS {
            for side in [8, 9] {
                let art = square(side);
                let mut camera = Camera::default();
                let mut before = bounds.origin();
                for tick in 0..(550.0 / speed) as u32 {
                    let place = -40.0 + speed * f64::from(tick);
                    let sprites = [Sprite::smooth(art.clone(), place, place)];
                    camera.tick(&Subject::of_sprite(&sprites[0]), bounds, view, Zoom::ONE);
                    let scene = Scene::new(&level, camera.viewport(view, 1.0));
                    let origin = scene.with_sprites(&sprites).classic_origin();
                    assert_eq!(origin, origin.clamp(before, last), "{view} {speed} {side} {tick}");
                    before = origin;
                }
                assert_eq!(before, last);
            }
        }
    }
}

#[test]
fn a_small_level_stays_still_in_the_middle_of_the_classic_view() {
    let mut camera = Camera::default();
    for tick in 0..70 {
        let place = 1.5 * f64::from(tick);
        camera.tick(&Subject::at(place, place), Rect::new(0, 0, 101, 200), VIEWS[0], Zoom::ONE);
        assert_eq!(camera.viewport(VIEWS[0], 1.0).origin(), Point::new(-109, 0));
    }
}

#[test]
fn steadying_leaves_modern_frames_alone_and_survives_a_shake() {
    let mut camera = Camera::default();
    let view = VIEWS[0];
    let mut rng = Rng::with_seed(5);
    let mut x = 2000.0;
    let mut differences = 0;
    for _ in 0..300 {
        x += rng.f64() * 4.0 - 1.0;
        camera.tick(&Subject::at(x, 2000.0), LEVEL, view, Zoom::ONE);
        let viewport = camera.viewport(view, 1.0);
        let exact = viewport.exact_origin();
        let plain = Viewport::default().moved_by(exact.0, exact.1);
        assert_eq!(viewport.visible(view), plain.visible(view));
        assert_eq!(viewport.project(LEVEL), plain.project(LEVEL));
        assert_eq!(viewport.moved_by(3.0, -2.0).origin(), viewport.origin() + Point::new(3, -2));
        assert_eq!(viewport.clamped(LEVEL, view), viewport);
        differences += u32::from(viewport.origin() != plain.origin());
    }
    assert!(differences > 0);
}

#[test]
fn a_subject_that_is_nowhere_does_not_panic() {
    let level = modex::files::bundled_level();
    let huge = Rect::from_edges(i32::MIN, i32::MIN, i32::MAX, i32::MAX);
    for bounds in [LEVEL, huge, Rect::default()] {
        let mut camera = Camera::default();
        for place in [0.0, f64::NAN, f64::INFINITY, -1e300, 1e18, 5.0] {
            camera.tick(&Subject::at(place, place), bounds, VIEW, Zoom::ONE);
            let sprites = [Sprite::smooth(square(9), place, place)];
            let scene = Scene::new(&level, camera.viewport(VIEW, 0.5)).with_sprites(&sprites);
            ClassicRenderer::default().compose(&scene);
        }
    }
}

#[test]
fn the_dead_zone_is_where_the_subject_moves_freely() {
    let zone = CameraOptions::default().dead_zone_in(Rect::<World>::new(100, 50, 600, 400));
    assert_eq!(zone, Rect::new(301, 184, 198, 132));
    let centred = camera_with(0.0).options.dead_zone_in(Rect::<World>::new(0, 0, 600, 400));
    assert_eq!(centred, Rect::new(300, 200, 1, 1));
}

#[test]
fn a_subject_is_made_from_a_box_or_a_sprite() {
    let mut sprite = Sprite::smooth(square(9), 10.25, 20.0);
    sprite.mirrored = true;
    let subject = Subject::of_sprite(&sprite).with_velocity(1.0, 2.0).with_looking(1);
    assert_eq!(subject.middle, [14.75, 24.5]);
    assert_eq!(subject.velocity, [1.0, 2.0]);
    assert_eq!([subject.facing, subject.looking], [-1, 1]);
    assert_eq!(Subject::of_box(sprite.bounds()).middle, [14.5, 24.5]);
}

#[test]
fn the_sprite_of_a_followed_body_keeps_its_place_on_the_classic_screen() {
    let view = SCREEN.cast();
    for speed in [-384, -100, 77, 384] {
        let mut body = Body::new(Rect::new(2000, 2000, 8, 12));
        body.velocity.x = speed;
        let mut camera = Camera::default();
        let mut places = Vec::new();
        for _ in 0..600 {
            body.area = body.area + body.velocity;
            camera.tick(&Subject::of_body(&body), LEVEL, view, Zoom::ONE);
            places.push(body.position().x - camera.viewport(view, 1.0).origin().x);
        }
        // By then it has crossed the dead zone.
        let followed = &places[300..];
        assert!(followed.iter().all(|&place| place == followed[0]), "{speed}: {followed:?}");
        assert_eq!(followed[0] < 156, speed < 0);
    }
}

#[test]
fn a_camera_that_snaps_keeps_to_whole_window_pixels_inside_the_level_except_in_a_zoom() {
    let mut exact = Shoot::new(|_| ());
    let mut snapping = Shoot::new(|options| options.snaps = true);
    let mut snapped_ticks = Vec::new();
    for tick in 0..400 {
        let [exact, snapped] = [&mut exact, &mut snapping].map(|shoot| {
            shoot.zoom = 1.37;
            shoot.walk(5.3, 1);
            shoot.camera.viewport(VIEW, 0.5)
        });
        assert!(!exact.is_snapped());
        let left = snapped.exact_origin().0;
        assert!((left - exact.exact_origin().0).abs() * 1.37 < 1.0, "tick {tick}");
        assert!(left + 600.0 / snapped.zoom().factor() <= 4000.0 + 1e-6, "tick {tick}");
        snapped_ticks.push(snapped.is_snapped());
    }
    assert!(!snapped_ticks[0] && snapped_ticks[200..] == [true; 200]);
}
