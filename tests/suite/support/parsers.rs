//! For each parser: inputs to start from, and all that is done with any input. The seeded tests and
//! the fuzzer share it. Bad input may be refused; nothing may panic, and what opens must save.

#[path = "dos_lines.rs"]
mod dos_lines;

use std::path::{Path, PathBuf};

use crate::game::rules::Buttons;
use crate::game::{Game, Profile, Start, load};
use crate::project::bundled;
use modex::files::{self, EditableLevel, LevelFile, Storage};
use modex::formats::game_dat::GameDat;
use modex::formats::image::{self, ImageFormat};
use modex::formats::lev::{self, Lev};
use modex::formats::{aseprite, att, lst};
use modex::level::Tileset;
use modex::platform::{self, Script};
use modex::prelude::*;
use modex::raster::{Image, IndexedImage};
use modex::screen::ScreenOptions;

pub struct Parser {
    pub name: &'static str,
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// It may write in the folder. Returns whether the input was accepted.
    pub feed: fn(&[u8], &Path) -> bool,
}

/// The bytes of some files in `tests/data/cases`.
macro_rules! cases {
    ($($path:literal),*) => {
        vec![$(include_bytes!(concat!("../../data/cases/", $path)).to_vec()),*]
    };
}

pub const PARSERS: [Parser; 21] = [
    Parser { name: "lev", seeds: lev_seeds, feed: feed_lev },
    Parser { name: "att", seeds: || vec![(0..240).collect(), vec![15; 28]], feed: feed_att },
    Parser { name: "lst", seeds: lst_seeds, feed: feed_lst },
    Parser { name: "game-dat", seeds: || texts(&[GAME_DAT]), feed: feed_game_dat },
    Parser { name: "tmx", seeds: tmx_seeds, feed: feed_tmx },
    Parser { name: "pml", seeds: pml_seeds, feed: feed_pml },
    Parser {
        name: "script",
        seeds: || texts(&[SCRIPT, &format!("version 2\n{SCRIPT}")]),
        feed: feed_script,
    },
    Parser { name: "settings", seeds: || texts(&[SETTINGS, PROGRESS]), feed: feed_settings },
    Parser { name: "project", seeds: || texts(&[MANIFEST]), feed: feed_project },
    Parser { name: "score", seeds: || texts(&[SCORE]), feed: feed_sound },
    Parser { name: "recovery", seeds: recovery_seeds, feed: feed_recovery },
    Parser { name: "picture", seeds: picture_seeds, feed: feed_picture },
    Parser { name: "json", seeds: json_seeds, feed: feed_tmx },
    Parser { name: "ldtk", seeds: ldtk_seeds, feed: feed_ldtk },
    Parser { name: "shapes", seeds: shapes_seeds, feed: feed_tmx },
    Parser { name: "aseprite", seeds: aseprite_seeds, feed: feed_aseprite },
    Parser {
        name: "dos-lines",
        seeds: || texts(&DOS_FILES),
        feed: |bytes, _| dos_lines::is_read(bytes),
    },
    Parser { name: "gif", seeds: || cases!("sheet-gif/sheet.gif"), feed: feed_picture },
    Parser { name: "jpeg", seeds: || cases!("sheet-jpeg/sheet.jpg"), feed: feed_picture },
    Parser { name: "tga", seeds: || cases!("sheet-tga/sheet.tga"), feed: feed_picture },
    Parser { name: "webp", seeds: || cases!("sheet-webp/sheet.webp"), feed: feed_picture },
];

