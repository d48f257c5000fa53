//! One screen for both modes.

use clap::Parser;
use modex::classic::{ClassicScreen, ClassicStrategy};
use modex::geom::Window;
use modex::input::Event;
use modex::level::{Tileset, book};
use modex::modern::ModernStrategy;
use modex::prelude::*;
use modex::scene::{Camera, Subject};
use modex::screen::{Mode, ScreenOptions, ScreenRenderer, Strategy, ZoomControl, ZoomDirection};

use crate::support::{Picture, assert_same, random_level};

const MODES: [Mode; 2] = [Mode::Classic, Mode::Modern];
const WINDOW: Size<Window> = Size::new(701, 503);
const MARKER: Color = Color::rgb(255, 0, 255);
const UNTOUCHED: Color = Color::rgb(1, 2, 3);

fn screen_in(mode: Mode, window: Size<Window>) -> ScreenRenderer {
    let mut screen = ScreenRenderer::new(&ScreenOptions::default().with_mode(mode));
    screen.resize(window);
    screen.reserve_colors(&[MARKER]);
    screen
}

fn frame_of(window: Size<Window>) -> Picture {
    Bitmap::from_fn(window.cast(), |_| UNTOUCHED)
}

#[test]
fn each_mode_draws_what_its_renderer_would_even_before_the_first_tick() {
    let level = modex::files::bundled_level();
    let scene = Scene::new(&level, Viewport::at(Point::new(37, 11)));
    let mut screen = ScreenRenderer::default();
    let mut actual = frame_of(WINDOW);
    let mut expected = frame_of(WINDOW);

    screen.draw(&scene, actual.view_mut());
    ClassicRenderer::default().draw(&scene, expected.view_mut());
    assert_same(&actual, &expected, "classic");

    screen.set_mode(Mode::Modern);
    screen.draw(&scene, actual.view_mut());
    let work = ModernRenderer::default().draw(&scene, expected.view_mut());
    assert_same(&actual, &expected, "modern");
    assert_eq!(screen.last_modern_report().work, work);
    assert_eq!(screen.last_modern_report().view, scene.viewport.visible(WINDOW));
}

#[test]
fn tab_switches_the_mode_and_a_tick_says_when_the_view_is_reshaped() {
    let mut screen = ScreenRenderer::default();
    let mut input = Input::new(WINDOW);
    assert!(!screen.tick(&input), "a new window leaves the classic view as it is");
    input.apply(Event::press(Key::Tab));
    assert!(screen.tick(&input));
    input.end_tick();
    assert!(!screen.tick(&input));
    assert_eq!(screen.mode(), Mode::Modern);
    input.apply(Event::Resize(Size::new(1280, 720)));
    assert!(screen.tick(&input));
    assert_eq!(screen.zoom().factor(), 3.0);
}

#[test]
fn the_pointer_finds_the_pixel_of_the_canvas_or_the_bar_that_is_drawn_under_it() {
    // An empty level leaves room in the palette for the marker.
    let level = Level::new(Size::new(60, 20), book::TILE, Tileset::new()).unwrap();
    for mode in MODES {
        let plain = screen_in(mode, WINDOW).with_status_bar(16);
        let framed = plain.clone().with_border(14).with_whole_canvas_rows();
        for mut screen in [plain, framed] {
            let layout = screen.layout();
            let canvas = layout.canvas();
            let last_on_canvas = canvas.corner() - Point::new(1, 1);
            let on_bar = Point::new(7, 0);
            let mut frame = frame_of(WINDOW);
            let mut drawing =
                screen.draw(&Scene::new(&level, Viewport::default()), frame.view_mut());
            assert_eq!(drawing.canvas().size(), canvas);
            drawing.draw_border(Color::WHITE);
            drawing.canvas().fill_rect(Rect::at(last_on_canvas, Size::new(9, 9)), MARKER);
            drawing.status_bar().fill_rect(Rect::new(0, 0, 9999, 99), Color::BLACK);
            drawing.status_bar().fill_rect(Rect::at(on_bar, Size::new(1, 1)), MARKER);
            drop(drawing);

            let marked = [Some(last_on_canvas), Some(on_bar + Point::new(0, canvas.corner().y))];
            for point in WINDOW.bounds().points() {
                let color = frame.get(point.cast()).unwrap();
                assert_ne!(color, UNTOUCHED, "{mode:?} at {point:?}");
                let is_marked = marked.contains(&layout.locate(point));
                assert_eq!(color == MARKER, is_marked, "{mode:?} at {point:?}");
            }
            assert_eq!(layout.locate(WINDOW.corner()), None);
        }
    }
}

