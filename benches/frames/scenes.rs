//! The standard scenes: seeded art, a view that bounces around the level, and moving sprites.

use fastrand::Rng;
use modex::classic::SCREEN;
use modex::geom::{Point, Size, World};
use modex::level::{Attributes, Depth, Level, Tile, Tileset, book};
use modex::raster::{Art, Bitmap, Color, Palette};
use modex::scene::{Scene, Sprite, Viewport, Zoom};

const SEED: u64 = 1994;
/// Level pixels a frame.
const VIEW_SPEED: Point<World> = Point::new(3, 1);
const WITHIN_LIMITS: &str = "the scenes are within every limit";

pub struct Stage {
    level: Level,
    /// The level pixels that are in view.
    view: Size<World>,
    zoom: Zoom,
    sprites: Vec<Sprite>,
    /// Each sprite's start and speed.
    paths: Vec<(Point<World>, Point<World>)>,
    /// Whether sprites move about the view rather than the level.
    sprites_stay_in_view: bool,
    frame: i32,
}

impl Stage {
    pub fn classic() -> Self {
        let mut rng = Rng::with_seed(SEED);
        let mut tileset = opaque_tiles(&mut rng, book::TILE, book::FIRST_FOREGROUND);
        for _ in 0..book::FOREGROUND_TILES {
            let art = blob(&mut rng, book::TILE.width, tileset.palette());
            tileset.add(art, Attributes::default()).expect(WITHIN_LIMITS);
        }
        let mut level = Level::new(book::LARGEST_LEVEL, tileset).expect(WITHIN_LIMITS);
        level
            .add_layer(Depth::Behind, |_| Tile::new(rng.u32(..book::BACKGROUND_TILES)))
            .expect(WITHIN_LIMITS);
        let front = |_| match rng.u32(..100) {
            ..15 => Tile::new(book::FIRST_FOREGROUND + rng.u32(..book::FOREGROUND_TILES)),
            _ => Tile::EMPTY,
        };
        level.add_layer(Depth::Front, front).expect(WITHIN_LIMITS);
        Self {
            sprites_stay_in_view: true,
            ..Self::new(&mut rng, level, SCREEN.cast(), 1.0, 32, 32)
        }
    }

    pub fn modern(output: Size, zoom: f64) -> Self {
        let mut rng = Rng::with_seed(SEED);
        let tileset = opaque_tiles(&mut rng, Size::new(20, 20), 256);
        let mut level = Level::new(Size::new(100, 100), tileset).expect(WITHIN_LIMITS);
        level.add_layer(Depth::Behind, |_| Tile::new(rng.u32(..256))).expect(WITHIN_LIMITS);
        Self::new(&mut rng, level, output, zoom, 200, 20)
    }

    fn new(
        rng: &mut Rng,
        level: Level,
        output: Size,
        zoom: f64,
        sprites: usize,
        side: u32,
    ) -> Self {
        let in_view = |length: u32| (f64::from(length) / zoom).round() as u32;
        let sprite = |_| Sprite::new(blob(rng, side, level.tileset().palette()), Point::ZERO);
        let sprites: Vec<_> = (0..sprites).map(sprite).collect();
        let mut point = |most: i32| Point::new(rng.i32(1..=most), rng.i32(1..=most));
        Self {
            paths: sprites.iter().map(|_| (point(10_000), point(3))).collect(),
            sprites,
            level,
            view: Size::new(in_view(output.width), in_view(output.height)),
            zoom: Zoom::saturating(zoom),
            sprites_stay_in_view: false,
            frame: 0,
        }
    }

    pub fn next_frame(&mut self) -> Scene<'_> {
        self.frame += 1;
        let frame = self.frame;
        let travel = |start: Point<World>, speed: Point<World>, room: Point<World>| {
            Point::new(
                bounce(start.x + speed.x * frame, room.x),
                bounce(start.y + speed.y * frame, room.y),
            )
        };
        let whole = self.level.bounds().size();
        let camera = travel(Point::ZERO, VIEW_SPEED, whole.corner() - self.view.corner());
        let (origin, area) =
            if self.sprites_stay_in_view { (camera, self.view) } else { (Point::ZERO, whole) };
        for (sprite, &(start, speed)) in self.sprites.iter_mut().zip(&self.paths) {
            sprite.position =
                origin + travel(start, speed, area.corner() - sprite.bounds().size().corner());
        }
        Scene::new(&self.level, Viewport::at(camera).with_zoom(self.zoom))
            .with_sprites(&self.sprites)
    }
}

/// Where `distance` ends up, going to and fro in `room`. With no room it stays in the middle.
fn bounce(distance: i32, room: i32) -> i32 {
    if room <= 0 { room / 2 } else { room - (distance % (2 * room) - room).abs() }
}

fn opaque_tiles(rng: &mut Rng, size: Size<World>, count: u32) -> Tileset {
    let palette = Palette::from_fn(|_| Color::rgb(rng.u8(..), rng.u8(..), rng.u8(..)));
    let mut tileset = Tileset::new(size, palette.clone()).expect(WITHIN_LIMITS);
    for _ in 0..count {
        let art = Art::opaque(Bitmap::from_fn(size.cast(), |_| rng.u8(..)).view(), &palette);
        tileset.add(art, Attributes::default()).expect(WITHIN_LIMITS);
    }
    tileset
}

/// A disc of noise that covers 60% of its square.
fn blob(rng: &mut Rng, side: u32, palette: &Palette) -> Art {
    let radius_squared = 0.6 * f64::from(side * side) / std::f64::consts::PI;
    let from_middle = |at: i32| (f64::from(at) + 0.5 - f64::from(side) / 2.0).powi(2);
    let pixel = |at: Point| {
        if from_middle(at.x) + from_middle(at.y) < radius_squared { rng.u8(1..) } else { 0 }
    };
    Art::keyed(Bitmap::from_fn(Size::new(side, side), pixel).view(), palette)
}
