//! The levels and the sprites of the benchmark's scenes. They are seeded noise, which has no flat
//! areas for a blitter to skip.

use fastrand::Rng;

use crate::geom::{Point, Size, World};
use crate::level::{Depth, Frame, Level, Tile, Tileset, book};
use crate::raster::{Art, Atlas, Bitmap, Color, IndexedImage, Layout, Palette};

pub(super) const SEED: u64 = 1994;
/// An animated tile shows each of its frames for this long.
pub(super) const ANIMATION_STEP_MS: u32 = 16;
/// So many different pictures are shared among a scene's sprites.
const SPRITE_PICTURES: usize = 16;
/// The share of the classic level's cells that have a foreground tile.
const FOREGROUND_PERCENT: u32 = 15;
const MODERN_TILE: Size<World> = Size::new(20, 20);
const MODERN_TILES: u32 = 256;
/// The share of its square that a disc covers.
const DISC_COVERAGE: f64 = 0.6;
const WITHIN_LIMITS: &str = "the scenes are within every limit";

/// A level of the largest size that the 1994 engine loads, which classic mode follows.
pub(super) fn classic_level() -> Level {
    let mut rng = Rng::with_seed(SEED);
    let mut palette = palette();
    let mut tileset = opaque_tiles(&mut rng, book::TILE, book::FIRST_FOREGROUND, &palette);
    palette[0] = palette[0].with_alpha(0);
    let sheet =
        IndexedImage::new(discs(&mut rng, book::TILE.width, book::FOREGROUND_TILES), palette);
    let atlas = Atlas::new(sheet, Layout::packed(book::TILE.cast()));
    tileset.add_atlas("front", book::FIRST_FOREGROUND, atlas, Point::ZERO).expect(WITHIN_LIMITS);

    let mut level = Level::new(book::LARGEST_LEVEL, book::TILE, tileset).expect(WITHIN_LIMITS);
    let back = |_| Tile::new(rng.u32(..book::BACKGROUND_TILES));
    level.add_tiles("back", Depth::Behind, back).expect(WITHIN_LIMITS);
    let front = |_| {
        if rng.u32(..100) < FOREGROUND_PERCENT {
            Tile::new(book::FIRST_FOREGROUND + rng.u32(..book::FOREGROUND_TILES))
        } else {
            Tile::EMPTY
        }
    };
    level.add_tiles("front", Depth::Front, front).expect(WITHIN_LIMITS);
    level
}

/// A level of one opaque layer, `side` cells wide and high.
pub(super) fn modern_level(side: u32, is_animated: bool) -> Level {
    let mut rng = Rng::with_seed(SEED);
    let mut tileset = opaque_tiles(&mut rng, MODERN_TILE, MODERN_TILES, &palette());
    if is_animated {
        for number in 0..MODERN_TILES {
            let tiles = [number, (number + 1) % MODERN_TILES].map(Tile::new);
            tileset.set_animation(
                tiles[0],
                &tiles.map(|tile| Frame { tile, milliseconds: ANIMATION_STEP_MS }),
            );
        }
    }
    let mut level = Level::new(Size::new(side, side), MODERN_TILE, tileset).expect(WITHIN_LIMITS);
    let back = |_| Tile::new(rng.u32(..MODERN_TILES));
    level.add_tiles("back", Depth::Behind, back).expect(WITHIN_LIMITS);
    level
}

/// The art of `count` sprites, each `side` pixels wide and high.
pub(super) fn sprites(count: usize, side: u32) -> impl Iterator<Item = Art> {
    let mut rng = Rng::with_seed(SEED + 1);
    let palette = palette();
    let mut pictures = Vec::new();
    for _ in 0..SPRITE_PICTURES {
        pictures.push(Art::keyed(discs(&mut rng, side, 1).view(), &palette));
    }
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

/// A column of `count` squares, each with a disc of noise on colour 0.
fn discs(rng: &mut Rng, side: u32, count: u32) -> Bitmap<u8> {
    let radius_squared = DISC_COVERAGE * f64::from(side * side) / std::f64::consts::PI;
    let from_middle = |at: i32| f64::from(at as u32 % side) + 0.5 - f64::from(side) / 2.0;
    let pixel = |at: Point| {
        let distance_squared = from_middle(at.x).powi(2) + from_middle(at.y).powi(2);
        if distance_squared < radius_squared { rng.u8(1..) } else { 0 }
    };
    Bitmap::from_fn(Size::new(side, side * count), pixel)
}
