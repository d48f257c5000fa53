//! The classic frame in SDL2: indices from a prerendered level, and then the palette.

use modex::bench::{Contender, Stage, Work};
use modex::classic::{ClassicRenderer, SCREEN};
use modex::geom::{Point, Rect};
use modex::level::{Depth, Layer, Tile, book};
use modex::raster::{Bitmap, Blit, Color, Kernels};

use crate::prerendered::{Blitter, distinct_arts};
use crate::sdl::Surface;

pub struct Classic {
    stage: Stage,
    /// With its foreground, which is drawn again only where a sprite covers it.
    level: Surface,
    screen: Surface,
    front_tiles: Vec<Option<Surface>>,
    sprites: Vec<Surface>,
    looks: Vec<usize>,
    #[expect(dead_code, reason = "the surfaces point to them")]
    pixels: Vec<Bitmap<u8>>,
}

impl Classic {
    /// If the level is one that the 1994 programs could show.
    pub fn new(stage: &Stage) -> Option<Self> {
        let scene = stage.scene();
        let mut ours = ClassicRenderer::default();
        ours.compose(&scene);
        let level = scene.level;
        let palette = ours.holds_sheets().then(|| ours.vga().palette())?;
        let indices = |tile| level.tileset().indices(tile).map(|(indices, _)| indices);
        let mut whole = Bitmap::new(level.bounds().size().cast());
        for layer in level.drawn() {
            let style = if layer.style.depth == Depth::Front { Blit::KEYED } else { Blit::OPAQUE };
            for cell in level.size().bounds().points() {
                let tile = indices(layer.tiles()?.get(cell));
                tile.inspect(|&tile| {
                    whole.blit_with(
                        tile,
                        cell.area(book::TILE).origin().cast(),
                        style,
                        Kernels::default(),
                    )
                });
            }
        }

        let mut pixels = Vec::new();
        let mut surface = |mut own: Bitmap<u8>| {
            let surface = Surface::indexed(&mut own, palette);
            pixels.push(own);
            surface
        };
        let front_tiles = (0..book::FOREGROUND_TILES)
            .map(|number| indices(Tile::new(book::FIRST_FOREGROUND + number)));
        let front_tiles =
            front_tiles.map(|tile| Some(surface(tile?.to_bitmap()).with_key())).collect();
        let (arts, looks) = distinct_arts(&scene);
        let index = |color: Color| {
            if color.is_transparent() { 0 } else { palette.nearest_but_key(color.through_dac()) }
        };
        let sprites = arts.iter().map(|art| surface(art.colors().map(index)).with_key()).collect();
        let level = surface(whole);
        let screen = surface(Bitmap::new(SCREEN.cast()));
        Some(Self { stage: stage.clone(), level, screen, front_tiles, sprites, looks, pixels })
    }
}

impl Contender for Classic {
    fn go_to(&mut self, frame: u32) {
        self.stage.go_to(frame);
    }

    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
        let scene = self.stage.scene();
        let camera = scene.viewport.origin();
        let first = scene.viewport.origin().cell(book::TILE);
        self.screen.draw(&self.level, Rect::at(camera.cast(), SCREEN.cast()), Point::ZERO);
        let mut covered = [0u32; book::PAGE.height as usize];
        for (sprite, &look) in scene.sprites.iter().zip(&self.looks) {
            self.screen.draw(
                &self.sprites[look],
                sprite.art.size().bounds(),
                (sprite.position - camera).cast(),
            );
            let cells = (sprite.bounds().cells(book::TILE) - first).intersect(book::PAGE.bounds());
            (cells.top..cells.bottom)
                .for_each(|y| covered[y as usize] |= (1 << cells.right) - (1 << cells.left));
        }
        if let Some(front) = scene.level.drawn_at(Depth::Front).find_map(Layer::tiles) {
            for cell in book::PAGE
                .bounds()
                .points()
                .filter(|cell| covered[cell.y as usize] >> cell.x & 1 == 1)
            {
                let number = front
                    .get(first + cell)
                    .number()
                    .and_then(|number| number.checked_sub(book::FIRST_FOREGROUND));
                if let Some(Some(tile)) =
                    number.and_then(|number| self.front_tiles.get(number as usize))
                {
                    self.screen.draw(
                        tile,
                        book::TILE.bounds().cast(),
                        ((first + cell).area(book::TILE).origin() - camera).cast(),
                    );
                }
            }
        }
        let size = output.size();
        Surface::opaque(output.pixels_mut(), size).draw(
            &self.screen,
            SCREEN.bounds().cast(),
            Point::ZERO,
        );
        None
    }

    fn agrees(&self, own: &Bitmap<Color>, reference: &Bitmap<Color>) -> bool {
        crate::check::is_same(own, reference)
    }
}