const GAME_DAT: &str = "2\r\nA.LEV\r\nA.PCX\r\nA.ATT\r\nNul.pcx\r\nNULL.ATT\r\nS.DAT\r\nart\\b.lev my b.pcx b.att f.pcx f.att s.dat\x1a";
const SCRIPT: &str = "# a tour\npress Z at W\nrelease Z\ntap Ctrl+S\ntype \"# \"\nmove 1 -2\nleave\nresize 3x4\nwait 5\nshot a.png\ngif a.gif\ngif end\nclose";
const MANIFEST: &str = r#"version = 1
title = "A"
levels = ["a.tmx"]
usual_classes = true
[hero]
sheet = "a.ase"
size = [10, 18]
gravity = 900
air_jumps = 1
[class.start]
behaviour = "start"
[class.slime.kind.big]
behaviour = "flyer"
sheet = "a.ase"
cell = [4, 4]
clips.idle = { row = 1, column = 0, frames = 2, ticks = 3 }
speed = 20
"#;
const SCORE: &str = "version 1\ntempo 400\nsteps 16\ninstrument i 21 21 3f 0 0 f0 0 f 0 0 1\nvoice v i 50\nvoice d drums\npart a\nv c0>b6:2 . eb4 | f#2:4\nd k s\nplay a\nloop a+2";
const SETTINGS: &str = include_str!("../../data/stored/1/settings.toml");
const PROGRESS: &str = include_str!("../../data/stored/1/progress.toml");
const DOS_FILES: [&str; 2] = [
    include_str!("../../data/stored/dos-1/GAME.CFG"),
    include_str!("../../data/stored/dos-1/GAME.SAV"),
];

/// A map, its tileset and its template, with a zero byte between them.
const PROJECT: &str = concat!(
    r##"<map orientation="orthogonal" renderorder="left-up" width="2" height="2" tilewidth="8" tileheight="8" infinite="0" backgroundcolor="#123456" parallaxoriginx="3" nextobjectid="9">
<properties><property name="title">a &amp; b</property><property name="modex-format" type="int" value="1"/></properties>
<tileset firstgid="1" source="a.tsx"/>
<tileset firstgid="20"><tileoffset x="1" y="-2"/><tile id="3" x="2" y="1" width="9" height="5"><image source="a.png"/></tile></tileset>
<imagelayer id="1" repeatx="1" repeaty="0" parallaxx="0.5" parallaxy="2"><image source="a.png" trans="000000"/></imagelayer>
<layer id="2" name="ground" x="0" y="0" width="2" height="2">DATA</layer>
<layer class="flags" visible="0"/>
<group offsetx="2" offsety="1" opacity="0.5" tintcolor="#80ff8000"><properties><property name="front" type="bool" value="true"/></properties>
<objectgroup><object id="1" type="start" x="4" y="8"/><object id="2" template="a.tx" x="3" y="9"/>
<object type="lift" x="1" y="2"><properties><property name="speed" type="float" value="9"/></properties><polyline points="0,0 7,3"/></object>
<object class="door" width="8" height="9"/><object type="hider" width="5" height="5"/></objectgroup></group></map>"##,
    "\0",
    r#"<tileset name="a" tilewidth="8" tileheight="8" spacing="1" margin="1" columns="2"><image source="a.png" width="20"/>
<tile id="1"><properties><property name="solid" value="true"/></properties><animation><frame tileid="0" duration="9"/></animation></tile></tileset>"#,
    "\0",
    r#"<template><tileset firstgid="1" source="a.tsx"/><object type="enemy" gid="2" width="8" height="8"/></template>"#,
);

/// The same three in JSON.
const JSON_PROJECT: &str = concat!(
    r#"{"width":2,"height":2,"tilewidth":8,"tileheight":8,"properties":[{"name":"c","type":"class","value":{"a":1}}],
"tilesets":[{"firstgid":1,"source":"a.tsx"}],"layers":[{"type":"tilelayer","encoding":"base64","data":"AQAAAAIAAAAAAAAAAQAAAA=="},
{"type":"objectgroup","name":"collision","objects":[{"id":1,"template":"a.tx","x":3,"y":9,"rotation":30},
{"id":2,"name":"player","point":true},{"id":3,"polygon":[{"x":0,"y":9},{"x":7,"y":3},{"x":9,"y":9}]}]}]}"#,
    "\0",
    r#"{"tilewidth":8,"tileheight":8,"image":"a.png","tilerendersize":"grid","wangsets":[{"wangtiles":[{"wangid":[1,0]}]}],
