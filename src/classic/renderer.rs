//! The classic renderer, which draws a scene in emulated VGA memory and shows that in a frame.
//!
//! The memory holds two pages, each a little larger than the screen: the visual one shows while the
//! hidden one is drawn. Tiles are copied to them from a third, the tile page. "The book" is *Action
//! Arcade Adventure Set*, and "the 1994 programs" are its editor and its game.

use super::dimensions::SURFACE;
use super::indexed_art::IndexedArt;
use super::layout::{ClassicScreen, MemoryMap};
use super::overlay::{Overlay, Under, XorBoxes};
use super::page::Page;
use super::paging::{self, PageMove, Pages, Paging, ScrollWork};
use super::strategy::ClassicStrategy;
use super::tile_page::TilePage;
use crate::geom::{Point, Rect, Screen, Size, Window, World};
use crate::level::book;
use crate::raster::{Bitmap, BitmapMut, BitmapRef, Color, Kernels, Monitor};
use crate::scene::Scene;
use crate::vga::{Beam, MEMORY_BYTES, Purpose, Skew, Trace, Vga};

/// The height in pixels of the sheet of background tiles, all of which shows with the tile page.
const SHEET_HEIGHT: u32 = book::SHEET.height * book::TILE.height;

/// Draws scenes in video memory. It notices by itself when a level has changed.
///
/// [`draw`](Self::draw) makes a whole frame. One with an interface is [`compose`](Self::compose),
/// then [`overlay`](Self::overlay) or [`status_bar`](Self::status_bar), then [`show`](Self::show).
///
/// ```
/// use modex::prelude::*;
///
/// let level = modex::files::bundled_level();
/// let mut renderer = ClassicRenderer::default().with_status_bar(16);
/// renderer.compose(&Scene::new(&level, Viewport::at(Point::new(40, 8))));
/// renderer.status_bar().print("Score 0", Point::new(4, 4), Font::WIDE, Color::WHITE);
/// let mut frame = Bitmap::new(Size::new(960, 720));
/// renderer.show(frame.view_mut());
/// assert_eq!(renderer.paging().screen_origin, Point::new(8, 8));
/// ```
#[derive(Clone, Debug)]
pub struct ClassicRenderer {
    vga: Vga,
    kernels: Kernels,
    strategy: ClassicStrategy,
    map: MemoryMap,
    shown_status_rows: u32,
    pages: [Page; 2],
    /// The index of the visual page.
    visual: usize,
    tile_page: TilePage,
    showing_tile_page: bool,
    art: IndexedArt,
    xor_boxes: XorBoxes,
    screen: Bitmap<Color>,
    monitor: Monitor,
}

impl ClassicRenderer {
    /// A renderer that gives all of a 320x200 screen to the level.
    pub fn new(strategy: ClassicStrategy, kernels: Kernels) -> Self {
        Self::build(strategy, kernels, MemoryMap::new(ClassicScreen::Standard, 0))
    }

    /// The same renderer on another screen. What it has drawn is lost.
    #[must_use]
    pub fn with_screen(self, screen: ClassicScreen) -> Self {
        let map = MemoryMap::new(screen, self.map.status_rows);
        self.remapped(map)
    }

    /// The same renderer, keeping the screen's last `rows` of pixels for a bar that does not
    /// scroll. What it has drawn is lost. Memory has room for 40, and on a tall screen 9 to 15
    /// count as 16.
    #[must_use]
    pub fn with_status_bar(self, rows: u32) -> Self {
        let map = MemoryMap::new(self.map.screen, rows);
        self.remapped(map)
    }

    /// The same renderer, showing its screen on `monitor`.
    #[must_use]
    pub fn with_monitor(self, monitor: Monitor) -> Self {
        Self { monitor, ..self }
    }

    /// Forgets all that has been drawn, and shows the whole status bar again.
    pub(crate) fn restart(&mut self) {
        *self = self.remapped(self.map);
    }

    /// A renderer with the same settings and another memory map, which has drawn nothing.
    fn remapped(&self, map: MemoryMap) -> Self {
        let mut renderer =
            Self::build(self.strategy, self.kernels, map).with_monitor(self.monitor.clone());
        renderer.tile_page.reserve(self.tile_page.reserved());
        renderer
    }

    fn build(strategy: ClassicStrategy, kernels: Kernels, map: MemoryMap) -> Self {
        let mut vga = Vga::new(map.screen.mode()).with_kernels(kernels);
        vga.resize(SURFACE).expect("the surface is as much as fits");
        let mut tile_page = TilePage::default();
        tile_page.move_to(map.tile_page_top(strategy));
        Self {
            vga,
            kernels,
            strategy,
            map,
            shown_status_rows: map.status_rows,
            pages: map.pages(strategy),
            // The first frame swaps, and so shows the first page.
            visual: 1,
            tile_page,
            showing_tile_page: false,
            art: IndexedArt::default(),
            xor_boxes: XorBoxes::default(),
            screen: Bitmap::new(map.screen.size().cast()),
            monitor: Monitor::default().with_kernels(kernels),
        }
    }

