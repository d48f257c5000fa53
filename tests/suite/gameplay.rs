//! The game as a whole: its levels, its menus and what it remembers.

use std::time::Duration;

use crate::check::{Goal, Limits, Search, Verdict};
use crate::game::rules::{Kind, Outcome};
use crate::game::{Game, Profile, Start};
use modex::files::Storage;
use modex::geom::{Size, Window};
use modex::platform::App;
use modex::raster::Bitmap;
use modex::screen::ScreenOptions;
use serde_json::Value;

use crate::project::bundled;
use crate::support::*;

/// The first six are those of the first release, whose recordings must keep working.
pub const LEVELS: [&str; 10] = [
    "1-landing",
    "2-treetops",
    "3-hollow",
    "4-abyss",
    "5-foundry",
    "6-launch",
    "7-glacier",
    "8-thin-ice",
    "9-geysers",
    "10-warden",
];

const WINDOW: Size<Window> = Size::new(640, 480);

fn profile_in(folder: &Folder) -> Profile {
    Profile::in_storage(Storage::folder(folder.path("")), &bundled::project())
}

fn game(start: Start, folder: &Folder) -> Game {
    let game = Game::start(start, &ScreenOptions::default(), profile_in(folder), WINDOW);
    assert_eq!(game.level_notices(), [""; 0]);
    game
}

fn play(game: &mut Game, commands: &str) {
    play_commands(game, WINDOW, commands);
}

pub fn replay(name: &str) -> String {
    std::fs::read_to_string(in_project(&format!("demos/replays/{name}.txt"))).unwrap()
}

#[test]
fn each_replay_completes_its_level_alike_in_both_modes() {
    let folder = Folder::new();
    assert_eq!(std::fs::read_dir(in_project("assets/levels")).unwrap().count(), LEVELS.len());
    for name in LEVELS {
        folder.write("script", replay(name));
        let [classic, modern] = ["classic", "modern"].map(|mode| {
            let mut command =
                folder.command(&format!("play --mode {mode} --backend headless --script script"));
            command.arg(in_project(&format!("assets/levels/{name}.tmx"))).output().unwrap()
        });
        assert_eq!(classic, modern);
        let result: Value = serde_json::from_slice(&classic.stdout).unwrap();
        assert!(
            result["outcome"] == "complete"
                && result["ticks"].as_u64() > Some(1200)
                && classic.stderr.is_empty(),
            "{name}: {result}"
        );
    }
}

#[test]
fn finishing_a_level_is_remembered_and_opens_the_next_gate() {
    let folder = Folder::new();
    let to_the_second_gate = "tap Enter; press Right; wait 95; release Right; wait 20; tap Up";
    let enters = || {
        let mut game = game(Start::title(bundled::project()).unwrap(), &folder);
        play(&mut game, to_the_second_gate);
        game.world().team.rescued.all > 0
    };
    assert!(!enters());
    play(&mut game(Start::bundled_level(0), &folder), &replay(LEVELS[0]));
    assert!(folder.text("progress.toml").starts_with("version = 1\n") && enters());
}

#[test]
fn settings_are_changed_by_mouse_and_keys_and_come_back() {
    let folder = Folder::new();
    let rebind_right = "tap F6; tap Escape; move 320 220; tap MouseLeft; tap Right; tap Up; tap Up; tap Up; tap Enter; tap Down; tap Enter; tap L";
    play(&mut game(Start::bundled_level(0), &folder), rebind_right);
    let text = folder.text("settings.toml");
    assert!(text.contains("colour = 1") && text.contains("zoom = 2.2"), "{text}");
    let mut again = game(Start::bundled_level(0), &folder);
    play(&mut again, "press L; wait 5");
    assert!(again.world().players[0].body.velocity.x > 0);
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let folder = Folder::new();
    folder.write("settings.toml", "version = 1\nvolume = [");
    folder.write("progress.toml", "\u{feff}version = 2\r\n");
    assert_eq!(profile_in(&folder).notices.len(), 2);
    play(&mut game(Start::bundled_level(0), &folder), &replay(LEVELS[0]));
    assert_eq!(
        [folder.text("settings.damaged"), folder.text("progress.toml")],
        ["version = 1\nvolume = [", "\u{feff}version = 2\r\n"]
    );
}

