//! The small square picture that stands for an app in a title bar or a tab.

use crate::geom::{Point, Size};
use crate::raster::{Art, Bitmap, Color};

const SIDE: u32 = 64;
/// The engine's own icon is two pages of video memory, one behind the other.
const PAGES: &str = "bbbbbb.. bbbbbb.. bboooooo bbo#oo#o bboo##oo ..oo##oo ..o#oo#o ..oooooo";
const INKS: &[(char, Color)] = &[
    ('b', Color::rgb(0x2c, 0x65, 0xd7)),
    ('o', Color::rgb(0xfb, 0x9a, 0x30)),
    ('#', Color::rgb(0x10, 0x0c, 0x1c)),
];

pub(super) fn usual() -> Bitmap<Color> {
    fitted(&Art::from_text(PAGES, INKS))
}

/// `art` in the middle of an icon. It is magnified by a whole number, or else shrunk to fit.
pub(super) fn fitted(art: &Art) -> Bitmap<Color> {
    let size = art.size();
    let longest = size.width.max(size.height).max(1);
    let zoom = if longest <= SIDE {
        f64::from(SIDE / longest)
    } else {
        f64::from(SIDE) / f64::from(longest)
    };
    let source = |at: i32, side: u32| {
        ((f64::from(at) + 0.5 - f64::from(SIDE) / 2.0) / zoom + f64::from(side) / 2.0).floor()
            as i32
    };
    Bitmap::from_fn(Size::new(SIDE, SIDE), |at| {
        art.colors()
            .get(Point::new(source(at.x, size.width), source(at.y, size.height)))
            .unwrap_or(Color::TRANSPARENT)
    })
}
