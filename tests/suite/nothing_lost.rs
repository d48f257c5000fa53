//! No fault, and no slip of the user's, loses an edit or a file.

#![cfg(unix)]

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use modex::files::{EditableLevel, LevelFile};
use modex::platform::App;
use modex::prelude::*;
use modex::screen::Mode;

use crate::editor::Editor;
use crate::support::*;

const ODD_NAMES: [&[u8]; 4] = [b"a\\b", b"two\nlines", b"caf\xe9", b"50%25 a:b"];

fn odd_path(folder: &Folder, name: &[u8], extension: &str) -> std::path::PathBuf {
    folder.path("").join(OsStr::from_bytes(name)).with_added_extension(extension)
}

fn editable(path: &Path) -> EditableLevel {
    EditableLevel::new(LevelFile::open(path, None).unwrap()).unwrap()
}

fn editor_on(path: &Path) -> Editor {
    Editor::new(editable(path), &bare(), SMALL)
}

fn play(editor: &mut Editor, commands: &str) {
    play_commands(editor, SMALL, commands);
}

/// Paints the cell in this column of the top row, and dies with that unsaved.
fn paint_and_die(editor: &mut Editor, column: i32) {
    play(editor, &format!("{TAKE_LAST_TILE}; move {} 8; tap MouseLeft", 16 * column + 8));
    editor.ending();
}

fn painted_columns(path: &Path) -> Vec<i32> {
    let level = LevelFile::open(path, None).unwrap().into_level();
    let top_row = level.layers()[0].tiles().unwrap().row(0);
    (0..10).filter(|&x| top_row[x as usize] == Tile::new(239)).collect()
}

fn with_level() -> Folder {
    let folder = Folder::with_pattern();
    folder.write("pattern.lev", lev_bytes(40, 24, 1));
    folder
}

#[test]
fn edits_come_back_after_a_level_and_its_files_are_renamed_and_under_any_name() {
    for (old, new) in ODD_NAMES.iter().flat_map(|&odd| [(odd, odd), (odd, b"plain".as_slice())]) {
        let folder = with_level();
        for extension in ["lev", "pcx"] {
            fs::rename(odd_path(&folder, b"pattern", extension), odd_path(&folder, old, extension))
                .unwrap();
        }
        let mut file = editable(&odd_path(&folder, old, "lev"));
        file.level_mut().set(0, Cell::new(3, 0), Tile::new(239));
        file.level_mut().tileset_mut().set_attributes(Tile::new(239), Attributes::SOLID);
        file.write_recovery(&odd_path(&folder, old, "lev.recovery")).unwrap();
        for extension in ["lev", "pcx", "lev.recovery"] {
            fs::rename(odd_path(&folder, old, extension), odd_path(&folder, new, extension))
                .unwrap();
        }

        let path = odd_path(&folder, new, "lev");
        play(&mut editor_on(&path), "tap Y; tap Ctrl+S");
        assert_eq!(painted_columns(&path), [3]);
        assert_eq!(editable(&path).level().attributes_at(Cell::new(3, 0)), Attributes::SOLID);
    }
}

#[test]
fn a_first_version_recovery_file_whose_name_has_a_line_break_opens() {
    let folder = with_level();
    let mut edited = lev_bytes(40, 24, 1);
    edited[4] = 239;
    let heading = format!("modex recovery 1\n{} - two\nlines.lev\n", edited.len());
    folder.write("kept", [heading.as_bytes(), &edited].concat());
    let recovered = editable(&folder.path("pattern.lev")).recovered(&folder.path("kept")).unwrap();
    assert_eq!(recovered.level().layers()[0].tiles().unwrap().get(Cell::ZERO), Tile::new(239));
}

