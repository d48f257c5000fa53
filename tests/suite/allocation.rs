//! Once it is running, a frame allocates nothing.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use crate::editor::{Editor, EditorOptions};
use crate::game::{Game, Profile, Start};
use modex::classic::ClassicRenderer;
use modex::files::{EditableLevel, LevelFile};
use modex::geom::{Point, Rect, Size};
use modex::input::{Event, Input, Key};
use modex::level::Tile;
use modex::modern::{ModernRenderer, ModernStrategy};
use modex::platform::App;
use modex::raster::{Bitmap, Blit, Color, KeptFrame, Kernels, Transform};
use modex::scene::{Animation, Clip, Scene, Viewport, Zoom};
use modex::screen::{Mode, ScreenOptions, ScreenRenderer, Strategy};
use modex::ui::{CanvasExt, Notice, Panel, TextBox};

use crate::support::*;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are the same for both allocators.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: `pointer` came from the system's allocator.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// The allocations in the first frame, and in the two hundred after it.
fn allocations(mut frame: impl FnMut(i32)) -> (usize, usize) {
    ALLOCATIONS.set(0);
    frame(0);
    let first = ALLOCATIONS.replace(0);
    (1..=200).for_each(frame);
    (first, ALLOCATIONS.get())
}

#[test]
fn scrolling_with_sprites_allocates_nothing() {
    let mut rng = fastrand::Rng::with_seed(1);
    let levels = [random_level, random_rich_level].map(|make| make(&mut rng, Size::new(60, 40)));
    let sprites = random_sprites(&mut rng, 20);
    let mut output = Bitmap::new(Size::new(333, 211));
    for (strategy, level) in
        Strategy::all().flat_map(|strategy| levels.iter().map(move |level| (strategy, level)))
    {
        let mut classic = ClassicRenderer::new(strategy.classic_or_default(), Kernels::default());
        let mut modern = ModernRenderer::new(strategy.modern_or_default(), Kernels::default());
        let (first, later) = allocations(|frame| {
            let viewport =
                Viewport::at(Point::new(3 * frame - 50, frame)).with_zoom(Zoom::saturating(1.37));
            let scene = Scene::new(level, viewport).with_sprites(&sprites);
            classic.compose(&scene);
            classic.scan_out();
            modern.draw(&scene, output.view_mut());
        });
        assert!(first > 0, "the counter works");
        assert_eq!(later, 0, "{strategy:?}");
    }
}

#[test]
fn keeping_a_frame_or_its_planes_allocates_nothing() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut sprites = random_sprites(&mut rng, 5);
    for make_level in [random_level, random_rich_level] {
        let level = make_level(&mut rng, Size::new(60, 40));
        let mut renderer = ModernRenderer::new(ModernStrategy::Scroll, Kernels::default());
        let mut kept = KeptFrame::new(Size::new(640, 400));
        let (_, later) = allocations(|frame| {
            let zoom = Zoom::saturating([1.37, 0.54, 1.0, 3.3][frame as usize / 60]);
            let viewport = Viewport::at(Point::new(frame, 2 * frame)).with_zoom(zoom).snapped();
            sprites[0].position.x = frame;
            let area = kept.size().bounds();
            renderer.draw_on(
                &Scene::new(&level, viewport).with_sprites(&sprites),
                (&mut kept).into(),
                area,
            );
            kept.area_mut(Rect::new(frame, 9, 30, 30)).fill(Color::WHITE);
            kept.take_changes();
        });
        assert_eq!(later, 0);
    }
}

#[test]
fn scrolling_picking_and_zooming_in_the_editor_allocate_nothing() {
    let folder = Folder::with_pattern();
    let window = Size::new(400, 300);
    for strategy in Strategy::all() {
        let file = LevelFile::open(&folder.path("pattern.lev"), None).unwrap();
        let screen = ScreenOptions::default().with_strategy(strategy);
        let options = EditorOptions { screen, ..EditorOptions::default() };
        let mut editor = Editor::new(EditableLevel::new(file).unwrap(), &options, window);
        let mut input = Input::new(window);
        let mut output = Bitmap::new(window.cast());
        let (_, later) = allocations(|frame| {
            input.end_tick();
            input.apply(Event::Move(Point::new(frame, frame)));
            for key in [Key::Right, Key::Down, Key::MouseRight, Key::F5] {
                input.apply(Event::press(key));
            }
            _ = editor.tick(&input);
            editor.draw(output.view_mut());
        });
        assert_eq!(later, 0, "{strategy:?}");
    }
}

#[test]
fn running_jumping_and_shooting_in_the_modern_game_allocate_nothing() {
    let options = ScreenOptions::default().with_mode(Mode::Modern);
    let window = Size::new(700, 500);
    let mut game = Game::start(Start::bundled_level(0), &options, Profile::default(), window);
    let mut input = Input::new(window);
    let mut output = KeptFrame::new(window.cast());
    // Away from the first sign, whose text is laid out as it comes into reach.
    let (_, later) = allocations(|frame| {
        input.end_tick();
        for key in [Key::Left, Key::Space, Key::X, Key::F6] {
            input.apply(if frame % 30 < 20 { Event::press(key) } else { Event::Release(key) });
        }
        _ = game.tick(&input);
        game.draw_on((&mut output).into(), 1.0);
    });
    assert_eq!(later, 0);
}

#[test]
fn widgets_text_shapes_and_animation_allocate_nothing_in_either_mode() {
    let level = modex::files::bundled_level();
    let arts = [40, 61].map(|number| level.tileset().art(Tile::new(number)).unwrap().clone());
    let mut animation = Animation::new(&Clip::new(arts.map(|art| (art, 3))).unwrap());
    let mut panel = Panel::new("Paused").button("Resume", 0).field("Name", "Zoë", 1);
    let mut notice = Notice::default();
    let mut input = Input::new(Size::new(400, 300));
    let mut output = Bitmap::new(input.window().cast());
    for mode in [Mode::Classic, Mode::Modern] {
        let mut screen = ScreenRenderer::new(&ScreenOptions::default().with_mode(mode));
        let mut run_frame = |frame: i32| {
            input.end_tick();
            input.apply(if frame % 2 == 0 {
                Event::press(Key::Down)
            } else {
                Event::Release(Key::Down)
            });
            screen.tick(&input);
            let layout = screen.layout();
            panel.update(&input, layout.canvas(), |pixel| layout.locate(pixel));
            notice.show(format_args!(
                "Frame {frame}, in words that are too many for one line of a sign"
            ));
            animation.tick();

            let mut drawing =
                screen.draw(&Scene::new(&level, Viewport::default()), output.view_mut());
            let mut canvas = drawing.canvas();
            let corners = [Point::new(frame, 5), Point::new(90, frame), Point::new(-20, 70)];
            canvas.fill_polygon(&corners, Color::WHITE);
            canvas.draw_circle(corners[0], 30, Color::BLACK);
            let turn = Transform::NONE.rotated(frame.into());
            canvas.blit_transformed(animation.art(), corners[1], Blit::KEYED, turn);
            panel.draw(&mut canvas);
            notice.draw(&mut canvas, &TextBox::default());
        };
        // Classic mode converts each piece of art when it is first drawn.
        (0..10).for_each(&mut run_frame);
        let (_, later) = allocations(run_frame);
        assert_eq!(later, 0, "{mode:?}");
    }
}
