//! Measuring, wrapping and aligning text.

use modex::prelude::*;
use modex::raster::{Atlas, Layout};
use modex::ui::{Align, AtlasFont, Magnified, Typeface};

const NARROW: Typeface = Typeface::BuiltIn(Font::NARROW);

/// Cells of 5x2 for I, M and any other letter. Their ink is 1, 5 and 2 pixels wide.
fn glyphs() -> Atlas {
    let sheet = Art::from_text("..#..#...#.##..\n..#..#####.##..", &[('#', Color::WHITE)]);
    Atlas::new(sheet.colors().to_bitmap(), Layout::packed(Size::new(5, 2)))
}

fn proportional() -> Typeface {
    AtlasFont::proportional(glyphs(), "IM", 1, 3).into()
}

/// The rows of a canvas of this size after `draw`, with `#` for each white pixel.
fn drawn(width: u32, height: u32, draw: impl FnOnce(&mut dyn Canvas)) -> Vec<String> {
    let mut frame = Bitmap::new(Size::new(width, height));
    draw(&mut Magnified::new(frame.view_mut(), 1));
    let mark = |x, y| if frame.get(Point::new(x, y)) == Some(Color::WHITE) { '#' } else { '.' };
    (0..height as i32).map(|y| (0..width as i32).map(|x| mark(x, y)).collect()).collect()
}

#[test]
fn wrapping_gives_the_lines_of_textwrap() {
    let mut rng = fastrand::Rng::with_seed(1);
    let letters: Vec<char> = "aaaabé1.   --\n".chars().collect();
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(..40)).map(|_| *rng.choice(&letters).unwrap()).collect();
        let columns = rng.u32(..12);
        let lines: Vec<&str> = NARROW.wrap(&text, columns * 6 + rng.u32(..6)).collect();
        assert_eq!(lines, textwrap::wrap(&text, columns as usize), "{text:?} in {columns}");
    }
}

#[test]
fn a_proportional_font_is_as_wide_as_its_ink() {
    let font = proportional();
    assert_eq!(["I", "m", "?", " ", "I M"].map(|text| font.width(text)), [2, 6, 3, 3, 11]);
    let rows = drawn(16, 2, |canvas| font.print(canvas, "II M?", Point::ZERO, Color::WHITE));
    assert_eq!(rows, ["#.#....#...#.##.", "#.#....#####.##."]);
    assert_eq!(AtlasFont::new(glyphs(), "IM", 5).width("I M"), 15);
}

#[test]
fn wrapping_measuring_and_cutting_go_by_pixels() {
    let font = proportional();
    assert_eq!(font.wrap("II III MMM", 13).collect::<Vec<_>>(), ["II III", "MM", "M"]);
    assert_eq!(font.measure("II III MMM", 13, 10), Size::new(13, 22));
    assert_eq!([0, 4, 9, 10].map(|width| font.truncate("IIM", width)), ["", "II", "II", "IIM"]);
}

#[test]
fn a_line_is_aligned_across_its_area_and_centred_down_it() {
    let cases =
        [(Align::Left, ".#........"), (Align::Center, "....#....."), (Align::Right, ".......#..")];
    for (align, row) in cases {
        let area = Rect::new(1, 0, 8, 4);
        let rows =
            drawn(10, 4, |canvas| proportional().print_in(canvas, "I", area, align, Color::WHITE));
        assert_eq!(rows, ["..........", row, row, ".........."]);
    }
}

#[test]
fn wrapped_text_stops_at_the_bottom_of_its_area() {
    let area = Rect::new(0, 0, 6, 7);
    let rows = drawn(6, 8, |canvas| {
        proportional().print_wrapped(canvas, "II I M", area, 3, Align::Right, Color::WHITE);
    });
    assert_eq!(rows.join(" "), "..#.#. ..#.#. ...... ....#. ....#. ...... ...... ......");
}

#[test]
fn curly_quotes_and_long_dashes_show_as_plain_ones() {
    let ink = |text| Vec::from_iter(Font::NARROW.ink(text));
    assert_eq!(ink("“It’s” — so"), ink("\"It's\" - so"));
}
