//! The level-sized background and buffer of the two copying strategies.

use crate::geom::{Cell, Rect, Size, World};
use crate::level::{Depth, Level, Painter, Tile};
use crate::raster::{Bitmap, BitmapRef, Color, Kernels};
use crate::scene::{Plane, Scene};

/// The most memory that the background and the buffer may take together.
pub const MAX_BUFFER_BYTES: u64 = 512 << 20;

/// On record for a cell that must be repainted whatever it holds. No tileset reaches this number.
const UNKNOWN: Tile = Tile::new(u32::MAX);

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

#[derive(Clone, Debug, Default)]
pub(super) struct Buffers {
    /// The layers that are behind the sprites and scroll with them.
    background: Bitmap<Color>,
    /// The level's style and the backdrop, as the background was painted.
    painted_style: Option<(u64, Color)>,
    /// For each of its tile layers, what each cell showed, row by row.
    painted_tiles: Vec<Vec<Tile>>,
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
        plane.paint_foreground(&mut Painter::new(
            scene.level,
            target,
            shown.origin(),
            scene.time,
            kernels,
        ));
        if plane.backdrop().is_transparent() {
            self.buffer.crop_mut(shown.cast()).premultiply();
        }
    }

    pub(super) fn memory_held(&self) -> usize {
        let records = self.painted_tiles.iter().map(|tiles| size_of_val(&tiles[..]));
        self.background.memory_held() + self.buffer.memory_held() + records.sum::<usize>()
    }

    pub(super) fn views(&self) -> Option<[BitmapRef<'_, Color>; 2]> {
        self.painted_style.map(|_| [self.background.view(), self.buffer.view()])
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
        let repaint = |background: &mut Bitmap<Color>, area: Rect<World>| {
            let area = area.intersect(level.bounds());
            let target = background.crop_mut(area.cast());
            plane.paint_background(&mut Painter::new(
                level,
                target,
                area.origin(),
                scene.time,
                kernels,
            ));
        };
        let current = |&tile: &Tile| level.tileset().frame_at(tile, scene.time);
        let grids = plane
            .layers(Depth::Behind)
            .filter_map(|layer| Some((layer.tiles()?, layer.style.offset)));

        let (style, size) =
            (Some((level.style_fingerprint(), plane.backdrop())), level.bounds().size().cast());
        if std::mem::replace(&mut self.painted_style, style) != style
            || self.background.size() != size
        {
            self.background.reshape(size);
            self.buffer.reshape(size);
            self.painted_tiles =
                grids.map(|(grid, _)| grid.rows().flatten().map(current).collect()).collect();
            return repaint(&mut self.background, level.bounds());
        }
        let index = |cell: Cell| cell.y as usize * level.size().width as usize + cell.x as usize;
        let mut spill = Rect::default();
        for (painted, (grid, offset)) in self.painted_tiles.iter_mut().zip(grids.clone()) {
            for cell in level.cells_reaching(shown - offset).points() {
                let tile = current(&grid.get(cell));
                if std::mem::replace(&mut painted[index(cell)], tile) != tile {
                    let area = level.reach_of(cell) + offset;
                    repaint(&mut self.background, area);
                    spill = spill.union(area);
                }
            }
        }
        // A repaint out of view may have drawn changes that are not on record, and could be undone unseen.
        for (painted, (grid, offset)) in
            self.painted_tiles.iter_mut().zip(grids).filter(|_| !spill.is_empty())
        {
            for cell in level.cells_reaching(spill - offset).points() {
                if painted[index(cell)] != current(&grid.get(cell)) {
                    painted[index(cell)] = UNKNOWN;
                }
            }
        }
    }
}
