//! The formats of picture that are read and not written.

use modex::files::{EditableLevel, Unpaintable};
use modex::formats::aseprite::{self, Direction};
use modex::formats::image;
use modex::prelude::*;

use crate::support::*;

const RED: Color = Color::rgb(255, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 255);

fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

/// A frame or a chunk of an Aseprite file, which starts with its length.
fn block(kind: u16, body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32 + 6).to_le_bytes()[..], &kind.to_le_bytes(), body].concat()
}

/// A sprite of 2x1 pixels and three frames. The second links to the first, one pixel to the right.
fn walker(blend_mode: u16) -> Vec<u8> {
    let layer =
        block(0x2004, &[&words(&[1, 0, 0, 0, 0, blend_mode, 255, 0, 4])[..], b"body"].concat());
    let cel = |x: u16, kind: u16, rest: &[u8]| {
        block(0x2005, &[&words(&[0, x, 0])[..], &[255], &words(&[kind, 0]), &[0; 5], rest].concat())
    };
    let dot = |color: Color| cel(0, 0, &[&words(&[1, 1])[..], &color.to_rgba()].concat());
    let tag =
        [&words(&[1, 0, 0, 0, 0, 1, 2])[..], &[2], &words(&[0]), &[0; 10], &words(&[3]), b"run"]
            .concat();
    let frame = |milliseconds: u16, chunks: &[u8]| {
        block(0xf1fa, &[&words(&[0, milliseconds, 0, 0, 0])[..], chunks].concat())
    };
    let mut header = words(&[0, 0, 0xa5e0, 3, 2, 1, 32, 1, 0]);
    header.resize(128, 0);
    let unknown = block(0x2099, b"from a later version");
    let first = frame(100, &[layer, block(0x2018, &tag), unknown, dot(RED)].concat());
    [header, first, frame(50, &cel(1, 1, &words(&[0]))), frame(70, &dot(BLUE))].concat()
}

#[test]
fn an_aseprite_file_keeps_its_frames_durations_and_tags() {
    let animation = aseprite::decode(&walker(0)).unwrap();
    let frames: Vec<_> = animation
        .frames
        .iter()
        .map(|frame| {
            (frame.image.colors(Rect::new(0, 0, 2, 1)).pixels().to_vec(), frame.milliseconds)
        })
        .collect();
    let clear = Color::TRANSPARENT;
    assert_eq!(frames, [(vec![RED, clear], 100), (vec![clear, RED], 50), (vec![BLUE, clear], 70)]);
    let [tag] = &animation.tags[..] else { panic!("there is one tag") };
    assert_eq!(
        (&*tag.name, &tag.frames, tag.direction, tag.repeats),
        ("run", &(1..3), Direction::PingPong, None)
    );

    let folder = Folder::new();
    folder.write("walker.ase", walker(1));
    let (table, notice) = folder.run("info walker.ase");
    assert!(table.contains("100; 50; 70") && table.contains("run 2-3"), "{table}");
    assert!(notice.contains("the blend mode Multiply"), "{notice}");
}

#[test]
fn indexed_pictures_keep_their_indices_in_every_format() {
    // Two rows from the bottom up, of a palette whose last two entries are the same.
    let header = [0, 1, 1, 0, 0, 3, 0, 24, 0, 0, 0, 0, 2, 0, 2, 0, 8, 0];
    let tga = [&header[..], &[0, 0, 255, 255, 0, 0, 255, 0, 0], &[2, 1, 0, 2]].concat();
    let picture = image::decode_file(&tga, "a.TGA".as_ref(), &mut Vec::new()).unwrap();
    let indexed = picture.as_indexed().unwrap();
    assert_eq!(indexed.indices().to_bitmap().pixels(), [0, 2, 2, 1]);
    assert_eq!(indexed.entries(), [RED, BLUE, BLUE]);

    for path in ["sheet-gif/sheet.gif", "aseprite-indexed/input.aseprite"] {
        let picture = modex::files::read_image(&in_project("tests/data/cases").join(path)).unwrap();
        assert!(picture.as_indexed().is_some(), "{path}");
    }
}

#[test]
fn they_are_never_written_over_and_a_cut_off_one_is_refused() {
    for case in ["sheet-gif", "sheet-jpeg", "sheet-tga", "sheet-webp", "aseprite-sheet"] {
        let folder = Folder::with_case(case);
        let level = EditableLevel::new(folder.open("input.tmx")).unwrap();
        assert_eq!(level.check_paintable(Tile::new(0)), Err(Unpaintable::UnwrittenFormat));

        let sheet = folder.names().into_iter().find(|name| name.starts_with("sheet")).unwrap();
        folder.run(&format!("rip {sheet} -o ripped.tmx"));
        assert!(
            folder
                .fail(&format!("convert expected.png {sheet}"))
                .contains("written as .png, .bmp or .pcx")
        );
        let bytes = folder.read(&sheet);
        folder.write(&sheet, &bytes[..bytes.len() * 3 / 4]);
        assert!(folder.fail("info input.tmx").starts_with(&format!("input.tmx: {sheet}: ")));
    }
}

#[test]
fn a_jpeg_that_is_cut_off_is_refused_though_its_thumbnail_is_whole() {
    let folder = Folder::with_case("sheet-jpeg");
    let jpeg = folder.read("sheet.jpg");
    let segment = [&[0xff, 0xe5][..], &(jpeg.len() as u16 + 2).to_be_bytes(), &jpeg].concat();
    let whole = [&jpeg[..2], &segment, &jpeg[2..]].concat();
    folder.write("whole.jpg", &whole);
    folder.run("info whole.jpg");
    folder.write("cut.jpg", &whole[..whole.len() - 20]);
    assert!(folder.fail("info cut.jpg").contains("cut off"));
}
