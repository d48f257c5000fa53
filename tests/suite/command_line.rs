//! The `modex` command: its results, its errors and its exit codes.

use modex::files::LevelFile;
use modex::geom::{Point, Size};
use modex::raster::Bitmap;
use modex::scene::{Scene, Viewport, Zoom};
use modex::screen::Strategy;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn render_draws_the_whole_level_or_one_frame() {
    let folder = Folder::with_pattern();
    let file = LevelFile::open(&folder.path("pattern.lev"), None).unwrap();
    let scene = Scene::new(
        file.level(),
        Viewport::at(Point::new(-5, 213)).with_zoom(Zoom::saturating(2.5)),
    );
    folder.run("render pattern.lev -o out.png");
    let unzoomed = Scene::new(file.level(), Viewport::default());
    let whole = Bitmap::from_fn(Size::new(640, 384), |at| {
        unzoomed.modern_pixel(at.cast(), Size::default())
    });
    assert_same(&folder.picture("out.png"), &whole, "whole");

    for strategy in Strategy::all() {
        let (options, expected) = match strategy {
            Strategy::Classic(_) => ("", classic_reference(&scene, None)),
            Strategy::Modern(_) => (
                "--size 301x77 --zoom 2.5 --filter nearest",
                modern_reference(&scene, Size::new(301, 77)),
            ),
        };
        folder.run(&format!(
            "render pattern.lev -o out.png --at -5,213 --strategy {} {options}",
            strategy.name()
        ));
        assert_same(&folder.picture("out.png"), &expected, strategy.name());
    }
}

#[test]
fn info_describes_a_level_and_says_why_it_does_not_fit() {
    let folder = Folder::with_pattern();
    let facts = |file: &str| -> Value {
        serde_json::from_str(&folder.run(&format!("info {file} --json")).0).unwrap()
    };
    folder.write("pattern.lev", lev_bytes(241, 2, 1));
    let level = facts("PATTERN.LEV");
    assert_eq!(
        [&level["columns"], &level["tiles"], &level["fits_1994_limits"]],
        [&json!(241), &json!(239), &json!(false)]
    );
    assert!(
        folder
            .run("info pattern.lev")
            .0
            .contains("241x2 cells of 16x16; the 1994 programs load 240x200")
    );
    assert_eq!(facts("pattern.pcx")["tiles"], 240);
}

#[test]
fn bad_files_get_one_line_that_names_them_and_the_cause() {
    let good = Folder::with_pattern();
    let level = good.read("pattern.lev");
    let sheet = good.read("pattern.pcx");
    let mut huge_sheet = sheet.clone();
    huge_sheet[8..12].copy_from_slice(&[0, 0x7f, 0, 0x7f]);
    huge_sheet[66..68].copy_from_slice(&[2, 0x7f]);
    let cases: [(&str, &[u8], &str); 7] = [
        (
            "pattern.lev",
            &level[..500],
            "it is cut off or damaged: a level of 40x24 cells takes 964 bytes",
        ),
        ("pattern.lev", &[], "it is not a LEV level"),
        (
            "pattern.lev",
            &[255, 255, 9, 0, 1],
            "the level is 65535x9 cells; the limit is 4096 a side",
        ),
        ("pattern.pcx", &sheet[..2000], "pattern.pcx: the picture is cut off"),
        ("pattern.pcx", &sheet[..sheet.len() - 9], "pattern.pcx: the picture's palette is cut off"),
        ("pattern.pcx", &huge_sheet, "pattern.pcx: the picture is 32513x"),
        ("pattern.att", &[0; 100], "pattern.att: it has 100 bytes"),
    ];
    for (name, bytes, cause) in cases {
        let folder = Folder::with_pattern();
        folder.write(name, bytes);
        for command in ["render pattern.lev -o out.png", "info pattern.lev", "edit pattern.lev"] {
            let error = folder.fail(command);
            assert!(error.starts_with(&format!("pattern.lev: {cause}")), "{error}");
        }
    }
    good.write("alone.lev", level);
    assert!(
        good.fail("edit alone.lev")
            .starts_with("alone.lev: alone.pcx: there is no such tile sheet")
    );
    assert!(good.fail("render pattern.lev -o no/out.png").starts_with("no/out.png: "));
}

#[test]
fn a_level_too_large_for_a_job_is_refused_with_the_way_out() {
    let folder = Folder::with_pattern();
    folder.write("pattern.lev", lev_bytes(1100, 1100, 1));
    assert!(folder.fail("render pattern.lev -o out.png").ends_with("draw a part with --at"));
    assert!(
        folder
            .fail("render pattern.lev -o out.png --at 0,0 --strategy full-copy")
            .contains("direct")
    );
}