"tiles":[{"id":1,"terrain":[0,-1],"objectgroup":{"objects":[{"width":8,"height":4,"ellipse":true}]}}]}"#,
    "\0",
    r#"{"tileset":{"firstgid":1,"source":"a.tsx"},"object":{"gid":2,"width":9,"height":8}}"#,
);

fn texts(texts: &[&str]) -> Vec<Vec<u8>> {
    texts.iter().map(|text| text.as_bytes().to_vec()).collect()
}

fn write(folder: &Path, name: &str, bytes: &[u8]) -> PathBuf {
    std::fs::write(folder.join(name), bytes).unwrap();
    folder.join(name)
}

fn sheet(size: Size, format: ImageFormat) -> Vec<u8> {
    let indices = Bitmap::from_fn(size, |at| (at.x / 3 + at.y) as u8);
    let picture = IndexedImage::new(indices, Palette::from_fn(|index| Color::rgb(index, 0, index)));
    image::encode(&picture.into(), format, &mut Vec::new()).unwrap()
}

fn provide_sheet(folder: &Path, name: &str, size: Size) -> PathBuf {
    if folder.join(name).exists() {
        folder.join(name)
    } else {
        write(folder, name, &sheet(size, ImageFormat::Png))
    }
}

/// Draws it in both modes, and plays it for a moment.
fn exercise(level: &Level) {
    let mut shown = level.clone();
    shown.show_tile_objects(|_| true);
    let scene =
        Scene::new(&shown, Viewport::at(Point::new(-3, 1)).with_zoom(Zoom::saturating(1.3)));
    ModernRenderer::default().draw(&scene, Bitmap::new(Size::new(24, 16)).view_mut());
    // A large level's palette takes a while, by design.
    if level.bounds().size().area() < 1 << 14 {
        ClassicRenderer::default().compose(&scene);
    }
    let mut world = load(level, &bundled::project(), &mut Vec::new()).world();
    let buttons = Buttons { right: true, jump: true, fire: true, ..Buttons::default() };
    for _ in 0..20 {
        world.tick([buttons; 2]);
    }
}

fn lev_seeds() -> Vec<Vec<u8>> {
    vec![
        [&[3, 0, 2, 0][..], &[7; 12]].concat(),
        [&[2, 0, 0, 0, 2, 0, 0, 0][..], &[250; 4]].concat(),
        vec![0; 240],
    ]
}

fn feed_lev(bytes: &[u8], _: &Path) -> bool {
    let Ok(level) = Lev::decode(bytes).and_then(|lev| lev.to_level(Tileset::new())) else {
        return false;
    };
    let saved = lev::encode(&level).unwrap();
    assert!(saved.ends_with(bytes));
    assert_eq!(
        Lev::decode(&saved).unwrap().to_level(Tileset::new()).unwrap().layers(),
        level.layers()
    );
    exercise(&level);
    true
}

fn feed_att(bytes: &[u8], _: &Path) -> bool {
    let read = att::decode(bytes, 240).or_else(|_| att::decode(bytes, 28));
    read.inspect(|attributes| assert_eq!(att::encode(attributes), bytes)).is_ok()
}

fn lst_seeds() -> Vec<Vec<u8>> {
    let sprite =
        [&[3i16, 2, 0, 0, 1, -1, 2, 2].map(i16::to_le_bytes).concat()[..], &[1, 0, 2, 3, 4, 5]]
            .concat();
    vec![[&[2, 0][..], &sprite, &sprite].concat()]
}

fn feed_lst(bytes: &[u8], _: &Path) -> bool {
    lst::decode(bytes).is_ok_and(|sprites| lst::lay_out(&sprites).is_ok())
}

