//! The `scroll` strategy and the frames that it keeps, against a fresh `direct` frame.

use std::time::Duration;

use fastrand::Rng;
use modex::geom::{Cell, Grid, Point, Rect, Size, World};
use modex::level::{Depth, Level, Line, Parallax, Tile, Tileset};
use modex::modern::{FrameWork, Kept, ModernRenderer, ModernStrategy, Threads};
use modex::raster::{Art, Atlas, Bitmap, Blit, Color, Filter, Font, KeptFrame, Kernels, Layout};
use modex::scene::{Scene, Sprite, Viewport, Zoom};
use modex::screen::{Mode, ScreenOptions, ScreenRenderer, Strategy};
use modex::ui::Canvas;

use crate::support::*;

const ZOOMS: [f64; 9] = [0.2, 0.54, 1.0, 1.0, 1.37, 2.0, 3.3, 8.0, 40.0];
const SEEDS: u64 = 45;
const STEPS: u32 = 90;
/// Changes that leave nothing to keep come only in the first few steps of each round.
const ROUND_STEPS: u32 = 45;
const UPSET_STEPS: u32 = 6;

/// All that a frame depends on. Most steps change it a little, so that there is something to keep.
struct Story {
    rng: Rng,
    level: Level,
    /// The view before it is snapped.
    view: Viewport,
    is_snapped: bool,
    /// The camera's speed, in window pixels a step.
    speed: [f64; 2],
    window: Size,
    /// The room that the renderer leaves at each side of the window.
    margin: i32,
    sprites: Vec<Sprite>,
    hidden: Vec<Rect<World>>,
    time: Duration,
    backdrop: Color,
}