    /// Asks for the colours of sprites and text to be in the palette, as far as a level leaves room.
    /// They take the place of any asked for before.
    pub fn reserve_colors(&mut self, colors: &[Color]) {
        self.tile_page.reserve(colors);
    }

    /// From the next frame on, shows only so many of the status bar's rows. A tall screen
    /// with a bar of 16 or more shows at least 16.
    pub fn show_status_rows(&mut self, rows: u32) {
        self.shown_status_rows = self.map.rows_shown_for(rows);
    }

    /// How the renderer follows the camera.
    pub fn strategy(&self) -> ClassicStrategy {
        self.strategy
    }

    /// Follows the camera in another way from the next frame on.
    pub fn set_strategy(&mut self, strategy: ClassicStrategy) {
        // `Drift` leaves spare rows after each page, so the pages and the tiles must move.
        if self.strategy == ClassicStrategy::Drift || strategy == ClassicStrategy::Drift {
            self.pages = self.map.pages(strategy);
            self.tile_page.move_to(self.map.tile_page_top(strategy));
        }
        self.strategy = strategy;
    }

    /// The emulated video card that the renderer draws on.
    pub fn vga(&self) -> &Vga {
        &self.vga
    }

    /// The bytes of video memory, the screen, and sprites that it has matched to the palette.
    pub fn memory_held(&self) -> usize {
        size_of::<Self>() + MEMORY_BYTES + self.screen.memory_held() + self.art.memory_held()
    }

    /// The part of the screen above the status bar.
    pub fn view(&self) -> Size<Screen> {
        let least = if self.showing_tile_page { SHEET_HEIGHT } else { 0 };
        let screen = self.screen().size();
        Size::new(screen.width, (screen.height - self.shown_status_rows).max(least))
    }

    /// The part of the screen that would be above the status bar, if so many of its rows showed.
    pub(crate) fn view_above(&self, status_rows: u32) -> Size<Screen> {
        let screen = self.screen().size();
        Size::new(screen.width, screen.height - self.map.rows_shown_for(status_rows))
    }

    /// The screen that the renderer draws on.
    pub fn screen(&self) -> ClassicScreen {
        self.map.screen
    }

    /// The monitor that the screen is shown on.
    pub fn monitor(&self) -> &Monitor {
        &self.monitor
    }

    /// The pixel of the screen that is shown at `point` of a window of this size.
    pub fn locate(&self, point: Point<Window>, window: Size<Window>) -> Option<Point<Screen>> {
        self.monitor.letterbox(self.screen().size(), window).locate(point)
    }

    /// Where the pages are, as of the last frame.
    pub fn paging(&self) -> Paging {
        let visual = &self.pages[self.visual];
        let shown = if self.showing_tile_page { self.tile_page.area() } else { visual.area() };
        Paging {
            visual_page: visual.unskewed_area(),
            hidden_page: self.pages[self.hidden()].unskewed_area(),
            tile_page: self.tile_page.area(),
            tile_origin: visual.tile_origin().unwrap_or_default(),
            screen_origin: self.vga.pan_origin() - shown.origin(),
        }
    }

    /// Starts a trace as [`Vga::start_trace`] does, with a [`Purpose`] for each step.
    pub fn start_trace(&mut self) {
        self.vga.start_trace();
    }

    /// Ends the trace and returns it, as [`Vga::finish_trace`] does.
    pub fn finish_trace(&mut self) -> Option<Trace> {
        self.vga.finish_trace()
    }

    /// Composes `scene`, and fills `frame` with the picture.
    pub fn draw(&mut self, scene: &Scene<'_>, frame: BitmapMut<'_, Color>) -> ScrollWork {
        let work = self.compose(scene);
        self.show(frame);
        work
    }

    /// Brings video memory to the scene, and removes the last frame's overlay.
    ///
    /// Without sprites the pages swap only when the screen pans past its page's edge, as in the
    /// editor of the 1994 book *Action Arcade Adventure Set*. With sprites they swap in every
    /// frame, as in that book's game.
    pub fn compose(&mut self, scene: &Scene<'_>) -> ScrollWork {
        self.begin_frame(scene, false);
        let before = self.vga.counts();
        let camera = scene.classic_origin();
        let view = Rect::at(camera, self.view().cast());

        let page_move = self.move_page_to(camera, !scene.sprites.is_empty());
        let swapped = page_move != PageMove::Stay;
        if swapped {
            self.visual = self.hidden();
        }
        let page = &mut self.pages[self.visual];
        let drawn = page.draw(&mut self.vga, &mut self.tile_page, &mut self.art, scene, view);

        let nearest = page.area().origin();
        let furthest = nearest + self.map.margin().corner();
        self.vga.label(|| Purpose::Other);
        self.vga.pan_skewed(page.place(camera).clamp(nearest, furthest), page.skew());
        ScrollWork {
            page_copies: u32::from(page_move == PageMove::CopyAndSwap),
            tiles: drawn.cells,
            front_tiles: drawn.fronts,
            swapped,
            bus: self.vga.counts() - before,
        }
    }