#[test]
fn the_edits_of_two_editors_that_both_died_are_offered_in_turn() {
    let answers = [
        ("tap Y; tap Ctrl+S", vec![5], 1),
        ("tap N; tap Y; tap Ctrl+S", vec![2], 0),
        ("tap Y; tap Ctrl+S; tap Y; tap Ctrl+S", vec![2], 0),
        ("tap Y", vec![], 2),
        ("tap N; tap N", vec![], 0),
    ];
    for (commands, columns, files_left) in answers {
        let folder = with_level();
        let path = folder.path("pattern.lev");
        let mut first = editor_on(&path);
        let mut second = editor_on(&path);
        paint_and_die(&mut first, 2);
        paint_and_die(&mut second, 5);
        let older =
            fs::File::options().write(true).open(folder.path("pattern.lev.recovery")).unwrap();
        older.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();

        let mut third = editor_on(&path);
        play(&mut third, commands);
        third.finish().unwrap();
        assert_eq!(painted_columns(&path), columns, "{commands}");
        let left = folder.names().into_iter().filter(|name| name.ends_with("recovery")).count();
        assert_eq!(left, files_left, "{commands}");
    }
}

#[test]
fn an_editor_whose_file_another_has_taken_over_writes_a_new_one() {
    let folder = with_level();
    let path = folder.path("pattern.lev");
    let mut first = editor_on(&path);
    paint_and_die(&mut first, 2);
    let mut second = editor_on(&path);
    play(&mut second, "tap Y");
    paint_and_die(&mut second, 5);
    paint_and_die(&mut first, 7);

    let columns_in = |name: &str| {
        let recovered = editable(&path).recovered(&folder.path(name)).unwrap();
        recovered.file().export(&folder.path("out.tmx"), None).unwrap();
        painted_columns(&folder.path("out.tmx"))
    };
    assert_eq!(columns_in("pattern.lev.recovery"), [2, 5]);
    assert_eq!(columns_in("pattern.lev.2.recovery"), [2, 7]);
}

#[test]
fn files_that_are_deleted_while_the_level_is_open_are_written_back() {
    let folder = Folder::with_pattern();
    write_rich_map(&folder, 0);
    let before = folder.contents();
    let files = ["pattern.lev", "map.tmx"].map(|name| folder.open(name));
    fs::remove_file(folder.path("pattern.pcx")).unwrap();
    fs::remove_dir_all(folder.path("art")).unwrap();
    for mut file in files {
        file.save().unwrap();
    }
    assert!(folder.contents() == before);
}

