//! Whatever is done in the editor can be undone, and the screen never goes stale.

use crate::editor::EditorOptions;
use modex::geom::{Point, Size};
use modex::input::{Event, Input, Key};
use modex::platform::App;
use modex::raster::Bitmap;
use modex::scene::{Scene, Viewport};
use modex::screen::Mode;

use crate::support::*;

/// One whole act of a user, which leaves no dialog open.
fn random_edit(rng: &mut fastrand::Rng, is_lev: bool) -> String {
    let mut point = || format!("move {} {}", rng.i32(0..320), rng.i32(0..200));
    let drag = |button, from, to| {
        format!("{from}; press {button}; wait 1; {to}; wait 1; release {button}; wait 1")
    };
    let left = drag("MouseLeft", point(), point());
    let right = drag("MouseRight", point(), point());
    let here = point();
    let mut any =
        |choices: &str| rng.choice(choices.split(' ').collect::<Vec<_>>()).unwrap().to_owned();
    let tool = any("B E R L F G S S A");
    let class = any("S C D L T I");
    let line = any("R C");
    let digit = any("1 2 3 4");
    let key = any(if is_lev {
        "N 1 2 Ctrl+Z Ctrl+Y Ctrl+C Ctrl+V Ctrl+X"
    } else {
        "N 1 2 3 V X Z Ctrl+D Ctrl+Up Ctrl+Down Ctrl+Z Ctrl+Y Ctrl+X Ctrl+V"
    });
    let splice = any("I D");
    let colour = rng.u32(..1 << 24);
    match rng.u8(..if is_lev { 12 } else { 15 }) {
        0..5 => format!("tap {tool}; {left}"),
        5 => format!("tap B; {right}"),
        6 | 7 => format!("tap B; tap {key}"),
        8 => format!("{here}; tap {splice}; tap {line}"),
        9 => format!(
            "tap Ctrl+R; type {}; tap Tab; type {}; tap Tab; tap Left; tap Enter",
            rng.u8(22..40),
            rng.u8(15..30)
        ),
        10 => format!(
            "tap B; tap T; move 260 {}; tap MouseLeft; move 160 20; press MouseLeft; {here}; release MouseLeft; wait 1; tap B",
            rng.u8(16..70)
        ),
        11 => format!("tap B; tap T; move 200 {}; tap MouseLeft; tap B", 115 + colour % 33),
        12 => format!("tap O; tap Space; tap {class}; tap {digit}; {left}"),
        13 => format!("tap O; {left}; tap Delete"),
        _ => format!("tap A; tap {}; {left}", rng.u8(1..8)),
    }
}

/// Checks that, with the pointer away and nothing chosen, the window shows just the level.
fn assert_fresh(sitting: &mut Sitting, what: &str) {
    let modern = sitting.play("tap Ctrl+A; tap Escape; tap B; move -1 -1; wait 1").frame();
    let classic = sitting.play("tap Tab").frame();
    sitting.play("tap Tab");
    let scene = Scene::new(sitting.level(), Viewport::default());
    assert_same(&modern, &modern_reference(&scene, SMALL.cast()), what);
    let expected =
        classic_reference(&scene, Some(sitting.editor.view().screen().classic().vga().palette()));
    assert_same(&classic, &expected, what);
}

#[test]
fn undoing_all_saves_the_first_bytes_and_redoing_all_saves_the_last() {
    for seed in 0..12 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let folder = Folder::with_pattern();
        let name = ["pattern.lev", "map.tmx", "plain.tmx"][seed as usize % 3];
        write_rich_map(&folder, seed);
        // The references are still.
        folder
            .write("art/ground.tsx", folder.text("art/ground.tsx").replace("animation>", "still>"));
        // A picture layer shows edits to its file only when the map is next opened.
        folder.write("art/sky.png", folder.read("art/tall.png"));
        folder.write(
            "map.tmx",
            folder
                .text("map.tmx")
                .replace("\n  <image source=\"art/tall", "\n  <image source=\"art/sky"),
        );
        folder.run("convert pattern.lev plain.tmx");
        let first = folder.contents();
        let mut sitting = Sitting::on(folder, name, in_mode(Mode::Modern, bare()), SMALL);
        for _ in 0..40 {
            let edit = random_edit(&mut rng, name == "pattern.lev");
            assert_fresh(sitting.play(&edit), &format!("seed {seed}: {edit}"));
        }
        let mut saved_after = |key: &str| {
            sitting.play(&format!("tap {key};").repeat(120)).play("tap Ctrl+S");
            assert_fresh(&mut sitting, &format!("seed {seed}: {key}"));
            assert!(!sitting.editor.document().is_modified(), "seed {seed}");
            sitting.editor.ending();
            let reopened = sitting.folder.open(name);
            let tiles = |level: &modex::level::Level| {
                Bitmap::from_fn(level.bounds().size().cast(), |at| {
                    Scene::new(level, Viewport::default()).modern_pixel(at.cast(), SMALL)
                })
            };
            assert_same(&tiles(reopened.level()), &tiles(sitting.level()), &format!("seed {seed}"));
            let [stored, shown] = [reopened.level(), sitting.level()]
                .map(|level| level.objects().collect::<Vec<_>>());
            assert_eq!(stored, shown, "seed {seed}");
            sitting.folder.saved_contents()
        };
        let last = saved_after("Ctrl+Y");
        let undone = saved_after("Ctrl+Z");
        let redone = saved_after("Ctrl+Y");
        assert!(first != last && redone == last, "seed {seed}");
        for file in &first {
            assert!(undone.contains(file), "seed {seed}: {}", file.0);
        }
    }
}

#[test]
fn a_fast_drag_is_one_step() {
    let mut sitting = Sitting::new(30, 20);
    sitting.play(TAKE_LAST_TILE).click(0, 0).drag("MouseLeft", (0, 2), (19, 2)).play("tap Ctrl+Z");
    assert_eq!(sitting.painted(), [(0, 0)]);
    assert_eq!(sitting.play("tap Ctrl+Y").painted().len(), 21);
}

#[test]
fn random_input_at_any_size_ends_the_same_whether_or_not_it_is_drawn() {
    for seed in 0..8 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let options = EditorOptions { bare: seed == 0, ..EditorOptions::default() };
        let name = ["pattern.lev", "new.tmx"][seed as usize % 2];
        let mut sittings =
            [(); 2].map(|()| Sitting::on(Folder::with_pattern(), name, options, SMALL));
        let mut input = Input::new(SMALL);
        for _ in 0..2500 {
            let key = *rng.choice(Key::ALL).unwrap();
            input.apply(match rng.u8(..20) {
                0 => {
                    Event::Resize(Size::new(rng.choice([1, 2, 37, 401]).unwrap(), rng.u32(1..260)))
                }
                1..5 => Event::Move(Point::new(rng.i32(-9..400), rng.i32(-9..260))),
                5 => Event::Text(rng.digit(10)),
                6..8 => Event::press(Key::MouseLeft),
                8..10 => Event::Release(Key::MouseLeft),
                // With Ctrl it could browse out of its own folder.
                10..14 if ![Key::Ctrl, Key::F10, Key::Y].contains(&key) => Event::press(key),
                _ => Event::Release(key),
            });
            for sitting in &mut sittings {
                sitting.window = input.window();
                _ = sitting.editor.tick(&input);
            }
            sittings[0].frame();
            input.end_tick();
        }
        let [drawn, undrawn] = sittings.each_mut().map(Sitting::frame);
        assert_same(&drawn, &undrawn, &format!("seed {seed}"));
    }
}