    /// Moves one of the pages so that it holds the screen at `camera`.
    fn move_page_to(&mut self, camera: Point<World>, has_sprites: bool) -> PageMove {
        let [first, second] = &mut self.pages;
        let pages = if self.visual == 0 {
            Pages { visual: first, hidden: second }
        } else {
            Pages { visual: second, hidden: first }
        };
        let old_origin = pages.visual.tile_origin();
        let tile_origin = paging::tile_origin_for(camera, self.map.margin(), old_origin);
        paging::follow(&mut self.vga, pages, self.strategy, tile_origin, has_sprites)
    }

    /// The index of the hidden page.
    fn hidden(&self) -> usize {
        1 - self.visual
    }

    /// Pans to the tile page until the next [`compose`](Self::compose), and removes the last
    /// frame's overlay. A status bar shrinks to the rows below the tiles. A tall screen may show up
    /// to 8 rows from above them, since it cannot pan past the end of memory.
    pub fn show_tile_page(&mut self, scene: &Scene<'_>) {
        self.begin_frame(scene, true);
        self.vga.pan(self.tile_page.area().origin());
    }

    /// Whether the tile page holds the last scene's sheets as the book laid them out, rather than
    /// a cache of its blocks. It does for a level that the 1994 programs could show, and
    /// [`show_tile_page`](Self::show_tile_page) then shows each tile in its place on its sheet.
    pub fn holds_sheets(&self) -> bool {
        self.tile_page.holds_sheets()
    }

    /// Removes the last frame's XOR boxes, and loads the palette and the tiles if they have changed.
    fn begin_frame(&mut self, scene: &Scene<'_>, showing_tile_page: bool) {
        self.xor_boxes.undo(&mut self.vga);
        self.vga.skew_drawing(Skew::NONE);
        self.vga.label(|| Purpose::TileLoad);
        if self.tile_page.prepare(&mut self.vga, scene) {
            for page in &mut self.pages {
                page.reset(None);
            }
            self.art = IndexedArt::default();
        }
        self.showing_tile_page = showing_tile_page;
        self.vga.label(|| Purpose::Other);
        self.vga.split_screen(Some(self.view().height));
    }

    /// Draws over what is in view, for this frame only.
    pub fn overlay(&mut self) -> Overlay<'_> {
        let area = Rect::at(self.vga.pan_origin(), self.view().cast());
        let under = if self.showing_tile_page {
            Under::TilePage(&mut self.tile_page, &mut self.xor_boxes)
        } else {
            Under::Page(&mut self.pages[self.visual], &mut self.xor_boxes)
        };
        Overlay::new(&mut self.vga, &mut self.art, area, under)
    }

    /// Draws on the status bar, which keeps what is drawn on it.
    pub fn status_bar(&mut self) -> Overlay<'_> {
        let screen = self.screen().size();
        let area = Rect::new(0, 0, screen.width, screen.height - self.view().height);
        Overlay::new(&mut self.vga, &mut self.art, area, Under::StatusBar)
    }

    /// What the monitor shows: video memory in the colours of the card's palette, and nothing else.
    pub fn scan_out(&mut self) -> BitmapRef<'_, Color> {
        self.vga.scan_out(self.screen.view_mut());
        self.screen.view()
    }

    /// Fills `frame` with what video memory shows, through the [`Monitor`].
    pub fn show(&mut self, frame: BitmapMut<'_, Color>) {
        self.vga.scan_out(self.screen.view_mut());
        self.monitor.show(self.screen.view(), frame);
    }

    /// Fills `frame` as [`show`](Self::show) does, with changes between scan lines as in
    /// [`Vga::scan_out_with`]. A change before line 0 serves for a fade, or for cycling colours.
    pub fn show_with(&mut self, frame: BitmapMut<'_, Color>, before_line: impl FnMut(&mut Beam)) {
        self.vga.scan_out_with(self.screen.view_mut(), before_line);
        self.monitor.show(self.screen.view(), frame);
    }
}

impl Default for ClassicRenderer {
    fn default() -> Self {
        Self::new(ClassicStrategy::default(), Kernels::default())
    }
}
