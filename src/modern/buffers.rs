//! The two level-sized bitmaps of the `full-copy` and `region-copy` strategies.
//!
//! The background keeps the tiles that are behind the sprites. For each frame it is copied to the
//! buffer, and the sprites and the front layers are drawn over that. Both hold only the sprites'
//! plane: the run of layers that scroll together with the sprites.

use std::time::Duration;

use crate::geom::{Cell, Point, Rect, Size, World};
use crate::level::{Depth, Level, Painter, Tile, TileGrid};
use crate::raster::{Bitmap, BitmapRef, Color, Kernels};
use crate::scene::{Plane, Scene};

/// The most memory that the background and the buffer may take together. It limits `scroll`'s kept planes too.
pub const MAX_BUFFER_BYTES: u64 = 512 << 20;

/// The tile that is recorded for a cell that must be repainted whatever it holds. No tileset
/// reaches this number.
const NEEDS_REPAINT: Tile = Tile::new(u32::MAX);

/// A level whose background and buffer would pass [`MAX_BUFFER_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "buffers for a level of {0} pixels need {need} MiB; the limit is {limit} MiB, so use the direct strategy",
    need = bytes_for(*.0).div_ceil(1 << 20),
    limit = MAX_BUFFER_BYTES >> 20
)]
pub struct BuffersTooLarge(Size<World>);

fn bytes_for(level: Size<World>) -> u64 {
    2 * u64::from(level.width) * u64::from(level.height) * size_of::<Color>() as u64
}

/// What the whole background depends on, besides the tiles in its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Style {
    level_fingerprint: u64,
    backdrop: Color,
}

/// A tile layer that is part of the background.
struct BackgroundLayer<'a> {
    grid: &'a TileGrid,
    offset: Point<World>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Buffers {
    /// The layers that are behind the sprites and scroll with them.
    background: Bitmap<Color>,
    /// The style that the background was painted in, once it has been.
    painted_style: Option<Style>,
    /// The tile that each cell was painted with, row by row, for each of the background's tile layers.
    painted_tiles: Vec<Vec<Tile>>,
    /// The time that the background's animated objects were painted at.
    painted_time: Duration,
    /// The background with the sprites and the front layers over it.
    buffer: Bitmap<Color>,
}

impl Buffers {
    pub(super) fn check(level: &Level) -> Result<(), BuffersTooLarge> {
        let size = level.bounds().size();
        if bytes_for(size) > MAX_BUFFER_BYTES { Err(BuffersTooLarge(size)) } else { Ok(()) }
    }

    /// Copies `copied` from the background to the buffer, and finishes the `shown` part of it.
    pub(super) fn compose(
        &mut self,
        scene: &Scene<'_>,
        plane: &Plane<'_>,
        shown: Rect<World>,
        copied: Rect<World>,
        kernels: Kernels,
    ) {
        self.update_background(scene, plane, shown, kernels);
        self.buffer.copy_from(self.background.crop(copied.cast()), copied.origin().cast());
        let target = self.buffer.crop_mut(shown.cast());
        let mut painter = Painter::new(scene.level, target, shown.origin(), scene.time, kernels);
        plane.paint_foreground(&mut painter);
        if plane.backdrop().is_transparent() {
            self.buffer.crop_mut(shown.cast()).premultiply();
        }
    }

    pub(super) fn memory_held(&self) -> usize {
        let records = self.painted_tiles.iter().map(|tiles| size_of_val(&tiles[..]));
        self.background.memory_held() + self.buffer.memory_held() + records.sum::<usize>()
    }