#[test]
fn a_modern_window_is_shared_out_by_the_rules_that_were_asked_for() {
    let mut exact = screen_in(Mode::Modern, WINDOW).with_status_bar(20);
    assert_eq!(exact.layout().scale(), 2);
    assert_eq!(exact.layout().level_area(), Rect::new(0, 0, 701, 463));
    assert_eq!(exact.layout().canvas(), Size::new(351, 232));

    let framed = exact.clone().with_border(14).with_whole_canvas_rows().layout();
    assert_eq!(framed.level_area(), Rect::from_edges(14, 14, 687, 448));
    assert_eq!(framed.on_canvas(Point::new(1, 2)), Point::new(7, 8));
    assert_eq!(exact.clone().with_least_canvas(Size::new(480, 300)).layout().scale(), 1);

    let with_whole_bar = exact.layout();
    exact.show_status_rows(8);
    assert_eq!(exact.layout().level_area().bottom, 487);
    assert_eq!(exact.layout_of(Mode::Modern, 20), with_whole_bar);
    assert_eq!(exact.layout_of(Mode::Classic, 20).canvas(), Size::new(320, 180));
    exact.set_mode(Mode::Classic);
    exact.restart_classic();
    assert_eq!(exact.layout().canvas(), Size::new(320, 192));
}

#[test]
fn every_pixel_is_written_whatever_the_sizes_of_the_window_and_the_frame() {
    let level = modex::files::bundled_level();
    let sizes = [Size::new(0, 0), Size::new(1, 1), Size::new(3, 400), Size::new(400, 3), WINDOW];
    for mode in MODES {
        for window in sizes {
            for frame_size in sizes {
                let mut screen = screen_in(mode, window).with_status_bar(16).with_border(14);
                let viewport = screen.viewport_around(Point::ZERO, level.bounds());
                let mut frame = frame_of(frame_size);
                screen.draw(&Scene::new(&level, viewport), frame.view_mut()).draw_border(MARKER);
                assert!(!frame.pixels().contains(&UNTOUCHED), "{mode:?} {window} {frame_size}");
            }
        }
    }
}

#[test]
fn a_classic_frame_that_was_composed_earlier_can_be_shown_later() {
    let level = modex::files::bundled_level();
    let scene = Scene::new(&level, Viewport::at(Point::new(80, 8)));
    let mut screen = screen_in(Mode::Classic, WINDOW);
    let mut expected = frame_of(WINDOW);
    screen.clone().draw(&scene, expected.view_mut());
    screen.classic_mut().compose(&scene);
    let mut actual = frame_of(WINDOW);
    assert!(screen.show(actual.view_mut()).level_pixels().is_none());
    assert_same(&actual, &expected, "shown later");
}

#[test]
fn fine_marks_are_not_magnified_and_start_inside_the_border() {
    let mut screen = screen_in(Mode::Modern, WINDOW).with_border(14);
    let mut frame = frame_of(WINDOW);
    let mut drawing = screen.show(frame.view_mut());
    drawing.level_canvas().fill_rect(Rect::new(1, 0, 1, 1), MARKER);
    assert_eq!(drawing.level_pixels().unwrap().row(0)[..3], [UNTOUCHED, MARKER, UNTOUCHED]);
    drop(drawing);
    assert_eq!(frame.get(Point::new(15, 14)), Some(MARKER));
}

