//! A whole frame: the hidden page is brought to the scene, and shown at the next retrace.

use std::mem;
use std::rc::Rc;

use super::arena::Arena;
use super::blocks::{BLOCK, Blocks, table};
use super::canvas::VideoCanvas;
use super::colors::{Colors, Use};
use super::memory_map::{HIDDEN_STRIP, PAGES, STRIP_LENGTH};
use super::page::Page;
use super::strip::{CallList, STRIP};
use super::surface::{Surface, colors_of};
use super::tile_cache::TileCache;
use crate::format::{Chunk, PictureRecord};
use crate::geom::{Point, Rect, Vram, World};
use crate::pc::video_memory::{Address, Latches, PITCH};
use crate::pc::{timer, vga};
use crate::program_file::ProgramFile;
use crate::scene::Scene;
use crate::screen::VIEW;
use crate::ui::Canvas;

pub struct Screen {
    arena: Arena,
    colors: Colors,
    cache: TileCache,
    pages: [Page; 2],
    hidden: usize,
    /// The top left of the view on the hidden page.
    pan: Point<Vram>,
    /// The tables of the level that is loaded.
    loaded: Option<Chunk>,
    clock_steps: Vec<u16>,
    /// The calls that drew the strip, and room for those that would draw it now.
    strip_calls: [Vec<i32>; 2],
    /// These two wait for the flip.
    has_new_strip: bool,
    has_new_palette: bool,
}

impl Screen {
    /// It is boxed so that no copy of it stays on the small stack.
    #[inline(never)]
    pub fn new(file: Rc<ProgramFile>) -> Box<Self> {
        Box::new(Self {
            arena: Arena::new(file),
            colors: Colors::new(),
            cache: TileCache::new(),
            pages: PAGES.map(Page::new),
            hidden: 0,
            pan: Point::ZERO,
            loaded: None,
            clock_steps: Vec::new(),
            strip_calls: Default::default(),
            has_new_strip: false,
            has_new_palette: false,
        })
    }

    pub fn set_sprite_groups(&mut self, chunks: Vec<Chunk>) {
        self.arena.group_chunks = chunks;
    }

    /// Draws the blocks, the sprites, what is in front of those and the hidden areas. Returns the canvas over them.
    pub fn compose(&mut self, scene: &Scene<'_>) -> VideoCanvas<'_> {
        let level = scene.level;
        if self.loaded != Some(level.picture.tables) {
            timer::stopped(|| self.load(&level.picture));
        }
        level.read_clocks(scene.time, &mut self.clock_steps);
        let camera = scene.classic_origin();
        let origin = camera.cell(BLOCK);
        let corner = origin.area(BLOCK).origin();
        let on_page = |area: Rect<World>| (area - corner).cast::<Vram>();
        let view = Rect::at(camera, VIEW.cast());
        self.pan = on_page(view).origin();

        let page = &mut self.pages[self.hidden];
        page.move_to(origin);
        page.draw_blocks(
            &Blocks::new(level, self.arena.bytes(), &self.clock_steps),
            &mut self.cache,
        );
        let surface =
            Surface { start: page.start(), clip: on_page(view.intersect(level.bounds())) };
        for sprite in scene.sprites {
            let area = on_page(sprite.bounds());
            if area.overlaps(surface.clip) {
                let group = self.arena.group(sprite.art.group);
                surface.blit(&sprite.art, group, area.origin(), sprite.style(), &mut self.colors);
                page.cover(area.intersect(surface.clip));
            }
        }
        page.draw_fronts(
            &Blocks::new(level, self.arena.bytes(), &self.clock_steps),
            &mut self.cache,
        );
        for &area in scene.hidden {
            surface
                .fill(on_page(area), self.colors.index_of(scene.shroud.through_dac(), Use::Fill));
            page.cover(on_page(area).intersect(surface.clip));
        }
        let surface = Surface { clip: on_page(view), ..surface };
        VideoCanvas { surface, page: Some(page), arena: &mut self.arena, colors: &mut self.colors }
    }

    fn load(&mut self, picture: &PictureRecord) {
        self.arena.load(picture);
        self.colors.set_palette(table(self.arena.bytes(), picture.palette));
        // Searching for these now keeps a new enemy from costing a frame.
        for &group in &picture.sprite_groups {
            for color in colors_of(self.arena.group(group)).iter().take(64) {
                self.colors.index_of(color.through_dac(), Use::Keyed);
            }
        }
        self.cache = TileCache::new();
        self.pages = PAGES.map(Page::new);
        self.strip_calls[0].clear();
        self.has_new_palette = true;
        self.loaded = Some(picture.tables);
    }

    /// Has `draw` draw the status strip, if that would change it. There is only one place where a strip
    /// can show, so it is drawn elsewhere and copied there in the retrace.
    pub fn draw_strip(&mut self, draw: &mut dyn FnMut(&mut dyn Canvas)) {
        let [drawn, arguments] = &mut self.strip_calls;
        arguments.clear();
        draw(&mut CallList { arguments, colors: &self.colors });
        if arguments != drawn {
            mem::swap(drawn, arguments);
            let surface = Surface { start: HIDDEN_STRIP, clip: STRIP.bounds().cast() };
            draw(&mut VideoCanvas {
                surface,
                page: None,
                arena: &mut self.arena,
                colors: &mut self.colors,
            });
            self.has_new_strip = true;
        }
    }

    /// Shows the page that has been drawn. `idle` is as for [`vga::flip`].
    pub fn flip(&mut self, idle: impl FnMut()) {
        let start = self.pages[self.hidden].start()
            + self.pan.y as Address * PITCH
            + self.pan.x as Address / 4;
        vga::flip(start, self.pan.x as u8 % 4, idle);
        self.hidden = 1 - self.hidden;
        if mem::take(&mut self.has_new_palette) {
            vga::set_palette(self.colors.palette());
        }
        if mem::take(&mut self.has_new_strip) {
            Latches::new().copy(HIDDEN_STRIP, 0, STRIP_LENGTH);
        }
    }
}
