//! The editor's tools for cells, its layers and its views.

use modex::geom::{Cell, Size};
use modex::level::{Depth, Tile};
use modex::raster::Flip;
use modex::screen::Mode;

use crate::support::*;

/// Runs `check` on a new map in each view, with tile 1 in hand.
fn in_both_views(check: impl Fn(&mut Sitting)) {
    for mode in [Mode::Classic, Mode::Modern] {
        check(Sitting::new_map(mode).choose((1, 0), (1, 0)));
    }
}

fn names(sitting: &Sitting) -> Vec<(&str, Depth)> {
    sitting.level().layers().iter().map(|layer| (layer.name.as_str(), layer.style.depth)).collect()
}

#[test]
fn a_block_is_picked_up_by_a_right_drag_and_stamped_without_smearing() {
    in_both_views(|sitting| {
        sitting.click(0, 0).choose((2, 0), (3, 0)).click(0, 1).drag("MouseRight", (1, 1), (0, 0));
        sitting.drag("MouseLeft", (3, 0), (6, 0));
        assert_eq!(sitting.sketch(0, 9, 3), "1..1.1.1. 23.23232. .........");
    });
}

#[test]
fn a_rectangle_and_a_line_leave_only_their_last_shape() {
    in_both_views(|sitting| {
        sitting.play("tap R; move 24 24; press MouseLeft; move 150 150; wait 1; move 40 8; release MouseLeft; wait 1");
        sitting.play("tap L").drag("MouseLeft", (0, 2), (4, 3));
        assert_eq!(sitting.sketch(0, 6, 5), ".11... .11... 11.... ..111. ......");
        sitting.play("move 88 72; press MouseLeft; move 8 72; wait 1; tap Escape; release MouseLeft; tap Ctrl+Z");
        assert_eq!(sitting.sketch(0, 6, 5), ".11... .11... ...... ...... ......");
    });
}

#[test]
fn a_fill_stops_at_diagonal_walls_and_replacing_does_not() {
    in_both_views(|sitting| {
        sitting
            .play("tap L")
            .drag("MouseLeft", (2, 0), (0, 2))
            .choose((2, 0), (2, 0))
            .play("tap F")
            .click(0, 0);
        assert_eq!(sitting.sketch(0, 4, 3), "221. 21.. 1...");
        sitting.choose((3, 0), (3, 0)).play("tap G").click(1, 1).play("tap E").click(3, 0);
        assert_eq!(sitting.sketch(0, 4, 3), "223_ 23.. 3...");
        // A pattern that holds the tile that it covers still ends.
        sitting.choose((0, 0), (1, 0)).play("tap F").click(2, 2);
        assert_eq!(sitting.sketch(0, 5, 3), "223_. 23.1. 31.1.");
    });
}

#[test]
fn a_selection_is_moved_cut_and_pasted() {
    in_both_views(|sitting| {
        sitting.choose((1, 0), (2, 0)).click(0, 0).play("tap S").drag("MouseLeft", (0, 0), (1, 0));
        sitting.drag("MouseLeft", (0, 0), (1, 1));
        assert_eq!(sitting.sketch(0, 4, 2), "__.. .12.");
        sitting.play("tap Ctrl+X; tap Ctrl+V").click(2, 0).click(0, 2);
        assert_eq!(sitting.sketch(0, 4, 3), "__12 .__. 12..");
    });
}

#[test]
fn turning_a_block_turns_its_tiles_and_is_saved() {
    in_both_views(|sitting| {
        sitting
            .choose((1, 0), (2, 0))
            .play("tap Z")
            .click(0, 0)
            .play("tap Y")
            .click(1, 0)
            .play("tap Ctrl+S");
        assert_eq!(sitting.sketch(0, 3, 2), "12. 21.");
        let saved = sitting.folder.open("map.tmx");
        let flip = |x| saved.level().layers()[0].tiles().unwrap().get(Cell::new(x, 0)).flip();
        let clockwise = Flip::DIAGONAL ^ Flip::HORIZONTAL;
        assert_eq!([0, 1].map(flip), [clockwise, clockwise ^ Flip::VERTICAL]);
    });
}

#[test]
fn resizing_keeps_the_cells_at_the_chosen_side_and_refuses_nonsense() {
    let mut sitting = Sitting::new_map(Mode::Classic);
    sitting.choose((1, 0), (1, 0)).click(1, 1);
    sitting.play("tap Ctrl+R; type 5000; tap Enter; tap Delete; type 24; tap Tab; type 3; tap Tab; tap Right; tap Enter");
    assert_eq!((sitting.size(), sitting.sketch(0, 5, 3).as_str()), ((24, 3), "..... ...1. ....."));
    assert_eq!(sitting.play("tap Ctrl+Z").size(), (22, 15));
}

