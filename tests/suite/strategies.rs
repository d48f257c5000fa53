//! Every strategy, at every kernel level, against the picture's definition.

use std::time::Duration;

use fastrand::Rng;
use modex::classic::{ClassicRenderer, ClassicScreen, ClassicStrategy};
use modex::geom::{Cell, Point, Rect, Size, World};
use modex::level::{Level, Line, Tile};
use modex::modern::{ModernRenderer, ModernStrategy, Threads};
use modex::raster::{Bitmap, Color, Filter, Font, Kernels};
use modex::scene::{Scene, Sprite, Viewport, Zoom};
use modex::vga::{Step, Vga};

use crate::support::*;

/// A level, a camera and sprites, which change at random.
struct Walk {
    rng: Rng,
    level: Level,
    camera: Point<World>,
    sprites: Vec<Sprite>,
    hidden: [Rect<World>; 1],
    time: Duration,
}

impl Walk {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let size = Size::new(rng.u32(1..45), rng.u32(1..30));
        let level = [random_level, random_rich_level, random_plain_level][seed as usize % 3](
            &mut rng, size,
        );
        Self {
            sprites: random_sprites(&mut rng, 6),
            rng,
            level,
            camera: Point::ZERO,
            hidden: [Rect::default()],
            time: Duration::ZERO,
        }
    }

    fn step(&mut self) {
        let Self { rng, level, camera, sprites, hidden, time } = self;
        hidden[0] = Rect::new(rng.i32(-9..300), rng.i32(-9..200), rng.u32(..40), 21) + *camera;
        *time += Duration::from_millis(rng.u64(..60));
        let reach = rng.choice([0, 3, 16, 16, 40, 300]).unwrap();
        let moved = *camera + Point::new(rng.i32(-reach..=reach), rng.i32(-reach..=reach));
        *camera = moved.clamp(Point::new(-30, -30), level.bounds().size().corner());
        for sprite in sprites.iter_mut() {
            sprite.position += Point::new(rng.i32(-9..=9), rng.i32(-9..=9));
        }
        let cell = camera.cell(level.tile_size()) + Cell::new(rng.i32(-2..24), rng.i32(-2..16));
        let line = if rng.bool() { Line::Row(cell.y) } else { Line::Column(cell.x) };
        match rng.u8(..20) {
            0 => _ = level.splice(line, 0, 1),
            1 => _ = level.splice(line, 1, 0),
            2 => _ = level.style_mut(rng.usize(1..5)).map(|style| style.visible ^= true),
            3 => sprites.clear(),
            4 | 5 => {
                *sprites = random_sprites(rng, 6);
                for sprite in sprites.iter_mut() {
                    sprite.position += *camera;
                }
            }
            6..14 => {
                let layer = rng.usize(..level.layers().len());
                let other = Cell::new(
                    rng.i32(0..level.size().corner().x),
                    rng.i32(0..level.size().corner().y),
                );
                // A tile of the same layer keeps a 1994 level one; any other may not.
                let own = level.layers()[layer]
                    .tiles()
                    .map(|grid| grid.get(other))
                    .filter(|_| rng.u8(..12) > 0);
                level.set(layer, cell, own.unwrap_or(Tile::new(rng.u32(..300))));
            }
            _ => {}
        }
    }

    fn scene(&self, viewport: Viewport) -> Scene<'_> {
        let mut scene = Scene::new(&self.level, viewport).with_sprites(&self.sprites);
        scene.hidden = &self.hidden;
        scene.shroud = Color::rgb(90, 0, 9);
        scene.time = self.time;
        scene.backdrop = Color::rgb(20, 40, 200);
        scene
    }
}

fn each_with_kernels<S: Copy>(strategies: &[S]) -> impl Iterator<Item = (S, Kernels)> {
    strategies
        .iter()
        .flat_map(|&strategy| Kernels::available().map(move |kernels| (strategy, kernels)))
}

