//! `modex rip`.

use fastrand::Rng;
use modex::files::read_image;
use modex::geom::{Point, Size};
use modex::raster::{Bitmap, Color, Flip, IndexedImage, Palette};

use crate::support::*;

/// A picture of 16x16 cells, each all of the index that `rows` give it.
fn cells(rows: &[&[u8]], palette: &Palette) -> IndexedImage {
    let size = Size::new(16 * rows[0].len() as u32, 16 * rows.len() as u32);
    IndexedImage::new(
        Bitmap::from_fn(size, |at| rows[at.y as usize / 16][at.x as usize / 16]),
        palette.clone(),
    )
}

fn reds() -> Palette {
    Palette::from_fn(|index| Color::rgb(index / 2, 0, 0))
}

#[test]
fn tiles_are_numbered_down_each_column_and_merged_by_index_not_colour() {
    let folder = Folder::new();
    folder.write_picture("a.pcx", cells(&[&[8, 5], &[9, 8]], &reds()));
    folder.write_picture("b.bmp", cells(&[&[5], &[1]], &reds()));
    assert_eq!(
        folder.run("rip a.pcx b.bmp -o out.lev"),
        ("out.lev: 4 tiles in 3x2 cells\n".into(), String::new())
    );
    assert_eq!(folder.read("out.lev"), [3, 0, 2, 0, 0, 1, 2, 0, 2, 3]);
    let sheet = read_image(&folder.path("out.pcx")).unwrap();
    let sheet = sheet.as_indexed().unwrap();
    assert_eq!(
        (sheet.indices().size(), sheet.indices().get(Point::new(16, 0)), sheet.palette()),
        (Size::new(320, 192), Some(9), &reds())
    );
}

#[test]
fn differing_palettes_are_merged() {
    let folder = Folder::new();
    let blues = Palette::from_fn(|index| Color::rgb(0, 0, index));
    folder.write_picture("a.png", cells(&[&[8, 0]], &reds()));
    folder.write_picture("b.png", cells(&[&[8, 0]], &blues));
    assert!(folder.run("rip a.png b.png -o out.lev").1.contains("were merged"));
    let row = folder.render("out.lev");
    assert_eq!(
        [0, 16, 32, 48].map(|x| row.row(0)[x]),
        [reds()[8], Color::BLACK, blues[8], Color::BLACK]
    );
}

#[test]
fn an_enlarged_mock_up_off_the_grid_is_ripped_with_a_report_of_the_crop() {
    let folder = Folder::new();
    let art = noise(&mut Rng::with_seed(1), Size::new(24, 16), &[255]);
    let enlarged = |at: Point| {
        art.get(Point::new((at.x - 5).div_euclid(3), (at.y - 2).div_euclid(3)))
            .unwrap_or(Color::WHITE)
    };
    folder.write_picture("big.png", Bitmap::from_fn(Size::new(78, 57), enlarged));
    let (_, notices) = folder.run("rip big.png --scale 3 --offset 5,2 --tile-size 8 -o out.tmx");
    assert_eq!(
        notices,
        "note: out.tmx: cropped 5 pixels at the left, 2 pixels at the top, 1 pixel at the right, 7 pixels at the bottom\n"
    );
    assert_same(&folder.render("out.tmx"), &art, "the level");
    assert!(
        folder
            .run("rip big.png --scale 3 --tile-size 8 -o out.tmx")
            .1
            .contains("check the scale and the offset")
    );
}

#[test]
fn flipped_tiles_are_merged_only_when_asked() {
    let folder = Folder::new();
    let tile = noise(&mut Rng::with_seed(2), Size::new(16, 16), &[255]);
    let flips: Vec<_> = Flip::all().collect();
    let pixel = |at: Point| {
        tile.get(flips[at.x as usize / 16].source(Point::new(at.x % 16, at.y), tile.size()))
            .unwrap()
    };
    let picture = Bitmap::from_fn(Size::new(128, 16), pixel);
    folder.write_picture("a.png", picture.clone());
    assert!(folder.run("rip a.png -o out.tmx").0.contains("8 tiles"));
    assert!(folder.run("rip a.png -o out.tmx --merge-flips").0.contains("1 tile "));
    assert_same(&folder.render("out.tmx"), &picture, "the level");
}

#[test]
fn too_many_tiles_for_a_lev_are_counted_and_never_wrapped() {
    let folder = Folder::new();
    let numbers = (0..246).collect::<Vec<u8>>();
    let greys = Palette::from_fn(|index| Color::rgb(index, index, index));
    folder.write_picture("a.pcx", cells(&[&numbers[..123], &numbers[123..]], &greys));
    assert_eq!(folder.fail("rip a.pcx -o out.lev"), "a.pcx: 246 tiles; LEV holds 240");
    assert!(folder.run("rip a.pcx -o out.tmx").0.contains("246 tiles"));
}

#[test]
fn the_picture_that_is_ripped_is_never_replaced() {
    let folder = Folder::new();
    folder.write_picture("a.pcx", cells(&[&[1, 2]], &reds()));
    let before = folder.read("a.pcx");
    assert!(folder.fail("rip a.pcx -o a.lev").starts_with("a.lev: a.pcx: "));
    folder.write("script", "move 60 9\ntap MouseLeft\ntap Ctrl+S");
    folder.run("edit a.pcx --backend headless --script script");
    assert_eq!(folder.render("a.tmx").pixels(), [reds()[1]; 512]);
    assert_eq!(folder.read("a.pcx"), before);
}

#[test]
fn ripping_again_spares_a_sheet_that_another_map_may_use_and_names_what_it_replaces() {
    let folder = Folder::new();
    folder.write_picture("a.png", cells(&[&[10]], &reds()));
    folder.write_picture("b.png", cells(&[&[90]], &reds()));
    for command in
        ["rip a.png -o x.tmx", "convert x.tmx kept.tmx", "rip b.png -o x.tmx", "rip a.png -o x.lev"]
    {
        folder.run(command);
    }
    assert_eq!(
        ["kept.tmx", "x.tmx"].map(|map| folder.render(map).row(0)[0]),
        [reds()[10], reds()[90]]
    );
    folder.write("x.att", [15; 240]);
    assert_eq!(
        (folder.run("rip a.png -o x.lev").1.as_str(), folder.read("x.att")),
        ("", vec![15; 240])
    );
    assert!(folder.run("rip b.png -o x.lev").1.contains("replaced x.pcx"));
}
