//! Seeded levels and sprites, in which nearly every pixel differs from its neighbours.

use fastrand::Rng;
use modex::geom::{Grid, Point, Size};
use modex::level::{Attributes, Depth, Level, Tile, Tileset, book};
use modex::raster::{Art, Bitmap, Color, Palette};
use modex::scene::Sprite;

/// A level in the 1994 format, with front tiles in about one cell of five.
pub fn random_level(rng: &mut Rng, size: Size<Grid>) -> Level {
    let palette = Palette::from_fn(|_| Color::rgb(rng.u8(..), rng.u8(..), rng.u8(..)));
    let mut tileset = Tileset::new(book::TILE, palette.clone()).unwrap();
    for number in 0..book::FIRST_FOREGROUND + book::FOREGROUND_TILES {
        let pixels = noise(rng, book::TILE.cast());
        let art = if number < book::FIRST_FOREGROUND { Art::opaque } else { Art::keyed };
        tileset.add(art(pixels.view(), &palette), Attributes::default()).unwrap();
    }
    let mut level = Level::new(size, tileset).unwrap();
    level.add_layer(Depth::Behind, |_| Tile::new(rng.u32(..256))).unwrap();
    level.add_layer(Depth::Front, |_| Tile::new(book::FIRST_FOREGROUND + rng.u32(..140))).unwrap();
    level
}

pub fn random_sprites(rng: &mut Rng, level: &Level, count: usize) -> Vec<Sprite> {
    let sprite = |_| {
        let size = Size::new(rng.u32(1..50), rng.u32(1..50));
        let art = Art::keyed(noise(rng, size).view(), level.tileset().palette());
        let mut sprite = Sprite::new(art, Point::new(rng.i32(-20..400), rng.i32(-20..260)));
        sprite.mirrored = rng.bool();
        sprite
    };
    (0..count).map(sprite).collect()
}

fn noise(rng: &mut Rng, size: Size) -> Bitmap<u8> {
    Bitmap::from_fn(size, |_| if rng.u8(..3) == 0 { 0 } else { rng.u8(..) })
}