#[test]
fn a_point_or_a_followed_box_is_in_the_middle_of_the_canvas_in_both_modes() {
    let level = Rect::new(0, 0, 4000, 4000);
    let hero = Rect::new(1000, 900, 8, 12);
    for mode in MODES {
        let screen = screen_in(mode, Size::new(1280, 800)).with_status_bar(16);
        let mut camera = Camera::default();
        screen.follow(&mut camera, &Subject::of_box(hero), level);
        for viewport in
            [screen.viewport_around(hero.middle(), level), screen.viewport(&camera, 0.5)]
        {
            let corner = screen.layout().on_canvas(viewport.project(hero).origin());
            assert_eq!(corner, Point::new(156, 86), "{mode:?}");
        }
        assert_eq!(screen.viewport_around(Point::ZERO, level).origin(), Point::ZERO);
    }
}

#[test]
fn classic_mode_shows_a_camera_at_its_last_tick_and_on_whole_pixels() {
    let level = Rect::new(0, 0, 4000, 4000);
    let screen = screen_in(Mode::Classic, WINDOW);
    let mut camera = Camera::default();
    for x in [1000.0, 1100.5] {
        screen.follow(&mut camera, &Subject::at(x, 1000.0), level);
    }
    assert_eq!(screen.viewport(&camera, 0.0), Viewport::at(Point::new(887, 900)));
}

#[test]
fn each_mode_steps_through_its_own_strategies_and_skips_those_that_cannot_draw_the_level() {
    let small = modex::files::bundled_level();
    let mut screen = ScreenRenderer::default();
    for mode in MODES {
        screen.set_mode(mode);
        let first = screen.strategy();
        let own = Vec::from_iter(Strategy::all().filter(|strategy| strategy.mode() == mode));
        let visited = Vec::from_iter(own.iter().map(|_| screen.next_strategy(&small)));
        assert!(own.iter().all(|strategy| visited.contains(strategy)));
        assert_eq!(screen.strategy(), first);
    }
    let huge = random_level(&mut fastrand::Rng::with_seed(1), Size::new(600, 600));
    for strategy in [ModernStrategy::Scroll, ModernStrategy::Direct] {
        assert_eq!(screen.next_strategy(&huge), Strategy::Modern(strategy));
    }
    screen.set_strategy(Strategy::Classic(ClassicStrategy::Drift));
    assert_eq!(screen.mode(), Mode::Modern);
    assert_eq!(screen.classic().strategy(), ClassicStrategy::Drift);
}

#[test]
fn the_options_come_from_a_command_line() {
    /// A program's own description
    #[derive(Parser)]
    struct Arguments {
        #[command(flatten)]
        screen: ScreenOptions,
    }
    let parse = |line: &str| Arguments::parse_from(line.split(' ')).screen;
    assert_eq!(parse("demo").starting_mode(), Mode::Classic);
    assert_eq!(parse("demo").or_mode(Mode::Modern).starting_mode(), Mode::Modern);
    assert_eq!(parse("demo --strategy drift").or_mode(Mode::Modern).starting_mode(), Mode::Classic);

    let screen =
        ScreenRenderer::new(&parse("demo --strategy full-copy --zoom 2.5 --screen 320x240"));
    assert_eq!(screen.strategy(), Strategy::Modern(ModernStrategy::FullCopy));
    assert_eq!(screen.zoom().factor(), 2.5);
    assert_eq!(screen.classic().screen(), ClassicScreen::Tall);

    let command = <Arguments as clap::CommandFactory>::command();
    assert_eq!(command.get_about().unwrap().to_string(), "A program's own description");
}

#[test]
fn a_held_zoom_key_repeats_and_both_keys_reset_until_both_are_up() {
    let mut control = ZoomControl::new(None);
    let steps = (0..25).filter(|_| control.hold_keys(|way| way == ZoomDirection::In)).count();
    assert_eq!(steps, 3);
    assert!(control.hold_keys(|_| true));
    assert!((0..25).all(|_| !control.hold_keys(|way| way == ZoomDirection::Out)));
    assert_eq!(control.target(), Zoom::ONE);
    control.hold_keys(|_| false);
    assert!(control.hold_keys(|way| way == ZoomDirection::Out));
    assert!(control.target() < Zoom::ONE);
}
