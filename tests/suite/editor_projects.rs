//! The editor's workbench: sheets, properties, rooms, sprites, the dock, and edits to the project.

use modex::geom::{Cell, Size, Window};
use modex::input::Key;
use modex::level::{Attributes, Layer, Level, Tile, Value};
use modex::platform::{App, Flow};
use modex::screen::Mode;

use crate::editor::{Edition, EditorOptions};
use crate::support::*;

const WINDOW: Size<Window> = Size::new(1280, 720);
const LEVEL: &str = "levels/1-first.tmx";
/// Selects a room around the start and the sign.
const SELECT_ROOM: &str = "tap S; tap Space; tap Down; tap Enter; move 380 300; press MouseLeft; wait 1; move 640 440; wait 1; release MouseLeft; wait 1";

/// Each kind of edit to a project, as one step of the history.
const EDITS: [(&str, &str); 19] = [
    ("terrain", "tap W; move 300 200; tap MouseLeft"),
    ("sheet", "tap Ctrl+T; type props.png; tap Enter; type 32; tap Down; type 32; tap Enter"),
    ("backdrop", "tap Ctrl+B; type meadow-far.png; tap Enter"),
    ("marking", "move 905 55; tap MouseLeft; tap Shift+W; tap Enter"),
    ("level", "tap Ctrl+P; type Other; tap Down; type tune; tap Down; type 102030; tap Enter"),
    ("layer", "tap Ctrl+L; tap Down; type 50; tap Down; type 0.5; tap Enter"),
    (
        "backdrop's place",
        "tap 1; tap Ctrl+L; tap Down; tap Down; tap Down; tap Down; type -75; tap Enter",
    ),
    (
        "parallax",
        "tap Ctrl+P; tap Down; tap Down; tap Down; type 141c4d; tap Down; type 90; tap Enter",
    ),
    ("slope", "tap A; tap 5; move 400 440; tap MouseLeft"),
    (
        "property",
        "move 410 390; tap Enter; tap Up; tap Up; tap Up; tap Up; type mood; tap Down; type 3; tap Enter",
    ),
    (
        "coins",
        "tap O; tap Space; tap C; move 100 100; press MouseLeft; wait 1; move 400 100; wait 1; release MouseLeft",
    ),
    ("title", "tap Ctrl+E; type Other; tap Enter"),
    ("hero", "tap Ctrl+H; tap Down; tap Down; tap Down; type 8x12; tap Enter"),
    ("class", "tap Ctrl+K; type slime; tap Enter"),
    ("order", "tap Shift+PageDown"),
    ("list", "tap Ctrl+J"),
    ("sprite", "tap Shift+T; tap Enter; move 410 40; tap MouseLeft; tap T"),
    ("sprite's frame", "tap Shift+T; tap Enter; tap N; tap T"),
    ("tile's frame", "tap T; tap N; tap T"),
];

fn on(folder: Folder) -> Sitting {
    Sitting::on(folder, LEVEL, in_mode(Mode::Modern, latest()), WINDOW)
}

fn count(sitting: &Sitting, class: &str) -> usize {
    sitting.level().objects().filter(|object| object.is(class)).count()
}

#[test]
fn each_edit_is_saved_undone_in_one_step_and_kept_by_recovery() {
    for (name, edit) in EDITS {
        let mut sitting = on(Folder::with_new_game());
        let first_manifest = sitting.folder.text("game.toml");
        let first = sitting.play("tap Ctrl+S").folder.saved_contents();
        let first_picture = sitting.folder.picture("art/hero.png");
        let edited = sitting.play(edit).play("wait 1; tap Ctrl+S").folder.saved_contents();
        assert!(edited != first, "{name} changed nothing");

        sitting.play("tap Ctrl+Z; tap Ctrl+Z");
        assert!(sitting.editor.document().is_modified(), "{name}");
        sitting.play("tap Ctrl+S");
        assert_eq!(sitting.folder.text("game.toml"), first_manifest, "{name}");
        assert_same(&sitting.folder.picture("art/hero.png"), &first_picture, name);
        assert!(
            sitting.play("tap Ctrl+Y; tap Ctrl+S").folder.saved_contents() == edited,
            "{name} took several steps"
        );

        let folder = Folder::new();
        first.iter().for_each(|(path, bytes)| folder.write(path, bytes));
        let mut crashed = on(folder);
        crashed.play(edit).play("wait 1").editor.ending();
        let Sitting { folder, editor, .. } = crashed;
        drop(editor);
        let restored = on(folder).play("tap Y; tap Ctrl+S").folder.saved_contents();
        for (path, bytes) in &edited {
            assert!(
                restored.iter().any(|own| own.0 == *path && own.1 == *bytes),
                "{name}: {path} was not recovered"
            );
        }
    }
}

