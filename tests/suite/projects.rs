//! Projects: `modex new`, `game.toml` and its mistakes, and reloading.

use modex::files::Storage;
use modex::geom::{Point, Rect, Size};
use modex::platform::App;
use modex::raster::{Bitmap, Color};
use modex::screen::{Mode, ScreenOptions};

use crate::game::{Game, Profile, Start};
use crate::project::opening;
use crate::support::*;

const PINK: Color = Color::rgb(255, 0, 255);

fn start(folder: &Folder, mode: Mode, profile: Option<&Folder>) -> Game {
    let project = opening::named(&folder.path("")).unwrap().unwrap();
    let profile = profile.map(|kept| Profile::in_storage(Storage::folder(kept.path("")), &project));
    let start = Start::title(project.into()).unwrap();
    Game::start(
        start,
        &ScreenOptions::default().with_mode(mode),
        profile.unwrap_or_default(),
        SMALL,
    )
}

/// Plays `commands`, and returns how many pink pixels then show.
fn pink_after(game: &mut Game, commands: &str) -> usize {
    play_commands(game, SMALL, commands);
    let mut frame = Bitmap::new(SMALL.cast());
    game.draw(frame.view_mut());
    frame.pixels().iter().filter(|&&color| color == PINK).count()
}

#[test]
fn a_new_game_can_be_finished_on_tiles_of_any_size() {
    for side in [8, 16, 18, 32, 70] {
        let folder = Folder::new();
        let stripes = |at: Point| Color::rgb(90, 60 + (at.x % 5 * 9) as u8, 30);
        folder.write_picture(
            "sheet.png",
            Bitmap::from_fn(Size::new(2 * side + 3, side + 2), stripes),
        );
        folder
            .run(&format!("new game --tiles sheet.png --tile-size {side} --margin 1 --spacing 1"));
        assert_eq!(
            folder.open("game/levels/1-first.tmx").level().tile_size(),
            Size::new(side, side)
        );
        assert!(
            folder.run("check game --replay ways").0.ends_with("Nothing is broken.\n"),
            "{side}"
        );
        for level in ["1-first", "2-second"] {
            let (result, _) = folder.run(&format!(
                "play game/levels/{level}.tmx --backend headless --script ways/{level}.txt"
            ));
            assert!(result.contains("complete"), "{side}: {result}");
        }
    }
}

#[test]
fn new_leaves_a_folder_that_is_in_use_alone_and_makes_none_when_it_fails() {
    let folder = Folder::new();
    folder.write("used/notes.txt", "mine");
    folder.write("bad.png", "no picture");
    assert!(folder.fail("new used").contains("not empty"));
    assert!(folder.fail("new other --tiles bad.png").contains("bad.png"));
    assert_eq!(folder.contents().len(), 2);
    assert_eq!(folder.names(), ["bad.png", "used"]);
}

#[test]
fn any_picture_replaces_the_hero_while_the_game_runs_in_both_modes() {
    // Single drawings and rows of four squares, of which the last two are also whole cells.
    for (size, frame_area) in [
        (Size::new(12, 12), 144),
        (Size::new(16, 30), 480),
        (Size::new(64, 16), 256),
        (Size::new(96, 24), 576),
        (Size::new(48, 48), 2304),
    ] {
        for mode in [Mode::Classic, Mode::Modern] {
            let folder = Folder::with_new_game();
            let mut game = start(&folder, mode, None);
            assert_eq!(pink_after(&mut game, "tap Enter; wait 200"), 0);
            folder.write_picture("art/hero.png", Bitmap::from_fn(size, |_| PINK));
            assert!(folder.run("check . --time 0").0.ends_with("Nothing is broken.\n"), "{size}");
            let pink = pink_after(&mut game, "wait 200");
            // Classic mode stretches the picture to 4:3, and the status strip has a portrait.
            assert!((frame_area / 2..frame_area * 3).contains(&pink), "{size} {mode:?}: {pink}");
        }
    }
}