#[test]
fn classic_strategies_equal_a_naive_redraw() {
    for seed in 0..10 {
        let mut walk = Walk::new(seed);
        let mut renderers: Vec<_> = each_with_kernels(ClassicStrategy::ALL)
            .map(|(strategy, kernels)| {
                (format!("{strategy:?} {kernels}"), ClassicRenderer::new(strategy, kernels))
            })
            .collect();
        for frame in 0..30 {
            walk.step();
            let litter = Rect::new(walk.rng.i32(-20..320), walk.rng.i32(-20..200), 40, 30);
            let draws_over = walk.rng.bool();
            let visits_tile_page = walk.rng.u8(..10) == 0;
            let scene = walk.scene(Viewport::at(walk.camera));
            let mut expected = None;
            for (name, renderer) in &mut renderers {
                renderer.compose(&scene);
                let actual = renderer.scan_out().to_bitmap();
                // The definition is slow, so it gives every eighth row, and the first renderer the rest.
                let expected = expected.get_or_insert_with(|| {
                    let defined = |at: Point| {
                        scene.classic_pixel(walk.camera + at.cast(), renderer.vga().palette())
                    };
                    Bitmap::from_fn(actual.size(), |at| {
                        if at.y % 8 == frame % 8 { defined(at) } else { actual.get(at).unwrap() }
                    })
                });
                assert_same(&actual, expected, &format!("seed {seed}, frame {frame}, {name}"));
                // None of this may be left in the next frame.
                if visits_tile_page {
                    renderer.show_tile_page(&scene);
                }
                let mut overlay = renderer.overlay();
                if draws_over {
                    overlay.fill_indexed(litter.inset(4), 9);
                    overlay.print_indexed("litter", litter.origin(), Font::WIDE, 7);
                }
                overlay.xor_box(litter, 255);
            }
        }
    }
}

#[test]
fn modern_strategies_equal_a_naive_redraw() {
    for seed in 0..10 {
        let mut walk = Walk::new(seed);
        let mut renderers: Vec<_> = each_with_kernels(ModernStrategy::ALL)
            .map(|(strategy, kernels)| {
                (
                    format!("{strategy:?} {kernels}"),
                    ModernRenderer::new(strategy, kernels).with_filter(Filter::Nearest),
                )
            })
            .collect();
        for frame in 0..40 {
            walk.step();
            let rng = &mut walk.rng;
            let any_zoom = 0.2 * 200f64.powf(rng.f64());
            let zoom = Zoom::saturating(
                rng.choice([0.2, 1.0, 3.0, 40.0, any_zoom, any_zoom, any_zoom]).unwrap(),
            );
            let viewport = Viewport::at(walk.camera).with_zoom(zoom).moved_by(rng.f64(), rng.f64());
            let size = Size::new(rng.u32(0..260), rng.u32(0..160));
            let scene = walk.scene(viewport);
            let expected = modern_reference(&scene, size);
            for (name, renderer) in &mut renderers {
                let mut actual = Bitmap::new(size);
                renderer.draw(&scene, actual.view_mut());
                assert_same(&actual, &expected, &format!("seed {seed}, frame {frame}, {name}"));
            }
        }
    }
}

#[test]
fn sharp_frames_are_the_same_from_every_strategy_and_smooth_sprites_follow_the_definition() {
    for seed in 0..12 {
        let mut walk = Walk::new(seed);
        let mut renderers: Vec<_> = each_with_kernels(ModernStrategy::ALL)
            .map(|(strategy, kernels)| ModernRenderer::new(strategy, kernels))
            .collect();
        for frame in 0..20 {
            walk.step();
            let rng = &mut walk.rng;
            for sprite in walk.sprites.iter_mut().skip(2) {
                let near = |place: i32, by: f64| f64::from(place) + by * 60.0 - 20.0;
                *sprite = Sprite::smooth(
                    sprite.art.clone(),
                    near(walk.camera.x, rng.f64()),
                    near(walk.camera.y, rng.f64()),
                );
                sprite.mirrored = rng.bool();
            }
            let viewport = Viewport::at(walk.camera)
                .with_zoom(Zoom::saturating(0.2 * 40f64.powf(rng.f64())))
                .moved_by(rng.f64(), rng.f64());
            let size = Size::new(rng.u32(0..200), rng.u32(0..120));
            let what = format!("seed {seed}, frame {frame}");
            let scene = walk.scene(viewport);
            let draw = |renderer: &mut ModernRenderer| {
                let mut picture = Bitmap::new(size);
                renderer.draw(&scene, picture.view_mut());
                picture
            };
            let first = draw(&mut renderers[0]);
            renderers[1..]
                .iter_mut()
                .for_each(|renderer| assert_same(&draw(renderer), &first, &what));
            assert_close(
                &draw(&mut ModernRenderer::default().with_filter(Filter::Nearest)),
                &modern_reference(&scene, size),
                3,
                &what,
            );
        }
    }
}

