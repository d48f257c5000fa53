//! The colours, and the few tools that turn drawings in text files into pictures.

use modex::prelude::*;
use modex::raster::{Atlas, Layout};

/// The background of panels.
pub const PAPER: Color = Color::rgb(24, 22, 32);
/// The background of the hollows that are sunk into panels.
pub const WELL: Color = Color::rgb(12, 11, 18);
pub const EDGE: Color = Color::rgb(72, 68, 88);
pub const TEXT: Color = Color::rgb(190, 194, 208);
pub const GOLD: Color = Color::rgb(236, 184, 64);
pub const RED: Color = Color::rgb(186, 44, 48);
pub const GREEN: Color = Color::rgb(88, 172, 88);
pub const BLUE: Color = Color::rgb(62, 98, 200);
pub const PARCHMENT: Color = Color::rgb(228, 208, 160);
pub const UMBER: Color = Color::rgb(74, 44, 28);

/// What each character of a drawing stands for. Any other is transparent.
const INKS: &[(char, Color)] = &[
    ('k', WELL),
    ('d', EDGE),
    ('s', Color::rgb(124, 130, 150)),
    ('l', TEXT),
    ('w', Color::WHITE),
    ('b', UMBER),
    ('n', Color::rgb(126, 80, 42)),
    ('t', Color::rgb(180, 134, 80)),
    ('p', PARCHMENT),
    ('g', Color::rgb(164, 112, 36)),
    ('y', GOLD),
    ('Y', Color::rgb(255, 236, 150)),
    ('o', Color::rgb(226, 112, 40)),
    ('r', RED),
    ('R', Color::rgb(116, 26, 38)),
    ('f', Color::rgb(238, 184, 144)),
    ('F', Color::rgb(192, 128, 100)),
    ('c', Color::rgb(120, 210, 240)),
    ('u', BLUE),
    ('U', Color::rgb(34, 46, 118)),
    ('e', GREEN),
    ('E', Color::rgb(30, 84, 56)),
    ('1', Color::rgb(44, 40, 44)),
    ('2', Color::rgb(88, 82, 82)),
    ('3', Color::rgb(150, 140, 126)),
    ('4', Color::rgb(200, 190, 168)),
    ('-', Color::rgb(40, 36, 48)),
];

/// The brightness of the mirrored half of a symmetric drawing, in percent.
const SHADED_HALF: i32 = 88;

/// Cuts `sheet` into cells of this size.
pub fn atlas(sheet: Bitmap<Color>, cell: Size) -> Atlas {
    Atlas::new(sheet, Layout::packed(cell))
}

pub fn cell(atlas: &Atlas, number: u32) -> &Art {
    atlas.get(number).expect("the sheet has a cell for each name")
}

/// The picture that `text` draws, with a character for each pixel.
pub fn drawing(text: &str) -> Bitmap<Color> {
    Art::from_text(text, INKS).colors().to_bitmap()
}

/// A drawing of a left half, with its mirror image in shade beside it.
pub fn symmetric(text: &str) -> Bitmap<Color> {
    let half = drawing(text);
    let size = Size::new(2 * half.size().width, half.size().height);
    Bitmap::from_fn(size, |at| match half.get(at) {
        Some(color) => color,
        None => {
            let mirrored = half.get(Flip::HORIZONTAL.source(at, size));
            lit(mirrored.unwrap_or_default(), SHADED_HALF)
        }
    })
}

/// A picture at twice the size, with the steps of its diagonal edges filled in.
pub fn doubled(small: &Bitmap<Color>) -> Bitmap<Color> {
    let size = Size::new(2 * small.size().width, 2 * small.size().height);
    Bitmap::from_fn(size, |at| {
        let source = Point::new(at.x / 2, at.y / 2);
        let neighbour = |x, y| small.get(source + Point::new(x, y)).unwrap_or_default();
        // These are -1 or 1, towards the corner of the small pixel that this pixel fills.
        let across = at.x % 2 * 2 - 1;
        let down = at.y % 2 * 2 - 1;
        let beside = neighbour(across, 0);
        let fills_corner = beside == neighbour(0, down);
        let is_diagonal = beside != neighbour(-across, 0) && beside != neighbour(0, -down);
        if fills_corner && is_diagonal { beside } else { neighbour(0, 0) }
    })
}

/// `color` at so many `percent` of its brightness.
pub fn lit(color: Color, percent: i32) -> Color {
    let scaled = |channel: u8| (i32::from(channel) * percent / 100).clamp(0, 255) as u8;
    let [red, green, blue, alpha] = color.to_rgba();
    Color::rgba(scaled(red), scaled(green), scaled(blue), alpha)
}

/// A number below `limit` that looks random, and is always the same for the same place.
pub fn noise(x: i32, y: i32, limit: i32) -> i32 {
    // The constants are those of common hash functions, and only need to mix the bits well.
    let place = x as u32 ^ (y as u32).rotate_left(16) ^ 0x5bd1;
    let mixed = place.wrapping_mul(0x9e37_79b1);
    let hash = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 16;
    hash as i32 % limit
}