impl Story {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let size = Size::new(rng.u32(10..90), rng.u32(10..60));
        let level = match seed % 5 {
            0 => random_level(&mut rng, size),
            1 => random_rich_level(&mut rng, size),
            2 => random_plain_level(&mut rng, size),
            _ => parallax_level(&mut rng, size),
        };
        let zoom = Zoom::saturating(ZOOMS[seed as usize % ZOOMS.len()]);
        Self {
            sprites: random_sprites(&mut rng, 5),
            window: Size::new(rng.u32(300..420), rng.u32(200..260)),
            rng,
            level,
            view: Viewport::default().with_zoom(zoom),
            is_snapped: true,
            speed: [3.3, 1.2],
            margin: 0,
            hidden: Vec::new(),
            time: Duration::ZERO,
            backdrop: Color::rgb(20, 40, 200),
        }
    }

    fn step(&mut self, step: u32) {
        let zoom = self.view.zoom().factor();
        self.view = self.view.moved_by(self.speed[0] / zoom, self.speed[1] / zoom);
        self.is_snapped = true;
        if step > 0 && step % ROUND_STEPS < UPSET_STEPS {
            self.upset();
        }
        if self.rng.u8(..4) == 0 {
            self.time += Duration::from_millis(self.rng.u64(..40));
        }
        for sprite in &mut self.sprites {
            if self.rng.u8(..3) == 0 {
                sprite.position += Point::new(self.rng.i32(-3..=3), self.rng.i32(-3..=3));
            }
        }
        match self.rng.u8(..10) {
            0 | 1 => self.change_speed(),
            2 | 3 => self.change_sprites(),
            4 | 5 => self.change_level(),
            _ => {}
        }
    }

    fn upset(&mut self) {
        let anywhere = self.somewhere_in(self.level.bounds().inset(-40));
        let row = Line::Row(self.somewhere_in_view().cell(self.level.tile_size()).y);
        let layer = self.rng.usize(..self.level.layers().len());
        match self.rng.u8(..16) {
            0 => self.view = Viewport::at(anywhere).with_zoom(self.view.zoom()),
            1 => self.view = self.view.with_zoom(Zoom::saturating(self.rng.choice(ZOOMS).unwrap())),
            2 => {
                self.view = self.view.with_zoom(Zoom::saturating(0.2 * 40f64.powf(self.rng.f64())))
            }
            3 => self.window = Size::new(self.rng.u32(1..500), self.rng.u32(1..300)),
            4 => self.margin = self.rng.i32(0..20),
            5 => self.is_snapped = false,
            6 => _ = self.level.splice(row, 0, 1),
            7 => self.level.style_mut(layer).unwrap().visible ^= true,
            8 => self.level.style_mut(layer).unwrap().offset.x += 3,
            9 => {
                self.level.style_mut(layer).unwrap().parallax = Parallax { across: 0.3, down: 1.0 }
            }
            10 => self.backdrop = Color::rgb(self.rng.u8(..), 0, 0),
            11 => self.level.tileset_mut().set_animation(Tile::new(3), &[]),
            _ => {}
        }
    }

    fn change_speed(&mut self) {
        let fastest = self.rng.choice([0.0, 0.0, 1.0, 4.0, 9.0, 25.0]).unwrap();
        self.speed = [(); 2].map(|()| fastest * (2.0 * self.rng.f64() - 1.0));
    }

    fn change_sprites(&mut self) {
        let at = self.somewhere_in_view();
        let mut new = random_sprites(&mut self.rng, 1).remove(0);
        new.position = at;
        if self.rng.u8(..3) == 0 {
            new = Sprite::smooth(
                new.art,
                f64::from(at.x) + self.rng.f64(),
                f64::from(at.y) + self.rng.f64(),
            );
        }
        let place = self.rng.usize(..self.sprites.len());
        match self.rng.u8(..8) {
            0 | 1 => self.sprites.insert(place, new),
            2 if self.sprites.len() > 1 => _ = self.sprites.remove(place),
            3 => self.sprites.swap(0, place),
            4 => self.sprites[place].mirrored ^= true,
            5 => self.sprites[place].tint = Color::rgba(255, self.rng.u8(..), 90, self.rng.u8(..)),
            6 => self.sprites[place].art = new.art,
            _ => self.sprites[place] = new,
        }
    }

    fn change_level(&mut self) {
        let at = self.somewhere_in_view();
        let cell = at.cell(self.level.tile_size());
        let layer = self.rng.usize(..self.level.layers().len());
        match self.rng.u8(..6) {
            0 => self.hidden.push(Rect::at(at, Size::new(self.rng.u32(..30), 9))),
            1 if !self.hidden.is_empty() => _ = self.hidden.remove(0),
            _ => _ = self.level.set(layer, cell, Tile::new(self.rng.u32(..30))),
        }
    }

    fn somewhere_in_view(&mut self) -> Point<World> {
        self.somewhere_in(self.view.visible(self.window.cast()).inset(-10))
    }

    fn somewhere_in(&mut self, area: Rect<World>) -> Point<World> {
        Point::new(self.rng.i32(area.left..area.right), self.rng.i32(area.top..area.bottom))
    }

    /// What an interface draws over the level in this step, if anything.
    fn overlay(&mut self) -> Rect {
        if self.rng.bool() {
            return Rect::default();
        }
        Rect::new(
            self.rng.i32(-20..400),
            self.rng.i32(-20..240),
            self.rng.u32(..60),
            self.rng.u32(..30),
        )
    }

    fn scene(&self) -> Scene<'_> {
        let viewport = if self.is_snapped { self.view.snapped() } else { self.view };
        let mut scene = Scene::new(&self.level, viewport).with_sprites(&self.sprites);
        scene.hidden = &self.hidden;
        scene.time = self.time;
        scene.backdrop = self.backdrop;
        scene
    }
}

/// Three planes of tiles that are mostly flat or clear, as drawn art is and noise is not.
fn parallax_level(rng: &mut Rng, size: Size<Grid>) -> Level {
    let cell = Size::new(24, 24);
    let mut sheet = noise(rng, Size::new(30 * cell.width, cell.height), &[0, 128, 255]);
    for number in 0..27 {
        let color = Color::rgba(rng.u8(..), rng.u8(..), 9, rng.choice([128, 255, 255]).unwrap());
        sheet.fill_rect(Cell::new(number, 0).area(cell), color);
    }
    let mut tileset = Tileset::new();
    tileset.add_atlas("", 0, Atlas::new(sheet, Layout::packed(cell)), Point::ZERO).unwrap();
    let mut level = Level::new(size, cell.cast(), tileset).unwrap();
    for (depth, speed) in [(Depth::Behind, 0.3), (Depth::Behind, 1.0), (Depth::Front, 1.4)] {
        // Numbers past the last tile leave their cells empty.
        let layer = level.add_tiles("", depth, |_| Tile::new(rng.u32(..70))).unwrap();
        level.style_mut(layer).unwrap().parallax = Parallax { across: speed, down: speed };
    }
    level
}

/// A window that is given only a frame's changes, as the `pixels` presenter is.
#[derive(Default)]
struct Display {
    shown: Picture,
}

