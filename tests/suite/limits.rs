//! Input past each stated limit is refused, with little memory and with the limit named.

use modex::prelude::*;

use crate::support::*;

fn map(size: &str, inside: &str) -> String {
    format!(r#"<map {size} tilewidth="16" tileheight="16">{inside}</map>"#)
}

/// Zeros, packed a thousand to one.
#[cfg(target_os = "linux")]
fn bomb(megabytes: usize) -> Vec<u8> {
    use std::io::Write;

    use flate2::Compression;
    use flate2::write::ZlibEncoder;
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    (0..megabytes).for_each(|_| packer.write_all(&[0; 1 << 20]).unwrap());
    packer.finish().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn each_limit_is_refused_within_128_mib_and_two_seconds_of_processor_time() {
    use std::process::Command;

    use base64::Engine;

    let (folder, small, large) =
        (Folder::with_pattern(), r#"width="2" height="2""#, r#"width="4096" height="4096""#);
    let packed = base64::engine::general_purpose::STANDARD.encode(bomb(160));
    let chunk = |x: i32| format!(r#"<chunk x="{x}" y="0" width="1" height="1">1</chunk>"#);
    let maps = [
        (map(r#"width="4097" height="1""#, ""), "the limit is 4096"),
        (map(small, &"<layer/>".repeat(1025)), "the limit is 1024"),
        (map(large, &"<layer/>".repeat(5)), "the limit is 67108864"),
        (map(small, "").replace("16", "513"), "from 1 to 512"),
        (map(small, &"<group>".repeat(100_000)), "the limit is 64"),
        (
            map(
                r#"infinite="1""#,
                &format!(
                    r#"<layer><data encoding="csv">{}{}</data></layer>"#,
                    chunk(0),
                    chunk(1 << 30)
                ),
            ),
            "the limit is 4096",
        ),
        (
            map(
                small,
                &format!(
                    r#"<layer><data encoding="base64" compression="zlib">{packed}</data></layer>"#
                ),
            ),
            "longer than the 16 bytes",
        ),
        (map(small, r#"<tileset firstgid="1" source="self.tsx"/>"#), "cannot stand for another"),
        (
            map(small, r#"<objectgroup><object template="self.tx"/></objectgroup>"#),
            "cannot be made from another",
        ),
        (map(small, r#"<tileset firstgid="1" source="map.tmx"/>"#), "not a <tileset>"),
        (
            map(
                small,
                r#"<tileset firstgid="1048576" tilewidth="1" tileheight="1"><image source="pattern.pcx"/></tileset>"#,
            ),
            "the limit is 1048576",
        ),
        (map(small, r#"<imagelayer><image source="wide.bmp"/></imagelayer>"#), "from 1 to 16384"),
        (
            map(small, r#"<imagelayer><image source="/dev/zero"/></imagelayer>"#),
            "not a regular file",
        ),
    ];
    folder.write("self.tsx", r#"<tileset source="self.tsx"/>"#);
    folder.write("self.tx", r#"<template><object template="self.tx"/></template>"#);
    folder.write_picture("wide.bmp", Bitmap::from_fn(Size::new(1, 1), |_| Color::WHITE));
    let mut wide = folder.read("wide.bmp");
    wide[18..26].copy_from_slice(&[16_385i32, 16_384].map(i32::to_le_bytes).concat());
    folder.write("wide.bmp", wide);
    let refuses = |arguments: &str, cause: &str| {
        let capped = format!(r#"ulimit -v 131072; ulimit -t 2; exec "$0" {arguments}"#);
        let mut shell = Command::new("sh");
        let output = shell
            .args(["-c", &capped, env!("CARGO_BIN_EXE_modex")])
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            matches!(output.status.code(), Some(1 | 2)) && error.contains(cause),
            "{arguments}: {cause}: {error}"
        );
    };
    for (map, cause) in maps {
        folder.write("map.tmx", map);
        refuses("info map.tmx", cause);
    }
    folder.write("bomb.pml", bomb(160));
    refuses("info bomb.pml", "at least 1048576 bytes");
    folder.write("huge.lev", [255; 9]);
    refuses("info huge.lev", "the limit is 4096");
    folder.write("map.tmx", map(r#"width="1025" height="1025""#, ""));
    refuses("render map.tmx -o a.png", "from 1 to 16384");
    refuses("render map.tmx -o a.png --at 0,0 --strategy full-copy", "the limit is 512 MiB");
    refuses("render map.tmx -o a.png --at 0,0 --size 16385x1", "from 1 to 16384");
}

#[test]
fn tiles_that_are_parts_of_a_few_pictures_read_each_once() {
    let folder = Folder::new();
    for name in ["0.png", "1.png"] {
        folder.write_picture(name, Bitmap::from_fn(Size::new(1024, 1024), |_| Color::WHITE));
    }
    // Read for every tile, they would pass the limit on pixels.
    let tile = |id: u32| {
        format!(r#"<tile id="{id}" width="4" height="4"><image source="{}.png"/></tile>"#, id % 2)
    };
    let tileset =
        format!(r#"<tileset firstgid="1">{}</tileset>"#, (0..2000).map(tile).collect::<String>());
    folder.write("map.tmx", map(r#"width="2" height="2""#, &tileset));
    assert_eq!(
        folder.open("map.tmx").level().tileset().art(Tile::new(1999)).unwrap().size(),
        Size::new(4, 4)
    );
}
