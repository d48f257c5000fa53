//! Once it is running, a frame allocates nothing.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use crate::editor::{Editor, EditorOptions};
use crate::game::{Game, Profile, Start};
use modex::classic::ClassicRenderer;
use modex::files::{EditableLevel, LevelFile};
use modex::geom::{Point, Size};
use modex::input::{Event, Input, Key};
use modex::modern::ModernRenderer;
use modex::platform::App;
use modex::raster::{Bitmap, Kernels};
use modex::scene::{Scene, Viewport, Zoom};
use modex::screen::{Mode, ScreenOptions, Strategy};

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
        let mut classic = ClassicRenderer::new(strategy.classic(), Kernels::default());
        let mut modern = ModernRenderer::new(strategy.modern(), Kernels::default());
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
fn scrolling_picking_and_zooming_in_the_editor_allocate_nothing() {
    let folder = Folder::with_pattern();
    let window = Size::new(400, 300);
    for strategy in Strategy::all() {
        let file = LevelFile::open(&folder.path("pattern.lev"), None).unwrap();
        let screen = ScreenOptions::default().with_strategy(strategy);
        let options = EditorOptions { screen, ..EditorOptions::default() };
        let mut editor = Editor::new(EditableLevel::new(file).unwrap(), &options, window);
        let (mut input, mut output) = (Input::new(window), Bitmap::new(window.cast()));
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
    let mut game = Game::start(Start::BuiltIn(0), &options, Profile::default(), window);
    let (mut input, mut output) = (Input::new(window), Bitmap::new(window.cast()));
    // Away from the first sign, whose text is laid out as it comes into reach.
    let (_, later) = allocations(|frame| {
        input.end_tick();
        for key in [Key::Left, Key::Space, Key::X, Key::F6] {
            input.apply(if frame % 30 < 20 { Event::press(key) } else { Event::Release(key) });
        }
        _ = game.tick(&input);
        game.draw(output.view_mut());
    });
    assert_eq!(later, 0);
}
