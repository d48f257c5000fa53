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
    for _ in 0..megabytes {
        packer.write_all(&[0; 1 << 20]).unwrap();
    }
    packer.finish().unwrap()
}

/// Runs a command within 128 MiB and two seconds of processor time.
#[cfg(target_os = "linux")]
#[track_caller]
fn assert_refuses(folder: &Folder, arguments: &str, cause: &str) {
    let output = folder.run_limited("ulimit -v 131072; ulimit -t 2", arguments);
    let told = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(
        matches!(output.status.code(), Some(1 | 2)) && told.contains(cause),
        "{arguments}: {cause}: {told:.500}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn each_limit_of_a_level_is_refused_at_once() {
    use base64::Engine;

    let folder = Folder::with_pattern();
    let small = r#"width="2" height="2""#;
    let large = r#"width="4096" height="4096""#;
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
        (map(small, r#"<layer><data encoding="morse"/></layer>"#), "we do not know the encoding"),
        (map(small, r#"<tileset firstgid="4294967295"/>"#), "the limit is 1048576"),
        (
            map(small, &format!(r#"<tileset firstgid="1" source="{}"/>"#, "a/".repeat(100_000))),
            "the limit of 4096 bytes",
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
    let refuses = |arguments, cause| assert_refuses(&folder, arguments, cause);
    for (map, cause) in maps {
        folder.write("map.tmx", map);
        refuses("info map.tmx", cause);
    }
    folder.write("large.tsx", format!("<tileset>{}</tileset>", " ".repeat(8 << 20)));
    let named_again =
        (1..=257).map(|gid| format!(r#"<tileset firstgid="{gid}" source="large.tsx"/>"#));
    folder.write("map.tmx", map(small, &String::from_iter(named_again)));
    refuses("info map.tmx", "the limit of 2 GiB");
    folder.write("map.tmj", "// A map of < 9 cells.\n{}");
    refuses("info map.tmj", "neither XML nor JSON");
    folder.write("bomb.pml", bomb(160));
    refuses("info bomb.pml", "at least 1048576 bytes");
    folder.write("huge.lev", [255; 9]);
    refuses("info huge.lev", "the limit is 4096");
    folder.write("map.tmx", map(r#"width="1025" height="1025""#, ""));
    refuses("render map.tmx -o a.png", "from 1 to 16384");
    refuses("render map.tmx -o a.png --at 0,0 --strategy full-copy", "the limit is 512 MiB");
    refuses("render map.tmx -o a.png --at 0,0 --size 16385x1", "from 1 to 16384");
}

#[cfg(target_os = "linux")]
#[test]
fn each_limit_of_a_game_is_refused_at_once() {
    let folder = Folder::with_new_game();
    let start = "version = 1\ntitle = 'A'\n";
    let one_level = format!("{start}levels = ['levels/1-first.tmx']\n");
    let numbered = |count, text: &str| {
        String::from_iter((0..count).map(|number: u32| text.replace('N', &number.to_string())))
    };
    let manifests = [
        (format!("{start}levels = [{}]", numbered(1001, "'N.tmx',")), "the limit is 1000 levels"),
        (
            one_level.clone() + &numbered(251, "[class.cN]\nbehaviour = 'coin'\n"),
            "the limit is 250",
        ),
        (
            one_level.clone() + &numbered(251, "[class.c.kind.kN]\nbehaviour = 'coin'\n"),
            "the limit is 250",
        ),
        (
            format!(
                "{one_level}[hero]\nsheet = 'art/hero.png'\nsuits = [{}]",
                numbered(17, "{ name = 'N', color = 'ffffff' },")
            ),
            "the limit is 16",
        ),
        (one_level.clone() + &"#".repeat(1 << 20), "the limit"),
        (format!("{one_level}[music]\nlevel = 'long.score'"), "minutes"),
        (format!("{one_level}[music]\nlevel = 'large.score'"), "up to 1048576 bytes"),
        (format!("{one_level}[music]\nlevel = 'large.wav'"), "the limit"),
    ];
    let score = "version 1\ntempo 60\nsteps 1\nvoice v lead\npart a\nv c4:60\nplay";
    folder.write("long.score", score.to_owned() + &" a".repeat(100_000));
    folder.write("large.score", score.to_owned() + " a\n" + &"#".repeat(1 << 20));
    let stretch =
        |name, bytes| std::fs::File::create(folder.path(name)).unwrap().set_len(bytes).unwrap();
    stretch("large.wav", 129 << 20);
    for (manifest, cause) in manifests {
        folder.write("game.toml", manifest);
        assert_refuses(&folder, "check . --time 0", cause);
    }

    stretch("large.txt", 65 << 20);
    assert_refuses(&folder, "play --backend headless --script large.txt", "the limit");
    folder.write(
        "deep.tmj",
        r#"{"layers":[{"type":"group","#.to_owned()
            + &r#""layers":[{"type":"group","#.repeat(200)
            + r#""x":0"#
            + &"}]".repeat(201)
            + "}",
    );
    assert_refuses(&folder, "info deep.tmj", "64");
    assert_refuses(&folder, "new other --tiles art/meadow-far.png --tile-size 129", "up to 128");
}

#[cfg(target_os = "linux")]
#[test]
fn files_that_pass_a_limit_only_together_are_refused() {
    let folder = Folder::with_new_game();
    let picture = std::fs::read(folder.path("art/hero.png")).unwrap();
    let mut manifest =
        "version = 1\ntitle = 'A'\nlevels = ['levels/1-first.tmx']\nusual_classes = true\n"
            .to_owned();
    for number in 0..33 {
        let name = format!("padded-{number}.png");
        folder.write(&name, &picture);
        let file = std::fs::File::options().write(true).open(folder.path(&name)).unwrap();
        file.set_len(8 << 20).unwrap();
        manifest += &format!("[class.c{number}]\nbehaviour = 'coin'\nsheet = '{name}'\n");
    }
    folder.write("game.toml", manifest);
    assert_refuses(&folder, "export . --web -o game.html", "the limit of 256 MiB");
}

#[cfg(target_os = "linux")]
#[test]
fn a_high_tile_number_in_each_of_many_layers_takes_little_memory() {
    let folder = Folder::new();
    let layer = r#"<layer><data encoding="csv">1048576</data></layer>"#;
    folder.write("map.tmx", map(r#"width="1" height="1""#, &layer.repeat(1024)));
    let output = folder.run_limited("ulimit -v 131072", "info map.tmx");
    assert!(output.status.success(), "{output:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_tileset_that_is_named_many_times_is_held_once() {
    let folder = Folder::new();
    folder.write("large.tsx", format!("<tileset><!--{}--></tileset>", "x".repeat(4 << 20)));
    let named_again =
        (1..=250).map(|gid| format!(r#"<tileset firstgid="{gid}" source="large.tsx"/>"#));
    folder.write("map.tmx", map(r#"width="1" height="1""#, &String::from_iter(named_again)));
    let output = folder.run_limited("ulimit -v 131072; ulimit -t 2", "info map.tmx");
    assert!(output.status.success(), "{output:?}");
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
