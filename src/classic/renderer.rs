//! Following the camera: when to pan, when to copy and swap, and when to start again.

use super::indexed_art::IndexedArt;
use super::overlay::{Overlay, Under, XorBoxes};
use super::page::Page;
use super::tile_page::{self, TilePage};
use super::{ClassicStrategy, PAGE, SCREEN};
use crate::geom::{Cell, Point, Rect, Screen, Size, Vram, World};
use crate::level::book;
use crate::raster::{Bitmap, BitmapRef, Color, Kernels};
use crate::scene::Scene;
use crate::vga::{BusCounts, MEMORY_BYTES, ScreenMode, Skew, Vga};

/// All of video memory at the width of a page.
const SURFACE: Size<Vram> = Size::new(PAGE.width, MEMORY_BYTES as u32 / PAGE.width);
/// How far the screen can float inside a page.
const MARGIN: Size<World> = Size::new(PAGE.width - SCREEN.width, PAGE.height - SCREEN.height);
/// The rows that the pages leave free.
const MAX_STATUS_ROWS: u32 = SURFACE.height - 2 * PAGE.height - tile_page::ROWS;

/// What it took to compose a frame, loading the sheets and overlays aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScrollWork {
    /// Copies from the visual page to the hidden one: 0 or 1.
    pub page_copies: u32,
    /// Cells drawn from the tile page.
    pub tiles: u32,
    /// Front tiles drawn over those cells and over sprites.
    pub front_tiles: u32,
    /// Whether the pages swapped.
    pub swapped: bool,
    /// The work on the bus.
    pub bus: BusCounts,
}

/// Draws scenes in video memory. It notices by itself when a level has changed.
///
/// A frame is [`compose`](Self::compose), then any [`overlay`](Self::overlay), then
/// [`scan_out`](Self::scan_out).
#[derive(Clone, Debug)]
pub struct ClassicRenderer {
    vga: Vga,
    strategy: ClassicStrategy,
    status_rows: u32,
    /// How many of those are shown.
    shown_status_rows: u32,
    pages: [Page; 2],
    /// The index of the visual page.
    visual: usize,
    tile_page: TilePage,
    showing_tile_page: bool,
    art: IndexedArt,
    xor_boxes: XorBoxes,
    screen: Bitmap<Color>,
}

impl ClassicRenderer {
    /// A renderer that gives the whole screen to the level.
    pub fn new(strategy: ClassicStrategy, kernels: Kernels) -> Self {
        Self::with_status_bar(strategy, kernels, 0)
    }

    /// A renderer that keeps the screen's last `rows`, at most 40, for a bar that does not scroll.
    pub fn with_status_bar(strategy: ClassicStrategy, kernels: Kernels, rows: u32) -> Self {
        let mut vga = Vga::new(ScreenMode::Mode20).with_kernels(kernels);
        vga.resize(SURFACE).expect("the surface is as much as fits");
        let status_rows = rows.min(MAX_STATUS_ROWS);
        let (pages, tile_row) = layout(strategy, status_rows);
        let mut tile_page = TilePage::new();
        tile_page.move_to(tile_row);
        Self {
            vga,
            strategy,
            status_rows,
            shown_status_rows: status_rows,
            pages,
            // The first frame swaps, and so shows the first page.
            visual: 1,
            tile_page,
            showing_tile_page: false,
            art: IndexedArt::default(),
            xor_boxes: XorBoxes::default(),
            screen: Bitmap::new(SCREEN.cast()),
        }
    }

    /// Asks for the colours of sprites and text to be in the palette, as far as a level leaves room.
    pub fn reserve_colors(&mut self, colors: &[Color]) {
        self.tile_page.reserve(colors);
    }

    /// From the next frame on, shows only so many of the status bar's rows.
    pub fn show_status_rows(&mut self, rows: u32) {
        self.shown_status_rows = rows.min(self.status_rows);
    }

    /// How it follows the camera.
    pub fn strategy(&self) -> ClassicStrategy {
        self.strategy
    }

    /// Follows the camera in another way from the next frame on.
    pub fn set_strategy(&mut self, strategy: ClassicStrategy) {
        if [self.strategy, strategy].contains(&ClassicStrategy::Drift) {
            let (pages, tile_row) = layout(strategy, self.status_rows);
            self.pages = pages;
            self.tile_page.move_to(tile_row);
        }
        self.strategy = strategy;
    }

    /// The card that it draws on.
    pub fn vga(&self) -> &Vga {
        &self.vga
    }

    /// The bytes of video memory, the screen, and sprites that it has matched to the palette.
    pub fn memory_held(&self) -> usize {
        size_of::<Self>() + MEMORY_BYTES + self.screen.memory_held() + self.art.memory_held()
    }

    /// The part of the screen above the status bar.
    pub fn view(&self) -> Size<Screen> {
        let least = if self.showing_tile_page { book::SHEET.height * book::TILE.height } else { 0 };
        Size::new(SCREEN.width, (SCREEN.height - self.shown_status_rows).max(least))
    }

    /// The first row of the page that the level is shown from.
    pub fn visual_page_offset(&self) -> i32 {
        self.pages[self.visual].area().top
    }

    /// The first row of the other page.
    pub fn hidden_page_offset(&self) -> i32 {
        self.pages[1 - self.visual].area().top
    }

    /// The first row of the tile page.
    pub fn tile_page_offset(&self) -> i32 {
        self.tile_page.origin().y
    }

