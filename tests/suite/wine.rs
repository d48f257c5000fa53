//! The Windows program in a real window, under Wine. `.ci/windows` builds it, and runs these.

use std::process::Command;

use crate::support::*;

fn in_wine(folder: &Folder, arguments: &str) -> Command {
    let mut command = Command::new("wine");
    command.arg(
        std::env::var_os("MODEX_WINDOWS_PROGRAM")
            .expect("MODEX_WINDOWS_PROGRAM must name modex.exe"),
    );
    command.args(arguments.split_whitespace()).current_dir(folder.path(""));
    command
}

fn editor(backend: &str) -> Desktop {
    let folder = Folder::with_pattern();
    Desktop::showing(
        in_wine(&folder, &Desktop::editor_arguments(&format!("--backend {backend}"))),
        "pattern",
        folder,
    )
}

/// Wine serves one display at a time, so each window's server must have ended before the next.
fn wait_for_wine(mut desktop: Desktop) {
    let status = eventually(|| desktop.program.0.try_wait().unwrap()).expect("it did not leave");
    assert!(status.success());
    Command::new("wineserver").arg("--kill").status().unwrap();
    Command::new("wineserver").arg("--wait").status().unwrap();
}

#[test]
#[ignore = "needs Wine and Xvfb"]
fn a_window_shows_the_same_frames_takes_keys_and_saves() {
    for backend in ["auto", "softbuffer", "minifb"] {
        let mut desktop = editor(backend);
        desktop.check(
            "mousemove --window WINDOW 100 100 sleep 0.5 key Right",
            "move 100 100; tap Right",
        );
        desktop.check("key Insert sleep 0.5 key c", "tap Insert; tap C");
        desktop.expect_recorded("key ctrl+s", "release S");
        eventually(|| (desktop.folder.read("pattern.lev")[0] == 41).then_some(())).expect(backend);
        desktop.expect_recorded("keydown alt sleep 0.5 key F2 keyup alt", "press Alt; press F2");
        desktop.tool("xdotool sleep 0.5 keydown alt sleep 0.5 key F4").unwrap();
        wait_for_wine(desktop);
    }
}

#[test]
#[ignore = "needs Wine and Xvfb"]
fn an_exported_program_completes_a_replay() {
    let folder = Folder::copy_of(&in_project("tests/data/stored/1"));
    assert!(in_wine(&folder, "export level.tmx --native -o game.exe").status().unwrap().success());
    let options = "--backend headless --script recording.txt";
    let played = Command::new("wine")
        .arg("game.exe")
        .args(options.split(' '))
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    assert_eq!(
        String::from_utf8_lossy(&played.stdout),
        folder.run(&format!("play level.tmx {options}")).0
    );
    Command::new("wineserver").arg("--wait").status().unwrap();
}
