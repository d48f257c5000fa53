//! The standard scenes: seeded art, a view that bounces around the level, and moving sprites.

use fastrand::Rng;
use modex::classic::SCREEN;
use modex::geom::{Point, Size, World};
use modex::level::{Depth, Level, Tile, Tileset, book};
use modex::raster::{Art, Atlas, Bitmap, Color, IndexedImage, Layout, Palette};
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
        let palette = palette(&mut rng);
        let mut tileset = opaque_tiles(&mut rng, book::TILE, book::FIRST_FOREGROUND, &palette);
        let mut keyed = palette.clone();
        keyed[0] = keyed[0].with_alpha(0);
        let sheet =
            IndexedImage::new(blobs(&mut rng, book::TILE.width, book::FOREGROUND_TILES), keyed);
        let atlas = Atlas::new(sheet, Layout::packed(book::TILE.cast()));
        tileset
            .add_atlas("front", book::FIRST_FOREGROUND, atlas, Point::ZERO)
            .expect(WITHIN_LIMITS);
        let mut level = Level::new(book::LARGEST_LEVEL, book::TILE, tileset).expect(WITHIN_LIMITS);
        level
            .add_tiles("back", Depth::Behind, |_| Tile::new(rng.u32(..book::BACKGROUND_TILES)))
            .expect(WITHIN_LIMITS);
        let front = |_| match rng.u32(..100) {
            ..15 => Tile::new(book::FIRST_FOREGROUND + rng.u32(..book::FOREGROUND_TILES)),
            _ => Tile::EMPTY,
        };
        level.add_tiles("front", Depth::Front, front).expect(WITHIN_LIMITS);
        Self {
            sprites_stay_in_view: true,
            ..Self::new(&mut rng, level, SCREEN.cast(), 1.0, 32, 32)
        }
    }

    pub fn modern(output: Size, zoom: f64) -> Self {
        let mut rng = Rng::with_seed(SEED);
        let (tile, palette) = (Size::new(20, 20), palette(&mut rng));
        let tileset = opaque_tiles(&mut rng, tile, 256, &palette);
        let mut level = Level::new(Size::new(100, 100), tile, tileset).expect(WITHIN_LIMITS);
        level.add_tiles("back", Depth::Behind, |_| Tile::new(rng.u32(..256))).expect(WITHIN_LIMITS);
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
        let (_, palette) = level.tileset().indices(Tile::new(0)).expect("the tiles have a palette");
        let sprite = |_| Sprite::new(Art::keyed(blobs(rng, side, 1).view(), palette), Point::ZERO);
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

fn palette(rng: &mut Rng) -> Palette {
    Palette::from_fn(|_| Color::rgb(rng.u8(..), rng.u8(..), rng.u8(..)))
}

fn opaque_tiles(rng: &mut Rng, size: Size<World>, count: u32, palette: &Palette) -> Tileset {
    let noise = Bitmap::from_fn(Size::new(size.width, size.height * count), |_| rng.u8(..));
    let atlas = Atlas::new(IndexedImage::new(noise, palette.clone()), Layout::packed(size.cast()));
    let mut tileset = Tileset::new();
    tileset.add_atlas("back", 0, atlas, Point::ZERO).expect(WITHIN_LIMITS);
    tileset
}

/// A column of discs of noise, each covering 60% of its square.
fn blobs(rng: &mut Rng, side: u32, count: u32) -> Bitmap<u8> {
    let radius_squared = 0.6 * f64::from(side * side) / std::f64::consts::PI;
    let from_middle = |at: i32| (f64::from(at as u32 % side) + 0.5 - f64::from(side) / 2.0).powi(2);
    let pixel = |at: Point| {
        if from_middle(at.x) + from_middle(at.y) < radius_squared { rng.u8(1..) } else { 0 }
    };
    Bitmap::from_fn(Size::new(side, side * count), pixel)
}
