//! Stone and what hangs on it, painted flat, at the size of a wall one step away.
//!
//! Most functions here give the colour of one pixel of a wall. Brightness is in percent.

use modex::prelude::*;
use modex::ui::{Align, Magnified, Typeface};

use crate::art::{GOLD, UMBER, atlas, cell, doubled, lit, noise, symmetric};

pub const WALL: Size = Size::new(160, 112);
const MIDDLE: i32 = WALL.corner().x / 2;
const STONE: Color = Color::rgb(128, 122, 118);
const SANDSTONE: Color = Color::rgb(172, 156, 130);
const FLAGSTONE: Color = Color::rgb(116, 104, 92);
const MOSS: Color = Color::rgb(84, 108, 66);
const IRON: Color = Color::rgb(58, 58, 70);
const CARVED_LINE_HEIGHT: u32 = 12;

/// What a wall can show. Ornaments are laid over `Stone`; an arch stands alone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Surface {
    Stone,
    Torch,
    Banner,
    Fountain,
    Door,
    Inscription,
    Arch,
}

impl Surface {
    pub const ALL: [Self; 7] = [
        Self::Stone,
        Self::Torch,
        Self::Banner,
        Self::Fountain,
        Self::Door,
        Self::Inscription,
        Self::Arch,
    ];

    /// Paints the surface flat. Any words are cut in `font`.
    pub fn picture(self, font: &Typeface) -> Bitmap<Color> {
        let nothing = |_| Color::TRANSPARENT;
        match self {
            Self::Stone => Bitmap::from_fn(WALL, wall),
            Self::Torch => ornament(0, 14, torchlight),
            Self::Banner => ornament(1, 16, nothing),
            Self::Fountain => ornament(2, 30, nothing),
            Self::Door => Bitmap::from_fn(WALL, door),
            Self::Inscription => carving(font, "HERE THE\nMASONS LAID\nDOWN TOOLS", 34, tablet),
            Self::Arch => carving(font, "THE LION'S WELL", 4, arch),
        }
    }
}

/// The drawing with this `number` in `ornaments.txt`, hung from row `top` over a `background`.
fn ornament(number: u32, top: i32, background: fn(Point) -> Color) -> Bitmap<Color> {
    let sheet = doubled(&symmetric(include_str!("drawings/ornaments.txt")));
    let ornaments = atlas(sheet, Size::new(64, 80));
    let art = cell(&ornaments, number);
    let corner = Point::new(MIDDLE - art.size().corner().x / 2, top);
    Bitmap::from_fn(WALL, |at| {
        art.colors().get(at - corner).unwrap_or_default().over(background(at))
    })
}

/// Centred lines of `text` from row `top`, cut into a `background`.
fn carving(font: &Typeface, text: &str, top: i32, background: fn(Point) -> Color) -> Bitmap<Color> {
    let mut picture = Bitmap::from_fn(WALL, background);
    let canvas = &mut Magnified::new(picture.view_mut(), 1);
    let area = Rect::at(Point::new(0, top), WALL.cast());
    font.print_wrapped(canvas, text, area, CARVED_LINE_HEIGHT, Align::Center, Color::WHITE);
    picture
}

/// A pixel of a floor or a ceiling, whose pixels are the size of a wall's.
pub fn flagstone(at: Point) -> Color {
    brickwork(at, Size::new(40, 40), FLAGSTONE)
}

/// Bare stone, with moss creeping raggedly up from the floor.
fn wall(at: Point) -> Color {
    const MOSS_LINE: i32 = 120;
    let raggedness = noise(at.x / 7, 0, 14) + noise(at.x / 2, at.y / 2, 18);
    let color = if at.y + raggedness > MOSS_LINE { MOSS } else { STONE };
    brickwork(at, Size::new(32, 16), color)
}

/// Blocks of this `size` in staggered rows, each of its own shade.
fn brickwork(at: Point, size: Size, color: Color) -> Color {
    let pitch = size.corner();
    let row = at.y.div_euclid(pitch.y);
    let staggered_x = at.x + row % 2 * pitch.x / 2;
    let column = staggered_x.div_euclid(pitch.x);
    let in_block = Point::new(staggered_x.rem_euclid(pitch.x), at.y.rem_euclid(pitch.y));
    let brightness = 84 + noise(column, row, 26) + grain(at);
    lit(block(in_block, size.bounds(), color), brightness)
}

