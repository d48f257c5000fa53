//! Objects in the editor, and playing what it makes.

use crate::game::load;
use crate::project::bundled;
use modex::geom::{Point, Rect};
use modex::level::{Object, Value};
use modex::screen::Mode;

use crate::support::*;

fn objects(sitting: &Sitting) -> Vec<Object> {
    sitting.level().objects().cloned().collect()
}

#[test]
fn a_script_builds_a_level_from_nothing_and_a_replay_completes_it() {
    let folder = Folder::new();
    for name in ["build-a-level.txt", "play-that-level.txt"] {
        folder.write(name, std::fs::read(in_project("demos").join(name)).unwrap());
    }
    folder.run("edit first.tmx --backend headless --script build-a-level.txt");
    let classes: Vec<_> =
        folder.open("first.tmx").level().objects().map(|object| object.class.clone()).collect();
    assert_eq!(classes, ["start", "key", "door", "enemy", "exit"]);
    let play = || folder.run("play first.tmx --backend headless --script play-that-level.txt");
    assert!(matches!(play(), (result, notes) if result.contains("complete") && notes.is_empty()));
    folder.write("first.tmx", folder.text("first.tmx").replacen("blue", "red", 1));
    assert!(!play().0.contains("complete"), "the door is in the way");
}

#[test]
fn every_class_is_placed_as_the_game_wants_it() {
    for mode in [Mode::Classic, Mode::Modern] {
        let mut sitting = Sitting::new_map(mode);
        sitting.play("tap O");
        for (key, place) in "SXCKDEPHWJMRLTIG".chars().zip(0..) {
            sitting.play(&format!("tap Space; tap {key}")).click(place % 4 * 5, place / 4 * 2);
        }
        sitting.play("tap Ctrl+S");
        let saved = sitting.folder.open("map.tmx").level().clone();
        let mut notices = Vec::new();
        assert_eq!(saved.objects().cloned().collect::<Vec<_>>(), objects(&sitting));
        let world = load(&saved, &bundled::project(), &mut notices).world();
        assert_eq!((world.things().len(), notices), (15, vec![]));
    }
}

#[test]
fn objects_are_moved_sized_changed_and_deleted() {
    let mut sitting = Sitting::new_map(Mode::Classic);
    sitting.play("tap O").click(0, 0).click(1, 0).play("tap Space; tap D; tap 2").drag(
        "MouseLeft",
        (3, 4),
        (3, 2),
    );
    assert_eq!(
        objects(&sitting).iter().map(|object| object.area).collect::<Vec<_>>(),
        [Rect::new(16, 0, 16, 16), Rect::new(48, 32, 16, 48)]
    );
    sitting
        .drag("MouseLeft", (3, 3), (5, 3))
        .play("move 94 78; press MouseLeft; move 110 62; release MouseLeft; wait 1");
    sitting.play("move 85 40; press Shift; press MouseLeft; move 88 41; release MouseLeft; wait 1; release Shift");
    sitting.play("tap Enter; tap Right; tap Enter").click(1, 0).play("tap Delete");
    let [door] = &objects(&sitting)[..] else { panic!("the start is still there") };
    assert_eq!(
        (door.area, door.properties.get("color")),
        (Rect::new(83, 33, 32, 32), Some(&Value::Text("blue".into())))
    );
}

#[test]
fn a_lifts_path_is_drawn_and_moves_with_rows_and_columns() {
    let mut sitting = Sitting::new_map(Mode::Modern);
    sitting.play("tap O; tap Space; tap L").drag("MouseLeft", (1, 1), (6, 1));
    sitting
        .play("press Shift; move 104 88; tap MouseLeft; move 24 88; tap MouseLeft; release Shift");
    sitting.play("move 100 82; tap Delete; move -1 -1; tap Enter; tap Tab; type 999; tap Enter; tap Backspace; tap Backspace; tap Enter");
    sitting.play("move 60 100; tap I; tap C; move 0 0; tap D; tap R; tap Ctrl+S");
    let saved = sitting.folder.open("map.tmx");
    let lift = saved.level().objects().next().unwrap();
    assert_eq!(
        (lift.area.origin(), &lift.path[..]),
        (Point::new(16, 0), &[(0, 0), (96, 0), (0, 64)].map(|(x, y)| Point::new(x, y))[..])
    );
    assert_eq!(lift.properties.get("speed"), Some(&Value::Int(9)));
}

#[test]
fn a_door_stretches_with_a_row_inside_it_and_not_with_one_under_it() {
    let mut sitting = Sitting::new_map(Mode::Classic);
    sitting.play("tap O; tap Space; tap D").drag("MouseLeft", (2, 2), (2, 3));
    sitting.play("move 0 70; tap I; tap R; move 0 50; tap I; tap R; move 40 0; tap I; tap C");
    assert_eq!(objects(&sitting)[0].area, Rect::new(48, 32, 16, 48));
}

#[test]
fn playing_starts_at_the_pointer_and_leaves_the_history_as_it_was() {
    let mut sitting = Sitting::new_map(Mode::Classic);
    sitting.choose((1, 3), (1, 3)).drag("MouseLeft", (0, 8), (19, 8)).play("tap O").click(0, 7);
    let before = sitting.level().clone();
    // Inside the ground, so on top of it.
    sitting.play("move 168 136; tap P; wait 30");
    let player = modex::level::collision::to_pixels(
        sitting.editor.playtest().unwrap().game().world().players[0].body.area,
    );
    assert_eq!((player.left.midpoint(player.right), player.bottom), (168, 128));
    sitting.play("tap X; tap R; tap Escape");
    assert!(sitting.editor.playtest().is_none() && sitting.level().layers() == before.layers());
    assert!(!sitting.play("tap Ctrl+Z; tap Ctrl+Z").editor.document().is_modified());
}
