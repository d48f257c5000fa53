//! A fast path for a row of cells that has opaque tiles and little on top. It is composed a row of
//! pixels at a time.
//!
//! One row of pixels stays in the CPU's L1 cache, or goes straight to the frame, and rows that the
//! zoom skips are never made (benchmarks `modern-0.54` to `modern-1.37`).

use arrayvec::ArrayVec;

use crate::geom::{Point, Rect, Size, World};
use crate::level::{Depth, Layer, Piece};
use crate::raster::{Art, BitmapMut, Blit, Color, Flip, Kernels};
use crate::scene::{Plane, Scene};

/// A row of cells with more tiles than this in view is composed in the usual way.
const MAX_TILES: usize = 1024;
/// With more pieces than this on top, or more than there are tiles, whole blits are cheaper.
const MAX_ON_TOP: usize = 128;

/// A tile or a sprite that lies over the opaque tiles.
struct OnTop<'a> {
    art: &'a Art,
    area: Rect<World>,
    style: Blit,
}

/// What one row of cells is made of: opaque tiles, and the few pieces that lie over them.
#[derive(Default)]
pub(super) struct OpaqueRow<'a> {
    /// The row of cells that was last looked at, as far as it is shown.
    area: Rect<World>,
    /// Whether that row can be drawn from `tiles` and `on_top`.
    is_simple: bool,
    tile_size: Size<World>,
    /// The pixels of each opaque tile, from left to right.
    tiles: ArrayVec<&'a [Color], MAX_TILES>,
    on_top: ArrayVec<OnTop<'a>, MAX_ON_TOP>,
    /// Whether more lies on top than `on_top` should take.
    is_crowded: bool,
}

impl<'a> OpaqueRow<'a> {
    /// Looks at the row of cells that holds row `y` of `shown`. Returns whether it is simple enough
    /// to be drawn this way.
    #[inline]
    pub(super) fn move_to(
        &mut self,
        scene: &Scene<'a>,
        plane: &Plane<'a>,
        shown: Rect<World>,
        y: i32,
    ) -> bool {
        if !(self.area.top..self.area.bottom).contains(&y) {
            self.tile_size = scene.level.tile_size();
            let top = y.saturating_sub(y.rem_euclid(self.tile_size.corner().y));
            self.area = Rect::new(shown.left, top, shown.size().width, self.tile_size.height);
            self.is_simple = self.find_tiles(scene, plane) && self.find_on_top(scene, plane);
        }
        self.is_simple
    }

    /// Draws row `y` of pixels, for which [`move_to`](Self::move_to) must have returned `true`.
    #[inline]
    pub(super) fn draw(&self, y: i32, target: &mut [Color], kernels: Kernels) {
        let width = self.tile_size.width as usize;
        let first = Point::new(self.area.left, y);
        let start = (y - self.area.top) as usize * width;
        kernels.join_rows(target, &self.tiles, start..start + width, first.x as usize % width);

        let size = Size::new(target.len() as u32, 1);
        let mut target = BitmapMut::from_pixels(target, size).expect("it is that long");
        for OnTop { art, area, style } in &self.on_top {
            // A row above the art wraps round to a large number, so one comparison serves.
            let row_of_art = y.wrapping_sub(area.top) as u32;
            if row_of_art < area.size().height {
                target.blit_with(art.colors(), (area.origin() - first).cast(), *style, kernels);
            }
        }
    }

    /// Collects the bottom layer's tiles. Returns whether each is unflipped and fills its cell.
    fn find_tiles(&mut self, scene: &Scene<'a>, plane: &Plane<'a>) -> bool {
        self.tiles.clear();
        let cells = self.area.cells(self.tile_size);
        let Some(layer) = plane.layers(Depth::Behind).next() else {
            return false;
        };
        let Some(grid) = scene.level.plain_grid(layer, cells) else {
            return false;
        };
        for &tile in &grid.row(cells.top)[cells.left as usize..cells.right as usize] {
            let Some(art) = scene.level.art_filling_cell(tile, scene.time) else {
                return false;
            };
            if tile.flip() != Flip::NONE || self.tiles.is_full() {
                return false;
            }
            self.tiles.push(art.pixels());
        }
        true
    }

    /// Collects all that lies over those tiles. Returns whether that is little, and no blacked-out
    /// area reaches the row.
    fn find_on_top(&mut self, scene: &Scene<'a>, plane: &Plane<'a>) -> bool {
        self.on_top.clear();
        self.is_crowded = false;
        for layer in plane.layers(Depth::Behind).skip(1) {
            self.add_layer(scene, layer);
        }
        for sprite in plane.sprites_in(self.area) {
            self.add(&sprite.art, sprite.position, sprite.style());
        }
        for layer in plane.layers(Depth::Front) {
            self.add_layer(scene, layer);
        }
        !self.is_crowded && !scene.hidden.iter().any(|hidden| hidden.overlaps(self.area))
    }

    fn add_layer(&mut self, scene: &Scene<'a>, layer: &'a Layer) {
        scene.level.for_each_piece(
            layer,
            self.area,
            scene.time,
            |Piece { art, flip, at, warp }| {
                // A stretched or turned piece cannot be blitted.
                self.is_crowded |= warp.is_some();
                self.add(art, at, art.style().flipped(flip).tinted(layer.style.tint));
            },
        );
    }

    #[inline]
    fn add(&mut self, art: &'a Art, at: Point<World>, style: Blit) {
        if self.on_top.len() >= self.tiles.len() || self.on_top.is_full() {
            self.is_crowded = true;
            return;
        }
        let area = Rect::at(at, style.size(art.size()).cast());
        self.on_top.push(OnTop { art, area, style });
    }
}