/// A block that fills `area`, lit from the top left, with a joint on its other two sides.
fn block(at: Point, area: Rect, color: Color) -> Color {
    if !area.contains(at) {
        return Color::TRANSPARENT;
    }
    let is_on_lit_edge = at.x == area.left || at.y == area.top;
    let from_joint = (area.right - 1 - at.x).min(area.bottom - 1 - at.y);
    match from_joint {
        0 => lit(color, 38),
        1 => lit(color, 72),
        _ if is_on_lit_edge => lit(color, 124),
        _ => color,
    }
}

/// A few percent of brightness, up or down, for the roughness of stone.
fn grain(at: Point) -> i32 {
    noise(at.x, at.y, 9) + noise((at.x + at.y) / 5, at.y / 3, 9) - 8
}

/// The pool of light behind a torch.
fn torchlight(at: Point) -> Color {
    const FLAME: Point = Point::new(MIDDLE, 40);
    const RADIUS: i32 = 40;
    let strength = (RADIUS - distance(at, FLAME)).max(0);
    Color::rgba(255, 170, 70, (strength * 4) as u8)
}

fn tablet(at: Point) -> Color {
    const TABLET: Rect = Rect::new(28, 26, 104, 48);
    lit(block(at, TABLET, SANDSTONE), 100 + grain(at) / 2)
}

/// A lintel on two posts. The right half mirrors the left.
fn arch(at: Point) -> Color {
    const LINTEL: Rect = Rect::new(0, 0, WALL.width, 17);
    const UPPER_BRACKET: Rect = Rect::new(0, 17, 16, 6);
    const LOWER_BRACKET: Rect = Rect::new(0, 23, 10, 6);
    const POST_BLOCK: Size = Size::new(5, 14);
    let folded = Point::new(at.x.min(2 * MIDDLE - 1 - at.x), at.y);
    let post = Cell::new(0, at.y / POST_BLOCK.corner().y).area(POST_BLOCK);
    for area in [LINTEL, UPPER_BRACKET, LOWER_BRACKET, post] {
        if area.contains(folded) {
            return lit(block(folded, area, SANDSTONE), 96 + grain(at) / 2);
        }
    }
    Color::TRANSPARENT
}

/// A door in a round-headed frame of stone.
fn door(at: Point) -> Color {
    const HALF_WIDTH: i32 = 32;
    /// The sides are straight below this row, and curve in above it.
    const CURVE_START: i32 = 50;
    let nearest_on_axis = Point::new(MIDDLE, at.y.max(CURVE_START));
    let into_frame = distance(at, nearest_on_axis) - HALF_WIDTH;
    match into_frame {
        ..0 => planks(at),
        0 | 7 => lit(SANDSTONE, 36),
        1..7 => brickwork(at, Size::new(WALL.width, 12), SANDSTONE),
        8.. => Color::TRANSPARENT,
    }
}

/// Upright planks with riveted iron bands, and a ring to pull.
fn planks(at: Point) -> Color {
    const RING: Point = Point::new(MIDDLE + 18, 68);
    const PLANK_WIDTH: i32 = 8;
    const BAND_PITCH: i32 = 44;
    if (4..6).contains(&distance(at, RING)) {
        return GOLD;
    }
    let is_band = (at.y + 2) % BAND_PITCH < 6;
    if is_band {
        let is_rivet = at.x % PLANK_WIDTH == PLANK_WIDTH / 2 && at.y % BAND_PITCH < 2;
        return if is_rivet { lit(IRON, 260) } else { IRON };
    }
    if at.x % PLANK_WIDTH == 0 {
        return lit(UMBER, 60);
    }
    let plank_shade = noise(at.x / PLANK_WIDTH, 0, 30);
    let wood_grain = noise(at.x, at.y / 9, 24);
    lit(UMBER, 130 + plank_shade + wood_grain)
}

fn distance(from: Point, to: Point) -> i32 {
    let offset = to - from;
    (offset.x * offset.x + offset.y * offset.y).isqrt()
}
