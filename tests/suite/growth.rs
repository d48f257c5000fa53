//! Work and memory grow no faster than the job. These tests count; `benches/growth.rs` times.

use modex::files::{EditableLevel, LevelFile, Storage};
use modex::level::{Content, Depth, Layer, LayerStyle, Object};
use modex::prelude::*;
use modex::raster::Flip;
use modex::screen::Mode;

use crate::editor::document::{Document, cells};
use crate::support::*;

/// A level of random tiles.
fn noisy_level(size: Size<modex::geom::Grid>) -> Level {
    let mut rng = fastrand::Rng::with_seed(1);
    let tileset = modex::files::bundled_level().tileset().clone();
    let mut level = Level::new(size, Size::new(16, 16), tileset).unwrap();
    level.add_tiles("", Depth::Behind, |_| Tile::new(rng.u32(..240))).unwrap();
    level
}

fn document_of(level: Level) -> Document {
    Document::new(
        EditableLevel::new(LevelFile::new_tmx_in(&Storage::memory(), "map.tmx", level)).unwrap(),
    )
}

fn flip_all(document: &mut Document, flip: Flip) {
    let all = document.level().size().bounds();
    document.step("", |document| cells::move_block(document, all, flip, Cell::ZERO)).ok().unwrap();
}

#[test]
fn a_step_costs_at_most_a_copy_of_what_changed() {
    let mut document = document_of(noisy_level(Size::new(256, 256)));
    let copy = 256 * 256 * size_of::<Tile>();
    flip_all(&mut document, Flip::HORIZONTAL);
    let after_flip = document.history_bytes();
    assert!(after_flip < copy + copy / 50, "{after_flip}");
    document.step("", |document| cells::erase(document, Rect::new(9, 9, 1, 1))).ok().unwrap();
    assert!(document.history_bytes() - after_flip < 400);
}

#[test]
fn the_oldest_steps_go_when_the_history_passes_its_budget() {
    let copy = 64 * 64 * size_of::<Tile>();
    let mut document =
        document_of(noisy_level(Size::new(64, 64))).with_history_budget(copy * 7 / 2);
    let mut states = Vec::new();
    for flip in [Flip::HORIZONTAL, Flip::VERTICAL].repeat(3) {
        states.push(document.level().layers().to_vec());
        flip_all(&mut document, flip);
        assert!(document.history_bytes() <= copy * 7 / 2);
    }
    for state in states.iter().rev().take(3) {
        assert!(document.undo().is_some() && document.level().layers() == state);
    }
    // The level is not as it was saved, though nothing is left to undo.
    assert!(document.undo().is_none() && document.is_modified());
}

#[test]
fn a_dragged_brush_writes_each_cell_once() {
    let folder = Folder::new();
    LevelFile::new_tmx(&folder.path("map.tmx"), noisy_level(Size::new(40, 30))).save().unwrap();
    let mut sitting = Sitting::on(folder, "map.tmx", in_mode(Mode::Classic, bare()), SMALL);
    sitting.drag("MouseRight", (0, 0), (9, 7)).drag("MouseLeft", (1, 1), (18, 1));
    assert_eq!(sitting.editor.document().cells_painted, (17 + 10) * 8);
    let grid = sitting.level().layers()[0].tiles().unwrap();
    assert_eq!(grid.row(3)[1..11], grid.row(3)[11..21]);
}

#[test]
fn objects_share_their_template() {
    let folder = Folder::new();
    let text = "x".repeat(100_000);
    folder.write("a.tx", format!(r#"<template><object><properties><property name="text" value="{text}"/></properties></object></template>"#));
    let object = r#"<object template="a.tx"><properties><property name="own" value="1"/></properties></object>"#;
    let map = |count| {
        format!(
            r#"<map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup>{}</objectgroup></map>"#,
            object.repeat(count)
        )
    };
    folder.write("map.tmx", map(25_000));
    let level = folder.open("map.tmx").into_level();
    let mut texts = level.objects().map(|object| object.properties.get("text").unwrap());
    let first = texts.next().unwrap();
    assert!(texts.all(|text| std::ptr::eq(text, first)));

    // A name is each object's own, so there is a limit.
    folder.write("a.tx", format!(r#"<template><object name="{text}"/></template>"#));
    assert!(folder.fail("info map.tmx").contains("the limit of 256 MiB"));
}

#[test]
fn only_the_objects_in_an_area_are_visited_and_in_their_order() {
    let mut level = noisy_level(Size::new(4, 4));
    let at = |number: i32| Rect::new(number * 7919 % 60_000, number * 104 % 59_000, 16, 16);
    let objects = (0..100_000).map(|number| Object::new("", at(number))).collect();
    let layer =
        level.add_layer(Layer::new("", LayerStyle::default(), Content::Objects(objects))).unwrap();
    let view = Rect::new(9000, 9000, 1000, 800);
    for _ in 0..2 {
        let mut visited = Vec::new();
        level.visit_objects_in(layer, view, |index, _| visited.push(index));
        let objects = level.layers()[layer].objects();
        let expected =
            (0..objects.len()).filter(|&index| objects[index].area.inset(-1).overlaps(view));
        assert!(visited.len() > 5 && visited == expected.collect::<Vec<_>>());
        level.objects_mut(layer).unwrap()[0].area = view;
    }
}