#[test]
fn a_level_opens_on_its_ground_unless_the_script_is_of_the_first_release() {
    for (edition, layer) in [(Edition::Second, "Terrain"), (Edition::First, "Back wall")] {
        let options = EditorOptions { edition, ..in_mode(Mode::Modern, full()) };
        let sitting = Sitting::on(Folder::with_new_game(), LEVEL, options, WINDOW);
        assert_eq!(sitting.editor.document().layer().unwrap().name, layer);
        let start = sitting.level().objects().find(|object| object.is("start")).unwrap();
        assert_eq!(
            sitting.editor.view().camera().visible().overlaps(start.area),
            edition == Edition::Second
        );
    }
}

#[test]
fn a_room_moves_with_its_objects_and_can_be_pasted_in_another_level() {
    let mut sitting = on(Folder::with_new_game());
    let sign = |sitting: &Sitting| {
        sitting.level().objects().find(|object| object.is("message")).unwrap().area
    };
    let before = sign(&sitting);
    sitting.play(SELECT_ROOM).play(
        "move 500 400; press MouseLeft; wait 1; move 500 304; wait 1; release MouseLeft; wait 1",
    );
    assert_eq!(sign(&sitting).top, before.top - 32);
    let floor = before.bottom_middle().cell(sitting.level().tile_size());
    assert_eq!(sitting.level().attributes_at(floor), Attributes::NONE);
    assert_eq!(sitting.level().attributes_at(floor - Cell::new(0, 2)), Attributes::SOLID);

    sitting.play("tap Ctrl+C; tap J; tap 2; tap N");
    assert_eq!(sitting.editor.document().name(), "2-second.tmx");
    sitting.play("tap Ctrl+V; move 100 100; tap MouseLeft");
    assert_eq!([count(&sitting, "message"), count(&sitting, "start")], [2, 1]);
}

#[test]
fn a_new_level_has_the_games_sheets_and_joins_its_list() {
    let mut sitting = on(Folder::with_new_game());
    sitting.play("tap Ctrl+N; type third; tap Enter; tap Ctrl+S");
    assert!(
        sitting
            .folder
            .text("game.toml")
            .contains("    \"levels/2-second.tmx\",\n    \"levels/third.tmx\",\n]")
    );
    assert!(sitting.folder.text("levels/third.tmx").contains("../art/meadow.tsx"));
    assert_eq!(sitting.level().objects().count(), 0);
}

#[test]
fn a_level_that_is_saved_into_another_game_becomes_part_of_it() {
    let folder = Folder::with_new_game();
    folder.run("new levels/inner");
    let mut sitting = on(folder);
    let coins = count(&sitting, "coin");
    sitting.play("tap Ctrl+E; type Outer; tap Enter");
    sitting.play("tap O; tap Space; tap C; move 100 100; tap MouseLeft");
    sitting.play("tap Ctrl+Shift+S; type inner/levels/guest.tmx; tap Enter");
    assert_eq!(sitting.editor.document().project().title, "Inner");

    // Undo takes back the coin, and stops short of the old game's title.
    sitting.play("tap Ctrl+Z; tap Ctrl+Z");
    assert_eq!(count(&sitting, "coin"), coins);
    assert_eq!(sitting.editor.document().editable().unsaved_attachments().count(), 0);

    sitting.play("tap Ctrl+E; type Other; tap Enter; tap Ctrl+S");
    assert!(sitting.folder.text("levels/inner/game.toml").contains("Other"));
    assert!(sitting.folder.text("game.toml").contains("Outer"));
}

#[test]
fn a_form_that_would_break_the_game_changes_nothing() {
    let mut sitting = on(Folder::with_new_game());
    for sheet in ["art/none.png", "../outside.png"] {
        sitting.play(&format!("tap Ctrl+H; type {sheet}; tap Enter; tap Escape"));
        assert!(!sitting.editor.document().is_modified(), "{sheet}");
    }
}

