//! Reference pictures, made a pixel at a time, and comparing with them.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use modex::classic::SCREEN;
use modex::geom::{Point, Size};
use modex::level::Tile;
use modex::raster::{Bitmap, Color, Palette};
use modex::scene::Scene;

pub type Picture = Bitmap<Color>;

/// Reads a PNG with no code of the engine's.
pub fn read_png(path: &Path) -> Picture {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(path).unwrap()));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    let mut pixels = bytes.chunks(info.color_type.samples());
    Bitmap::from_fn(Size::new(info.width, info.height), |_| match *pixels.next().unwrap() {
        [grey, alpha] => Color::rgba(grey, grey, grey, alpha),
        [red, green, blue, alpha] => Color::rgba(red, green, blue, alpha),
        _ => unreachable!("alpha was asked for"),
    })
}

/// On a mismatch, leaves both pictures and their difference in Cargo's folder for test files.
#[track_caller]
pub fn assert_same(actual: &Picture, expected: &Picture, what: &str) {
    assert_eq!(actual.size(), expected.size(), "{what}");
    let differs = |at: Point| actual.get(at) != expected.get(at);
    let Some(first) = actual.bounds().points().find(|&at| differs(at)) else {
        return;
    };
    let difference =
        Bitmap::from_fn(actual.size(), |at| if differs(at) { Color::WHITE } else { Color::BLACK });
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap().keep();
    for (name, picture) in [("actual", actual), ("expected", expected), ("difference", &difference)]
    {
        let file = File::create(folder.join(name).with_extension("png")).unwrap();
        modex::formats::png::encode(file, picture.view()).unwrap();
    }
    let actual = actual.get(first);
    let expected = expected.get(first);
    panic!("{what}: {first:?} is {actual:?}, not {expected:?}; see {}", folder.display());
}

/// The classic frame by its definition. A level with no palette of its own gets the renderer's.
pub fn classic_reference(scene: &Scene<'_>, palette: Option<&Palette>) -> Picture {
    let own = || scene.level.tileset().indices(Tile::new(0)).unwrap().1;
    let palette = Palette::from_fn(|index| through_dac(palette.unwrap_or_else(own)[index]));
    Bitmap::from_fn(SCREEN.cast(), |at| {
        scene.classic_pixel(scene.viewport.origin() + at.cast(), &palette)
    })
}

pub fn through_dac(color: Color) -> Color {
    let [red, green, blue, _] = color.to_rgba().map(|value| (value >> 2 << 2) | (value >> 6));
    Color::rgb(red, green, blue)
}

/// The modern frame by its definition.
pub fn modern_reference(scene: &Scene<'_>, size: Size) -> Picture {
    Bitmap::from_fn(size, |at| scene.modern_pixel(at.cast(), size.cast()))
}

/// Compares two pictures once both are laid over black, allowing so much in each channel.
#[track_caller]
pub fn assert_close(actual: &Picture, expected: &Picture, tolerance: u8, what: &str) {
    let [actual, expected] =
        [actual, expected].map(|picture| picture.map(|color| color.over(Color::BLACK)));
    let is_close = |a: Color, b: Color| {
        a.to_rgba().iter().zip(b.to_rgba()).all(|(a, b)| a.abs_diff(b) <= tolerance)
    };
    let forgiven = Bitmap::from_fn(actual.size(), |at| {
        let own = actual.get(at).unwrap();
        expected.get(at).filter(|&wanted| is_close(own, wanted)).unwrap_or(own)
    });
    assert_same(&forgiven, &expected, what);
}
