//! A scene of the benchmark in motion: where the view and the sprites are in any frame.

use std::time::Duration;

use fastrand::Rng;

use super::art;
use super::scenes::BenchScene;
use crate::geom::{Point, Size, World};
use crate::level::Level;
use crate::scene::{Scene, Sprite, Viewport, Zoom};
use crate::screen::Mode;

/// Sprites keep within this many pixels of the top left, so that scenes on larger levels differ
/// only in the level's size.
const SPRITES_ROAM: Point<World> = Point::new(2000, 2000);
/// A sprite starts up to this many pixels along its path, each way.
const FARTHEST_START: i32 = 10_000;
/// A sprite moves by up to this many pixels a frame, each way.
const FASTEST_SPRITE: i32 = 3;
/// A zooming camera closes in by this share of its zoom in a frame, for so many frames, and backs out.
const ZOOM_STEP: f64 = 0.001;
const ZOOM_FRAMES: i32 = 100;

/// A scene's level, view and sprites, which can be moved to any frame. Clones share the level and
/// the art, so each contender can keep one of its own.
#[derive(Clone)]
pub struct Stage {
    setup: BenchScene,
    level: Level,
    /// How much of the level is in view.
    view: Size<World>,
    /// The level's pixel at the top left of the view.
    camera: Point<World>,
    zoom: Zoom,
    /// The time of the level's animations.
    time: Duration,
    sprites: Vec<Sprite>,
    /// There is one path for each of the sprites.
    paths: Vec<Path>,
}

impl Stage {
    /// Sets the scene on the user's `own_level` if there is one, and else on a generated level.
    pub fn new(setup: &BenchScene, own_level: Option<&Level>) -> Self {
        let level = match own_level {
            Some(level) => level.clone(),
            None if setup.mode == Mode::Classic => art::classic_level(),
            None => art::modern_level(setup.level_side, setup.is_animated),
        };
        let sprite_side = match setup.mode {
            Mode::Classic => 32,
            Mode::Modern => 20,
        };
        let mut rng = Rng::with_seed(art::SEED);
        let mut sprites = Vec::new();
        let mut paths = Vec::new();
        for art in art::sprites(setup.sprites, sprite_side) {
            sprites.push(Sprite::new(art, Point::ZERO));
            paths.push(Path::random(&mut rng));
        }
        let in_view = |length: u32| (f64::from(length) / setup.zoom.factor()).round() as u32;
        let view = Size::new(in_view(setup.output.width), in_view(setup.output.height));
        Self {
            setup: setup.clone(),
            level,
            view,
            camera: Point::ZERO,
            zoom: setup.zoom,
            time: Duration::ZERO,
            sprites,
            paths,
        }
    }

    /// How the scene is to be drawn.
    pub fn setup(&self) -> &BenchScene {
        &self.setup
    }

    /// Moves the view and the sprites to where they are in `frame`.
    pub fn go_to(&mut self, frame: u32) {
        let level_corner = self.level.bounds().size().corner();
        let camera_path = Path { start: Point::ZERO, speed: self.setup.camera_speed };
        self.camera = camera_path.position(frame, level_corner - self.view.corner());
        if self.setup.is_zooming {
            let growth = ZOOM_STEP * f64::from(bounce(frame.into(), ZOOM_FRAMES));
            self.zoom = Zoom::saturating(self.setup.zoom.factor() * (1.0 + growth));
        }
        if self.setup.is_animated {
            self.time = Duration::from_millis(art::ANIMATION_STEP_MS.into()) * frame;
        }

        // Classic sprites stay in view, and modern ones roam the level.
        let is_classic = self.setup.mode == Mode::Classic;
        let origin = if is_classic { self.camera } else { Point::ZERO };
        let extent = if is_classic {
            self.view.corner()
        } else {
            level_corner.clamp(Point::ZERO, SPRITES_ROAM)
        };
        for (sprite, path) in self.sprites.iter_mut().zip(&self.paths) {
            let room = extent - sprite.bounds().size().corner();
            sprite.position = origin + path.position(frame, room);
        }
    }

    /// What to draw in the frame that the stage is at. Its view is [snapped](Viewport::snapped).
    pub fn scene(&self) -> Scene<'_> {
        let viewport = Viewport::at(self.camera).with_zoom(self.zoom).snapped();
        let mut scene = Scene::new(&self.level, viewport).with_sprites(&self.sprites);
        scene.time = self.time;
        scene
    }
}

/// A steady motion that bounces off the edges of its room.
#[derive(Clone, Copy)]
struct Path {
    start: Point<World>,
    /// The speed is in pixels a frame.
    speed: Point<World>,
}

impl Path {
    fn random(rng: &mut Rng) -> Self {
        let start = Point::new(rng.i32(1..=FARTHEST_START), rng.i32(1..=FARTHEST_START));
        let speed = Point::new(rng.i32(1..=FASTEST_SPRITE), rng.i32(1..=FASTEST_SPRITE));
        Self { start, speed }
    }

    /// Where the path is in `frame`, between zero and `room`.
    fn position(&self, frame: u32, room: Point<World>) -> Point<World> {
        let x = i64::from(self.start.x) + i64::from(self.speed.x) * i64::from(frame);
        let y = i64::from(self.start.y) + i64::from(self.speed.y) * i64::from(frame);
        Point::new(bounce(x, room.x), bounce(y, room.y))
    }
}

/// Where `distance` ends up, going to and fro in `room`. With no room it stays in the middle.
fn bounce(distance: i64, room: i32) -> i32 {
    if room <= 0 {
        return room / 2;
    }
    let along_round_trip = (distance % (2 * i64::from(room))) as i32;
    room - (along_round_trip - room).abs()
}