#[test]
fn a_bad_reload_keeps_the_last_good_state() {
    let folder = Folder::with_new_game();
    let good = folder.text("game.toml");
    let mut game = start(&folder, Mode::Modern, None);
    let mut hearts_with = |manifest: &str| {
        folder.write("game.toml", manifest);
        pink_after(&mut game, "wait 60");
        game.world().players[0].full_health
    };
    assert_eq!(hearts_with(&good.replace("hearts = 5", "hearts = 10")), 10);
    assert_eq!(hearts_with(&good.replace("hearts = 5", "harts = 2")), 10);
    assert_eq!(hearts_with(&good.replace("hearts = 5", "hearts = 3")), 3);
}

#[test]
fn a_mistake_is_told_with_its_line_its_cause_and_the_nearest_name() {
    let folder = Folder::with_new_game();
    let good = folder.text("game.toml");
    let mistakes = [
        ("run_speed =", "runspeed =", "[hero] has no key `runspeed`; did you mean `run_speed`?"),
        (
            "behaviour = \"coin\"",
            "behaviour = \"coins\"",
            "there is no behaviour `coins`; did you mean `coin`?",
        ),
        ("hearts = 5", "hearts = 50", "`hearts` must be a whole number from 1 to 10"),
        ("version = 1", "version = 2", "it needs a newer modex"),
        (
            "sheet = \"art/hero.png\"",
            "sheet = \"../hero.png\"",
            "\"../hero.png\" is not a file inside the game's folder",
        ),
        (
            "\"levels/2-second.tmx\"",
            "\"/tmp/level.tmx\"",
            "\"/tmp/level.tmx\" is not a file inside",
        ),
    ];
    for (old, new, message) in mistakes {
        let line = 1 + good.lines().position(|line| line.contains(old)).unwrap();
        folder.write("game.toml", good.replace(old, new));
        let error = folder.fail("check .");
        assert!(error.contains(&format!("game.toml: line {line}: {message}")), "{error}");
    }
}

#[test]
fn a_manifest_as_people_save_it_gives_the_same_game() {
    let folder = Folder::with_new_game();
    let clean = folder.run("check .");
    let saved =
        folder.text("game.toml").replace('\n', "\r\n").replace("art/hero.png", "ART/Hero.PNG");
    folder.write("game.toml", format!("\u{feff}{saved}"));
    assert_eq!(folder.run("check ."), clean);
}

#[cfg(unix)]
#[test]
fn a_link_cannot_lead_out_of_the_folder() {
    let folder = Folder::with_new_game();
    let outside = Folder::new();
    std::fs::rename(folder.path("art/hero.png"), outside.path("hero.png")).unwrap();
    std::os::unix::fs::symlink(outside.path("hero.png"), folder.path("art/hero.png")).unwrap();
    assert!(folder.fail("check .").contains("is not a file inside the game's folder"));
}

#[test]
fn each_game_keeps_its_own_progress() {
    let kept = Folder::new();
    let games = [Folder::with_new_game(), Folder::with_new_game()];
    for folder in &games {
        folder.run("check . --replay ways");
        pink_after(
            &mut start(folder, Mode::Modern, Some(&kept)),
            &folder.text("ways/whole-game.txt"),
        );
    }
    let own_folders: Vec<_> = std::fs::read_dir(kept.path("games")).unwrap().flatten().collect();
    assert_eq!(own_folders.len(), 2);
    for own in own_folders {
        let progress = std::fs::read_to_string(own.path().join("progress.toml")).unwrap();
        assert!(progress.contains("1-first") && progress.contains("2-second"), "{progress}");
    }
    assert!(!kept.path("progress.toml").exists());
}

#[test]
fn a_class_gives_its_numbers_and_an_object_may_give_its_own() {
    let folder = Folder::with_new_game();
    let gem = "\n[class.gem]\nbehaviour = \"coin\"\nsheet = \"art/gem.aseprite\"\npoints = 70\n";
    folder.write("game.toml", folder.text("game.toml") + gem);
    folder.write(
        "art/gem.aseprite",
        std::fs::read(in_project("tests/data/cases/aseprite-rgba/input.aseprite")).unwrap(),
    );
    let objects = r#"<object id="901" type="gem" x="150" y="256" width="16" height="16"/>
        <object id="902" type="gem" x="170" y="256" width="16" height="16">
        <properties><property name="points" type="int" value="5"/></properties></object></objectgroup>"#;
    folder.write(
        "levels/1-first.tmx",
        folder.text("levels/1-first.tmx").replace("</objectgroup>", objects),
    );
    folder.write("script", "press Right\nwait 60");
    let (result, _) = folder.run("play levels/1-first.tmx --backend headless --script script");
    assert!(result.contains("\"score\": 75,"), "{result}");
}