#[test]
fn the_dock_chooses_layers_and_classes_and_sets_collision_on_the_sheet() {
    let mut sitting = on(Folder::with_new_game());
    sitting.play("move 1000 430; tap MouseLeft");
    assert_eq!(sitting.editor.document().layer().unwrap().name, "Front");
    sitting.play("move 910 430; tap MouseLeft");
    assert!(!sitting.editor.document().layer().unwrap().style.visible);

    sitting.play("tap A; tap 4; move 905 55; tap MouseLeft");
    assert_eq!(sitting.level().tileset().attributes(Tile::new(0)), Attributes::HAZARD);

    let coins = count(&sitting, "coin");
    sitting.play(
        "move 1220 10; tap MouseLeft; move 1000 170; tap MouseLeft; move 100 100; tap MouseLeft",
    );
    assert_eq!(count(&sitting, "coin"), coins + 1);
}

#[test]
fn an_enemy_takes_a_facing_a_speed_and_a_range() {
    let mut sitting = on(Folder::with_new_game());
    sitting.play("tap O; tap Space; tap E; move 100 100; tap MouseLeft; tap Enter");
    sitting.play("tap Down; tap Right; tap Down; type 45; tap Down; type 32; tap Enter");
    let enemy = sitting.level().objects().last().unwrap();
    let stated =
        ["facing", "speed", "range", "hits"].map(|name| enemy.properties.get(name).cloned());
    assert_eq!(
        stated,
        [Some(Value::Text("right".into())), Some(Value::Int(45)), Some(Value::Int(32)), None]
    );
}

#[test]
fn one_escape_too_many_does_not_quit() {
    let mut sitting = on(Folder::with_new_game());
    sitting.play("tap P; wait 5");
    assert_eq!([(); 4].map(|()| sitting.press(Key::Escape)), [Flow::Continue; 4]);
    assert_eq!(sitting.press(Key::Y), Flow::Quit);
}

#[test]
fn what_a_lev_could_not_do_is_done_once_it_is_a_tmx() {
    let mut sitting = Sitting::with(30, 20, latest(), SMALL);
    sitting.play("tap O; tap Y; tap Enter").click(3, 3);
    assert_eq!(sitting.editor.document().name(), "pattern.tmx");
    assert_eq!(count(&sitting, "start"), 1);
}

#[test]
fn random_input_in_a_project_breaks_nothing() {
    for seed in 0..6 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut sitting = on(Folder::with_new_game());
        let keys = "W R F S A O T N K J C U X Z V 1 2 5 Space Enter Enter Escape Down Right Delete Period Tab WheelDown \
            Shift+W Shift+T Ctrl+H Ctrl+K Ctrl+L Ctrl+P Ctrl+Z Ctrl+Y Ctrl+C Ctrl+V Ctrl+D Ctrl+WheelUp";
        let keys: Vec<_> = keys.split_whitespace().collect();
        for step in 0..500 {
            let window = sitting.window;
            let [from, to] = [(); 2].map(|()| {
                format!(
                    "move {} {}",
                    rng.u32(..window.width),
                    rng.u32(..window.height * 9 / 10 + 1)
                )
            });
            match rng.u8(..20) {
                0 => {
                    sitting.window =
                        rng.choice([WINDOW, WINDOW, Size::new(830, 70), Size::new(1, 1)]).unwrap()
                }
                1 => _ = sitting.play(&format!("type {}", rng.u32(..300))),
                2..7 => {
                    _ = sitting.play(&format!(
                        "{from}; press MouseLeft; wait 1; {to}; release MouseLeft; wait 1"
                    ))
                }
                _ => _ = sitting.play(&format!("tap {}", rng.choice(&keys).unwrap())),
            }
            if step % 8 == 0 {
                sitting.frame();
            }
        }
        assert!(
            crate::project::opening::read(sitting.editor.document().project().files.clone())
                .is_ok(),
            "seed {seed}"
        );
    }
}

#[test]
fn a_new_sheet_or_backdrop_leaves_every_cell_in_any_encoding() {
    let cells = |level: &Level| {
        Vec::from_iter(
            level
                .layers()
                .iter()
                .filter_map(Layer::tiles)
                .flat_map(|grid| grid.size().bounds().points().map(|cell| grid.get(cell))),
        )
    };
    for seed in 0..12 {
        let folder = Folder::new();
        write_rich_map(&folder, seed);
        folder.write("extra.png", std::fs::read(in_project("demos/own-game/sheet.png")).unwrap());
        let name = if seed % 3 == 0 { "other.tmj" } else { "map.tmx" };
        folder.run("convert map.tmx other.tmj");
        let before = cells(folder.open(name).level());
        assert!(before.iter().any(|&tile| tile != Tile::EMPTY));
        let counts = |level: &Level| [level.tileset().sheets().len(), level.layers().len()];
        let grown = counts(folder.open(name).level()).map(|count| count + 1);

        folder.write("script", "version 2\ntap Ctrl+T\ntype extra.png\ntap Enter\ntap Enter\ntap Ctrl+B\ntype extra.png\ntap Enter\ntap Ctrl+S");
        folder.run(&format!("edit {name} --backend headless --script script"));
        assert_eq!(counts(folder.open(name).level()), grown, "seed {seed}");
        assert!(cells(folder.open(name).level()) == before, "seed {seed}");
    }
}