impl Display {
    /// Returns how many pixels it was given.
    fn show(&mut self, frame: &mut KeptFrame) -> usize {
        let pixels = frame.view().to_bitmap();
        let changes = frame.take_changes();
        let mut shown = Bitmap::new(pixels.size());
        shown.blit(self.shown.view(), Point::ZERO - changes.moved, Blit::OPAQUE);
        for &area in changes.areas {
            shown.blit(pixels.crop(area), area.origin(), Blit::OPAQUE);
        }
        self.shown = shown;
        changes.areas.iter().map(|area| area.size().area()).sum()
    }
}

/// One kernel level's `scroll` renderers: one on a kept frame, and one on plain bitmaps.
struct Scrollers {
    on_kept: ModernRenderer,
    on_plain: ModernRenderer,
    frame: KeptFrame,
    display: Display,
}

fn scroller(kernels: Kernels, filter: Filter) -> ModernRenderer {
    ModernRenderer::new(ModernStrategy::Scroll, kernels)
        .with_filter(filter)
        .with_threads(Threads::ONE)
}

fn direct_frame(scene: &Scene<'_>, filter: Filter, size: Size) -> Picture {
    let mut frame = Bitmap::new(size);
    let mut renderer =
        ModernRenderer::new(ModernStrategy::Direct, Kernels::SCALAR).with_filter(filter);
    renderer.draw(scene, frame.view_mut());
    frame
}

fn draw_kept(renderer: &mut ModernRenderer, scene: &Scene<'_>, frame: &mut KeptFrame) -> FrameWork {
    let area = frame.size().bounds();
    renderer.draw_on(scene, frame.into(), area)
}

#[test]
fn scroll_equals_a_fresh_direct_frame_after_every_step() {
    let mut works = Vec::new();
    for seed in 0..SEEDS {
        works.extend(follow_story(seed));
    }
    let share = |is_wanted: fn(&FrameWork) -> bool| {
        100 * works.iter().filter(|work| is_wanted(work)).count() / works.len()
    };
    // A story that left nothing to keep would prove nothing.
    let shares = [
        share(|work| work.kept == Kept::Nothing),
        share(|work| work.kept == Kept::Planes),
        share(|work| matches!(work.kept, Kept::Frame { moved } if moved == Point::ZERO)),
        share(|work| matches!(work.kept, Kept::Frame { moved } if moved != Point::ZERO)),
    ];
    assert!(shares.iter().all(|&percent| percent >= 5), "{shares:?}");
}

/// Checks every step of a story on each kernel level, and returns the work of each kept frame.
fn follow_story(seed: u64) -> Vec<FrameWork> {
    let mut story = Story::new(seed);
    let filter = if seed.is_multiple_of(2) { Filter::Sharp } else { Filter::Nearest };
    let start = |kernels| Scrollers {
        on_kept: scroller(kernels, filter),
        on_plain: scroller(kernels, filter),
        frame: KeptFrame::default(),
        display: Display::default(),
    };
    let mut levels: Vec<_> =
        Kernels::available().map(|kernels| (kernels, start(kernels))).collect();
    let mut works = Vec::new();
    for step in 0..STEPS {
        story.step(step);
        let overlay = story.overlay();
        let is_presented = story.rng.u8(..8) > 0;
        let scene = story.scene();
        let whole = story.window.bounds();
        let area = Some(whole.inset(story.margin)).filter(|area| !area.is_empty()).unwrap_or(whole);
        let level = direct_frame(&scene, filter, area.size());
        let mut expected = Bitmap::new(story.window);
        expected.blit(level.view(), area.origin(), Blit::OPAQUE);
        expected.fill_rect(overlay, Color::WHITE);

        for (kernels, Scrollers { on_kept, on_plain, frame, display }) in &mut levels {
            let what = format!("seed {seed}, step {step}, {kernels}");
            let mut plain = Bitmap::new(area.size());
            on_plain.draw(&scene, plain.view_mut());
            assert_same(&plain, &level, &format!("{what}, plain"));

            frame.resize(story.window);
            works.push(on_kept.draw_on(&scene, frame.into(), area));
            for side in whole.around(area) {
                frame.area_mut(side).fill(Color::TRANSPARENT);
            }
            frame.area_mut(overlay).fill(Color::WHITE);
            assert_same(&frame.view().to_bitmap(), &expected, &format!("{what}, kept"));
            if is_presented {
                display.show(frame);
                assert_same(&display.shown, &expected, &format!("{what}, presented"));
            }
        }
    }
    works
}

