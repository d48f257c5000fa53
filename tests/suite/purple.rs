//! Importing Purple Martians levels, of both forms.

use std::io::Write;

use modex::geom::{Cell, Point, Rect, Size};
use modex::level::{Attributes, Value};
use modex::raster::{Bitmap, Color};

use crate::support::*;

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

/// A game's folder with `levels/a.pml`, on whose sheet tile 33 is white but for one black pixel.
fn game(is_newer: bool) -> Folder {
    let (lift_bytes, count_at) = if is_newer { (128, 76) } else { (112, 60) };
    let steps = 91_200 + 40 * lift_bytes;
    let mut bytes = vec![0; steps + 38_400 + 250_000];
    let mut put = |at: usize, numbers: &[i32]| {
        bytes[at..at + 4 * numbers.len()].copy_from_slice(
            &numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>(),
        );
    };
    put(4 * 201, &[33 | 1 << 16 | 1 << 25, 33 | 1 << 16 | 1 << 21, 1 << 27]);
    put(40_000, &[5, 0, 0, 0, 60, 80, 0, 1]);
    put(40_064, &[10, 0, 0, 0, 100, 120]);
    put(steps + 38_400 + 500, &[i32::from_le_bytes(*b"<\x01\n\"")]);
    put(72_128, &[6]);
    put(84_864, &[200f32, 300.4].map(|place| place.to_bits() as i32));
    put(91_200 + lift_bytes + 32, &[1]);
    put(91_200 + lift_bytes + count_at, &[3]);
    put(steps + 960, &[0x701, 40, 50, 60, 20, 0, 2, 0, 0, 0, 0, 0, 1, 140, 50, 60, 20, 0]);

    let folder = Folder::new();
    folder.write("levels/a.pml", deflated(&bytes));
    let (name, side, start) = if is_newer {
        ("bitmaps/tiles.png", 704, 23)
    } else {
        ("bitmaps/block_tiles.bmp", 640, 20)
    };
    let is_white =
        |at: Point| Rect::new(start, start, 20, 20).contains(at) && at != Point::new(start, start);
    folder.write_picture(
        name,
        Bitmap::from_fn(Size::new(side, side), |at| {
            if is_white(at) { Color::WHITE } else { Color::BLACK }
        }),
    );
    folder
}

#[test]
fn cells_flags_and_objects_are_imported_and_survive_as_tmx() {
    for is_newer in [false, true] {
        let folder = game(is_newer);
        folder.run("convert levels/a.pml a.tmx");
        for name in ["levels/a.pml", "a.tmx"] {
            let picture = folder.render(name);
            assert_eq!(
                picture.pixels().iter().filter(|color| !color.is_transparent()).count(),
                2 * 399
            );
            assert_eq!((picture.row(20)[40].alpha(), picture.row(20)[41]), (0, Color::WHITE));

            let file = folder.open(name);
            let flags = [0, 1, 2, 3].map(|y| file.level().attributes_at(Cell::new(2, y)));
            assert_eq!(
                flags,
                [
                    Attributes::NONE,
                    Attributes::SOLID | Attributes::BREAKABLE,
                    Attributes::SOLID_TOP,
                    Attributes::LADDER
                ]
            );
            let objects: Vec<_> = file.level().objects().collect();
            let places: Vec<_> = objects
                .iter()
                .map(|object| (&*object.class, object.area.left, object.area.top))
                .collect();
            assert_eq!(
                places,
                [
                    ("checkpoint", 60, 80),
                    ("message", 100, 120),
                    ("enemy", 200, 300),
                    ("lift", 40, 50)
                ]
            );
            assert!(objects[1].properties.get("text").unwrap().to_string().ends_with("\n\""));
            assert_eq!(objects[2].properties.get("kind"), Some(&Value::Text("flyer".into())));
            assert_eq!(objects[3].path, [Point::ZERO, Point::new(100, 0), Point::ZERO]);
        }
    }
}

#[test]
fn edits_are_saved_as_a_tmx_and_never_over_the_pml() {
    let folder = game(false);
    let before = folder.read("levels/a.pml");
    folder.write("levels/a.tmx", "precious");
    folder.write("script", "tap MouseLeft\ntap Ctrl+S");
    assert!(
        folder
            .run("edit levels/a.pml --backend headless --script script")
            .1
            .contains("saved as a-2.tmx")
    );
    assert_eq!(
        (folder.read("levels/a.pml"), folder.text("levels/a.tmx")),
        (before, "precious".into())
    );
    assert_eq!(folder.open("levels/a-2.tmx").level().objects().count(), 4);
}

#[test]
fn other_versions_and_damage_are_refused_by_name() {
    let folder = game(false);
    let whole = folder.read("levels/a.pml");
    for (bytes, cause) in [
        (
            deflated(&[0; 1000]),
            "it inflates to 1000 bytes; the PML versions that we read have 384080 or 384720",
        ),
        (deflated(&vec![0; 9 << 20]), "it inflates to at least 1048576 bytes"),
        (whole[..whole.len() / 2].to_vec(), "it is cut off"),
        (whole, "../bitmaps/block_tiles.bmp: there is no such tile sheet"),
    ] {
        folder.write("far/away/b.pml", bytes);
        let error = folder.fail("info far/away/b.pml");
        assert!(error.starts_with("far/away/b.pml: ") && error.contains(cause), "{error}");
    }
}
