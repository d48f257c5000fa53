//! Objects that have a tile: every renderer draws them alike, in the game and in the editor too.

use std::time::Duration;

use fastrand::Rng;
use modex::level::{Content, Frame, Layer, LayerStyle, Object};
use modex::prelude::*;
use modex::raster::{Filter, Flip, KeptFrame, Kernels};
use modex::screen::{Mode, Strategy};

use crate::support::*;

const WINDOW: Size = Size::new(120, 90);

fn random_object(rng: &mut Rng) -> Object {
    let size =
        if rng.bool() { Size::new(16, 16) } else { Size::new(rng.u32(1..70), rng.u32(1..70)) };
    let mut object =
        Object::new("", Rect::at(Point::new(rng.i32(-20..140), rng.i32(-20..100)), size));
    let flip = [Flip::NONE, Flip::HORIZONTAL, Flip::VERTICAL][rng.usize(..3)];
    object.tile = Tile::new(rng.u32(..8)).with_flip(flip);
    object.rotation = [0.0, 0.0, 90.0, 180.0, 33.0, -141.5][rng.usize(..6)];
    object
}

fn level_with_objects(rng: &mut Rng) -> (Level, usize) {
    let mut level = Folder::with_case("object-plain").open("input.tmx").into_level();
    let frames = [1, 5].map(|number| Frame { tile: Tile::new(number), milliseconds: 100 });
    level.tileset_mut().set_animation(Tile::new(1), &frames);
    let mut style = LayerStyle::default();
    style.tint = [Color::WHITE, Color::rgba(255, 200, 90, 170)][rng.usize(..2)];
    let objects = (0..12).map(|_| random_object(rng)).collect();
    let layer = level.add_layer(Layer::new("", style, Content::Objects(objects))).unwrap();
    level.show_tile_objects(|_| true);
    (level, layer)
}

#[test]
fn every_strategy_equals_the_definition_through_edits_and_animation() {
    for strategy in Strategy::all() {
        let rng = &mut Rng::with_seed(13);
        let (mut level, layer) = level_with_objects(rng);
        let mut classic = ClassicRenderer::new(strategy.classic_or_default(), Kernels::default());
        let mut modern = ModernRenderer::new(strategy.modern_or_default(), Kernels::default())
            .with_filter(Filter::Nearest);
        let mut kept = KeptFrame::new(WINDOW);
        for step in 0..24 {
            if step % 5 == 4 {
                level.objects_mut(layer).unwrap()[rng.usize(..12)] = random_object(rng);
            }
            let viewport =
                Viewport::at(Point::new(step, step / 2)).with_zoom(Zoom::saturating(1.5));
            let mut scene = Scene::new(&level, viewport.snapped());
            scene.time = Duration::from_millis(60 * step as u64);
            if strategy.mode() == Mode::Modern {
                modern.draw_on(&scene, (&mut kept).into(), WINDOW.bounds());
                assert_same(
                    &kept.view().to_bitmap(),
                    &modern_reference(&scene, WINDOW),
                    strategy.name(),
                );
            } else if step % 4 == 0 {
                classic.compose(&scene);
                let expected = classic_reference(&scene, Some(classic.vga().palette()));
                assert_same(&classic.scan_out().to_bitmap(), &expected, strategy.name());
            }
        }
    }
}

#[test]
fn render_leaves_them_out_unless_asked_and_says_how_many() {
    let folder = Folder::with_case("object-rotated");
    let (_, notice) = folder.run("render input.tmx -o plain.png");
    assert_eq!(notice, "note: input.tmx: 5 tile objects are left out; --objects draws them\n");
    assert!(folder.picture("plain.png") != folder.picture("expected.png"));
    assert_eq!(folder.run("render input.tmx --objects -o all.png").1, "");
}

#[test]
fn an_object_of_any_size_takes_no_memory_to_draw() {
    let (mut level, layer) = level_with_objects(&mut Rng::with_seed(1));
    let mut huge = Object::new("", Rect::new(-1_000_000, -1_000_000, 2_000_000_000, 2_000_000_000));
    huge.tile = Tile::new(0);
    *level.objects_mut(layer).unwrap() = vec![huge];
    level.style_mut(layer).unwrap().tint = Color::WHITE;
    let mut picture = Bitmap::new(WINDOW);
    Scene::new(&level, Viewport::default()).paint(Point::ZERO, picture.view_mut());
    let corner = level.tileset().art(Tile::new(0)).unwrap().colors().get(Point::ZERO).unwrap();
    assert!(corner.alpha() == 255 && picture.pixels().iter().all(|&pixel| pixel == corner));
}

/// A map whose second tile is all of a colour that nothing else has, with an object of that tile.
fn with_one_object(attributes: &str) -> (Folder, Color) {
    let color = Color::rgb(255, 0, 255);
    let folder = Folder::new();
    // The editor starts with the first tile in hand, and shows it.
    let sheet =
        Bitmap::from_fn(Size::new(32, 16), |at| if at.x < 16 { Color::WHITE } else { color });
    folder.write_picture("pink.png", sheet);
    let map = format!(
        r#"<map width="20" height="12" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="pink.png"/></tileset>
        <objectgroup name="Collisions"><object id="1" x="0" y="160" width="320" height="32"/></objectgroup>
        <objectgroup><object id="2" gid="2" x="100" y="120" {attributes}/></objectgroup></map>"#
    );
    folder.write("map.tmx", map);
    (folder, color)
}

#[test]
fn they_show_in_the_game_and_the_editor_unless_they_are_the_games_own_things() {
    let kinds = [
        (r#"type="crate""#, true, true),
        (r#"type="door""#, true, true),
        (r#"type="coin""#, false, false),
        (r#"name="player""#, false, true),
        (r#"visible="0""#, false, false),
    ];
    for (attributes, is_in_game, is_in_editor) in kinds {
        let (folder, color) = with_one_object(attributes);
        folder.write("shot.txt", "wait 2\nshot shot.png");
        for (command, is_shown) in [("play", is_in_game), ("edit", is_in_editor)] {
            for mode in ["classic", "modern"] {
                folder.run(&format!("{command} map.tmx --mode {mode} --size 640x480 --backend headless --script shot.txt"));
                let shows = folder.picture("shot.png").pixels().contains(&color);
                assert_eq!(shows, is_shown, "{attributes} in {command} {mode}");
            }
        }
    }
}

#[test]
fn a_thousand_layers_with_their_own_parallax_draw_as_defined() {
    let mut level = Folder::with_case("object-plain").open("input.tmx").into_level();
    while level.layers().len() < modex::level::LAYER_LIMIT {
        let number = level.layers().len();
        let own_cell = Cell::new(number as i32 % 8, number as i32 / 8 % 6);
        let tile = |cell| if cell == own_cell { Tile::new(number as u32 % 8) } else { Tile::EMPTY };
        let layer = level.add_tiles("", modex::level::Depth::Behind, tile).unwrap();
        level.style_mut(layer).unwrap().parallax.across = 1.0 + (number / 8 % 2) as f64 / 4.0;
    }
    let scene = Scene::new(&level, Viewport::at(Point::new(9, 3)));
    let mut renderer = ModernRenderer::default().with_filter(Filter::Nearest);
    let mut frame = Bitmap::new(Size::new(12, 9));
    renderer.draw(&scene, frame.view_mut());
    assert_same(&frame, &modern_reference(&scene, frame.size()), "the layers");
    assert!(level.add_tiles("", modex::level::Depth::Behind, |_| Tile::EMPTY).is_err());
}