#[test]
fn undo_asks_before_it_writes_over_another_programs_edit() {
    let mut sitting = on(Folder::with_new_game());
    sitting.play("tap Ctrl+E; type One; tap Enter; tap Ctrl+S");
    sitting.folder.write("game.toml", sitting.folder.text("game.toml") + "# Mine.\n");
    sitting.play("wait 60; tap Ctrl+E; type Two; tap Enter; tap Ctrl+S");
    assert!(sitting.folder.text("game.toml").contains("Two"));
    sitting.play("tap Ctrl+Z; tap Ctrl+Z; tap Ctrl+S");
    assert!(sitting.folder.text("game.toml").contains("# Mine."));
    assert!(!sitting.play("tap Y").folder.text("game.toml").contains("Two"));
}

#[test]
fn comments_stay_when_keys_go_and_move_with_their_levels() {
    let folder = Folder::with_new_game();
    let manifest = folder
        .text("game.toml")
        .replace("1-first.tmx\",", "1-first.tmx\", # Easy.")
        .replace("cell = [24, 24]\nsize", "# Above.\ncell = [24, 24] # Beside.\nsize");
    folder.write("game.toml", &manifest);
    let mut sitting = on(folder);
    sitting.play("tap Shift+PageDown; tap Ctrl+H; tap Down; tap Delete; tap Down; tap Right; tap Enter; tap Ctrl+S");
    let saved = sitting.folder.text("game.toml");
    assert!(
        saved.contains("2-second.tmx\",\n    \"levels/1-first.tmx\", # Easy.\n]")
            && !saved.contains("cheer ="),
        "{saved}"
    );
    for (_, comment) in manifest.lines().filter_map(|line| line.split_once('#')) {
        assert!(saved.contains(comment), "{comment}");
    }
}

#[test]
fn a_hero_that_was_replaced_can_gain_a_frame() {
    let folder = Folder::with_new_game();
    folder.write("art/hero.png", std::fs::read(in_project("demos/own-game/hero.png")).unwrap());
    let mut sitting = on(folder);
    sitting.play("tap Shift+T; tap Enter; tap N; tap Ctrl+S");
    let project = sitting.editor.document().project();
    assert_eq!(project.flaws, [""; 0]);
    assert_eq!(
        ["idle", "run", "jump"].map(|name| project.hero.suits[0].look.clip(name).frame_count()),
        [2, 4, 1]
    );
}

#[test]
fn a_frame_can_be_added_in_the_tick_of_an_undo() {
    let mut sitting = on(Folder::with_new_game());
    sitting.play("tap T; tap N; press Ctrl; press Z; release Z; release Ctrl; tap N");
    sitting.play("tap Ctrl+S");
    assert_eq!(sitting.folder.open(LEVEL).notices(), [""; 0]);
}

#[test]
fn a_new_level_needs_a_name() {
    let mut sitting = on(Folder::with_new_game());
    sitting.play("tap Ctrl+N; tap Backspace; tap Enter");
    assert_eq!(sitting.editor.document().name(), "1-first.tmx");
}

#[test]
fn a_new_class_finds_its_picture_among_the_games() {
    let folder = Folder::with_new_game();
    for name in ["art/blob.png", "art/other.png"] {
        folder.write(name, std::fs::read(in_project("demos/own-game/slime.png")).unwrap());
    }
    let mut sitting = on(folder);
    sitting.play("tap Ctrl+K; type blob; tap Enter");
    sitting.play("tap Ctrl+K; type goo; tap Down; tap Down; type other.png; tap Enter; tap Ctrl+S");
    let manifest = sitting.folder.text("game.toml");
    assert!(
        manifest.contains("\"art/blob.png\"") && manifest.contains("\"art/other.png\""),
        "{manifest}"
    );
}
