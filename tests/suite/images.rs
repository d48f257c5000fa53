//! Pictures in and out.

use fastrand::Rng;
use modex::files::read_image;
use modex::formats::image::{self, ImageFormat};
use modex::geom::Size;
use modex::raster::{Bitmap, Color, Image, IndexedImage, Palette};

use crate::support::*;

const FORMATS: [ImageFormat; 3] = [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Pcx];

fn through(picture: &Image, format: ImageFormat) -> (Image, Vec<String>) {
    let mut notices = Vec::new();
    (image::decode(&image::encode(picture, format, &mut notices).unwrap()).unwrap(), notices)
}

#[test]
fn indices_palette_order_and_colours_survive_every_format_at_any_width() {
    let mut rng = Rng::with_seed(1);
    for size in [1, 2, 3, 17, 64, 129].map(|width| Size::new(width, 300)) {
        // With repeated and unused entries, and runs as well as noise.
        let palette = Palette::from_fn(|_| Color::rgb(rng.u8(..3), 7, 200));
        let indexed = IndexedImage::new(
            Bitmap::from_fn(size, |at| if at.y % 2 == 0 { 250 } else { rng.u8(9..) }),
            palette,
        );
        for picture in [Image::from(indexed), noise(&mut rng, size, &[255]).into()] {
            for format in FORMATS {
                assert!(
                    through(&picture, format) == (picture.clone(), Vec::new()),
                    "{size} {format:?}"
                );
            }
        }
    }
}

#[test]
fn transparent_never_becomes_black() {
    let picture = Bitmap::from_pixels([Color::TRANSPARENT, Color::BLACK], Size::new(2, 1))
        .unwrap()
        .to_bitmap()
        .into();
    assert_eq!(through(&picture, ImageFormat::Bmp).0, picture);
    let (pcx, notices) = through(&picture, ImageFormat::Pcx);
    assert_eq!(pcx.colors(pcx.size().bounds()).pixels(), [Color::rgb(255, 0, 255), Color::BLACK]);
    assert_eq!(notices, ["PCX has no transparency; those pixels are now #ff00ff"]);
}

#[test]
fn a_four_bit_bmp_keeps_its_indices_though_its_colours_repeat() {
    let header = [
        14 + 40 + 12 + 4,
        0,
        14 + 40 + 12,
        40,
        3,
        1,
        4 << 16 | 1,
        0,
        0,
        0,
        0,
        3,
        0,
        9,
        9,
        9,
        0x1020,
    ];
    let picture =
        image::decode(&[b"BM".to_vec(), header.map(u32::to_le_bytes).concat()].concat()).unwrap();
    let indexed = picture.as_indexed().unwrap();
    assert_eq!(
        (indexed.indices().row(0), indexed.entries()),
        (&[2, 0, 1][..], &[Color::rgb(0, 0, 9); 3][..])
    );
}

#[test]
fn a_picture_cut_off_anywhere_is_an_error_or_whole_and_a_damaged_one_never_panics() {
    let mut rng = Rng::with_seed(2);
    let indexed = IndexedImage::with_entries(
        Bitmap::from_fn(Size::new(9, 5), |_| rng.u8(..4)),
        &[Color::WHITE; 4],
    );
    for picture in [Image::from(indexed), noise(&mut rng, Size::new(20, 15), &[255]).into()] {
        for format in FORMATS {
            let bytes = image::encode(&picture, format, &mut Vec::new()).unwrap();
            let whole = image::decode(&bytes).unwrap();
            // A PCX may have a short palette or none, so a cut there cannot be told from such a file.
            let indices =
                |picture: &Image| picture.as_indexed().map(|own| own.indices().to_bitmap());
            let is_whole = |cut: Image| {
                cut == whole
                    || (format == ImageFormat::Pcx
                        && indices(&cut).is_some_and(|own| Some(own) == indices(&whole)))
            };
            for length in 0..bytes.len() {
                assert!(
                    image::decode(&bytes[..length]).ok().is_none_or(is_whole),
                    "{format:?} at {length}"
                );
                let mut damaged = bytes.clone();
                damaged[length % 130 % bytes.len()] = rng.u8(..);
                _ = image::decode(&damaged);
            }
        }
    }
}

#[test]
fn a_sprite_list_becomes_a_sheet_the_right_way_up() {
    let folder = Folder::new();
    let numbers = |numbers: &[u16]| {
        numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>()
    };
    let list = [
        numbers(&[2, 2, 2, 0, 0, 0, 0, 2, 2]),
        vec![1, 2, 3, 0],
        numbers(&[1, 1, 0, 0, 0, 0, 1, 1]),
        vec![9],
    ]
    .concat();
    folder.write("a.lst", &list);
    folder.run("convert a.lst a.png");
    let sheet = read_image(&folder.path("a.png")).unwrap();
    assert_eq!(
        sheet.as_indexed().unwrap().indices().rows().collect::<Vec<_>>(),
        [[3, 0, 0, 0], [1, 2, 9, 0]]
    );
    folder.write("a.lst", &list[..30]);
    assert_eq!(folder.fail("info a.lst"), "a.lst: it is cut off in sprite 2 of 2");
}

#[test]
fn a_pcx_may_have_an_alpha_plane_or_padding_after_its_palette() {
    let indexed =
        Image::from(IndexedImage::new(Bitmap::from_fn(Size::new(2, 1), |_| 3), Palette::default()));
    let bytes = image::encode(&indexed, ImageFormat::Pcx, &mut Vec::new()).unwrap();
    assert_eq!(image::decode(&[&bytes[..], &[0x1a; 2]].concat()).unwrap(), indexed);
    let mut planar = [&bytes[..128], &[1, 2, 3, 4, 5, 6, 7, 8]].concat();
    planar[65] = 4;
    assert_eq!(
        image::decode(&planar).unwrap().colors(indexed.size().bounds()).pixels(),
        [Color::rgba(1, 3, 5, 7), Color::rgba(2, 4, 6, 8)]
    );
}
