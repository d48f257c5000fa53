//! Real windows on a private X server, driven by `xdotool`. `.ci/run` lists what they need.

use std::process::{Command, Stdio};

use modex::geom::Point;
use modex::raster::Color;

use crate::support::*;

#[test]
#[ignore = "needs Xvfb"]
fn pixels_shows_the_same_frames_as_headless() {
    assert!(!Desktop::open("--backend pixels", &[]).exercise().contains("minifb"));
}

#[test]
#[ignore = "needs Xvfb"]
fn minifb_shows_the_same_frames_as_headless() {
    assert_eq!(Desktop::open("--backend minifb", &[]).exercise(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_adapter_minifb_takes_over_with_one_line() {
    let no_drivers =
        [("VK_ICD_FILENAMES", "/nonexistent"), ("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent")];
    let errors = Desktop::open("", &no_drivers).exercise();
    assert!(errors.starts_with("note: using minifb") && errors.lines().count() == 1, "{errors}");
}

#[test]
#[ignore = "needs Xvfb"]
fn letters_and_positions_are_told_apart_and_losing_focus_releases_keys() {
    for backend in ["pixels", "minifb"] {
        let desktop = Desktop::open(&format!("--backend {backend}"), &[]);
        let records = |line: &str| {
            let has_line =
                || String::from_utf8(desktop.folder.read("recorded")).unwrap().contains(line);
            eventually(|| has_line().then_some(()))
                .unwrap_or_else(|| panic!("{backend}: no `{line}`"));
        };
        // The test keyboard takes a layout only once it has been used.
        desktop.tool("xdotool key shift").unwrap();
        records("release Shift");
        desktop.tool("setxkbmap fr").unwrap();
        desktop.tool("xdotool sleep 0.5 keydown z").unwrap();
        records("press Z at W");
        let root = desktop.tool("xdotool search --maxdepth 0 --name .*").unwrap();
        desktop.tool(&format!("xdotool mousemove 1599 799 windowfocus {root}")).unwrap();
        records("release Z");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn an_idle_editor_stops_ticking() {
    for backend in ["pixels", "minifb"] {
        let desktop = Desktop::open(&format!("--backend {backend}"), &[]);
        desktop.tool("xdotool sleep 3 key b").unwrap();
        let recorded = eventually(|| {
            Some(desktop.folder.text("recorded")).filter(|text| text.contains("press B"))
        });
        let recorded = recorded.unwrap();
        let waits = recorded
            .lines()
            .take_while(|&line| line != "press B")
            .filter_map(|line| line.strip_prefix("wait "));
        assert!(
            waits.map(|ticks| ticks.parse::<u32>().unwrap()).sum::<u32>() < 30,
            "{backend}: {recorded}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_demo_with_a_loop_of_its_own_follows_the_mouse_and_the_keys() {
    let cargo = |verb| example(verb, "own_loop");
    assert!(cargo("build").status().unwrap().success());
    let mut desktop = Desktop::showing(cargo("run"), "loop", Folder::new());
    desktop.tool("xdotool mousemove --window WINDOW 300 200 mousedown 1").unwrap();
    let square_is_at_the_pointer = || {
        desktop.tool("import -silent -window WINDOW png32:shot.png")?;
        let corner = desktop.folder.picture("shot.png").get(Point::new(300, 200));
        (corner == Some(Color::rgb(255, 204, 64))).then_some(())
    };
    eventually(square_is_at_the_pointer).expect("the square did not come");
    desktop.tool("xdotool mouseup 1 key Escape").unwrap();
    let status = eventually(|| desktop.program.0.try_wait().unwrap()).expect("it did not leave");
    assert!(status.success());
}

/// The backends that read input in ways of their own.
const INPUTS: [&str; 2] = ["softbuffer", "minifb"];

/// Opens the editor with a keyboard of this `layout`.
fn with_layout(backend: &str, layout: &str) -> Desktop {
    let desktop = Desktop::open(&format!("--backend {backend}"), &[]);
    // The test keyboard takes a layout only once it has been used.
    desktop.expect_recorded("key shift", "release Shift");
    desktop.tool(&format!("setxkbmap {layout}")).unwrap();
    desktop.tool("xdotool sleep 0.5").unwrap();
    desktop
}

#[test]
#[ignore = "needs Xvfb"]
fn softbuffer_shows_the_same_frames_as_headless() {
    assert_eq!(Desktop::open("--backend softbuffer", &[]).exercise(), "");
}

// The numbers in the tests below are the server's codes for places on the keyboard.

#[test]
#[ignore = "needs Xvfb"]
fn the_number_pad_gives_digits_only_with_num_lock() {
    for backend in INPUTS {
        let desktop = with_layout(backend, "us");
        desktop.expect_recorded("key 85", "press Right; release Right");
        desktop.expect_recorded(
            "key 77 85 91",
            r#"press 6; type "6"; release 6; press Period; type "."; release Period"#,
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn other_keyboards_have_their_digits_dead_keys_and_letters() {
    for backend in INPUTS {
        let french = with_layout(backend, "fr");
        french.expect_recorded("key 15", r#"press 6; type "-"; release 6"#);
        french.expect_recorded("key 34 26", r#"press E; type "ê""#);
        with_layout(backend, "cz").expect_recorded("key 10", r#"press 1; type "+"; release 1"#);
        with_layout(backend, "ru").expect_recorded("key 38", r#"press A; type "ф""#);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_lasts_until_both_are_up_and_counts_if_it_was_down_before_the_focus_came() {
    for backend in INPUTS {
        let desktop = with_layout(backend, "us");
        desktop.expect_recorded(
            "keydown 37 keydown 105 keyup 37 key 38 keyup 105",
            "press Ctrl; press A; release A; release Ctrl",
        );
        let root = desktop.tool("xdotool search --maxdepth 0 --name .*").unwrap();
        let actions = format!(
            "windowfocus --sync {root} keydown 37 sleep 0.2 windowfocus --sync WINDOW sleep 0.5 key 38 keyup 37"
        );
        desktop.expect_recorded(&actions, "press Ctrl; press A; release A; release Ctrl");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_notch_counts_once_and_a_click_lands_after_the_window_has_moved() {
    for backend in ["pixels", "minifb"] {
        let desktop = Desktop::open(&format!("--backend {backend}"), &[]);
        desktop.expect_recorded("mousemove --window WINDOW 200 200", "move 200 200");
        desktop.expect_recorded(
            "click 4 sleep 0.2 click 5",
            "press WheelUp; release WheelUp; press WheelDown",
        );
        desktop.expect_recorded(
            "windowmove --relative WINDOW 30 40 sleep 0.3 click 3",
            "move 170 160; press MouseRight",
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_has_an_application_id_and_an_icon() {
    for backend in INPUTS {
        let desktop = Desktop::open(&format!("--backend {backend}"), &[]);
        let properties = desktop
            .tool("xprop -id WINDOW -f _NET_WM_ICON 32c -len 16 WM_CLASS _NET_WM_ICON")
            .unwrap();
        assert!(
            properties.contains(r#""modex", "modex""#) && properties.contains("64"),
            "{properties}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn wayland_needs_neither_a_gpu_driver_nor_x11() {
    let folder = Folder::with_pattern();
    let mut weston = Command::new("weston");
    weston.args("--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --socket=own --no-config --width=640 --height=480".split(' '));
    let mut desktop = Desktop::showing(weston, "Weston", folder);
    eventually(|| desktop.folder.path("own").exists().then_some(())).unwrap();

    let mut editor = desktop.folder.command(&Desktop::editor_arguments(""));
    editor
        .env("XDG_RUNTIME_DIR", desktop.folder.path(""))
        .env("WAYLAND_DISPLAY", "own")
        .env("WAYLAND_DEBUG", "client");
    editor
        .env("VK_ICD_FILENAMES", "/nonexistent")
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent");
    // With no picture for the pointer, Weston draws none into the frame.
    editor.env("XCURSOR_PATH", "/nonexistent");
    let _editor = Running(
        editor
            .stderr(Stdio::from(std::fs::File::create(desktop.folder.path("log")).unwrap()))
            .spawn()
            .unwrap(),
    );
    desktop.check("mousemove 9 9", "move 9 9");
    desktop.check("key Right key Insert", "tap Right; tap Insert");
    let log = desktop.folder.text("log");
    assert!(log.contains("note: using softbuffer") && log.contains(r#"set_app_id("modex")"#));
}

#[test]
#[ignore = "needs Xvfb"]
fn an_exported_program_has_its_games_title_and_keeps_its_progress() {
    let game = Folder::with_new_game();
    game.write(
        "game.toml",
        game.text("game.toml").replacen("title = ", "title = \"Frosty\" # ", 1),
    );
    let folder = Folder::new();
    game.run(&format!("export . --native -o {}", folder.path("frosty").display()));
    let mut program = Command::new(folder.path("frosty"));
    program.args(["--backend", "minifb"]).env("XDG_CONFIG_HOME", folder.path("")).current_dir("/");
    // Any file of progress shows where the game looks for it.
    let id = game.text("game.toml").split('"').nth(1).unwrap().to_owned();
    folder.write(&format!("modex/games/{id}/progress.toml"), "damaged");
    drop(game);
    let desktop = Desktop::showing(program, "^Frosty$", folder);
    assert!(desktop.folder.path(&format!("modex/games/{id}/progress.damaged")).exists());
}
