//! The inspector, around the game and the editor.

use crate::game::{Game, Profile, Start};
use modex::geom::Window;
use modex::inspect::Inspector;
use modex::prelude::*;
use modex::screen::{Mode, ScreenOptions};

use crate::support::*;

const WINDOW: Size<Window> = Size::new(960, 720);

fn game() -> Game {
    let options = ScreenOptions::default().with_mode(Mode::Classic);
    Game::start(Start::bundled_level(0), &options, Profile::default(), WINDOW)
}

fn play(app: &mut dyn App, commands: &str) {
    play_commands(app, WINDOW, commands);
}

/// How many ticks the game gets in `commands`, which follow `first`.
fn ticks(first: &str, commands: &str) -> u64 {
    let [before, after] = ["", commands].map(|commands| {
        let mut game = game();
        play(&mut Inspector::new(&mut game), &format!("wait 100; tap F9; {first}; {commands}"));
        game.result().ticks
    });
    after - before
}

#[test]
fn it_pauses_slows_and_steps() {
    assert_eq!(ticks("", "wait 32"), 32);
    assert_eq!(ticks("tap Semicolon", "wait 32"), 0);
    assert_eq!(ticks("move 20 514; tap MouseLeft", "wait 32"), 0);
    assert_eq!(ticks("tap Semicolon", "tap Shift+RightBracket; tap Shift+RightBracket; wait 9"), 2);
    assert_eq!(ticks("tap Semicolon", "tap RightBracket; tap RightBracket; tap LeftBracket"), 1);
    assert_eq!(ticks("tap Shift+LeftBracket", "wait 32"), 8);
    assert_eq!(ticks("tap Semicolon; tap Esc", "wait 32"), 32);
    assert_eq!(ticks("tap Semicolon; tap F9", "wait 32"), 32);
}

#[test]
fn at_the_speed_of_1994_redrawing_crawls_where_paging_keeps_up() {
    let first = |changes| format!("{} wait 200; tap Shift+Semicolon", "tap F8;".repeat(changes));
    let [paging, redraw] = [0, 3].map(|changes| ticks(&first(changes), "wait 120"));
    // A redraw takes four or five retraces of 70 a second.
    assert!(paging == 120 && (28..=35).contains(&redraw), "{paging} and {redraw}");
}

#[test]
fn watching_changes_nothing_in_the_game() {
    let replay = std::fs::read_to_string(in_project("demos/replays/1-landing.txt")).unwrap();
    let mut games = [game(), game()];
    play(&mut games[0], &replay);
    play(&mut Inspector::new(&mut games[1]), &format!("press F9; {replay}"));
    assert_eq!(games[0].result(), games[1].result());
}

#[test]
fn clicks_reach_the_editor_on_its_picture_only_and_wait_while_it_is_paused() {
    let mut sitting = Sitting::new(40, 30);
    sitting.play(TAKE_LAST_TILE);
    let clicks =
        "move 800 100; tap MouseLeft; move 100 650; tap MouseLeft; move 50 100; tap MouseLeft";
    let paused = "tap Semicolon; move 110 100; tap MouseLeft";
    play(&mut Inspector::new(&mut sitting.editor), &format!("tap F9; {clicks}; {paused}"));
    assert_eq!(sitting.painted(), [(1, 1)]);
    play(&mut Inspector::new(&mut sitting.editor), &format!("tap F9; {paused}; tap RightBracket"));
    assert_eq!(sitting.painted(), [(1, 1), (3, 1)]);
}

#[test]
fn edits_that_wait_in_a_pause_outlast_much_pointing_and_a_close() {
    let mut sitting = Sitting::new(40, 30);
    let pointing = "move 60 60; move 70 70; wait 1;".repeat(600);
    let script = format!(
        "tap F9; tap Semicolon; move 50 100; tap MouseLeft; {pointing} close; wait 1; tap Y"
    );
    play(&mut Inspector::new(&mut sitting.play(TAKE_LAST_TILE).editor), &script);
    assert_eq!(
        sitting.folder.open("pattern.lev").level().layers()[0]
            .tiles()
            .unwrap()
            .get(Cell::new(1, 1)),
        Tile::new(239)
    );
}

#[test]
fn it_looks_as_it_should() {
    let folder = Folder::new();
    let step = "tap F9; tap Right; tap Right; tap Semicolon; tap Right; move 700 600";
    let calls = "tap RightBracket;".repeat(12);
    folder.write("script", format!("{step}; {calls} shot inspector-editor.png").replace(';', "\n"));
    folder.run("edit --backend headless --script script");
    folder.write("script", "press Right\ntap F9\nwait 95\nshot inspector-modern.png");
    folder.run("play --strategy region-copy --size 640x480 --backend headless --script script");
    folder.write("script", "press Right\ntap F9\nwait 95\nshot inspector-planes.png");
    folder.run("play --size 640x480 --backend headless --script script");
    folder.write(
        "script",
        "move 150 90\ntap F9\nwait 5\npress Right\nwait 1\nshot inspector-kept.png",
    );
    folder.run("edit --mode modern --size 640x480 --backend headless --script script");
    folder.assert_pictures_are_known();
}

#[test]
fn the_apps_sound_gets_through_while_it_is_open_or_closed() {
    let mut game = game();
    let own = std::ptr::from_mut(game.mixer().unwrap());
    let mut inspector = Inspector::new(&mut game);
    for commands in ["wait 1", "tap F9"] {
        play(&mut inspector, commands);
        assert!(std::ptr::eq(inspector.mixer().unwrap(), own));
    }
}

#[test]
fn a_notice_shows_in_a_pause_until_the_next_frame() {
    let readouts_after = |notice: Option<&str>, commands: &str| {
        let mut game = game();
        let mut inspector = Inspector::new(&mut game);
        play(&mut inspector, "tap F9; tap Semicolon");
        if let Some(notice) = notice {
            inspector.tell(notice);
        }
        play(&mut inspector, commands);
        let mut frame = Bitmap::new(WINDOW.cast());
        inspector.draw(frame.view_mut());
        frame.view().crop(Rect::new(0, 524, 600, 12)).to_bitmap()
    };
    assert!(readouts_after(Some("Saved"), "wait 600") != readouts_after(None, "wait 600"));
    let next_frame = "tap Shift+RightBracket";
    assert!(readouts_after(Some("Saved"), next_frame) == readouts_after(None, next_frame));
}

#[test]
fn the_lesson_goes_to_classic_mode_and_pauses_on_a_tile_step() {
    let mut game =
        Game::start(Start::bundled_level(0), &ScreenOptions::default(), Profile::default(), WINDOW);
    let next = "tap Shift+Slash\n";
    let script = format!("tap F9\n{}press Right\nwait 600", next.repeat(5));
    modex::platform::play(&mut Inspector::new(&mut game), WINDOW, &script.parse().unwrap())
        .unwrap();
    assert_eq!(game.strategy().name(), "page-swap");
    assert!((20..300).contains(&game.result().ticks), "{}", game.result().ticks);
}