    /// Brings video memory to the scene, and removes the last frame's overlay.
    ///
    /// Without sprites the pages swap only on a tile step, as in the book's editor. With them they
    /// swap in every frame, as in its game.
    pub fn compose(&mut self, scene: &Scene<'_>) -> ScrollWork {
        self.begin_frame(scene, false);
        let before = self.vga.counts();
        let camera = scene.viewport.origin();
        let view = Rect::at(camera, self.view().cast());

        let mut work = self.follow(camera, !scene.sprites.is_empty());
        let page = &mut self.pages[self.visual ^ usize::from(work.swapped)];
        (work.tiles, work.front_tiles) =
            page.draw(&mut self.vga, &mut self.tile_page, &mut self.art, scene, view);
        let (corner, furthest) = (page.area().origin(), MARGIN.corner().cast());
        self.vga.pan_skewed(page.place(camera).clamp(corner, corner + furthest), page.skew());
        self.visual ^= usize::from(work.swapped);
        work.bus = self.vga.counts() - before;
        work
    }

    /// Moves a page to where it holds the screen at `camera`: the hidden one, if they are to swap.
    fn follow(&mut self, camera: Point<World>, has_sprites: bool) -> ScrollWork {
        let [visual, hidden] =
            self.pages.get_disjoint_mut([self.visual, 1 - self.visual]).expect("there are two");
        let tile_origin = tile_origin_for(camera, visual.tile_origin());
        let is_in_place = |page: &Page| page.tile_origin() == Some(tile_origin);
        let step = visual.tile_origin().map(|old| tile_origin - old);
        let step = step.filter(|&step| Rect::new(-1, -1, 3, 3).contains(step));
        let mut work = ScrollWork { swapped: true, ..ScrollWork::default() };
        match (self.strategy, step) {
            (ClassicStrategy::Redraw, _) => hidden.reset(Some(tile_origin)),
            _ if !has_sprites && is_in_place(visual) => work.swapped = false,
            (ClassicStrategy::Adaptive, _) => hidden.adapt(tile_origin),
            // The new strip is drawn in the margin, where it does not show.
            (ClassicStrategy::Drift, Some(_)) if !has_sprites && visual.drift(tile_origin) => {
                work.swapped = false
            }
            (ClassicStrategy::Drift, _) if hidden.drift(tile_origin) => {}
            (_, Some(_)) if is_in_place(visual) && is_in_place(hidden) => {}
            // After a step the other page is behind, and catches up with a copy of its own.
            (_, Some(step)) => {
                hidden.make_room(tile_origin - hidden.tile_origin().unwrap_or(tile_origin));
                hidden.copy_shifted(&mut self.vga, visual, step);
                work.page_copies = 1;
            }
            (_, None) => hidden.reset(Some(tile_origin)),
        }
        work
    }

    /// Pans to the tile page until the next [`compose`](Self::compose), and removes the last
    /// frame's overlay. A status bar shrinks to the 8 rows below the tiles.
    pub fn show_tile_page(&mut self, scene: &Scene<'_>) {
        self.begin_frame(scene, true);
        self.vga.pan(self.tile_page.origin());
    }

    /// Whether the tile page holds the last scene's sheets as the book laid them out, rather than
    /// a cache of its blocks.
    pub fn holds_sheets(&self) -> bool {
        self.tile_page.holds_sheets()
    }

    fn begin_frame(&mut self, scene: &Scene<'_>, showing_tile_page: bool) {
        self.xor_boxes.undo(&mut self.vga);
        self.vga.skew_drawing(Skew::NONE);
        if self.tile_page.prepare(&mut self.vga, scene) {
            self.pages.iter_mut().for_each(|page| page.reset(None));
            self.art = IndexedArt::default();
        }
        self.showing_tile_page = showing_tile_page;
        self.vga.split_screen(Some(self.view().height));
    }

    /// Draws over what is in view, for this frame only.
    pub fn overlay(&mut self) -> Overlay<'_> {
        let area = Rect::at(self.vga.pan_origin(), self.view().cast());
        let under = match self.showing_tile_page {
            true => Under::TilePage(&mut self.tile_page, &mut self.xor_boxes),
            false => Under::Page(&mut self.pages[self.visual], &mut self.xor_boxes),
        };
        Overlay::new(&mut self.vga, &mut self.art, area, under)
    }

    /// Draws on the status bar, which keeps what is drawn on it.
    pub fn status_bar(&mut self) -> Overlay<'_> {
        let area = Rect::new(0, 0, SCREEN.width, SCREEN.height - self.view().height);
        Overlay::new(&mut self.vga, &mut self.art, area, Under::StatusBar)
    }

    /// What the monitor shows: video memory through the DAC, and nothing else.
    pub fn scan_out(&mut self) -> BitmapRef<'_, Color> {
        self.vga.scan_out(self.screen.view_mut());
        self.screen.view()
    }
}

impl Default for ClassicRenderer {
    fn default() -> Self {
        Self::new(ClassicStrategy::default(), Kernels::default())
    }
}

/// The two pages, and the first row of the tile page.
fn layout(strategy: ClassicStrategy, status_rows: u32) -> ([Page; 2], u32) {
    let spare =
        if strategy == ClassicStrategy::Drift { (MAX_STATUS_ROWS - status_rows) / 2 } else { 0 };
    let top = |page| status_rows + page * (PAGE.height + spare);
    ([Page::new(top(0), spare), Page::new(top(1), spare)], top(2))
}

/// The tile origin nearest to the `old` one whose page holds the screen at `camera`.
fn tile_origin_for(camera: Point<World>, old: Option<Cell>) -> Cell {
    let last = camera.cell(book::TILE);
    let first =
        (camera - MARGIN.corner() + book::TILE.corner() - Point::new(1, 1)).cell(book::TILE);
    old.map_or(last, |old| old.clamp(first, last))
}
