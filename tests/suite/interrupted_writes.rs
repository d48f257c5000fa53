//! A kill or a full disk at each call by which a command writes. `strace` causes both.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::*;

/// The calls that can find a disk full. `?` lets a system lack one.
const CALLS: [&str; 7] = [
    "write",
    "copy_file_range",
    "fsync",
    "?rename,?renameat,renameat2",
    "?mkdir,mkdirat",
    "linkat",
    "?chmod,fchmod,fchmodat",
];
/// A long file is written in many calls, which are all alike.
const MOST_OF_A_CALL: u32 = 40;

type Files = BTreeMap<PathBuf, Vec<u8>>;

fn add_files(root: &Path, folder: &Path, files: &mut Files) {
    for entry in fs::read_dir(folder).unwrap().flatten() {
        let path = entry.path();
        if path.is_dir() {
            add_files(root, &path, files);
        } else {
            let mut bytes = fs::read(&path).unwrap();
            // A new game's ID is random.
            if let Some(start) = memchr::memmem::find(&bytes, b"id = \"other-") {
                bytes.drain(start..start + 20);
            }
            files.insert(path.strip_prefix(root).unwrap().to_owned(), bytes);
        }
    }
}

fn files_of(folder: &Folder) -> Files {
    let mut files = Files::new();
    add_files(&folder.path(""), &folder.path(""), &mut files);
    files
}

/// Runs a command on copies of `model`. However it is stopped, each file must be as it was or as it should
/// be, and only a kill may leave a scratch file. Gives each state in which it was stopped.
fn interrupt(model: &Folder, arguments: &str) -> Vec<Files> {
    let copy = || Folder::copy_of(&model.path(""));
    let before = files_of(model);
    let finished = copy();
    finished.run(arguments);
    let after = files_of(&finished);
    assert!(before != after);

    let log = Folder::new();
    let log_path = log.path("log").display().to_string();
    let mut states = Vec::new();
    for (calls, fault) in
        CALLS.into_iter().flat_map(|calls| [(calls, "error=ENOSPC"), (calls, "signal=KILL")])
    {
        for number in 1..=MOST_OF_A_CALL {
            let folder = copy();
            let injection = format!("inject={calls}:{fault}:when={number}");
            let options = ["-o", &log_path, "-e", &format!("trace={calls}"), "-e", &injection];
            let output = folder.run_inside("strace", &options, arguments);
            let is_killed = output.status.code().is_none();
            if !is_killed && !log.text("log").contains("(INJECTED)") {
                break;
            }

            let case =
                format!("{arguments}: {injection}: {}", String::from_utf8_lossy(&output.stderr));
            let mut files = files_of(&folder);
            files.retain(|path, _| {
                let name = path.to_string_lossy();
                !(name.ends_with(".recovery") || is_killed && name.contains(".modex-"))
            });
            assert!(before.keys().all(|path| files.contains_key(path)), "{case}");
            for (path, bytes) in &files {
                let is_whole = [&before, &after].iter().any(|known| known.get(path) == Some(bytes));
                assert!(is_whole, "{}: {case}", path.display());
            }
            match output.status.code() {
                Some(0) => assert!(files == after, "{case}"),
                Some(code) => assert!(code == 1 && case.contains("error: "), "{case}"),
                None => {}
            }
            states.push(files);
        }
    }
    assert!(states.len() > 5, "{arguments}");
    states
}

#[test]
#[ignore = "needs strace"]
fn a_new_game_is_there_whole_or_not_at_all() {
    let states = interrupt(&Folder::new(), "new other");
    let whole = states.iter().map(Files::len).max().unwrap();
    assert!(states.iter().all(|files| [0, whole].contains(&files.len())));
}

#[test]
#[ignore = "needs strace"]
fn exports_replays_and_sound_replace_an_old_file_whole_or_not_at_all() {
    let folder = Folder::with_new_game();
    for name in ["old", "old.wav", "ways/1-first.txt"] {
        folder.write(name, "wait 1");
    }
    for arguments in [
        "export . --web -o old",
        "export . --dos -o old",
        "export . --native -o old",
        "check levels/1-first.tmx --replay old",
        "play . --backend headless --script old --audio-out old.wav",
    ] {
        interrupt(&folder, arguments);
    }
}

#[test]
#[ignore = "needs strace"]
fn a_save_of_a_level_its_tileset_its_manifest_and_a_sprite_damages_none() {
    let folder = Folder::with_new_game();
    let edits = "version 2; tap W; move 300 200; tap MouseLeft; tap A; tap 5; move 400 440; tap MouseLeft; \
        tap Ctrl+E; type Other; tap Enter; tap Shift+T; tap Enter; tap N; tap T; tap Ctrl+S";
    folder.write("script", edits.replace(';', "\n"));
    let states = interrupt(
        &folder,
        "edit . --mode modern --size 1280x720 --backend headless --script script",
    );
    let before = files_of(&folder);
    let changed =
        |files: &Files| files.iter().filter(|&(path, bytes)| before[path] != *bytes).count();
    assert!(states.iter().map(changed).max() >= Some(3));
}
