//! The book's C programs, built with no edit, against their DOS builds.

use std::collections::HashSet;
use std::fs;

use modex::files::read_image;

use crate::corpus::corpus;
use crate::support::*;

/// Builds `sources` in a copy of the disk's folder `data`.
fn book_program(sources: &str, data: &str) -> CProgram {
    let folder = Folder::copy_of(&corpus("programs").join(data));
    CProgram::build(folder, corpus("programs").join(sources).to_str().unwrap())
}

#[test]
#[ignore = "needs MODEX_CORPUS"]
fn the_level_editor_repeats_both_recorded_runs() {
    let editor = book_program("UTIL/LEVEL.C", "UTIL");
    for (run, frames, level, sheet) in [
        ("castle", 7, "book/castle/CASTLE.LEV", "book/castle/CASTLE.PCX"),
        ("pattern", 13, "dos-runs/pattern/pattern.lev", "dos-runs/pattern/pattern.pcx"),
    ] {
        let run = corpus("dos-runs").join(run);
        editor.folder.write("CASTLE.LEV", fs::read(corpus(level)).unwrap());
        editor.folder.write("CASTLE.PCX", fs::read(corpus(sheet)).unwrap());
        // The script is for our editor. The original saves as it leaves, and takes time over each step.
        let script = fs::read_to_string(run.join("input.txt")).unwrap().replace("Ctrl+S", "Escape");
        editor.play(&format!("\n{script}").replace('\n', "\nwait 20\n"));
        for name in (1..=frames).map(|number| format!("frame{number}.png")) {
            assert_same(&editor.folder.picture(&name), &read_png(&run.join(&name)), &name);
        }
        assert_eq!(editor.folder.read("level.out"), fs::read(run.join("saved.lev")).unwrap());
    }
}

#[test]
#[ignore = "needs MODEX_CORPUS"]
fn the_ripper_makes_the_originals_files() {
    let ripper = book_program("UTIL/RIPPER.C", "UTIL");
    let status = ripper.command("--backend headless").args(["LAUNCH1.PCX", "launch2.pcx"]).status();
    assert!(status.unwrap().success());
    assert_eq!(
        ripper.folder.read("ripper.lev"),
        fs::read(corpus("book/ripper/RIPPER.LEV")).unwrap()
    );
    let tiles = read_image(&ripper.folder.path("tiles.pcx")).unwrap();
    assert!(tiles == read_image(&corpus("book/ripper/TILES.PCX")).unwrap());
}

#[test]
#[ignore = "needs MODEX_CORPUS, DOSBox and Xvfb"]
fn tommy_shows_the_title_and_the_frames_that_it_shows_on_dos() {
    let tommy = book_program("TOMSRCE", "TOMMY");
    let shots = String::from_iter((0..200).map(|number| format!("wait 1;shot {number}.png;")));
    tommy.play(&format!("wait 300;shot title.png;tap Space;{shots}"));
    let title = tommy.folder.picture("title.png");
    let frames =
        (0..200).map(|number| tommy.folder.picture(&format!("{number}.png")).pixels().to_vec());
    let ours: HashSet<_> = frames.collect();

    let dosbox = DosBox::start(&tommy.folder, Pc::USUAL, "TOMMY");
    dosbox.film();
    eventually(|| (dosbox.screenshot() == title).then_some(())).expect("the title differs");
    dosbox.keys("sleep 1 key space");
    // Play follows the clock, so a frame of ours may fall between two of DOS's.
    let has_most = || {
        let mut found = HashSet::new();
        dosbox.keys("sleep 2");
        dosbox.visit_filmed_frames(|frame| found.extend(ours.get(frame)));
        println!("{} of our {} different frames are among DOS's", found.len(), ours.len());
        (found.len() >= 25).then_some(())
    };
    eventually(has_most).expect("play differs");
}

#[test]
#[ignore = "needs MODEX_CORPUS, DOSBox and Xvfb"]
fn the_game_editors_screens_and_pointer_are_those_of_dos() {
    // These keys visit the menus, the level, the tiles and a sprite.
    let keys = "Right Return Right Down Escape Right Return Escape Right Return";
    let editor = book_program("FGESRCE", "FGE");
    let mut script = "wait 120;move 200 150;wait 9;shot 0.png;".to_owned();
    for (key, number) in keys.replace("Return", "Enter").split(' ').zip(1..) {
        script += &format!("tap {key};wait 90;shot {number}.png;");
    }
    editor.play(&script);

    let dosbox = DosBox::start(&editor.folder, Pc::USUAL, "FGE");
    let expect = |number: usize, actions: &str| {
        let name = format!("{number}.png");
        let ours = editor.folder.picture(&name);
        let is_shown = || {
            dosbox.keys(actions);
            (dosbox.screenshot() == ours).then_some(())
        };
        if eventually(is_shown).is_none() {
            assert_same(&dosbox.screenshot(), &ours, &name);
        }
    };
    dosbox.keys("key y");
    expect(0, "mousemove 9 9 sleep 0.1 mousemove 200 150 sleep 0.1");
    for (key, number) in keys.split(' ').zip(1..) {
        dosbox.keys(&format!("sleep 0.5 key {key}"));
        expect(number, "sleep 0.1");
    }
}
