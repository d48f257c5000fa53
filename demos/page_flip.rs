//! The book's scrolling by hand, on bare video memory. The arrows scroll.
//!
//! `cargo run --release --example page_flip`
//!
//! ```text
//!   0 +--------------+  The screen floats inside the visual page. When it reaches an edge, the page
//!     | visual page  |  is copied to the hidden one a tile further on, the gap is filled from the
//! 240 +--------------+  tile page, and the two swap.
//!     | hidden page  |
//! 480 +--------------+
//!     | tile page    |
//! 727 +--------------+
//! ```

use modex::geom::{Grid, Vram};
use modex::level::book;
use modex::prelude::*;
use modex::raster::Monitor;
use modex::vga::{ScreenMode, Vga};

const TILE: Size<Vram> = Size::new(16, 16);
const PAGE_CELLS: Size<Grid> = Size::new(22, 15);
const PAGE: Size<Vram> = Size::new(352, 240);
const TILE_PAGE: Point<Vram> = Point::new(0, 480);
/// How far the screen can float inside a page.
const MARGIN: Point<Vram> = Point::new(32, 40);
/// The speed in pixels a tick, which must not be more than a tile.
const SPEED: i32 = 3;

struct PageFlip {
    vga: Vga,
    level: Level,
    /// The top left of each page.
    visual_page: Point<Vram>,
    hidden_page: Point<Vram>,
    /// The level's cell at the top left of the visual page.
    tile_origin: Cell,
    /// Where the screen is inside that page.
    screen_origin: Point<Vram>,
    monitor: Monitor,
}

impl PageFlip {
    fn new(level: Level) -> Self {
        let mut vga = Vga::new(ScreenMode::Mode20);
        vga.resize(Size::new(352, 727)).expect("that fits in 256 KiB");
        for number in 0..book::BACKGROUND_TILES {
            if let Some((pixels, palette)) = level.tileset().indices(Tile::new(number)) {
                vga.set_palette(0, palette.colors());
                vga.draw_image(pixels, lower_left(on_tile_page(number)), Blit::OPAQUE);
            }
        }
        let mut demo = Self {
            vga,
            level,
            visual_page: Point::new(0, 240),
            hidden_page: Point::ZERO,
            tile_origin: Cell::ZERO,
            screen_origin: Point::ZERO,
            monitor: Monitor::default(),
        };
        for cell in PAGE_CELLS.bounds().points() {
            demo.put_tile(cell);
        }
        demo.swap();
        demo
    }

    /// Draws a cell of the hidden page from the tile page.
    fn put_tile(&mut self, cell: Cell) {
        let tiles = self.level.layers()[0].tiles().expect("the first layer is the background");
        let number = tiles.get(self.tile_origin + cell).number().unwrap_or(0);
        self.transfer(on_tile_page(number), cell.area(TILE) + self.hidden_page);
    }

    fn scroll(&mut self, by: Point<World>) {
        let camera = self.tile_origin.area(book::TILE).origin() + self.screen_origin.cast();
        let end = self.level.bounds().size().corner() - SCREEN.corner().cast();
        self.screen_origin += ((camera + by).clamp(Point::ZERO, end) - camera).cast();
        let inside = self.screen_origin.clamp(Point::ZERO, MARGIN);
        let overshoot = self.screen_origin - inside;
        let step = Cell::new(overshoot.x.signum(), overshoot.y.signum());
        if step != Cell::ZERO {
            self.step(step);
        }
        self.vga.pan(self.visual_page + self.screen_origin);
    }

    /// Moves the page a tile over the level: one large copy, and a column, a row or both.
    fn step(&mut self, step: Cell) {
        let shift = step.area(TILE).origin();
        self.tile_origin += step;
        self.screen_origin -= shift;
        let kept = PAGE.bounds().intersect(PAGE.bounds() - shift);
        self.transfer(kept + shift + self.visual_page, kept + self.hidden_page);
        for cell in PAGE_CELLS.bounds().points().filter(|cell| !kept.overlaps(cell.area(TILE))) {
            self.put_tile(cell);
        }
        self.swap();
    }

    fn swap(&mut self) {
        std::mem::swap(&mut self.visual_page, &mut self.hidden_page);
    }

    fn transfer(&mut self, from: Rect<Vram>, to: Rect<Vram>) {
        self.vga.transfer(from, lower_left(to)).expect("the pages do not overlap");
    }
}

fn on_tile_page(number: u32) -> Rect<Vram> {
    Cell::new((number % 20) as i32, (number / 20) as i32).area(TILE) + TILE_PAGE
}

/// Fastgraph places a transfer by the lower left corner of its target.
fn lower_left(area: Rect<Vram>) -> Point<Vram> {
    Point::new(area.left, area.bottom - 1)
}

impl App for PageFlip {
    fn tick(&mut self, input: &Input) -> Flow {
        self.scroll(input.direction() * SPEED);
        if input.pressed(Key::Escape) { Flow::Quit } else { Flow::Continue }
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        let mut screen = Bitmap::new(SCREEN.cast());
        self.vga.scan_out(screen.view_mut());
        self.monitor.show(screen.view(), frame);
    }
}

fn main() -> std::process::ExitCode {
    modex::platform::launch(PageFlip::new(modex::files::bundled_level()))
}
