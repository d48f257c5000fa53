//! Editing attributes, pixels and palettes, and sheets that others change.

use modex::files::read_image;
use modex::geom::{Cell, Point, Size};
use modex::level::{Attributes, Tile};
use modex::raster::{Bitmap, Color, IndexedImage};
use modex::screen::Mode;

use crate::support::*;

/// In the classic view: entry 17 of the palette, and then pixels (0, 0) to (2, 0) of the tile.
const PAINT: &str = "tap T; move 257 20; tap MouseLeft; move 154 17; press MouseLeft; move 166 17; release MouseLeft; wait 1";
/// Long enough for the editor to look at the disk.
const A_WHILE: &str = "wait 31";

fn sheet(folder: &Folder, name: &str) -> IndexedImage {
    read_image(&folder.path(name)).unwrap().as_indexed().unwrap().clone()
}

#[test]
fn solid_sides_go_to_the_att_file_and_keep_its_other_bits() {
    let folder = Folder::with_pattern();
    folder.write("pattern.lev", lev_bytes(22, 15, 1));
    folder.write("pattern.att", [0xa0; 240]);
    let mut sitting = Sitting::on(folder, "pattern.lev", full(), SMALL);
    sitting
        .play("tap A")
        .drag("MouseLeft", (0, 0), (0, 2))
        .click(0, 1)
        .play("tap 2; tap 3; tap 4")
        .click(0, 3)
        .play("tap Ctrl+S");
    assert_eq!(sitting.folder.read("pattern.att")[..5], [0xaf, 0xa0, 0xaf, 0xa1, 0xa0]);
}

#[test]
fn a_map_keeps_ladders_hazards_and_breakables() {
    let mut sitting = Sitting::new_map(Mode::Modern);
    sitting
        .play("tap A; tap Space; tap 1; tap 2; tap 3; tap 4; tap 5; tap 6; tap 7; tap Space")
        .click(3, 3)
        .play("tap Ctrl+S");
    let all = Attributes::LADDER | Attributes::HAZARD | Attributes::BREAKABLE;
    assert_eq!(sitting.folder.open("map.tmx").level().attributes_at(Cell::ZERO), all);
}

#[test]
fn pixels_and_colours_show_at_once_and_are_saved_by_index() {
    let mut sitting = Sitting::with(30, 20, full(), SMALL);
    let mut expected = sheet(&sitting.folder, "pattern.pcx");
    sitting.play(PAINT).play("tap Enter; type fc0400; tap Enter");
    let frame = sitting.play("tap 2; tap V; tap 1; tap Ctrl+S").frame();
    assert_eq!(frame.get(Point::new(2, 0)), Some(Color::rgb(255, 4, 0)));
    for x in 0..3 {
        expected.indices_mut().set(Point::new(x, 0), 17);
    }
    expected.palette_mut()[17] = Color::rgb(252, 4, 0);
    assert_eq!(sheet(&sitting.folder, "pattern.pcx"), expected);
    assert_eq!(sitting.folder.read("pattern.pcx")[0], 10, "it is still a PCX");
}

#[test]
fn a_sheet_that_gains_a_column_is_reloaded_and_the_level_looks_the_same() {
    let mut sitting = Sitting::new_map(Mode::Modern);
    sitting.choose((0, 6), (3, 9)).click(0, 0).play("tap Ctrl+S; move -1 -1; wait 300");
    let before = sitting.frame();
    let old = sheet(&sitting.folder, "map-tiles.png");
    let mut wider = IndexedImage::new(
        Bitmap::from_fn(Size::new(336, 192), |at| old.indices().get(at).unwrap_or(1)),
        old.palette().clone(),
    );
    sitting.folder.write_picture("map-tiles.png", wider.clone());
    assert_same(&sitting.play("wait 300").frame(), &before, "the same tiles");
    wider.indices_mut().fill(9);
    sitting.folder.write_picture("map-tiles.png", wider);
    assert_eq!(sitting.play(A_WHILE).frame().get(Point::new(5, 5)), Some(old.palette()[9]));
    assert!(!sitting.editor.document().is_modified());
}

#[test]
fn a_reload_never_replaces_unsaved_pixels() {
    let mut sitting = Sitting::with(30, 20, full(), SMALL);
    let mut theirs = sheet(&sitting.folder, "pattern.pcx");
    theirs.indices_mut().fill(3);
    sitting.play(PAINT).folder.write_picture("pattern.pcx", theirs.clone());
    sitting.play(A_WHILE).play("tap Ctrl+S; tap N");
    assert_eq!(
        sitting.level().tileset().indices(Tile::new(0)).unwrap().0.get(Point::ZERO),
        Some(17)
    );
    assert_eq!(sheet(&sitting.folder, "pattern.pcx"), theirs);
}

#[test]
fn a_sheet_outside_the_levels_folder_is_written_only_with_leave() {
    let mut sitting = Sitting::new_map(Mode::Classic);
    std::fs::create_dir(sitting.folder.path("levels")).unwrap();
    sitting.play("tap Ctrl+S; tap Ctrl+Shift+S; type levels/inner; tap Enter");
    let before = sitting.folder.read("map-tiles.png");
    sitting.play(PAINT).play("tap Ctrl+S; tap Enter");
    assert!(
        sitting.folder.read("map-tiles.png") == before && sitting.editor.document().is_modified()
    );
    assert!(sitting.play("tap Ctrl+S; tap Y").folder.read("map-tiles.png") != before);
}
