//! The level-sized background and buffer of the two copying strategies.

use std::sync::Arc;

use super::BACKDROP;
use crate::geom::{Rect, Size, World};
use crate::level::{Depth, Layer, Level, Tileset};
use crate::raster::{Bitmap, BitmapRef, Color, Kernels};
use crate::scene::{Painter, Scene};

/// The most memory that the background and the buffer may take together.
pub const MAX_BUFFER_BYTES: u64 = 512 << 20;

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
    /// The layers behind the sprites.
    background: Bitmap<Color>,
    /// The tiles that the background was painted with, and from.
    painted: Option<(Arc<Tileset>, Vec<Layer>)>,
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
        shown: Rect<World>,
        copied: Rect<World>,
        kernels: Kernels,
    ) -> BitmapRef<'_, Color> {
        self.update_background(scene.level, shown, kernels);
        self.buffer.copy_from(self.background.crop(copied.cast()), copied.origin().cast());
        Painter::new(scene.level, self.buffer.crop_mut(shown.cast()), shown.origin(), kernels)
            .foreground(scene.sprites);
        self.buffer.view()
    }

    /// Repaints the `shown` cells that have changed. The others can wait until they are shown.
    fn update_background(&mut self, level: &Level, shown: Rect<World>, kernels: Kernels) {
        let behind = || level.layers_at(Depth::Behind);
        let same_size = self.background.size() == level.bounds().size().cast();
        let painted = self.painted.as_mut().filter(|(tileset, layers)| {
            same_size && Arc::ptr_eq(tileset, level.tileset()) && layers.len() == behind().count()
        });
        let repaint = |background: &mut Bitmap<Color>, area: Rect<World>| {
            Painter::new(level, background.crop_mut(area.cast()), area.origin(), kernels)
                .background(BACKDROP);
        };
        let Some((_, layers)) = painted else {
            self.background.reshape(level.bounds().size().cast());
            self.buffer.reshape(self.background.size());
            repaint(&mut self.background, level.bounds());
            self.painted = Some((level.tileset().clone(), behind().cloned().collect()));
            return;
        };
        for (painted, layer) in layers.iter_mut().zip(behind()) {
            for cell in shown.cells(level.tile_size()).points() {
                if painted.set(cell, layer.get(cell)) {
                    repaint(&mut self.background, cell.area(level.tile_size()));
                }
            }
        }
    }
}