#[test]
fn the_cells_of_a_missing_tileset_and_those_outside_the_map_are_kept() {
    for (case, notice, kept) in [
        ("missing-picture", "markers.png is missing", "markers.png"),
        ("missing-tileset", "is missing; its tiles are kept", ".tsx"),
        ("layer-larger-than-map", "has tiles outside the map", r#"width="11" height="8""#),
    ] {
        let folder = Folder::with_case(case);
        let cells = |text: String| {
            text.split("<data").nth(1).unwrap().split_whitespace().collect::<String>()
        };
        let before = cells(folder.text("input.tmx"));
        let mut file = folder.open("input.tmx");
        assert!(file.notices().concat().contains(notice), "{:?}", file.notices());
        *file.level_mut().name_mut(0).unwrap() = "Renamed".to_owned();
        file.save().unwrap();
        let after = cells(folder.text("input.tmx"));
        assert_eq!(after.split("</data").next(), before.split("</data").next());
        assert!(folder.text("input.tmx").contains(kept));
        let grids = |file: &LevelFile| {
            Vec::from_iter(file.level().layers().iter().map(|layer| layer.grid().cloned()))
        };
        assert_eq!(grids(&folder.open("input.tmx")), grids(&file));
    }
}

#[test]
fn render_refuses_to_replace_its_input_under_any_name() {
    let folder = Folder::with_case("object-plain");
    fs::hard_link(folder.path("sheet.png"), folder.path("same.png")).unwrap();
    for output in ["sheet.png", "./sheet.png", "same.png"] {
        assert!(folder.fail(&format!("render sheet.png -o {output}")).contains("would replace"));
    }
}

#[test]
fn a_way_through_a_missing_folder_leads_to_no_file() {
    let folder = Folder::with_case("object-plain");
    let before = folder.contents();
    for output in ["missing/../sheet.png", "missing/../new.png"] {
        assert!(folder.fail(&format!("render input.tmx -o {output}")).starts_with(output));
    }
    assert!(folder.contents() == before);
}

#[test]
fn an_old_recording_is_replaced_only_by_a_whole_one() {
    let folder = Folder::new();
    folder.write("old.txt", "wait 1\n");
    folder.write("script", "tap Right\n".repeat(500));
    let arguments = "play --backend headless --script script --record old.txt";
    let output = folder.run_limited("ulimit -f 1", arguments);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!((folder.text("old.txt").as_str(), folder.names().len()), ("wait 1\n", 2));

    folder.run(arguments);
    assert!(folder.text("old.txt").len() > 5000 && folder.names().len() == 2);
}

#[test]
fn a_recording_may_replace_another_of_any_name_but_not_a_json_map() {
    let folder = Folder::with_case("json-map-old");
    folder.write("script", "wait 2");
    folder.write("old.json", "wait 1");
    let record = |name| format!("play --backend headless --script script --record {name}");
    folder.run(&record("old.json"));
    assert!(folder.fail(&record("input.json")).contains("would replace a level"));
}

#[test]
fn a_level_that_is_converted_to_any_name_opens_again_or_is_refused() {
    let folder = Folder::with_pattern();
    let original = folder.open("pattern.lev");
    for name in ODD_NAMES {
        for extension in ["tmx", "tmj", "lev"] {
            let path = odd_path(&folder, name, extension);
            original.export(&path, None).unwrap();
            let copy = LevelFile::open(&path, None).unwrap();
            assert!(
                copy.notices().is_empty() && copy.level().tileset().art(Tile::new(0)).is_some()
            );
        }
    }
    for name in &ODD_NAMES[..3] {
        let sheet = odd_path(&folder, name, "png");
        let error = original.export(&folder.path("map.tmx"), Some(&sheet)).unwrap_err();
        assert!(error.to_string().contains("a map cannot name") && !sheet.exists(), "{error}");
    }
}

#[test]
fn a_copy_of_an_object_is_whole() {
    let object = r##"<object id="1" x="32" y="32" width="32" height="32" rotation="5" mine="kept">
<properties><property name="tint" type="color" value="#ff112233"/><property name="loot" type="class" propertytype="Loot">
<properties><property name="gold" type="int" value="3"/></properties></property></properties><ellipse/></object>"##;
    for name in ["map.tmx", "map.tmj"] {
        let folder = Folder::with_case("json-map");
        let map = format!(
            r#"<map width="22" height="15" tilewidth="16" tileheight="16"><layer/><objectgroup>{object}</objectgroup></map>"#
        );
        folder.write("first.tmx", map);
        folder.run(&format!("convert first.tmx {name}"));
        let mut sitting = Sitting::on(folder, name, in_mode(Mode::Classic, bare()), SMALL);
        sitting.play("tap O").click(2, 2).play("tap Ctrl+C").click(9, 6).play("tap Ctrl+S");
        sitting.folder.run(&format!("convert {name} last.tmx"));
        let text = sitting.folder.text("last.tmx");
        for part in
            ["<ellipse/>", r#"rotation="5""#, r#"mine="kept""#, r#"type="color""#, r#"name="gold""#]
        {
            assert_eq!(text.matches(part).count(), 2, "{part} in {text}");
        }
    }
}

#[test]
fn a_gif_that_is_interrupted_leaves_no_file() {
    let folder = Folder::new();
    folder.write("script", "gif film.gif\nwait 20\nshot started.png\nwait 100000000");
    let game = Running(
        folder.command("play --size 320x200 --backend headless --script script").spawn().unwrap(),
    );
    eventually(|| folder.path("started.png").exists().then_some(())).expect("the film starts");
    drop(game);
    assert_eq!(folder.names(), ["script", "started.png"]);
}
