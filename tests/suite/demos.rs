//! The examples in `demos/`, run as programs.

use crate::support::*;

/// Runs `script` with no window, in a folder that it returns.
fn run(demo: &str, size: &str, script: &str) -> Folder {
    let folder = Folder::new();
    folder.write("script", script.replace(';', "\n"));
    run_in(&folder, demo, &format!("--backend headless --script script --size {size}"));
    folder
}

/// Returns what the demo prints.
fn run_in(folder: &Folder, demo: &str, arguments: &str) -> String {
    let output = example("run", demo)
        .arg("--")
        .args(arguments.split(' '))
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    assert!(output.status.success(), "{demo}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_strategy_of_ones_own_passes_the_check_and_joins_the_table_and_the_chart() {
    let folder = Folder::new();
    let arguments =
        "--quick --scene modern-0.54,modern-1.37 --strategy direct --threads 1 --chart own.svg";
    let table = run_in(&folder, "own_strategy", arguments);
    assert_eq!(table.matches("times as fast as column-table").count(), 2, "{table}");
    assert_eq!(folder.text("own.svg").matches(">column-table<").count(), 2);
}

#[test]
fn hello_flies_over_the_level() {
    let folder = run("hello", "320x240", "press Right; wait 200; shot hello.png");
    folder.assert_pictures_are_known();
}

#[test]
fn page_flip_shows_what_the_renderer_does_in_every_direction() {
    let moves = ["Right", "Down", "Right+Down", "Left", "Up+Right", "Left+Down", "Up+Left", "Up"];
    let mut script = String::new();
    let mut places = Vec::new();
    let mut place = (0, 0);
    for (number, keys) in moves.into_iter().enumerate() {
        let all = |verb| keys.split('+').map(|key| format!("{verb} {key};")).collect::<String>();
        script += &format!("{} wait 50; {} shot {number}.png;", all("press"), all("release"));
        let way = |forward, back| {
            150 * (i32::from(keys.contains(forward)) - i32::from(keys.contains(back)))
        };
        place =
            ((place.0 + way("Right", "Left")).max(0), (place.1 + way("Down", "Up")).clamp(0, 216));
        places.push(place);
    }
    let folder = run("page_flip", "320x240", &script);
    let level = modex::files::bundled_level();
    for (number, (x, y)) in places.into_iter().enumerate() {
        use modex::prelude::*;
        let mut expected = Bitmap::new(Size::new(320, 240));
        let scene = Scene::new(&level, Viewport::at(Point::new(x, y)));
        ClassicRenderer::default().draw(&scene, expected.view_mut());
        assert_same(&folder.picture(&format!("{number}.png")), &expected, moves[number]);
    }
}

#[test]
fn raster_has_six_effects_that_each_change_the_picture() {
    let script = |keys: &str| format!("{keys} wait 20; shot raster.png");
    let all = run("raster", "640x480", &script("wait 2;"));
    all.assert_pictures_are_known();
    // Above the panel, whose labels change in any case. The split is the panel.
    for (key, rows) in [(1, 480), (2, 400), (3, 400), (4, 400), (5, 400), (6, 400)] {
        let without = run("raster", "640x480", &script(&format!("tap {key};")));
        let top = |folder: &Folder| folder.picture("raster.png").pixels()[..640 * rows].to_vec();
        assert!(top(&all) != top(&without), "effect {key}");
    }
}

#[test]
fn the_tutorial_is_the_first_game_and_it_can_be_won() {
    let read = |path| std::fs::read_to_string(in_project(path)).unwrap();
    let tutorial = read("docs/tutorial.md");
    let source = read("demos/first_game.rs");
    let blocks = tutorial.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    assert_eq!(blocks.collect::<Vec<_>>().join("\n"), source.split_once("\n\n").unwrap().1);
    let script = "wait 30; press Right; wait 77; tap Space; wait 85; shot first-game-won.png";
    run("first_game", "320x240", script).assert_pictures_are_known();
}

#[test]
fn the_dungeon_shows_its_view_an_inventory_and_a_scroll() {
    let sheets = "move 54 18; tap MouseLeft; shot dungeon-sheet.png; move 123 18; tap MouseLeft; shot dungeon-scroll.png";
    let script = format!("wait 1; shot dungeon-view.png; {sheets}");
    run("dungeon", "320x240", &script).assert_pictures_are_known();
}

#[test]
fn fireflies_fly_in_both_renderers() {
    let film = |key| {
        let script = format!("wait 9; shot a.png; wait 9; shot b.png; tap {key}; shot c.png");
        let folder = run("fireflies", "320x240", &script);
        ["a.png", "b.png", "c.png"].map(|name| folder.picture(name))
    };
    let [a, b, switched] = film("Tab");
    assert!(a != b && switched != film("A")[2]);
}