#[test]
fn layers_are_added_ordered_hidden_named_and_removed() {
    let mut sitting = Sitting::new_map(Mode::Modern);
    sitting
        .choose((1, 0), (1, 0))
        .play("tap N; tap Shift+N; type Trees & <co>; tap Enter")
        .click(0, 0);
    sitting.play("tap N; tap Ctrl+Down; tap 3; tap Ctrl+Up; tap V; tap Ctrl+S");
    let expected =
        [("Background", Depth::Behind), ("Layer 3", Depth::Behind), ("Trees & <co>", Depth::Front)];
    let mut sitting = Sitting::on(sitting.folder, "map.tmx", full(), SMALL);
    assert_eq!((names(&sitting), sitting.sketch(2, 2, 1)), (expected.to_vec(), "1_".into()));
    assert!(!sitting.level().layers()[2].style.visible);
    sitting.play("tap Ctrl+D; tap Ctrl+D; tap Ctrl+D");
    assert_eq!(names(&sitting), expected[2..]);
}

#[test]
fn a_lev_gains_a_foreground_with_a_sheet_to_draw_on() {
    let folder = Folder::with_pattern();
    folder.write("pattern.lev", lev_bytes(22, 15, 1));
    let mut sitting = Sitting::on(folder, "pattern.lev", full(), SMALL);
    sitting
        .play("tap N")
        .choose((1, 0), (1, 0))
        .click(0, 0)
        .click(0, 1)
        .play("tap E")
        .click(0, 0)
        .play("tap Ctrl+S");
    assert_eq!(sitting.folder.read("pattern.lev")[4 + 330..][..3], [255, 1, 255]);
    assert!(sitting.folder.open("pattern.lev").level().tileset().art(Tile::new(257)).is_some());
}

#[test]
fn what_a_lev_cannot_hold_is_explained_with_an_offer_of_tmx() {
    for wish in ["tap X", "tap O", "tap Ctrl+Up", "tap A; tap 5", "tap Ctrl+R; type 241; tap Enter"]
    {
        let mut sitting = Sitting::with(30, 20, full(), SMALL);
        sitting.play(wish);
        assert!(!sitting.editor.document().is_modified(), "{wish}");
        sitting.play("tap Y; tap Enter; tap N");
        assert_eq!(
            (sitting.editor.document().name(), sitting.level().layers().len()),
            ("pattern.tmx", 2),
            "{wish}"
        );
        assert_eq!(sitting.folder.read("pattern.lev"), lev_bytes(30, 20, 2));
        assert_eq!(sitting.play("tap Ctrl+Z; tap Ctrl+Z").editor.document().name(), "pattern.lev");
    }
}

#[test]
fn paging_the_minimap_and_the_hand_move_the_view() {
    let mut sitting = Sitting::with(112, 72, bare(), SMALL);
    sitting.play("tap End; tap PageDown; tap Shift+Right").assert_shows(640, 192);
    sitting
        .play("tap H; move 100 100; press MouseLeft; move 105 93; release MouseLeft; wait 1")
        .assert_shows(635, 199);
    // A pixel of this level's minimap is a cell.
    sitting
        .play("tap M; move 255 33; tap MouseLeft; tap M")
        .assert_shows(50 * 16 - 144, 30 * 16 - 96);
    assert!(!sitting.editor.document().is_modified());
}

#[test]
fn the_modern_view_zooms_at_the_pointer_even_beside_the_edge() {
    let mut sitting = Sitting::new_map(Mode::Modern);
    sitting
        .choose((1, 0), (1, 0))
        .play("move 56 40; press F5; wait 60; release F5; wait 60; tap MouseLeft");
    assert_eq!(sitting.sketch(0, 5, 3), "..... ..... ...1.");
}

#[test]
fn the_picker_pages_through_several_tilesets() {
    let folder = Folder::new();
    write_rich_map(&folder, 0);
    let mut sitting = Sitting::on(folder, "map.tmx", full(), SMALL);
    sitting.play("tap Space; tap PageDown; move 1 1; tap MouseLeft; tap R; move 1 1; press MouseLeft; move 60 60; release MouseLeft; wait 1");
    let second = Tile::new(sitting.level().tileset().sheets()[1].numbers.start);
    assert_eq!(
        sitting.editor.document().layer().unwrap().tiles().unwrap().get(Cell::new(1, 1)),
        second
    );
}

#[test]
fn the_bar_and_its_menus_work_by_mouse_alone_at_any_scale() {
    for (mode, scale) in [(Mode::Classic, 3), (Mode::Modern, 2)] {
        let window = Size::new(960, 600);
        let mut sitting = Sitting::on(Folder::new(), "map.tmx", in_mode(mode, full()), window);
        let on_bar = |x: i32, y: i32| {
            format!("move {} {}; tap MouseLeft", x * scale, 600 + (y - 32) * scale)
        };
        // The eraser, a cell, and Save in the File menu.
        sitting
            .play(&on_bar(48, 16))
            .play("move 1 1; tap MouseLeft")
            .play(&on_bar(30, 5))
            .play(&on_bar(40, -40));
        assert_eq!(sitting.sketch(0, 2, 1), "_.");
        assert!(sitting.folder.path("map.tmx").exists(), "{mode:?}");
    }
}