#[test]
fn a_view_or_sprite_at_the_end_of_the_number_line_draws_without_panic() {
    let mut walk = Walk::new(1);
    let mut classic = ClassicRenderer::default();
    let mut modern = ModernRenderer::default().with_filter(Filter::Nearest);
    for (x, y) in
        [(i32::MAX, i32::MIN), (i32::MIN, i32::MAX), (0, 0), (i32::MAX, 0), (i32::MAX - 40, 5)]
    {
        walk.sprites[0].position = Point::new(y, x);
        let scene = walk.scene(Viewport::at(Point::new(x, y)));
        classic.compose(&scene);
        let expected = classic_reference(&scene, Some(classic.vga().palette()));
        assert_same(&classic.scan_out().to_bitmap(), &expected, "classic");
        let mut frame = Bitmap::new(Size::new(50, 50));
        modern.draw(&scene, frame.view_mut());
        assert_same(&frame, &modern_reference(&scene, frame.size()), "modern");
    }
}

#[test]
fn changing_the_classic_strategy_under_a_status_bar_changes_no_pixel() {
    for (seed, status_rows) in [0, 24, 39, 40].into_iter().enumerate() {
        // Levels with a palette of their own, since any other is chosen afresh.
        let mut walk = Walk::new(3 * seed as u64);
        let [mut steady, mut changing] =
            [ClassicStrategy::Redraw, ClassicStrategy::Drift].map(|strategy| {
                ClassicRenderer::new(strategy, Kernels::default()).with_status_bar(status_rows)
            });
        for frame in 0..150 {
            walk.step();
            if frame % 20 == 19 {
                changing.set_strategy(*walk.rng.choice(ClassicStrategy::ALL).unwrap());
            }
            let [expected, actual] = [&mut steady, &mut changing].map(|renderer| {
                renderer.compose(&walk.scene(Viewport::at(walk.camera)));
                if frame == 0 {
                    renderer.status_bar().print_indexed("stays", Point::ZERO, Font::WIDE, 9);
                }
                renderer.overlay().print_indexed("goes", Point::new(300, frame), Font::WIDE, 7);
                renderer.scan_out().to_bitmap()
            });
            assert_same(&actual, &expected, &format!("seed {seed}, frame {frame}"));
        }
    }
}

#[test]
fn threads_and_streaming_change_no_pixel() {
    for (seed, size) in
        [(1, Size::new(1301, 703)), (2, Size::new(1301, 703)), (5, Size::new(3841, 1700))]
    {
        let mut walk = Walk::new(seed);
        for (zoom, filter) in [
            (0.7, Filter::Sharp),
            (1.0, Filter::Nearest),
            (3.3, Filter::Sharp),
            (9.0, Filter::Nearest),
        ] {
            walk.step();
            let scene =
                walk.scene(Viewport::at(Point::new(-7, -3)).with_zoom(Zoom::saturating(zoom)));
            let [one, three] = [1, 3].map(|count| {
                let mut renderer =
                    ModernRenderer::default().with_filter(filter).with_threads(Threads::new(count));
                let mut frame = Bitmap::new(size);
                assert_eq!(renderer.draw(&scene, frame.view_mut()).threads, count);
                frame
            });
            assert_same(&three, &one, &format!("seed {seed}, zoom {zoom}"));
            for at in size.bounds().points().step_by(997).filter(|_| filter == Filter::Nearest) {
                assert_eq!(
                    one.get(at),
                    Some(scene.modern_pixel(at.cast(), size.cast())),
                    "seed {seed}, {at:?}"
                );
            }
        }
    }
}