#[test]
fn the_guides_script_makes_a_game_that_can_be_finished() {
    let folder = Folder::copy_of(&in_project("demos/own-game"));
    folder.run("new game --tiles sheet.png");
    for name in ["hero.png", "slime.png"] {
        folder.write(&format!("game/art/{name}"), folder.read(name));
    }
    let before = folder.text("game/game.toml");
    folder.run("edit game --mode modern --size 1280x720 --backend headless --script steps.txt");

    let after = folder.text("game/game.toml");
    for comment in before.lines().filter_map(|line| line.split_once('#')) {
        assert!(after.contains(comment.1), "{}", comment.1);
    }
    for stated in ["title = \"Cold Feet\"", "air_jumps = 1", "[class.slime]", "\nspeed = 20"] {
        assert!(after.contains(stated), "{stated}");
    }
    for name in ["1-first", "2-second"] {
        let file = folder.open(&format!("game/levels/{name}.tmx"));
        assert_eq!(file.level().objects().filter(|object| object.is("slime")).count(), 1);
        assert_eq!(file.level().tileset().terrain_sets()[0].tiles.len(), 16);
    }
    assert!(folder.run("check game --replay ways").0.ends_with("Nothing is broken.\n"));
    assert!(
        folder
            .run("play game --backend headless --script ways/whole-game.txt")
            .0
            .contains("complete")
    );
}

#[test]
fn jumping_as_a_level_ends_does_not_quit() {
    let folder = Folder::with_new_game();
    folder.run("check levels/1-first.tmx --replay way.txt");
    let ticks = |ending: &str| {
        folder.write("script", folder.text("way.txt") + "wait 90\n" + ending + "\nwait 500");
        let (result, _) = folder.run("play levels/1-first.tmx --backend headless --script script");
        serde_json::from_str::<serde_json::Value>(&result).unwrap()["ticks"].as_u64().unwrap()
    };
    assert!(ticks("tap Space") > ticks("tap Enter") + 490);
}

#[test]
fn a_title_keeps_its_accents() {
    let folder = Folder::with_new_game();
    let manifest = folder.text("game.toml");
    let title = manifest.lines().find(|line| line.starts_with("title")).unwrap();
    let [acute, grave] = ["Café", "Cafè"].map(|name| {
        folder.write("game.toml", manifest.replacen(title, &format!("title = '{name}'"), 1));
        folder.play(". --mode classic", "wait 1; shot title.png");
        folder.picture("title.png")
    });
    assert!(acute != grave);
}

#[test]
fn new_does_not_reach_a_game_through_a_folder_that_is_not_there() {
    let folder = Folder::new();
    folder.write("mine/game.toml", "my work");
    assert!(folder.fail("new typo/../mine").contains("is not there"));
    assert_eq!(folder.text("mine/game.toml"), "my work");
}

#[test]
fn a_new_game_can_be_made_on_the_largest_tiles() {
    let folder = Folder::new();
    folder.write_picture("sheet.png", Bitmap::from_fn(Size::new(128, 128), |_| Color::WHITE));
    folder.run("new deep/game --tiles sheet.png --tile-size 128");
    folder.run("check deep/game --time 0");
}

#[test]
fn a_class_gives_its_text_and_its_colour_to_an_object_that_has_none() {
    let folder = Folder::with_new_game();
    let classes = "[class.hint]\nbehaviour = 'sign'\ntext = 'Hi'\n[class.ruby]\nbehaviour = 'key'\ncolor = 'red'\n";
    folder.write("game.toml", folder.text("game.toml") + classes);
    let objects =
        r#"<object type="hint" x="40" y="40"/><object type="ruby" x="60" y="40"/></objectgroup>"#;
    folder.write(
        "levels/1-first.tmx",
        folder.text("levels/1-first.tmx").replace("</objectgroup>", objects),
    );
    assert_eq!(folder.play("levels/1-first.tmx", "wait 1").notices, "");
}

