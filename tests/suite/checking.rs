//! `modex check`: what it finds without a search, and how a search ends.

use crate::support::*;

/// The exit is on a ledge that is too high for a jump.
const TOO_HIGH: &str = "..... ....X ....# ....# ....# ....# ....# S...# #####";

#[test]
fn it_names_what_is_missing() {
    let (report, _) = sketched_level("...... S.?.D. ######").expect_exit("check map.tmx", 1);
    for finding in [
        "the level has no exit",
        "unknown class `cion`; did you mean `coin`?",
        "the red door at cell 4,1 has no key",
    ] {
        assert!(report.contains(finding), "{report}");
    }

    let folder = Folder::with_new_game();
    for name in ["levels/2-second.tmx", "art/meadow-far.png"] {
        std::fs::remove_file(folder.path(name)).unwrap();
    }
    let (report, _) = folder.expect_exit("check . --time 0", 1);
    assert!(report.contains("2-second.tmx: broken: the file is missing"), "{report}");
    assert!(
        report.lines().any(|line| line.contains("broken") && line.contains("meadow-far.png")),
        "{report}"
    );
}

#[test]
fn a_way_that_is_found_replays() {
    let folder =
        sketched_level("........... ........... ........... ........... S....#....X ###..##..##");
    folder.run("check map.tmx --replay way.txt");
    assert!(folder.run("play map.tmx --backend headless --script way.txt").0.contains("complete"));
}

#[test]
fn an_exit_that_cannot_be_reached_is_impossible_and_gets_a_picture() {
    for (sketch, cause) in
        [(TOO_HIGH, "every move was tried"), ("..### ..#.# S.#X# #####", "no opening")]
    {
        let folder = sketched_level(sketch);
        let (report, _) = folder.expect_exit("check map.tmx", 1);
        assert!(report.contains(&format!("impossible: {cause}")), "{report}");
        assert_eq!(folder.picture("map.reach.png").size().width, 80);
    }
}

#[test]
fn a_search_that_is_cut_short_is_no_fault() {
    let (report, _) = sketched_level(TOO_HIGH).run("check map.tmx --memory 0");
    assert!(
        report.contains("not found in the memory given") && !report.contains("impossible"),
        "{report}"
    );
}

#[test]
#[ignore = "searches the whole bundled game"]
fn the_bundled_game_passes() {
    let (report, _) = Folder::new().run("check CHECKOUT/assets --time 600");
    assert!(report.ends_with("Nothing is broken.\n"), "{report}");
}

#[test]
fn the_way_through_a_whole_game_passes_its_interludes_and_replaces_no_notes() {
    let folder = Folder::with_new_game();
    let ending_of = |folder: &Folder| {
        folder.run("check . --replay ways");
        let (result, _) = folder.run("play . --backend headless --script ways/whole-game.txt");
        result.split_once("outcome").unwrap().1.to_owned()
    };
    let without = ending_of(&folder);
    let interlude = "[[interlude]]\nafter = '1-first'\n";
    folder.write("game.toml", folder.text("game.toml") + &interlude.repeat(2));
    assert_eq!(ending_of(&folder), without);

    folder.write("ways/1-first.txt", "My notes.");
    assert!(folder.expect_exit("check . --replay ways", 1).1.contains("no script"));
    assert_eq!(folder.text("ways/1-first.txt"), "My notes.");
}