#[test]
fn a_wrong_property_is_named_with_its_object_and_level() {
    let folder = Folder::new();
    let spring = r#"<object id="7" name="boing" type="spring"><properties><property name="height" value="tall"/></properties></object>"#;
    folder.write("map.tmx", format!(r#"<map width="2" height="2" tilewidth="8" tileheight="8"><objectgroup>{spring}<object id="8" type="key" x="1e12"/></objectgroup></map>"#));
    folder.write("script", "wait 9\nshot a.png");
    let (result, notices) = folder.run("play map.tmx --backend headless --script script");
    assert!(result.starts_with(r#"{"ticks": 9, "outcome": "playing", "score": 0, "#), "{result}");
    assert!(
        notices.contains(
            "note: map.tmx: object 7, the spring \"boing\" at 0,0, has the height \"tall\""
        ) && notices.contains("has no color"),
        "{notices}"
    );
}

#[test]
fn random_play_by_two_at_any_size_and_in_either_mode_is_the_same_drawn_or_not() {
    let keys = [
        "Left",
        "Right",
        "Right",
        "Up",
        "Space",
        "Space",
        "X",
        "D",
        "G",
        "F",
        "Tab",
        "F5",
        "F6",
        "I",
        "MouseLeft",
    ];
    for (number, name) in LEVELS.into_iter().enumerate() {
        let mut rng = fastrand::Rng::with_seed(number as u64);
        let folder = Folder::new();
        let mut games = [(); 2].map(|()| game(Start::bundled_level(number), &folder));
        for _ in 0..60 {
            let size = Size::new(
                rng.choice([1, 30, 333, 700]).unwrap(),
                rng.choice([1, 25, 260, 490]).unwrap(),
            );
            let commands = format!(
                "resize {size}; press {}; press {}; wait 20",
                rng.choice(keys).unwrap(),
                rng.choice(keys).unwrap()
            );
            for game in games.iter_mut() {
                play(game, &commands);
            }
            games[0].draw_between(Bitmap::new(size).view_mut(), rng.f64());
        }
        let [drawn, undrawn] = games.each_mut().map(|game| {
            let mut frame = Bitmap::new(WINDOW.cast());
            play(game, "resize 641x480; wait 1");
            game.draw(frame.view_mut());
            frame
        });
        assert_same(&drawn, &undrawn, name);
    }
}

#[test]
fn the_title_and_the_inventory_look_as_they_should() {
    let folder = Folder::new();
    folder.write("script", "wait 9\nshot title.png\ntap Tab\ntap Enter\ntap G\nmove 30 190\ntap MouseLeft\nshot inventory.png");
    folder.run("--size 320x200 --aspect square --backend headless --script script");
    folder.assert_pictures_are_known();
}

#[test]
fn with_jump_bound_to_up_that_key_only_moves_in_a_menu() {
    let folder = Folder::new();
    folder.write("settings.toml", "version = 1\n[keys]\nplayers = [['Left','Right','Space','Down','Up','X'], ['A','D','W','S','G','F']]");
    let mut game = game(Start::bundled_level(0), &folder);
    play(&mut game, "tap G; tap Escape; tap Up; tap Up; tap Up; tap Enter");
    assert_eq!((game.result().ticks, game.world().players.len()), (12, 1));
}

#[test]
fn the_last_level_leads_to_the_ending() {
    let folder = Folder::new();
    let mut game = game(Start::bundled_level(LEVELS.len() - 1), &folder);
    play(
        &mut game,
        &format!("{}wait 70; tap Escape; resize 320x240; wait 1", replay(LEVELS[LEVELS.len() - 1])),
    );
    let mut frame = Bitmap::new(Size::new(320, 240));
    game.draw(frame.view_mut());
    assert_same(&frame, &read_png(&in_project("tests/data/pictures/ending.png")), "the ending");
}

#[test]
fn a_key_goes_through_the_strategies_of_each_mode() {
    let mut game = game(Start::bundled_level(0), &Folder::new());
    let mut after = |keys| {
        play(&mut game, keys);
        game.draw(Bitmap::new(WINDOW.cast()).view_mut());
        game.strategy().name()
    };
    let names = ["tap F8", "tap F8", "tap F8", "tap Tab; tap F8", "tap F8", "tap F8", "tap F8"]
        .map(&mut after);
    assert_eq!(names.join(" "), "full-copy region-copy direct adaptive drift redraw page-swap");
}

#[test]
fn a_shot_breaks_a_block_in_the_top_row_once() {
    let folder = Folder::with_pattern();
    let tile = |id, name| {
        format!(
            r#"<tile id="{id}"><properties><property name="{name}" value="true"/></properties></tile>"#
        )
    };
    let tileset = format!(
        r#"<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="pattern.pcx"/>{}{}</tileset>"#,
        tile(0, "solid"),
        tile(1, "breakable")
    );
    let layers = r#"<layer><data encoding="csv">0,0,0,0,2,0,1,1,1,1,1,1</data></layer><objectgroup><object type="start" x="24" y="16"/></objectgroup>"#;
    folder.write(
        "map.tmx",
        format!(
            r#"<map width="6" height="2" tilewidth="16" tileheight="16">{tileset}{layers}</map>"#
        ),
    );
    let mut game =
        game(Start::alone(bundled::project(), folder.open("map.tmx").level().clone(), ""), &folder);
    play(&mut game, "wait 10; tap X; wait 30");
    assert_eq!(game.world().terrain().broken_blocks().len(), 1);
}

/// A folder whose progress has each of the first `count` levels finished, with so many `crew`.
fn finished(count: usize, crew: impl Fn(&str) -> u32) -> Folder {
    let folder = Folder::new();
    let level =
        |name: &&str| format!("[levels.{name}]\nticks = 9999\nscore = 1\ncrew = {}\n", crew(name));
    let levels: String = LEVELS[..count].iter().map(level).collect();
    folder.write("progress.toml", format!("version = 1\n{levels}"));
    folder
}

#[test]
fn one_who_finished_the_first_release_finds_the_next_gate_open() {
    let to_the_seventh_gate = "tap Enter; press Right; wait 350; press Space; wait 40; release Space; wait 26; release Right; wait 20; tap Up";
    for (count, enters) in [(5, false), (6, true)] {
        let mut game = game(Start::title(bundled::project()).unwrap(), &finished(count, |_| 3));
        play(&mut game, to_the_seventh_gate);
        assert_eq!(game.world().things().iter().any(|thing| thing.kind == Kind::Roller), enters);
    }
}

#[test]
fn all_the_crew_of_the_comet_can_be_reached_once_the_boss_has_opened_the_seals() {
    let limits = Limits { time: Duration::from_secs(300), bytes: 1 << 30 };
    let mut sealed = 0;
    for (number, name) in LEVELS.into_iter().enumerate().skip(6) {
        let [first_visit, second_visit] =
            [9, 10].map(|count| game(Start::bundled_level(number), &finished(count, |_| 0)));
        let seals = |game: &Game| {
            game.world()
                .things()
                .iter()
                .filter(|thing| matches!(thing.kind, Kind::Seal(_)) && !thing.is_spent)
                .count()
        };
        sealed += seals(&first_visit);
        assert_eq!(seals(&second_visit), 0);
        let world = second_visit.world();
        assert_eq!(world.team.rescued.all, 3);
        for crew in world.things().iter().filter(|thing| thing.kind == Kind::Rescue) {
            let verdict = Search::run(world, Goal(*crew), limits, &mut |_| ()).verdict;
            assert!(matches!(verdict, Verdict::Found(_)), "{name}: {:?}: {verdict:?}", crew.area);
        }
    }
    assert_eq!(sealed, 3);
}

#[test]
fn interludes_follow_their_level_or_the_last_rescue() {
    let project = bundled::project();
    let headings = |level, rescued| {
        Vec::from_iter(project.endings_after(level, rescued).map(|screen| &*screen.heading))
    };
    assert_eq!(headings(4, 0..3), [""; 0]);
    assert_eq!(headings(5, 0..3), ["A call for help"]);
    assert_eq!(headings(9, 29..30), ["Homeward bound!", "Everyone is home!"]);
    assert_eq!(headings(6, 30..30), [""; 0]);

    // The keys that left the first release's ending still lead to the hub.
    let mut game = game(Start::bundled_level(5), &Folder::new());
    play(&mut game, &(replay(LEVELS[5]) + "wait 70; tap Enter"));
    assert_eq!(game.world().outcome(), Outcome::Complete);
    play(&mut game, "tap Enter");
    assert!(game.world().things().iter().any(|thing| matches!(thing.kind, Kind::Gate(_))));
}