#[test]
fn a_picture_that_is_made_after_it_was_named_mends_a_failed_reload() {
    let folder = Folder::with_new_game();
    let mut game = start(&folder, Mode::Modern, None);
    folder.write("game.toml", folder.text("game.toml").replace("art/hero.png", "art/later.png"));
    assert_eq!(pink_after(&mut game, "tap Enter; wait 60"), 0);
    folder.write_picture("art/later.png", Bitmap::from_fn(Size::new(16, 16), |_| PINK));
    assert!(pink_after(&mut game, "wait 120") > 0);
}

#[test]
fn a_mistake_in_a_later_interlude_is_told_with_its_own_line() {
    let folder = Folder::with_new_game();
    let good = folder.text("game.toml") + "[[interlude]]\nafter = '1-first'\n";
    folder.write("game.toml", format!("{good}[[interlude]]\n"));
    let error = folder.fail("check .");
    assert!(error.contains(&format!("line {}:", good.lines().count() + 1)), "{error}");
}

#[test]
fn a_large_picture_is_not_cut_into_the_old_heros_cells() {
    let folder = Folder::with_new_game();
    let disc = |side: i32, at: Point| {
        (at.x % side - side / 2).pow(2) + (at.y - side / 2).pow(2) < side * side / 5
    };
    for (side, count) in [(512, 1), (64, 6), (256, 1), (100, 4)] {
        let color = |at| if disc(side, at) { PINK } else { Color::TRANSPARENT };
        folder.write_picture(
            "art/hero.png",
            Bitmap::from_fn(Size::new((side * count) as u32, side as u32), color),
        );
        let project = opening::named(&folder.path("")).unwrap().unwrap();
        let run = project.hero.suits[0].look.clip("run");
        assert_eq!([run.frame(0).size().width, run.frame_count()], [side as u32, count as u32]);
    }
    assert!(
        folder
            .run("export . --web -o game.html")
            .1
            .contains("the hero's picture is 100x100, but its box is 10x18")
    );
}

#[test]
fn a_sheet_with_spare_pixels_keeps_its_clips_though_its_rows_touch() {
    let folder = Folder::with_new_game();
    let run_of = || {
        let project = opening::named(&folder.path("")).unwrap().unwrap();
        let run = project.hero.suits[0].look.clip("run");
        [run.frame(0).size().width, run.frame_count()]
    };
    let expected = run_of();
    let cell = expected[0] as i32;
    let whole = Size::new(512, 256);
    let low = Size::new(512, 32);
    for (size, drawn_height, backdrop) in [
        (whole, 256, Color::TRANSPARENT),
        (whole, 256, Color::WHITE),
        (low, cell, Color::TRANSPARENT),
    ] {
        let is_ink = |at: Point| (4..cell - 4).contains(&(at.x % cell)) && at.y < drawn_height;
        folder.write_picture(
            "art/hero.png",
            Bitmap::from_fn(size, |at| if is_ink(at) { PINK } else { backdrop }),
        );
        assert_eq!(run_of(), expected, "{size} {backdrop:?}");
        assert!(!folder.run("check . --time 0").0.contains("is taken to be"));
    }
}

/// A picture of this `size` with `count` figures, each in a `cell`. Their feet are `lift` above its bottom.
fn row_of_figures(size: Size, cell: Size, count: i32, lift: i32) -> Bitmap<Color> {
    let corner = cell.corner();
    let figure: Rect = Rect::from_edges(3, 2, corner.x - 3, corner.y - lift);
    Bitmap::from_fn(size, |at| {
        let is_ink = at.x / corner.x < count && figure.contains(Point::new(at.x % corner.x, at.y));
        if is_ink { PINK } else { Color::TRANSPARENT }
    })
}

/// The size and the number of the frames in the hero's run, in a game that has no flaw.
fn hero_run(folder: &Folder) -> (Size, u32) {
    let project = opening::named(&folder.path("")).unwrap().unwrap();
    assert_eq!(project.flaws, [""; 0]);
    let run = project.hero.suits[0].look.clip("run");
    (run.frame(0).size(), run.frame_count())
}

