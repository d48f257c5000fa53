//! Stone and what hangs on it, painted flat, at the size of a wall one step away.

use modex::prelude::*;
use modex::ui::{AtlasFont, Magnified};

use crate::art::{GOLD, UMBER, atlas, cell, doubled, lit, scatter, symmetric};
use crate::fonts::print_centred;

pub const WALL: Size = Size::new(160, 112);
const MIDDLE: i32 = WALL.corner().x / 2;
const STONE: Color = Color::rgb(128, 122, 118);
const SANDSTONE: Color = Color::rgb(172, 156, 130);
const MOSS: Color = Color::rgb(84, 108, 66);

/// What a wall can show. Ornaments are laid over `Stone`; an arch stands alone.
#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    Stone,
    Torch,
    Banner,
    Fountain,
    Door,
    Inscription,
    Arch,
}

/// A picture of each [`Surface`], in order.
pub fn surfaces(carving: &AtlasFont) -> [Bitmap<Color>; 7] {
    let drawings = doubled(&symmetric(include_str!("drawings/ornaments.txt")));
    let ornaments = atlas(drawings, Size::new(64, 80));
    let [torch, banner, fountain] = [0, 1, 2].map(|number| cell(&ornaments, number));
    let hung = |art: &Art, top, ground: fn(Point) -> Color| {
        let corner = Point::new(MIDDLE - art.size().corner().x / 2, top);
        Bitmap::from_fn(WALL, |at| {
            art.colors().get(at - corner).unwrap_or_default().over(ground(at))
        })
    };
    let carved = |lines: &[&str], top, ground: fn(Point) -> Color| {
        let mut picture = Bitmap::from_fn(WALL, ground);
        let canvas = &mut Magnified::new(picture.view_mut(), 1);
        for (line, y) in lines.iter().zip((top..).step_by(12)) {
            print_centred(carving, canvas, line, Point::new(MIDDLE, y), Color::WHITE);
        }
        picture
    };
    [
        Bitmap::from_fn(WALL, wall),
        hung(torch, 14, glow),
        hung(banner, 16, |_| Color::TRANSPARENT),
        hung(fountain, 30, |_| Color::TRANSPARENT),
        Bitmap::from_fn(WALL, door),
        carved(&["HERE THE", "MASONS LAID", "DOWN TOOLS"], 34, tablet),
        carved(&["THE LION'S WELL"], 4, arch),
    ]
}

/// A pixel of a floor or a ceiling, in the units of a wall's.
pub fn flagstone(at: Point) -> Color {
    coursed(at, Point::new(40, 40), Color::rgb(116, 104, 92))
}

fn wall(at: Point) -> Color {
    let damp = at.y - 84 + scatter(at.x / 7, 0, 14) + scatter(at.x / 2, at.y / 2, 18);
    coursed(at, Point::new(32, 16), if damp > 36 { MOSS } else { STONE })
}

/// Blocks of size `block` in staggered rows, each of its own shade.
fn coursed(at: Point, block: Point, color: Color) -> Color {
    let row = at.y.div_euclid(block.y);
    let x = at.x + row % 2 * block.x / 2;
    let inside = Point::new(x.rem_euclid(block.x), at.y.rem_euclid(block.y));
    let shade = 84 + scatter(x.div_euclid(block.x), row, 26);
    lit(dressed(inside, Rect::from_edges(0, 0, block.x, block.y), color), shade + grain(at))
}

/// A block that fills `area`, lit from the top left, with a joint on its other two sides.
fn dressed(at: Point, area: Rect, color: Color) -> Color {
    let from_lit_edge = (at.x - area.left).min(at.y - area.top);
    match (from_lit_edge, (area.right - 1 - at.x).min(area.bottom - 1 - at.y)) {
        (..0, _) | (_, ..0) => Color::TRANSPARENT,
        (_, 0) => lit(color, 38),
        (_, 1) => lit(color, 72),
        (0, _) => lit(color, 124),
        _ => color,
    }
}

/// A few percent of brightness, up or down.
fn grain(at: Point) -> i32 {
    scatter(at.x, at.y, 9) + scatter((at.x + at.y) / 5, at.y / 3, 9) - 8
}

/// The pool of light behind a torch.
fn glow(at: Point) -> Color {
    let Point { x, y, .. } = at - Point::new(MIDDLE, 40);
    let strength = (40 - (x * x + y * y).isqrt()).max(0);
    Color::rgba(255, 170, 70, (strength * 4) as u8)
}

fn tablet(at: Point) -> Color {
    lit(dressed(at, Rect::new(28, 26, 104, 48), SANDSTONE), 100 + grain(at) / 2)
}

fn arch(at: Point) -> Color {
    const LINTEL: Rect = Rect::new(0, 0, WALL.width, 17);
    const CORBELS: [Rect; 2] = [Rect::new(0, 17, 16, 6), Rect::new(0, 23, 10, 6)];
    let folded = Point::new(at.x.min(2 * MIDDLE - 1 - at.x), at.y);
    let post = Rect::new(0, at.y / 14 * 14, 5, 14);
    let block =
        [LINTEL, CORBELS[0], CORBELS[1], post].into_iter().find(|block| block.contains(folded));
    lit(dressed(folded, block.unwrap_or_default(), SANDSTONE), 96 + grain(at) / 2)
}

/// Banded planks with a ring to pull, in a round-headed frame.
fn door(at: Point) -> Color {
    const RADIUS: i32 = 32;
    const IRON: Color = Color::rgb(58, 58, 70);
    let distance = |x: i32, y: i32| (x * x + y * y).isqrt();
    let from_axis = distance(at.x - MIDDLE, (at.y - 50).min(0));
    let is_band = (at.y + 2) % 44 < 6;
    match from_axis - RADIUS {
        8.. => Color::TRANSPARENT,
        0 | 7 => lit(SANDSTONE, 36),
        1.. => coursed(at, Point::new(2 * MIDDLE, 12), SANDSTONE),
        _ if (4..6).contains(&distance(at.x - MIDDLE - 18, at.y - 68)) => GOLD,
        _ if is_band => lit(IRON, if at.x % 8 == 4 && at.y % 44 < 2 { 260 } else { 100 }),
        _ if at.x % 8 == 0 => lit(UMBER, 60),
        _ => lit(UMBER, 130 + scatter(at.x / 8, 0, 30) + scatter(at.x, at.y / 9, 24)),
    }
}