fn feed_game_dat(bytes: &[u8], _: &Path) -> bool {
    let game = GameDat::decode(bytes);
    game.levels().filter(|level| game.entry(level).is_ok_and(|entry| entry.is_some())).count() > 0
}

fn tmx_seeds() -> Vec<Vec<u8>> {
    let layers = [
        r#"<data encoding="csv">1,2,3221225495,0</data>"#,
        r#"<data><tile gid="1"/><tile/><tile gid="2"/><tile gid="23"/></data>"#,
        r#"<data encoding="base64">AQAAAAIAAAAAAAAAAQAAAA==</data>"#,
        r#"<data encoding="base64" compression="zlib">eJxjZGBgYGKAAEYgBgAAPAAF</data>"#,
        r#"<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkYGBgYoAARiAGAD4jVBYQAAAA</data>"#,
        r#"<data encoding="base64" compression="zstd">KLUv/SAQgQAAAQAAAAIAAAAAAAAAAQAAAA==</data>"#,
    ];
    let chunk =
        r#"<data encoding="csv"><chunk x="-16" y="0" width="2" height="1">1,2</chunk></data>"#;
    let infinite = PROJECT.replace("DATA", chunk).replace(r#"infinite="0""#, r#"infinite="1""#);
    layers
        .map(|data| PROJECT.replace("DATA", data))
        .into_iter()
        .chain([infinite])
        .map(String::into_bytes)
        .collect()
}

fn feed_tmx(bytes: &[u8], folder: &Path) -> bool {
    provide_sheet(folder, "a.png", Size::new(20, 20));
    let mut parts = bytes.splitn(3, |&byte| byte == 0);
    let [map, ..] = ["a.tmx", "a.tsx", "a.tx"]
        .map(|name| write(folder, name, parts.next().unwrap_or_default()));
    let Ok(file) = LevelFile::open(&map, None) else { return false };
    if file.level().size().area() > 1 << 14 {
        return true;
    }
    exercise(file.level());
    let mut file = EditableLevel::new(file).unwrap();
    for layer in 0..file.level().layers().len() {
        file.level_mut().set(layer, Cell::ZERO, Tile::new(1));
        let objects = file.level_mut().objects_mut(layer).into_iter().flatten();
        objects.for_each(|object| object.name.push_str("<&>"));
    }
    // A recovery file holds what a save would write, and touches no file that the input names.
    let kept = folder.join("kept");
    file.write_recovery(&kept).unwrap();
    let again = file.recovered(&kept).unwrap();
    let tiles = |level: &Level| {
        let grids = level.layers().iter().filter_map(|layer| layer.grid());
        grids
            .map(|grid| grid.used().filter(|tile| tile.number().is_some()).collect::<Vec<_>>())
            .collect::<Vec<_>>()
    };
    assert_eq!(tiles(again.level()), tiles(file.level()));
    assert_eq!(
        again.level().objects().filter(|object| object.name.ends_with("<&>")).count(),
        file.level().objects().count()
    );
    true
}

/// A whole level is too long to vary well, so an input is a list of words, each after its address.
fn pml_seeds() -> Vec<Vec<u8>> {
    let items = [(40_000, 4), (40_064, 19), (40_096, 50), (40_128, 10), (40_192, 18), (40_256, 5)];
    let others = [
        (8, 1 << 16 | 3),
        (72_000, 6),
        (84_800, 0x4200_0000),
        (91_232, 1),
        (91_260, 2),
        (95_680, 1),
        (95_692, 40),
    ];
    let words =
        items.into_iter().chain(others).flat_map(|(address, word): (u32, u32)| [address / 4, word]);
    vec![words.flat_map(u32::to_le_bytes).collect()]
}

fn feed_pml(bytes: &[u8], folder: &Path) -> bool {
    let mut words = vec![[0; 4]; [384_080, 384_720][bytes.len() % 2] / 4];
    for &[address, word] in bytes.as_chunks::<4>().0.as_chunks().0 {
        let place = u32::from_le_bytes(address) as usize % words.len();
        words[place] = word;
    }
    let sheet = provide_sheet(folder, "blocks.png", Size::new(640, 20));
    let open = |bytes: &[u8]| LevelFile::open(&write(folder, "a.pml", bytes), Some(&sheet));
    let opened = open(bytes).or_else(|_| open(&stored_as_zlib(words.as_flattened())));
    opened.inspect(|file| exercise(file.level())).is_ok()
}

/// A real packer looks at each byte even when it only stores them, which is slow under the fuzzer.
fn stored_as_zlib(bytes: &[u8]) -> Vec<u8> {
    let mut packed = vec![0x78, 0x01];
    for block in bytes.chunks(u16::MAX.into()).chain([&[][..]]) {
        let length = block.len() as u16;
        packed.push(block.is_empty().into());
        packed.extend([length, !length].map(u16::to_le_bytes).as_flattened());
        packed.extend(block);
    }
    packed.extend(adler2::adler32_slice(bytes).to_be_bytes());
    packed
}

fn feed_script(bytes: &[u8], folder: &Path) -> bool {
    // It is not run, since it could name any file.
    Script::open(&write(folder, "script", bytes)).is_ok()
}

fn feed_settings(bytes: &[u8], folder: &Path) -> bool {
    write(folder, "settings.toml", bytes);
    write(folder, "progress.toml", bytes);
    let profile = Profile::in_storage(Storage::folder(folder), &bundled::project());
    for name in ["settings.damaged", "progress.damaged"] {
        _ = std::fs::remove_file(folder.join(name));
    }
    if !profile.notices.is_empty() {
        return false;
    }
    let level = Level::new(Size::new(9, 9), Size::new(8, 8), Tileset::new()).unwrap();
    let window = Size::new(64, 48);
    let start = Start::alone(bundled::project(), level, "");
    let mut game = Game::start(start, &ScreenOptions::default(), profile, window);
    let menus = "tap Escape\ntap Down\ntap Enter\ntap Right\ntap Down\ntap Right\ntap Enter\ntap Down\ntap Enter\ntap Down\ntap Left";
    platform::play(&mut game, window, &menus.parse().unwrap()).unwrap();
    game.draw(Bitmap::new(window.cast()).view_mut());
    true
}

fn feed_project(bytes: &[u8], folder: &Path) -> bool {
    write(folder, "game.toml", bytes);
    write(folder, "a.ase", include_bytes!("../../data/cases/aseprite-rgba/input.aseprite"));
    let Ok(Some(project)) = crate::project::opening::named(folder) else { return false };
    let mut level = Level::new(Size::new(9, 9), Size::new(8, 8), Tileset::new()).unwrap();
    let examples = project.classes.all().iter().map(|class| class.example(level.tile_size()));
    let objects = modex::level::Content::Objects(examples.collect());
    level.add_layer(modex::level::Layer::new("", Default::default(), objects)).unwrap();
    let window = Size::new(64, 48);
    let start = Start::alone(project.into(), level, "");
    let mut game = Game::start(start, &ScreenOptions::default(), Profile::default(), window);
    platform::play(&mut game, window, &"press Right\ntap Space\ntap X\nwait 9".parse().unwrap())
        .unwrap();
    game.draw(Bitmap::new(window.cast()).view_mut());
    true
}

fn feed_sound(bytes: &[u8], _: &Path) -> bool {
    let Ok(sound) = modex::audio::Sound::decode(bytes) else { return false };
    let mut mixer = modex::audio::Mixer::new();
    mixer.play_music(&sound, Default::default());
    mixer.mix(&mut vec![[0.0; 2]; 8000]);
    true
}

fn recovery_seeds() -> Vec<Vec<u8>> {
    let files =
        [&b"240 - a.att\n"[..], &[1; 240], b"6 6a1b2c3d4 a.lev\n\x02\0\x01\0\x07\x08"].concat();
    let starts = ["modex recovery 1\n", "modex recovery 2\n1 - a%25%0A.png\n?"];
    starts.map(|start| [start.as_bytes(), &files].concat()).into()
}

fn feed_recovery(bytes: &[u8], folder: &Path) -> bool {
    provide_sheet(folder, "a.pcx", Size::new(320, 192));
    let file = LevelFile::open(&write(folder, "a.lev", &[1, 0, 1, 0, 5]), None).unwrap();
    let file = EditableLevel::new(file).unwrap();
    file.recovered(&write(folder, "kept", bytes)).and_then(|file| file.plan_save()).is_ok()
}

fn picture_seeds() -> Vec<Vec<u8>> {
    let colors =
        Image::from(Bitmap::from_fn(Size::new(17, 16), |at| Color::rgb(at.x as u8, at.y as u8, 9)));
    let both = |format| {
        [sheet(Size::new(5, 3), format), image::encode(&colors, format, &mut Vec::new()).unwrap()]
    };
    let odd = cases!(
        "bmp-short-palette/input.bmp",
        "pcx-short-palette/input.pcx",
        "pcx-version-3/input.pcx"
    );
    [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Pcx]
        .into_iter()
        .flat_map(both)
        .chain(odd)
        .collect()
}

fn json_seeds() -> Vec<Vec<u8>> {
    let maps =
        cases!("json-map/input.tmj", "json-map-old/input.json", "json-map-infinite/input.tmj");
    maps.into_iter().map(with_our_sheet).chain([JSON_PROJECT.into()]).collect()
}

fn shapes_seeds() -> Vec<Vec<u8>> {
    let maps = cases!(
        "play-polygon/input.tmx",
        "play-tile-shapes-half/input.tmx",
        "object-rotated/input.tmx"
    );
    maps.into_iter().map(with_our_sheet).collect()
}

fn ldtk_seeds() -> Vec<Vec<u8>> {
    let projects = cases!("ldtk-auto-stacked/input.ldtk", "play-ldtk-intgrid/input.ldtk");
    projects.into_iter().map(with_our_sheet).collect()
}

/// A case's map, with the sheet that is provided here.
fn with_our_sheet(map: Vec<u8>) -> Vec<u8> {
    String::from_utf8(map).unwrap().replace("sheet.png", "a.png").into_bytes()
}

fn feed_ldtk(bytes: &[u8], folder: &Path) -> bool {
    provide_sheet(folder, "a.png", Size::new(64, 32));
    let Ok(file) = LevelFile::open(&write(folder, "a.ldtk", bytes), None) else { return false };
    if file.level().size().area() < 1 << 14 {
        exercise(file.level());
        EditableLevel::new(file).unwrap();
    }
    true
}

fn aseprite_seeds() -> Vec<Vec<u8>> {
    cases!(
        "aseprite-groups/input.aseprite",
        "aseprite-indexed/input.aseprite",
        "aseprite-tilemap/input.aseprite"
    )
}

fn feed_aseprite(bytes: &[u8], folder: &Path) -> bool {
    feed_picture(bytes, folder) && aseprite::decode(bytes).is_ok()
}

fn feed_picture(bytes: &[u8], folder: &Path) -> bool {
    // Only a TGA is known by its extension.
    let read_as = |name| files::read_image(&write(folder, name, bytes));
    let Ok(picture) = read_as("picture").or_else(|_| read_as("picture.tga")) else { return false };
    if picture.size().area() < 1 << 14 {
        let again =
            image::decode(&image::encode(&picture, ImageFormat::Png, &mut Vec::new()).unwrap())
                .unwrap();
        assert!(again.colors(again.size().bounds()) == picture.colors(picture.size().bounds()));
    }
    true
}