#[test]
fn a_frames_trace_replays_from_the_memory_before_to_the_memory_after() {
    let screens =
        [(ClassicScreen::Standard, 24), (ClassicScreen::Tall, 0), (ClassicScreen::Standard, 0)];
    for (seed, (screen, status_rows)) in (0..9).zip(screens.into_iter().flat_map(|own| [own; 3])) {
        for &strategy in ClassicStrategy::ALL {
            let mut walk = Walk::new(seed);
            let mut renderer = ClassicRenderer::new(strategy, Kernels::default())
                .with_screen(screen)
                .with_status_bar(status_rows);
            for frame in 0..25 {
                walk.step();
                let mut card = renderer.vga().clone();
                renderer.start_trace();
                renderer.compose(&walk.scene(Viewport::at(walk.camera)));
                renderer.overlay().print_indexed("text", Point::new(300, frame), Font::WIDE, 7);
                renderer.overlay().xor_box(Rect::new(frame - 9, 5, 16, 16), 255);
                renderer.status_bar().fill_indexed(Rect::new(frame, 0, 9, 9), 3);
                for step in renderer.finish_trace().unwrap().steps() {
                    let before = (frame % 12 == 11).then(|| card.memory().to_bitmap());
                    card.replay(step);
                    before
                        .into_iter()
                        .for_each(|before| assert_keeps_to_its_target(step, &before, &card));
                }
                let state = |card: &Vga| {
                    (card.start_address(), card.split_line(), card.counts(), card.palette().clone())
                };
                assert!(
                    card.memory() == renderer.vga().memory(),
                    "{strategy:?}, seed {seed}, frame {frame}"
                );
                assert_eq!(state(&card), state(renderer.vga()));
            }
        }
    }
}

fn assert_keeps_to_its_target(step: &Step, before: &Bitmap<u8>, after: &Vga) {
    let target = step.target().unwrap_or_default().cast();
    let after = after.memory();
    for y in (0..744).filter(|&y| before.row(y) != after.row(y)) {
        for at in Rect::new(0, y, 352, 1).points().filter(|&at| before.get(at) != after.get(at)) {
            assert!(
                target.contains(at) || target.contains(at + Point::new(352, -1)),
                "{step} wrote {at:?}"
            );
        }
    }
}

#[test]
fn a_tall_screen_shows_the_level_under_any_status_bar() {
    for (seed, status_rows) in [0, 8, 9, 16, 24, 40].into_iter().enumerate() {
        for &strategy in ClassicStrategy::ALL {
            let mut walk = Walk::new(seed as u64);
            let mut renderer = ClassicRenderer::new(strategy, Kernels::default())
                .with_status_bar(status_rows)
                .with_screen(ClassicScreen::Tall);
            for frame in 0..24 {
                walk.step();
                renderer.show_status_rows(if frame < 16 { status_rows } else { 0 });
                let scene = walk.scene(Viewport::at(walk.camera));
                renderer.compose(&scene);
                if frame % 4 == 3 {
                    let view = renderer.view().cast();
                    let palette = renderer.vga().palette().clone();
                    assert!(
                        view.height >= 240 - status_rows.max(16)
                            && renderer.paging().tile_page.bottom <= 744
                    );
                    let expected = Bitmap::from_fn(view, |at| {
                        scene.classic_pixel(walk.camera + at.cast(), &palette)
                    });
                    let actual = renderer.scan_out().crop(view.bounds()).to_bitmap();
                    assert_same(
                        &actual,
                        &expected,
                        &format!("{strategy:?}, {status_rows} rows, frame {frame}"),
                    );
                }
            }
        }
    }
}

#[test]
fn classic_mode_takes_a_far_jump_and_a_hidden_area_that_starts_far_off() {
    let level = modex::files::bundled_level();
    let hidden = [Rect::from_edges(i32::MIN, 0, 100, 500)];
    for &strategy in ClassicStrategy::ALL {
        let mut renderer = ClassicRenderer::new(strategy, Kernels::default());
        for (x, y) in [(0, 0), (0, 10_000_000), (0, 10_000_048), (208, 0)] {
            let mut scene = Scene::new(&level, Viewport::at(Point::new(x, y)));
            scene.hidden = &hidden;
            renderer.compose(&scene);
        }
        let mut shown = Bitmap::new(Size::new(320, 200));
        renderer.vga().scan_out(shown.view_mut());
        assert!(shown.get(Point::new(5, 5)) != Some(Color::BLACK), "{strategy:?}");
    }
}