/// A level of 1994 that has one plane, or two if its front has parallax.
fn level_of(side: u32, has_parallax: bool) -> Level {
    let mut level = random_level(&mut Rng::with_seed(1), Size::new(side, side));
    if has_parallax {
        level.style_mut(1).unwrap().parallax = Parallax { across: 1.5, down: 1.25 };
    }
    level
}

fn view_at(x: i32, y: i32, zoom: f64) -> Viewport {
    Viewport::at(Point::new(x, y)).with_zoom(Zoom::saturating(zoom)).snapped()
}

#[test]
fn a_long_scroll_outlasts_the_spare_memory_in_each_direction_on_several_threads() {
    for has_parallax in [false, true] {
        let level = level_of(200, has_parallax);
        let mut renderer =
            scroller(Kernels::default(), Filter::Sharp).with_threads(Threads::new(2));
        let mut frame = KeptFrame::new(Size::new(1111, 600));
        for step in 0..130 {
            let down = 19 * (65 - i32::abs(step - 65));
            let scene = Scene::new(&level, view_at(7 * step, down, 1.37));
            let work = draw_kept(&mut renderer, &scene, &mut frame);
            assert!(step < 3 || work.kept != Kept::Nothing, "step {step}");
            if step % 8 == 1 {
                let expected = direct_frame(&scene, Filter::Sharp, frame.size());
                assert_same(&frame.view().to_bitmap(), &expected, &format!("step {step}"));
            }
        }
    }
}

#[test]
fn only_what_changed_is_drawn_and_a_jump_or_a_zoom_draws_everything() {
    let mut level = level_of(100, false);
    let mut renderer = scroller(Kernels::default(), Filter::Nearest);
    let mut frame = KeptFrame::new(Size::new(640, 400));
    let art = Art::new(noise(&mut Rng::with_seed(1), Size::new(10, 10), &[255]));
    let mut drawn = |level: &Level, view: Viewport, sprite_x: i32| {
        let sprites = [Sprite::new(art.clone(), Point::new(sprite_x, 100))];
        draw_kept(&mut renderer, &Scene::new(level, view).with_sprites(&sprites), &mut frame)
            .pixels_drawn
    };
    let whole = 640 * 400;
    assert_eq!(drawn(&level, view_at(0, 0, 2.0), 100), whole);
    assert_eq!(drawn(&level, view_at(0, 0, 2.0), 100), 0);
    assert_eq!(drawn(&level, view_at(5, 0, 2.0), 100), 10 * 400);
    assert_eq!(drawn(&level, view_at(5, 0, 2.0), 103), 26 * 20);
    level.set(0, Cell::new(3, 3), Tile::EMPTY);
    assert_eq!(drawn(&level, view_at(5, 0, 2.0), 103), 32 * 32);
    level.set(0, Cell::new(90, 90), Tile::EMPTY);
    assert_eq!(drawn(&level, view_at(5, 0, 2.0), 103), 0);
    assert_eq!(drawn(&level, view_at(300, 150, 2.0), 103), whole);
    assert_eq!(drawn(&level, view_at(300, 150, 2.1), 103), whole);
}

#[test]
fn planes_are_filled_one_in_a_frame_and_not_again_and_again_in_vain() {
    let level = level_of(200, true);
    let mut renderer = scroller(Kernels::default(), Filter::Nearest);
    let mut frame = KeptFrame::new(Size::new(320, 200));
    let whole = frame.size().area();
    let mut fillings = 0;
    // The view jumps in every sixth frame, and in the end stays calm.
    for step in 0..200 {
        let jumps = step.min(120) / 6;
        let scene = Scene::new(&level, view_at(step + 900 * (jumps % 2), 0, 2.0));
        let work = draw_kept(&mut renderer, &scene, &mut frame);
        assert!(work.plane_pixels_drawn < whole + whole / 10, "step {step}");
        assert!(step < 140 || work.kept == Kept::Planes, "step {step}");
        fillings += work.plane_pixels_drawn / whole;
    }
    assert_eq!(fillings, 2 * 2);
}