#[test]
fn a_failed_save_is_an_error_and_leaves_the_file_whole() {
    let folder = Folder::with_pattern();
    let path = folder.path("pattern.lev");
    let before = folder.read("pattern.lev");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    folder.write("script", "tap MouseLeft\ntap Ctrl+S");
    let (_, errors) = folder.expect_exit("edit pattern.lev --backend headless --script script", 1);
    assert_eq!(
        errors,
        "note: pattern.lev: it cannot be saved: it is read-only\nerror: pattern.lev: it is read-only\n"
    );
    assert_eq!(folder.read("pattern.lev"), before);
}

#[test]
fn a_script_is_checked_before_it_runs_and_never_saves_by_itself() {
    let folder = Folder::with_pattern();
    let edit = "edit pattern.lev --backend headless --script script";
    let before = folder.read("pattern.lev");
    folder.write("script", "tap MouseLeft\ntap Ctrl+S\nshot a.png\njump 3");
    assert!(folder.fail(edit).starts_with("script: line 4: there is no command \"jump\""));
    folder.write("script", "\u{feff}tap MouseLeft\r\n");
    folder.run(edit);
    assert_eq!(folder.read("pattern.lev"), before);
}

#[test]
fn a_recording_repeats_the_run_at_its_own_size() {
    let first = Folder::with_pattern();
    let second = Folder::with_pattern();
    first.write(
        "script",
        "move 90 70\npress MouseLeft\npress Right\nwait 25\nrelease Right\ntap Ctrl+S\nwait 3",
    );
    first.run(
        "edit pattern.lev --backend headless --size 500x300 --script script --record recorded",
    );
    assert_ne!(first.read("pattern.lev"), second.read("pattern.lev"));
    second.write("script", first.read("recorded"));
    second.run("edit pattern.lev --backend headless --script script --record recorded");
    assert_eq!(first.read("pattern.lev"), second.read("pattern.lev"));
}

#[test]
fn with_no_level_edit_opens_the_rippers_or_a_fresh_copy_of_the_bundled_one() {
    let folder = Folder::new();
    folder.write("script", "tap Ctrl+S");
    for _ in 0..2 {
        folder.run("edit --backend headless --script script");
    }
    let bundled = std::fs::read_to_string(in_project("assets/starter/highlands.tmx")).unwrap();
    assert_eq!(folder.text("highlands.tmx"), bundled);
    assert_eq!(folder.text("highlands-2.tmx"), bundled.replace("highlands-", "highlands-2-"));

    folder.write("ripper.lev", [7; 240]);
    folder.write("TILES.PCX", Folder::with_pattern().read("pattern.pcx"));
    folder.run("edit --backend headless --script script");
    assert_eq!(folder.read("ripper.lev")[..5], [20, 0, 12, 0, 7]);
}

#[test]
fn edit_refuses_at_once_what_would_lose_work() {
    let folder = Folder::with_pattern();
    folder.write("script", "wait 1");
    let edit = |rest: &str| folder.fail(&format!("edit --backend headless --script script {rest}"));
    assert!(edit("nowhere/new.lev").contains("no such folder"));
    assert!(edit("new.pcx").contains("must be a .lev, a .tmx or a .tmj"));
    for input in ["pattern.lev", "PATTERN.PCX", "script"] {
        assert!(edit(&format!("pattern.lev --record {input}")).contains("would replace"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_there_is_one_plain_line() {
    for backend in ["auto", "pixels", "minifb"] {
        let error = Folder::new().fail(&format!("edit --backend {backend} --record recorded"));
        assert_eq!(error, "cannot show a window: there is no display");
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    let folder = Folder::with_pattern();
    for arguments in [
        "render pattern.lev",
        "render pattern.lev -o a.png --zoom 41",
        "render pattern.lev -o a.png --size 0x5",
        "render pattern.lev -o a.png --mode classic --strategy direct",
        "render pattern.lev -o pattern.lev",
        "edit --backend headless",
    ] {
        assert!(folder.expect_exit(arguments, 2).1.starts_with("error: "));
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let folder = Folder::with_pattern();
    for (arguments, code) in [
        ("--help", 0),
        ("completions bash", 0),
        ("info pattern.lev", 0),
        ("bench --list", 0),
        ("convert pattern.lev a.bin", 0),
        ("info none.lev", 1),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let status =
            folder.command(arguments).stdout(closed.try_clone().unwrap()).stderr(closed).status();
        assert_eq!(status.unwrap().code(), Some(code), "{arguments}");
    }
}

#[test]
fn every_command_has_examples_and_completes() {
    let folder = Folder::new();
    let completions = folder.run("completions bash").0;
    for command in [
        "play",
        "new",
        "edit",
        "check",
        "export",
        "render",
        "rip",
        "convert",
        "info",
        "bench",
        "completions",
    ] {
        assert!(
            folder.run(&format!("{command} --help")).0.contains(&format!("  modex {command} "))
        );
        assert!(completions.contains(&format!("modex,{command})")), "{command}");
    }
}
