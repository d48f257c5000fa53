//! Seeded noise for the scenes: it has no flat areas for a blitter to skip.

use fastrand::Rng;

use crate::geom::{Point, Size, World};
use crate::level::{Depth, Level, Tile, Tileset, book};
use crate::raster::{Art, Atlas, Bitmap, Color, IndexedImage, Layout, Palette};

pub(super) const SEED: u64 = 1994;
const SPRITE_PICTURES: usize = 16;
const WITHIN_LIMITS: &str = "the scenes are within every limit";

/// The largest that the 1994 programs load, with a foreground in 15% of its cells.
pub(super) fn classic_level() -> Level {
    let (mut rng, mut palette) = (Rng::with_seed(SEED), palette());
    let mut tileset = opaque_tiles(&mut rng, book::TILE, book::FIRST_FOREGROUND, &palette);
    palette[0] = palette[0].with_alpha(0);
    let sheet =
        IndexedImage::new(blobs(&mut rng, book::TILE.width, book::FOREGROUND_TILES), palette);
    let atlas = Atlas::new(sheet, Layout::packed(book::TILE.cast()));
    tileset.add_atlas("front", book::FIRST_FOREGROUND, atlas, Point::ZERO).expect(WITHIN_LIMITS);
    let mut level = Level::new(book::LARGEST_LEVEL, book::TILE, tileset).expect(WITHIN_LIMITS);
    level
        .add_tiles("back", Depth::Behind, |_| Tile::new(rng.u32(..book::BACKGROUND_TILES)))
        .expect(WITHIN_LIMITS);
    let front = |_| match rng.u32(..100) {
        ..15 => Tile::new(book::FIRST_FOREGROUND + rng.u32(..book::FOREGROUND_TILES)),
        _ => Tile::EMPTY,
    };
    level.add_tiles("front", Depth::Front, front).expect(WITHIN_LIMITS);
    level
}

/// A square of 256 tiles of 20x20.
pub(super) fn modern_level(side: u32) -> Level {
    let (mut rng, tile) = (Rng::with_seed(SEED), Size::new(20, 20));
    let tileset = opaque_tiles(&mut rng, tile, 256, &palette());
    let mut level = Level::new(Size::new(side, side), tile, tileset).expect(WITHIN_LIMITS);
    level.add_tiles("back", Depth::Behind, |_| Tile::new(rng.u32(..256))).expect(WITHIN_LIMITS);
    level
}

pub(super) fn sprites(count: usize, side: u32) -> impl Iterator<Item = Art> {
    let (mut rng, palette) = (Rng::with_seed(SEED + 1), palette());
    let pictures: [Art; SPRITE_PICTURES] =
        std::array::from_fn(|_| Art::keyed(blobs(&mut rng, side, 1).view(), &palette));
    pictures.into_iter().cycle().take(count)
}

fn palette() -> Palette {
    let mut rng = Rng::with_seed(SEED + 2);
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