#[test]
fn its_memory_depends_on_the_window_and_the_planes_and_not_on_the_level() {
    let memory = |side: u32, has_parallax: bool, window: Size| {
        let level = level_of(side, has_parallax);
        let mut renderer = scroller(Kernels::default(), Filter::Sharp);
        let mut frame = KeptFrame::new(window);
        for step in 0..5 {
            draw_kept(&mut renderer, &Scene::new(&level, view_at(step, step, 1.37)), &mut frame);
        }
        renderer.memory_held() + frame.memory_held()
    };
    let window = Size::new(640, 400);
    for has_parallax in [false, true] {
        assert_eq!(memory(40, has_parallax, window), memory(1500, has_parallax, window));
    }
    assert!(memory(40, true, window) > memory(40, false, window) + 2 * 4 * window.area());
    assert!(memory(40, false, Size::new(320, 200)) < memory(40, false, window));
}

#[test]
fn two_renderers_may_share_a_frame_and_one_may_serve_two_frames() {
    let level = level_of(100, false);
    let mut renderers = [(); 2].map(|()| scroller(Kernels::default(), Filter::Sharp));
    let mut frames = [(); 2].map(|()| KeptFrame::new(Size::new(300, 200)));
    let mut rng = Rng::with_seed(3);
    for step in 0..60 {
        let scene = Scene::new(&level, view_at(2 * step, step, 1.37));
        let frame = &mut frames[rng.usize(..2)];
        draw_kept(&mut renderers[rng.usize(..2)], &scene, frame);
        let expected = direct_frame(&scene, Filter::Sharp, frame.size());
        assert_same(&frame.view().to_bitmap(), &expected, &format!("step {step}"));
    }
}

#[test]
fn a_screens_interface_leaves_no_trace_and_an_unchanged_frame_has_no_changes() {
    let level = level_of(100, false);
    let art = Art::new(noise(&mut Rng::with_seed(1), Size::new(9, 14), &[0, 90, 255]));
    let mut screens = [ModernStrategy::Direct, ModernStrategy::Scroll].map(|strategy| {
        let options = ScreenOptions::default().with_mode(Mode::Modern);
        ScreenRenderer::new(&options.with_strategy(Strategy::Modern(strategy)))
            .with_status_bar(12)
            .with_border(5)
    });
    let mut frames = [(); 2].map(|()| KeptFrame::new(Size::new(1000, 640)));
    let mut display = Display::default();
    let mut pixels_shown = Vec::new();
    // The view moves, then only the text does, and then nothing.
    for step in 0..30 {
        let scene = Scene::new(&level, view_at(3 * step.min(9), step.min(9), 3.3));
        let at = Point::new(7 * step.min(19) - 9, 30);
        for (screen, frame) in screens.iter_mut().zip(&mut frames) {
            let mut drawing = screen.draw_on(&scene, frame.into());
            drawing.draw_border(Color::WHITE);
            drawing.canvas().print("Typing, jumpy", at, Font::WIDE, Color::rgba(9, 200, 9, 128));
            drawing.level_canvas().blit(&art, at + Point::new(0, 40), Blit::BLENDED);
            let mut bar = drawing.status_bar();
            bar.fill_rect(bar.size().bounds(), Color::BLACK);
            bar.fill_rect(Rect::new(at.x, 2, 9, 5), Color::WHITE);
        }
        pixels_shown.push(display.show(&mut frames[1]));
        assert_same(&display.shown, &frames[0].view().to_bitmap(), &format!("step {step}"));
    }
    let part = frames[1].size().area() / 2;
    assert!(
        pixels_shown[2..20].iter().all(|&pixels| 0 < pixels && pixels < part),
        "{pixels_shown:?}"
    );
    assert_eq!(pixels_shown[20..], [0; 10]);
}

#[test]
fn a_snapped_view_is_within_half_a_window_pixel_and_any_other_stays_exact() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let zoom = 0.2 * 200f64.powf(rng.f64());
        let (x, y) = (9000.0 * rng.f64() - 500.0, 9000.0 * rng.f64() - 500.0);
        let exact = Viewport::default().with_zoom(Zoom::saturating(zoom)).moved_by(x, y);
        assert_eq!(exact.exact_origin(), (x, y));
        assert!(!exact.is_snapped());

        let snapped = exact.snapped();
        assert!(snapped.is_snapped());
        assert_eq!(snapped.snapped(), snapped);
        let (left, top) = snapped.exact_origin();
        for (snapped, exact) in [(left * zoom, x * zoom), (top * zoom, y * zoom)] {
            assert!((snapped - snapped.round()).abs() < 1e-6 && (snapped - exact).abs() <= 0.5);
        }
    }
}
