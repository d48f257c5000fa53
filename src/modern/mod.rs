//! Modern mode: the visible part of a level in true colour, scaled to a frame of any size.

mod buffers;

pub use buffers::{BuffersTooLarge, MAX_BUFFER_BYTES};

use crate::geom::{Point, Rect, Size, World};
use crate::level::Level;
use crate::raster::{Bitmap, BitmapMut, Color, Kernels, Scaler};
use crate::scene::{Painter, Scene};
use buffers::Buffers;

/// What shows where the level is empty.
const BACKDROP: Color = Color::BLACK;
/// The most rows that `direct` composes at once, so that they stay in the cache.
const MAX_BAND_ROWS: u32 = 32;
/// Below this zoom most rows are never shown, and `direct` composes the others one by one.
const SPARSE_ROWS_ZOOM: f64 = 0.5;

/// How a modern frame is made. All strategies give the same pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ModernStrategy {
    /// Copy a level-sized background to a level-sized buffer, draw on that, and scale from it.
    FullCopy,
    /// The same, but copy only the visible region.
    RegionCopy,
    /// Keep nothing level-sized: compose a few rows at a time from the tiles, and scale them out.
    #[default]
    Direct,
}

impl ModernStrategy {
    /// Every strategy.
    pub const ALL: &[Self] = &[Self::FullCopy, Self::RegionCopy, Self::Direct];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FullCopy => "full-copy",
            Self::RegionCopy => "region-copy",
            Self::Direct => "direct",
        }
    }

    /// Refuses a level whose buffers would be too large, before anything is allocated.
    pub fn check(self, level: &Level) -> Result<(), BuffersTooLarge> {
        if self == Self::Direct { Ok(()) } else { Buffers::check(level) }
    }
}

/// Draws scenes in modern mode. It notices by itself when a level has changed.
#[derive(Clone, Debug)]
pub struct ModernRenderer {
    strategy: ModernStrategy,
    kernels: Kernels,
    scaler: Scaler,
    buffers: Buffers,
    band: Bitmap<Color>,
}

impl ModernRenderer {
    /// A renderer that has drawn nothing yet.
    pub fn new(strategy: ModernStrategy, kernels: Kernels) -> Self {
        Self {
            strategy,
            kernels,
            scaler: Scaler::new(kernels),
            buffers: Buffers::default(),
            band: Bitmap::default(),
        }
    }

    /// Fills `frame` with the scene, and with black beyond the level. If the level does not pass
    /// the strategy's [`check`](ModernStrategy::check), it is drawn directly.
    pub fn draw(&mut self, scene: &Scene<'_>, mut frame: BitmapMut<'_, Color>) {
        let (level, viewport) = (scene.level, scene.viewport);
        let shown = self.scaler.begin(
            &mut frame,
            level.bounds().cast(),
            |x| viewport.column(x),
            |y| viewport.row(y),
        );
        if shown.is_empty() {
            return;
        }
        let copied = match self.strategy {
            ModernStrategy::FullCopy if self.strategy.check(level).is_ok() => level.bounds(),
            ModernStrategy::RegionCopy if self.strategy.check(level).is_ok() => shown.cast(),
            _ => return self.draw_direct(scene, shown.cast(), frame),
        };
        let buffer = self.buffers.compose(scene, shown.cast(), copied, self.kernels);
        self.scaler.draw_band(&mut frame, buffer.crop(shown), shown.top);
    }

    fn draw_direct(
        &mut self,
        scene: &Scene<'_>,
        shown: Rect<World>,
        mut frame: BitmapMut<'_, Color>,
    ) {
        let zoom = scene.viewport.zoom().factor();
        let tile_rows = scene.level.tile_size().height;
        let band_rows = if zoom < SPARSE_ROWS_ZOOM { 1 } else { tile_rows.min(MAX_BAND_ROWS) };
        // Room for the largest band at any zoom, so that scrolling and zooming never allocate.
        let widest = (f64::from(frame.size().width) / SPARSE_ROWS_ZOOM) as u32 + 2;
        self.band.reshape(Size::new(widest, MAX_BAND_ROWS));
        self.band.reshape(Size::new(shown.size().width, band_rows));

        let mut next = shown.top;
        while let Some(top) = self.scaler.next_shown_row(next) {
            // A band that ends with a row of tiles cuts none of them in two.
            let rows =
                band_rows.min(tile_rows - top as u32 % tile_rows).min(shown.bottom.abs_diff(top));
            let mut band = self.band.crop_mut(Rect::new(0, 0, shown.size().width, rows));
            Painter::new(scene.level, band.view_mut(), Point::new(shown.left, top), self.kernels)
                .all(BACKDROP, scene.sprites);
            self.scaler.draw_band(&mut frame, band.view(), top);
            next = top + rows as i32;
        }
    }
}

impl Default for ModernRenderer {
    fn default() -> Self {
        Self::new(ModernStrategy::default(), Kernels::default())
    }
}
