//! The chapter's editor, driven by scripts.

use modex::geom::{Point, Size};
use modex::input::Key;
use modex::platform::{App, Flow};
use modex::scene::{Scene, Viewport, Zoom};
use modex::screen::Mode;

use crate::support::*;

#[test]
fn it_matches_the_original_frame_for_frame() {
    Folder::with_pattern().repeat_dos_run("pattern.lev", &in_project("tests/data/pattern"), 13);
}

#[test]
fn the_interface_looks_as_it_should() {
    let folder = Folder::new();
    let script = "tap Right\ntap Right\ntap Right\ntap Insert\nshot prompt.png\ntap C\ntap Tab\ntap F1\nshot help.png";
    folder.write("script", script);
    folder.run("edit --aspect square --size 320x200 --backend headless --script script");
    folder.assert_pictures_are_known();
}

#[test]
fn its_counters_show_pans_and_steps() {
    let mut sitting = Sitting::with(40, 30, full(), SMALL);
    let work = ["Right", "Right", "Right", "Left", "Down", "Down", "Down"].map(|arrow| {
        let work = sitting.play(&format!("tap {arrow}")).editor.view().last_scroll().unwrap();
        (work.page_copies, work.tiles, work.bus.pixels_moved)
    });
    let pan = (0, 0, 0);
    assert_eq!(work, [pan, pan, (1, 15, 352 * 240), pan, pan, pan, (1, 22, 352 * 240)]);
}

#[test]
fn a_pan_after_a_step_shows_the_visual_page() {
    Sitting::new(40, 30).play("tap Right; tap Right; tap Right; tap Left").assert_shows(32, 0);
}

#[test]
fn a_held_arrow_repeats_after_a_quarter_second_thirty_times_a_second() {
    for (ticks, steps) in [(1, 1), (15, 1), (16, 2), (17, 2), (76, 32)] {
        Sitting::new(80, 15)
            .play(&format!("press Right; wait {ticks}"))
            .assert_shows(16 * steps, 0);
    }
}

#[test]
fn the_last_rows_are_reached_by_a_partial_step() {
    let mut sitting = Sitting::new(22, 15);
    sitting.play("press Down; wait 40").assert_shows(0, 40);
    sitting.play("tap Up").assert_shows(0, 32);
}

#[test]
fn deleting_at_the_far_edge_pulls_the_view_back() {
    Sitting::new(24, 15)
        .play("press Right; wait 40; release Right; move 300 9; tap Backspace; tap C")
        .assert_shows(48, 0);
}

#[test]
fn rows_and_columns_stop_at_the_1994_limits() {
    let all = "move 9 9; tap Delete; tap C; tap Delete; tap R";
    assert_eq!(Sitting::new(23, 15).play(all).play(all).size(), (22, 15));
    let all = "move 9 9; tap I; tap C; tap Insert; tap R";
    assert_eq!(Sitting::new(240, 199).play(all).play(all).size(), (240, 200));
    assert_eq!(Sitting::new(3, 3).play(all).size(), (4, 4));
    assert_eq!(Sitting::new(30, 30).play("tap Insert; tap X; tap Escape; tap C").size(), (30, 30));
}

#[test]
fn an_inserted_column_repeats_the_foreground_too() {
    let mut sitting = Sitting::new(2, 1);
    sitting.play("move 20 0; tap Insert; tap C; tap Ctrl+S");
    assert_eq!(sitting.folder.read("pattern.lev"), [3, 0, 1, 0, 0, 1, 1, 2, 3, 3]);
}

#[test]
fn cells_outside_a_small_level_are_blank_and_locked() {
    let mut sitting = Sitting::new(5, 4);
    sitting
        .play("move 200 150; tap MouseRight; tap MouseLeft; tap Insert; tap R; tap Right")
        .assert_shows(0, 0);
    assert!(!sitting.editor.document().is_modified());
}

#[test]
fn leaving_the_picker_changes_nothing_and_a_long_click_there_paints_nothing() {
    let mut sitting = Sitting::new(30, 20);
    sitting.play("tap Space; move 312 184; press MouseLeft; wait 30; move 99 99; wait 5");
    assert_eq!(sitting.painted(), []);
    sitting.play("tap Space; move 50 50; wait 1; tap Escape; tap MouseLeft");
    assert_eq!(sitting.painted(), [(3, 3)]);
}

#[test]
fn a_fast_drag_leaves_no_gaps_in_either_view() {
    for mode in [Mode::Classic, Mode::Modern] {
        let mut sitting = Sitting::with(30, 20, in_mode(mode, bare()), SMALL);
        sitting
            .play(TAKE_LAST_TILE)
            .play("move 8 40; press MouseLeft; move 2000000000 40; release MouseLeft; wait 1");
        assert_eq!(sitting.painted(), (0..20).map(|x| (x, 2)).collect::<Vec<_>>());
    }
}

