//! `modex convert` between levels.

use modex::files::LevelFile;
use modex::geom::{Cell, Size};
use modex::level::{Attributes, Depth, Level, Tile};
use modex::raster::{Bitmap, Color, Flip, IndexedImage, Palette};

use crate::support::*;

const AWKWARD: &str = "=1+1 <a> \"b\" */ ??/ \\ é,\n";

#[test]
fn every_lev_variant_comes_back_from_tmx_with_the_same_bytes() {
    let all_bytes: Vec<u8> =
        [16, 0, 16, 0].into_iter().chain(0..=255).chain((0..=255).rev()).collect();
    let wide = [&[16, 0, 0, 0, 16, 0, 0, 0], &all_bytes[4..]].concat();
    for has_foreground in [false, true] {
        for level in [
            lev_bytes(3, 2, 1),
            lev_bytes(300, 2, 2),
            all_bytes.clone(),
            wide.clone(),
            vec![200; 240],
        ] {
            let folder = Folder::with_pattern();
            folder.write("pattern.lev", &level);
            folder.write("pattern.att", (0..240).collect::<Vec<u8>>());
            if has_foreground {
                let indices = Bitmap::from_fn(Size::new(64, 112), |at| (at.x * at.y % 7) as u8);
                folder
                    .write_picture("pattern_f.pcx", IndexedImage::new(indices, Palette::default()));
            }
            folder.run("convert pattern.lev map.tmx");
            folder.run("convert map.tmx back.lev");
            let header: &[u8] = if level.len() == 240 { &[20, 0, 12, 0] } else { &[] };
            assert_eq!(folder.read("back.lev"), [header, &level].concat());
            assert_eq!(folder.read("back.att"), folder.read("pattern.att"));
            for copy in ["map.tmx", "back.lev"] {
                assert_same(&folder.render(copy), &folder.render("pattern.lev"), copy);
            }
            assert_eq!(
                tiled::Loader::new().load_tmx_map(folder.path("map.tmx")).unwrap().properties["modex-format"],
                tiled::PropertyValue::IntValue(1)
            );
        }
    }
}

#[test]
fn a_true_colour_map_that_fits_keeps_its_numbers() {
    let folder = Folder::new();
    folder.write_picture(
        "sheet.png",
        Bitmap::from_fn(Size::new(64, 32), |at| Color::rgb(at.x as u8, at.y as u8 / 16, 9)),
    );
    let mut file =
        LevelFile::create(&folder.path("map.tmx"), Some(&folder.path("sheet.png"))).unwrap();
    file.level_mut().set(0, Cell::new(0, 1), Tile::new(7));
    file.level_mut().set(0, Cell::new(0, 2), Tile::EMPTY);
    file.save().unwrap();
    folder.run("convert map.tmx out.lev");
    assert_eq!(folder.read("out.lev")[..8], [22, 0, 15, 0, 0, 7, 239, 0]);
    assert_close(&folder.render("out.lev"), &folder.render("map.tmx"), 0, "the level");
}

#[test]
fn any_other_map_is_flattened_and_says_what_it_drops() {
    let folder = Folder::new();
    write_rich_map(&folder, 1);
    let (_, notices) = folder.run("convert map.tmx out.lev");
    for part in [
        "3 objects, 1 hidden layer, animation",
        "colours; a sheet holds 256",
        "flattened into 35 tiles in 7x5 cells",
    ] {
        assert!(notices.contains(part), "{notices}");
    }
    assert!(folder.run("info map.tmx").0.contains("colours; a sheet holds 256"));

    let mut level = modex::files::bundled_level();
    level.set(
        0,
        Cell::new(3, 6),
        level.layers()[0].tiles().unwrap().get(Cell::new(3, 6)).with_flip(Flip::VERTICAL),
    );
    LevelFile::new_tmx(&folder.path("flipped.tmx"), level.clone()).save().unwrap();
    folder.run("convert flipped.tmx flipped.lev");
    assert_same(&folder.render("flipped.lev"), &folder.render("flipped.tmx"), "the level");
    let flat = folder.open("flipped.lev");
    assert_eq!(level.attributes_at(Cell::new(3, 6)), Attributes::SOLID);
    assert!(
        level
            .size()
            .bounds()
            .points()
            .all(|cell| flat.level().attributes_at(cell) == level.attributes_at(cell))
    );
}

#[test]
fn a_map_written_to_another_folder_still_finds_its_files() {
    let folder = Folder::new();
    write_rich_map(&folder, 2);
    folder.write("deep/er/keep", "");
    folder.run("convert map.tmx deep/er/copy.tmx");
    assert_same(&folder.render("deep/er/copy.tmx"), &folder.render("map.tmx"), "the copy");
    assert!(folder.text("deep/er/copy.tmx").contains("\"../../tunes/a.ogg\""));
}

