//! New, open and save as, and that no edit is lost.

use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use modex::input::Key;
use modex::platform::{App, Flow};
use modex::screen::Mode;

use crate::support::*;

const EDIT: &str =
    "edit pattern.lev --bare --aspect square --size 320x200 --backend headless --script script";
const RECOVERY: &str = "pattern.lev.recovery";
/// Puts tile 239 in the first cell, which is the fifth byte.
const PAINT: &str = "tap Space; move 312 184; tap MouseLeft; move 0 0; press MouseLeft; wait 1";

/// Changes a pixel of the tile in hand.
const PIXELS: &str = "tap T; move 257 20; tap MouseLeft; move 154 17; tap MouseLeft";

fn with_script<'a>(folder: &'a Folder, commands: &str) -> &'a Folder {
    folder.write("script", commands.replace(';', "\n"));
    folder
}

fn start(folder: &Folder, commands: &str) -> Child {
    with_script(folder, commands).command(EDIT).stderr(Stdio::null()).spawn().unwrap()
}

fn kill_when(mut editor: Child, is_time: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_time() && start.elapsed() < Duration::from_secs(60) {
        std::thread::yield_now();
    }
    editor.kill().unwrap();
    editor.wait().unwrap();
    assert!(start.elapsed() < Duration::from_secs(60), "the time never came");
}

/// Reopens the level, takes the offer, and checks that the painted cell is back.
#[track_caller]
fn assert_recovers(folder: &Folder) {
    with_script(folder, "tap Y; tap Ctrl+S").run(EDIT);
    assert_eq!(folder.read("pattern.lev")[4], 239);
    assert!(!folder.path(RECOVERY).is_file());
}

#[test]
fn killed_in_the_middle_of_a_stroke_it_offers_the_stroke() {
    let folder = Folder::with_pattern();
    let before = folder.read("pattern.lev");
    kill_when(start(&folder, &format!("{PAINT}; wait 4000000000")), || {
        folder.path(RECOVERY).exists()
    });
    assert_eq!(folder.read("pattern.lev"), before);
    // Neither a script that ends nor Esc is an answer.
    with_script(&folder, "wait 1").run(EDIT);
    with_script(&folder, "move 0 0; tap MouseLeft; tap Escape").run(EDIT);
    assert_recovers(&folder);
}

