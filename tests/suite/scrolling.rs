//! What each classic strategy moves, by the card's own counters.

use fastrand::Rng;
use modex::classic::{ClassicRenderer, ClassicStrategy, ScrollWork};
use modex::geom::{Point, Rect, Size};
use modex::level::{Level, Tile};
use modex::scene::{Scene, Sprite, Viewport};

use crate::support::*;

struct Scroller {
    level: Level,
    renderer: ClassicRenderer,
    sprites: Vec<Sprite>,
}

impl Scroller {
    /// With the page's top left at level pixel (160, 160).
    fn new() -> Self {
        let level = random_level(&mut Rng::with_seed(7), Size::new(60, 50));
        let mut scroller =
            Self { level, renderer: ClassicRenderer::default(), sprites: Vec::new() };
        scroller.go(160, 160);
        scroller
    }

    fn by(strategy: ClassicStrategy) -> Self {
        let mut scroller = Self::new();
        scroller.renderer.set_strategy(strategy);
        scroller.go(160, 160);
        scroller
    }

    fn go(&mut self, x: i32, y: i32) -> ScrollWork {
        let scene =
            Scene::new(&self.level, Viewport::at(Point::new(x, y))).with_sprites(&self.sprites);
        let work = self.renderer.compose(&scene);
        assert_same(
            &self.renderer.scan_out().to_bitmap(),
            &classic_reference(&scene, None),
            "frame",
        );
        work
    }
}

#[test]
fn a_move_inside_the_margin_only_pans() {
    let mut scroller = Scroller::new();
    let memory = scroller.renderer.vga().memory().to_bitmap();
    for (x, y) in [(32, 0), (32, 40), (1, 39), (0, 0)] {
        let work = scroller.go(160 + x, 160 + y);
        assert_eq!((work.swapped, work.bus.pixels_moved, work.bus.writes), (false, 0, 0));
        assert_eq!(scroller.renderer.vga().pan_origin(), Point::new(x, y));
    }
    assert!(scroller.renderer.vga().memory() == memory);
}

#[test]
fn a_tile_step_is_one_copy_and_a_strip_in_all_eight_directions() {
    for direction in Rect::<modex::geom::Local>::new(-1, -1, 3, 3).points() {
        let (copied, tiles) = match (direction.x, direction.y) {
            (0, 0) => continue,
            (_, 0) => (336 * 240, 15),
            (0, _) => (352 * 224, 22),
            _ => (336 * 224, 36),
        };
        let mut scroller = Scroller::new();
        let tile_page =
            |scroller: &Scroller| scroller.renderer.vga().capture(Rect::new(0, 480, 352, 264));
        let tiles_before = tile_page(&scroller);
        let past = |sign: i32, margin: i32| [159, 160, 161 + margin][(sign + 1) as usize];
        let work = scroller.go(past(direction.x, 32), past(direction.y, 40));

        assert_eq!((work.page_copies, work.tiles), (1, tiles), "{direction:?}");
        assert_eq!(work.bus.transfers, u64::from(1 + tiles + work.front_tiles));
        assert_eq!(work.bus.pixels_moved, copied + 256 * u64::from(tiles + work.front_tiles));
        let paging = scroller.renderer.paging();
        assert_eq!((paging.visual_page.top, paging.hidden_page.top), (240, 0));
        assert_eq!(tile_page(&scroller), tiles_before);
    }
}

#[test]
fn a_jump_redraws_every_cell() {
    let work = Scroller::new().go(400, 160);
    assert_eq!((work.page_copies, work.tiles), (0, 330));
}

#[test]
fn with_sprites_the_other_page_catches_up_and_only_covered_cells_are_repaired() {
    let mut scroller = Scroller::new();
    let art = scroller.level.tileset().art(modex::level::Tile::new(256)).unwrap().clone();
    scroller.sprites.push(Sprite::new(art, Point::new(264, 264)));
    let copies_and_tiles = [160, 160, 160, 193, 193, 193].map(|x| {
        let work = scroller.go(x, 160);
        assert!(work.swapped);
        (work.page_copies, work.tiles)
    });
    assert_eq!(copies_and_tiles, [(1, 0), (0, 0), (0, 4), (1, 15 + 4), (1, 4), (0, 4)]);
}

#[test]
fn adaptive_draws_only_the_cells_that_differ_from_the_hidden_page() {
    let mut scroller = Scroller::by(ClassicStrategy::Adaptive);
    for y in 0..50 {
        scroller.level.fill_row(0, y, 0..60, Tile::new(y as u32));
        scroller.level.fill_row(1, y, 0..60, Tile::EMPTY);
    }
    scroller.level.set(0, Point::new(20, 15), Tile::new(99));
    let work = [193, 209, 225, 241]
        .map(|x| scroller.go(x, 160))
        .map(|work| (work.page_copies, work.tiles));
    // Once both pages hold the stripes, the odd tile leaves one cell and enters another.
    assert_eq!(work[2..], [(0, 2), (0, 2)]);
}

#[test]
fn drift_draws_one_strip_and_copies_only_when_it_runs_out_of_room() {
    let mut scroller = Scroller::by(ClassicStrategy::Drift);
    for step in 0..25 {
        let before = scroller.renderer.vga().start_address();
        let work = scroller.go(193 + 16 * step, 160);
        assert_eq!((work.page_copies, work.tiles), (0, 15));
        assert_eq!(
            scroller.renderer.vga().start_address() - before,
            if step == 0 { 33 } else { 16 }
        );
    }
    // Each page has 20 spare rows, which is room for one step down.
    let down = [201, 217, 233, 249]
        .map(|y| scroller.go(577, y))
        .map(|work| (work.page_copies, work.tiles));
    assert_eq!(down, [(0, 22), (1, 22), (0, 22), (1, 22)]);
}

#[test]
fn the_model_gives_the_well_known_times() {
    let mut scroller = Scroller::new();
    for y in 0..50 {
        _ = scroller.level.fill_row(1, y, 0..60, Tile::EMPTY);
    }
    let [redraw, step] = [400, 416].map(|x| scroller.go(x, 160).bus.modelled_time().as_millis());
    // 330 tiles of 0.144 ms; and a copy of 31 ms with 15 tiles.
    assert_eq!((redraw, step), (47, 33));
}

#[test]
fn a_trace_says_why_each_transfer_was_made_and_how_fastgraph_spelled_it() {
    use modex::vga::Purpose::*;
    let mut scroller = Scroller::new();
    let art = scroller.level.tileset().art(Tile::new(256)).unwrap().clone();
    scroller.sprites.push(modex::scene::Sprite::new(art, Point::new(264, 264)));
    for _ in 0..2 {
        _ = scroller.go(160, 160);
    }
    let old = scroller.level.layers()[0].tiles().unwrap().get(Point::new(12, 12));
    scroller.level.set(0, Point::new(12, 12), Tile::new(old.number().unwrap() ^ 1));
    scroller.renderer.start_trace();
    let work = scroller.go(193, 160);
    let trace = scroller.renderer.finish_trace().unwrap();
    let count = |purpose| trace.steps().iter().filter(|step| step.purpose() == purpose).count();
    assert_eq!([PageCopy, NewCell, Repair, ChangedCell, Sprite].map(count), [1, 15, 4, 1, 1]);
    assert_eq!(trace.bus(), work.bus);
    let ends = [trace.steps().first(), trace.steps().last()].map(|step| step.unwrap().to_string());
    assert_eq!(ends, ["fg_transfer(16,351,0,239,0,479,0,0)", "fg_pan(17,240)"]);
}
