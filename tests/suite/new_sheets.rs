//! Guessing how a sheet is cut.

use modex::files::{NewSheet, read_image};
use modex::prelude::*;
use modex::raster::Image;

use crate::corpus::corpus;
use crate::support::*;

/// The side of the tiles, the margin and the spacing.
fn guess(picture: &Image) -> [u32; 3] {
    let layout = NewSheet::guess("sheet.png", picture).layout;
    [layout.cell.width, layout.margin, layout.spacing]
}

#[test]
fn a_sheet_of_ours_is_guessed_at_other_sizes_and_with_gaps() {
    let ours = read_png(&in_project("assets/art/comet.png"));
    for cut in [[16, 0, 0], [16, 0, 1], [16, 2, 2], [18, 0, 1], [32, 0, 0], [70, 0, 2]] {
        let [side, margin, spacing] = cut.map(|number| number as i32);
        let pitch = side + spacing;
        let length = (2 * margin + 12 * pitch - spacing) as u32;
        let source = |place: i32| {
            let inside = (place - margin).rem_euclid(pitch);
            (inside < side).then(|| (place - margin).div_euclid(pitch) * 16 + inside * 16 / side)
        };
        let color = |at: Point| ours.get(Point::new(source(at.x)?, source(at.y)?));
        let sheet = Bitmap::from_fn(Size::new(length, length), |at| color(at).unwrap_or_default());
        assert_eq!(guess(&sheet.into()), cut);
    }
}

#[test]
fn magenta_is_taken_for_transparent() {
    let folder = Folder::new();
    let color =
        |at: Point| if at.x < 16 { Color::rgb(255, 0, 255) } else { Color::rgb(9, at.y as u8, 9) };
    folder.write_picture("sheet.png", Bitmap::from_fn(Size::new(32, 16), color));
    assert!(folder.run("new game --tiles sheet.png").1.contains("magenta"));
    let level = folder.open("game/levels/1-first.tmx").into_level();
    assert!(
        level
            .tileset()
            .art(Tile::new(0))
            .unwrap()
            .colors()
            .get(Point::ZERO)
            .unwrap()
            .is_transparent()
    );
}

#[test]
#[ignore = "needs MODEX_CORPUS"]
fn the_sheets_of_the_corpus_are_guessed() {
    for (path, cut) in [
        ("tiled/rs-tiled/tilesheet.png", [32, 0, 0]),
        ("tiled/kenney/Tilemap/tilemap.png", [16, 0, 1]),
        ("tiled/examples/tmw_desert_spacing.png", [32, 1, 1]),
        ("tiled/examples/buch-outdoor.png", [16, 0, 0]),
        ("tiled/examples/sewer_tileset.png", [24, 0, 0]),
        ("purple/bitmaps/block_tiles.bmp", [20, 0, 0]),
        ("purple/bitmaps/door_tiles.bmp", [20, 0, 0]),
        ("purple/bitmaps/tiles.bmp", [20, 0, 0]),
        ("book/ripper/TILES.PCX", [16, 0, 0]),
        ("book/tommy/EGYPT.PCX", [16, 0, 0]),
        ("book/tommy/SPACBACK.PCX", [16, 0, 0]),
        ("book/castle/CASTLE.PCX", [16, 0, 0]),
    ] {
        assert_eq!(guess(&read_image(&corpus(path)).unwrap()), cut, "{path}");
    }
}
