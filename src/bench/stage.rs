//! A scene in motion: where the view and the sprites are in any frame.

use fastrand::Rng;

use super::art;
use super::scenes::{Motion, Setup};
use crate::geom::{Point, Size, World};
use crate::level::Level;
use crate::scene::{Scene, Sprite, Viewport};
use crate::screen::Mode;

/// Sprites keep to so much of a larger level, so that only its size differs.
const SPRITES_ROAM: Point<World> = Point::new(2000, 2000);

/// Clones share their level and art.
#[derive(Clone)]
pub struct Stage {
    pub setup: Setup,
    level: Level,
    /// The level pixels that are in view, and the first of them.
    view: Size<World>,
    camera: Point<World>,
    sprites: Vec<Sprite>,
    /// Each sprite's start and speed.
    paths: Vec<[Point<World>; 2]>,
}

impl Stage {
    /// On the user's `own` level, if there is one.
    pub(super) fn new(setup: &Setup, own: Option<&Level>) -> Self {
        let (level, sprite_side) = match setup.mode {
            Mode::Classic => (own.cloned().unwrap_or_else(art::classic_level), 32),
            Mode::Modern => {
                (own.cloned().unwrap_or_else(|| art::modern_level(setup.level_side)), 20)
            }
        };
        let in_view = |length: u32| (f64::from(length) / setup.zoom.factor()).round() as u32;
        let mut rng = Rng::with_seed(art::SEED);
        let mut point = |most: i32| Point::new(rng.i32(1..=most), rng.i32(1..=most));
        Self {
            setup: setup.clone(),
            level,
            view: Size::new(in_view(setup.output.width), in_view(setup.output.height)),
            camera: Point::ZERO,
            sprites: art::sprites(setup.sprites, sprite_side)
                .map(|art| Sprite::new(art, Point::ZERO))
                .collect(),
            paths: (0..setup.sprites).map(|_| [point(10_000), point(3)]).collect(),
        }
    }

    pub fn go_to(&mut self, frame: u32) {
        let travel = |[start, speed]: [Point<World>; 2], room: Point<World>| {
            let along =
                |start: i32, speed: i32| i64::from(start) + i64::from(speed) * i64::from(frame);
            Point::new(
                bounce(along(start.x, speed.x), room.x),
                bounce(along(start.y, speed.y), room.y),
            )
        };
        let whole = self.level.bounds().size().corner();
        let (x, y) = match self.setup.motion {
            Motion::Still => (0, 0),
            Motion::Slow => (1, 0),
            Motion::Usual => (3, 1),
            Motion::Fast => (16, 0),
            Motion::Diagonal => (8, 8),
            Motion::Jumping => (997, 613),
        };
        self.camera = travel([Point::ZERO, Point::new(x, y)], whole - self.view.corner());
        let (origin, area) = match self.setup.mode {
            Mode::Classic => (self.camera, self.view.corner()),
            Mode::Modern => (Point::ZERO, whole.clamp(Point::ZERO, SPRITES_ROAM)),
        };
        for (sprite, &path) in self.sprites.iter_mut().zip(&self.paths) {
            sprite.position = origin + travel(path, area - sprite.bounds().size().corner());
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene::new(&self.level, Viewport::at(self.camera).with_zoom(self.setup.zoom))
            .with_sprites(&self.sprites)
    }
}

/// Where `distance` ends up, going to and fro in `room`. With no room it stays in the middle.
fn bounce(distance: i64, room: i32) -> i32 {
    if room <= 0 {
        room / 2
    } else {
        room - ((distance % (2 * i64::from(room))) as i32 - room).abs()
    }
}
