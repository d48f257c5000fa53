//! The look of the interface: its themes, its fonts and its small pictures.

use modex::prelude::*;
use modex::raster::Atlas;
use modex::ui::{AtlasFont, Placement, TextBox, Theme, Tone, Typeface};

use crate::art::{EDGE, GOLD, PAPER, TEXT, WELL, atlas, cell, doubled, drawing, lit, symmetric};

/// The colours of panels and buttons, and of the dark hollows that are sunk into them.
pub const RAISED: Theme = Theme::new(PAPER, TEXT, EDGE, GOLD);
pub const SUNKEN: Theme = Theme::new(WELL, TEXT, EDGE, GOLD);

/// The cells of each font's sheet, in order. The one after these is the fallback glyph.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.,'!-";
const LETTER_SIZE: Size = Size::new(8, 8);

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

pub struct Look {
    /// The usual font. It is white, so that it can be tinted.
    pub font: Typeface,
    /// A white font of handwriting, whose fallback glyph is a blot.
    pub scroll_font: Typeface,
    /// A font of letters cut in stone, in its own colours.
    pub carved_font: Typeface,
    /// The body that the inventory's slots lie on.
    pub figure: Art,
    icons: Atlas,
    portraits: Atlas,
}

impl Look {
    pub fn new() -> Self {
        let capitals = drawing(include_str!("drawings/capitals.txt"));
        Self {
            carved_font: font(carved(&capitals), 8),
            font: font(capitals, 6),
            scroll_font: font(drawing(include_str!("drawings/quill.txt")), 6),
            figure: Art::new(doubled(&symmetric(include_str!("drawings/figure.txt")))),
            icons: atlas(drawing(include_str!("drawings/icons.txt")), Size::new(16, 16)),
            portraits: atlas(symmetric(include_str!("drawings/portraits.txt")), Size::new(28, 27)),
        }
    }

    /// A line of text across the black part of the screen, starting at row `top`.
    pub fn text_line(&self, top: i32, tone: Tone) -> TextBox {
        let mut line = TextBox::band();
        line.theme = Some(Theme::new(Color::BLACK, TEXT, lit(TEXT, 70), GOLD));
        line.font = self.font.clone();
        line.tone = tone;
        line.padding = Size::new(3, 0);
        line.placement = Placement::Top(top);
        line
    }

    /// Draws `icon` around `middle`.
    pub fn draw_icon(
        &self,
        canvas: &mut dyn Canvas,
        icon: Icon,
        middle: Point<Screen>,
        flip: Flip,
        tint: Color,
    ) {
        let art = cell(&self.icons, icon as u32);
        let corner = middle - art.size().bounds().middle().cast();
        canvas.blit(art, corner, art.style().flipped(flip).tinted(tint));
    }

    /// The portrait of the character in this place of the party.
    pub fn portrait(&self, member: usize) -> &Art {
        cell(&self.portraits, member as u32)
    }
}

fn font(sheet: Bitmap<Color>, advance: u32) -> Typeface {
    AtlasFont::new(atlas(sheet, LETTER_SIZE), LETTERS, advance).into()
}

/// Cuts each stroke as a groove, whose lower lip catches the light.
fn carved(glyphs: &Bitmap<Color>) -> Bitmap<Color> {
    const GROOVE: Color = Color::rgb(34, 26, 26);
    const SLOPE: Color = Color::rgb(92, 78, 66);
    const LIP: Color = Color::rgb(226, 214, 186);
    Bitmap::from_fn(glyphs.size(), |at| {
        let has_stroke = |left, up| glyphs.get(at - Point::new(left, up)) == Some(Color::WHITE);
        if has_stroke(1, 0) {
            GROOVE
        } else if has_stroke(2, 0) {
            SLOPE
        } else if has_stroke(1, 1) || has_stroke(2, 1) {
            LIP
        } else {
            Color::TRANSPARENT
        }
    })
}
