//! A row of opaque tiles with little on top, composed a row of pixels at a time.
//!
//! One such row stays in the first cache, or goes straight to the frame, and rows that the zoom
//! skips are never made (benchmarks `modern-0.54` to `modern-1.37`).

use arrayvec::ArrayVec;

use crate::geom::{Point, Rect, Size, World};
use crate::level::{Depth, Piece};
use crate::raster::{Art, BitmapMut, Blit, Color, Flip, Kernels};
use crate::scene::{Plane, Scene};

const MAX_TILES: usize = 1024;
/// With more pieces than this on top, or more than there are tiles, whole blits are cheaper.
const MAX_ON_TOP: usize = 128;

#[derive(Default)]
pub(super) struct Ground<'a> {
    /// The row of cells that was last looked at, as far as it is shown.
    area: Rect<World>,
    is_simple: bool,
    tile: Size<World>,
    tiles: ArrayVec<&'a [Color], MAX_TILES>,
    on_top: ArrayVec<(&'a Art, Rect<World>, Blit), MAX_ON_TOP>,
}

impl<'a> Ground<'a> {
    /// Turns to the cells that hold row `y` of `shown`, and returns whether it can draw that.
    #[inline]
    pub(super) fn reach(
        &mut self,
        scene: &Scene<'a>,
        plane: &Plane<'a>,
        shown: Rect<World>,
        y: i32,
    ) -> bool {
        if !(self.area.top..self.area.bottom).contains(&y) {
            self.tile = scene.level.tile_size();
            let top = y.saturating_sub(y.rem_euclid(self.tile.corner().y));
            self.area = Rect::new(shown.left, top, shown.size().width, self.tile.height);
            self.is_simple =
                self.find_tiles(scene, plane).is_some() && self.find_the_rest(scene, plane);
        }
        self.is_simple
    }

    /// Row `y`, which it must have [reached](Self::reach).
    #[inline]
    pub(super) fn draw(&self, y: i32, target: &mut [Color], kernels: Kernels) {
        let (width, first) = (self.tile.width as usize, Point::new(self.area.left, y));
        let start = (y - self.area.top) as usize * width;
        kernels.join_rows(target, &self.tiles, start..start + width, first.x as usize % width);
        let size = Size::new(target.len() as u32, 1);
        let mut target = BitmapMut::from_pixels(target, size).expect("it is that long");
        for (art, area, style) in self
            .on_top
            .iter()
            .filter(|(_, area, _)| (y.wrapping_sub(area.top) as u32) < area.size().height)
        {
            target.blit_with(art.colors(), (area.origin() - first).cast(), *style, kernels);
        }
    }

    fn find_tiles(&mut self, scene: &Scene<'a>, plane: &Plane<'a>) -> Option<()> {
        self.tiles.clear();
        let (level, layer) = (scene.level, plane.layers(Depth::Behind).next()?);
        let cells = self.area.cells(self.tile);
        for &tile in &level.plain_grid(layer, cells)?.row(cells.top)
            [cells.left as usize..cells.right as usize]
        {
            let art =
                level.art_filling_cell(tile, scene.time).filter(|_| tile.flip() == Flip::NONE)?;
            self.tiles.try_push(art.pixels()).ok()?;
        }
        Some(())
    }

    fn find_the_rest(&mut self, scene: &Scene<'a>, plane: &Plane<'a>) -> bool {
        self.on_top.clear();
        let (area, mut is_few) = (self.area, true);
        let mut add = |art: &'a Art, at, style: Blit| {
            let place = Rect::at(at, style.size(art.size()).cast());
            is_few &= self.on_top.len() < self.tiles.len()
                && self.on_top.try_push((art, place, style)).is_ok();
        };
        for depth in [Depth::Behind, Depth::Front] {
            for layer in plane.layers(depth).skip(usize::from(depth == Depth::Behind)) {
                scene.level.for_each_piece(layer, area, scene.time, |Piece { art, flip, at }| {
                    add(art, at, art.style().flipped(flip).tinted(layer.style.tint));
                });
            }
            if depth == Depth::Behind {
                plane
                    .sprites_in(area)
                    .for_each(|sprite| add(&sprite.art, sprite.position, sprite.style()));
            }
        }
        is_few && scene.hidden.iter().all(|hidden| hidden.intersect(area).is_empty())
    }
}