#[test]
fn a_row_of_any_frames_replaces_the_hero() {
    let folder = Folder::with_new_game();
    for (width, height, lift) in
        [(16, 16, 0), (24, 24, 0), (32, 32, 0), (32, 32, 8), (16, 24, 0), (16, 32, 0), (20, 30, 0)]
    {
        let cell = Size::new(width, height);
        for count in 1..16 {
            let size = Size::new(width * count, height);
            folder.write_picture("art/hero.png", row_of_figures(size, cell, count as i32, lift));
            assert_eq!(hero_run(&folder), (cell, count), "{count} of {cell}, lifted {lift}");
        }
    }
    let cell = Size::new(24, 24);
    for padded in [Size::new(128, 32), Size::new(96, 32)] {
        folder.write_picture("art/hero.png", row_of_figures(padded, cell, 4, 0));
        assert_eq!(hero_run(&folder), (cell, 4), "{padded}");
    }

    let cell = Size::new(16, 24);
    folder.write_picture("art/hero.png", row_of_figures(cell, cell, 1, 0));
    assert!(!folder.run("check . --time 0").0.contains("hero"));
}

#[test]
fn a_clip_that_the_user_moves_off_its_sheet_is_a_fault() {
    let folder = Folder::with_new_game();
    folder.write("game.toml", folder.text("game.toml").replace("column = 15", "column = 16"));
    let told = folder.expect_exit("check . --time 0", 1).0;
    assert!(told.contains("the clip `ride` runs off its sheet, which has 16x1 cells"), "{told}");
}

#[test]
fn check_tells_once_of_a_hero_that_may_look_wrong() {
    let folder = Folder::with_new_game();
    let middle = Rect::new(4, 4, 16, 16);
    let pictures = [
        (
            Bitmap::from_fn(Size::new(64, 16), |_| PINK),
            "hero.png is taken to be 16x16; to cut it otherwise, set `cell` and `clips` under [hero]",
        ),
        (Bitmap::from_fn(Size::new(512, 32), |_| PINK), "hero.png is taken to be 32x32"),
        (
            Bitmap::from_fn(
                Size::new(480, 480),
                |at| if at.y > 99 { PINK } else { Color::TRANSPARENT },
            ),
            "first frame, of 24x24, is blank",
        ),
        (
            Bitmap::from_fn(Size::new(24, 24), |at| {
                if middle.contains(at) { PINK } else { Color::WHITE }
            }),
            "has a background",
        ),
    ];
    assert!(!folder.run("check . --time 0").0.contains("hero"));
    for (picture, remark) in pictures {
        folder.write_picture("art/hero.png", picture);
        let told = folder.run("check . --time 0").0;
        assert_eq!(told.matches(remark).count(), 1, "{told}");
    }
}

#[test]
fn no_recording_sound_or_export_replaces_a_file_of_the_game() {
    let folder = Folder::with_new_game();
    folder.write("wait.txt", "wait 2");
    let before = folder.contents();
    let level = "levels/1-first.tmx";
    let run = "--backend headless --script wait.txt";
    for command in [
        format!("edit . {run} --record"),
        format!("play . {run} --record"),
        format!("play {level} {run} --record"),
        format!("play . {run} --audio-out"),
        format!("export {level} --web -o"),
        "export . --web -o".to_owned(),
    ] {
        for file in [
            "game.toml",
            "music/theme.score",
            "art/meadow.tsx",
            "ART/Hero.png",
            "levels/2-second.tmx",
        ] {
            let told = folder.fail(&format!("{command} {file}"));
            assert!(told.contains("would replace it"), "{command} {file}: {told}");
        }
    }
    assert!(folder.contents() == before);

    folder.write("levels/draft.tmx", folder.read(level));
    assert!(folder.fail("export . --web -o levels/draft.tmx").contains("it is a level"));
    assert!(folder.fail(&format!("render {level} -o art/hero.png")).contains("would replace it"));

    folder.write("game.toml", "levels = [");
    for file in ["game.toml", "music/theme.score"] {
        let told = folder.fail(&format!("edit {level} {run} --record {file}"));
        assert!(told.contains("would replace it"), "{told}");
    }
    folder.run(&format!("edit {level} {run} --record new.txt"));
}
