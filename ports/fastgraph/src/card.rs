//! What Fastgraph remembers besides the card: its pages, a colour, a position and a clip region.
//!
//! A program's coordinates are on a page. Here they become places on the card's one surface.

use modex::geom::{Point, Rect, Size, Vram};
use modex::raster::Blit;
use modex::vga::{MEMORY_BYTES, ScreenMode, Vga, VgaError};

#[derive(Clone)]
pub struct Card {
    pub vga: Vga,
    pub is_in_text_mode: bool,
    pub color: u8,
    pub position: Point<Vram>,
    pub clip: Rect<Vram>,
    pub active_page: i32,
    pub hidden_page: i32,
    visual_page: i32,
    /// There is only one page once it has been resized.
    resized: Option<Size<Vram>>,
    /// The colours that a keyed transfer skips.
    pub transparent: Vec<u8>,
}

/// The pages of a copy within video memory, and whether it skips the transparent colours.
#[derive(Clone, Copy)]
pub struct Route {
    pub from_page: i32,
    pub to_page: i32,
    pub is_keyed: bool,
}

impl Card {
    pub fn new(mode: ScreenMode) -> Self {
        Self {
            vga: Vga::after_bios(mode),
            is_in_text_mode: false,
            color: 0,
            position: Point::ZERO,
            clip: mode.screen().bounds().cast(),
            active_page: 0,
            hidden_page: 0,
            visual_page: 0,
            resized: None,
            transparent: Vec::new(),
        }
    }

    pub fn in_text_mode() -> Self {
        Self { is_in_text_mode: true, ..Self::new(ScreenMode::Mode20) }
    }

    /// The surface takes all the rows that fit, since unclipped calls can reach past the page's last.
    pub fn resize(&mut self, size: Size<Vram>) -> Result<(), VgaError> {
        let width = size.width.next_multiple_of(8);
        let rows = (MEMORY_BYTES as u32).checked_div(width).unwrap_or(0);
        self.vga.resize(Size::new(width, rows.max(size.height)))?;
        self.resized = Some(size);
        self.clip = size.bounds();
        Ok(())
    }

    /// Where the page with this number is. Numbers go round the pages that there are.
    pub fn page(&self, number: i32) -> Rect<Vram> {
        let mode = self.vga.mode();
        match self.resized {
            Some(size) => size.bounds(),
            None => mode.page(number.rem_euclid(mode.pages() as i32) as u32).unwrap_or_default(),
        }
    }

    pub fn active(&self) -> Rect<Vram> {
        self.page(self.active_page)
    }

    /// All of a page, in the program's coordinates. Every page has the same size.
    pub fn page_bounds(&self) -> Rect<Vram> {
        self.active().size().bounds()
    }

    pub fn show_page(&mut self, number: i32) {
        self.visual_page = number;
        self.pan_to(Point::ZERO);
    }

    /// The screen's top left, on the visual page.
    pub fn pan(&self) -> Point<Vram> {
        self.vga.pan_origin() - self.page(self.visual_page).origin()
    }

    pub fn pan_to(&mut self, origin: Point<Vram>) {
        self.vga.pan(self.page(self.visual_page).origin() + origin);
    }

    /// Has `draw` draw inside `clip`. It is given how far to move the active page's coordinates.
    pub fn draw_inside(&mut self, clip: Rect<Vram>, draw: impl FnOnce(&mut Vga, Point<Vram>)) {
        let shift = self.active().origin();
        self.vga.set_clip(clip + shift);
        draw(&mut self.vga, shift);
    }

    /// Has `draw` draw `area` with no clipping. Memory is linear, so what passes one edge comes in at the
    /// other, a row lower or higher. `draw` is called for each such part, with how far to move it.
    pub fn draw_unclipped(
        &mut self,
        area: Rect<Vram>,
        mut draw: impl FnMut(&mut Vga, Point<Vram>),
    ) {
        let surface: Rect<Vram> = self.vga.memory().bounds().cast();
        let laps = area.cells(Size::new(surface.size().width, 1));
        self.vga.set_clip(surface);
        for lap in laps.left..laps.right {
            let shift = self.active().origin() + Point::new(-lap * surface.right, lap);
            if (area + shift).overlaps(surface) {
                draw(&mut self.vga, shift);
            }
        }
    }

    pub fn fill(&mut self, area: Rect<Vram>, color: u8) {
        self.draw_unclipped(area, |vga, shift| vga.fill_rect(area + shift, color));
    }

    /// A pixel of the active page. Outside memory it is 0.
    pub fn pixel(&self, at: Point<Vram>) -> u8 {
        let memory = self.vga.memory();
        let width = memory.bounds().right;
        let wrapped = Point::new(at.x.rem_euclid(width), at.y + at.x.div_euclid(width));
        memory.get((self.active().origin() + wrapped).cast()).unwrap_or(0)
    }

    /// The rectangle of this size whose lower left is the position.
    pub fn area_at_position(&self, size: Size<Vram>) -> Rect<Vram> {
        Rect::at(self.position - Point::new(0, size.corner().y - 1), size)
    }

    pub fn transfer(&mut self, source: Rect<Vram>, lower_left: Point<Vram>, route: Route) {
        let is_keyed = route.is_keyed;
        let source = source + self.page(route.from_page).origin();
        let lower_left = lower_left + self.page(route.to_page).origin();
        let copy = |vga: &mut Vga, source, lower_left| match self.transparent[..] {
            _ if !is_keyed => vga.transfer(source, lower_left),
            [0] => vga.transfer_keyed(source, lower_left),
            _ => vga.transfer_masked(source, lower_left, &self.transparent),
        };
        if copy(&mut self.vga, source, lower_left).is_ok() {
            return;
        }
        // The two overlap, which Fastgraph leaves undefined. Here the source is read before anything is written.
        let before = self.vga.memory();
        let is_in_plane = !is_keyed && self.vga.mode() != ScreenMode::Mode19;
        let left = if is_in_plane { (lower_left.x & !3) + (source.left & 3) } else { lower_left.x };
        let shift = Point::new(left - source.left, lower_left.y + 1 - source.bottom);
        let surface: Rect<Vram> = before.bounds().cast();
        let target = (source.intersect(surface) + shift).intersect(surface);
        let mut pixels = before.crop(target.cast()).to_bitmap();
        for at in target.points() {
            if let Some(index) = before
                .get((at - shift).cast())
                .filter(|index| !is_keyed || !self.transparent.contains(index))
            {
                pixels.set((at - target.origin()).cast(), index);
            }
        }
        self.vga.set_clip(surface);
        self.vga.draw_image(
            pixels.view(),
            Point::new(target.left, target.bottom - 1),
            Blit::OPAQUE,
        );
    }
}
