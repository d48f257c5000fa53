//! How the camera follows.

use modex::geom::{Rect, Size, Window, World};
use modex::scene::{Camera, CameraOptions, Hold, Subject, Zoom};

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
            (self.subject.middle[0], self.subject.velocity[0]) =
                (self.subject.middle[0] + speed, speed);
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
    assert_eq!((shoot.walk(1.0, 40), shoot.camera.holds()), ([80, 0], [None; 2]));
    assert_eq!((shoot.walk(1.0, 40), shoot.camera.holds()[0]), ([99, 0], Some(Hold::DeadZone(1))));
    assert_eq!(
        (shoot.walk(-2.0, 1035), shoot.camera.holds()[0]),
        ([-280, 0], Some(Hold::Level(-1)))
    );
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
        (shoot.subject.facing, shoot.subject.is_riding) = (1, is_riding);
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