#[test]
fn a_sheet_never_replaces_other_work_and_a_failure_writes_nothing() {
    let folder = Folder::with_pattern();
    folder.write("map-tiles.png", "precious");
    folder.write("out.pcx", "precious");
    folder.run("convert pattern.lev map.tmx");
    assert!(folder.fail("convert map.tmx out.lev").starts_with("out.lev: out.pcx: "));
    assert_eq!([folder.text("map-tiles.png"), folder.text("out.pcx")], ["precious"; 2]);
    folder.write("blocked.att/file", "");
    assert_eq!(
        folder.fail("convert map.tmx blocked.lev"),
        "blocked.lev: blocked.att: it is not a regular file"
    );
}

fn awkward_map() -> Folder {
    let folder = Folder::new();
    let tileset = modex::files::bundled_level().tileset().clone();
    let mut level = Level::new(Size::new(2, 1), Size::new(16, 16), tileset).unwrap();
    level.add_tiles(AWKWARD, Depth::Behind, |cell| Tile::new(cell.x as u32 * 9)).unwrap();
    level
        .add_tiles("b", Depth::Front, |cell| [Tile::EMPTY, Tile::new(255)][cell.x as usize])
        .unwrap();
    LevelFile::new_tmx(&folder.path("map.tmx"), level).save().unwrap();
    folder
}

#[test]
fn names_stay_text_in_xml_and_csv() {
    let folder = awkward_map();
    assert_eq!(
        tiled::Loader::new()
            .load_tmx_map(folder.path("map.tmx"))
            .unwrap()
            .get_layer(0)
            .unwrap()
            .name,
        AWKWARD
    );
    folder.run("convert map.tmx map.csv");
    assert_eq!(
        folder.text("map.csv"),
        format!("\"layer {}\",\n0,9\nlayer b,\n-1,255\n", AWKWARD.replace('"', "\"\""))
    );
    assert!(
        folder
            .run("convert map.tmx map.bin")
            .1
            .contains("2 layers of 2x1 cells, row by row, 2 bytes a cell")
    );
    assert_eq!(folder.read("map.bin"), [0, 0, 9, 0, 255, 255, 255, 0]);
}

#[cfg(unix)]
#[test]
fn the_c_header_compiles_and_holds_the_level() {
    let folder = awkward_map();
    folder.run("convert map.tmx 1st-map.h");
    let main = r#"printf("%s %d %d", level_1st_map_layer_names[0], level_1st_map_cells[0][0][1], level_1st_map_cells[1][0][0] == LEVEL_1ST_MAP_EMPTY);"#;
    folder.write(
        "main.c",
        format!(
            "#include <stdio.h>\n#include \"1st-map.h\"\nint main(void) {{ {main} return 0; }}\n"
        ),
    );
    let run = |program: &str, arguments: &[&str]| {
        std::process::Command::new(program)
            .args(arguments)
            .current_dir(folder.path(""))
            .output()
            .unwrap()
    };
    assert!(run("cc", &["-std=c99", "-Wall", "-Werror", "main.c", "-o", "main"]).status.success());
    assert_eq!(String::from_utf8(run("./main", &[]).stdout).unwrap(), format!("{AWKWARD} 9 1"));
}

#[test]
fn a_level_is_written_over_its_namesake_in_another_letter_case() {
    let folder = Folder::with_pattern();
    folder.run("convert pattern.lev OLD.LEV");
    folder.write("pattern.lev", lev_bytes(3, 2, 1));
    folder.run("convert pattern.lev old.lev");
    assert_eq!(folder.read("OLD.LEV"), lev_bytes(3, 2, 1));
    assert!(!folder.names().contains(&"old.lev".into()));
}

#[test]
fn a_level_made_in_code_keeps_its_depths_and_a_save_never_drops_a_change() {
    use modex::files::LevelFile;
    use modex::level::{Content, Depth, Layer, LayerStyle, Object};
    for has_front in [false, true] {
        let folder = Folder::new();
        let mut level = modex::files::bundled_level();
        if has_front {
            level.add_tiles("front", Depth::Front, |_| modex::level::Tile::EMPTY).unwrap();
        }
        let start = Content::Objects(vec![Object::new("start", Default::default())]);
        level.add_layer(Layer::new("objects", LayerStyle::default(), start)).unwrap();
        assert_eq!(level.add_tiles("behind", Depth::Behind, |_| modex::level::Tile::EMPTY), Ok(2));
        LevelFile::new_tmx(&folder.path("map.tmx"), level).save().unwrap();
        let mut file = folder.open("map.tmx");
        assert_eq!(file.level().drawn_at(Depth::Behind).count(), 2);
        file.level_mut().style_mut(0).unwrap().offset.x = 5;
        assert!(file.save().unwrap_err().to_string().contains("offset"));
        assert!(LevelFile::create(&folder.path("map.tmx"), None).is_err());
    }
}