    pub(super) fn background(&self) -> Option<BitmapRef<'_, Color>> {
        if self.painted_style.is_some() { Some(self.background.view()) } else { None }
    }

    pub(super) fn buffer(&self) -> Option<BitmapRef<'_, Color>> {
        if self.painted_style.is_some() { Some(self.buffer.view()) } else { None }
    }

    pub(super) fn row(&self, y: i32) -> &[Color] {
        self.buffer.row(y)
    }

    /// Repaints the `shown` cells that have changed, by an edit or by animation. The others can
    /// wait until they are shown.
    fn update_background(
        &mut self,
        scene: &Scene<'_>,
        plane: &Plane<'_>,
        shown: Rect<World>,
        kernels: Kernels,
    ) {
        let level = scene.level;
        let style =
            Style { level_fingerprint: level.style_fingerprint(), backdrop: plane.backdrop() };
        if self.painted_style != Some(style)
            || self.background.size() != level.bounds().size().cast()
        {
            self.painted_style = Some(style);
            self.painted_time = scene.time;
            self.repaint_all(scene, plane, kernels);
            return;
        }

        let mut repainted = self.repaint_animated_objects(scene, plane, kernels);
        for (painted, layer) in self.painted_tiles.iter_mut().zip(background_layers(plane)) {
            for cell in level.cells_reaching(shown - layer.offset).points() {
                let tile = tile_shown(scene, layer.grid.get(cell));
                let recorded = &mut painted[index_of(level, cell)];
                if *recorded != tile {
                    *recorded = tile;
                    let area = level.reach_of(cell) + layer.offset;
                    repaint(&mut self.background, scene, plane, area, kernels);
                    repainted = repainted.union(area);
                }
            }
        }
        if !repainted.is_empty() {
            self.forget_changed_cells(scene, plane, repainted);
        }
    }

    /// Repaints every object whose tile has gone on to another frame. Returns the bounds of that.
    fn repaint_animated_objects(
        &mut self,
        scene: &Scene<'_>,
        plane: &Plane<'_>,
        kernels: Kernels,
    ) -> Rect<World> {
        let level = scene.level;
        let before = std::mem::replace(&mut self.painted_time, scene.time);
        let has_moved_on = |tile| level.tileset().frame_at(tile, before) != tile_shown(scene, tile);
        let mut repainted = Rect::default();
        for layer in plane.layers(Depth::Behind) {
            if !level.object_tiles(layer).iter().copied().any(has_moved_on) {
                continue;
            }
            level.for_each_animated_object(layer, level.bounds(), |tile, area| {
                if has_moved_on(tile) {
                    repaint(&mut self.background, scene, plane, area, kernels);
                    repainted = repainted.union(area);
                }
            });
        }
        repainted
    }

    fn repaint_all(&mut self, scene: &Scene<'_>, plane: &Plane<'_>, kernels: Kernels) {
        let bounds = scene.level.bounds();
        self.background.reshape(bounds.size().cast());
        self.buffer.reshape(bounds.size().cast());
        self.painted_tiles.clear();
        for layer in background_layers(plane) {
            let tiles = layer.grid.rows().flatten().map(|&tile| tile_shown(scene, tile));
            self.painted_tiles.push(tiles.collect());
        }
        repaint(&mut self.background, scene, plane, bounds, kernels);
    }

    /// Marks the cells that reach `area` and differ from the record. A repaint out of view may have
    /// drawn changes that are not on record, and those could be undone unseen.
    fn forget_changed_cells(&mut self, scene: &Scene<'_>, plane: &Plane<'_>, area: Rect<World>) {
        for (painted, layer) in self.painted_tiles.iter_mut().zip(background_layers(plane)) {
            for cell in scene.level.cells_reaching(area - layer.offset).points() {
                let recorded = &mut painted[index_of(scene.level, cell)];
                if *recorded != tile_shown(scene, layer.grid.get(cell)) {
                    *recorded = NEEDS_REPAINT;
                }
            }
        }
    }
}

fn background_layers<'a>(plane: &Plane<'a>) -> impl Iterator<Item = BackgroundLayer<'a>> {
    plane.layers(Depth::Behind).filter_map(|layer| {
        Some(BackgroundLayer { grid: layer.tiles()?, offset: layer.style.offset })
    })
}

/// The frame that an animated `tile` shows at the scene's time, or else the tile itself.
#[inline]
fn tile_shown(scene: &Scene<'_>, tile: Tile) -> Tile {
    scene.level.tileset().frame_at(tile, scene.time)
}

/// Where `cell` is in a record that goes row by row.
#[inline]
fn index_of(level: &Level, cell: Cell) -> usize {
    cell.y as usize * level.size().width as usize + cell.x as usize
}

fn repaint(
    background: &mut Bitmap<Color>,
    scene: &Scene<'_>,
    plane: &Plane<'_>,
    area: Rect<World>,
    kernels: Kernels,
) {
    let area = area.intersect(scene.level.bounds());
    let target = background.crop_mut(area.cast());
    let mut painter = Painter::new(scene.level, target, area.origin(), scene.time, kernels);
    plane.paint_background(&mut painter);
}
