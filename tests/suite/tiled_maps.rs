//! Reading, editing and saving Tiled's maps.

use std::time::Duration;

use modex::classic::ClassicRenderer;
use modex::files::LevelFile;
use modex::geom::{Cell, Point, Rect, Size};
use modex::level::{Attributes, Depth, Line, Tile, Value};
use modex::raster::{Bitmap, Color, Flip};
use modex::scene::{Scene, Viewport};

use crate::support::*;

fn rich_map() -> Folder {
    let folder = Folder::new();
    write_rich_map(&folder, 0);
    folder
}

/// A map of 4x4 tiles from `sheet.png`, in which tile n is all `shade(n)`.
fn small_map(attributes: &str, body: &str) -> Folder {
    let folder = Folder::new();
    folder.write_picture(
        "sheet.png",
        Bitmap::from_fn(Size::new(8, 8), |at| shade(at.y / 4 * 2 + at.x / 4)),
    );
    let tileset = r#"<tileset firstgid="1" name="s" tilewidth="4" tileheight="4" columns="2"><image source="sheet.png"/></tileset>"#;
    folder.write("map.tmx", format!(r#"<map orientation="orthogonal" tilewidth="4" tileheight="4" {attributes}>{tileset}{body}</map>"#));
    folder
}

fn shade(number: i32) -> Color {
    Color::rgb(200, 50 * number as u8, 8)
}

fn gids(file: &LevelFile) -> Vec<u32> {
    file.level().layers()[0].tiles().unwrap().rows().flatten().map(|tile| tile.gid()).collect()
}

#[test]
#[ignore = "needs Tiled"]
fn tiled_draws_a_map_as_we_do_before_and_after_we_write_it() {
    for seed in 0..4 {
        let folder = Folder::new();
        write_rich_map(&folder, seed);
        assert_close(
            &folder.render("map.tmx"),
            &folder.render_with_tiled("map.tmx"),
            3,
            "as given",
        );

        let mut file = folder.open("map.tmx");
        file.level_mut().splice(Line::Column(2), 0, 1).unwrap();
        file.save().unwrap();
        LevelFile::new_tmx(&folder.path("anew.tmx"), file.level().clone()).save().unwrap();
        for map in ["map.tmx", "anew.tmx"] {
            assert_close(&folder.render("map.tmx"), &folder.render_with_tiled(map), 3, map);
        }
    }
}

#[test]
fn saving_an_untouched_map_gives_the_same_text() {
    let folder = rich_map();
    let before = folder.text("map.tmx");
    folder.open("map.tmx").save().unwrap();
    assert_eq!(folder.text("map.tmx"), before);
}

#[test]
fn objects_take_their_templates_and_keep_their_fractions_when_moved() {
    let folder = rich_map();
    let mut file = folder.open("map.tmx");
    let gem = file.level().objects().nth(1).unwrap();
    assert_eq!(
        (&*gem.name, &*gem.class, gem.tile, gem.area),
        ("gem", "coin", Tile::new(5), Rect::new(62, 30, 12, 10))
    );
    assert_eq!(
        ["worth", "shiny"].map(|name| gem.properties.get(name)),
        [Some(&Value::Int(9)), Some(&Value::Bool(true))]
    );
    let depths = file.level().layers().iter().map(|layer| layer.style.depth == Depth::Front);
    assert!(depths.eq([false, false, false, true, true]), "layers above the start are in front");

    for object in file.level_mut().objects_mut(2).unwrap() {
        object.shift(|point| point + Point::new(if point.x < 12 { 0 } else { 12 }, 0));
    }
    file.save().unwrap();
    let text = folder.text("map.tmx");
    assert!(
        text.contains(r#"x="42.25" y="20""#) && text.contains(r#"points="0,0 82,0""#),
        "{text}"
    );
    assert!(folder.open("map.tmx").level().objects().eq(file.level().objects()));
}

#[test]
fn tiles_carry_attributes_that_turn_with_them_and_frames_on_one_clock() {
    let tileset = rich_map().open("map.tmx").level().tileset().clone();
    let tile = Tile::new(4);
    let open_side = |flip| Attributes::SOLID.with(tileset.attributes(tile.with_flip(flip)), false);
    assert_eq!(
        [Flip::NONE, Flip::HORIZONTAL, Flip::DIAGONAL, Flip::DIAGONAL ^ Flip::VERTICAL]
            .map(open_side),
        [
            Attributes::SOLID_LEFT,
            Attributes::SOLID_RIGHT,
            Attributes::SOLID_TOP,
            Attributes::SOLID_BOTTOM
        ]
    );
    let shown = [0, 99, 100, 149, 150]
        .map(|time| tileset.frame_at(tile, Duration::from_millis(time)).number().unwrap());
    assert_eq!(shown, [5, 5, 6, 6, 5]);
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let folder = rich_map();
    let clean = folder.text("map.tmx");
    let picture = folder.render("map.tmx");
    let story = |file: LevelFile| file.level().settings.properties.get("story").cloned();
    for bytes in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        clean.replace("art/", "ART\\").replace("tall.png", "Tall.PNG").into_bytes(),
    ] {
        folder.write("map.tmx", bytes);
        assert_same(&folder.render("MAP.TMX"), &picture, "the map");
        assert_eq!(story(folder.open("map.tmx")), Some(Value::Text("two & <three>\nlines".into())));
    }
}

#[test]
fn each_encoding_is_kept_and_a_second_reader_agrees_with_what_we_write() {
    let base64 = |compression| format!(r#"encoding="base64" compression="{compression}""#);
    for encoding in [
        String::new(),
        r#"encoding="csv""#.into(),
        r#"encoding="base64""#.into(),
        base64("zlib"),
        base64("gzip"),
        base64("zstd"),
    ] {
        let folder = small_map(
            r#"version="1.8" width="3" height="1""#,
            &format!(r#"<layer width="3" height="1"><data {encoding}/></layer>"#),
        );
        folder.write(
            "map.tmx",
            folder
                .text("map.tmx")
                .replace("columns", r#"tilecount="4" columns"#)
                .replace(".png\"", r#".png" width="8" height="8""#),
        );
        let mut file = folder.open("map.tmx");
        file.level_mut().set(0, Cell::new(2, 0), Tile::new(3).with_flip(Flip::VERTICAL));
        file.save().unwrap();
        assert!(folder.text("map.tmx").contains(&encoding));
        assert_eq!(gids(&folder.open("map.tmx")), [0, 0, 0x4000_0004]);

        // The second reader knows no cells as elements.
        if encoding.is_empty() {
            continue;
        }
        let theirs = tiled::Loader::new().load_tmx_map(folder.path("map.tmx")).unwrap();
        let tile = theirs.get_layer(0).unwrap().as_tile_layer().unwrap().get_tile(2, 0).unwrap();
        assert_eq!((tile.id(), tile.flip_v, tile.flip_h), (3, true, false), "{encoding}");
    }
}

#[test]
fn an_infinite_map_covers_its_chunks_and_keeps_its_coordinates() {
    let chunks = r#"<chunk x="-3" y="17" width="2" height="1">1,2</chunk><chunk x="90" y="0" width="1" height="1">0</chunk>"#;
    let body = format!(
        r#"<layer><data encoding="csv">{chunks}</data></layer><objectgroup><object x="-12" y="68"/></objectgroup>"#
    );
    let folder = small_map(r#"infinite="1" width="5" height="5""#, &body);
    let mut file = folder.open("map.tmx");
    assert_eq!((file.level().size(), &gids(&file)[29..31]), (Size::new(16, 16), &[1, 2][..]));
    assert_eq!(file.level().objects().next().unwrap().area.origin(), Point::new(52, 4));
    file.level_mut().set(0, Cell::ZERO, Tile::new(3));
    file.save().unwrap();
    assert!(folder.text("map.tmx").contains(r#"<chunk x="-16" y="16""#));
    assert_eq!(gids(&folder.open("map.tmx")), gids(&file));
}

#[test]
fn a_parallax_layer_lags_about_the_middle_of_the_view() {
    let cells = (0..40).map(|x| (x % 4 + 1).to_string()).collect::<Vec<_>>().join(",");
    let folder = small_map(
        r#"width="40" height="1""#,
        &format!(r#"<layer parallaxx="0.5"><data encoding="csv">{cells}</data></layer>"#),
    );
    // The middle is at 44, so the layer lags by 22, and the frame starts at its pixel 18.
    folder.run("render map.tmx -o out.png --mode modern --size 8x1 --at 40,0");
    assert_eq!(folder.picture("out.png").pixels(), [0, 0, 1, 1, 1, 1, 2, 2].map(shade));
}

#[test]
fn a_sheet_that_gains_a_column_leaves_the_level_looking_the_same() {
    let folder =
        small_map(r#"width="2" height="1""#, r#"<layer><data encoding="csv">3,4</data></layer>"#);
    let before = folder.render("map.tmx");
    let mut wider = Bitmap::new(Size::new(12, 8));
    wider.copy_from(folder.picture("sheet.png").view(), Point::ZERO);
    folder.write_picture("sheet.png", wider);
    assert_same(&folder.render("map.tmx"), &before, "the level");
    assert!(folder.open("map.tmx").notices()[0].contains("2 columns"));
}

#[test]
fn classic_mode_is_exact_while_the_colours_fit_and_close_when_they_do_not() {
    let mut rng = fastrand::Rng::with_seed(5);
    for (colors, worst_mean) in [(256, 0.0), (100_000, 7.0)] {
        // Far more than 240 tiles, in a smooth spread of colours.
        let color = |number: i32| {
            Color::rgb(
                (number % 16 * 16) as u8,
                (number / 16 % 16 * 16) as u8,
                (number / 256 % 4 * 30) as u8,
            )
        };
        let picture = Bitmap::from_fn(Size::new(640, 480), |_| color(rng.i32(0..colors)));
        let folder = Folder::new();
        folder.write_picture("mock-up.png", picture.clone());
        folder.run("rip mock-up.png --tile-size 20 -o map.tmx");
        let file = folder.open("map.tmx");
        let mut renderer = ClassicRenderer::default();
        for step in 0..100 {
            let at = Point::new(3 * step, 2 * step);
            let work = renderer.compose(&Scene::new(file.level(), Viewport::at(at)));
            assert!(step == 0 || work.tiles <= 36, "it still scrolls by pages");
            let expected = picture.crop(Rect::at(at.cast(), Size::new(320, 200))).map(through_dac);
            let shown = renderer.scan_out().to_bitmap();
            let channels = |picture: &Picture| {
                picture.pixels().iter().flat_map(|color| color.to_rgba()).collect::<Vec<_>>()
            };
            let error: u32 = channels(&shown)
                .iter()
                .zip(channels(&expected))
                .map(|(a, b)| u32::from(a.abs_diff(b)))
                .sum();
            assert!(
                f64::from(error) / (3.0 * 64_000.0) <= worst_mean,
                "{error} with {colors} colours"
            );
        }
    }
}

#[test]
fn the_classic_view_edits_the_real_cells_with_any_tile() {
    let folder = rich_map();
    let before = folder.open("map.tmx");
    let script =
        "tap Space\ntap Right\nmove 14 12\ntap MouseLeft\nmove 38 25\ntap MouseLeft\ntap Ctrl+S";
    folder.write("script", script);
    folder.run("edit map.tmx --aspect square --size 320x200 --backend headless --script script");
    let mut expected = before.level().clone();
    expected.set(1, Cell::new(3, 2), Tile::new(3 + 4));
    let after = folder.open("map.tmx");
    assert!(
        after
            .level()
            .layers()
            .iter()
            .zip(expected.layers())
            .all(|(after, expected)| after.grid() == expected.grid())
    );
}

#[test]
fn damaged_and_oversized_maps_name_the_file_and_the_cause() {
    let size = r#"width="2" height="1""#;
    let layer = |encoding: &str, data: &str| {
        format!(r#"<layer name="L"><data encoding="{encoding}">{data}</data></layer>"#)
    };
    let zeros = "eJxjYBgFIw0AAAH0AAE=";
    let far_apart = r#"<chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="9999" y="0" width="1" height="1">1</chunk>"#;
    for (attributes, body, cause) in [
        (size, layer("csv", "1"), "layer \"L\": it has 1 cells where 2x1 needs 2"),
        (size, layer("csv", "1,x"), "\"x\" is not a tile's number"),
        (size, layer("base64\" compression=\"zlib", zeros), "longer than the 8 bytes"),
        (size, layer("base64\" compression=\"lzma", ""), "\"lzma\""),
        (size, "<layer>".into(), "line 1: "),
        (size, "<group>".repeat(70), "the limit is 64"),
        (size, "<layer/>".repeat(1025), "1025 layers; the limit is 1024"),
        (size, r#"<tileset firstgid="9" source="map.tmx"/>"#.into(), "map.tmx: it holds a <map>, not a <tileset>"),
        (size, r#"<tileset firstgid="9" tilewidth="16385" tileheight="1"><image source="sheet.png"/></tileset>"#.into(), "from 1 to 16384"),
        (size, r#"<properties><property name="modex-format" type="int" value="2"/></properties>"#.into(), "needs a newer one"),
        (r#"width="4097" height="1""#, String::new(), "4097x1 cells; the limit is 4096"),
        (r#"width="4096" height="4096""#, "<layer/>".repeat(5), "the limit is 67108864"),
        (r#"width="two" height="1""#, String::new(), "width=\"two\""),
        (r#"infinite="1""#, layer("csv", far_apart), "10000x16 cells; the limit"),
    ] {
        let error = small_map(attributes, &body).fail("convert map.tmx out.lev");
        assert!(error.starts_with("map.tmx: ") && error.contains(cause), "{error}");
    }
    let folder = small_map(size, "");
    folder.write("map.tmx", folder.text("map.tmx").replace("orthogonal", "hexagonal"));
    assert_eq!(
        folder.fail("info map.tmx"),
        "map.tmx: the map is hexagonal; only orthogonal maps can be opened"
    );
}

#[test]
fn no_number_in_a_map_can_make_it_panic() {
    let folder = rich_map();
    let clean = folder.text("map.tmx");
    let starts = clean.match_indices("=\"").map(|(at, _)| at + 2).filter(|&at| {
        clean[at..].starts_with(|first: char| first.is_ascii_digit() || first == '-')
    });
    let mut opened = 0;
    for (start, number) in starts.flat_map(|start| {
        ["0", "-1", "2147483647", "-2147483648", "4294967295", "1e300"]
            .map(|number| (start, number))
    }) {
        let end = start + clean[start..].find('"').unwrap();
        folder.write("odd.tmx", format!("{}{number}{}", &clean[..start], &clean[end..]));
        if let Ok(mut file) = LevelFile::open(&folder.path("odd.tmx"), None) {
            let scene = Scene::new(file.level(), Viewport::default());
            ClassicRenderer::default().compose(&scene);
            modex::modern::ModernRenderer::default()
                .draw(&scene, Bitmap::new(Size::new(50, 50)).view_mut());
            file.level_mut().splice(Line::Row(0), 0, 1).unwrap();
            file.save().unwrap();
            opened += 1;
        }
    }
    assert!(opened > 50);
}

#[test]
fn a_tile_object_takes_its_class_size_and_anchor_from_its_tile() {
    let folder = Folder::with_pattern();
    let tile = r#"<tile id="1" type="key"><properties><property name="color" value="blue"/></properties></tile>"#;
    folder.write("a.tsx", format!(r#"<!-- by me --><tileset tilewidth="16" tileheight="16" objectalignment="center"><image source="pattern.pcx"/>{tile}</tileset>"#));
    let inside = r#"<properties><property name="music" type="file" value="https://example.org/a.ogg"/></properties>
        <tileset firstgid="1" source="a.tsx"/><objectgroup><object id="1" gid="2" x="40" y="50"/></objectgroup>"#;
    folder.write(
        "map.tmx",
        format!(r#"<map width="9" height="9" tilewidth="16" tileheight="16">{inside}</map>"#),
    );
    let mut file = folder.open("map.tmx");
    let objects = file.level_mut().objects_mut(0).unwrap();
    let key = objects[0].clone();
    assert_eq!(
        (&*key.class, key.properties.get("color").unwrap().to_string()),
        ("key", "blue".into())
    );
    assert_eq!(key.area, modex::geom::Rect::new(32, 42, 16, 16));

    objects.push(key);
    (objects[0].area.right, objects[1].id) = (60, 2);
    let edited = objects.clone();
    file.level_mut().tileset_mut().set_attributes(Tile::new(0), Attributes::LADDER);
    file.save().unwrap();
    assert_eq!(folder.open("map.tmx").level().layers()[0].objects(), edited);
    assert!(folder.text("a.tsx").contains("<!-- by me -->"));

    folder.write("other/mark", "");
    folder.run("convert map.tmx other/map.tmx");
    assert!(folder.text("other/map.tmx").contains(r#""https://example.org/a.ogg""#));
}

#[test]
fn a_control_character_is_refused_in_a_number_since_it_could_not_be_saved() {
    let folder = Folder::new();
    folder.write("map.tmx", "<map width=\"2\x0c\" height=\"2\" tilewidth=\"8\" tileheight=\"8\"/>");
    assert_eq!(
        folder.fail("info map.tmx"),
        "map.tmx: <map> has width=\"2\u{fffd}\", which is not a number in range"
    );
}
