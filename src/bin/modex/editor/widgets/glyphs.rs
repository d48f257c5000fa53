//! The toolbar's icons, and digits small enough for a cell.

use std::sync::LazyLock;

use modex::geom::{Point, Screen};

/// A band of icons and then one of digits, each glyph a space from the next; `#` is ink.
const DRAWING: &str = include_str!("../../../../../assets/editor-glyphs.txt");
pub const ICON_WIDTH: usize = 8;
pub const DIGIT_WIDTH: usize = 3;
pub const DIGIT_HEIGHT: u32 = 5;

type Glyph = Vec<Point<Screen>>;

/// In the order of the toolbar.
pub static ICONS: LazyLock<Vec<Glyph>> =
    LazyLock::new(|| band(DRAWING.lines().take_while(|line| !line.is_empty()), ICON_WIDTH));
pub static DIGITS: LazyLock<Vec<Glyph>> = LazyLock::new(|| {
    band(DRAWING.lines().skip_while(|line| !line.is_empty()).skip(1), DIGIT_WIDTH)
});

fn band<'a>(lines: impl Iterator<Item = &'a str>, width: usize) -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    for (line, y) in lines.zip(0..) {
        glyphs.resize(line.len().div_ceil(width + 1), Glyph::new());
        for (x, _) in line.match_indices('#') {
            glyphs[x / (width + 1)].push(Point::new((x % (width + 1)) as i32, y));
        }
    }
    glyphs
}
