//! `modex check`: what it finds without a search, and how a search ends.

use crate::support::*;

/// A folder with `map.tmx`, of cells that `sketch` draws with a word for each row. `#` is solid, `S` the
/// start, `X` an exit, `D` a door and `?` an object of a mistyped class.
fn level(sketch: &str) -> Folder {
    let folder = Folder::with_new_game();
    let rows: Vec<_> = sketch.split_whitespace().collect();
    let mut cells = Vec::new();
    let mut objects = String::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            cells.push(if letter == '#' { "1" } else { "0" });
            let class = match letter {
                'S' => "start",
                'X' => "exit",
                'D' => "door",
                '?' => "cion",
                _ => continue,
            };
            objects += &format!(
                r#"<object id="{}" type="{class}" x="{}" y="{}" width="16" height="16"/>"#,
                cells.len(),
                x * 16,
                y * 16
            );
        }
    }
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    folder.write("map.tmx", format!(
        r#"<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">
        <properties><property name="modex-format" type="int" value="1"/></properties>
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="art/things.png"/>
        <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>
        <layer name="Ground" {size}><data encoding="csv">{}</data></layer><objectgroup>{objects}</objectgroup></map>"#,
        cells.join(",")));
    folder
}

/// The exit is on a ledge that is too high for a jump.
const TOO_HIGH: &str = "..... ....X ....# ....# ....# ....# ....# S...# #####";

#[test]
fn it_names_what_is_missing() {
    let (report, _) = level("...... S.?.D. ######").expect_exit("check map.tmx", 1);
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
    let folder = level("........... ........... ........... ........... S....#....X ###..##..##");
    folder.run("check map.tmx --replay way.txt");
    assert!(folder.run("play map.tmx --backend headless --script way.txt").0.contains("complete"));
}

#[test]
fn an_exit_that_cannot_be_reached_is_impossible_and_gets_a_picture() {
    for (sketch, cause) in
        [(TOO_HIGH, "every move was tried"), ("..### ..#.# S.#X# #####", "no opening")]
    {
        let folder = level(sketch);
        let (report, _) = folder.expect_exit("check map.tmx", 1);
        assert!(report.contains(&format!("impossible: {cause}")), "{report}");
        assert_eq!(folder.picture("map.reach.png").size().width, 80);
    }
}

#[test]
fn a_search_that_is_cut_short_is_no_fault() {
    let (report, _) = level(TOO_HIGH).run("check map.tmx --memory 0");
    assert!(
        report.contains("not found in the memory given") && !report.contains("impossible"),
        "{report}"
    );
}

#[test]
#[ignore = "searches the whole bundled game"]
fn the_bundled_game_passes() {
    let (report, _) =
        Folder::new().run(&format!("check {} --time 600", in_project("assets").display()));
    assert!(report.ends_with("Nothing is broken.\n"), "{report}");
}