#[test]
fn a_key_is_handled_before_the_mouse() {
    let mut sitting = Sitting::new(30, 20);
    sitting.play(TAKE_LAST_TILE).play("move 8 8; press MouseLeft; press Right; wait 1");
    assert_eq!(sitting.painted(), [(1, 0)]);
}

#[test]
fn corners_paint_the_cell_drawn_there_and_bars_paint_nothing() {
    let mut sitting = Sitting::new(30, 20);
    sitting.play(TAKE_LAST_TILE).window = Size::new(1000, 400);
    for point in ["179 0", "820 399", "180 0", "819 399"] {
        sitting.play(&format!("move {point}; tap MouseLeft"));
        assert_eq!(sitting.painted().is_empty(), ["179 0", "820 399"].contains(&point));
    }
    assert_eq!(sitting.painted(), [(0, 0), (19, 12)]);
}

#[test]
fn tab_keeps_the_place_and_the_zoom_keys_work_in_the_modern_view() {
    let mut sitting = Sitting::new(60, 40);
    let mut check = |commands: &str, zoom: f64| {
        let frame = sitting.play(commands).play("move -1 -1; wait 60").frame();
        // Zooming is about the middle of the pixel under the pointer.
        let viewport = Viewport::at(Point::new(32, 16))
            .zoomed_about(Point::new(100, 50), Zoom::new(zoom).unwrap())
            .snapped();
        let expected = modern_reference(
            &Scene::new(sitting.editor.document().level(), viewport),
            frame.size(),
        );
        assert_same(&frame, &expected, commands);
    };
    check("tap Right; tap Right; tap Down; tap F6; tap Tab", 1.0);
    check("move 100 50; press F6; wait 11", 1.1 * 1.1);
    check("move 100 50; tap F5", 1.1);
    check("move 100 50; press F5; press F6; wait 1; release F5; wait 20", 1.0);
}

#[test]
fn a_glance_at_the_other_view_neither_moves_this_one_nor_continues_a_drag() {
    let mut options = bare();
    options.screen.zoom = Some(Zoom::MIN);
    let mut sitting = Sitting::with(30, 20, options, SMALL);
    sitting
        .play(TAKE_LAST_TILE)
        .play("tap Right; move 8 8; press MouseLeft; wait 1; tap Tab; tap Tab");
    sitting.assert_shows(16, 0);
    assert_eq!(sitting.painted(), [(1, 0)]);
}

#[test]
fn a_click_in_the_tick_of_a_close_is_work_to_ask_about() {
    let mut sitting = Sitting::new(30, 20);
    sitting.play("press MouseLeft; release MouseLeft; close; wait 1; tap Y");
    assert_ne!(sitting.folder.read("pattern.lev"), lev_bytes(30, 20, 2));
}

#[test]
fn it_asks_before_dropping_unsaved_work() {
    assert_eq!(Sitting::new(30, 20).press(Key::Escape), Flow::Quit);
    let mut sitting = Sitting::new(30, 20);
    sitting.play("tap MouseLeft");
    assert_eq!(
        [Key::Escape, Key::Escape, Key::N].map(|key| sitting.press(key)),
        [Flow::Continue; 3]
    );
    assert_eq!((sitting.editor.close(), sitting.press(Key::N)), (Flow::Continue, Flow::Quit));
    assert_eq!(sitting.folder.read("pattern.lev"), lev_bytes(30, 20, 2));
    assert_eq!((sitting.editor.close(), sitting.press(Key::Y)), (Flow::Continue, Flow::Quit));
    assert_eq!(sitting.folder.read("pattern.lev")[4 + 10 * 20 + 6], 0);
}

#[test]
fn a_failed_save_keeps_the_editor_open_and_the_edits_for_the_next_try() {
    let mut sitting = Sitting::new(30, 20);
    let path = sitting.folder.path("pattern.lev");
    sitting.play("tap MouseLeft; tap Escape");
    std::fs::remove_file(&path).unwrap();
    std::fs::create_dir(&path).unwrap();
    assert_eq!(sitting.press(Key::Y), Flow::Continue);
    assert!(sitting.editor.document().is_modified());
    std::fs::remove_dir(&path).unwrap();
    sitting.play("tap Ctrl+S");
    assert_eq!(sitting.folder.read("pattern.lev")[4 + 10 * 20 + 6], 0);
    assert!(sitting.editor.finish().is_ok());
}
