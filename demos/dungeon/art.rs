//! The inks and the sheets of small drawings, and the few tools that all the art is made with.

use modex::geom::Screen;
use modex::prelude::*;
use modex::raster::{Atlas, Flip, Layout};

pub const PAPER: Color = Color::rgb(24, 22, 32);
pub const WELL: Color = Color::rgb(12, 11, 18);
pub const EDGE: Color = Color::rgb(72, 68, 88);
pub const TEXT: Color = Color::rgb(190, 194, 208);
pub const GOLD: Color = Color::rgb(236, 184, 64);
pub const RED: Color = Color::rgb(186, 44, 48);
pub const GREEN: Color = Color::rgb(88, 172, 88);
pub const BLUE: Color = Color::rgb(62, 98, 200);
pub const PARCHMENT: Color = Color::rgb(228, 208, 160);
pub const UMBER: Color = Color::rgb(74, 44, 28);

/// What each character of a drawing stands for. Any other is the key.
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

/// The cells of `icons.txt`, from the top.
#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Sword,
    Shield,
    Scroll,
    Potion,
    Helm,
    Mail,
    Breeches,
    Boots,
    Amulet,
    Hand,
    Skull,
    Step,
    Turn,
}

/// The pictures of the interface.
pub struct Pictures {
    icons: Atlas,
    portraits: Atlas,
    pub figure: Art,
}

impl Pictures {
    pub fn new() -> Self {
        let portraits = symmetric(include_str!("drawings/portraits.txt"));
        Self {
            icons: atlas(drawing(include_str!("drawings/icons.txt")), Size::new(16, 16)),
            portraits: atlas(portraits, Size::new(28, 27)),
            figure: Art::new(doubled(&symmetric(include_str!("drawings/figure.txt")))),
        }
    }

    /// Draws `icon` around `middle`. Its ground is keyed out.
    pub fn draw_icon(
        &self,
        canvas: &mut dyn Canvas,
        icon: Icon,
        middle: Point<Screen>,
        flip: Flip,
        tint: Color,
    ) {
        let art = cell(&self.icons, icon as u32);
        canvas.blit(
            art,
            middle - art.size().bounds().middle().cast(),
            art.style().flipped(flip).tinted(tint),
        );
    }

    pub fn portrait(&self, member: usize) -> &Art {
        cell(&self.portraits, member as u32)
    }
}

pub fn atlas(sheet: Bitmap<Color>, cell: Size) -> Atlas {
    Atlas::new(sheet, Layout::packed(cell))
}

pub fn cell(atlas: &Atlas, number: u32) -> &Art {
    atlas.get(number).expect("the sheet has a cell for each name")
}

pub fn drawing(text: &str) -> Bitmap<Color> {
    Art::from_text(text, INKS).colors().to_bitmap()
}

/// A drawing of a left half, with its mirror image in shade beside it.
pub fn symmetric(text: &str) -> Bitmap<Color> {
    let half = drawing(text);
    let size = Size::new(2 * half.size().width, half.size().height);
    Bitmap::from_fn(size, |at| {
        let mirrored = || Some(lit(half.get(Flip::HORIZONTAL.source(at, size))?, 88));
        half.get(at).or_else(mirrored).unwrap_or_default()
    })
}

/// Twice the size, with the steps of diagonal edges filled in.
pub fn doubled(small: &Bitmap<Color>) -> Bitmap<Color> {
    Bitmap::from_fn(Size::new(2 * small.size().width, 2 * small.size().height), |at| {
        let near = |x, y| small.get(Point::new(at.x / 2 + x, at.y / 2 + y)).unwrap_or_default();
        let (x, y) = (at.x % 2 * 2 - 1, at.y % 2 * 2 - 1);
        let corner = near(x, 0);
        let is_step = corner == near(0, y) && corner != near(-x, 0) && corner != near(0, -y);
        if is_step { corner } else { near(0, 0) }
    })
}

/// `color` at so many `percent` of its brightness.
pub fn lit(color: Color, percent: i32) -> Color {
    let [red, green, blue, _] =
        color.to_rgba().map(|own| (i32::from(own) * percent / 100).clamp(0, 255) as u8);
    Color::rgba(red, green, blue, color.alpha())
}

/// A number below `limit` that looks random, and is always the same for the same place.
pub fn scatter(x: i32, y: i32, limit: i32) -> i32 {
    let mixed = (x as u32 ^ (y as u32).rotate_left(16) ^ 0x5bd1).wrapping_mul(0x9e37_79b1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as i32 % limit
}

pub fn draw_panel(canvas: &mut dyn Canvas, area: Rect<Screen>, fill: Color) {
    canvas.fill_rect(area, fill);
    canvas.draw_box(area, EDGE);
}