#[test]
fn killed_in_the_middle_of_a_save_it_leaves_a_whole_file() {
    let folder = Folder::with_pattern();
    let before = lev_bytes(1500, 1500, 1);
    let mut after = before.clone();
    after[4] = 239;
    folder.write("pattern.lev", &before);
    kill_when(start(&folder, &format!("{PAINT}; wait 4000000000")), || {
        folder.path(RECOVERY).exists()
    });
    let is_saving = || {
        folder.names().iter().any(|name| name.starts_with(".modex-"))
            && folder.read("pattern.lev") == after
    };
    kill_when(start(&folder, &format!("tap Y; {}", "tap Ctrl+S;".repeat(100_000))), is_saving);
    assert!(folder.read("pattern.lev") == after);
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_the_old_file_is_whole_and_the_error_names_the_file() {
    let folder = Folder::with_pattern();
    let before = folder.contents();

    with_script(&folder, &format!("{PAINT}; release MouseLeft; {PIXELS}; tap Ctrl+S"));
    // The level and the recovery file that holds it fit under this limit, and the sheet does not.
    let output = folder.run_limited("ulimit -f 8", EDIT);
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(
        error.starts_with("error: pattern.lev: pattern.pcx: ") && output.status.code() == Some(1),
        "{error}"
    );
    assert_eq!(
        folder
            .contents()
            .into_iter()
            .filter(|file| file.0.starts_with("pattern"))
            .collect::<Vec<_>>(),
        before
    );
    assert_eq!(folder.names(), ["data", "pattern.lev", "pattern.pcx", "script"]);
}

#[test]
fn after_a_failed_save_the_edits_come_back_even_if_the_folder_takes_no_recovery_file() {
    for blocks_recovery in [false, true] {
        let folder = Folder::with_pattern();
        let writable = std::fs::metadata(folder.path("pattern.lev")).unwrap().permissions();
        let mut read_only = writable.clone();
        read_only.set_readonly(true);
        std::fs::set_permissions(folder.path("pattern.lev"), read_only).unwrap();
        if blocks_recovery {
            std::fs::create_dir(folder.path(RECOVERY)).unwrap();
        }
        let (_, error) = with_script(&folder, &format!("{PAINT}; tap Ctrl+S")).expect_exit(EDIT, 1);
        assert!(error.ends_with("error: pattern.lev: it is read-only\n"), "{error}");
        std::fs::set_permissions(folder.path("pattern.lev"), writable).unwrap();
        assert_recovers(&folder);
    }
}

#[test]
fn an_ending_with_no_request_to_close_keeps_a_level_that_was_never_saved() {
    let mut sitting = Sitting::new_map(Mode::Classic);
    sitting.choose((1, 0), (1, 0)).click(1, 0).editor.ending();
    assert_eq!(sitting.folder.names(), ["map.tmx.recovery"]);
    let mut sitting = Sitting::on(sitting.folder, "map.tmx", full(), SMALL);
    assert_eq!(sitting.play("tap N").sketch(0, 3, 1), "...");
    assert_eq!(sitting.play("tap Ctrl+Y; tap Ctrl+S").sketch(0, 3, 1), ".1.");
    sitting.editor.finish().unwrap();
    assert_eq!(sitting.folder.names(), ["map-tiles.png", "map.tmx"]);
}

#[test]
fn edits_that_are_given_up_or_undone_leave_no_recovery_file() {
    for ending in ["", "tap Ctrl+Z", "tap Escape; tap N"] {
        let folder = Folder::with_pattern();
        with_script(&folder, &format!("{PAINT}; release MouseLeft; wait 100; {ending}")).run(EDIT);
        assert_eq!(folder.names(), ["pattern.lev", "pattern.pcx", "script"], "{ending}");
    }
}

#[test]
fn a_damaged_recovery_file_is_set_aside() {
    let folder = Folder::with_pattern();
    folder.write(RECOVERY, "modex recovery 1\n999 - pattern.lev\nshort");
    with_script(&folder, &format!("tap Y; tap Escape; {PAINT}")).run(EDIT);
    assert_eq!(folder.names(), ["pattern.lev", "pattern.lev.damaged", "pattern.pcx", "script"]);
}

#[test]
fn it_asks_before_writing_over_what_another_program_has_saved() {
    let mut sitting = Sitting::new(30, 20);
    sitting.play(PAINT).folder.write("pattern.lev", lev_bytes(5, 5, 1));
    assert_eq!(
        sitting.play("tap Ctrl+S; tap Enter").folder.read("pattern.lev"),
        lev_bytes(5, 5, 1)
    );
    assert_eq!(sitting.play("tap Escape; tap Y").press(Key::Y), Flow::Quit);
    assert_eq!(sitting.folder.read("pattern.lev")[4], 239);
}

#[test]
fn new_open_and_save_as_ask_before_anything_is_lost() {
    let mut sitting = Sitting::with(30, 20, full(), SMALL);
    sitting.click(1, 1).play("tap Ctrl+N; tap Y; type pattern.LEV; tap Enter; tap Delete; type né 1; tap Tab; type 7; tap Enter");
    assert_ne!(sitting.folder.read("pattern.lev"), lev_bytes(30, 20, 2));
    assert_eq!((sitting.editor.title(), sitting.size()), ("né 1.tmx - modex", (7, 22)));
    sitting.play("tap Ctrl+S; tap Ctrl+Shift+S; type copy.csv; tap Enter; tap Escape");
    assert!(sitting.folder.text("copy.csv").starts_with("0,0,0,0,0,0,0"));
    // The list has the map and then the LEV, under the field and two buttons.
    sitting.play("tap Ctrl+O; tap Down; tap Down; tap Down; tap Down; tap Enter");
    assert_eq!(sitting.size(), (30, 20));
    let map = sitting.folder.read("né 1.tmx");
    sitting.play("tap Ctrl+Shift+S; type né 1.tmx; tap Enter; tap N");
    assert_eq!(
        (sitting.editor.title(), sitting.folder.read("né 1.tmx")),
        ("pattern.lev - modex", map)
    );
}

/// An editor that has just restored a change to a pixel of the sheet.
fn restored_after(meanwhile: impl FnOnce(&Folder)) -> Sitting {
    let mut sitting = Sitting::new(30, 20);
    sitting.play(PIXELS).editor.ending();
    meanwhile(&sitting.folder);
    let mut sitting = Sitting::on(sitting.folder, "pattern.lev", full(), SMALL);
    sitting.play("tap Y");
    sitting
}

#[test]
fn restored_edits_do_not_silently_replace_a_sheet_that_has_changed_since() {
    let mut theirs = Vec::new();
    let mut sitting = restored_after(|folder| {
        theirs = folder.read("pattern.pcx");
        *theirs.last_mut().unwrap() ^= 0xff;
        folder.write("pattern.pcx", &theirs);
    });
    assert!(sitting.play("tap Ctrl+S; tap N").folder.read("pattern.pcx") == theirs);
    assert!(sitting.play("tap Ctrl+S; tap Y").folder.read("pattern.pcx") != theirs);
}

#[test]
fn undoing_a_restore_after_a_save_gives_the_first_bytes_under_the_present_name() {
    let first = Folder::with_pattern().read("pattern.pcx");
    let mut sitting = restored_after(|_| {});
    assert!(sitting.play("tap Ctrl+S").folder.read("pattern.pcx") != first);
    assert!(sitting.play("tap Ctrl+Z; wait 70; tap Ctrl+S").folder.read("pattern.pcx") == first);

    let mut sitting = restored_after(|_| {});
    sitting
        .play("tap Ctrl+Shift+S; type other; tap Enter; tap Ctrl+Z")
        .play(PAINT)
        .play("tap Ctrl+S");
    assert_eq!(sitting.editor.title(), "other.lev - modex");
    assert_eq!(
        (sitting.folder.read("other.lev")[4], sitting.folder.read("pattern.lev")),
        (239, lev_bytes(30, 20, 2))
    );
}

#[test]
fn a_recovery_file_that_is_removed_under_the_editor_comes_back() {
    let mut sitting = Sitting::new(30, 20);
    sitting.play(PAINT).play("wait 1").editor.ending();
    std::fs::remove_file(sitting.play("wait 30").folder.path(RECOVERY)).unwrap();
    sitting.play("wait 30").editor.ending();
    assert_recovers(&sitting.folder);
}

#[cfg(unix)]
#[test]
fn a_link_in_the_place_of_a_file_that_nobody_named_is_not_followed() {
    let folder = Folder::with_pattern();
    let elsewhere = Folder::new();
    elsewhere.write("mine", "mine");
    for name in ["copy.att", "pattern.lev.recovery"] {
        std::os::unix::fs::symlink(elsewhere.path("mine"), folder.path(name)).unwrap();
    }
    assert!(
        folder.fail("convert pattern.lev copy.lev").starts_with("copy.lev: copy.att: it is a link")
    );
    let level = modex::files::EditableLevel::new(folder.open("pattern.lev")).unwrap();
    level.write_recovery(&folder.path("pattern.lev.recovery")).unwrap();
    assert_eq!(elsewhere.text("mine"), "mine");
}
