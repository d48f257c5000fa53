//! Opening and saving the 1994 files.

use modex::files::{LevelFile, Storage};
use modex::formats::image::{self, ImageFormat};
use modex::geom::{Cell, Point, Size};
use modex::level::{Attributes, Tile};
use modex::raster::{Bitmap, Color, IndexedImage, Palette};
use modex::scene::{Scene, Viewport};

use crate::support::*;

fn pcx_bytes(size: Size, pixel: impl FnMut(Point) -> u8) -> Vec<u8> {
    let greys = Palette::from_fn(|index| Color::rgb(index, index, index));
    image::encode(
        &IndexedImage::new(Bitmap::from_fn(size, pixel), greys).into(),
        ImageFormat::Pcx,
        &mut Vec::new(),
    )
    .unwrap()
}

fn plain_sheet(index: u8) -> Vec<u8> {
    pcx_bytes(Size::new(320, 200), |_| index)
}

/// On sheets whose colours are greys of their index.
fn index_at(file: &LevelFile, x: i32, y: i32) -> u8 {
    let color = Scene::new(file.level(), Viewport::default())
        .modern_pixel(Point::new(x, y), Size::default());
    color.to_rgba()[0]
}

#[test]
fn every_variant_reads_column_by_column_and_saves_as_it_came() {
    let folder = Folder::with_pattern();
    let widened = |bytes: Vec<u8>| [&[20, 0, 0, 0, 12, 0, 0, 0], &bytes[4..]].concat();
    let one = lev_bytes(20, 12, 1);
    let two = lev_bytes(20, 12, 2);
    for (given, saved, layers) in [
        (one.clone(), one.clone(), 1),
        (two.clone(), two.clone(), 2),
        (widened(one.clone()), widened(one.clone()), 1),
        (widened(two.clone()), widened(two), 2),
        (one[4..].to_vec(), one, 1),
    ] {
        folder.write("pattern.lev", given);
        let mut file = folder.open("pattern.lev");
        assert_eq!((file.level().size(), file.level().layers().len()), (Size::new(20, 12), layers));
        assert_eq!(file.level().layers()[0].tiles().unwrap().get(Cell::new(2, 1)), Tile::new(25));
        file.save().unwrap();
        assert_eq!(folder.read("pattern.lev"), saved);
    }
    assert_eq!(folder.names(), ["pattern.lev", "pattern.pcx"]);
}

#[test]
fn a_level_cut_off_anywhere_is_refused_unless_just_its_foreground_is_gone() {
    let whole = lev_bytes(30, 17, 2);
    let readable = (0..whole.len())
        .filter(|&length| modex::formats::lev::Lev::decode(&whole[..length]).is_ok());
    assert_eq!(readable.collect::<Vec<_>>(), [4 + 30 * 17]);
}

#[test]
fn the_sheet_is_the_listed_one_then_the_levels_own_then_the_rippers() {
    let folder = Folder::new();
    folder.write("One.Lev", lev_bytes(2, 2, 1));
    let sheet_in_use = || index_at(&folder.open("one.lev"), 0, 0);
    folder.write("tiles.pcx", plain_sheet(1));
    assert_eq!(sheet_in_use(), 1);
    folder.write("ONE.PCX", plain_sheet(2));
    assert_eq!(sheet_in_use(), 2);
    folder.write("listed.pcx", plain_sheet(3));
    folder.write(
        "game.dat",
        "2\r\njunk\r\nONE.LEV\r\nLISTED.PCX\r\nNul.att\r\nNul.pcx\r\nNul.att\r\nS.DAT\r\n\x1a",
    );
    assert_eq!(sheet_in_use(), 3);
    let given = LevelFile::open(&folder.path("one.lev"), Some(&folder.path("TILES.PCX"))).unwrap();
    assert_eq!(index_at(&given, 0, 0), 1);
}

#[test]
fn foreground_tiles_come_from_two_strips_and_attributes_from_the_att() {
    let folder = Folder::new();
    folder.write("a.lev", [3, 0, 1, 0, 0, 0, 0, 17, 255, 28]);
    folder.write("a.pcx", plain_sheet(200));
    assert_eq!(index_at(&folder.open("a.lev"), 0, 0), 200, "no sheet, so no foreground");

    // Each tile is its place on the sheet, with a transparent top row.
    let place = |at: Point| if at.y % 16 == 0 { 0 } else { (at.y / 16 * 10 + at.x / 16) as u8 };
    folder.write("f.pcx", pcx_bytes(Size::new(64, 112), place));
    folder.write("a.att", [0b1111_0001; 240]);
    folder.write("GAME.DAT", "1\na.lev\na.pcx\na.att\nf.pcx\nnul.att\ns.dat\n");
    let file = folder.open("a.lev");
    assert_eq!(
        [(0, 0), (0, 1), (16, 1), (32, 1)].map(|(x, y)| index_at(&file, x, y)),
        [200, 13, 200, 200]
    );
    let attributes = file.level().tileset().attributes(Tile::new(0));
    assert_eq!(attributes, Attributes::SOLID_TOP | Attributes::from_byte(0xf0));
}

#[test]
fn a_new_level_is_saved_with_the_sheet_that_it_needs() {
    let folder = Folder::new();
    let mut file = LevelFile::create(&folder.path("NEW.LEV"), None).unwrap();
    assert!(folder.names().is_empty());
    file.save().unwrap();
    assert_eq!(folder.names(), ["NEW.ATT", "NEW.LEV", "NEW.PCX"]);
    assert_eq!(folder.read("NEW.LEV"), [&[22, 0, 15, 0][..], &[0; 330]].concat());
    assert_eq!(index_at(&folder.open("NEW.LEV"), 3, 3), index_at(&file, 3, 3));
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else() {
    let folder = Folder::new();
    folder.write("level", "old");
    let outcome = Storage::disk().write_with(folder.path("level"), |file| {
        file.write_all(&[1; 100_000])?;
        Err(std::io::ErrorKind::StorageFull.into())
    });
    assert!(outcome.is_err());
    assert_eq!((folder.read("level"), folder.names()), (b"old".to_vec(), vec!["level".to_owned()]));
}

#[cfg(unix)]
#[test]
fn saving_follows_a_link_and_keeps_permissions() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    folder.write("real", "old");
    fs::set_permissions(folder.path("real"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real", folder.path("link")).unwrap();
    Storage::disk().write_with(folder.path("link"), |file| file.write_all(b"new")).unwrap();
    assert_eq!(folder.read("real"), b"new");
    assert_eq!(fs::metadata(folder.path("real")).unwrap().permissions().mode() & 0o777, 0o640);
}
