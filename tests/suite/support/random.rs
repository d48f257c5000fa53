//! Seeded levels and sprites, in which nearly every pixel differs from its neighbours.

use fastrand::Rng;
use modex::geom::{Grid, Point, Size};
use modex::level::{
    Content, Depth, Frame, Layer, LayerStyle, Level, Parallax, Picture, Tile, Tileset, book,
};
use modex::raster::{Art, Atlas, Bitmap, Color, Flip, IndexedImage, Layout, Palette};
use modex::scene::Sprite;

/// A level in the 1994 format, with front tiles in about one cell of five.
pub fn random_level(rng: &mut Rng, size: Size<Grid>) -> Level {
    let mut palette = Palette::from_fn(|_| Color::rgb(rng.u8(..), rng.u8(..), rng.u8(..)));
    let mut tileset = Tileset::new();
    for (first, count) in
        [(0, book::FIRST_FOREGROUND), (book::FIRST_FOREGROUND, book::FOREGROUND_TILES)]
    {
        let indices = Bitmap::from_fn(Size::new(16, 16 * count), |_| {
            if rng.u8(..3) == 0 { 0 } else { rng.u8(..) }
        });
        let atlas = Atlas::new(
            IndexedImage::new(indices, palette.clone()),
            Layout::packed(book::TILE.cast()),
        );
        tileset.add_atlas("", first, atlas, Point::ZERO).unwrap();
        palette[0] = palette[0].with_alpha(0);
    }
    let mut level = Level::new(size, book::TILE, tileset).unwrap();
    level.add_tiles("", Depth::Behind, |_| Tile::new(rng.u32(..256))).unwrap();
    level
        .add_tiles("", Depth::Front, |_| Tile::new(book::FIRST_FOREGROUND + rng.u32(..140)))
        .unwrap();
    level
}

/// A level with all that the model has: odd sizes, flips, offsets, blends, parallax and animation.
pub fn random_rich_level(rng: &mut Rng, size: Size<Grid>) -> Level {
    let cell = Size::new(rng.u32(7..40), rng.u32(7..40));
    let mut tileset = Tileset::new();
    let sheet = Atlas::new(
        noise(rng, Size::new(cell.width * 20, cell.height), &[255]),
        Layout::packed(cell),
    );
    tileset.add_atlas("", 0, sheet, Point::ZERO).unwrap();
    let offset = Point::new(rng.i32(-9..9), rng.i32(-9..9));
    let arts = (0..10).map(|id| (id, random_art(rng)));
    tileset.add_collection("", 20, arts, offset).unwrap();
    for number in [3, 21] {
        let frames = [4, 22, 5].map(|shown| Frame { tile: Tile::new(shown), milliseconds: 70 });
        tileset.set_animation(Tile::new(number), &frames);
    }
    let mut level = Level::new(size, cell.cast(), tileset).unwrap();
    level.settings.draws_leftward = rng.bool();
    level.settings.draws_upward = rng.bool();
    for (place, numbers) in [30, 0, 100, 200, 100].into_iter().enumerate() {
        let depth = if place < 3 { Depth::Behind } else { Depth::Front };
        if numbers == 0 {
            let mut picture = Picture::new(random_art(rng));
            picture.repeats_across = rng.bool();
            picture.repeats_down = rng.bool();
            level
                .add_layer(Layer::new("", LayerStyle::at(depth), Content::Picture(picture)))
                .unwrap();
        } else {
            let flips: Vec<_> = Flip::all().collect();
            level
                .add_tiles("", depth, |_| {
                    Tile::new(rng.u32(..numbers))
                        .with_flip(flips[rng.usize(..16).saturating_sub(8)])
                })
                .unwrap();
        }
        let style = level.style_mut(place).unwrap();
        match rng.u8(..5) {
            0 => style.tint = Color::rgba(255, rng.u8(..), 200, rng.u8(..)),
            1 => style.offset = Point::new(rng.i32(-30..30), rng.i32(-30..30)),
            2 | 3 => style.parallax = Parallax { across: rng.f64() * 1.5, down: 0.5 },
            _ => {}
        }
    }
    level
}

/// Opaque tiles that fill their cells, but for a rare hole or flip, with a few blended ones on top.
pub fn random_plain_level(rng: &mut Rng, size: Size<Grid>) -> Level {
    let side = rng.choice([7, 20, 32]).unwrap();
    let mut tileset = Tileset::new();
    for (first, alphas) in [(0, &[255][..]), (200, &[0, 90, 255])] {
        let sheet = Atlas::new(
            noise(rng, Size::new(side * 20, side), alphas),
            Layout::packed(Size::new(side, side)),
        );
        tileset.add_atlas("", first, sheet, Point::ZERO).unwrap();
    }
    let mut level = Level::new(size, Size::new(side, side), tileset).unwrap();
    let ground = |_| match rng.u8(..) {
        0 => Tile::EMPTY,
        1 => Tile::new(3).with_flip(Flip::VERTICAL),
        any => Tile::new(u32::from(any % 20)),
    };
    level.add_tiles("", Depth::Behind, ground).unwrap();
    for depth in [Depth::Behind, Depth::Front] {
        level
            .add_tiles("", depth, |_| {
                Tile::new(200 + rng.u32(..200))
                    .with_flip(rng.choice([Flip::NONE, Flip::DIAGONAL]).unwrap())
            })
            .unwrap();
    }
    level
}

pub fn random_sprites(rng: &mut Rng, count: usize) -> Vec<Sprite> {
    let sprite = |_| {
        let mut sprite =
            Sprite::new(random_art(rng), Point::new(rng.i32(-20..400), rng.i32(-20..260)));
        sprite.mirrored = rng.bool();
        sprite
    };
    (0..count).map(sprite).collect()
}

fn random_art(rng: &mut Rng) -> Art {
    let size = Size::new(rng.u32(1..50), rng.u32(1..50));
    let alphas = rng.choice([&[255][..], &[0, 255], &[0, 60, 190, 255]]);
    Art::new(noise(rng, size, alphas.unwrap()))
}

/// Any colours, each with one of `alphas`.
pub fn noise(rng: &mut Rng, size: Size, alphas: &[u8]) -> Bitmap<Color> {
    Bitmap::from_fn(size, |_| {
        Color::rgba(rng.u8(..), rng.u8(..), rng.u8(..), *rng.choice(alphas).unwrap())
    })
}
