//! The renderer: a frame from the scene to the monitor.

use super::indexed_art::IndexedArt;
use super::layout::{ClassicScreen, MemoryMap, SURFACE};
use super::overlay::{Overlay, Under, XorBoxes};
use super::page::Page;
use super::paging::{self, Paging};
use super::tile_page::{self, TilePage};
use super::{ClassicStrategy, PITCH};
use crate::geom::{Point, Rect, Screen, Size, Window};
use crate::level::book;
use crate::raster::{Bitmap, BitmapMut, BitmapRef, Color, Kernels, Monitor};
use crate::scene::Scene;
use crate::vga::{Beam, BusCounts, MEMORY_BYTES, Purpose, Skew, Trace, Vga};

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

    /// The same renderer, keeping the screen's last `rows` for a bar that does not scroll. What it
    /// has drawn is lost. Memory has room for 40, and on a tall screen 9 to 15 count as 16.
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
        *self = self.clone().remapped(self.map);
    }

    fn remapped(self, map: MemoryMap) -> Self {
        let mut renderer = Self::build(self.strategy, self.kernels, map).with_monitor(self.monitor);
        renderer.tile_page.reserve(self.tile_page.reserved());
        renderer
    }

    fn build(strategy: ClassicStrategy, kernels: Kernels, map: MemoryMap) -> Self {
        let mut vga = Vga::new(map.screen.mode()).with_kernels(kernels);
        vga.resize(SURFACE).expect("the surface is as much as fits");
        let (pages, tile_row) = map.pages(strategy);
        let mut tile_page = TilePage::new();
        tile_page.move_to(tile_row);
        Self {
            vga,
            kernels,
            strategy,
            map,
            shown_status_rows: map.status_rows,
            pages,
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

    /// How it follows the camera.
    pub fn strategy(&self) -> ClassicStrategy {
        self.strategy
    }

    /// Follows the camera in another way from the next frame on.
    pub fn set_strategy(&mut self, strategy: ClassicStrategy) {
        if [self.strategy, strategy].contains(&ClassicStrategy::Drift) {
            let (pages, tile_row) = self.map.pages(strategy);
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
        let screen = self.screen().size();
        Size::new(screen.width, (screen.height - self.shown_status_rows).max(least))
    }

    /// The part of the screen that would be above the status bar, if so many of its rows showed.
    pub(crate) fn view_above(&self, status_rows: u32) -> Size<Screen> {
        let screen = self.screen().size();
        Size::new(screen.width, screen.height - self.map.rows_shown_for(status_rows))
    }

    /// The screen that it draws on.
    pub fn screen(&self) -> ClassicScreen {
        self.map.screen
    }

    /// What it shows that screen on.
    pub fn monitor(&self) -> &Monitor {
        &self.monitor
    }

    /// The pixel of the screen that is shown at `point` of a window of this size.
    pub fn locate(&self, point: Point<Window>, window: Size<Window>) -> Option<Point<Screen>> {
        self.monitor.letterbox(self.screen().size(), window).locate(point)
    }

    /// Where the pages are, as of the last frame.
    pub fn paging(&self) -> Paging {
        let (visual, tiles) = (&self.pages[self.visual], self.tile_page.origin());
        let shown = if self.showing_tile_page { tiles } else { visual.area().origin() };
        Paging {
            visual_page: visual.unskewed_area(),
            hidden_page: self.pages[1 - self.visual].unskewed_area(),
            tile_page: Rect::at(tiles, Size::new(PITCH, tile_page::ROWS)),
            tile_origin: visual.tile_origin().unwrap_or_default(),
            screen_origin: self.vga.pan_origin() - shown,
        }
    }

    /// As [`Vga::start_trace`], with a [`Purpose`] for each step.
    pub fn start_trace(&mut self) {
        self.vga.start_trace();
    }

    /// As [`Vga::finish_trace`].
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
    /// Without sprites the pages swap only on a tile step, as in the book's editor. With them they
    /// swap in every frame, as in its game.
    pub fn compose(&mut self, scene: &Scene<'_>) -> ScrollWork {
        self.begin_frame(scene, false);
        let before = self.vga.counts();
        let camera = scene.classic_origin();
        let view = Rect::at(camera, self.view().cast());

        let pages =
            self.pages.get_disjoint_mut([self.visual, 1 - self.visual]).expect("there are two");
        let tile_origin =
            paging::tile_origin_for(camera, self.map.margin(), pages[0].tile_origin());
        let has_sprites = !scene.sprites.is_empty();
        let mut work =
            paging::follow(&mut self.vga, pages, self.strategy, tile_origin, has_sprites);
        let page = &mut self.pages[self.visual ^ usize::from(work.swapped)];
        (work.tiles, work.front_tiles) =
            page.draw(&mut self.vga, &mut self.tile_page, &mut self.art, scene, view);
        let (corner, furthest) = (page.area().origin(), self.map.margin().corner());
        self.vga.label(|| Purpose::Other);
        self.vga.pan_skewed(page.place(camera).clamp(corner, corner + furthest), page.skew());
        self.visual ^= usize::from(work.swapped);
        work.bus = self.vga.counts() - before;
        work
    }

    /// Pans to the tile page until the next [`compose`](Self::compose), and removes the last
    /// frame's overlay. A status bar shrinks to the rows below the tiles. A tall screen may show up
    /// to 8 rows from above them, since it cannot pan past the end of memory.
    pub fn show_tile_page(&mut self, scene: &Scene<'_>) {
        self.begin_frame(scene, true);
        self.vga.pan(self.tile_page.origin());
    }

    /// Whether the tile page holds the last scene's sheets as the book laid them out, rather than
    /// a cache of its blocks. It does for a level that the 1994 programs could show, and
    /// [`show_tile_page`](Self::show_tile_page) then shows each tile in its place on its sheet.
    pub fn holds_sheets(&self) -> bool {
        self.tile_page.holds_sheets()
    }

    fn begin_frame(&mut self, scene: &Scene<'_>, showing_tile_page: bool) {
        self.xor_boxes.undo(&mut self.vga);
        self.vga.skew_drawing(Skew::NONE);
        self.vga.label(|| Purpose::TileLoad);
        if self.tile_page.prepare(&mut self.vga, scene) {
            self.pages.iter_mut().for_each(|page| page.reset(None));
            self.art = IndexedArt::default();
        }
        self.showing_tile_page = showing_tile_page;
        self.vga.label(|| Purpose::Other);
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
        let screen = self.screen().size();
        let area = Rect::new(0, 0, screen.width, screen.height - self.view().height);
        Overlay::new(&mut self.vga, &mut self.art, area, Under::StatusBar)
    }

    /// What the monitor shows: video memory through the DAC, and nothing else.
    pub fn scan_out(&mut self) -> BitmapRef<'_, Color> {
        self.vga.scan_out(self.screen.view_mut());
        self.screen.view()
    }

    /// Fills `frame` with that picture, through the [`Monitor`].
    pub fn show(&mut self, frame: BitmapMut<'_, Color>) {
        self.vga.scan_out(self.screen.view_mut());
        self.monitor.show(self.screen.view(), frame);
    }

    /// The same, with changes between scan lines as in [`Vga::scan_out_with`]. A change before line 0
    /// serves for a fade, or for cycling colours.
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
